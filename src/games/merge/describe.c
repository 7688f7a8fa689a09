#include "games/merge/describe.h"

#include "games/merge/launcher.h"
#include "games/merge/line.h"

void merge_describe(const void *state, const void *level, struct report *report)
{
    const struct merge *merge = state;
    report_word(report, "phase",
                merge->play.outcome != OUTCOME_PLAYING ? "over"
                : merge_danger(merge) >= 0             ? "danger"
                                                       : "aiming");
    merge_describe_table(merge, level, report);
}

void merge_describe_table(const struct merge *merge, const struct merge_level *level,
                          struct report *report)
{
    struct circle preview = merge_preview(merge, level);
    report_int(report, "shots", merge->shots);
    report_int(report, "orders_filled", merge->filled);
    report_int(report, "goal", level->goal);
    report_bool(report, "settled", merge->is_asleep);
    report_int(report, "danger_ticks", merge_danger(merge));
    report_fixed(report, "line", merge_line(merge, level));
    report_int(report, "streak", merge->streak);
    report_object(report, "launcher", preview.centre);
    report_int(report, "tier", merge->loaded);
    report_int(report, "next", merge->next);
    report_bool(report, "blocked", merge_is_blocked(merge, level));
    report_int(report, "reload_ticks", merge->reload);
    report_fixed(report, "angle", merge->angle);
    report_object(report, "order", (struct vec){0});
    report_int(report, "tier", merge->order);
    for (int i = 0; i < merge->count; i++) {
        const struct sphere *sphere = &merge->spheres[i];
        report_object(report, sphere->tier ? "sphere" : "bumper", merge->discs[i].place);
        report_fixed(report, "radius", merge->discs[i].radius);
        if (!sphere->tier)
            continue;
        report_velocity(report, merge->discs[i].velocity);
        report_int(report, "tier", sphere->tier);
    }
}
