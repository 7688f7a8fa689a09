#include "rules/blueprint.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

#define MARK_STEP 1000

struct blueprint blueprint_open(const char *game, int columns, int rows)
{
    struct blueprint blueprint = {.columns = columns, .rows = rows};
    blueprint.tiles = memory_zeroed((size_t)columns * (size_t)rows, sizeof *blueprint.tiles);
    blueprint_add_row(&blueprint, "game\t%s\nbase\tarcade", game);
    return blueprint;
}

static bool has_tiles(const struct blueprint *blueprint)
{
    for (int i = 0; i < blueprint->columns * blueprint->rows; i++)
        if (*blueprint->tiles[i])
            return true;
    return false;
}

static void write_grid(const struct blueprint *blueprint, struct buffer *text)
{
    buffer_add_text(text, "grid\n");
    for (int row = 0; row < blueprint->rows; row++) {
        for (int column = 0; column < blueprint->columns; column++) {
            const char *tile = blueprint_at(blueprint, column, row);
            buffer_add_text(text, *tile ? tile : ".");
            buffer_add_text(text, column + 1 < blueprint->columns ? "\t" : "\n");
        }
    }
}

void blueprint_finish(struct blueprint *blueprint, struct buffer *text)
{
    buffer_format(text, "%ssize\t%d\t%d\n", blueprint->metadata.bytes, blueprint->columns,
                  blueprint->rows);
    if (has_tiles(blueprint))
        write_grid(blueprint, text);
    buffer_free(&blueprint->metadata);
    free(blueprint->tiles);
    *blueprint = (struct blueprint){0};
}

void blueprint_add_row(struct blueprint *blueprint, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    buffer_vformat(&blueprint->metadata, format, values);
    va_end(values);
    buffer_add_text(&blueprint->metadata, "\n");
}

void blueprint_add_words(struct blueprint *blueprint, const char *epithet, const char *name,
                         const char *world, const char *hint)
{
    blueprint_add_row(blueprint, "title\t%s %s\nworld\t%s\ndescription\t%s", epithet, name, world,
                      hint);
}

void blueprint_add_medals(struct blueprint *blueprint, const int32_t marks[MEDAL_END])
{
    struct phrase row = {"medals"};
    for (enum medal medal = MEDAL_BRONZE; medal < MEDAL_END; medal++)
        row = text_format("%s\t%d", row.text, marks[medal] / MARK_STEP * MARK_STEP);
    blueprint_add_row(blueprint, "%s", row.text);
}

static bool is_inside(const struct blueprint *blueprint, int column, int row)
{
    return column >= 0 && column < blueprint->columns && row >= 0 && row < blueprint->rows;
}

const char *blueprint_at(const struct blueprint *blueprint, int column, int row)
{
    return is_inside(blueprint, column, row) ? blueprint->tiles[row * blueprint->columns + column]
                                             : "";
}

void blueprint_put(struct blueprint *blueprint, int column, int row, const char *tile)
{
    if (!is_inside(blueprint, column, row))
        return;
    char *cell = blueprint->tiles[row * blueprint->columns + column];
    size_t size = (size_t)int_min((int32_t)strlen(tile), BLUEPRINT_TILE_SIZE - 1);
    memmove(cell, tile, size); /* it may be this very cell */
    cell[size] = '\0';
}

void blueprint_fill(struct blueprint *blueprint, int column, int row, int columns, int rows,
                    const char *tile)
{
    for (int y = row; y < row + rows; y++)
        for (int x = column; x < column + columns; x++)
            blueprint_put(blueprint, x, y, tile);
}
