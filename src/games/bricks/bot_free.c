#include "games/bricks/bot_free.h"

#include "games/bricks/flight.h"

#define MOVE_TICKS 48
#define PATH_TICKS 96
#define FREE_MOVES 32

/* Where a ball will be in each tick to come, for as long as it is on the field. */
struct path {
    struct vec places[PATH_TICKS];
    int count;
};

/* Of several balls, the lowest is the one to look after. */
static void trace_ball(const struct bricks *state, const struct bricks_level *level,
                       struct path *path)
{
    struct bricks future = *state;
    struct turn turn = {&future, level, NULL};
    future.paddle.shape.centre.y = 2 * BRICKS_HEIGHT;
    struct ball *ball = &future.balls[0];
    for (int i = 1; i < future.ball_count; i++)
        if (future.balls[i].place.y > ball->place.y)
            ball = &future.balls[i];
    path->count = 0;
    do {
        path->places[path->count++] = ball->place;
        bricks_move_ball(&turn, ball);
    } while (path->count < PATH_TICKS && ball->place.y < BRICKS_HEIGHT - FIXED_ONE);
}

/* Adds the strokes of a shift in ticks' worth: aslant first, or one axis after the other. */
static int32_t add_route(struct move *move, int32_t across, int32_t down, int route,
                         unsigned buttons)
{
    int32_t shared = route == 0 ? int_min(int_abs(across), int_abs(down)) : 0;
    int32_t taken = 0;
    if (shared >= STROKE_LEAST_TICKS / 2) {
        taken = move_add(move, int_sign(across), int_sign(down), buttons, shared);
        across -= int_sign(across) * taken;
        down -= int_sign(down) * taken;
    }
    for (int leg = 0; leg < 2; leg++) {
        bool is_vertical = (leg == 0) == (route == 1);
        int32_t ticks = is_vertical ? down : across;
        if (int_abs(ticks) >= STROKE_LEAST_TICKS / 2)
            taken += move_add(move, is_vertical ? 0 : int_sign(ticks),
                              is_vertical ? int_sign(ticks) : 0, buttons, int_abs(ticks));
    }
    return taken;
}

static unsigned pick_tilt(const struct paddle *paddle, struct rng *rng)
{
    int32_t chance = rng_between(rng, 0, 7);
    if (chance < 2)
        return chance ? BUTTON_B : BUTTON_C;
    return chance < 5 && paddle->tilt ? (paddle->tilt > 0 ? BUTTON_B : BUTTON_C) : 0;
}

static struct move plan_strike(const struct bricks *state, const struct path *path, struct rng *rng)
{
    static const struct tile blows[] = {{0, 0},  {0, 0},  {0, 0},   {0, -1}, {0, -1},
                                        {0, -1}, {1, -1}, {-1, -1}, {1, 0},  {-1, 0},
                                        {0, 1},  {1, 1},  {-1, 1}};
    struct tile blow = blows[rng_between(rng, 0, COUNT_OF(blows) - 1)];
    /* A ball about to fall is best met late and low, where there is time to get. */
    int32_t earliest = path->count < PATH_TICKS && rng_between(rng, 0, 1) ? path->count - 12 : 6;
    int32_t when = rng_between(rng, int_clamp(earliest, 0, path->count - 1), path->count - 1);
    fixed reach = state->paddle.shape.reach;
    struct vec target = path->places[when];
    target.x +=
        rng_between(rng, -reach, reach) / 2 - blow.column * (FIXED(2) + (blow.row ? 0 : reach));
    target.y += blow.column || blow.row ? -blow.row * FIXED(2) : FIXED_ONE;

    fixed stride = fixed_per_tick(state->tuning.free.speed);
    struct vec gap = vec_sub(target, state->paddle.shape.centre);
    struct move move = {0};
    unsigned tilt = pick_tilt(&state->paddle, rng);
    int32_t taken = add_route(&move, gap.x / stride, gap.y / stride, rng_between(rng, 0, 2), 0);
    if (tilt && (taken + STROKE_LEAST_TICKS <= when || taken == 0))
        taken += move_add(&move, 0, 0, tilt, STROKE_LEAST_TICKS);
    int32_t wait = when - STROKE_LEAST_TICKS / 2 - taken;
    if (when < MOVE_TICKS && (blow.column || blow.row)) {
        taken += move_add(&move, 0, 0, 0, wait >= STROKE_LEAST_TICKS / 2 ? wait : 0);
        taken += move_add(&move, blow.column, blow.row, 0, STROKE_LEAST_TICKS);
    }
    move_add(&move, 0, 0, 0, MOVE_TICKS - taken);
    return move;
}

/* For getting round corners, and to the bricks that only the paddle breaks. */
static struct move plan_wander(const struct bricks *state, struct rng *rng)
{
    struct move move = {0};
    int32_t taken = 0;
    for (int leg = rng_between(rng, 1, 3); leg > 0; leg--) {
        int dx = rng_between(rng, -1, 1);
        int dy = rng_between(rng, -1, 1);
        int32_t ticks = rng_between(rng, STROKE_LEAST_TICKS, MOVE_TICKS / 3);
        taken += move_add(&move, dx, dy, pick_tilt(&state->paddle, rng), ticks);
    }
    move_add(&move, 0, 0, 0, MOVE_TICKS - taken);
    return move;
}

size_t bricks_free_moves(const struct bricks *state, const struct bricks_level *level,
                         struct move *moves)
{
    struct path path;
    trace_ball(state, level, &path);
    struct vec centre = state->paddle.shape.centre;
    struct rng rng = {(uint64_t)state->play.tick << 40 ^ (uint64_t)centre.x << 20 ^
                      (uint64_t)centre.y};
    moves[0] = move_of(0, 0, BUTTON_A, MOVE_TICKS);
    for (size_t i = 1; i < FREE_MOVES; i++)
        moves[i] = i % 4 ? plan_strike(state, &path, &rng) : plan_wander(state, &rng);
    return FREE_MOVES;
}
