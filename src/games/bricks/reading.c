#include "games/bricks/reading.h"

#include "games/bricks/catalogue.h"
#include "games/bricks/powers.h"

#define BOUNCE_PATH FIXED(6)
#define LONGEST_GUESS FIXED(20) /* seconds */
#define BERTH FIXED(1)          /* that a hazard is given */
#define MOST_DANGERS (BRICKS_MOST_HAZARDS + BRICKS_MOST_SHOTS + BRICKS_DROP_ROOM)

/* In seconds; negative if it never does. */
static fixed time_to_fall(fixed drop, fixed speed, fixed gravity)
{
    if (gravity <= 0)
        return speed > FIXED_HALF && drop < fixed_mul(speed, LONGEST_GUESS) ? fixed_div(drop, speed)
                                                                            : -1;
    fixed final = fixed_root(fixed_square(speed) + 2 * (int64_t)gravity * drop);
    return speed < 0
               ? -1
               : int_min(fixed_div(final - speed, int_max(gravity, FIXED_HALF)), LONGEST_GUESS);
}

static struct approach read_ball(const struct bricks *seen, int index, fixed height)
{
    const struct ball *ball = &seen->balls[index];
    struct vec velocity = ball->motion.velocity;
    fixed time = time_to_fall(height - ball->place.y, velocity.y, seen->gravity.y);
    if (ball->is_held || time < 0 || ball->place.y > height)
        return (struct approach){.ball = -1};
    fixed across = fixed_mul(velocity.x + fixed_mul(seen->gravity.x, time) / 2, time);
    fixed unfolded = ball->place.x + across;
    fixed x = int_wrap(unfolded, 2 * BRICKS_WIDTH);
    return (struct approach){index, x > BRICKS_WIDTH ? 2 * BRICKS_WIDTH - x : x,
                             vec_length((struct vec){across, height - ball->place.y}) +
                                 int_abs(int_floor_div(unfolded, BRICKS_WIDTH)) * BOUNCE_PATH,
                             fixed_to_ticks(fixed_div(time, bricks_ball_pace(seen)))};
}

struct approach bricks_read_approach(const struct bricks *seen, struct vec paddle,
                                     int32_t late_ticks)
{
    fixed stride = fixed_per_tick(seen->tuning.rail.speed);
    struct approach best = {.ball = -1};
    int32_t best_cost = INT32_MAX;
    for (int i = 0; i < seen->ball_count; i++) {
        struct approach approach = read_ball(seen, i, paddle.y - FIXED_ONE);
        approach.ticks -= late_ticks;
        fixed gap = int_abs(approach.x - paddle.x) - bricks_paddle_width(&seen->paddle) / 2;
        int32_t cost = approach.ticks + (gap / stride > approach.ticks ? 10 * TICKS_PER_SECOND : 0);
        if (approach.ball >= 0 && cost < best_cost) {
            best = approach;
            best_cost = cost;
        }
    }
    return best;
}

static int worth_of(const struct bricks *seen, int index, bool is_shrewd)
{
    const struct brick_kind *kind = &brick_catalogue[seen->codes[index]];
    bool is_open = index + BRICKS_SIDE >= BRICKS_TILES || !seen->codes[index + BRICKS_SIDE];
    bool is_prize = kind->effect == EFFECT_BOMB || kind->effect == EFFECT_CORE ||
                    kind->effect == EFFECT_KEY || kind->effect == EFFECT_LINE ||
                    (kind->effect == EFFECT_BALLS && kind->x) ||
                    (seen->letters[index] && bricks_is_gift(seen->letters[index]));
    if (!(kind->traits & BRICK_REQUIRED))
        return 0;
    return !is_shrewd ? 1 : (is_open ? 4 : 1) * (is_prize ? 12 : 1);
}

struct vec bricks_read_target(const struct bricks *seen, uint32_t choice, bool is_shrewd)
{
    uint32_t total = 0;
    for (int i = 0; i < BRICKS_TILES; i++)
        total += seen->codes[i] ? (uint32_t)worth_of(seen, i, is_shrewd) : 0;
    int left = total ? (int)(choice % total) : 0;
    for (int i = 0; i < BRICKS_TILES; i++)
        if (seen->codes[i] && (left -= worth_of(seen, i, is_shrewd)) < 0)
            return bricks_centre(bricks_tile(i));
    return (struct vec){BRICKS_WIDTH / 2, 0};
}

static int32_t ticks_to_paddle(struct vec place, fixed speed, struct vec paddle)
{
    fixed time = time_to_fall(paddle.y - place.y, speed, 0);
    return time < 0 && place.y > paddle.y + BERTH ? INT32_MAX : fixed_to_ticks(int_max(time, 0));
}

bool bricks_read_gift(const struct bricks *seen, struct vec paddle, int32_t most_ticks, fixed *x)
{
    bool is_found = false;
    for (const struct drop *drop = seen->drops; drop < seen->drops + seen->drop_count; drop++) {
        int32_t ticks = ticks_to_paddle(drop->place, seen->tuning.drops.speed, paddle);
        if (drop->phase == DROP_FALLING && bricks_is_gift(drop->letter) && ticks < most_ticks) {
            most_ticks = ticks;
            *x = drop->place.x;
            is_found = true;
        }
    }
    return is_found;
}

/* Where each will cross the paddle's height. Returns how many. */
static int list_dangers(const struct bricks *seen, struct vec paddle, int32_t most_ticks, fixed *xs)
{
    int count = 0;
    for (int i = 0; i < seen->hazard_count + seen->shot_count; i++) {
        const struct shot *shot =
            i < seen->hazard_count ? NULL : &seen->shots[i - seen->hazard_count];
        struct vec place = shot ? shot->place : seen->hazards[i].place;
        struct vec velocity = shot ? shot->velocity : seen->hazards[i].velocity;
        int32_t ticks = shot && shot->kind == SHOT_BEAM
                            ? shot->ticks
                            : ticks_to_paddle(place, velocity.y, paddle);
        if (ticks < most_ticks && (shot ? shot->kind != SHOT_BOLT : velocity.y > 0))
            xs[count++] = place.x + fixed_per_tick(velocity.x) * ticks;
    }
    for (const struct drop *drop = seen->drops; drop < seen->drops + seen->drop_count; drop++)
        if (drop->phase == DROP_FALLING && !bricks_is_gift(drop->letter) &&
            ticks_to_paddle(drop->place, seen->tuning.drops.speed, paddle) < most_ticks)
            xs[count++] = drop->place.x;
    return count;
}

fixed bricks_read_safety(const struct bricks *seen, struct vec paddle, fixed wanted,
                         int32_t most_ticks)
{
    fixed xs[MOST_DANGERS];
    int count = list_dangers(seen, paddle, most_ticks, xs);
    fixed half = bricks_paddle_width(&seen->paddle) / 2;
    for (int step = 0; step < 2 * BRICKS_SIDE && count; step++) {
        /* Its own side comes first, so as not to run through what it is dodging. */
        int side = (step % 2 == 0) == (paddle.x > wanted) ? 1 : -1;
        fixed x = wanted + side * (step + 1) / 2 * FIXED_ONE;
        bool is_clear = x >= half && x <= BRICKS_WIDTH - half;
        for (int i = 0; i < count; i++)
            is_clear &= int_abs(xs[i] - x) > half + BERTH;
        if (is_clear)
            return x;
    }
    return wanted;
}
