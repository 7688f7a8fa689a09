#include "import/sketch.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "games/bricks/catalogue.h"
#include "import/harmless.h"
#include "run/level.h"

enum { LAST_MARKER_CODE = 3, PLAIN_CODE = 20, WALL_CODE = 90 };

struct sketch sketch_open(const struct game *game, const char *base, struct location origin,
                          int columns, int rows)
{
    struct sketch sketch = {.game = game, .origin = origin, .columns = columns, .rows = rows};
    sketch.tiles = memory_zeroed((size_t)columns * (size_t)rows, sizeof *sketch.tiles);
    buffer_format(&sketch.metadata, "game\t%s\nbase\t%s\n", game->name, base);
    return sketch;
}

void sketch_close(struct sketch *sketch)
{
    buffer_free(&sketch->metadata);
    free(sketch->tiles);
}

void sketch_add_text(struct sketch *sketch, const char *key, const char *value)
{
    struct buffer cell = {0};
    harmless_add_cell(&cell, value);
    if (cell.size)
        buffer_format(&sketch->metadata, "%s\t%s\n", key, cell.bytes);
    buffer_free(&cell);
}

static struct sketch_tile *tile_at(const struct sketch *sketch, int column, int row)
{
    return &sketch->tiles[row * sketch->columns + column];
}

void sketch_set_tile(struct sketch *sketch, int column, int row, const char *text,
                     struct location origin)
{
    struct sketch_tile *tile = tile_at(sketch, column, row);
    snprintf(tile->text, sizeof tile->text, "%.*s", SKETCH_LONGEST_TILE, text);
    tile->origin = origin;
}

void sketch_set_brick(struct sketch *sketch, struct importer *importer, int column, int row,
                      int32_t code, struct location origin)
{
    if (code > LAST_MARKER_CODE && (code >= BRICK_CODES || !brick_catalogue[code].style)) {
        bool is_wall = code / 10 == WALL_CODE / 10;
        importer_note_once(importer, origin, "bricks has no tile %d, so it becomes %s", code,
                           is_wall ? "an unbreakable brick" : "a plain brick");
        code = is_wall ? WALL_CODE : PLAIN_CODE;
    }
    sketch_set_tile(sketch, column, row, code ? text_format("%d", code).text : "", origin);
}

static void write_level(const struct sketch *sketch, struct buffer *out)
{
    buffer_format(out, "%ssize\t%d\t%d\ngrid\n", sketch->metadata.bytes, sketch->columns,
                  sketch->rows);
    for (int row = 0; row < sketch->rows; row++) {
        for (int column = 0; column < sketch->columns; column++) {
            const char *text = tile_at(sketch, column, row)->text;
            harmless_add_cell(out, *text ? text : ".");
            buffer_add_text(out, column + 1 < sketch->columns ? "\t" : "\n");
        }
    }
}

/* Where a place in the written level came from. */
static struct location trace_back(const struct sketch *sketch, struct location place)
{
    enum { SIZE_AND_GRID_ROWS = 2 };
    int row = (int)place.line - 1 - SIZE_AND_GRID_ROWS;
    int column = (int)place.column - 1;
    for (const char *at = sketch->metadata.bytes; *at; at++)
        row -= *at == '\n';
    bool is_tile = row >= 0 && row < sketch->rows && column >= 0 && column < sketch->columns;
    return is_tile && tile_at(sketch, column, row)->origin.file
               ? tile_at(sketch, column, row)->origin
               : sketch->origin;
}

static bool prove(const struct sketch *sketch, const struct buffer *text, struct diagnostics *diag)
{
    struct diagnostics faults = {0};
    struct source source = {"level.tsv", text->bytes, text->size};
    struct course course;
    course_open_lone(&course, sketch->game, NULL);
    level_free(level_load(&course, source, &(struct layers){0}, &faults));
    course_close(&course);
    for (size_t i = 0; i < faults.count; i++) {
        struct diagnostic fault = faults.items[i];
        fault.location = trace_back(sketch, fault.location);
        /* That would name a cell of a file that the reader has not seen. */
        char *other_cell = strstr(fault.cause, "; the first");
        if (other_cell)
            *other_cell = '\0';
        diag_add(diag, &fault);
    }
    bool is_sound = faults.errors == 0;
    diag_free(&faults);
    return is_sound;
}

bool sketch_deliver(const struct sketch *sketch, const char *stem, struct imported *imported,
                    struct diagnostics *diag)
{
    struct buffer text = {0};
    write_level(sketch, &text);
    if (text.size > SOURCE_MOST_BYTES)
        diag_error(diag, sketch->origin, "as a level it is larger than the limit of %zu MiB",
                   SOURCE_MOST_BYTES >> 20);
    bool is_sound = text.size <= SOURCE_MOST_BYTES && prove(sketch, &text, diag);
    if (is_sound)
        imported_add_file(imported, text_format("%s.tsv", stem).text, &text);
    imported->levels += is_sound;
    imported->left_out += !is_sound;
    buffer_free(&text);
    return is_sound;
}

void sketch_deliver_lone(const struct sketch *sketch, struct imported *imported,
                         struct diagnostics *diag)
{
    char *stem = memory_copy_text(source_base_name(sketch->origin.file));
    char *ending = strrchr(stem, '.');
    if (ending)
        *ending = '\0';
    sketch_deliver(sketch, harmless_file_name(stem, "level").text, imported, diag);
    free(stem);
}
