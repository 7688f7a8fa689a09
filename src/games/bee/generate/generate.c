#include "games/bee/generate/generate.h"

#include <string.h>

#include "games/bee/generate/idea.h"
#include "games/bee/generate/way.h"

#define ENDLESS_LEVELS 60
#define CLIMB_A_STAGE 7
#define MOST_DIFFICULTY 200
#define DIFFICULTY_A_MISSILE 20 /* of a salvo */
#define SHORTEST_PERCENT 55     /* of the full length, in an endless game's first level */

#define START_COLUMN 4
#define PORCH_COLUMNS 10 /* before the first bay */
#define YARD_COLUMNS 8   /* after the last */
#define CORNER_CUT 3
#define GRAINS 4
#define BEE_SPEED 7 /* tiles a second, in the arcade's tuning */

static const struct idea *const ideas[BEE_IDEAS] = {
    &bee_crossfire, &bee_thistles,   &bee_hornets, &bee_locks,    &bee_maze,    &bee_kennels,
    &bee_lamps,     &bee_sprinklers, &bee_lanes,   &bee_draughts, &bee_circuit, &bee_wax};

static int32_t difficulty_of(struct recipe recipe)
{
    return recipe.purpose == PURPOSE_ENDLESS
               ? int_min(recipe.stage * CLIMB_A_STAGE, MOST_DIFFICULTY)
               : recipe.difficulty;
}

static void write_words(struct site *site, const struct idea *idea)
{
    static const char *const epithets[] = {
        "Morning", "Midday", "Evening", "Midnight", "Spring", "Summer", "Autumn", "Winter",
        "Amber",   "Clover", "Heather", "Lavender", "Old",    "Wild",   "Far",    "Royal"};
    const char *epithet = RNG_PICK(&site->rng, epithets);
    const char *name = RNG_PICK(&site->rng, idea->names);
    blueprint_add_words(&site->blueprint, epithet, name, idea->world, idea->hint);
}

/* Launchers fire half as often at difficulty 0 as at RECIPE_NORMAL. Past 100, where the ground is
 * as hard as it gets, missiles gain speed. */
static void write_fire(struct site *site, const struct idea *idea)
{
    enum { ARCADE_MISSILE_SPEED = 580 };
    site_tune(site, "missile.period",
              idea->period * 2 * RECIPE_NORMAL / (RECIPE_NORMAL + site->difficulty));
    int salvo = int_min(idea->salvo, 1 + site->difficulty / DIFFICULTY_A_MISSILE);
    if (salvo > 1)
        blueprint_add_row(&site->blueprint, "missile.salvo\t%d\nmissile.spread\t%d", salvo,
                          idea->spread);
    if (site->difficulty > 100)
        site_tune(site, "missile.speed", ARCADE_MISSILE_SPEED + site->difficulty - 100);
}

static void write_medals(struct site *site, const struct idea *idea)
{
    static const int percents[] = {155, 122, 106, 100}; /* of the author's time; bronze first */
    int32_t hundredths = site_measure_way(site) * idea->effort / (WAY_UNITS_A_TILE * BEE_SPEED);
    struct phrase row = {"medals"};
    for (size_t i = 0; i < COUNT_OF(percents); i++) {
        int32_t tenths = hundredths * percents[i] / 1000;
        row = text_format("%s\t%d.%d", row.text, tenths / 10, tenths % 10);
    }
    blueprint_add_row(&site->blueprint, "%s", row.text);
}

static void cut_corners(struct blueprint *blueprint)
{
    for (int depth = 0; depth < CORNER_CUT; depth++) {
        int width = CORNER_CUT - depth;
        for (int row = depth; row < SITE_ROWS; row += SITE_ROWS - 1 - 2 * depth) {
            blueprint_fill(blueprint, 0, row, width, 1, "#");
            blueprint_fill(blueprint, blueprint->columns - width, row, width, 1, "#");
        }
    }
}

/* Pollen is spread evenly over them, and the last always has some. */
static void lay_bays(struct site *site, const struct idea *idea, int bays)
{
    static const char *const rhymes[] = {"abac", "abcb", "aabc", "abc", "abbc", "abacc"};
    static const char *const metres[] = {"+-", "+-", "+--+", "+-+"}; /* which way up they are */
    const char *rhyme = RNG_PICK(&site->rng, rhymes);
    const char *metre = RNG_PICK(&site->rng, metres);
    int32_t order[IDEA_MOTIFS] = {0, 1, 2};
    rng_shuffle(&site->rng, order, IDEA_MOTIFS);
    for (int bay = 0; bay < bays; bay++) {
        site->bay = bay;
        site->middle = PORCH_COLUMNS + bay * (2 * site->half + 1) + site->half;
        site->side =
            metre[(size_t)bay % strlen(metre)] == '+' ? site->first_side : -site->first_side;
        site->has_pollen = (bay + 1) * GRAINS / bays > bay * GRAINS / bays;
        idea->motifs[order[rhyme[(size_t)bay % strlen(rhyme)] - 'a']](site);
    }
}

static void lay_ending(struct site *site, const struct idea *idea)
{
    site->middle = site->blueprint.columns - YARD_COLUMNS / 2;
    if (idea->is_round_trip) {
        site_stop(site, 0, 0, "K");
        site->middle = 0;
    }
    site_box(site, 0, -1, 1, 1, "G");
    site_stop(site, 0, 0, "G");
}

/* Bays are stretched a little, so that a whole number of them makes the length. */
static int plan_bays(struct site *site, const struct idea *idea, enum purpose purpose)
{
    int percent = purpose == PURPOSE_ENDLESS ? site_grade(site, SHORTEST_PERCENT, 100) : 100;
    int columns = idea->columns * percent / 100;
    int stretch = rng_between(&site->rng, 0, 3);
    int bays = int_max(2, columns / (2 * idea->half + stretch));
    bays = idea->most_bays ? int_min(bays, idea->most_bays) : bays;
    site->half = int_max(idea->half, columns / bays / 2);
    return bays;
}

static void write_level(struct recipe recipe, struct buffer *text)
{
    int32_t stages = recipe.purpose == PURPOSE_ENDLESS ? ENDLESS_LEVELS : 1;
    const struct idea *idea = ideas[recipe_choose_idea(recipe, stages, BEE_IDEAS)];
    struct site site = {.rng = recipe_rng(recipe),
                        .difficulty = difficulty_of(recipe),
                        .middle = START_COLUMN,
                        .side = 1};
    site.shape = (enum rock_shape)rng_between(&site.rng, 0, ROCK_SHAPES - 1);
    site.first_side = rng_chance(&site.rng, 50) ? 1 : -1;
    int bays = plan_bays(&site, idea, recipe.purpose);
    site.blueprint =
        blueprint_open("bee", PORCH_COLUMNS + bays * (2 * site.half + 1) + YARD_COLUMNS, SITE_ROWS);
    write_words(&site, idea);
    write_fire(&site, idea);
    site_stop(&site, 0, 0, "*");
    idea->begin(&site);
    lay_bays(&site, idea, bays);
    lay_ending(&site, idea);
    cut_corners(&site.blueprint);
    write_medals(&site, idea);
    blueprint_finish(&site.blueprint, text);
}

const struct game_generator bee_generator = {
    .daily_levels = 1, .endless_levels = ENDLESS_LEVELS, .write = write_level};
