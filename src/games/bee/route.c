#include "games/bee/route.h"

#include <assert.h>
#include <stdlib.h>

#include "base/memory.h"
#include "games/bee/ground.h"

/* What crossing a tile costs, in plain tiles. Nothing is barred outright, for Teleport's sake. */
#define WEIGHT_OF_HEADWIND 3 /* times */
#define WEIGHT_OF_WEAK_WALL 12
#define WEIGHT_OF_BEAM 40
#define WEIGHT_OF_TRAP 100
#define WEIGHT_OF_WALL 5000
/* The usual ratio of the bee's speed to a bolt's. */
#define BEE_SPEED_PARTS 5
#define BOLT_SPEED_PARTS 3
#define TILE_BITS 32 /* of an item of the queue */

/* A binary heap of cost << TILE_BITS | tile. */
struct queue {
    uint64_t *items;
    size_t count, capacity;
};

static void push(struct queue *queue, uint32_t cost, int index)
{
    uint64_t item = (uint64_t)cost << TILE_BITS | (uint32_t)index;
    queue->items = memory_reserve(queue->items, &queue->capacity, queue->count + 1, sizeof item);
    size_t at = queue->count++;
    for (; at > 0 && queue->items[(at - 1) / 2] > item; at = (at - 1) / 2)
        queue->items[at] = queue->items[(at - 1) / 2];
    queue->items[at] = item;
}

static uint64_t pop(struct queue *queue)
{
    assert(queue->count > 0);
    uint64_t least = queue->items[0];
    uint64_t item = queue->items[--queue->count];
    size_t at = 0;
    for (size_t child = 1; child < queue->count; at = child, child = 2 * at + 1) {
        child += child + 1 < queue->count && queue->items[child + 1] < queue->items[child];
        if (queue->items[child] >= item)
            break;
        queue->items[at] = queue->items[child];
    }
    queue->items[at] = item;
    return least;
}

/* Dijkstra's algorithm from the tiles whose cost is 0. A weight of 0 bars a tile. A diagonal step
 * costs as much as the worst tile that it brushes. */
static void spread(const struct bee_level *level, const uint16_t *weights, uint32_t *costs)
{
    struct queue queue = {0};
    int columns = level->columns;
    for (int i = 0; i < columns * level->rows; i++)
        if (costs[i] == 0)
            push(&queue, 0, i);
    while (queue.count) {
        uint64_t item = pop(&queue);
        int index = (int)(item & UINT32_MAX);
        for (int around = 0; around < TILES_AROUND && item >> TILE_BITS == costs[index]; around++) {
            struct tile step = tile_around((struct tile){0}, around);
            int dx = step.column;
            int dy = step.row;
            int next = index + dy * columns + dx;
            if (index % columns + dx < 0 || index % columns + dx >= columns || next < 0 ||
                next >= columns * level->rows)
                continue;
            int sides[] = {dx ? weights[index + dx] : 1, dy ? weights[index + dy * columns] : 1};
            int weight = int_max(weights[next], int_max(sides[0], sides[1]));
            /* The way is flown backward, from `next`, so this is a wind against it. */
            if (level->tiles[next] == BEE_WIND) {
                struct tile wind = tile_around((struct tile){0}, level->marks[next]);
                weight *= wind.column * dx + wind.row * dy > 0 ? WEIGHT_OF_HEADWIND : 1;
            }
            uint32_t cost = costs[index] +
                            (uint32_t)(weight * (dx && dy ? BEE_DIAGONAL_COST : BEE_STRAIGHT_COST));
            if (weights[next] && sides[0] && sides[1] && cost < costs[next]) {
                costs[next] = cost;
                push(&queue, cost, next);
            }
        }
    }
    free(queue.items);
}

int bee_index_of(const struct bee_level *level, struct vec place)
{
    struct tile tile = bee_tile_of(place);
    assert(tile.column >= 0 && tile.column < level->columns && tile.row >= 0 &&
           tile.row < level->rows);
    return tile.row * level->columns + tile.column;
}

/* A beam that reaches a tile before the bee can is as good as a wall there. This is only a guide,
 * so it takes the usual ratio of their speeds. */
static void weigh_beams(const struct bee_level *level, const uint32_t *from_start,
                        uint16_t *weights)
{
    for (int i = 0; i < level->laser_count; i++) {
        const struct laser *laser = &level->lasers[i];
        for (fixed along = 0; along + FIXED_HALF < laser->length; along += FIXED_HALF) {
            struct vec place = vec_along(laser->origin, laser->direction, along);
            int index = bee_index_of(level, place);
            if (bee_tile_at(level, bee_tile_of(place)) != BEE_WALL &&
                (uint32_t)fixed_floor(along * BEE_STRAIGHT_COST * BEE_SPEED_PARTS /
                                      BOLT_SPEED_PARTS) < from_start[index])
                weights[index] = WEIGHT_OF_BEAM;
        }
    }
}

/* Files from other editors have stray empty tiles far outside their walls, which do not count. */
void bee_find_bounds(struct bee_level *level, const uint32_t *from_start)
{
    struct box *bounds = &level->bounds;
    *bounds = (struct box){level->start, level->start};
    for (int i = 0; i < level->columns * level->rows; i++) {
        if (from_start[i] == UINT32_MAX && (level->tiles[i] == BEE_EMPTY || level->walls[i]))
            continue;
        struct vec corner = {FIXED(i % level->columns), FIXED(i / level->columns)};
        bounds->min = (struct vec){int_min(bounds->min.x, corner.x - FIXED(1)),
                                   int_min(bounds->min.y, corner.y - FIXED(1))};
        bounds->max = (struct vec){int_max(bounds->max.x, corner.x + FIXED(2)),
                                   int_max(bounds->max.y, corner.y + FIXED(2))};
    }
}

static size_t count_tiles(const struct bee_level *level)
{
    return (size_t)level->columns * (size_t)level->rows;
}

static bool is_shut(const struct bee_level *level, size_t index, uint32_t taken)
{
    return level->tiles[index] == BEE_DOOR && !bee_is_unlocked(level, taken, level->marks[index]);
}

void bee_flood(const struct bee_level *level, uint32_t taken, uint32_t *costs)
{
    uint16_t *weights = memory_zeroed(count_tiles(level), sizeof *weights);
    for (size_t i = 0; i < count_tiles(level); i++) {
        weights[i] = !level->walls[i] && !is_shut(level, i, taken);
        costs[i] = UINT32_MAX;
    }
    costs[bee_index_of(level, level->start)] = 0;
    spread(level, weights, costs);
    free(weights);
}

static uint32_t *map_of(struct bee_level *level, int stop)
{
    return stop == BEE_STOP_GOAL ? level->costs : level->maps + (size_t)stop * count_tiles(level);
}

void bee_fill_map(struct bee_level *level, int stop, uint32_t taken, const uint32_t *from_start)
{
    static const uint16_t of_kind[BEE_TILE_END] = {[BEE_WALL] = WEIGHT_OF_WALL,
                                                   [BEE_TRAP] = WEIGHT_OF_TRAP,
                                                   [BEE_WEAK_WALL] = WEIGHT_OF_WEAK_WALL};
    uint16_t *weights = memory_zeroed(count_tiles(level), sizeof *weights);
    uint32_t *costs = map_of(level, stop);
    weigh_beams(level, from_start, weights);
    for (size_t i = 0; i < count_tiles(level); i++) {
        uint16_t weight = of_kind[is_shut(level, i, taken) ? BEE_WALL : level->tiles[i]];
        weights[i] = (uint16_t)(weight ? weight : int_max(weights[i], 1));
        costs[i] = stop == BEE_STOP_GOAL && level->tiles[i] == BEE_GOAL ? 0 : UINT32_MAX;
    }
    if (stop != BEE_STOP_GOAL)
        costs[bee_index_of(level, level->pickups[stop].place)] = 0;
    spread(level, weights, costs);
    free(weights);
}

uint32_t bee_tile_cost(const struct bee_level *level, int stop, struct tile tile)
{
    size_t index = (size_t)tile.row * (size_t)level->columns + (size_t)tile.column;
    return stop == BEE_STOP_GOAL ? level->costs[index]
                                 : level->maps[(size_t)stop * count_tiles(level) + index];
}

/* The tile's cost, less the part of the step to its best neighbour that is already made. */
int64_t bee_route_cost(const struct bee_level *level, int stop, struct vec place)
{
    struct tile here = bee_tile_of(place);
    int64_t own = bee_tile_cost(level, stop, here);
    int64_t best = own + BEE_STRAIGHT_COST;
    for (int around = 0; around < TILES_AROUND; around++) {
        struct tile tile = tile_around(here, around);
        if (bee_tile_at(level, tile) == BEE_WALL)
            continue;
        int64_t cost = bee_tile_cost(level, stop, tile);
        if (own - cost > BEE_DIAGONAL_COST * (level->has_wind ? WEIGHT_OF_HEADWIND : 1) ||
            cost >= best)
            continue;
        int32_t rate = own - cost > BEE_DIAGONAL_COST ? WEIGHT_OF_HEADWIND * BEE_STRAIGHT_COST
                                                      : BEE_STRAIGHT_COST;
        int64_t through = cost + fixed_floor(vec_length(vec_sub(bee_centre(tile), place)) * rate);
        if (through < best)
            best = through;
    }
    return best;
}
