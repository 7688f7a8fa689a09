#include "games/bee/generate/way.h"

#include <assert.h>
#include <stdlib.h>

#include "base/memory.h"

#define DIAGONAL_UNITS 14
#define UNREACHED (INT32_MAX / 2)

static bool is_open(const struct blueprint *blueprint, int column, int row)
{
    char kind = *blueprint_at(blueprint, column, row);
    return column >= 0 && column < blueprint->columns && row >= 0 && row < blueprint->rows &&
           kind != '#' && kind != 'T';
}

/* Says whether a neighbour gave that tile a shorter way. */
static bool shorten(const struct blueprint *blueprint, int32_t *lengths, int column, int row)
{
    int32_t *own = &lengths[row * blueprint->columns + column];
    int32_t before = *own;
    for (int y = row - 1; y <= row + 1; y++)
        for (int x = column - 1; x <= column + 1; x++)
            if (is_open(blueprint, x, y) && is_open(blueprint, x, row) &&
                is_open(blueprint, column, y))
                *own = int_min(*own,
                               lengths[y * blueprint->columns + x] +
                                   (x != column && y != row ? DIAGONAL_UNITS : WAY_UNITS_A_TILE));
    return *own < before;
}

/* It sweeps the columns one way and then the other, until nothing changes. */
static int32_t measure_leg(const struct blueprint *blueprint, struct tile from, struct tile to)
{
    int count = blueprint->columns * blueprint->rows;
    int32_t *lengths = memory_zeroed((size_t)count, sizeof *lengths);
    for (int i = 0; i < count; i++)
        lengths[i] = i == from.row * blueprint->columns + from.column ? 0 : UNREACHED;
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        for (int i = 0; i < 2 * count; i++) {
            int index = i < count ? i : 2 * count - 1 - i;
            int column = index / blueprint->rows;
            int row = index % blueprint->rows;
            has_changed |=
                is_open(blueprint, column, row) && shorten(blueprint, lengths, column, row);
        }
    }
    int32_t length = lengths[to.row * blueprint->columns + to.column];
    free(lengths);
    assert(length < UNREACHED);
    return length;
}

int32_t site_measure_way(const struct site *site)
{
    int32_t length = 0;
    for (int i = 1; i < site->stop_count; i++)
        length += measure_leg(&site->blueprint, site->stops[i - 1], site->stops[i]);
    return length;
}
