#include "games/brawl/load.h"

#include <string.h>

#include "games/brawl/cast_load.h"
#include "games/brawl/load_hazard.h"

#define SHORTEST_STREET 10
#define SHALLOWEST_STREET 2
#define USUAL_START_COLUMN 8
#define FIRST_ENEMY_CELL 3 /* of a wave's row */

const char *const brawl_level_keys[] = {"backdrop",        "par", "wave", "place", "story",
                                        BRAWL_HAZARD_KEYS, NULL};

struct loader {
    struct street *street;
    const struct level_file *file;
    struct diagnostics *diag;
    struct location start; /* a line of 0 until it is found */
};

bool brawl_is_tile(const char *cell)
{
    return strcmp(cell, "*") == 0;
}

static void place_thing(struct loader *loader, const char *id, int column, int row,
                        struct location location)
{
    struct street *street = loader->street;
    if (brawl_is_tile(id)) {
        if (!level_file_take_only(&loader->start, location, "start", loader->diag))
            return;
        street->start_x = FIXED(column) + FIXED_HALF;
        street->start_row = row;
    } else {
        int pickup = cast_require(&street->cast, CAST_PICKUPS, id, location, loader->diag);
        if (street->item_count == BRAWL_MOST_PLACED)
            diag_error(loader->diag, location, "a street has at most %d pickups and crates",
                       BRAWL_MOST_PLACED);
        else if (pickup != CAST_NONE)
            street->items[street->item_count++] =
                (struct item){FIXED(column) + FIXED_HALF, (int16_t)row, (int16_t)pickup,
                              street->cast.pickups[pickup].value};
    }
}

static void read_things(struct loader *loader)
{
    const struct level_file *file = loader->file;
    for (const struct row *row = NULL;
         (row = level_file_next_row(file, "place", row)) && !diag_is_full(loader->diag);) {
        int32_t column = 0;
        int32_t depth = 0;
        field_parse_int_cell(row, 2, "the column", 0, file->columns - 1, &column, loader->diag);
        field_parse_int_cell(row, 3, "the row", 0, file->rows - 1, &depth, loader->diag);
        row_ends_by(row, 4, loader->diag);
        place_thing(loader, row_cell(row, 1), column, depth, row_location(row, 1));
    }
    for (int row = 0; row < file->rows; row++)
        for (int column = 0; column < file->columns && !diag_is_full(loader->diag); column++)
            if (*level_file_tile(file, column, row))
                place_thing(loader, level_file_tile(file, column, row), column, row,
                            level_file_tile_location(file, column, row));
}

static void read_wave(const struct loader *loader, const struct row *row, struct wave *wave)
{
    static const char *const kinds[] = {"open", "lock", NULL};
    static const struct field kind = {.key = "a wave", .type = FIELD_TYPE_WORD, .words = kinds};
    struct street *street = loader->street;
    if (field_parse_int_cell(row, 1, "the wave's column", 0, INT32_MAX, &wave->column,
                             loader->diag)) {
        if (wave->column >= street->length && street->length)
            diag_error(loader->diag, row_location(row, 1),
                       "this wave is past the street's end; its last column is %d",
                       street->length - 1);
        else if (wave > street->waves && wave->column < wave[-1].column)
            diag_error(loader->diag, row_location(row, 1),
                       "waves come in order, and the one before starts at %d", wave[-1].column);
    }
    int32_t locks = 0;
    field_parse_cell(&kind, row, 2, &locks, loader->diag);
    wave->locks = locks;
    for (size_t column = FIRST_ENEMY_CELL;
         column < row->count && column < FIRST_ENEMY_CELL + BRAWL_WAVE_MOST; column++) {
        int enemy = cast_require(&street->cast, CAST_ENEMIES, row_cell(row, column),
                                 row_location(row, column), loader->diag);
        if (enemy == CAST_NONE)
            continue;
        wave->enemies[wave->count++] = (int16_t)enemy;
        street->whole_health += street->cast.enemies[enemy].figure.health;
    }
    if (row->count <= FIRST_ENEMY_CELL || row->count > FIRST_ENEMY_CELL + BRAWL_WAVE_MOST)
        diag_error(loader->diag,
                   row_location(row, row->count <= FIRST_ENEMY_CELL
                                         ? FIRST_ENEMY_CELL
                                         : FIRST_ENEMY_CELL + BRAWL_WAVE_MOST),
                   "a wave has 1 to %d enemies", BRAWL_WAVE_MOST);
}

static void read_waves(const struct loader *loader)
{
    struct street *street = loader->street;
    const struct row *row = NULL;
    while ((row = level_file_next_row(loader->file, "wave", row)) &&
           street->wave_count < BRAWL_MOST_WAVES)
        read_wave(loader, row, &street->waves[street->wave_count++]);
    if (row)
        diag_error(loader->diag, row_location(row, 0), "a street has at most %d waves",
                   BRAWL_MOST_WAVES);
    if (street->wave_count == 0)
        diag_error(loader->diag, (struct location){loader->file->sheet->file, 1, 1, true},
                   "the street has no waves; add a row such as: wave, 20, lock, thug");
}

static void read_story(const struct loader *loader)
{
    struct buffer story = {0};
    for (const struct row *row = NULL; (row = level_file_next_row(loader->file, "story", row));) {
        row_ends_by(row, 2, loader->diag);
        buffer_add_text(&story, story.size ? "\n" : "");
        buffer_add_printable(&story, row_cell(row, 1));
        if (story.size >= BRAWL_STORY_SIZE) {
            diag_error(loader->diag, row_location(row, 1), "a story is at most %d bytes long",
                       BRAWL_STORY_SIZE - 1);
            break;
        }
        memcpy(loader->street->story, story.bytes, story.size);
    }
    buffer_free(&story);
}

static void read_par(const struct loader *loader)
{
    static const struct field field = {
        .key = "par", .type = FIELD_TYPE_INT, .low = 1, .high = 9999, .unit = "s"};
    level_file_read_value(loader->file, &field, &loader->street->par, loader->diag);
}

void brawl_load(void *level, const struct level_file *file, struct diagnostics *diag)
{
    struct street *street = level;
    struct loader loader = {.street = street, .file = file, .diag = diag};
    const struct row *size = level_file_find_row(file, "size");
    street->length = file->columns;
    street->depth = file->rows;
    street->start_x = FIXED(int_min(USUAL_START_COLUMN, file->columns / 2)) + FIXED_HALF;
    street->start_row = file->rows / 2;
    cast_load(&street->cast, file->cast, diag);
    if (street->cast.counts[CAST_HEROES] == 0)
        diag_error(diag, level_file_tile_location(file, 0, 0), "the cast has no hero");
    if (file->rows < SHALLOWEST_STREET)
        diag_error(diag, size ? row_location(size, 2) : level_file_tile_location(file, 0, 0),
                   "the floor has no depth; it needs at least %d rows", SHALLOWEST_STREET);
    else if (file->columns < SHORTEST_STREET)
        diag_error(diag, size ? row_location(size, 1) : level_file_tile_location(file, 0, 0),
                   "a street is at least %d columns long", SHORTEST_STREET);
    else
        read_things(&loader);
    read_waves(&loader);
    read_story(&loader);
    read_par(&loader);
    if (file->rows >= SHALLOWEST_STREET && file->columns >= SHORTEST_STREET)
        brawl_load_hazards(street, file, diag);
    const struct row *backdrop = level_file_find_row(file, "backdrop");
    if (backdrop && row_ends_by(backdrop, 2, diag))
        cast_read_backdrop(&street->backdrop, file->cast, row_cell(backdrop, 1),
                           row_location(backdrop, 1), diag);
}
