#include "games/bricks/bot_free.h"

#include "games/bricks/flight.h"

#define MOVE_TICKS 48
#define PATH_TICKS 96
#define FREE_MOVES 32
_Static_assert(FREE_MOVES <= MOVES_MOST, "the search has room for them");
#define WANDER_EVERY 4 /* one move in so many */
#define MOST_WANDER_LEGS 3

/* A shift of fewer ticks is not worth a stroke. */
#define LEAST_SHIFT_TICKS (STROKE_LEAST_TICKS / 2)
/* A strike is no sooner than this, or for a falling ball within the last ticks of its path. */
#define SOONEST_STRIKE_TICKS 6
#define LATE_STRIKE_TICKS 12
/* In units from the ball: where the paddle waits to deal a blow, and to let it bounce. */
#define RUN_UP FIXED(2)
#define CATCH_BELOW FIXED_ONE

/* Of so many chances, the first ones tilt at random and the next level the paddle. */
#define TILT_CHANCES 8
#define RANDOM_TILTS 2
#define LEVELLING_TILTS 3

/* Where the tick and the paddle's x go in the seed, above its y. */
#define SEED_TICK_SHIFT 40
#define SEED_X_SHIFT 20

enum route { ROUTE_ASLANT, ROUTE_VERTICAL_FIRST, ROUTE_ACROSS_FIRST };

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
    future.paddle.shape.centre.y = BRICKS_OUT_OF_PLAY;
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
static int32_t add_route(struct move *move, int32_t across, int32_t down, enum route route,
                         unsigned buttons)
{
    int32_t shared = route == ROUTE_ASLANT ? int_min(int_abs(across), int_abs(down)) : 0;
    int32_t taken = 0;
    if (shared >= LEAST_SHIFT_TICKS) {
        taken = move_add(move, int_sign(across), int_sign(down), buttons, shared);
        across -= int_sign(across) * taken;
        down -= int_sign(down) * taken;
    }
    for (int leg = 0; leg < 2; leg++) {
        bool is_vertical = (leg == 0) == (route == ROUTE_VERTICAL_FIRST);
        int32_t ticks = is_vertical ? down : across;
        if (int_abs(ticks) >= LEAST_SHIFT_TICKS)
            taken += move_add(move, is_vertical ? 0 : int_sign(ticks),
                              is_vertical ? int_sign(ticks) : 0, buttons, int_abs(ticks));
    }
    return taken;
}

static unsigned pick_tilt(const struct paddle *paddle, struct rng *rng)
{
    int32_t chance = rng_between(rng, 0, TILT_CHANCES - 1);
    if (chance < RANDOM_TILTS)
        return chance ? BUTTON_B : BUTTON_C;
    return chance < RANDOM_TILTS + LEVELLING_TILTS && paddle->tilt
               ? (paddle->tilt > 0 ? BUTTON_B : BUTTON_C)
               : 0;
}

static struct move plan_strike(const struct bricks *state, const struct path *path, struct rng *rng)
{
    static const struct tile blows[] = {{0, 0},  {0, 0},  {0, 0},   {0, -1}, {0, -1},
                                        {0, -1}, {1, -1}, {-1, -1}, {1, 0},  {-1, 0},
                                        {0, 1},  {1, 1},  {-1, 1}};
    struct tile blow = RNG_PICK(rng, blows);
    /* A ball about to fall is best met late and low, where there is time to get. */
    int32_t earliest = path->count < PATH_TICKS && rng_between(rng, 0, 1)
                           ? path->count - LATE_STRIKE_TICKS
                           : SOONEST_STRIKE_TICKS;
    int32_t when = rng_between(rng, int_clamp(earliest, 0, path->count - 1), path->count - 1);
    fixed reach = state->paddle.shape.reach;
    struct vec target = path->places[when];
    target.x +=
        rng_between(rng, -reach, reach) / 2 - blow.column * (RUN_UP + (blow.row ? 0 : reach));
    target.y += blow.column || blow.row ? -blow.row * RUN_UP : CATCH_BELOW;

    fixed stride = fixed_per_tick(state->tuning.free.speed);
    struct vec gap = vec_sub(target, state->paddle.shape.centre);
    struct move move = {0};
    unsigned tilt = pick_tilt(&state->paddle, rng);
    int32_t taken = add_route(&move, gap.x / stride, gap.y / stride,
                              (enum route)rng_between(rng, ROUTE_ASLANT, ROUTE_ACROSS_FIRST), 0);
    if (tilt && (taken + STROKE_LEAST_TICKS <= when || taken == 0))
        taken += move_add(&move, 0, 0, tilt, STROKE_LEAST_TICKS);
    int32_t wait = when - STROKE_LEAST_TICKS / 2 - taken;
    if (when < MOVE_TICKS && (blow.column || blow.row)) {
        taken += move_add(&move, 0, 0, 0, wait >= LEAST_SHIFT_TICKS ? wait : 0);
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
    for (int leg = rng_between(rng, 1, MOST_WANDER_LEGS); leg > 0; leg--) {
        int dx = rng_between(rng, -1, 1);
        int dy = rng_between(rng, -1, 1);
        int32_t ticks = rng_between(rng, STROKE_LEAST_TICKS, MOVE_TICKS / MOST_WANDER_LEGS);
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
    struct rng rng = {(uint64_t)state->play.tick << SEED_TICK_SHIFT ^
                      (uint64_t)centre.x << SEED_X_SHIFT ^ (uint64_t)centre.y};
    moves[0] = move_of(0, 0, BUTTON_A, MOVE_TICKS);
    for (size_t i = 1; i < FREE_MOVES; i++)
        moves[i] = i % WANDER_EVERY ? plan_strike(state, &path, &rng) : plan_wander(state, &rng);
    return FREE_MOVES;
}
