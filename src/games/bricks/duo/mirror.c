#include "games/bricks/duo/mirror.h"

#include <string.h>

struct ball bricks_flip_ball(struct ball ball)
{
    ball.place = bricks_flip_place(ball.place);
    ball.motion.velocity.y = -ball.motion.velocity.y;
    ball.motion.spin = -ball.motion.spin;
    return ball;
}

static void flip_layer(void *to, const void *from)
{
    for (size_t row = 0; row < BRICKS_SIDE; row++)
        memcpy((char *)to + row * BRICKS_SIDE,
               (const char *)from + (BRICKS_SIDE - 1 - row) * BRICKS_SIDE, BRICKS_SIDE);
}

void bricks_share_wall(struct bricks *to, const struct bricks *from)
{
    flip_layer(to->codes, from->codes);
    flip_layer(to->letters, from->letters);
    flip_layer(to->tints, from->tints);
    flip_layer(to->fuses, from->fuses);
    flip_layer(to->wounds, from->wounds);
    to->required_left = from->required_left;
    to->required_at_start = from->required_at_start;
    to->live_magnets = from->live_magnets;
    to->fuse_count = from->fuse_count;
    to->wound_count = from->wound_count;
    to->turret_count = from->turret_count;
    to->play.rng = from->play.rng;
}

void bricks_borrow_balls(struct bricks *side, const struct bricks *other)
{
    for (int i = 0; i < other->ball_count && side->ball_count < BRICKS_MOST_BALLS; i++) {
        struct ball ball = bricks_flip_ball(other->balls[i]);
        ball.is_held = false; /* not by this paddle */
        side->balls[side->ball_count++] = ball;
    }
}

struct bricks bricks_flip_movers(const struct bricks *side)
{
    struct bricks flipped = *side;
    flipped.paddle.shape.centre = bricks_flip_place(side->paddle.shape.centre);
    for (int i = 0; i < side->ball_count; i++)
        flipped.balls[i] = bricks_flip_ball(side->balls[i]);
    for (int i = 0; i < side->drop_count; i++)
        flipped.drops[i].place = bricks_flip_place(side->drops[i].place);
    for (int i = 0; i < side->shot_count; i++) {
        flipped.shots[i].place = bricks_flip_place(side->shots[i].place);
        flipped.shots[i].velocity.y = -side->shots[i].velocity.y;
    }
    return flipped;
}
