#include "games/merge/duo/players.h"

#include <string.h>

#include "games/merge/duo/foresight.h"
#include "games/merge/players.h"
#include "games/merge/shortlist.h"

#define MOST_PLANS 64

enum { TRAIT_SELFISH = SKILL_EXPERT + 1 };

static const struct ability {
    fixed turn_stride; /* degrees between the angles that it thinks of; 0 for none */
    int thoughts;      /* one to a decision */
    int thought_ticks;
    int plans; /* that it weighs in each */
    enum wariness wariness;
    int32_t whim;          /* the most by which it misjudges a shot's worth */
    fixed slip, turn_slip; /* deviations of its aim, in units and degrees */
} abilities[] = {
    [SKILL_NOVICE] = {0, 3, 20, 1, WARINESS_NONE, 400, FIXED_TENTHS(4), 0},
    [SKILL_ORDINARY] = {FIXED(18), 8, 9, 1, WARINESS_STRAIGHT, 120, FIXED_TENTHS(2), FIXED(2)},
    [SKILL_EXPERT] = {FIXED(9), 14, 6, 2, WARINESS_BANKS, 10, FIXED_HUNDREDTHS(3), 0},
    [TRAIT_SELFISH] = {FIXED(18), 8, 9, 1, WARINESS_NONE, 120, FIXED_TENTHS(2), FIXED(2)},
};

/* What is in a mind's memory. It is all 0 until the player's turn is seen to begin. */
struct musing {
    int thoughts;
    int count, weighed; /* those that are weighed come first, and have their new worth */
    struct plan plans[MOST_PLANS];
};
_Static_assert(sizeof(struct musing) <= PLAYER_MEMORY_WORDS * sizeof(int64_t), "a mind holds it");

static bool is_aiming(const struct glimpse *glimpse)
{
    const struct duel *seen = glimpse->seen;
    return seen->turn == glimpse->seat && !seen->is_rolling;
}

/* By turns, the best by eye and any other: a shot that denies the rival seldom looks good. */
static void weigh_another(struct musing *musing, struct mind *mind, const struct glimpse *glimpse)
{
    const struct ability *ability = &abilities[mind->player->trait];
    struct plan *first = &musing->plans[musing->weighed];
    int skipped =
        musing->weighed % 2 ? rng_between(&mind->rng, 0, musing->count - musing->weighed - 1) : 0;
    struct plan plan = first[skipped];
    memmove(first + 1, first, (size_t)skipped * sizeof plan);
    plan.worth = merge_foresee(glimpse->seen, glimpse->level, &plan, ability->wariness) +
                 rng_between(&mind->rng, 0, ability->whim);
    *first = plan;
    musing->weighed++;
}

static struct move shoot(const struct musing *musing, struct mind *mind,
                         const struct glimpse *glimpse)
{
    const struct ability *ability = &abilities[mind->player->trait];
    const struct merge *table = glimpse->seen;
    struct plan best = {.aim = {table->loaded, table->aim, 0}, .worth = INT32_MIN};
    for (int i = 0; i < musing->weighed; i++)
        best = musing->plans[i].worth > best.worth ? musing->plans[i] : best;
    best.aim.y += mind_err(mind, ability->slip);
    best.aim.angle += best.aim.angle ? mind_err(mind, ability->turn_slip) : 0;
    /* A shot that was blocked has left the launcher turned. */
    best.aim.angle -= table->angle;
    struct move move = {0};
    merge_add_plan(&move, table, glimpse->level, &best);
    move_add(&move, 0, 0, 0, mind->player->late_ticks);
    return move;
}

static struct move think(struct musing *musing, struct mind *mind, const struct glimpse *glimpse)
{
    const struct ability *ability = &abilities[mind->player->trait];
    if (musing->thoughts++ == 0)
        musing->count = (int)merge_shortlist(glimpse->seen, glimpse->level, ability->turn_stride,
                                             musing->plans, MOST_PLANS);
    else
        for (int i = 0; i < ability->plans && musing->weighed < musing->count; i++)
            weigh_another(musing, mind, glimpse);
    return move_of(0, 0, 0, ability->thought_ticks);
}

static struct move play(struct mind *mind, const struct glimpse *glimpse)
{
    struct musing musing;
    struct move move = {0};
    memcpy(&musing, mind->memory, sizeof musing);
    if (is_aiming(glimpse) && musing.thoughts <= abilities[mind->player->trait].thoughts) {
        move = think(&musing, mind, glimpse);
        memcpy(mind->memory, &musing, sizeof musing);
        return move;
    }
    memset(mind->memory, 0, sizeof musing);
    return is_aiming(glimpse) ? shoot(&musing, mind, glimpse) : move;
}

static struct move tap(struct mind *mind, const struct glimpse *glimpse)
{
    (void)mind, (void)glimpse;
    struct move move = move_of(0, 0, BUTTON_A, STROKE_LEAST_TICKS);
    move_add(&move, 0, 0, 0, TICKS_PER_SECOND / 2);
    return move;
}

static struct move shoot_anywhere(struct mind *mind, const struct glimpse *glimpse)
{
    return is_aiming(glimpse) ? merge_shoot_anywhere(mind, glimpse) : (struct move){0};
}

static struct move idle(struct mind *mind, const struct glimpse *glimpse)
{
    (void)mind, (void)glimpse;
    return move_of(0, 0, 0, TICKS_PER_SECOND);
}

enum { GAUGE_TURNS, GAUGE_ORDERS, GAUGE_FOULS };

static void measure(const void *state, const void *level, const struct events *events,
                    struct reading *readings)
{
    const struct duel *duel = state;
    (void)level, (void)events;
    readings[GAUGE_TURNS].value = duel->turns;
    readings[GAUGE_ORDERS].value = duel->seats[0].filled + duel->seats[1].filled;
    readings[GAUGE_FOULS].value = duel->seats[0].fouls + duel->seats[1].fouls;
}

static const struct player players[] = {
    {"novice", "shoots straight, slips, and never looks at the rival's hand", 24, SKILL_NOVICE,
     play},
    {"ordinary", "weighs a few shots, and avoids leaving a straight gift", 18, SKILL_ORDINARY,
     play},
    {"expert", "weighs many shots, sees the rival's banks, and hardly errs", 12, SKILL_EXPERT,
     play},
    {"selfish", "plays as `ordinary` does, but ignores the rival's hand", 18, TRAIT_SELFISH, play},
    {"tap", "taps the button and never moves", 0, 0, tap},
    {"random", "shoots from anywhere", 12, 0, shoot_anywhere},
    {"idle", "touches no key", 0, 0, idle},
    {0},
};

static const struct gauge gauges[] = {
    [GAUGE_TURNS] = {"turns", "of both players", GAUGE_COUNT},
    [GAUGE_ORDERS] = {"orders", "that they filled", GAUGE_COUNT},
    [GAUGE_FOULS] = {"fouls", "turns that left a sphere behind the line", GAUGE_COUNT},
    {0},
};

const struct game_playtest merge_duel_playtest = {players, gauges, measure, .most_seconds = 3600,
                                                  .most_tries = 1};
