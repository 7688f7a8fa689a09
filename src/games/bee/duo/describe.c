#include "games/bee/duo/describe.h"

#include "games/bee/describe.h"
#include "games/bee/duo/state.h"

void bee_race_describe(const void *state, const void *level, struct report *report)
{
    const struct bee_race *race = state;
    const struct bee_level *bee_level = level;
    report_word(report, "phase", race->play.outcome == OUTCOME_PLAYING ? "flying" : "over");
    report_fixed(report, "goal_x", bee_level->first_goal.x);
    report_fixed(report, "goal_y", bee_level->first_goal.y);
    report_int(report, "leader", race_leader(race) + 1);
    report_int(report, "clock_ticks", race_ticks_left(race));
    for (int seat = 0; seat < SEATS; seat++) {
        const struct racer *racer = &race->racers[seat];
        report_object(report, "racer", racer->bee.place);
        report_int(report, "seat", seat + 1);
        report_int(report, "percent", race_progress(race, seat, 100));
        report_int(report, "crashes", racer->crashes);
        report_int(report, "dash_ticks", racer->dash_ticks);
        report_bool(report, "towed", racer->is_towed);
        bee_describe_objects(&racer->bee, level, report);
    }
}
