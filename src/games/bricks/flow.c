#include "games/bricks/flow.h"

#include <assert.h>
#include <string.h>

#include "games/bricks/ball.h"
#include "games/bricks/boss.h"
#include "games/bricks/brick.h"
#include "games/bricks/drive.h"
#include "games/bricks/drops.h"
#include "games/bricks/flight.h"
#include "games/bricks/hazards.h"
#include "games/bricks/paddle.h"
#include "games/bricks/powers.h"
#include "games/bricks/score.h"
#include "games/bricks/shots.h"
#include "games/bricks/tiles.h"

/* In tiles: a stale pointer this near the paddle steers again. */
#define POINTER_REGAINED FIXED(2)
#define HUNDRED_PERCENT 100

static const struct event_kind ball_lost = {"ball_lost", {"cause"}, LOUDNESS_MINOR, 0};
static const struct event_kind ball_returned = {"ball_returned", {NULL}, LOUDNESS_MINOR, 0};

static const struct event_kind sent_back = {"sent_back", {NULL}, LOUDNESS_IMPORTANT, 0};

static const char *const death_names[] = {
    [DEATH_BOTTOM] = "bottom", [DEATH_SKULL] = "skull", [DEATH_MERKABA] = "merkaba",
    [DEATH_BOMB] = "bomb",     [DEATH_BRICK] = "brick", [DEATH_SHOT] = "shot"};

static bool has_flying_ball(const struct bricks *state)
{
    for (int i = 0; i < state->ball_count; i++)
        if (!state->balls[i].is_held || state->balls[i].caught_ticks)
            return true;
    return false;
}

/* Everything but the bricks goes back to how the level starts. */
static void begin_life(const struct turn *turn)
{
    struct bricks *state = turn->state;
    state->gravity = turn->level->gravity;
    state->slow_ticks = state->hourglass_ticks = 0;
    state->multiplier = 1;
    state->ball_size = 0;
    state->ball_count = state->hazard_count = 0;
    state->shot_count = state->cracked_ticks = state->ticks_since_attack = 0;
    state->rally = state->combo = state->combo_ticks = 0;
    memset(state->power_ticks, 0, sizeof state->power_ticks);
    state->death = DEATH_NONE;
    bricks_lose_falling_drops(turn);
    bricks_place_paddle(turn);
    state->ball_count = 1;
    state->balls[0] = (struct ball){.is_main = true};
    /* Off the middle, so that a serve does not come straight back. */
    if (bricks_flies_and_aims(state, turn->level))
        state->balls[0].hold_offset = state->paddle.shape.reach / 2;
    bricks_hold_ball(turn, &state->balls[0]);
}

void bricks_start(void *state, const void *level)
{
    struct turn turn = {state, level, NULL};
    struct bricks *bricks = state;
    if (bricks->play.lives == 0)
        bricks->play.lives = bricks->tuning.lives.start;
    for (int i = 0; i < BRICKS_TILES; i++)
        bricks_set_code(bricks, i, turn.level->codes[i]);
    bricks->required_at_start = bricks->required_left;
    memcpy(bricks->letters, turn.level->letters, sizeof bricks->letters);
    memcpy(bricks->tints, turn.level->tints, sizeof bricks->tints);
    bricks->ticks_since_drop = fixed_to_ticks(bricks->tuning.drops.every);
    bricks_wake_boss(&turn);
    if (!turn.level->is_free)
        bricks_hide_drops(&turn);
    bricks_retune_balls(&turn);
    begin_life(&turn);
}

static void lose_ball(const struct turn *turn, int index, const char *cause)
{
    assert(index >= 0 && index < turn->state->ball_count);
    struct bricks *state = turn->state;
    events_add(turn->events, (struct event){.kind = &ball_lost,
                                            .word = cause,
                                            .place = bricks_in_tiles(state->balls[index].place)});
    state->ball_count--;
    memmove(&state->balls[index], &state->balls[index + 1],
            (size_t)(state->ball_count - index) * sizeof state->balls[0]);
}

static void lose_life(const struct turn *turn, const char *cause)
{
    struct bricks *state = turn->state;
    state->tally.lives_lost++;
    while (state->ball_count > 0)
        lose_ball(turn, 0, cause);
    if (play_lose_life(&state->play, cause, bricks_paddle_in_tiles(state), turn->events))
        begin_life(turn);
}

static void remove_lost_balls(const struct turn *turn)
{
    struct bricks *state = turn->state;
    bool has_lost_main = false;
    for (int i = state->ball_count - 1; i >= 0; i--) {
        if (state->balls[i].is_dismissed) {
            lose_ball(turn, i, "keep_one");
        } else if (state->balls[i].place.y > BRICKS_HEIGHT + bricks_ball_radius(state)) {
            has_lost_main |= state->balls[i].is_main;
            lose_ball(turn, i, death_names[DEATH_BOTTOM]);
        }
    }
    if (state->ball_count == 0 ||
        (has_lost_main && state->tuning.lives.lost_on == LIFE_LOST_ON_MAIN))
        bricks_kill_paddle(state, DEATH_BOTTOM);
}

static void return_ball(const struct turn *turn, struct ball *ball)
{
    struct bricks *state = turn->state;
    ball->is_held = true;
    /* Gravity would drop a lone ball long before a far paddle could get back under it. */
    if (!bricks_is_aimed(state, turn->level) && state->ball_count == 1 && state->gravity.y > 0) {
        struct paddle before = state->paddle;
        bricks_place_paddle(turn);
        state->paddle.last_input = before.last_input;
        state->paddle.size = before.size;
        state->paddle.size_ticks = before.size_ticks;
    }
    bricks_hold_ball(turn, ball);
    events_add(turn->events, (struct event){.kind = &ball_returned,
                                            .place = bricks_in_tiles(ball->place),
                                            .caption = "free ball"});
}

void bricks_run_ball(const struct turn *turn, struct ball *ball)
{
    if (ball->is_dismissed)
        return;
    if (ball->caught_ticks == 1)
        bricks_release_ball(turn, ball);
    ball->caught_ticks -= ball->caught_ticks > 0;
    if (ball->is_held)
        bricks_hold_ball(turn, ball);
    else if (++ball->idle_ticks >= fixed_to_ticks(turn->state->tuning.stall.return_time))
        return_ball(turn, ball);
    else
        bricks_move_ball(turn, ball);
}

static void move_balls(const struct turn *turn)
{
    /* A ball that is added on the way starts in the next tick. */
    for (int i = 0, count = turn->state->ball_count; i < count; i++)
        bricks_run_ball(turn, &turn->state->balls[i]);
}

void bricks_run_timers(const struct turn *turn)
{
    struct bricks *state = turn->state;
    state->slow_ticks -= state->slow_ticks > 0;
    state->hourglass_ticks -= state->hourglass_ticks > 0;
    state->paddle.size_ticks -= state->paddle.size_ticks > 0;
    state->ticks_since_break++;
    state->cracked_ticks -= state->cracked_ticks > 0;
    state->ticks_since_drop += state->tuning.drops.every > 0;
    state->ticks_since_return += state->tuning.rally.gain > 0;
    for (enum power power = 0; power < POWER_COUNT; power++)
        state->power_ticks[power] -= state->power_ticks[power] > 0;
    bricks_run_combo(state);

    int32_t cleared = state->required_at_start - state->required_left;
    state->play.may_move_on =
        !state->boss_phase &&
        cleared * HUNDRED_PERCENT >= state->required_at_start * state->tuning.stall.move_on_share &&
        state->ticks_since_break >= fixed_to_ticks(state->tuning.stall.move_on_time);
}

static void win(const struct turn *turn)
{
    bricks_pay_bonuses(turn);
    play_win(&turn->state->play, turn->events);
}

static void judge(const struct turn *turn)
{
    struct bricks *state = turn->state;
    bool is_cleared = state->boss_phase
                          ? state->boss_phase > turn->level->phase_count && !state->fuse_count
                          : state->required_left == 0;
    if (is_cleared || state->has_found_exit) {
        win(turn);
        return;
    }
    remove_lost_balls(turn);
    state->awaits_pointer |= state->death == DEATH_BRICK;
    if (state->death != DEATH_NONE)
        lose_life(turn, death_names[state->death]);
    if (state->is_sent_back && state->play.outcome == OUTCOME_PLAYING) {
        state->play.outcome = OUTCOME_SENT_BACK;
        events_add(turn->events, (struct event){.kind = &sent_back});
    }
    state->is_sent_back = false;
}

/* The pointer is ignored until it is brought back to the paddle, or a key or button is used. */
static struct input without_stale_pointer(struct bricks *state, struct input input)
{
    bool is_near = vec_is_within(input.pointer, bricks_paddle_in_tiles(state), POINTER_REGAINED);
    if (input.dx || input.dy || input.buttons || (input.has_pointer && is_near))
        state->awaits_pointer = false;
    return state->awaits_pointer ? (struct input){0} : input;
}

static void check_invariants(const struct bricks *state)
{
    (void)state;
    assert(state->ball_count > 0 || state->play.outcome != OUTCOME_PLAYING);
    assert(state->ball_count <= BRICKS_MOST_BALLS && state->hazard_count <= BRICKS_MOST_HAZARDS);
    assert(state->required_left >= 0 && state->live_magnets >= 0);
    assert(state->multiplier >= 1 && int_abs(state->ball_size) <= 1);
}

void bricks_step(void *state, const void *level, struct input input, struct events *events)
{
    struct turn turn = {state, level, events};
    struct bricks *bricks = state;
    bool is_aimed = bricks_is_aimed(bricks, turn.level);
    input = without_stale_pointer(bricks, input);
    if (!is_aimed && !input_is_idle(input) && !input_equals(input, bricks->paddle.last_input))
        bricks_serve(&turn);
    bricks_move_paddle(&turn, input);
    if (is_aimed && (input.buttons & BUTTON_A))
        bricks_serve(&turn);
    move_balls(&turn);
    bricks_move_hazards(bricks);
    bool is_falling = bricks_move_drops(&turn, bricks_take_drop);
    bricks_move_shots(&turn);
    bricks_burn_fuses(&turn);
    /* Waiting to serve uses up no effect. */
    bool is_flying = has_flying_ball(bricks);
    if (is_flying) {
        bricks_run_timers(&turn);
        bricks_run_guns(&turn);
        bricks_run_tiles(&turn);
    }
    if (bricks->boss_phase && (is_flying || bricks->boss_health == 0))
        bricks_run_boss(&turn);
    bricks->play.is_at_rest = !is_flying && !bricks->shot_count && !bricks->fuse_count &&
                              !is_falling && !bricks->hazard_count &&
                              vec_is_zero(bricks->paddle.velocity) &&
                              bricks->paddle.tilt == bricks->paddle.wanted_tilt;
    judge(&turn);
    /* Its timer stands still until the serve, and the picture would show it for as long. */
    if (!has_flying_ball(bricks))
        bricks->strike = (struct vec){0};
    check_invariants(bricks);
}

void bricks_command(void *state, const void *level, enum command command, struct events *events)
{
    struct turn turn = {state, level, events};
    switch (command) {
    case COMMAND_RETUNE:
        bricks_fit_paddle(&turn);
        bricks_retune_balls(&turn);
        break;
    case COMMAND_MOVE_ON:
        play_win(&turn.state->play, events);
        break;
    case COMMAND_DESTROY_ALL:
        bricks_destroy_all(&turn);
        win(&turn);
        break;
    case COMMAND_REVIVE:
        begin_life(&turn);
        break;
    case COMMAND_ZERO_SCORE:
        break;
    }
}
