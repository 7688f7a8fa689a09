/* The disc solver beside Chipmunk2D, a general solver with spin, friction and any shape, on one
 * scene: circles of radius 0.5 fill half a box, and a thirtieth get a new velocity each step. */
#include "measures.h"

#include <math.h>
#include <stdio.h>
#include <time.h>

#include "base/angle.h"
#include "base/rng.h"
#include "physics/discs.h"

#ifdef HAVE_CHIPMUNK
#include <chipmunk/chipmunk.h>
#endif

#define WARM_UP_STEPS 300
#define STEPS 3000
#define RESTITUTION 0.3
#define SPEED_KEPT 0.8 /* each second */

struct point {
    double x, y;
};

/* One solver. Its step includes the damping. */
struct contestant {
    void (*add)(int index, struct point place);
    void (*kick)(int index, struct vec velocity);
    void (*step)(int count);
    struct point (*place)(int index);
};

struct result {
    double microseconds, mean_overlap, worst_overlap;
};

static int side_for(int count)
{
    return (int)lround(sqrt(count * M_PI / 2));
}

static struct disc discs[DISCS_MOST];

static void our_add(int index, struct point place)
{
    discs[index] =
        (struct disc){.place = {(fixed)(place.x * FIXED_ONE), (fixed)(place.y * FIXED_ONE)},
                      .radius = FIXED_HALF,
                      .lightness = FIXED_ONE,
                      .restitution = (fixed)(RESTITUTION * FIXED_ONE)};
}

static void our_kick(int index, struct vec velocity)
{
    discs[index].velocity = velocity;
}

static void our_step(int count)
{
    static struct disc_workspace work;
    fixed kept = (fixed)(pow(SPEED_KEPT, 1.0 / TICKS_PER_SECOND) * FIXED_ONE);
    for (int i = 0; i < count; i++)
        discs[i].velocity = vec_scale(discs[i].velocity, kept);
    struct grid box = {NULL, side_for(count), side_for(count), {FIXED_ONE, FIXED_ONE}, false};
    discs_step(discs, count, &box, &work);
}

static struct point our_place(int index)
{
    return (struct point){(double)discs[index].place.x / FIXED_ONE,
                          (double)discs[index].place.y / FIXED_ONE};
}

/* Adds to the sum, the count and the worst of the overlaps. */
static void measure_overlaps(const struct contestant *solver, int count, struct result *result,
                             int *overlaps)
{
    static struct point places[DISCS_MOST];
    for (int i = 0; i < count; i++) {
        places[i] = solver->place(i);
        for (int j = 0; j < i; j++) {
            struct point gap = {places[i].x - places[j].x, places[i].y - places[j].y};
            double square = gap.x * gap.x + gap.y * gap.y;
            if (square >= 1)
                continue;
            result->mean_overlap += 1 - sqrt(square);
            result->worst_overlap = fmax(result->worst_overlap, 1 - sqrt(square));
            ++*overlaps;
        }
    }
}

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec * 1e6 + (double)time.tv_nsec / 1e3;
}

static struct result run_scene(const struct contestant *solver, int count)
{
    int across = (int)ceil(sqrt(count));
    double pitch = (double)side_for(count) / across;
    for (int i = 0; i < count; i++) {
        int row = i / across;
        solver->add(i, (struct point){(i % across + 0.5) * pitch, (row + 0.5) * pitch});
    }
    struct rng rng = {1};
    struct result result = {0};
    int overlaps = 0;
    for (int step = -WARM_UP_STEPS, next = 0; step < STEPS; step++) {
        for (; next * 30 < (step + WARM_UP_STEPS + 1) * count; next++) {
            struct vec heading = angle_direction(rng_between(&rng, 0, FIXED(360)));
            struct vec velocity = vec_scale(heading, rng_between(&rng, 0, FIXED(10)));
            solver->kick(rng_between(&rng, 0, count - 1), velocity);
        }
        double start = now();
        solver->step(count);
        result.microseconds += step >= 0 ? (now() - start) / STEPS : 0;
        if (step >= 0 && step % 30 == 0)
            measure_overlaps(solver, count, &result, &overlaps);
    }
    result.mean_overlap /= overlaps ? overlaps : 1;
    return result;
}

#ifdef HAVE_CHIPMUNK
static cpSpace *space;
static cpBody *bodies[DISCS_MOST];

/* Chipmunk multiplies the two sides' restitution. */
static void add_shape(cpShape *shape)
{
    cpShapeSetElasticity(cpSpaceAddShape(space, shape), sqrt(RESTITUTION));
}

static void their_add(int index, struct point place)
{
    bodies[index] = cpSpaceAddBody(space, cpBodyNew(1, INFINITY));
    cpBodySetPosition(bodies[index], cpv(place.x, place.y));
    add_shape(cpCircleShapeNew(bodies[index], 0.5, cpvzero));
}

static void their_kick(int index, struct vec velocity)
{
    cpBodySetVelocity(bodies[index],
                      cpv((double)velocity.x / FIXED_ONE, (double)velocity.y / FIXED_ONE));
}

static void their_step(int count)
{
    (void)count;
    cpSpaceStep(space, 1.0 / TICKS_PER_SECOND);
}

static struct point their_place(int index)
{
    cpVect place = cpBodyGetPosition(bodies[index]);
    return (struct point){place.x, place.y};
}

/* The space is left to the end of the process. */
static struct result run_chipmunk(int count)
{
    double far = side_for(count) + 1;
    const cpVect corners[] = {{-1, -1}, {far, -1}, {far, far}, {-1, far}};
    space = cpSpaceNew();
    cpSpaceUseSpatialHash(space, 1.0, 10 * count);
    cpSpaceSetDamping(space, SPEED_KEPT);
    cpSpaceSetCollisionSlop(space, 0.0025);
    for (size_t i = 0; i < COUNT_OF(corners); i++)
        add_shape(
            cpSegmentShapeNew(cpSpaceGetStaticBody(space), corners[i], corners[(i + 1) % 4], 1));
    return run_scene(&(struct contestant){their_add, their_kick, their_step, their_place}, count);
}
#endif

void circles_measure(void)
{
    for (int count = 100; count <= 1000; count *= 10) {
        struct result ours =
            run_scene(&(struct contestant){our_add, our_kick, our_step, our_place}, count);
#ifdef HAVE_CHIPMUNK
        struct result theirs = run_chipmunk(count);
        printf("circles %d: %.1f us, Chipmunk %.1f us\n", count, ours.microseconds,
               theirs.microseconds);
        printf("  %.1f times as fast; Chipmunk is a general solver, and overlaps by %.4f u, at "
               "worst %.4f u\n",
               theirs.microseconds / ours.microseconds, theirs.mean_overlap, theirs.worst_overlap);
#else
        printf("circles %d: %.1f us (Chipmunk2D was not found by configure)\n", count,
               ours.microseconds);
#endif
        printf("  ours overlaps by %.4f u, at worst %.4f u\n", ours.mean_overlap,
               ours.worst_overlap);
    }
}
