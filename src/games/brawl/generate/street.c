#include "games/brawl/generate/street.h"

#include "games/brawl/generate/draft.h"

#define SCENES 7 /* the last is the boss's */
#define START_COLUMN 10
#define START_ROW 7
#define FIRST_MIDDLE 52

/* What a figure is at difficulty 0, and at 100. */
struct span {
    int32_t easiest, hardest;
};

static const struct span budgets[SCENES] = {{4, 10}, {6, 13},  {7, 15}, {8, 16},
                                            {9, 18}, {11, 20}, {11, 25}};
static const struct span fury = {80, 200};

/* The idea is shown plainly, grows, eases for a breath, and is at its height before the boss. */
static const int plots[][SCENES] = {
    {0, 1, 2, 1, 2, 3, 1}, {0, 1, 0, 2, 1, 3, 2}, {0, 2, 1, 3, 2, 3, 0}, {1, 0, 2, 3, 1, 3, 2}};

/* What lies on the way into each scene but the first. */
static const char *const larders[][SCENES - 1] = {
    {"crate_coins", "crate", "crate_pipe", "crate", "crate_coins", "crate_roast"},
    {"crate_pipe", "crate", "crate_coins", "crate_coins", "crate", "crate_roast"},
    {"crate_coins", "crate_coins", "crate", "crate", "crate_pipe", "crate_roast"}};

static int32_t at_difficulty(struct span span, int32_t difficulty)
{
    return span.easiest + (span.hardest - span.easiest) * difficulty / 100;
}

static int middle_of(int scene)
{
    return FIRST_MIDDLE + scene * MOTIF_COLUMNS;
}

/* Scenes face the back and the front by turns, so that the walk weaves. */
static void lay_floor(struct draft *draft)
{
    const int *plot = RNG_PICK(&draft->rng, plots);
    const char *const *larder = RNG_PICK(&draft->rng, larders);
    struct placing placing = draft->placing;
    draft_place(draft, "*", START_COLUMN, START_ROW);
    for (int scene = 0; scene < SCENES; scene++) {
        placing.middle = middle_of(scene);
        placing.swaps_kerbs = !placing.swaps_kerbs;
        if (scene > 0)
            draft_place(draft, larder[scene - 1], placing.middle - MOTIF_COLUMNS / 2,
                        placing.swaps_kerbs ? MOTIF_ROWS / 3 : 2 * MOTIF_ROWS / 3);
        motif_lay(&draft->blueprint, &draft->idea->motifs[plot[scene]], placing);
    }
    draft_add_weather(draft, middle_of(0) - MOTIF_COLUMNS / 2);
}

static void add_waves(struct draft *draft, enum foe boss, int32_t difficulty)
{
    int first_star = rng_between(&draft->rng, 0, TROUPE_STARS - 1);
    for (int scene = 0; scene < SCENES; scene++) {
        enum foe star = draft->idea->troupe.stars[(first_star + scene) % TROUPE_STARS];
        int32_t budget = at_difficulty(budgets[scene], difficulty) * draft->idea->balance.crowd;
        draft_add_wave(draft,
                       (struct wave_order){middle_of(scene) - DRAFT_LOCK_COLUMNS,
                                           scene == SCENES - 1 ? boss : star, (budget + 50) / 100});
    }
}

/* The heroes take the days in turn. Returns what the story says of that. */
static struct phrase cast_hero(struct draft *draft, uint64_t day)
{
    static const struct {
        const char *id, *name;
    } heroes[] = {{"ash", "Ash"}, {"jin", "Jin"}, {"bruna", "Bruna"}};
    size_t turn = (size_t)(day % COUNT_OF(heroes));
    blueprint_add_row(&draft->blueprint, "hero.id\t%s", heroes[turn].id);
    return text_format(" Today it is %s's turn.", heroes[turn].name);
}

void brawl_write_street(struct recipe recipe, struct buffer *text)
{
    struct draft draft = draft_open(recipe, 1, middle_of(SCENES - 1) + DRAFT_VIEW_COLUMNS / 2);
    enum foe boss = RNG_PICK(&draft.rng, draft.idea->troupe.bosses);
    struct phrase turn =
        recipe.purpose == PURPOSE_DAILY ? cast_hero(&draft, recipe.seed) : (struct phrase){""};
    blueprint_add_row(&draft.blueprint, "story\t%s\nstory\t%s is waiting at the far end.%s",
                      draft.idea->story, troupe_name_boss(boss), turn.text);
    lay_floor(&draft);
    add_waves(&draft, boss, recipe.difficulty);
    draft_finish(&draft, at_difficulty(fury, recipe.difficulty), text);
}
