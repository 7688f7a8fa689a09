#include "edit/tiles.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

static int count_of(const struct tiles *tiles)
{
    return tiles->size.columns * tiles->size.rows;
}

static struct tile tile_number(const struct tiles *tiles, int index)
{
    return (struct tile){index % tiles->size.columns, index / tiles->size.columns};
}

/* -1 outside. */
static int index_of(const struct tiles *tiles, struct tile tile)
{
    bool is_inside = tile.column >= 0 && tile.column < tiles->size.columns && tile.row >= 0 &&
                     tile.row < tiles->size.rows;
    return is_inside ? tile.row * tiles->size.columns + tile.column : -1;
}

struct tiles tiles_new(const struct game_editing *editing, struct extent size)
{
    struct tiles tiles = {editing, size, NULL};
    tiles.cells = memory_zeroed((size_t)count_of(&tiles) + 1, sizeof *tiles.cells);
    return tiles;
}

void tiles_free(struct tiles *tiles)
{
    free(tiles->cells);
    *tiles = (struct tiles){0};
}

const char *tiles_at(const struct tiles *tiles, struct tile tile)
{
    int index = index_of(tiles, tile);
    return index < 0 ? "" : tiles->cells[index];
}

void tiles_put(struct tiles *tiles, struct tile tile, const char *cell)
{
    const char *blank = tiles->editing->blank;
    int index = index_of(tiles, tile);
    if (index < 0)
        return;
    tiles->cells[index][0] = '\0';
    if (!text_equals(cell, ".") && !(blank && text_equals(cell, blank)))
        strncat(tiles->cells[index], cell, TILE_TEXT_SIZE - 1);
}

struct tiles tiles_cut(const struct tiles *tiles, struct rect area)
{
    struct tiles clip = tiles_new(tiles->editing, (struct extent){area.columns, area.rows});
    tiles_paste(&clip, tiles, (struct tile){-area.column, -area.row});
    return clip;
}

void tiles_paste(struct tiles *tiles, const struct tiles *clip, struct tile corner)
{
    for (int i = 0; i < count_of(clip); i++) {
        struct tile tile = tile_number(clip, i);
        tiles_put(tiles, (struct tile){corner.column + tile.column, corner.row + tile.row},
                  clip->cells[i]);
    }
}

bool tiles_find(const struct tiles *tiles, const char *cell, struct tile *found)
{
    for (int i = 0; i < count_of(tiles); i++) {
        if (text_equals_nocase(tiles->cells[i], cell)) {
            *found = tile_number(tiles, i);
            return true;
        }
    }
    return false;
}

void tiles_paint(struct tiles *tiles, struct tile tile, struct paintbrush brush)
{
    if (index_of(tiles, tile) < 0)
        return;
    for (struct tile old; brush.is_single && tiles_find(tiles, brush.cell, &old);)
        tiles_put(tiles, old, "");
    tiles_put(tiles, tile,
              tiles->editing->paint ? tiles->editing->paint(tiles_at(tiles, tile), brush.cell).text
                                    : brush.cell);
}

void tiles_line(struct tiles *tiles, struct tile from, struct tile to, struct paintbrush brush)
{
    int steps = int_max(1, int_max(int_abs(to.column - from.column), int_abs(to.row - from.row)));
    for (int i = 0; i <= steps; i++)
        tiles_paint(
            tiles,
            (struct tile){from.column +
                              fixed_round(fixed_scale(FIXED(to.column - from.column), i, steps)),
                          from.row + fixed_round(fixed_scale(FIXED(to.row - from.row), i, steps))},
            brush);
}

void tiles_box(struct tiles *tiles, struct rect area, bool is_filled, struct paintbrush brush)
{
    /* A single tile would only end up in the last of them. */
    for (int row = brush.is_single ? area.rows - 1 : 0; row < area.rows; row++)
        for (int column = 0; column < area.columns; column++)
            if (is_filled || row == 0 || column == 0 || row == area.rows - 1 ||
                column == area.columns - 1)
                tiles_paint(tiles, (struct tile){area.column + column, area.row + row}, brush);
}

void tiles_fill(struct tiles *tiles, struct tile tile, struct paintbrush brush)
{
    struct phrase like = text_format("%s", tiles_at(tiles, tile));
    if (index_of(tiles, tile) < 0 || brush.is_single) {
        tiles_paint(tiles, tile, brush);
        return;
    }
    bool *is_met = memory_zeroed((size_t)count_of(tiles), sizeof *is_met);
    int *stack = memory_zeroed((size_t)count_of(tiles), sizeof *stack);
    int count = 0;
    stack[count++] = index_of(tiles, tile);
    is_met[stack[0]] = true;
    while (count > 0) {
        struct tile from = tile_number(tiles, stack[--count]);
        tiles_paint(tiles, from, brush);
        for (int side = 0; side < TILES_BESIDE; side++) {
            int next = index_of(tiles, tile_beside(from, side));
            if (next < 0 || is_met[next] || !text_equals_nocase(tiles->cells[next], like.text))
                continue;
            is_met[next] = true;
            stack[count++] = next;
        }
    }
    free(stack);
    free(is_met);
}

bool tiles_is_kind(const char *cell, const char *kind)
{
    size_t size = strlen(kind);
    if (!size || !text_starts_with_nocase(cell, kind))
        return false;
    bool is_code = strspn(kind, TEXT_DIGITS) == size;
    return !cell[size] || cell[size] == ':' || (is_code && !strchr(TEXT_DIGITS, cell[size]));
}

static struct phrase turn(const char *const *pairs, const char *cell)
{
    for (size_t i = 0; pairs[i]; i++)
        if (text_equals_nocase(cell, pairs[i]))
            return text_format("%s", pairs[i ^ 1]);
    /* What follows a kind of one letter is all of its angle. */
    for (size_t i = 0; pairs[i]; i++)
        if (pairs[i][1] && tiles_is_kind(cell, pairs[i]))
            return text_format("%s%s", pairs[i ^ 1], cell + strlen(pairs[i]));
    return text_format("%s", cell);
}

void tiles_flip(struct tiles *tiles, enum axis axis)
{
    struct tiles old = tiles_cut(tiles, (struct rect){0, 0, tiles->size.columns, tiles->size.rows});
    for (int i = 0; i < count_of(tiles); i++) {
        struct tile tile = tile_number(tiles, i);
        if (axis == AXIS_ACROSS)
            tile.column = tiles->size.columns - 1 - tile.column;
        else
            tile.row = tiles->size.rows - 1 - tile.row;
        tiles_put(tiles, tile, turn(tiles->editing->mirrors[axis], old.cells[i]).text);
    }
    tiles_free(&old);
}
