#include "edit/document.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "data/tile_text.h"
#include "edit/lines.h"

static const char *key_of(const struct document *document, size_t line)
{
    return row_cell(&document->sheet.rows[line], 0);
}

static bool has_key(const struct document *document, size_t line, const char *key)
{
    return key && line < document->grid_start && text_equals_nocase(key_of(document, line), key);
}

static int32_t number_in(const struct document *document, size_t line, size_t cell)
{
    int32_t number = -1;
    return number_parse_int(row_cell(&document->sheet.rows[line], cell), 0, INT32_MAX, &number) ==
                   NUMBER_OK
               ? number
               : -1;
}

/* Whether the line places a tile, and where. */
static bool is_placing(const struct document *document, size_t line, struct tile *tile)
{
    if (!has_key(document, line, document->game->editing->place_key))
        return false;
    *tile = (struct tile){number_in(document, line, 2), number_in(document, line, 3)};
    return tile->column >= 0 && tile->row >= 0;
}

static const char *cell_of_grid(const struct document *document, struct tile tile)
{
    size_t line = document->grid_start + (size_t)tile.row;
    return line < document->sheet.count ? row_cell(&document->sheet.rows[line], (size_t)tile.column)
                                        : "";
}

static void read_tiles(struct document *document)
{
    const struct game *game = document->game;
    struct extent size =
        game->editing->is_size_fixed
            ? (struct extent){game->format.most_columns, game->format.most_rows}
            : (struct extent){int_max(1, document->size.columns), int_max(1, document->size.rows)};
    document->tiles = tiles_new(game->editing, size);
    for (struct tile tile = {0, 0}; tile.row < size.rows; tile.row++)
        for (tile.column = 0; tile.column < size.columns; tile.column++)
            tiles_put(&document->tiles, tile, cell_of_grid(document, tile));
    struct tile tile;
    for (size_t line = 0; line < document->grid_start; line++)
        if (is_placing(document, line, &tile))
            tiles_put(&document->tiles, tile, row_cell(&document->sheet.rows[line], 1));
}

/* Closes the lines and makes them the document's text. The name may be its own. Nothing changes if
 * they are not text, as when a cell was cut inside a character. */
static void take_lines(struct document *document, const struct game *game, const char *name,
                       struct lines *lines)
{
    struct diagnostics unwanted = {0};
    struct buffer text = lines_close(lines);
    struct document fresh = {
        .game = game, .source = source_copy((struct source){name, buffer_text(&text), text.size})};
    if (sheet_parse(&fresh.sheet, fresh.source, &unwanted)) {
        struct level_file file;
        level_file_parse_shape(&file, &fresh.sheet, &game->format);
        fresh.grid_start = file.grid_start;
        fresh.size = (struct extent){file.columns, file.rows};
        read_tiles(&fresh);
        document_close(document);
        *document = fresh;
    } else {
        document_close(&fresh);
    }
    buffer_free(&text);
    diag_free(&unwanted);
}

void document_open(struct document *document, const struct game *game, struct source source,
                   const struct sheet *sheet)
{
    struct lines lines = lines_open(source, sheet);
    for (size_t line = 0; line < sheet->count; line++)
        lines_keep(&lines, line);
    take_lines(document, game, source.name, &lines);
}

void document_close(struct document *document)
{
    sheet_free(&document->sheet);
    source_free(&document->source);
    tiles_free(&document->tiles);
    *document = (struct document){0};
}

size_t document_find(const struct document *document, const char *key)
{
    for (size_t line = document->grid_start; line-- > 0;)
        if (has_key(document, line, key))
            return line;
    return DOCUMENT_NO_LINE;
}

void document_values(const struct document *document, size_t line, struct buffer *out)
{
    const struct row *row = &document->sheet.rows[line];
    for (size_t cell = 1; cell < row->count; cell++) {
        buffer_add_text(out, cell > 1 ? " " : "");
        buffer_add_printable(out, row->cells[cell]);
    }
}

bool document_has_values(const struct document *document, size_t line, const char *values)
{
    struct buffer own = {0};
    if (line != DOCUMENT_NO_LINE)
        document_values(document, line, &own);
    bool is_same = text_equals(buffer_text(&own), values);
    buffer_free(&own);
    return is_same;
}

static void write_row(struct lines *lines, struct new_row row)
{
    char *values = memory_copy_text(row.values);
    char *rest = values;
    lines_add_cell(lines, row.key);
    if (row.is_text && *text_trim(values))
        lines_add_cell(lines, text_trim(values));
    for (const char *word; !row.is_text && (word = text_next_word(&rest));)
        lines_add_cell(lines, word);
    lines_end(lines);
    free(values);
}

/* Writes the row, if there is one, before that line, and leaves out so many lines from there. */
static void splice(struct document *document, size_t at, size_t dropped, const struct new_row *row)
{
    struct lines lines = lines_open(document->source, &document->sheet);
    for (size_t line = 0; line <= document->sheet.count; line++) {
        if (line == at && row)
            write_row(&lines, *row);
        if (line < document->sheet.count && (line < at || line >= at + dropped))
            lines_keep(&lines, line);
    }
    take_lines(document, document->game, document->source.name, &lines);
}

/* Where the rows above the grid end. */
static size_t end_of_head(const struct document *document)
{
    size_t end = document->grid_start;
    if (end > 0 && has_key(document, end - 1, "grid"))
        end--;
    while (end > 0 && document->sheet.rows[end - 1].count == 0)
        end--;
    return end;
}

int32_t document_wave_column(const struct document *document, size_t line)
{
    return has_key(document, line, document->game->editing->wave_key) ? number_in(document, line, 1)
                                                                      : -1;
}

size_t document_add_row(struct document *document, struct new_row row)
{
    const char *wave_key = document->game->editing->wave_key;
    size_t last = document_find(document, row.key);
    size_t at = last == DOCUMENT_NO_LINE ? end_of_head(document) : last + 1;
    if (wave_key && text_equals_nocase(row.key, wave_key)) {
        long column = strtol(row.values, NULL, 10);
        for (size_t line = at; line-- > 0;)
            at = document_wave_column(document, line) > int_max(0, (int32_t)column) ? line : at;
    }
    splice(document, at, 0, &row);
    return at;
}

size_t document_set_row(struct document *document, size_t line, struct new_row row)
{
    if (line != DOCUMENT_NO_LINE && document_wave_column(document, line) >= 0 &&
        document_wave_column(document, line) != strtol(row.values, NULL, 10)) {
        document_remove_row(document, line);
        line = DOCUMENT_NO_LINE;
    }
    if (line == DOCUMENT_NO_LINE)
        return document_add_row(document, row);
    splice(document, line, 1, &row);
    return line;
}

void document_remove_row(struct document *document, size_t line)
{
    splice(document, line, 1, NULL);
}

void document_set(struct document *document, struct new_row row)
{
    document_set_row(document, document_find(document, row.key), row);
}

struct tiles document_copy_tiles(const struct document *document)
{
    return tiles_cut(&document->tiles,
                     (struct rect){0, 0, document->tiles.size.columns, document->tiles.size.rows});
}

static bool is_changed(const struct document *document, const struct tiles *tiles, struct tile tile)
{
    return !text_equals(tiles_at(&document->tiles, tile), tiles_at(tiles, tile));
}

/* Where rows place the tiles, the grid only ever loses some. */
static const char *new_cell(const struct document *document, const struct tiles *tiles,
                            struct tile tile)
{
    const char *old = cell_of_grid(document, tile);
    const char *cell = tiles->editing->place_key ? "" : tiles_at(tiles, tile);
    if (!is_changed(document, tiles, tile) || (!*cell && !*old))
        return old;
    return *cell ? cell : ".";
}

/* Up to the last that is not empty, among the first so many. */
static int count_new_cells(const struct document *document, const struct tiles *tiles, int row,
                           int count)
{
    while (count > 0 && !*new_cell(document, tiles, (struct tile){count - 1, row}))
        count--;
    return count;
}

/* Cells past the level's width are a fault for the author to settle; only narrowing drops them. */
static void write_grid_row(struct lines *lines, const struct document *document,
                           const struct tiles *tiles, int row)
{
    size_t line = document->grid_start + (size_t)row;
    int old_count = line < document->sheet.count ? (int)document->sheet.rows[line].count : 0;
    bool is_narrowed = tiles->size.columns < document->tiles.size.columns;
    int width = is_narrowed ? tiles->size.columns : int_max(tiles->size.columns, old_count);
    bool is_same = line < document->sheet.count && old_count <= width;
    for (struct tile tile = {0, row}; tile.column < width && is_same; tile.column++)
        is_same = text_equals(new_cell(document, tiles, tile), cell_of_grid(document, tile));
    if (is_same) {
        lines_keep(lines, line);
        return;
    }
    int count = int_max(1, count_new_cells(document, tiles, row, width));
    for (struct tile tile = {0, row}; tile.column < count; tile.column++) {
        const char *cell = new_cell(document, tiles, tile);
        lines_add_cell(lines, *cell ? cell : ".");
    }
    lines_end(lines);
}

static void write_places(struct lines *lines, const struct document *document,
                         const struct tiles *tiles)
{
    for (struct tile tile = {0, 0}; tile.column < tiles->size.columns; tile.column++)
        for (tile.row = 0; tile.row < tiles->size.rows; tile.row++)
            if (*tiles_at(tiles, tile) && is_changed(document, tiles, tile))
                write_row(
                    lines,
                    (struct new_row){
                        tiles->editing->place_key,
                        text_format("%s %d %d", tiles_at(tiles, tile), tile.column, tile.row).text,
                        false});
}

static void write_head(struct lines *lines, const struct document *document,
                       const struct tiles *tiles)
{
    size_t last = document_find(document, tiles->editing->place_key);
    size_t places = last == DOCUMENT_NO_LINE ? end_of_head(document) : last + 1;
    for (size_t line = 0; line <= document->grid_start; line++) {
        struct tile tile;
        if (line == places && tiles->editing->place_key)
            write_places(lines, document, tiles);
        if (line < document->grid_start &&
            !(is_placing(document, line, &tile) && is_changed(document, tiles, tile)))
            lines_keep(lines, line);
    }
}

/* The least that holds all of the tiles, and no less than the file had where the field is fixed. */
static struct extent size_for(const struct document *document, const struct tiles *tiles)
{
    struct extent size = tiles->editing->is_size_fixed ? document->size : tiles->size;
    for (int row = 0; row < tiles->size.rows; row++) {
        int count = count_new_cells(document, tiles, row, tiles->size.columns);
        size = (struct extent){int_max(size.columns, count),
                               count ? int_max(size.rows, row + 1) : size.rows};
    }
    return size;
}

/* Without a 'grid' row, a grid is found only by the tile that it starts with. */
static bool needs_grid_row(const struct document *document, const struct tiles *tiles)
{
    return document_find(document, "grid") == DOCUMENT_NO_LINE &&
           (document->grid_start == document->sheet.count ||
            !tile_text_is_one(&document->game->format,
                              new_cell(document, tiles, (struct tile){0, 0})));
}

void document_set_tiles(struct document *document, struct tiles *tiles)
{
    struct extent size = size_for(document, tiles);
    bool is_resized = size.columns != document->size.columns || size.rows != document->size.rows;
    int old_rows = (int)(document->sheet.count - document->grid_start);
    int rows = size.rows < document->size.rows ? int_min(old_rows, size.rows) : old_rows;
    for (int row = rows; row < size.rows; row++)
        rows = count_new_cells(document, tiles, row, tiles->size.columns) ? row + 1 : rows;

    struct lines lines = lines_open(document->source, &document->sheet);
    write_head(&lines, document, tiles);
    if (rows > 0 && needs_grid_row(document, tiles))
        write_row(&lines, (struct new_row){"grid", "", false});
    for (int row = 0; row < rows; row++)
        if (row < tiles->size.rows)
            write_grid_row(&lines, document, tiles, row);
        else
            lines_keep(&lines, document->grid_start + (size_t)row);
    take_lines(document, document->game, document->source.name, &lines);
    if (is_resized &&
        (!tiles->editing->is_size_fixed || document_find(document, "size") != DOCUMENT_NO_LINE))
        document_set(
            document,
            (struct new_row){"size", text_format("%d %d", size.columns, size.rows).text, false});
    tiles_free(tiles);
}

bool document_locate(const struct document *document, struct location location, struct tile *tile)
{
    size_t line = (size_t)location.line - 1;
    if (!location.line || !location.is_cell || !text_equals(location.file, document->source.name))
        return false;
    if (line < document->grid_start)
        return is_placing(document, line, tile);
    *tile = (struct tile){(int)location.column - 1, (int)(line - document->grid_start)};
    return tile->column < document->tiles.size.columns && tile->row < document->tiles.size.rows;
}

void document_start_at(struct document *document, struct tile tile)
{
    const struct game_editing *editing = document->game->editing;
    struct tiles tiles = document_copy_tiles(document);
    struct tile old = {tile.column, tiles.size.rows - 1};
    tiles_find(&tiles, editing->start, &old);
    tile.row = editing->start_rule == START_IN_ROW ? old.row : tile.row;
    tile.column = editing->start_rule == START_IN_COLUMN ? old.column : tile.column;
    tiles_paint(&tiles, tile, (struct paintbrush){editing->start, true});
    document_set_tiles(document, &tiles);
    /* The last wave stays in any case, as a street must have one. */
    size_t last = document_find(document, editing->wave_key);
    for (size_t line = last == DOCUMENT_NO_LINE ? 0 : last; line-- > 0;)
        if (document_wave_column(document, line) >= 0 &&
            document_wave_column(document, line) < tile.column)
            document_remove_row(document, line);
}
