#include "foreign.h"

#include "games/bricks/catalogue.h"
#include "games/bricks/state.h"

struct plan {
    uint8_t codes[BRICKS_SIDE][BRICKS_SIDE];
    bool is_reserved[BRICKS_SIDE][BRICKS_SIDE];
    struct rng rng;
};

static void put(struct plan *plan, int column, int row, uint8_t code)
{
    if (column < BRICKS_SIDE && row < BRICKS_SIDE && !plan->is_reserved[row][column] &&
        !plan->codes[row][column])
        plan->codes[row][column] = code;
}

/* The ball starts a little above the paddle, or below it in the top rows, with room between. */
static struct tile place_starts(struct plan *plan)
{
    struct tile paddle = {rng_between(&plan->rng, 1, 18), 0};
    paddle.row = rng_between(&plan->rng, 1, 18);
    struct tile ball = {paddle.column + rng_between(&plan->rng, -1, 1), 0};
    ball.row = paddle.row + (paddle.row < 4 ? 1 : -1) * rng_between(&plan->rng, 1, 3);
    for (int row = int_min(ball.row, paddle.row); row <= int_max(ball.row, paddle.row); row++)
        for (int column = paddle.column - 1; column <= paddle.column + 1; column++)
            plan->is_reserved[row][column] = true;
    plan->codes[paddle.row][paddle.column] = 2;
    plan->codes[ball.row][ball.column] = 1;
    return ball;
}

static void add_line(struct plan *plan, uint8_t code, bool is_upright, int length)
{
    int column = rng_between(&plan->rng, 0, BRICKS_SIDE - 2);
    int row = rng_between(&plan->rng, 0, BRICKS_SIDE - 2);
    for (int i = 0; i < length; i++)
        put(plan, column + (is_upright ? 0 : i), row + (is_upright ? i : 0), code);
}

/* Walled-off pockets are reserved, so that no brick is put where no ball can go. */
static void reserve_pockets(struct plan *plan, struct tile start)
{
    bool is_reached[BRICKS_SIDE][BRICKS_SIDE] = {{false}};
    struct tile queue[4 * BRICKS_TILES + 1] = {start};
    for (int next = 0, count = 1; next < count; next++) {
        struct tile at = queue[next];
        if (at.column < 0 || at.column >= BRICKS_SIDE || at.row < 0 || at.row >= BRICKS_SIDE ||
            is_reached[at.row][at.column] || plan->codes[at.row][at.column] >= 90)
            continue;
        is_reached[at.row][at.column] = true;
        for (int side = -1; side <= 1; side += 2) {
            queue[count++] = (struct tile){at.column + side, at.row};
            queue[count++] = (struct tile){at.column, at.row + side};
        }
    }
    for (int i = 0; i < BRICKS_TILES; i++)
        plan->is_reserved[i / BRICKS_SIDE][i % BRICKS_SIDE] |=
            !is_reached[i / BRICKS_SIDE][i % BRICKS_SIDE];
}

static int count_breakable(const struct plan *plan)
{
    int count = 0;
    for (int i = 0; i < BRICKS_TILES; i++)
        count += brick_is(plan->codes[i / BRICKS_SIDE][i % BRICKS_SIDE], BRICK_REQUIRED);
    return count;
}

static void add_bricks(struct plan *plan)
{
    int wanted = rng_between(&plan->rng, 15, 148);
    int special_percent = rng_between(&plan->rng, 0, 60);
    for (int tries = 0; count_breakable(plan) < wanted && tries < 1000; tries++) {
        bool is_special = rng_between(&plan->rng, 0, 99) < special_percent;
        int32_t code =
            is_special ? rng_between(&plan->rng, 21, 57) : rng_between(&plan->rng, 10, 20);
        /* A 50 would end the level before it had tested anything. */
        code = code == 50 || (code > 13 && code < 20) ? 20 : code;
        int length = rng_between(&plan->rng, 1, is_special ? 2 : 9);
        add_line(plan, (uint8_t)code, false, int_min(length, wanted - count_breakable(plan)));
    }
}

void foreign_level(uint64_t seed, struct buffer *text)
{
    struct plan plan = {.rng = {seed}};
    struct tile ball = place_starts(&plan);
    for (int walls = rng_between(&plan.rng, -4, 10); walls > 0; walls--)
        add_line(&plan, 90, walls % 2, rng_between(&plan.rng, 3, 10));
    for (int rows = rng_between(&plan.rng, -2, 2); rows > 0; rows--)
        add_line(&plan, 91, false, rng_between(&plan.rng, 4, 14));
    for (int bumpers = rng_between(&plan.rng, -6, 4); bumpers > 0; bumpers--)
        add_line(&plan, (uint8_t)rng_between(&plan.rng, 92, 97), false, 1);
    reserve_pockets(&plan, ball);
    add_bricks(&plan);

    buffer_format(text, "game\tbricks\npaddle\tfree\ngravity\t%d\n",
                  seed % 3 ? 0 : rng_between(&plan.rng, -1, 20));
    for (int i = 0; i < BRICKS_TILES; i++)
        buffer_format(text, "%d%c", plan.codes[i / BRICKS_SIDE][i % BRICKS_SIDE],
                      (i + 1) % BRICKS_SIDE ? '\t' : '\n');
}
