#include "games/brawl/generate/arena.h"

#include "games/brawl/generate/draft.h"

#define MIDDLE (DRAFT_VIEW_COLUMNS / 2)
#define START_COLUMN 6
#define FIRST_BUDGET 5 /* each wave has one more than the last */
#define BOSS_BUDGET 3  /* on top of that */
#define ARENAS_AN_ATTACKER 2

/* In percent. It rises fastest at first, and never reaches the most that a street can have. */
static int32_t fury_at(int32_t stage)
{
    enum { FIRST = 100, LIMIT = 280, HALFWAY_STAGE = 5 };
    return FIRST + (LIMIT - FIRST) * stage / (stage + HALFWAY_STAGE);
}

static void lay_floor(struct draft *draft, int32_t stage)
{
    struct placing placing = draft->placing;
    int32_t motif =
        rng_between(&draft->rng, int_min(1 + stage / 2, IDEA_MOTIFS - 2), IDEA_MOTIFS - 1);
    placing.middle = MIDDLE;
    draft_place(draft, "*", START_COLUMN, MOTIF_ROWS / 2);
    draft_place(draft, "crate", MIDDLE + MOTIF_COLUMNS / 2, MOTIF_ROWS / 2);
    motif_lay(&draft->blueprint, &draft->idea->motifs[motif], placing);
    draft_add_weather(draft, 0);
}

/* Bosses come in order of strength, from one of the two mildest. */
static void add_waves(struct draft *draft, struct recipe recipe)
{
    int32_t rung = (recipe.stage + (int32_t)(recipe.seed % 2)) % TROUPE_BOSSES;
    for (int32_t wave = 0; wave < ARENA_WAVES; wave++) {
        struct wave_order order = {MIDDLE - DRAFT_LOCK_COLUMNS,
                                   draft->idea->troupe.stars[wave % TROUPE_STARS],
                                   FIRST_BUDGET + recipe.stage * ARENA_WAVES + wave};
        if (wave == ARENA_WAVES - 1) {
            order.leader = (enum foe)(TROUPE_FIRST_BOSS + rung);
            order.budget += BOSS_BUDGET;
        }
        draft_add_wave(draft, order);
    }
}

void brawl_write_arena(struct recipe recipe, struct buffer *text)
{
    struct draft draft = draft_open(recipe, ARENA_COUNT, DRAFT_VIEW_COLUMNS);
    if (recipe.stage == 0)
        blueprint_add_row(&draft.blueprint,
                          "story\tEach wave is worse than the last, and every fifth has a boss. An "
                          "arena has one crate of food, and no life is ever won back.\n"
                          "story\tWalk to the middle when you are ready.");
    blueprint_add_row(&draft.blueprint, "survival.wave\t%d\ncrowd.extra\t%d\nhero.extra_life\t0",
                      1 + recipe.stage * ARENA_WAVES, recipe.stage / ARENAS_AN_ATTACKER);
    lay_floor(&draft, recipe.stage);
    add_waves(&draft, recipe);
    draft_finish(&draft, fury_at(recipe.stage), text);
}
