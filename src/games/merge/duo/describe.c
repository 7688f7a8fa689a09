#include "games/merge/duo/describe.h"

#include "games/merge/describe.h"
#include "games/merge/duo/state.h"
#include "games/merge/path.h"

static void describe_seat(const struct duel *duel, const struct merge_level *level, int seat,
                          struct report *report)
{
    const struct hand *hand = &duel->seats[seat].hand;
    report_object(report, "player", merge_circle_at(level, hand->loaded, hand->aim).centre);
    report_int(report, "seat", seat + 1);
    report_int(report, "tier", hand->loaded);
    report_int(report, "next", hand->next);
    report_int(report, "orders", duel_orders(duel, seat));
    report_int(report, "fouls", duel->seats[seat].fouls);
    report_int(report, "points", duel->seats[seat].points);
    report_int(report, "shots", hand->shots);
    report_int(report, "streak", hand->streak);
}

void merge_duel_describe(const void *state, const void *level, struct report *report)
{
    const struct duel *duel = state;
    report_word(report, "phase",
                duel->table.play.outcome != OUTCOME_PLAYING ? "over"
                : duel->is_rolling                          ? "rolling"
                                                            : "aiming");
    report_int(report, "turn", duel->turn + 1);
    report_int(report, "clock_ticks", duel_clock(duel));
    report_int(report, "ticks_left", duel_time_left(duel));
    report_int(report, "target", ((const struct duel_level *)level)->target);
    merge_describe_table(&duel->table, level, report);
    for (int seat = 0; seat < SEATS; seat++)
        describe_seat(duel, level, seat, report);
}
