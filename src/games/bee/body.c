#include "games/bee/body.h"

fixed bee_radius(const struct bee *state)
{
    const struct bee_tuning *tuning = &state->tuning;
    return fixed_mul(tuning->bee.radius,
                     bee_has(state, UPGRADE_SHRINK) ? tuning->upgrades.shrink : FIXED_ONE);
}

fixed bee_top_speed(const struct bee *state)
{
    const struct bee_tuning *tuning = &state->tuning;
    fixed speed = fixed_mul(tuning->bee.speed, tuning->game.pace);
    return bee_has(state, UPGRADE_DOUBLE_SPEED) ? fixed_mul(speed, tuning->upgrades.double_speed)
                                                : speed;
}

bool bee_touches(const struct bee_level *level, struct circle body, enum bee_tile kind)
{
    struct grid grid = bee_grid(level);
    struct vec corner = {body.radius, body.radius};
    struct tile first = bee_tile_of(vec_sub(body.centre, corner));
    struct tile last = bee_tile_of(vec_add(body.centre, corner));
    for (struct tile tile = first; tile.row <= last.row; tile.row++)
        for (tile.column = first.column; tile.column <= last.column; tile.column++)
            if (bee_tile_at(level, tile) == kind &&
                vec_is_within(box_nearest(grid_box(&grid, tile), body.centre), body.centre,
                              body.radius))
                return true;
    return false;
}
