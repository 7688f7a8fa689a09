#include "games/bee/describe.h"

#include "games/bee/body.h"
#include "games/bee/medals.h"
#include "games/bee/shots.h"
#include "games/bee/teleport.h"

static void describe_bolts(const struct bee *state, const struct bee_level *level,
                           struct report *report)
{
    for (int i = 0; i < level->laser_count; i++) {
        const struct laser *laser = &level->lasers[i];
        struct bolts bolts = bee_bolts(state, laser);
        for (int bolt = 0; bolt < bolts.count; bolt++) {
            report_object(
                report, "bolt",
                vec_along(laser->origin, laser->direction, bolts.furthest - bolt * bolts.spacing));
            report_velocity(report, vec_scale(laser->direction, bee_bolt_speed(state)));
        }
    }
}

void bee_describe(const void *state, const void *level, struct report *report)
{
    const struct bee *bee = state;
    const struct bee_level *bee_level = level;
    report_word(report, "phase", bee->play.outcome == OUTCOME_PLAYING ? "flying" : "over");
    report_fixed(report, "goal_x", bee_level->first_goal.x);
    report_fixed(report, "goal_y", bee_level->first_goal.y);
    report_int(report, "gold_ticks", (int32_t)bee_par_ticks(bee, level, FIXED_ONE));
    report_object(report, "bee", bee->place);
    report_velocity(report, bee->velocity);
    report_fixed(report, "radius", bee_radius(bee));
    report_bool(report, "can_teleport", bee_can_teleport(bee));
    for (int i = 0; i < bee->missile_count; i++) {
        report_object(report, "missile", bee->missiles[i]);
        report_velocity(report, bee_missile_velocity(bee, bee->missiles[i]));
    }
    describe_bolts(bee, level, report);
}
