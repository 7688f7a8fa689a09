#include "import/tiled.h"

#include <string.h>

#include "base/number.h"
#include "draw/editing.h"
#include "games/bricks/bricks.h"
#include "import/sketch.h"
#include "run/course.h"

#define EMPTY_CELL "-1"
/* The bits above these say how a tile is flipped or turned. */
#define ID_BITS 0x0fffffffU

/* Tiled writes the 32 bits with a sign or without, by its version. */
static bool parse_id(const char *cell, uint32_t *bits)
{
    bool is_negative = *cell == '-';
    uint64_t size;
    if (!number_parse_u64(cell + is_negative, 10, &size) || size > UINT32_MAX)
        return false;
    *bits = (uint32_t)(is_negative ? 0 - size : size);
    return true;
}

/* Without the blank ones at its end. */
static size_t count_rows(const struct sheet *sheet)
{
    size_t count = sheet->count;
    while (count > 0 && sheet->rows[count - 1].count == 0)
        count--;
    return count;
}

static bool looks_exported(const struct sheet *sheet)
{
    bool has_empty = false;
    bool has_name = false;
    uint32_t bits;
    size_t rows = count_rows(sheet);
    for (const struct row *row = sheet->rows; row < sheet->rows + rows; row++) {
        if (row->count != sheet->rows[0].count)
            return false;
        for (size_t column = 0; column < row->count; column++) {
            has_empty |= text_equals(row->cells[column], EMPTY_CELL);
            has_name |= !parse_id(row->cells[column], &bits);
        }
    }
    return rows > 0 && (has_empty || !has_name) && !level_file_find_game(sheet);
}

bool tiled_recognise(struct source source)
{
    struct diagnostics unwanted = {0};
    struct sheet sheet;
    bool is_tiled =
        !memchr(source.bytes, '\t', source.size) && sheet_parse(&sheet, source, &unwanted);
    if (is_tiled) {
        is_tiled = looks_exported(&sheet);
        sheet_free(&sheet);
    }
    diag_free(&unwanted);
    return is_tiled;
}

static void place_id(struct sketch *sketch, struct importer *importer, int column, int row,
                     uint32_t id, struct location origin)
{
    const struct id_legend *legend = sketch->game->editing->ids;
    if (sketch->game == &bricks_game) {
        sketch_set_brick(sketch, importer, column, row, (int32_t)id, origin);
        return;
    }
    if (!legend) {
        sketch_set_tile(sketch, column, row, text_format("%u", (unsigned)id).text, origin);
        return;
    }
    const char *tile = id < COUNT_OF(legend->tiles) ? legend->tiles[id] : NULL;
    if (!tile)
        importer_note_once(importer, origin, "%s has no tile %u, so it becomes '%s'",
                           sketch->game->name, (unsigned)id, legend->stand_in);
    sketch_set_tile(sketch, column, row, tile ? tile : legend->stand_in, origin);
}

static void read_cell(struct sketch *sketch, struct importer *importer, const struct row *cells,
                      int column, int row)
{
    const char *cell = row_cell(cells, (size_t)column);
    struct location origin = row_location(cells, (size_t)column);
    uint32_t bits = 0;
    bool is_id = parse_id(cell, &bits);
    if (!*cell || text_equals(cell, EMPTY_CELL)) {
        sketch_set_tile(sketch, column, row, "", origin);
    } else if (is_id && (*cell != '-' || (bits & ID_BITS) <= UINT16_MAX)) {
        if (bits & ~ID_BITS)
            importer_note_once(importer, origin, "a flipped or turned tile becomes the plain one");
        place_id(sketch, importer, column, row, bits & ID_BITS, origin);
    } else if (is_id || strlen(cell) > SKETCH_LONGEST_TILE) {
        diag_error(importer->diag, origin, "'%s' is neither -1 nor a tile's id or name",
                   text_excerpt(cell).text);
    } else {
        sketch_set_tile(sketch, column, row, cell, origin);
    }
}

/* Returns the width, or 0 after reporting why the sheet is no map for that game. */
static int measure(const struct sheet *sheet, const struct game *game, struct diagnostics *diag)
{
    struct location start = {sheet->file, 1, 1, false};
    size_t rows = count_rows(sheet);
    uint32_t columns = rows ? sheet->rows[0].count : 0;
    if (level_file_find_game(sheet)) {
        diag_error(diag, start, "this is a level of ricotty's own, and needs no import");
        return 0;
    }
    for (const struct row *row = sheet->rows; row < sheet->rows + rows; row++) {
        if (row->count == columns)
            continue;
        diag_error(diag, row_location(row, 0),
                   "this row has %u cells and the first has %u; a map's rows are of one length",
                   (unsigned)row->count, (unsigned)columns);
        return 0;
    }
    if (rows && rows <= (size_t)game->format.most_rows &&
        columns <= (uint32_t)game->format.most_columns)
        return (int)columns;
    diag_error(diag, start, "the map is %u x %zu tiles, and %s takes 1 x 1 to %d x %d",
               (unsigned)columns, rows, game->name, game->format.most_columns,
               game->format.most_rows);
    return 0;
}

static void import_sheet(struct importer *importer, const struct sheet *sheet, int columns,
                         struct imported *imported)
{
    unsigned errors = importer->diag->errors;
    struct sketch sketch =
        sketch_open(importer->tiled_game, COURSE_ARCADE, row_location(&sheet->rows[0], 0), columns,
                    (int)count_rows(sheet));
    for (int row = 0; row < sketch.rows; row++)
        for (int column = 0; column < columns; column++)
            read_cell(&sketch, importer, &sheet->rows[row], column, row);
    const struct id_legend *legend = sketch.game->editing->ids;
    if (legend && legend->rows) {
        buffer_add_text(&sketch.metadata, legend->rows);
        importer_note_once(importer, sketch.origin, "%s", legend->note);
    }
    if (importer->diag->errors == errors)
        sketch_deliver_lone(&sketch, imported, importer->diag);
    sketch_close(&sketch);
}

void tiled_import(struct importer *importer, struct source source, struct imported *imported)
{
    struct sheet sheet;
    unsigned errors = importer->diag->errors;
    if (!importer->tiled_game) {
        diag_error(importer->diag, (struct location){.file = source.name},
                   "a map from Tiled does not say what game it is for; add --game GAME");
    } else if (sheet_parse(&sheet, source, importer->diag)) {
        int columns = measure(&sheet, importer->tiled_game, importer->diag);
        if (importer->diag->errors == errors)
            import_sheet(importer, &sheet, columns, imported);
        sheet_free(&sheet);
    }
}
