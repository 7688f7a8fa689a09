#include "games/bricks/effects.h"

#include <assert.h>

#include "base/angle.h"
#include "games/bricks/ball.h"
#include "games/bricks/brick.h"
#include "games/bricks/hazards.h"
#include "games/bricks/paddle.h"
#include "games/bricks/score.h"

/* In degrees. */
#define FULL_TURN FIXED(360)
#define Y_ANGLE FIXED(35)
/* No rail paddle can reach a ball that a push has all but stopped, so it keeps this part of its
 * usual speed. */
#define PUSHED_SPEED_DIVISOR 3
#define RIPPLE_TICKS 2 /* from one tile to the next */

static const struct event_kind teleported = {"teleported", {NULL}, LOUDNESS_MINOR, FLOURISH_BLAST};

/* The index of a random brick with this code, or -1. */
static int pick_brick(struct bricks *state, uint8_t code)
{
    int count = 0;
    for (int i = 0; i < BRICKS_TILES; i++)
        count += state->codes[i] == code;
    int skip = count ? rng_between(&state->play.rng, 0, count - 1) : 0;
    for (int i = 0; i < BRICKS_TILES; i++)
        if (state->codes[i] == code && skip-- == 0)
            return i;
    return -1;
}

static void set_gravity(struct bricks *state, const struct brick_kind *kind)
{
    const struct bricks_tuning *tuning = &state->tuning;
    const fixed strengths[] = {0, tuning->gravity.low, tuning->gravity.medium,
                               tuning->gravity.high};
    assert(kind->y >= 0 && (size_t)kind->y < COUNT_OF(strengths));
    state->gravity = (struct vec){0, strengths[kind->y]};
    if (kind->effect == EFFECT_RANDOM_GRAVITY) {
        struct rng *rng = &state->play.rng;
        state->gravity.y =
            rng_between(rng, -tuning->gravity.random_up, tuning->gravity.random_down);
        state->gravity.x =
            rng_between(rng, -tuning->gravity.random_side, tuning->gravity.random_side);
    }
}

/* Lights the fuses of all that breaks in line with the tile, the nearest first. */
static void clear_line(struct bricks *state, struct tile from, const struct brick_kind *kind)
{
    struct grid grid = bricks_grid(state);
    for (int step = -BRICKS_SIDE; step < BRICKS_SIDE; step++) {
        struct tile tile = {from.column + step * kind->x, from.row + step * kind->y};
        if (grid_contains(&grid, tile) && brick_is(state->codes[bricks_index(tile)], BRICK_BREAKS))
            bricks_light_fuse(state, tile, int_abs(step) * RIPPLE_TICKS);
    }
}

static void open_gates(struct bricks *state, struct tile key)
{
    for (int i = 0; i < BRICKS_TILES; i++)
        if (state->codes[i] == BRICK_GATE)
            bricks_light_fuse(state, bricks_tile(i),
                              (1 + int_abs(bricks_tile(i).column - key.column)) * RIPPLE_TICKS);
}

void bricks_affect_field(const struct turn *turn, const struct brick_kind *kind, struct tile tile)
{
    struct bricks *state = turn->state;
    int sleeper;
    switch (kind->effect) {
    case EFFECT_GRAVITY:
    case EFFECT_RANDOM_GRAVITY:
        set_gravity(state, kind);
        break;
    case EFFECT_MULTIPLIER:
        state->multiplier = (uint8_t)kind->x;
        break;
    case EFFECT_PADDLE_SIZE:
        bricks_resize_paddle(turn,
                             kind->x < 0 ? state->tuning.paddle.small : state->tuning.paddle.large);
        break;
    case EFFECT_BALL_SIZE:
        state->ball_size = kind->x;
        bricks_retune_balls(turn);
        break;
    case EFFECT_SKULL:
    case EFFECT_MERKABA:
        bricks_add_hazard(turn, kind->effect == EFFECT_SKULL ? DEATH_SKULL : DEATH_MERKABA, tile);
        break;
    case EFFECT_LIFE:
        bricks_add_life(turn);
        break;
    case EFFECT_LEVEL_UP:
        state->has_found_exit = true;
        break;
    case EFFECT_LEVEL_DOWN:
        state->is_sent_back = true;
        break;
    case EFFECT_HOURGLASS:
        state->hourglass_ticks = fixed_to_ticks(state->tuning.hourglass.time);
        break;
    case EFFECT_MAGNET:
        sleeper = pick_brick(state, BRICK_SLEEPING_MAGNET);
        if (sleeper >= 0)
            bricks_set_code(state, sleeper, BRICK_LIVE_MAGNET);
        break;
    case EFFECT_LINE:
        clear_line(state, tile, kind);
        break;
    case EFFECT_KEY:
        open_gates(state, tile);
        break;
    default:
        break;
    }
}

static void change_balls(const struct turn *turn, struct ball *ball, int added)
{
    struct bricks *state = turn->state;
    struct vec velocity = ball->motion.velocity;
    if (added == 1) {
        bricks_add_ball(turn, ball->place, vec_negate(velocity));
    } else if (added == 2) {
        bricks_add_ball(turn, ball->place, angle_rotate(velocity, -Y_ANGLE));
        bricks_add_ball(turn, ball->place, angle_rotate(velocity, Y_ANGLE));
    } else {
        for (int i = 0; i < state->ball_count; i++)
            state->balls[i].is_dismissed = &state->balls[i] != ball;
        ball->is_main = true;
    }
}

/* The ball comes out on the free side of the other brick that lies most nearly ahead of it. A brick
 * with no free side makes way. */
static void teleport(const struct turn *turn, struct ball *ball, uint8_t code)
{
    struct grid grid = bricks_grid(turn->state);
    int index = pick_brick(turn->state, code);
    if (index < 0)
        return;
    struct tile gate = bricks_tile(index);
    struct tile exit = gate;
    fixed best = INT32_MIN;
    for (int i = 0; i < TILES_BESIDE; i++) {
        struct tile tile = tile_beside(gate, i);
        fixed ahead = (tile.column - gate.column) * ball->motion.velocity.x +
                      (tile.row - gate.row) * ball->motion.velocity.y;
        if (grid_contains(&grid, tile) && !grid_is_solid(&grid, tile) && ahead > best) {
            best = ahead;
            exit = tile;
        }
    }
    if (best == INT32_MIN)
        bricks_destroy_brick(turn, gate);
    ball->place = bricks_centre(exit);
    events_add(turn->events, (struct event){.kind = &teleported,
                                            .place = bricks_in_tiles(ball->place),
                                            .style = STYLE_KEY});
}

static void scramble(const struct turn *turn, struct ball *ball)
{
    struct bricks *state = turn->state;
    fixed slowest = fixed_mul(bricks_usual_speed(turn), state->tuning.phone.slowest);
    fixed fastest = fixed_mul(bricks_usual_speed(turn), state->tuning.phone.fastest);
    struct vec heading = angle_direction(rng_between(&state->play.rng, 0, FULL_TURN));
    ball->motion.velocity = vec_scale(heading, rng_between(&state->play.rng, slowest, fastest));
}

static void push(const struct turn *turn, struct ball *ball, struct vec direction)
{
    struct vec *velocity = &ball->motion.velocity;
    fixed least = bricks_usual_speed(turn) / PUSHED_SPEED_DIVISOR;
    *velocity = vec_add(*velocity, vec_with_length(direction, turn->state->tuning.push.speed));
    if (bricks_is_aimed(turn->state, turn->level) && vec_length(*velocity) < least)
        *velocity = vec_with_length(*velocity, least);
}

void bricks_affect_ball(const struct turn *turn, const struct brick_kind *kind, struct ball *ball)
{
    switch (kind->effect) {
    case EFFECT_BALLS:
        change_balls(turn, ball, kind->x);
        break;
    case EFFECT_PUSH:
        push(turn, ball, (struct vec){FIXED(kind->x), FIXED(kind->y)});
        break;
    case EFFECT_TELEPORT:
        teleport(turn, ball, (uint8_t)(kind - brick_catalogue));
        break;
    case EFFECT_PHONE:
        scramble(turn, ball);
        break;
    default:
        break;
    }
}

void bricks_spill_balls(const struct turn *turn, const struct brick_kind *kind, struct tile tile)
{
    for (int i = 0; kind->effect == EFFECT_BALLS && i < kind->x; i++) {
        fixed degrees = BRICKS_UP + rng_between(&turn->state->play.rng, -2 * Y_ANGLE, 2 * Y_ANGLE);
        bricks_add_ball(turn, bricks_centre(tile),
                        vec_scale(angle_direction(degrees), bricks_usual_speed(turn)));
    }
}
