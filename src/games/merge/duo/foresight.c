#include "games/merge/duo/foresight.h"

#include "games/merge/duo/turns.h"

#define ORDER_WORTH 1000
#define GIFT_COST 800    /* of leaving the rival a shot that fills the order */
#define THREAT_WORTH 250 /* of keeping one, which the rival may yet spoil */
#define HIT_WORTH 80
#define STREAK_WORTH 30 /* for each hit toward a star */
#define DEPTH_WORTH 4   /* for each unit */
#define TURN_STRIDE FIXED(18)
/* Ticks times discs: on a crowded table it follows a shot only so far, to fit in a frame. */
#define MOST_WORK 12000

static bool has_target(const struct merge *table, int tier)
{
    for (int i = 0; i < table->count; i++)
        if (merge_would_fill(table, tier, i))
            return true;
    return false;
}

static bool can_fill(const struct merge *table, const struct merge_level *level, int tier,
                     bool turns)
{
    fixed widest = turns ? table->tuning.launcher.widest / TURN_STRIDE * TURN_STRIDE : 0;
    if (!has_target(table, tier))
        return false;
    for (fixed angle = -widest; angle <= widest; angle += TURN_STRIDE) {
        for (fixed y = level->rail_top; y <= level->rail_bottom; y += FIXED_HALF) {
            int target = merge_trace(table, level, (struct aim){tier, y, angle}).target;
            if (target >= 0 && merge_would_fill(table, tier, target))
                return true;
        }
    }
    return false;
}

static void imagine(struct duel *duel, const struct duel_level *level, const struct plan *plan)
{
    struct merge *table = &duel->table;
    struct input inputs[SEATS] = {0};
    int seat = duel->turn;
    table->next = plan->swaps ? table->loaded : table->next;
    table->loaded = (uint8_t)plan->aim.tier;
    table->aim = plan->aim.y;
    table->angle = plan->aim.angle;
    duel->is_armed = true;
    inputs[seat].buttons = BUTTON_A;
    for (int32_t work = 0; duel->turn == seat && work < MOST_WORK; work += table->count + 1)
        merge_duel_step(duel, level, inputs, NULL);
}

static int32_t lead_of(const struct duel *duel, int seat)
{
    return duel_orders(duel, seat) - duel_orders(duel, seat_rival(seat));
}

static int32_t worth_of_lie(const struct duel *after, const struct merge_level *level, int seat,
                            enum wariness wariness)
{
    const struct merge *table = &after->table;
    const struct hand *rival = &after->seats[seat_rival(seat)].hand;
    bool turns = wariness == WARINESS_BANKS;
    if (wariness != WARINESS_NONE &&
        (can_fill(table, level, rival->loaded, turns) ||
         (table->tuning.launcher.swaps && can_fill(table, level, rival->next, turns))))
        return -GIFT_COST;
    /* The sphere that was kept; the one that follows it is not known yet. */
    return can_fill(table, level, after->seats[seat].hand.loaded, false) ? THREAT_WORTH : 0;
}

int32_t merge_foresee(const struct duel *duel, const struct duel_level *level,
                      const struct plan *plan, enum wariness wariness)
{
    int seat = duel->turn;
    struct duel after = *duel;
    imagine(&after, level, plan);
    int32_t worth = (lead_of(&after, seat) - lead_of(duel, seat)) * ORDER_WORTH;
    if (duel_orders(&after, seat) >= level->target)
        return worth + ORDER_WORTH;
    int32_t price = duel->table.tuning.streak.star;
    int32_t streak = duel->seats[seat].hand.streak;
    int32_t streak_after = after.seats[seat].hand.streak;
    worth += streak_after > streak ? HIT_WORTH : 0;
    worth -= streak_after < streak && price ? streak % price * STREAK_WORTH : 0;
    /* A star is kept for an order. */
    worth -= plan->aim.tier == MERGE_STAR ? GIFT_COST / 2 : 0;
    worth += fixed_mul(plan->path.end.x, DEPTH_WORTH);
    return worth + worth_of_lie(&after, &level->table, seat, wariness);
}
