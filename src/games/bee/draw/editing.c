#include "games/bee/draw/editing.h"

#include "games/bee/ground.h"
#include "games/bee/pickups.h"
#include "games/bee/style.h"

static const struct swatch tiles[] = {
    {"#", "", BEE_STYLE_WALL, "wall", "stops the bee, missiles and beams", false},
    {"*", "8>", BEE_STYLE_BEE, "start", "where the bee starts", true},
    {"G", "", BEE_STYLE_GOAL, "goal", "touching any wins", false},
    {"M", "", BEE_STYLE_LAUNCHER, "launcher", "fires missiles that chase", false},
    {"P", "", BEE_STYLE_POLLEN, "pollen", "gold takes all of it", false},
    {"T", "", BEE_STYLE_TRAP, "trap", "kills the bee; shots fly over it", false},
    {"N", "", BEE_STYLE_NEST, "nest", "lets out a swarm when the bee comes near", false},
    {"W", "", BEE_STYLE_WEAK_WALL, "weak wall", "falls to a missile", false},
    {"K", "", BEE_STYLE_KEY, "key 1", "the goal is shut until all keys are taken", false},
    {"D", "", BEE_STYLE_DOOR, "door 1", "a wall until every key 1 is taken", false},
    {"K2", "", BEE_STYLE_KEY + 1, "key 2", "the goal is shut until all keys are taken", false},
    {"D2", "", BEE_STYLE_DOOR + 1, "door 2", "a wall until every key 2 is taken", false},
    {"K3", "", BEE_STYLE_KEY + 2, "key 3", "the goal is shut until all keys are taken", false},
    {"D3", "", BEE_STYLE_DOOR + 2, "door 3", "a wall until every key 3 is taken", false},
    {">", "~)", BEE_STYLE_WIND, "wind right", "carries the bee and missiles", false},
    {"<", "(~", BEE_STYLE_WIND, "wind left", "carries the bee and missiles", false},
    {"^", "^'", BEE_STYLE_WIND, "wind up", "carries the bee and missiles", false},
    {"v", "v,", BEE_STYLE_WIND, "wind down", "carries the bee and missiles", false},
    {"B:e", "", BEE_STYLE_PULSER, "pulse right", "an on-off beam; B:e:0.5 delays it", false},
    {"B:w", "", BEE_STYLE_PULSER, "pulse left", "an on-off beam; B:w:0.5 delays it", false},
    {"B:n", "", BEE_STYLE_PULSER, "pulse up", "an on-off beam; B:n:0.5 delays it", false},
    {"B:s", "", BEE_STYLE_PULSER, "pulse down", "an on-off beam; B:s:0.5 delays it", false},
    {"R", "", BEE_STYLE_ROTOR, "rotor", "turns; R:n:-1:3 sets way, turn and arms", false},
    {"L", "", BEE_STYLE_LASER, "laser right", "grows and stays; L:0.8 aims it, in radians", false},
    {"L:3.1416", "", BEE_STYLE_LASER, "laser left", "a beam that grows and stays", false},
    {"L:1.5708", "", BEE_STYLE_LASER, "laser up", "a beam that grows and stays", false},
    {"L:-1.5708", "", BEE_STYLE_LASER, "laser down", "a beam that grows and stays", false},
    {"Q", "oo", BEE_STYLE_QUEEN, "queen", "falls only to missiles; counts as a key 1", true},
};

static void list_tiles(const void *level, struct swatches *swatches)
{
    (void)level;
    for (size_t i = 0; i < COUNT_OF(tiles); i++)
        swatches_add(swatches, tiles[i]);
}

static struct standing stand(const void *state, const void *level)
{
    const struct bee *bee = state;
    int keys = bee_count_pickups(bee_all_keys(level) & ~bee->taken);
    return (struct standing){
        keys ? text_format("the bee is stuck with %d key%s to go", keys, keys == 1 ? "" : "s")
             : text_format("the bee is stuck"),
        bee->place, true};
}

static const char *const across[] = {"<",    ">",        "B:e", "B:w", "B:ne",     "B:nw", "B:se",
                                     "B:sw", "L:3.1416", "L:0", "L",   "L:3.1416", NULL};
static const char *const down[] = {"^",    "v",    "B:n",      "B:s",       "B:ne", "B:se",
                                   "B:nw", "B:sw", "L:1.5708", "L:-1.5708", NULL};

static const struct row_kind rows[] = {
    {"par", "seconds for gold, 0.1 to 900, where there is no row 'medals'", "10", false},
    {0},
};

static const struct id_legend ids = {.tiles = {"#", "*", "G", "T", "M", "L", "P", "K", "D", "W"},
                                     .stand_in = "#"};

const struct game_editing bee_editing = {.list_tiles = list_tiles,
                                         .mirrors = {across, down},
                                         .tile_columns = 2,
                                         .ids = &ids,
                                         .rows = rows,
                                         .start = "*",
                                         .stand = stand,
                                         .has_route = true};
