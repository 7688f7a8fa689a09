#include "games/bee/tour.h"

#include "base/angle.h"
#include "base/memory.h"
#include "games/bee/ground.h"
#include "games/bee/medals.h"

#include <stdlib.h>
#include <string.h>

/* A ghost fights the queen by flying round her. */
#define LAP_STEPS 30
#define LAPS 5
#define LAP_RADIUS FIXED(5)
#define FIGHT_COST (LAPS * LAP_STEPS * BEE_STRAIGHT_COST)

static struct vec place_of(const struct bee_level *level, const struct tour *tour, int index)
{
    return index < 0 ? level->start : level->pickups[tour->stops[index]].place;
}

static int stop_of(const struct tour *tour, int index)
{
    return index < tour->count ? tour->stops[index] : BEE_STOP_GOAL;
}

static int64_t leg_cost(const struct bee_level *level, struct vec from, int stop)
{
    return bee_tile_cost(level, stop, bee_tile_of(from));
}

/* The set is not empty. */
static int nearest_of(const struct bee_level *level, uint32_t pickups, struct vec from)
{
    int64_t least = INT64_MAX;
    int nearest = 0;
    for (int i = 0; i < level->pickup_count; i++) {
        if (pickups >> i & 1U && leg_cost(level, from, i) < least) {
            least = leg_cost(level, from, i);
            nearest = i;
        }
    }
    return nearest;
}

/* Adds those keys to the direct tour, always the nearest next. */
static void visit_keys(struct bee_level *level, uint32_t keys)
{
    struct tour *tour = &level->tours[TOUR_DIRECT];
    while (keys) {
        int key = nearest_of(level, keys, place_of(level, tour, tour->count - 1));
        tour->stops[tour->count++] = (uint8_t)key;
        keys &= ~(1U << key);
    }
}

/* Where it adds the least, once the keys in `needed` have been taken. */
static void fit_pollen(struct bee_level *level, int pollen, uint32_t needed)
{
    struct tour *tour = &level->tours[TOUR_WITH_POLLEN];
    int64_t least = INT64_MAX;
    int best = tour->count;
    for (int i = 0; i <= tour->count; i++) {
        struct vec from = place_of(level, tour, i - 1);
        int64_t added = leg_cost(level, from, pollen) +
                        leg_cost(level, level->pickups[pollen].place, stop_of(tour, i)) -
                        leg_cost(level, from, stop_of(tour, i));
        if (!needed && added < least) {
            least = added;
            best = i;
        }
        needed &= ~(1U << stop_of(tour, i));
    }
    memmove(&tour->stops[best + 1], &tour->stops[best], (size_t)(tour->count++ - best));
    tour->stops[best] = (uint8_t)pollen;
}

/* Opens up the level a stage at a time: each has what the keys of those before it give way to.
 * `needed` becomes those keys, for each pickup. */
static struct reach explore(struct bee_level *level, const uint32_t *from_start, uint32_t *needed)
{
    size_t count = (size_t)level->columns * (size_t)level->rows;
    uint32_t *flood = memory_zeroed(count, sizeof *flood);
    struct reach reach = {0};
    for (bool has_new_keys = true; has_new_keys;) {
        uint32_t taken = reach.pickups & bee_all_keys(level);
        bee_flood(level, taken, flood);
        uint32_t found = 0;
        for (int i = 0; i < level->pickup_count; i++)
            found |= (uint32_t)(flood[bee_index_of(level, level->pickups[i].place)] != UINT32_MAX)
                     << i;
        found &= ~reach.pickups;
        for (int i = 0; i < level->pickup_count; i++) {
            if (found >> i & 1U) {
                needed[i] = taken;
                bee_fill_map(level, i, taken, from_start);
            }
        }
        visit_keys(level, found & bee_all_keys(level));
        reach.pickups |= found;
        has_new_keys = found & bee_all_keys(level);
    }
    for (size_t i = 0; i < count; i++)
        reach.goal |= level->tiles[i] == BEE_GOAL && flood[i] != UINT32_MAX;
    free(flood);
    return reach;
}

struct reach bee_plan_tours(struct bee_level *level)
{
    uint32_t *from_start =
        memory_zeroed((size_t)level->columns * (size_t)level->rows, sizeof *from_start);
    uint32_t needed[BEE_MOST_PICKUPS] = {0};
    bee_flood(level, UINT32_MAX, from_start);
    bee_find_bounds(level, from_start);
    bee_fill_map(level, BEE_STOP_GOAL, UINT32_MAX, from_start);
    struct reach reach = explore(level, from_start, needed);
    for (int i = 0; i < level->pickup_count; i++)
        if (!(reach.pickups >> i & 1U))
            bee_fill_map(level, i, UINT32_MAX, from_start);
    visit_keys(level, bee_all_keys(level) & ~reach.pickups);
    level->tours[TOUR_WITH_POLLEN] = level->tours[TOUR_DIRECT];
    for (int i = 0; i < level->pickup_count; i++)
        if (level->pollen >> i & 1U)
            fit_pollen(level, i, needed[i]);
    free(from_start);
    return reach;
}

int bee_next_stop(const struct bee_level *level, enum tour_kind kind, uint32_t taken)
{
    const struct tour *tour = &level->tours[kind];
    int index = 0;
    while (index < tour->count && taken >> tour->stops[index] & 1U)
        index++;
    return stop_of(tour, index);
}

int64_t bee_way_left(const struct bee_level *level, struct vec place, uint32_t taken,
                     fixed queen_left)
{
    int64_t cost = 0;
    for (int stop = -1; stop != BEE_STOP_GOAL; taken |= 1U << stop) {
        stop = bee_next_stop(level, TOUR_DIRECT, taken);
        int64_t leg = bee_route_cost(level, stop, place);
        /* Anywhere near her will do. */
        if (level->has_queen && stop == level->queen)
            leg = fixed_mul(FIGHT_COST, queen_left) +
                  (leg > BEE_ARENA_COST ? leg - BEE_ARENA_COST : 0);
        cost += leg;
        place = stop == BEE_STOP_GOAL ? place : level->pickups[stop].place;
    }
    return cost;
}

fixed bee_queen_left(const struct bee *state)
{
    return FIXED_ONE - fixed_scale(FIXED_ONE, state->queen.wounds, state->tuning.queen.health);
}

static struct spot spot_at(const struct bee_level *level, struct vec place, uint32_t taken,
                           fixed queen_left)
{
    int64_t whole = bee_way_left(level, level->start, 0, FIXED_ONE) + 1;
    return (struct spot){
        place, rating_progress(whole - bee_way_left(level, place, taken, queen_left), whole)};
}

struct spot bee_locate(const void *state, const void *level)
{
    const struct bee *bee = state;
    return spot_at(level, bee->place, bee->taken, bee_queen_left(bee));
}

struct path {
    struct spot *spots;
    size_t count, capacity;
};

static void add_spot(struct path *path, struct spot spot)
{
    path->spots = memory_reserve(path->spots, &path->capacity, path->count + 1, sizeof spot);
    path->spots[path->count++] = spot;
}

/* Down a stop's map until no more than `near` is left. */
static struct tile walk(const struct bee_level *level, struct tile tile, int stop, uint32_t near,
                        uint32_t taken, struct path *path)
{
    while (bee_tile_cost(level, stop, tile) > near) {
        struct tile from = tile;
        for (int around = 0; around < TILES_AROUND; around++) {
            struct tile next = tile_around(from, around);
            struct grid grid = bee_grid(level);
            if (grid_contains(&grid, next) &&
                bee_tile_cost(level, stop, next) < bee_tile_cost(level, stop, tile))
                tile = next;
        }
        add_spot(path, spot_at(level, bee_centre(tile), taken, FIXED_ONE));
    }
    return tile;
}

static void circle_queen(const struct bee_level *level, struct tile from, uint32_t taken,
                         struct path *path)
{
    struct vec queen = level->pickups[level->queen].place;
    struct vec arm = vec_with_length(vec_sub(bee_centre(from), queen), LAP_RADIUS);
    for (int i = 1; i <= LAPS * LAP_STEPS; i++) {
        struct spot spot =
            spot_at(level, queen, taken, FIXED_ONE - FIXED_ONE * i / (LAPS * LAP_STEPS));
        spot.place = vec_add(queen, angle_rotate(arm, FIXED(360) / LAP_STEPS * (i % LAP_STEPS)));
        add_spot(path, spot);
    }
}

/* It keeps an even pace, and knows nothing of missiles or beams. */
void bee_plot(const void *level, enum medal medal, struct spot *spots, size_t count)
{
    const struct bee_level *bee_level = level;
    struct path path = {0};
    struct tile tile = bee_tile_of(bee_level->start);
    uint32_t taken = 0;
    add_spot(&path, (struct spot){bee_level->start, 0});
    for (int stop = -1; stop != BEE_STOP_GOAL; taken |= 1U << stop) {
        stop =
            bee_next_stop(level, medal >= BEE_POLLEN_MEDAL ? TOUR_WITH_POLLEN : TOUR_DIRECT, taken);
        bool is_queen = bee_level->has_queen && stop == bee_level->queen;
        tile = walk(level, tile, stop,
                    is_queen ? (uint32_t)fixed_floor(LAP_RADIUS * BEE_STRAIGHT_COST) : 0, taken,
                    &path);
        if (is_queen)
            circle_queen(level, tile, taken, &path);
    }
    for (size_t i = 0; i < count; i++) {
        uint64_t along = (uint64_t)i * (path.count - 1) * FIXED_ONE / (count > 1 ? count - 1 : 1);
        const struct spot *from = &path.spots[along / FIXED_ONE];
        const struct spot *to = from + (along % FIXED_ONE != 0);
        fixed share = (fixed)(along % FIXED_ONE);
        spots[i] = (struct spot){vec_along(from->place, vec_sub(to->place, from->place), share),
                                 from->progress + fixed_mul(to->progress - from->progress, share)};
    }
    free(path.spots);
}
