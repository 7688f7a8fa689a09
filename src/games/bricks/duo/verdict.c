#include "games/bricks/duo/verdict.h"

static bool is_target_reached(const struct bricks_duel *duel)
{
    return int_max(duel->records[0].goals, duel->records[1].goals) >= DUEL_GOALS_TO_WIN;
}

bool bricks_duel_is_decided(const struct bricks_duel *duel)
{
    uint32_t last_tick = bricks_duel_lead(duel, 0) ? DUEL_TICKS : DUEL_TICKS + DUEL_EXTRA_TICKS;
    return is_target_reached(duel) || duel->play.tick >= last_tick;
}

static struct phrase explain(const struct bricks_duel *duel, int winner)
{
    if (winner == SEAT_NEITHER)
        return text_format("Level after extra time");
    if (duel->play.tick > DUEL_TICKS)
        return text_format("A goal in extra time");
    if (duel->records[winner].worst_deficit > 1)
        return text_format("Back from %d goals down", duel->records[winner].worst_deficit);
    return is_target_reached(duel) ? text_format("First to %d goals", DUEL_GOALS_TO_WIN)
                                   : text_format("Ahead at full time");
}

void bricks_duel_judge(const void *state, const void *level, struct verdict *verdict)
{
    const struct bricks_duel *duel = state;
    const struct duel_record *records = duel->records;
    (void)level;
    if (duel->play.outcome != OUTCOME_PLAYING) {
        verdict->winner = seat_ahead(bricks_duel_lead(duel, 0));
        verdict->reason = explain(duel, verdict->winner);
    }
    verdict->lines[0] = verdict_count("Goals", records[0].goals, records[1].goals);
    verdict->lines[1] = verdict_count("Breakthroughs", records[0].breaches, records[1].breaches);
    verdict->lines[2] = verdict_count("Drops caught", records[0].catches, records[1].catches);
}
