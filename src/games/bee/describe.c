#include "games/bee/describe.h"

#include "games/bee/body.h"
#include "games/bee/shots.h"

static void describe_bolts(const struct bee *state, const struct bee_level *level,
                           struct report *report)
{
    /* They all follow from the tip, so a hash need not list them. */
    struct report listing = *report;
    for (int i = 0; listing.json && i < level->laser_count; i++) {
        const struct laser *laser = &level->lasers[i];
        struct bolts bolts = bee_bolts(state, laser);
        for (int bolt = 0; bolt < bolts.count; bolt++) {
            report_object(
                &listing, "bolt",
                vec_along(laser->origin, laser->direction, bolts.furthest - bolt * bolts.spacing));
            report_velocity(&listing, vec_scale(laser->direction, bee_bolt_speed(state)));
        }
    }
    report->objects = listing.objects;
    report_private(report, (int32_t)(state->laser_tip % INT32_MAX));
}

void bee_describe(const void *state, const void *level, struct report *report)
{
    const struct bee *bee = state;
    report_word(report, "phase", bee->play.outcome == OUTCOME_PLAYING ? "flying" : "over");
    report_private(report, bee->heading.x);
    report_private(report, bee->heading.y);
    report_private(report, bee->missile_clock);
    report_private(report, bee->teleport_clock);
    report_object(report, "bee", bee->place);
    report_velocity(report, bee->velocity);
    report_fixed(report, "radius", bee_radius(bee));
    for (int i = 0; i < bee->missile_count; i++) {
        report_object(report, "missile", bee->missiles[i]);
        report_velocity(report, bee_missile_velocity(bee, bee->missiles[i]));
    }
    describe_bolts(bee, level, report);
}
