#include "games/bee/load.h"

#include "base/angle.h"
#include "base/memory.h"
#include "games/bee/load_beam.h"
#include "games/bee/tour.h"

#include <stdlib.h>
#include <string.h>

#define LASER_STRIDE (FIXED_ONE / 32)

#define TILE_NAMES ". * # T G M N P Q W K D K2 D2 K3 D3 < > ^ v L:angle B:way and R:way"

#define NO_PATCH BEE_MOST_PATCHES

enum { TILE_START = BEE_TILE_END };
enum { WIND_UP = 1, WIND_LEFT = 3, WIND_RIGHT = 5, WIND_DOWN = 7 }; /* see tile_around() */

static const struct tile_name {
    const char *name;
    int kind;
    int variant;     /* a lock, or a wind's way */
    bool takes_more; /* after a colon */
} tile_names[] = {
    {"#", BEE_WALL, 0, false},
    {"T", BEE_TRAP, 0, false},
    {"G", BEE_GOAL, 0, false},
    {"M", BEE_LAUNCHER, 0, false},
    {"L", BEE_LASER, 0, true},
    {"*", TILE_START, 0, false},
    {"P", BEE_POLLEN, 0, false},
    {"Q", BEE_QUEEN, 0, false},
    {"K", BEE_KEY, 0, false},
    {"K2", BEE_KEY, 1, false},
    {"K3", BEE_KEY, 2, false},
    {"D", BEE_DOOR, 0, false},
    {"D2", BEE_DOOR, 1, false},
    {"D3", BEE_DOOR, 2, false},
    {"W", BEE_WEAK_WALL, NO_PATCH, false},
    {"N", BEE_NEST, 0, false},
    {"B", BEE_PULSER, 0, true},
    {"R", BEE_ROTOR, 0, true},
    {"^", BEE_WIND, WIND_UP, false},
    {"<", BEE_WIND, WIND_LEFT, false},
    {">", BEE_WIND, WIND_RIGHT, false},
    {"v", BEE_WIND, WIND_DOWN, false},
};

const char *const bee_level_keys[] = {"par", NULL};
static const struct level_format format = BEE_LEVEL_FORMAT;

struct loader {
    struct bee_level *level;
    const struct level_file *file;
    struct diagnostics *diag;
    struct location start, goal, queen; /* a line of 0 until one is found */
};

/* What follows a colon is not checked, so that a bad angle is reported as a tile and not as a key.
 */
static const struct tile_name *find_name(const char *cell)
{
    for (const struct tile_name *name = tile_names; name < tile_names + COUNT_OF(tile_names);
         name++)
        if (text_equals_nocase(cell, name->name) ||
            (name->takes_more && text_starts_with_nocase(cell, name->name) && cell[1] == ':'))
            return name;
    return NULL;
}

bool bee_is_tile(const char *cell)
{
    return find_name(cell) != NULL;
}

static struct location location_of(const struct loader *loader, struct tile tile)
{
    return level_file_tile_location(loader->file, tile.column, tile.row);
}

static bool has_room(const struct loader *loader, int count, int most, struct location location,
                     const char *what)
{
    if (count >= most)
        diag_error(loader->diag, location, "a level may have at most %d %s", most, what);
    return count < most;
}

static void add_laser(const struct loader *loader, const char *cell, struct tile tile,
                      struct location location)
{
    /* Files count anticlockwise, and the screen's angles run the other way. */
    fixed degrees = -bee_load_angle(cell, location, loader->diag);
    if (has_room(loader, loader->level->laser_count, BEE_MOST_SPAWNERS, location, "lasers"))
        loader->level->lasers[loader->level->laser_count++] =
            (struct laser){bee_centre(tile), angle_direction(degrees), 0};
}

/* Returns its index. */
static int add_pickup(const struct loader *loader, struct bee_pickup pickup,
                      struct location location)
{
    struct bee_level *level = loader->level;
    int most = int_min(BEE_MOST_PICKUPS, BEE_MAP_ROOM / (level->columns * level->rows));
    if (!has_room(loader, level->pickup_count, most, location,
                  most < BEE_MOST_PICKUPS ? "keys and grains of pollen, as large as this one is"
                                          : "keys and grains of pollen"))
        return 0;
    *(pickup.kind == BEE_POLLEN ? &level->pollen : &level->keys[pickup.lock]) |=
        1U << level->pickup_count;
    level->pickups[level->pickup_count] = pickup;
    return level->pickup_count++;
}

/* Enters a tile in the level's lists, and returns its mark. */
static int add_tile(struct loader *loader, const struct tile_name *name, struct tile tile)
{
    struct bee_level *level = loader->level;
    const char *cell = level_file_tile(loader->file, tile.column, tile.row);
    struct location location = location_of(loader, tile);
    struct bee_pickup pickup = {(enum bee_tile)name->kind, bee_centre(tile), name->variant};
    switch (name->kind) {
    case BEE_LASER:
        add_laser(loader, cell, tile, location);
        return 0;
    case BEE_PULSER:
    case BEE_ROTOR:
        bee_load_beam(level, cell, pickup.place, location, loader->diag);
        return 0;
    case BEE_LAUNCHER:
        if (has_room(loader, level->launcher_count, BEE_MOST_SPAWNERS, location,
                     "missile spawners"))
            level->launchers[level->launcher_count++] = pickup.place;
        return level->launcher_count - 1;
    case BEE_NEST:
        if (has_room(loader, level->nest_count, BEE_MOST_NESTS, location, "nests"))
            level->nests[level->nest_count++] = pickup.place;
        return level->nest_count - 1;
    case BEE_QUEEN:
        level->has_queen = level_file_take_only(&loader->queen, location, "queen", loader->diag);
        return level->queen = add_pickup(loader, pickup, location);
    case BEE_POLLEN:
    case BEE_KEY:
        return add_pickup(loader, pickup, location);
    case BEE_GOAL:
        if (!loader->goal.line) {
            loader->goal = location;
            level->first_goal = pickup.place;
        }
        return 0;
    default:
        return name->variant;
    }
}

static void read_tile(struct loader *loader, struct tile tile)
{
    struct bee_level *level = loader->level;
    const char *cell = level_file_tile(loader->file, tile.column, tile.row);
    const struct tile_name *name = find_name(cell);
    int index = tile.row * level->columns + tile.column;
    if (!name && *cell)
        level_file_reject_tile(loader->file, tile.column, tile.row, &format,
                               "the tiles are " TILE_NAMES, loader->diag);
    if (!name)
        return;
    if (name->kind == TILE_START) {
        if (level_file_take_only(&loader->start, location_of(loader, tile), "start", loader->diag))
            level->start = bee_centre(tile);
        return;
    }
    level->marks[index] = (uint16_t)add_tile(loader, name, tile);
    level->tiles[index] = (uint8_t)name->kind;
    level->walls[index] = name->kind == BEE_WALL;
    level->has_barriers |= name->kind == BEE_DOOR || name->kind == BEE_WEAK_WALL;
    level->has_wind |= name->kind == BEE_WIND;
}

/* Weak walls that share a side fall together. `stack` has room for every tile. */
static void mark_patch(struct bee_level *level, int first, uint16_t patch, int *stack)
{
    int count = 0;
    stack[count++] = first;
    level->marks[first] = patch;
    while (count > 0) {
        struct tile from = bee_tile_of_index(level, stack[--count]);
        for (int side = 0; side < TILES_BESIDE; side++) {
            struct tile tile = tile_beside(from, side);
            if (bee_tile_at(level, tile) != BEE_WEAK_WALL || bee_mark_at(level, tile) != NO_PATCH)
                continue;
            stack[count] = tile.row * level->columns + tile.column;
            level->marks[stack[count++]] = patch;
        }
    }
}

static void join_weak_walls(const struct loader *loader)
{
    struct bee_level *level = loader->level;
    int *stack = memory_zeroed((size_t)level->columns * (size_t)level->rows, sizeof *stack);
    uint16_t patches = 0;
    for (int i = 0; i < level->columns * level->rows; i++) {
        if (level->tiles[i] != BEE_WEAK_WALL || level->marks[i] != NO_PATCH)
            continue;
        if (!has_room(loader, patches, BEE_MOST_PATCHES,
                      location_of(loader, bee_tile_of_index(level, i)), "separate weak walls"))
            break;
        mark_patch(level, i, patches++, stack);
    }
    free(stack);
}

/* Once for each lock, and once for weak walls. */
static void check_barriers(const struct loader *loader)
{
    const struct bee_level *level = loader->level;
    bool has_missiles = level->launcher_count || level->nest_count || level->has_queen;
    bool told_of_lock[BEE_LOCKS] = {false};
    bool told_of_wall = false;
    for (int i = 0; i < level->columns * level->rows; i++) {
        struct tile tile = bee_tile_of_index(level, i);
        int mark = level->marks[i];
        if (level->tiles[i] == BEE_DOOR && !level->keys[mark] && !told_of_lock[mark]) {
            told_of_lock[mark] = true;
            diag_warn(loader->diag, location_of(loader, tile),
                      "this door never opens, as the grid has no key of its number");
        } else if (level->tiles[i] == BEE_WEAK_WALL && !has_missiles && !told_of_wall) {
            told_of_wall = true;
            diag_warn(loader->diag, location_of(loader, tile),
                      "this weak wall never falls, as nothing fires missiles");
        }
    }
}

static void check_reach(const struct loader *loader, struct reach reach)
{
    const struct bee_level *level = loader->level;
    for (int i = 0; i < level->pickup_count; i++)
        if (!(reach.pickups >> i & 1U))
            diag_warn(loader->diag, location_of(loader, bee_tile_of(level->pickups[i].place)),
                      "this is walled off, or behind a door that cannot be opened first; only "
                      "Teleport can reach it");
    if (!reach.goal)
        diag_warn(loader->diag, loader->goal,
                  "the goal is walled off from the start; only Teleport can reach it");
}

static void read_par(const struct loader *loader)
{
    static const struct field field = {.key = "par",
                                       .type = FIELD_TYPE_FIXED,
                                       .low = FIXED_RATIO(1, 10),
                                       .high = FIXED(900),
                                       .unit = "s"};
    level_file_read_value(loader->file, &field, &loader->level->par, loader->diag);
}

static void measure_lasers(struct bee_level *level)
{
    for (int i = 0; i < level->laser_count; i++) {
        struct laser *laser = &level->lasers[i];
        while (bee_tile_at(level, bee_tile_of(vec_along(laser->origin, laser->direction,
                                                        laser->length))) != BEE_WALL)
            laser->length += LASER_STRIDE;
    }
}

void bee_load(void *level, const struct level_file *file, struct diagnostics *diag)
{
    struct loader loader = {.level = level, .file = file, .diag = diag};
    unsigned errors = diag->errors;
    loader.level->columns = file->columns;
    loader.level->rows = file->rows;
    read_par(&loader);
    memcpy(loader.level->medal_ticks, file->info.marks, sizeof loader.level->medal_ticks);
    for (struct tile tile = {0, 0}; tile.row < file->rows; tile.row++)
        for (tile.column = 0; tile.column < file->columns; tile.column++)
            read_tile(&loader, tile);
    if (!loader.start.line)
        diag_error(diag, level_file_tile_location(file, 0, 0),
                   "the grid has no start; put a * in it");
    if (!loader.goal.line)
        diag_error(diag, level_file_tile_location(file, 0, 0),
                   "the grid has no goal; put a G in it");
    if (loader.level->has_barriers)
        join_weak_walls(&loader);
    if (diag->errors != errors)
        return;
    check_barriers(&loader);
    measure_lasers(level);
    check_reach(&loader, bee_plan_tours(level));
}
