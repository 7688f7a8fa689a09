/* The order of a tick, and the rules of lives and score. */
#include <string.h>

#include "games/bricks/state.h"

static const struct event_kind ball_lost = {"ball_lost", {"cause"}, LOUDNESS_MINOR, 0};
static const struct event_kind ball_returned = {"ball_returned", {NULL}, LOUDNESS_MINOR, 0};
static const struct event_kind life_gained = {"life_gained", {NULL}, LOUDNESS_IMPORTANT, 0};

static struct vec paddle_in_tiles(const struct bricks *state)
{
    return bricks_in_tiles(state->paddle.shape.centre);
}

void bricks_add_life(const struct turn *turn)
{
    struct bricks *state = turn->state;
    if (state->play.lives >= state->tuning.lives.most)
        return;
    state->play.lives++;
    events_add(turn->events, (struct event){.kind = &life_gained,
                                            .place = paddle_in_tiles(state),
                                            .caption = "extra life"});
}

int32_t bricks_add_score(const struct turn *turn, int32_t points)
{
    struct play *play = &turn->state->play;
    int32_t before = play->score;
    play_add_score(play, points);
    int32_t price = turn->state->tuning.lives.extra_every;
    int32_t milestones = price ? play->score / price - before / price : 0;
    for (int32_t i = 0; i < int_min(milestones, PLAY_MOST_LIVES); i++)
        bricks_add_life(turn);
    return play->score - before;
}

bool bricks_has_held_ball(const struct bricks *state)
{
    for (int i = 0; i < state->ball_count; i++)
        if (state->balls[i].is_held)
            return true;
    return false;
}

static bool has_flying_ball(const struct bricks *state)
{
    for (int i = 0; i < state->ball_count; i++)
        if (!state->balls[i].is_held)
            return true;
    return false;
}

/* Everything but the bricks goes back to how the level starts. */
static void begin_life(const struct turn *turn)
{
    struct bricks *state = turn->state;
    state->gravity = turn->level->gravity;
    state->slow_ticks = 0;
    state->ball_count = 0;
    bricks_lose_falling_drops(turn);
    bricks_place_paddle(turn);
    state->ball_count = 1;
    state->balls[0] = (struct ball){.is_main = true};
    bricks_hold_ball(turn, &state->balls[0]);
}

void bricks_start(void *state, const void *level)
{
    struct turn turn = {state, level, NULL};
    struct bricks *bricks = state;
    if (bricks->play.lives == 0)
        bricks->play.lives = bricks->tuning.lives.start;
    memcpy(bricks->codes, turn.level->codes, sizeof bricks->codes);
    for (int i = 0; i < BRICKS_TILES; i++)
        bricks->required_left += brick_is(bricks->codes[i], BRICK_REQUIRED);
    bricks->required_at_start = bricks->required_left;
    bricks_hide_drops(&turn);
    bricks_retune_balls(&turn);
    begin_life(&turn);
}

static void lose_ball(const struct turn *turn, int index, const char *cause)
{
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
    while (state->ball_count > 0)
        lose_ball(turn, 0, cause);
    if (play_lose_life(&state->play, cause, paddle_in_tiles(state), turn->events))
        begin_life(turn);
}

/* Removes the balls that left by the bottom, and says whether that costs a life. */
static bool remove_fallen_balls(const struct turn *turn)
{
    struct bricks *state = turn->state;
    bool has_lost_main = false;
    for (int i = state->ball_count - 1; i >= 0; i--) {
        if (state->balls[i].place.y > BRICKS_HEIGHT + bricks_ball_radius(state)) {
            has_lost_main |= state->balls[i].is_main;
            lose_ball(turn, i, "bottom");
        }
    }
    return state->ball_count == 0 ||
           (has_lost_main && state->tuning.lives.lost_on == LIFE_LOST_ON_MAIN);
}

static void move_balls(const struct turn *turn)
{
    struct bricks *state = turn->state;
    for (int i = 0; i < state->ball_count; i++) {
        struct ball *ball = &state->balls[i];
        if (!ball->is_held &&
            ++ball->idle_ticks >= fixed_to_ticks(state->tuning.stall.return_time)) {
            events_add(turn->events, (struct event){.kind = &ball_returned,
                                                    .place = paddle_in_tiles(state),
                                                    .caption = "free ball"});
            ball->is_held = true;
        }
        if (ball->is_held)
            bricks_hold_ball(turn, ball);
        else
            bricks_move_ball(turn, ball);
    }
}

static void run_timers(const struct turn *turn)
{
    struct bricks *state = turn->state;
    state->slow_ticks -= state->slow_ticks > 0;
    state->paddle.size_ticks -= state->paddle.size_ticks > 0;
    state->ticks_since_break++;

    int32_t cleared = state->required_at_start - state->required_left;
    state->play.may_move_on =
        cleared * 100 >= state->required_at_start * state->tuning.stall.move_on_share &&
        state->ticks_since_break >= fixed_to_ticks(state->tuning.stall.move_on_time);
}

static void win(const struct turn *turn)
{
    bricks_add_score(turn, turn->state->tuning.score.level_bonus);
    play_win(&turn->state->play, turn->events);
}

void bricks_step(void *state, const void *level, struct input input, struct events *events)
{
    struct turn turn = {state, level, events};
    struct bricks *bricks = state;
    bricks_move_paddle(&turn, input);
    if (input.buttons & BUTTON_A)
        bricks_serve(&turn);
    move_balls(&turn);
    bool is_falling = bricks_move_drops(&turn);
    /* Waiting to serve uses up no effect. */
    bool is_flying = has_flying_ball(bricks);
    if (is_flying)
        run_timers(&turn);
    bricks->play.is_at_rest = !is_flying && !is_falling && vec_is_zero(bricks->paddle.velocity);

    if (bricks->required_left == 0)
        win(&turn);
    else if (remove_fallen_balls(&turn))
        lose_life(&turn, "bottom");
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
