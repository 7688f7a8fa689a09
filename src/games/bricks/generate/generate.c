#include "games/bricks/generate/generate.h"

#include "games/bricks/generate/finish.h"
#include "games/bricks/generate/movers.h"
#include "games/bricks/generate/patterns.h"
#include "games/bricks/generate/pictures.h"

#define DAILY_LEVELS 3
#define ENDLESS_LEVELS 60
#define ARCADE_LEVELS 30
#define PAR_SECONDS 80
/* What an ordinary run gains at the end of a level, for its time, balls and lives. */
#define USUAL_BONUS 16000

struct idea {
    void (*draw)(struct bricks_draft *draft);
    char gift;
    /* Both from `playtest`: the hits that fill about a minute, and what combos, coins and a boss's
     * rebuilding make of the bricks' points, in percent. */
    int32_t hits, yield;
    const char *hint;
};

/* As many as fill whole dailies, so that no day has one twice. */
static const struct idea ideas[] = {
    {bricks_draft_medallion, 'F', 240, 600, "Dig to the ring of TNT. The heart is full of balls."},
    {bricks_draft_fuse, 'Z', 175, 600, "The fuse hangs down. Hit its end, and watch it run."},
    {bricks_draft_dominoes, 'F', 300, 600,
     "<=> clears its row and ^|v its column. One sets off the next."},
    {bricks_draft_shutters, 'F', 235, 620,
     "Shoot through the gaps. Once a ball is in, the bars keep it there."},
    {bricks_draft_mountain, 'F', 225, 660,
     "Gravity is on. Dig to the chamber, and the mountain blows."},
    {bricks_draft_skyline, 'Z', 170, 560, "Hit a tower's door: ^|v takes the lift to the roof."},
    {bricks_draft_butterfly, 'F', 220, 460,
     "The spots on its wings go bang, and let more balls out."},
    {bricks_draft_castle, 'F', 145, 560, "Any KEY opens the vault. They hang under the walls."},
    {bricks_draft_garden, 'F', 220, 570, "The leaves heal. Hit them again quickly, or burn them."},
    {bricks_draft_tree, 'Z', 160, 680,
     "The trunk is a fuse. Catch the fruit: $ pays more in a combo."},
    {bricks_draft_balloons, 'F', 210, 460,
     "This paddle flies. Only it can break a RAM, so go up and ram them."},
    {bricks_draft_invaders, 'Z', 230, 520,
     "Z is a laser, and fires by itself. Sweep it under the ranks."},
    {bricks_draft_lanes, 'Z', 195, 500, "Three lanes, and TNT in nearly everything. Aim ahead."},
    {bricks_draft_planet, 'F', 230, 490,
     "This paddle flies. Rise into the ball to smash through the ring."},
    {bricks_draft_ship, 'F', 215, 480, "Get through the waves, and hit the powder in the hold."},
};
_Static_assert(COUNT_OF(ideas) % DAILY_LEVELS == 0, "a daily lies within one round of ideas");

static const struct idea boss = {
    bricks_draft_boss, 'F', 0, 1900,
    "Hit the eyes. A shot cracks your paddle, and a second breaks it."};

static const struct palette {
    const char *name, *colours;
} palettes[] = {{"Sunset", "pkoy"}, {"Ember", "royw"}, {"Azure", "bcwy"},  {"Jade", "glyw"},
                {"Berry", "pkwc"},  {"Frost", "cbpw"}, {"Candy", "krcw"},  {"Royal", "bpyw"},
                {"Copper", "ongy"}, {"Neon", "kcly"},  {"Autumn", "royl"}, {"Dusk", "bpko"}};

/* As the arcade's levels are numbered: each step narrows the paddle and hurries the ball. */
static int32_t number_of(struct recipe recipe)
{
    if (recipe.purpose == PURPOSE_DAILY)
        return 3 + 5 * recipe.stage;
    if (recipe.purpose == PURPOSE_ENDLESS)
        return 1 + 5 * recipe.stage / 2;
    return 1 + int_clamp(recipe.difficulty, 0, 100) * (ARCADE_LEVELS - 1) / 100;
}

static const struct idea *choose_idea(struct recipe recipe)
{
    enum { DAYS_A_BOSS = 3, STAGES_A_BOSS = 5, SEEDS_A_BOSS = 12 };
    int32_t stages = 1;
    bool is_boss = recipe.seed % SEEDS_A_BOSS == SEEDS_A_BOSS - 1;
    if (recipe.purpose == PURPOSE_DAILY) {
        stages = DAILY_LEVELS;
        is_boss = recipe.stage == DAILY_LEVELS - 1 && recipe.seed % DAYS_A_BOSS == 0;
    } else if (recipe.purpose == PURPOSE_ENDLESS) {
        stages = ENDLESS_LEVELS;
        is_boss = recipe.stage % STAGES_A_BOSS == STAGES_A_BOSS - 1;
    }
    return is_boss ? &boss : &ideas[recipe_choose_idea(recipe, stages, (int32_t)COUNT_OF(ideas))];
}

/* Silver is an ordinary run; the others stand to it as they do in the arcade. */
static void add_medals(struct blueprint *blueprint, int32_t silver)
{
    static const int32_t shares[MEDAL_END] = {0, 40, 100, 140, 180}; /* in percent */
    int32_t thousands = silver / 1000;
    int32_t marks[MEDAL_END] = {0};
    for (enum medal medal = MEDAL_BRONZE; medal < MEDAL_END; medal++)
        marks[medal] = thousands * 1000 / 100 * shares[medal];
    blueprint_add_medals(blueprint, marks);
}

static void add_tuning(struct bricks_draft *draft, struct recipe recipe)
{
    blueprint_add_row(&draft->blueprint, "score.par\t%d\nturret.reload\t%d", PAR_SECONDS,
                      8 - draft->difficulty / 25);
    /* The arcade's ball stops gaining speed, and this one must not. */
    if (recipe.purpose == PURPOSE_ENDLESS)
        blueprint_add_row(&draft->blueprint, "ball.speed_gain\t0.8\nball.speed_cap\t100");
}

static void write_level(struct recipe recipe, struct buffer *text)
{
    const struct idea *idea = choose_idea(recipe);
    int32_t number = number_of(recipe);
    struct bricks_draft draft = {.rng = recipe_rng(recipe),
                                 .difficulty =
                                     int_min(100, (number - 1) * 100 / (ARCADE_LEVELS - 1)),
                                 .blueprint = blueprint_open("bricks", BRICKS_SIDE, BRICKS_SIDE)};
    struct palette palette = RNG_PICK(&draft.rng, palettes);
    idea->draw(&draft);
    int32_t points =
        bricks_draft_finish(&draft, (struct finish){palette.colours, idea->gift, idea->hits});
    blueprint_add_row(&draft.blueprint, "number\t%d", number);
    blueprint_add_words(&draft.blueprint, palette.name, draft.noun, draft.world, idea->hint);
    add_medals(&draft.blueprint,
               (points * idea->yield / 100 + USUAL_BONUS) * (400 - draft.difficulty) / 360);
    add_tuning(&draft, recipe);
    blueprint_finish(&draft.blueprint, text);
}

const struct game_generator bricks_generator = {DAILY_LEVELS, ENDLESS_LEVELS, write_level};
