#include "games/merge/path.h"

#include "base/angle.h"
#include "games/merge/spheres.h"
#include "physics/bounce.h"

struct circle merge_circle_at(const struct merge_level *level, int tier, fixed y)
{
    fixed radius = merge_radius(int_max(1, tier));
    /* Beside a wall, as beside the edge, a large sphere is held further out. */
    int column = fixed_floor(level->launcher.x);
    while (column > 0 &&
           !level->walls[fixed_floor(level->launcher.y) * level->columns + column - 1])
        column--;
    return (struct circle){
        {fixed_keep_between(level->launcher.x, radius, FIXED(column), FIXED(level->columns)),
         fixed_keep_between(y, radius, level->rail_top, level->rail_bottom)},
        radius};
}

bool merge_is_in_the_way(const struct merge *state, const struct merge_level *level,
                         struct circle circle)
{
    for (int i = 0; i < state->count; i++)
        if (vec_is_within(state->discs[i].place, circle.centre,
                          state->discs[i].radius + circle.radius))
            return true;
    struct grid grid = merge_grid(level);
    struct capsule body = {circle.centre, {FIXED_ONE, 0}, 0, circle.radius - 1};
    struct tile tile;
    return state->count == MERGE_MOST_DISCS ||
           (level->has_walls && grid_touching(&grid, &body, &tile, 1));
}

bool merge_sweep_walls(const struct merge_level *level, struct sweep *sweep)
{
    struct grid grid = merge_grid(level);
    struct tile tile;
    grid.tiles = level->walls;
    return grid_sweep(&grid, sweep, &tile);
}

/* Returns the disc that it meets, or -1. A twin is met a little sooner, as it need not be touched.
 */
static int sweep_table(const struct merge *state, const struct merge_level *level, int tier,
                       struct sweep *sweep)
{
    int target = -1;
    merge_sweep_walls(level, sweep);
    for (int i = 0; i < state->count; i++) {
        fixed reach = merge_are_twins(state->spheres[i].tier, tier) ? state->tuning.merge.reach : 0;
        if (sweep_circle(sweep,
                         (struct circle){state->discs[i].place, state->discs[i].radius + reach}))
            target = i;
    }
    return target;
}

struct path merge_trace(const struct merge *state, const struct merge_level *level, struct aim aim)
{
    fixed range = int_min(fixed_div(state->tuning.shot.speed, state->tuning.table.damping),
                          2 * FIXED(level->columns));
    struct sweep sweep = {
        merge_circle_at(level, aim.tier, aim.y), angle_direction(aim.angle), range, {0}};
    struct path path = {.from = sweep.circle.centre, .bank = sweep.circle.centre};
    path.target = sweep_table(state, level, aim.tier, &sweep);
    bool banks = state->tuning.launcher.widest > 0;
    if (banks && path.target < 0 && merge_is_side(sweep.normal)) {
        path.bank = sweep_end(&sweep);
        struct motion motion = bounce_off((struct motion){sweep.direction, 0}, sweep.normal,
                                          (struct material){FIXED_ONE, 0});
        sweep = (struct sweep){{path.bank, sweep.circle.radius},
                               vec_unit(motion.velocity),
                               range - sweep.distance,
                               {0}};
        path.target = sweep_table(state, level, aim.tier, &sweep);
        path.is_cut = path.target < 0 && merge_is_side(sweep.normal);
    }
    path.end = sweep_end(&sweep);
    return path;
}

bool merge_path_is_true(const struct merge *state, struct path path, int tier)
{
    if (path.target < 0 || !merge_are_twins(state->spheres[path.target].tier, tier))
        return false;
    struct vec toward = vec_sub(state->discs[path.target].place, path.end);
    struct vec flown = vec_sub(path.end, path.bank);
    if (vec_is_zero(flown))
        return true;
    fixed chord = 2 * vec_dot(toward, vec_unit(flown));
    return chord >= fixed_per_tick(state->tuning.shot.speed);
}
