#include "games/merge/players.h"

#include "games/merge/judge.h"

#define MOST_WAITING_TICKS (3 * TICKS_PER_SECOND) /* for the table to settle */
#define GLANCE_TICKS 12

enum { TRAIT_GREEDY = SKILL_EXPERT + 1 };

static const struct ability {
    fixed turn_stride; /* degrees between the angles that it thinks of; 0 for none */
    int32_t swapping;  /* percent of shots for which it thinks of the next sphere */
    bool has_foresight;
    int32_t whim;          /* the most by which it misjudges a shot's worth */
    fixed slip, turn_slip; /* deviations of its aim, in units and degrees */
    int32_t thinking_ticks;
} abilities[] = {
    [SKILL_NOVICE] = {0, 40, false, 150, FIXED_TENTHS(3), 0, 50},
    [SKILL_ORDINARY] = {FIXED(18), 85, true, 120, FIXED_HUNDREDTHS(15), FIXED(1), 60},
    [SKILL_EXPERT] = {FIXED(9), 100, true, 10, FIXED_HUNDREDTHS(5), FIXED_TENTHS(3), 75},
    [TRAIT_GREEDY] = {0, 0, false, 0, 0, 0, 30},
};

static struct plan choose_plan(struct mind *mind, const struct merge *seen,
                               const struct merge_level *level)
{
    const struct ability *ability = &abilities[mind->player->trait];
    bool may_swap = seen->tuning.launcher.swaps && mind_chances(mind, ability->swapping);
    int turns = ability->turn_stride ? seen->tuning.launcher.widest / ability->turn_stride : 0;
    struct plan best = {.aim = {seen->loaded, seen->aim, 0}, .worth = INT32_MIN + 1};
    for (int swaps = 0; swaps <= may_swap; swaps++) {
        for (int turn = -turns; turn <= turns; turn++) {
            for (fixed y = level->rail_top; y <= level->rail_bottom;
                 y += turn ? FIXED_HALF : FIXED_ONE / 4) {
                struct plan plan = merge_judge(seen, level, swaps, y, turn * ability->turn_stride,
                                               ability->has_foresight);
                plan.worth +=
                    plan.worth > INT32_MIN ? rng_between(&mind->rng, 0, ability->whim) : 0;
                best = plan.worth > best.worth ? plan : best;
            }
        }
    }
    best.aim.y += mind_err(mind, ability->slip);
    best.aim.angle += best.aim.angle ? mind_err(mind, ability->turn_slip) : 0;
    return best;
}

/* It lets the table settle, thinks, and shoots. Its memory counts the ticks of waiting, or is below
 * 0 once it has thought. */
static struct move play(struct mind *mind, const struct glimpse *glimpse)
{
    const struct merge *seen = glimpse->seen;
    int64_t *waited = mind->memory;
    if (*waited >= 0) {
        bool is_ready = seen->is_asleep || *waited >= MOST_WAITING_TICKS;
        *waited = is_ready ? -1 : *waited + GLANCE_TICKS;
        return move_of(0, 0, 0,
                       is_ready ? abilities[mind->player->trait].thinking_ticks : GLANCE_TICKS);
    }
    struct plan plan = choose_plan(mind, seen, glimpse->level);
    struct move move = {0};
    merge_add_plan(&move, seen, glimpse->level, &plan);
    move_add(&move, 0, 0, 0, mind->player->late_ticks);
    *waited = 0;
    return move;
}

static struct move hold(struct mind *mind, const struct glimpse *glimpse)
{
    (void)mind, (void)glimpse;
    return move_of(0, 0, BUTTON_A, TICKS_PER_SECOND);
}

static struct move spray(struct mind *mind, const struct glimpse *glimpse)
{
    (void)glimpse;
    struct move move = move_of(0, rng_between(&mind->rng, -1, 1), BUTTON_A, STROKE_LEAST_TICKS);
    move_add(&move, 0, 0, BUTTON_A, TICKS_PER_SECOND);
    return move;
}

struct move merge_shoot_anywhere(struct mind *mind, const struct glimpse *glimpse)
{
    const struct merge *seen = glimpse->seen;
    const struct merge_level *level = glimpse->level;
    struct plan plan = {
        .aim = {seen->loaded, rng_between(&mind->rng, level->rail_top, level->rail_bottom), 0}};
    struct move move = {0};
    merge_add_plan(&move, seen, level, &plan);
    move_add(&move, 0, 0, 0, 3 * TICKS_PER_SECOND / 2);
    return move;
}

enum { GAUGE_SHOTS, GAUGE_MISSES, GAUGE_TIER };

static void measure(const void *state, const void *level, const struct events *events,
                    struct reading *readings)
{
    const struct merge *merge = state;
    (void)level, (void)events;
    readings[GAUGE_SHOTS].value = merge->shots;
    readings[GAUGE_MISSES].value = merge->tally.misses;
    readings[GAUGE_TIER].value = merge->tally.best_tier;
}

static const struct player players[] = {
    {"novice", "shoots straight at a twin, sometimes swaps, and slips", 24, SKILL_NOVICE, play},
    {"ordinary", "plans a shot ahead and errs a little", 18, SKILL_ORDINARY, play},
    {"expert", "weighs every bank and swap, and hardly errs", 12, SKILL_EXPERT, play},
    {"hold", "keeps the button down and never moves", 0, 0, hold},
    {"spray", "keeps the button down and wanders a little", 0, 0, spray},
    {"random", "shoots from anywhere", 0, 0, merge_shoot_anywhere},
    {"greedy", "shoots straight at a twin in sight, or else deep", 6, TRAIT_GREEDY, play},
    {0},
};

static const struct gauge gauges[] = {
    [GAUGE_SHOTS] = {"shots", "spheres shot", GAUGE_COUNT},
    [GAUGE_MISSES] = {"misses", "those that had a twin and did not merge", GAUGE_COUNT},
    [GAUGE_TIER] = {"tier", "the largest sphere made", GAUGE_COUNT},
    {0},
};

const struct game_playtest merge_playtest = {players, gauges, measure, .most_seconds = 3600,
                                             .most_tries = 1};
