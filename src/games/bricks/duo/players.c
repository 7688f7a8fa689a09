#include "games/bricks/duo/players.h"

#include "games/bricks/duo/mirror.h"
#include "games/bricks/players.h"

/* The field from this seat, as a game for one in which every drop is a gift. */
static struct bricks look(const struct bricks_duel *duel, int seat)
{
    struct bricks seen = duel->sides[seat];
    bricks_borrow_balls(&seen, &duel->sides[bricks_rival(seat)]);
    for (int i = 0; i < seen.drop_count; i++)
        seen.drops[i].letter = 'W';
    return seen;
}

static struct move play(struct mind *mind, const struct glimpse *glimpse)
{
    struct bricks seen = look(glimpse->seen, glimpse->seat);
    struct glimpse alone = *glimpse;
    alone.seen = &seen;
    alone.level = &((const struct bricks_arena *)glimpse->level)->level;
    return bricks_play_by_eye(mind, &alone);
}

enum { GAUGE_GOALS, GAUGE_MARGIN, GAUGE_COMEBACK, GAUGE_DROPS };

static void measure(const void *state, const void *level, const struct events *events,
                    struct reading *readings)
{
    const struct bricks_duel *duel = state;
    const struct duel_record *records = duel->records;
    int32_t lead = bricks_duel_lead(duel, 0);
    (void)level, (void)events;
    readings[GAUGE_GOALS].value = records[0].goals + records[1].goals;
    readings[GAUGE_MARGIN].value = int_abs(lead);
    readings[GAUGE_COMEBACK].value = lead ? records[lead < 0].worst_deficit : 0;
    readings[GAUGE_DROPS].value = records[0].catches + records[1].catches;
}

static const struct player players[] = {
    {"novice", "sees 400 ms late, misjudges widely and never aims", 24, SKILL_NOVICE, play},
    {"ordinary", "sees 300 ms late, misjudges and aims roughly", 18, SKILL_ORDINARY, play},
    {"expert", "sees 200 ms late, judges well and aims", 12, SKILL_EXPERT, play},
    {"still", "only serves", 0, 0, bricks_stand_still},
    {"sweep", "runs from wall to wall without looking", 0, 0, bricks_sweep},
    {0},
};

static const struct gauge gauges[] = {
    [GAUGE_GOALS] = {"goals", "of both seats", GAUGE_COUNT},
    [GAUGE_MARGIN] = {"margin", "the goals by which it was won", GAUGE_COUNT},
    [GAUGE_COMEBACK] = {"behind", "the most goals by which the winner was behind", GAUGE_COUNT},
    [GAUGE_DROPS] = {"drops", "caught by both seats", GAUGE_COUNT},
    {0},
};

const struct game_playtest bricks_duel_playtest = {
    players, gauges, measure, (DUEL_TICKS + DUEL_EXTRA_TICKS) / TICKS_PER_SECOND + 1, 1};
