#include "games/bricks/bot.h"

#include <string.h>

#include "games/bricks/bot_free.h"
#include "games/bricks/catalogue.h"
#include "games/bricks/forecast.h"

#define AIMS 9
#define WAIT_TICKS 30
#define DODGE_TICKS 18
#define SERVE_STEP_TICKS 12
#define FURTHEST_SERVE_TICKS (2 * SERVE_STEP_TICKS)

/* What things are worth to the search. A tick costs about as much as slow play earns in one. */
#define HIT_VALUE 1000
#define LIFE_VALUE 12000
#define TICK_COST 8
#define BOSS_HIT_BRICKS 2
#define FAR_TILES 60

/* With a free paddle: for each tile from the ball to a brick, each unit that the paddle is aside of
 * it, and each u/s of its speed. */
#define BRICK_TILE_COST 40
#define ASIDE_COST 8
#define SPEED_VALUE 40
#define MOST_VALUED_SPEED FIXED(14)
/* For each tile from the paddle to a ball so slow that it must be fetched, and to a brick to ram.
 */
#define FETCH_TILE_COST 60
#define FETCHED_SPEED FIXED(3)
#define RAM_TILE_COST 30
#define FAR_RAM_TILES 30
#define LOW_BALL_HEIGHT (BRICKS_HEIGHT * 2 / 3)
/* In units: paddles within one patch share a niche. */
#define STILL_BALL_PATCH FIXED(2)
#define MOVING_BALL_PATCH FIXED(14)

_Static_assert(3 * AIMS <= MOVES_MOST, "each aim is tried with either dodge and with none");

static size_t list_serves(struct move *moves)
{
    size_t count = 0;
    for (int32_t shift = -FURTHEST_SERVE_TICKS; shift <= FURTHEST_SERVE_TICKS;
         shift += SERVE_STEP_TICKS) {
        moves[count] = (struct move){0};
        move_add_shift(&moves[count], false, shift);
        move_add(&moves[count++], 0, 0, BUTTON_A, STROKE_LEAST_TICKS);
    }
    return count;
}

/* Takes the ball on one part of the paddle, and ends just after the bounce. With a `dodge`, the
 * paddle first stands aside for as long as it can. */
static struct move plan_return(const struct bricks *state, struct landing landing, int aim,
                               int dodge)
{
    const struct paddle *paddle = &state->paddle;
    fixed stride = fixed_per_tick(state->tuning.rail.speed);
    if (state->hourglass_ticks)
        stride = fixed_mul(stride, state->tuning.hourglass.paddle);
    fixed offset = fixed_scale(bricks_paddle_width(paddle), aim - AIMS / 2, AIMS);
    int32_t shift = (landing.x + offset - paddle->shape.centre.x) / stride - dodge * DODGE_TICKS;
    struct move move = {0};
    int32_t taken = 0;
    if (dodge) {
        taken = move_add(&move, dodge, 0, 0, DODGE_TICKS);
        taken += move_add(&move, 0, 0, 0,
                          landing.ticks - taken - int_abs(shift) - 2 * STROKE_LEAST_TICKS);
    }
    taken += move_add_shift(&move, false, shift);
    move_add(&move, 0, 0, 0, landing.ticks + 1 - taken);
    return move;
}

size_t bricks_moves(const void *state, const void *level, struct move *moves)
{
    const struct bricks *bricks = state;
    if (!bricks_is_aimed(bricks, level))
        return bricks_free_moves(state, level, moves);
    if (bricks_has_held_ball(bricks) &&
        (bricks->ball_count == 1 || !bricks->power_ticks[POWER_CATCH]))
        return list_serves(moves);
    struct landing landing = bricks_forecast_landing(bricks, level);
    bool may_dodge = bricks->hazard_count || bricks->shot_count;
    size_t count = 0;
    for (int side = -1; side <= 1; side++) {
        if (!landing.is_known)
            moves[count++] = move_of(side, 0, 0, WAIT_TICKS);
        else if (side == 0 || may_dodge)
            for (int aim = 0; aim < AIMS; aim++)
                moves[count++] = plan_return(bricks, landing, aim, side);
    }
    return count;
}

static int32_t hits_left(const uint8_t *codes)
{
    int32_t hits = 0;
    for (int i = 0; i < BRICKS_TILES; i++)
        for (uint8_t code = codes[i]; code && brick_is(code, BRICK_REQUIRED);
             code = brick_catalogue[code].next)
            hits++;
    return hits;
}

/* The steps through empty tiles to the nearest brick with all these traits, or to the tile whose
 * index is `goal`; FAR_TILES at most. */
static int walk(const struct bricks *state, struct vec from, unsigned traits, int goal)
{
    struct grid grid = bricks_grid(state);
    struct tile start = grid_tile_at(&grid, from);
    uint8_t steps[BRICKS_TILES] = {0};
    struct tile queue[BRICKS_TILES] = {start};
    int count = grid_contains(&grid, start);
    for (int next = 0; next < count; next++) {
        int walked = steps[bricks_index(queue[next])];
        for (int i = 0; i < TILES_BESIDE && walked < FAR_TILES; i++) {
            struct tile tile = tile_beside(queue[next], i);
            int index = bricks_index(tile);
            if (!grid_contains(&grid, tile) || steps[index] || index == bricks_index(start))
                continue;
            if (index == goal ||
                (traits && (brick_catalogue[state->codes[index]].traits & traits) == traits))
                return walked;
            steps[index] = (uint8_t)(walked + 1);
            if (!state->codes[index])
                queue[count++] = tile;
        }
    }
    return FAR_TILES;
}

/* How badly a free paddle and its ball are placed for what is left to do. */
static int32_t free_cost(const struct bricks *state)
{
    const struct ball *ball = &state->balls[0];
    struct vec paddle = state->paddle.shape.centre;
    struct grid grid = bricks_grid(state);
    fixed speed = vec_length(ball->motion.velocity);
    int32_t cost = BRICK_TILE_COST * walk(state, ball->place, BRICK_BREAKS | BRICK_REQUIRED, -1) +
                   ASIDE_COST * fixed_floor(int_abs(ball->place.x - paddle.x)) -
                   SPEED_VALUE * fixed_floor(int_min(speed, MOST_VALUED_SPEED));
    if (speed < FETCHED_SPEED)
        cost += FETCH_TILE_COST *
                walk(state, paddle, 0, bricks_index(grid_tile_at(&grid, ball->place)));
    if (memchr(state->codes, BRICK_RAMMED, sizeof state->codes))
        cost += RAM_TILE_COST * int_min(walk(state, paddle, BRICK_FOR_PADDLE, -1), FAR_RAM_TILES);
    /* A ball that falls below the paddle is all but lost. */
    if (ball->motion.velocity.y > 0 && ball->place.y > paddle.y && ball->place.y > LOW_BALL_HEIGHT)
        cost += HIT_VALUE;
    return cost;
}

struct rating bricks_rate(const void *state, const void *level)
{
    const struct bricks *bricks = state;
    const struct bricks_level *bricks_level = level;
    const struct ball *ball = &bricks->balls[0];
    int32_t hits = hits_left(bricks->codes);
    int32_t whole = hits_left(bricks_level->codes);
    if (bricks_level->boss_health) {
        hits = BOSS_HIT_BRICKS * bricks->boss_health;
        whole = BOSS_HIT_BRICKS * bricks_level->boss_health;
    }
    struct rating rating = {.value = (int64_t)bricks->play.lives * LIFE_VALUE -
                                     (int64_t)hits * HIT_VALUE -
                                     (bricks->cracked_ticks ? LIFE_VALUE / 3 : 0) -
                                     (int64_t)bricks->play.tick * TICK_COST,
                            .niche = niche_with((uint32_t)hits, fixed_floor(ball->place.x)),
                            .progress = rating_progress(whole - hits, whole)};
    rating.niche = niche_with(rating.niche, fixed_floor(ball->motion.velocity.x));
    if (!bricks_is_aimed(bricks, bricks_level)) {
        rating.value -= free_cost(bricks);
        rating.niche = niche_with(rating.niche, fixed_floor(ball->place.y));
        /* With a still ball, it is the paddle's place that tells states apart. */
        struct vec paddle = bricks->paddle.shape.centre;
        fixed patch = vec_is_zero(ball->motion.velocity) ? STILL_BALL_PATCH : MOVING_BALL_PATCH;
        rating.niche = niche_with(niche_with(rating.niche, paddle.x / patch), paddle.y / patch);
    }
    return rating;
}
