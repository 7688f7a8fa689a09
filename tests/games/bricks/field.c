#include "field.h"

struct table_top *field_open(const char *rows)
{
    struct buffer level = {0};
    buffer_format(&level, "game\tbricks\ndrops.most\t0\nrail.width\t6\n%sgrid\n20\n", rows);
    struct table_top *top = top_open(level.bytes, NULL, 1);
    buffer_free(&level);
    return top;
}

struct bricks *field_state(const struct table_top *top)
{
    return top->run.attempt.state;
}

void field_put(struct table_top *top, int column, int row, uint8_t code)
{
    struct bricks *state = field_state(top);
    state->required_at_start -= state->required_left;
    bricks_set_code(state, bricks_index((struct tile){column, row}), code);
    state->required_at_start += state->required_left;
}

struct ball *field_throw(struct table_top *top, int index, struct vec place, struct vec velocity)
{
    struct bricks *state = field_state(top);
    state->ball_count = index + 1;
    state->balls[index] =
        (struct ball){.place = place, .motion.velocity = velocity, .is_main = index == 0};
    return &state->balls[index];
}

void field_hit(struct table_top *top, uint8_t code)
{
    field_put(top, 10, 8, code);
    field_throw(top, 0, vec_of(21, 13.85), vec_of(0, -14));
    top_step(top, NO_INPUT, 1);
    ck_assert_int_ge(top_count(top, "brick_hit") + top_count(top, "brick_destroyed"), 1);
}

void field_expect_balls_clear(const struct table_top *top)
{
    const struct bricks *state = field_state(top);
    struct grid grid = bricks_grid(state);
    for (int i = 0; i < state->ball_count; i++) {
        struct capsule body = {
            state->balls[i].place, {FIXED_ONE, 0}, 0, bricks_ball_radius(state) - to_fixed(0.01)};
        struct tile tile;
        EXPECT(grid_touching(&grid, &body, &tile, 1) == 0,
               "tick %u: ball at %f %f is in tile %d %d", state->play.tick, to_real(body.centre.x),
               to_real(body.centre.y), tile.column, tile.row);
    }
}
