#include "games/bee/load.h"

#include "base/angle.h"
#include "base/number.h"
#include "games/bee/route.h"

#define MOST_RADIANS FIXED(100)
#define BEAM_STRIDE (FIXED_ONE / 32)
/* An angle that is a multiple of this was probably meant in degrees. */
#define ROUND_DEGREES FIXED(15)

/* In the order of `enum bee_tile`, then the start. */
static const char *const tile_names[] = {"", "#", "T", "G", "M", "L", "*", NULL};
enum { TILE_START = BEE_TILE_END };
_Static_assert(COUNT_OF(tile_names) == TILE_START + 2, "each tile has a name");

const char *const bee_level_keys[] = {"par", NULL};
static const struct level_format format = BEE_LEVEL_FORMAT;

struct loader {
    struct bee_level *level;
    const struct level_file *file;
    struct diagnostics *diag;
    struct location start, goal; /* a line of 0 until one is found */
};

/* A bad angle counts, so that it is reported as a tile and not as a key. */
bool bee_is_tile(const char *cell)
{
    return text_index_nocase(tile_names, cell) > 0 || text_starts_with_nocase(cell, "L:");
}

static bool has_room(const struct loader *loader, int count, struct location location,
                     const char *what)
{
    if (count < BEE_MOST_SPAWNERS)
        return true;
    diag_error(loader->diag, location, "a level may have at most %d %s", BEE_MOST_SPAWNERS, what);
    return false;
}

static void add_laser(const struct loader *loader, const char *cell, struct tile tile,
                      struct location location)
{
    enum { HALF_TURN = 205887 }; /* pi */
    struct phrase angle = text_format("%s", cell[1] ? cell + 2 : "0");
    fixed radians = 0;
    if (number_parse_fixed(text_trim(angle.text), -MOST_RADIANS, MOST_RADIANS, &radians) !=
        NUMBER_OK)
        diag_error(loader->diag, location,
                   "'%s' has a bad angle; it takes -100 to 100 radians, as in L:1.57 for up",
                   text_excerpt(cell).text);
    if (int_abs(radians) >= ROUND_DEGREES && radians % ROUND_DEGREES == 0)
        diag_warn(loader->diag, location,
                  "'%s' looks like degrees, but angles are in radians: L:1.57 is up", cell);
    /* Files count anticlockwise, and the screen's angles run the other way. */
    fixed degrees = -fixed_scale(radians, FIXED(180), HALF_TURN);
    if (has_room(loader, loader->level->laser_count, location, "lasers"))
        loader->level->lasers[loader->level->laser_count++] =
            (struct laser){bee_centre(tile), angle_direction(degrees), 0};
}

static void read_tile(struct loader *loader, struct tile tile)
{
    struct bee_level *level = loader->level;
    const char *cell = level_file_tile(loader->file, tile.column, tile.row);
    struct location location = level_file_tile_location(loader->file, tile.column, tile.row);
    int kind =
        text_starts_with_nocase(cell, "L:") ? BEE_LASER : text_index_nocase(tile_names, cell);
    if (kind < 0) {
        level_file_reject_tile(loader->file, tile.column, tile.row, &format,
                               "the tiles are . * # T G M and L:angle", loader->diag);
        return;
    }
    if (kind == TILE_START) {
        if (level_file_take_only(&loader->start, location, "start", loader->diag))
            level->start = bee_centre(tile);
        return;
    }
    if (kind == BEE_LASER)
        add_laser(loader, cell, tile, location);
    if (kind == BEE_LAUNCHER &&
        has_room(loader, level->launcher_count, location, "missile spawners"))
        level->launchers[level->launcher_count++] = bee_centre(tile);
    if (kind == BEE_GOAL && level->goal_count++ == 0) {
        loader->goal = location;
        level->first_goal = bee_centre(tile);
    }
    level->tiles[tile.row * level->columns + tile.column] = (uint8_t)kind;
    level->walls[tile.row * level->columns + tile.column] = kind == BEE_WALL;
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

static void measure_beams(struct bee_level *level)
{
    for (int i = 0; i < level->laser_count; i++) {
        struct laser *laser = &level->lasers[i];
        while (bee_tile_at(level, bee_tile_of(vec_along(laser->origin, laser->direction,
                                                        laser->length))) != BEE_WALL)
            laser->length += BEAM_STRIDE;
    }
}

void bee_load(void *level, const struct level_file *file, struct diagnostics *diag)
{
    struct loader loader = {.level = level, .file = file, .diag = diag};
    unsigned errors = diag->errors;
    loader.level->columns = file->columns;
    loader.level->rows = file->rows;
    read_par(&loader);
    for (struct tile tile = {0, 0}; tile.row < file->rows; tile.row++)
        for (tile.column = 0; tile.column < file->columns; tile.column++)
            read_tile(&loader, tile);
    if (!loader.start.line)
        diag_error(diag, level_file_tile_location(file, 0, 0),
                   "the grid has no start; put a * in it");
    if (!loader.goal.line)
        diag_error(diag, level_file_tile_location(file, 0, 0),
                   "the grid has no goal; put a G in it");
    if (diag->errors != errors)
        return;
    measure_beams(level);
    if (!bee_find_routes(level))
        diag_warn(diag, loader.goal,
                  "the goal is walled off from the start; only Teleport can reach it");
}
