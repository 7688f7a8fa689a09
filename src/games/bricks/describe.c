#include "games/bricks/describe.h"

#include "games/bricks/drops.h"
#include "games/bricks/score.h"

void bricks_describe_paddle(const struct paddle *paddle, struct report *report)
{
    report_object(report, "paddle", bricks_in_tiles(paddle->shape.centre));
    report_velocity(report, bricks_in_tiles(paddle->velocity));
    report_fixed(report, "width", fixed_div(bricks_paddle_width(paddle), BRICKS_TILE_WIDTH));
    report_fixed(report, "tilt", paddle->tilt);
    report_int(report, "size_ticks", paddle->size_ticks);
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
    }
}

void bricks_describe_bricks(const struct bricks *state, struct report *report)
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
}

static void describe_drops(const struct bricks *state, struct report *report)
{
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
        if (hazard->delay > 0)
            continue;
        report_object(report, hazard->kind == DEATH_SKULL ? "skull" : "merkaba",
                      bricks_in_tiles(hazard->place));
        report_velocity(report, bricks_in_tiles(hazard->velocity));
    }
}

void bricks_describe_powers(const struct bricks *state, struct report *report)
{
    static const char *const powers[POWER_COUNT] = {"laser_ticks", "fire_ticks", "catch_ticks",
                                                    "floor_ticks", "rush_ticks"};
    for (enum power power = 0; power < POWER_COUNT; power++)
        report_int(report, powers[power], state->power_ticks[power]);
}

static void describe_arcade(const struct bricks *state, struct report *report)
{
    bricks_describe_powers(state, report);
    report_int(report, "combo", state->combo);
    report_int(report, "boss_phase", state->boss_phase);
    report_int(report, "cracked_ticks", state->cracked_ticks);
}

static void describe_shots(const struct bricks *state, struct report *report)
{
    static const char *const kinds[] = {"bolt", "shot", "beam"};
    for (const struct shot *shot = state->shots; shot < state->shots + state->shot_count; shot++) {
        report_object(report, kinds[shot->kind], bricks_in_tiles(shot->place));
        if (shot->kind == SHOT_BEAM)
            report_int(report, "ticks", shot->ticks);
        else
            report_velocity(report, bricks_in_tiles(shot->velocity));
    }
}

void bricks_describe(const void *state, const void *level, struct report *report)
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
    report_int(report, "multiplier", bricks_multiplier(bricks));
    report_int(report, "bricks_left", bricks_work_left(bricks));
    report_int(report, "slow_ticks", bricks->slow_ticks);
    report_int(report, "hourglass_ticks", bricks->hourglass_ticks);
    describe_arcade(bricks, report);
    bricks_describe_paddle(&bricks->paddle, report);
    describe_balls(bricks, report);
    describe_hazards(bricks, report);
    describe_shots(bricks, report);
    bricks_describe_bricks(bricks, report);
    describe_drops(bricks, report);
}
