#include <math.h>

#include "base/angle.h"
#include "physics/bounce.h"
#include "physics/grid.h"
#include "support.h"

#define SIDE 12
#define TOLERANCE 0.002

static double clearance(const struct grid *grid, struct vec point)
{
    double least = 1000;
    for (struct tile tile = {-1, -1}; tile.row <= SIDE; tile.row++) {
        for (tile.column = -1; tile.column <= SIDE; tile.column++) {
            struct vec gap = vec_sub(box_nearest(grid_box(grid, tile), point), point);
            if (grid_is_solid(grid, tile))
                least = fmin(least, hypot(to_real(gap.x), to_real(gap.y)));
        }
    }
    return least;
}

static struct grid random_grid(uint8_t *tiles, struct rng *rng)
{
    for (int i = 0; i < SIDE * SIDE; i++)
        tiles[i] = i != 0 && rng_between(rng, 0, 3) == 0;
    return (struct grid){tiles, SIDE, SIDE, vec_of(2, 1.5), false};
}

START_TEST(a_sweep_stops_at_the_first_tile_and_no_sooner)
{
    struct rng rng = {1};
    uint8_t tiles[SIDE * SIDE];
    for (int round = 0; round < 3000; round++) {
        struct grid grid = random_grid(tiles, &rng);
        struct circle circle = {vec_of(1, 0.75), rng_between(&rng, to_fixed(0.1), to_fixed(0.7))};
        struct sweep sweep = {
            circle, angle_direction(rng_between(&rng, 0, FIXED(90))), FIXED(40), {0}};
        struct tile met;
        EXPECT(grid_sweep(&grid, &sweep, &met) && grid_is_solid(&grid, met), "round %d left",
               round);
        double radius = to_real(circle.radius);
        EXPECT(fabs(clearance(&grid, sweep_end(&sweep)) - radius) < TOLERANCE, "round %d", round);
        for (fixed along = 0; along < sweep.distance; along += FIXED_ONE / 4)
            EXPECT(clearance(&grid, vec_along(circle.centre, sweep.direction, along)) >
                       radius - TOLERANCE,
                   "round %d passed through a tile", round);
    }
}
END_TEST

START_TEST(sliding_never_enters_a_tile)
{
    struct rng rng = {2};
    uint8_t tiles[SIDE * SIDE];
    for (int round = 0; round < 40; round++) {
        struct grid grid = random_grid(tiles, &rng);
        struct circle circle = {vec_of(1, 0.75), to_fixed(0.4)};
        for (int i = 0; i < 500; i++) {
            struct vec heading = angle_direction(FIXED(15) * rng_between(&rng, 0, 23));
            circle.centre =
                grid_slide(&grid, circle, vec_scale(heading, rng_between(&rng, 1, FIXED(3))));
            EXPECT(clearance(&grid, circle.centre) > 0.4 - TOLERANCE, "round %d, move %d", round,
                   i);
        }
    }
}
END_TEST

START_TEST(a_sweep_meets_a_tilted_capsule_on_its_surface)
{
    struct rng rng = {3};
    for (int round = 0; round < 20000; round++) {
        struct capsule capsule = {
            {0}, angle_direction(rng_between(&rng, 0, FIXED(360))), FIXED(2), to_fixed(0.3)};
        struct vec target = vec_scale(capsule.axis, rng_between(&rng, FIXED(-2), FIXED(2)));
        struct vec heading = angle_direction(rng_between(&rng, 0, FIXED(360)));
        struct sweep sweep = {
            {vec_along(target, heading, FIXED(-9)), to_fixed(0.2)}, heading, FIXED(30), {0}};
        EXPECT(sweep_capsule(&sweep, &capsule), "round %d tunnelled", round);
        struct vec end = sweep_end(&sweep);
        double gap = to_real(vec_length(vec_sub(end, capsule_nearest(&capsule, end))));
        EXPECT(fabs(gap - 0.5) < TOLERANCE && vec_dot(sweep.normal, heading) < 0, "round %d",
               round);
    }
}
END_TEST

START_TEST(a_capsule_touches_a_box_that_it_runs_through)
{
    struct capsule capsule = {{0}, angle_direction(FIXED(10)), FIXED(9), to_fixed(0.1)};
    ck_assert(capsule_touches_box(&capsule, (struct box){vec_of(-1, -1), vec_of(1, 1)}));
    ck_assert(!capsule_touches_box(&capsule, (struct box){vec_of(-1, 0.5), vec_of(1, 1)}));
}
END_TEST

START_TEST(restitution_and_friction_shape_a_bounce)
{
    struct motion ball = {vec_of(6, 10), 0};
    struct vec up = vec_of(0, -1);
    struct motion soft = bounce_off(ball, up, (struct material){FIXED_HALF, 0});
    ck_assert_int_eq(soft.velocity.x, FIXED(6));
    ck_assert_int_eq(soft.velocity.y, FIXED(-5));
    /* With grip to spare it leaves rolling: rightward along a floor is clockwise. */
    struct motion rough = bounce_off(ball, up, (struct material){FIXED_ONE, FIXED_ONE});
    ck_assert_int_eq(rough.velocity.x, FIXED(4));
    ck_assert_int_eq(rough.spin, FIXED(4));
}
END_TEST

START_TEST(damping_follows_the_exponential_and_reaches_rest)
{
    fixed speed = FIXED(-10);
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++)
        speed = damp(speed, FIXED_ONE);
    ck_assert_double_eq_tol(to_real(speed), -10 / M_E, 0.05);
    for (int tick = 0; tick < 20 * TICKS_PER_SECOND; tick++)
        speed = damp(speed, FIXED_ONE);
    ck_assert_int_eq(speed, 0);
}
END_TEST

SUITE(physics, a_sweep_stops_at_the_first_tile_and_no_sooner, sliding_never_enters_a_tile,
      a_sweep_meets_a_tilted_capsule_on_its_surface, a_capsule_touches_a_box_that_it_runs_through,
      restitution_and_friction_shape_a_bounce, damping_follows_the_exponential_and_reaches_rest)
