/* The table that makes bricks a game, and the description of its state. */
#include "games/bricks/bricks.h"

#include "games/bricks/state.h"

static void describe_paddle(const struct paddle *paddle, struct report *report)
{
    report_object(report, "paddle", bricks_in_tiles(paddle->shape.centre));
    report_velocity(report, bricks_in_tiles(paddle->velocity));
    report_fixed(report, "width", fixed_div(bricks_paddle_width(paddle), BRICKS_TILE_WIDTH));
    report_fixed(report, "tilt", paddle->tilt);
    report_private(report, paddle->wanted_tilt);
    report_private(report, paddle->swing.x);
    report_private(report, paddle->swing.y);
    report_private(report, paddle->size_ticks);
    report_private(report, paddle->vertical_returns);
}

static void describe_balls(const struct bricks *state, struct report *report)
{
    for (int i = 0; i < state->ball_count; i++) {
        const struct ball *ball = &state->balls[i];
        report_object(report, "ball", bricks_in_tiles(ball->place));
        report_velocity(report,
                        bricks_in_tiles(vec_scale(ball->motion.velocity, bricks_ball_pace(state))));
        report_fixed(report, "radius", fixed_div(bricks_ball_radius(state), BRICKS_TILE_WIDTH));
        report_fixed(report, "spin", ball->motion.spin);
        report_bool(report, "held", ball->is_held);
        report_private(report, ball->idle_ticks);
        report_private(report, ball->shove_wait);
        report_private(report, ball->is_main);
    }
}

static void describe_bricks(const struct bricks *state, struct report *report)
{
    for (int i = 0; i < BRICKS_TILES; i++) {
        if (!state->codes[i])
            continue;
        report_object(report, "brick", bricks_in_tiles(bricks_centre(bricks_tile(i))));
        report_int(report, "code", state->codes[i]);
        char letter[] = {bricks_letter_at(state, bricks_tile(i)), '\0'};
        if (*letter)
            report_word(report, "letter", letter);
    }
    for (int i = 0; i < state->drop_count; i++) {
        if (state->drops[i].phase != DROP_FALLING)
            continue;
        report_object(report, "drop", bricks_in_tiles(state->drops[i].place));
        report_velocity(report, bricks_in_tiles((struct vec){0, state->tuning.drops.speed}));
        report_word(report, "letter", (char[]){state->drops[i].letter, '\0'});
    }
}

static void describe_hazards(const struct bricks *state, struct report *report)
{
    for (int i = 0; i < state->hazard_count; i++) {
        const struct hazard *hazard = &state->hazards[i];
        report_private(report, hazard->delay);
        if (hazard->delay > 0)
            continue;
        report_object(report, hazard->kind == DEATH_SKULL ? "skull" : "merkaba",
                      bricks_in_tiles(hazard->place));
        report_velocity(report, bricks_in_tiles(hazard->velocity));
    }
}

static void describe(const void *state, const void *level, struct report *report)
{
    const struct bricks *bricks = state;
    (void)level;
    report_word(report, "phase",
                bricks->play.outcome != OUTCOME_PLAYING ? "over"
                : bricks_has_held_ball(bricks)          ? "serve"
                                                        : "rally");
    report_fixed(report, "gravity_x", bricks->gravity.x);
    report_fixed(report, "gravity_y", bricks->gravity.y);
    report_bool(report, "may_move_on", bricks->play.may_move_on);
    report_int(report, "multiplier", bricks->multiplier);
    report_private(report, bricks->ticks_since_break);
    report_private(report, bricks->slow_ticks);
    report_private(report, bricks->hourglass_ticks);
    describe_paddle(&bricks->paddle, report);
    describe_balls(bricks, report);
    describe_hazards(bricks, report);
    describe_bricks(bricks, report);
}

static bool is_free(const void *state, const void *level)
{
    (void)state;
    return ((const struct bricks_level *)level)->is_free;
}

static bool is_on_rail(const void *state, const void *level)
{
    return !is_free(state, level);
}

static bool can_serve(const void *state, const void *level)
{
    return is_on_rail(state, level) && bricks_has_held_ball(state);
}

static const struct control controls[] = {
    {CONTROL_A, "serve", "rail paddle: serve the ball", can_serve},
    {CONTROL_LEFT_RIGHT, "move", "tap to aim, hold to run", is_on_rail},
    {CONTROL_DIRECTIONS, "fly", "free paddle: fly anywhere, and shove the ball", is_free},
    {CONTROL_B, "tilt left", "free paddle: tilt, to send the ball left", is_free},
    {CONTROL_C, "tilt right", "free paddle: tilt, to send the ball right", is_free},
    {CONTROL_END},
};

static const struct poster_piece poster[] = {
    {3, 0, "[%][%][%][%][%][%][%][%][%][%]", "brick_12"},
    {3, 1, "[=][=][=][=][=][=][=]", "brick_11"},
    {27, 1, "[=][=]", "brick_11"},
    {3, 2, "[-][-][-][-][-][-]", "brick_10"},
    {30, 2, "[-]", "brick_10"},
    {3, 3, "[_][_][_][_]", "brick_20"},
    {22, 2, "* 50 *", "points"},
    {22, 4, "o", "ball"},
    {20, 5, ":", "trail"},
    {18, 6, ":", "trail"},
    {7, 5, "(W)", "drop"},
    {11, 7, "(=======)", "paddle"},
    {0},
};

static const char *const level_keys[] = {"paddle", "gravity", NULL};

static const struct game_drawing drawing = {
    .poster = poster,
    .style_name = bricks_style_name,
    .draw = bricks_draw,
    .bare_size = bricks_bare_size,
};

const struct game bricks_game = {
    .name = "bricks",
    .summary = "Break every brick, and keep the ball in the air",
    .help = "Break every brick and never let the last ball fall. The paddle's ends send the ball "
            "aside, and its middle straight up. Catch the letters that some bricks drop. The "
            "panel explains each special brick. Some levels have a free paddle, which flies.",
    .words = {.move_on = "move on, no bonus", .sent_back = "That brick sent you back."},
    .drawing = &drawing,
    .level_size = sizeof(struct bricks_level),
    .state_size = sizeof(struct bricks),
    .tuning_offset = offsetof(struct bricks, tuning),
    .tuning_size = sizeof(struct bricks_tuning),
    .tuning = bricks_tuning_fields,
    .format = {level_keys, bricks_is_tile, BRICKS_SIDE, BRICKS_SIDE, NULL},
    .controls = controls,
    .load = bricks_load,
    .start = bricks_start,
    .step = bricks_step,
    .command = bricks_command,
    .describe = describe,
    .moves = bricks_moves,
    .rate = bricks_rate,
    .search_pace = 2000000,
    .search_patience = 90,
};
