/* What the search may try in bricks, and how it judges the result. */
#include "games/bricks/state.h"

#define AIMS 9
#define WAIT_TICKS 30

/* What things are worth to the search. A tick costs about as much as slow play earns in one. */
#define HIT_VALUE 1000
#define LIFE_VALUE 30000
#define TICK_COST 8

static size_t list_serves(struct move *moves)
{
    size_t count = 0;
    for (int32_t shift = -24; shift <= 24; shift += 12) {
        moves[count] = (struct move){0};
        move_add_shift(&moves[count], false, shift);
        move_add(&moves[count++], 0, 0, BUTTON_A, STROKE_LEAST_TICKS);
    }
    return count;
}

/* Each move takes the ball on another part of the paddle, and ends just after the bounce. */
static size_t list_returns(const struct bricks *state, struct landing landing, struct move *moves)
{
    const struct paddle *paddle = &state->paddle;
    fixed stride = fixed_per_tick(state->tuning.rail.speed);
    for (int i = 0; i < AIMS; i++) {
        fixed offset = fixed_scale(bricks_paddle_width(paddle), i - AIMS / 2, AIMS);
        fixed distance = landing.x + offset - paddle->shape.centre.x;
        moves[i] = (struct move){0};
        int32_t taken = move_add_shift(&moves[i], false, distance / stride);
        move_add(&moves[i], 0, 0, 0, landing.ticks + 1 - taken);
    }
    return AIMS;
}

size_t bricks_moves(const void *state, const void *level, struct move *moves)
{
    const struct bricks *bricks = state;
    if (bricks_has_held_ball(bricks))
        return list_serves(moves);
    const struct capsule *paddle = &bricks->paddle.shape;
    struct landing landing = bricks_forecast(
        bricks, level, paddle->centre.y - paddle->radius - bricks_ball_radius(bricks));
    if (landing.is_known)
        return list_returns(bricks, landing, moves);
    for (int dx = -1; dx <= 1; dx++)
        moves[dx + 1] = move_of(dx, 0, 0, WAIT_TICKS);
    return 3;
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

struct rating bricks_rate(const void *state, const void *level)
{
    const struct bricks *bricks = state;
    int32_t hits = hits_left(bricks->codes);
    int32_t whole = hits_left(((const struct bricks_level *)level)->codes);
    struct rating rating = {.value = (int64_t)bricks->play.lives * LIFE_VALUE -
                                     (int64_t)hits * HIT_VALUE -
                                     (int64_t)bricks->play.tick * TICK_COST,
                            .niche = niche_with(0, hits),
                            .progress = int_max(0, (RATING_WON - 1) * (whole - hits) / whole)};
    const struct ball *ball = &bricks->balls[0];
    rating.niche = niche_with(rating.niche, fixed_floor(ball->place.x));
    rating.niche = niche_with(rating.niche, fixed_floor(ball->motion.velocity.x));
    return rating;
}
