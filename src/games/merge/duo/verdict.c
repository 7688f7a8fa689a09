#include "games/merge/duo/verdict.h"

/* The seat that has left, or SEAT_NEITHER. */
static int find_absentee(const struct duel *duel)
{
    int last = seat_rival(duel->turn);
    return duel->seats[last].idle_turns >= DUEL_MOST_IDLE_TURNS ? last : SEAT_NEITHER;
}

static bool is_target_reached(const struct duel *duel, const struct duel_level *level)
{
    return int_max(duel_orders(duel, 0), duel_orders(duel, 1)) >= level->target;
}

bool merge_duel_is_decided(const struct duel *duel, const struct duel_level *level)
{
    bool is_time_up = !duel_time_left(duel) && duel_is_round_new(duel);
    return is_target_reached(duel, level) || is_time_up || find_absentee(duel) != SEAT_NEITHER;
}

static void name_winner(const struct duel *duel, const struct duel_level *level,
                        struct verdict *verdict)
{
    int absentee = find_absentee(duel);
    int ahead = seat_ahead(duel_orders(duel, 0) - duel_orders(duel, 1));
    if (ahead != SEAT_NEITHER && is_target_reached(duel, level)) {
        verdict->winner = ahead;
        verdict->reason =
            text_format("First to %d order%s", level->target, level->target > 1 ? "s" : "");
    } else if (absentee != SEAT_NEITHER) {
        verdict->winner = seat_rival(absentee);
        verdict->reason = text_format("No key pressed for %d turns", DUEL_MOST_IDLE_TURNS);
    } else if (ahead != SEAT_NEITHER) {
        verdict->winner = ahead;
        verdict->reason = text_format("More orders when time ran out");
    } else {
        verdict->winner = seat_ahead(duel->seats[0].points - duel->seats[1].points);
        verdict->reason = text_format("Level on orders, %s on points",
                                      verdict->winner == SEAT_NEITHER ? "and" : "ahead");
    }
}

void merge_duel_judge(const void *state, const void *level, struct verdict *verdict)
{
    const struct duel *duel = state;
    const struct contestant *seats = duel->seats;
    if (duel->table.play.outcome != OUTCOME_PLAYING)
        name_winner(duel, level, verdict);
    verdict->lines[0] = verdict_count("Orders", duel_orders(duel, 0), duel_orders(duel, 1));
    verdict->lines[1] = verdict_count("Fouls", seats[0].fouls, seats[1].fouls);
    verdict->lines[2] = verdict_count("Points", seats[0].points, seats[1].points);
    verdict->lines[3] = verdict_count("Shots", seats[0].hand.shots, seats[1].hand.shots);
}
