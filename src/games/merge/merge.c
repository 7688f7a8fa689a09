/* The table that makes merge a game: its tuning, and the description of its state. */
#include "games/merge/merge.h"

#include "games/merge/state.h"

#define REAL(...) FIELD_FIXED(struct merge_tuning, __VA_ARGS__)
#define WHOLE(...) FIELD_INT(struct merge_tuning, __VA_ARGS__)

static const struct field tuning_fields[] = {
    REAL(launcher.speed, FIXED(2), FIXED(60), "u/s", "Its speed while a key is held"),
    REAL(launcher.step, 0, FIXED(2), "u", "How far a press moves it at once"),
    REAL(launcher.pointer_speed, FIXED(2), FIXED(1200), "u/s", "How fast it follows the mouse"),
    REAL(shot.speed, FIXED(2), DISCS_TOP_SPEED, "u/s", "As it leaves the launcher"),
    REAL(shot.reload, FIXED_HUNDREDTHS(5), FIXED(10), "s", "The least time between shots"),
    REAL(shot.buffer, 0, FIXED(2), "s", "How long an early press is kept"),
    WHOLE(dispenser.tier_1, 0, 1000, "shares", "The chance of this tier"),
    WHOLE(dispenser.tier_2, 0, 1000, "shares", "The chance of this tier"),
    WHOLE(dispenser.tier_3, 0, 1000, "shares", "The chance of this tier"),
    WHOLE(dispenser.tier_4, 0, 1000, "shares", "The chance of this tier"),
    WHOLE(dispenser.tier_5, 0, 1000, "shares", "The chance of this tier"),
    REAL(table.damping, FIXED_HUNDREDTHS(10), FIXED(10), "a second", "How fast spheres lose speed"),
    REAL(table.rough_damping, FIXED_HUNDREDTHS(10), FIXED(30), "a second",
         "The same on rough cloth"),
    REAL(table.brake, 0, FIXED(30), "a second", "More, for those that roll back"),
    REAL(table.rest_speed, FIXED_HUNDREDTHS(1), FIXED(1), "u/s", "A slower sphere stops"),
    REAL(table.restitution, 0, FIXED(1), "", "The bounce of spheres"),
    REAL(table.nudge, 0, FIXED(3), "u/s", "The sideways speed from a dead straight hit"),
    REAL(bumper.radius, FIXED_HUNDREDTHS(50), FIXED(2), "u", "Its size"),
    REAL(bumper.restitution, 0, FIXED(1), "", "Its bounce"),
    REAL(merge.reach, 0, DISCS_MARGIN, "u", "Equal spheres this near to touching merge"),
    REAL(merge.wait, 0, FIXED(5), "s", "Before a new sphere can merge again"),
    WHOLE(merge.points, 0, 10000, "points", "For a merge, times the new tier"),
    WHOLE(orders.first_min, 2, MERGE_TIERS, "tier", "The lowest first order"),
    WHOLE(orders.first_max, 2, MERGE_TIERS, "tier", "The highest; this wins if it is lower"),
    WHOLE(orders.max, 2, MERGE_TIERS, "tier", "No later order is higher"),
    REAL(orders.climb, 0, FIXED(3), "tiers", "What each filled order adds to the range"),
    WHOLE(orders.points, 0, 10000, "points", "For an order, times its tier"),
    REAL(line.grace, FIXED_HUNDREDTHS(50), FIXED(30), "s", "How long a sphere may stay behind it"),
    {0},
};

static void describe(const void *state, const void *level, struct report *report)
{
    const struct merge *merge = state;
    struct circle preview = merge_preview(merge, level);
    report_word(report, "phase",
                merge->play.outcome != OUTCOME_PLAYING ? "over"
                : merge_danger(merge) >= 0             ? "danger"
                                                       : "aiming");
    report_int(report, "shots", merge->shots);
    report_int(report, "orders_filled", merge->filled);
    report_private(report, merge->reload);
    report_private(report, merge->buffered);
    report_object(report, "launcher", preview.centre);
    report_int(report, "tier", merge->loaded);
    report_int(report, "next", merge->next);
    report_bool(report, "blocked", merge_is_blocked(merge, level));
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
        report_private(report, sphere->wait);
        report_private(report, sphere->behind);
    }
}

static struct phrase verdict(const void *state, const void *level)
{
    const struct merge *merge = state;
    (void)level;
    if (merge->play.outcome == OUTCOME_WON)
        return text_format("Every order filled, in %d shot%s", merge->shots,
                           merge->shots == 1 ? "" : "s");
    return text_format("%s", merge->is_out_of_shots ? "No shot is left"
                                                    : "A sphere stayed behind the line");
}

static struct phrase find_tuning_fault(const void *tuning, const void *level)
{
    const struct merge_tuning *merge = tuning;
    (void)level;
    bool has_any = merge->dispenser.tier_1 || merge->dispenser.tier_2 || merge->dispenser.tier_3 ||
                   merge->dispenser.tier_4 || merge->dispenser.tier_5;
    return text_format(
        "%s", has_any ? "" : "every share of the dispenser is 0, so it has nothing to give");
}

static uint32_t take_back(const void *state)
{
    return ((const struct merge *)state)->take_back_tick;
}

static const struct control controls[] = {
    {CONTROL_UP_DOWN, "aim", "slide the launcher; the mouse does too", NULL},
    {CONTROL_A, "shoot", "shoot, unless a sphere is in the way", NULL},
    {CONTROL_C, "hint", "ask the bot where to shoot (unranked)", NULL},
    {CONTROL_REWIND, "take back", NULL, NULL},
    {CONTROL_END},
};

static const struct poster_piece poster[] = {
    {0, 0, "+----------------------------------+", "wall"},
    {0, 7, "+----------------------------------+", "wall"},
    {2, 2, "/\"\"\\", "tier_2"},
    {1, 3, "( 2 .)", "tier_2"},
    {2, 4, "\\__/", "tier_2"},
    {8, 3, "- - - -", "guide"},
    {17, 2, "/\"\"\\", "tier_2"},
    {16, 3, "( 2 .)", "tier_2"},
    {17, 4, "\\__/", "tier_2"},
    {28, 1, "/\"\"\"\"\"\\", "tier_6"},
    {27, 2, "(   6  .)", "tier_6"},
    {27, 3, "(   ...:)", "tier_6"},
    {28, 4, "\\_____/", "tier_6"},
    {23, 4, "/\"\"\\", "tier_3"},
    {22, 5, "( 3 .)", "tier_3"},
    {23, 6, "\\__/", "tier_3"},
    {31, 6, "(1)", "tier_1"},
    {0},
};

static const char *const level_keys[] = {"goal", "queue", "order", NULL};

static const struct game_drawing drawing = {
    .poster = poster,
    .style_name = merge_style_name,
    .draw = merge_draw,
    .bare_size = merge_bare_size,
};

const struct game merge_game = {
    .name = "merge",
    .summary = "Slide spheres together; two alike make the next",
    .help = "Shoot spheres down the table. Two with the same number merge into the next. Make the "
            "number on order, and it leaves the table and pays well. You lose when a sphere stays "
            "behind the line. Here, rewinding takes back one shot.",
    .ranking = RANKING_LEVEL_SCORE,
    .words = {.take_back = "Take back a shot?", .no_hint = "The bot sees no good shot just now."},
    .drawing = &drawing,
    .level_size = sizeof(struct merge_level),
    .state_size = sizeof(struct merge),
    .tuning_offset = offsetof(struct merge, tuning),
    .tuning_size = sizeof(struct merge_tuning),
    .tuning = tuning_fields,
    .format = {level_keys, merge_is_tile, MERGE_MOST_COLUMNS, MERGE_MOST_ROWS, NULL},
    .controls = controls,
    .load = merge_load,
    .find_tuning_fault = find_tuning_fault,
    .start = merge_start,
    .step = merge_step,
    .command = merge_command,
    .take_back = take_back,
    .verdict = verdict,
    .describe = describe,
    .moves = merge_moves,
    .rate = merge_rate,
    .search_pace = 900000,
    .search_patience = 180,
};
