#include "games/merge/load.h"

#include "base/number.h"
#include "games/merge/spheres.h"

#define MOST_GOAL 999
/* A slighter overlap gets no warning. */
#define SLIGHT_OVERLAP (FIXED_ONE / 64)

/* In the order of `enum merge_tile`, then the launcher and the line. */
static const char *const tile_names[] = {"O", "#", "~", "*", "|", NULL};
enum { TILE_LAUNCHER = MERGE_TILE_END, TILE_LINE };
_Static_assert(COUNT_OF(tile_names) == TILE_LINE - MERGE_TILE_BUMPER + 2, "each tile has a name");

const char *const merge_level_keys[] = {"goal", "queue", "order", NULL};
static const struct level_format format = MERGE_LEVEL_FORMAT;

struct loader {
    struct merge_level *level;
    const struct level_file *file;
    struct diagnostics *diag;
    struct location launcher, line; /* a line of 0 until one is found */
    int discs;
};

/* Any number counts, so that a wrong tier is reported as a tile and not as a key. */
bool merge_is_tile(const char *cell)
{
    return text_index_nocase(tile_names, cell) >= 0 || number_is_numeral(cell);
}

static void read_list(const struct loader *loader, const char *key, int32_t lowest,
                      struct tier_list *list)
{
    const struct row *row = level_file_find_row(loader->file, key);
    if (!row || !row_ends_by(row, MERGE_MOST_LISTED + 1, loader->diag))
        return;
    for (size_t column = 1; column == 1 || column < row->count; column++) {
        int32_t tier;
        if (field_parse_int_cell(row, column, key, lowest, MERGE_TIERS, &tier, loader->diag))
            list->tiers[list->count++] = (uint8_t)tier;
    }
}

static void read_keys(const struct loader *loader)
{
    static const struct field goal = {.key = "goal",
                                      .type = FIELD_TYPE_INT,
                                      .low = 1,
                                      .high = MOST_GOAL,
                                      .unit = "orders, or none"};
    const struct row *row = level_file_find_row(loader->file, "goal");
    if (row && row_ends_by(row, 2, loader->diag) && !text_equals_nocase(row_cell(row, 1), "none"))
        field_parse_cell(&goal, row, 1, &loader->level->goal, loader->diag);
    read_list(loader, "queue", 1, &loader->level->queue);
    read_list(loader, "order", 2, &loader->level->orders);
    if (loader->level->queue.count && !row)
        diag_warn(loader->diag, row_location(level_file_find_row(loader->file, "queue"), 0),
                  "with a queue and no 'goal' row, this table can only be lost");
}

static void set_marker(struct loader *loader, int kind, struct vec centre, struct location location)
{
    if (kind == TILE_LAUNCHER) {
        if (level_file_take_only(&loader->launcher, location, "launcher", loader->diag))
            loader->level->launcher = centre;
    } else if (!loader->line.line) {
        loader->line = location;
        loader->level->line = centre.x;
    } else if (loader->line.column != location.column) {
        diag_error(loader->diag, location, "the loss line must keep to one column; it starts in %s",
                   diag_cell_name(loader->line).text);
    }
}

static struct location location_of(const struct loader *loader, int index)
{
    return level_file_tile_location(loader->file, index % loader->level->columns,
                                    index / loader->level->columns);
}

static void read_tile(struct loader *loader, int index)
{
    struct merge_level *level = loader->level;
    const char *cell =
        level_file_tile(loader->file, index % level->columns, index / level->columns);
    int32_t kind = text_index_nocase(tile_names, cell) + MERGE_TILE_BUMPER;
    if (!*cell)
        return;
    if (kind < MERGE_TILE_BUMPER && number_parse_int(cell, 1, MERGE_TIERS, &kind) != NUMBER_OK) {
        level_file_reject_tile(loader->file, index % level->columns, index / level->columns,
                               &format, "the tiles are . * | # O ~ and 1 to 13", loader->diag);
    } else if (kind >= TILE_LAUNCHER) {
        set_marker(loader, kind, merge_centre(level, index), location_of(loader, index));
    } else {
        level->tiles[index] = (uint8_t)kind;
        level->walls[index] = kind == MERGE_TILE_WALL;
        level->has_walls |= kind == MERGE_TILE_WALL;
        if (kind <= MERGE_TILE_BUMPER && ++loader->discs == MERGE_MOST_DISCS)
            diag_error(loader->diag, location_of(loader, index),
                       "a table may start with at most %d spheres and bumpers",
                       MERGE_MOST_DISCS - 1);
    }
}

/* The index of an earlier sphere, a bumper or a wall that this sphere overlaps, or -1. */
static int find_overlap(const struct merge_level *level, int index)
{
    struct vec centre = merge_centre(level, index);
    fixed radius = merge_radius(level->tiles[index]) - SLIGHT_OVERLAP;
    for (int i = 0; i < level->columns * level->rows; i++) {
        struct vec other = merge_centre(level, i);
        struct vec half = {FIXED_HALF, FIXED_HALF};
        uint8_t kind = level->tiles[i];
        if ((kind == MERGE_TILE_WALL &&
             vec_is_within(
                 box_nearest((struct box){vec_sub(other, half), vec_add(other, half)}, centre),
                 centre, radius)) ||
            (kind == MERGE_TILE_BUMPER && vec_is_within(other, centre, radius + FIXED_HALF)) ||
            (kind && kind <= MERGE_TIERS && i < index &&
             vec_is_within(other, centre, radius + merge_radius(kind))))
            return i;
    }
    return -1;
}

static void check_sphere(const struct loader *loader, int index)
{
    const struct merge_level *level = loader->level;
    struct vec centre = merge_centre(level, index);
    fixed radius = merge_radius(level->tiles[index]);
    struct location location = location_of(loader, index);
    int other = find_overlap(level, index);
    if (other >= 0)
        diag_warn(loader->diag, location,
                  "this sphere overlaps what is in %s, and will be pushed aside",
                  diag_cell_name(location_of(loader, other)).text);
    else if (int_min(centre.x, FIXED(level->columns) - centre.x) < radius ||
             int_min(centre.y, FIXED(level->rows) - centre.y) < radius)
        diag_warn(loader->diag, location,
                  "this sphere overlaps the table's edge, and will be pushed aside");
    if (centre.x < level->line)
        diag_warn(loader->diag, location, "this sphere starts behind the loss line");
}

static void measure_rail(struct merge_level *level)
{
    int column = fixed_floor(level->launcher.x);
    int top = fixed_floor(level->launcher.y);
    int bottom = top + 1;
    while (top > 0 && !level->walls[(top - 1) * level->columns + column])
        top--;
    while (bottom < level->rows && !level->walls[bottom * level->columns + column])
        bottom++;
    level->rail_top = FIXED(top);
    level->rail_bottom = FIXED(bottom);
}

void merge_load(void *level, const struct level_file *file, struct diagnostics *diag)
{
    struct loader loader = {.level = level, .file = file, .diag = diag};
    unsigned errors = diag->errors;
    loader.level->columns = file->columns;
    loader.level->rows = file->rows;
    read_keys(&loader);
    for (int i = 0; i < file->columns * file->rows; i++)
        read_tile(&loader, i);
    if (!loader.launcher.line)
        diag_error(diag, level_file_tile_location(file, 0, 0),
                   "the table has no launcher; put a * in it");
    if (!loader.line.line)
        diag_error(diag, level_file_tile_location(file, 0, 0),
                   "the table has no loss line; put a | to the right of the *");
    else if (loader.line.column <= loader.launcher.column)
        diag_error(diag, loader.line, "the loss line must be to the right of the launcher in %s",
                   diag_cell_name(loader.launcher).text);
    if (diag->errors != errors)
        return;
    measure_rail(level);
    for (int i = 0; i < file->columns * file->rows; i++)
        if (loader.level->tiles[i] && loader.level->tiles[i] <= MERGE_TIERS)
            check_sphere(&loader, i);
}
