#include "import/lbreakout_walls.h"

#define HARD_WALL 'E'

enum { TILES = LBREAKOUT_ROWS * LBREAKOUT_COLUMNS, UNREACHED = INT32_MAX / 2 };

/* For each tile, the least that the walls cost on a way to it from outside, with its own. */
struct costs {
    int32_t at[LBREAKOUT_ROWS][LBREAKOUT_COLUMNS];
};

static const struct step {
    int across, down;
} steps[] = {{0, 1}, {-1, 0}, {1, 0}, {0, -1}};

bool lbreakout_is_wall(char mark)
{
    return mark == HARD_WALL || mark == '#' || mark == '@';
}

static bool is_brick(char mark)
{
    return mark != '.' && !lbreakout_is_wall(mark);
}

/* The walls that were meant to last give way only where no others will do. */
static int32_t cost_of(char mark)
{
    return mark == HARD_WALL ? TILES : lbreakout_is_wall(mark);
}

static bool is_inside(int column, int row)
{
    return row >= 0 && row < LBREAKOUT_ROWS && column >= 0 && column < LBREAKOUT_COLUMNS;
}

/* Above the grid is the ceiling. */
static int32_t cost_at(const struct costs *costs, int column, int row)
{
    return is_inside(column, row) ? costs->at[row][column] : row < 0 ? UNREACHED : 0;
}

static int32_t cost_beside(const struct costs *costs, int column, int row)
{
    int32_t least = UNREACHED;
    for (size_t i = 0; i < COUNT_OF(steps); i++)
        least = int_min(least, cost_at(costs, column + steps[i].across, row + steps[i].down));
    return least;
}

static struct costs find_costs(const struct lbreakout_grid *bricks)
{
    struct costs costs;
    for (int i = 0; i < TILES; i++)
        costs.at[i / LBREAKOUT_COLUMNS][i % LBREAKOUT_COLUMNS] = UNREACHED;
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        for (int i = TILES - 1; i >= 0; i--) {
            int row = i / LBREAKOUT_COLUMNS;
            int column = i % LBREAKOUT_COLUMNS;
            int32_t cost = cost_beside(&costs, column, row) + cost_of(bricks->marks[row][column]);
            has_changed |= cost < costs.at[row][column];
            costs.at[row][column] = int_min(cost, costs.at[row][column]);
        }
    }
    return costs;
}

struct search {
    const struct lbreakout_grid *bricks;
    struct costs costs;
    bool is_seen[LBREAKOUT_ROWS][LBREAKOUT_COLUMNS];
    struct lbreakout_openings openings;
};

/* Opens all the cheapest ways to a tile, as a ball would seldom find a single gap. */
static void open_ways(struct search *search, int column, int row)
{
    if (!is_inside(column, row) || search->is_seen[row][column] || !search->costs.at[row][column])
        return;
    search->is_seen[row][column] = true;
    search->openings.is_opened[row][column] = lbreakout_is_wall(search->bricks->marks[row][column]);
    int32_t least = cost_beside(&search->costs, column, row);
    for (size_t i = 0; i < COUNT_OF(steps); i++)
        if (cost_at(&search->costs, column + steps[i].across, row + steps[i].down) == least)
            open_ways(search, column + steps[i].across, row + steps[i].down);
}

struct lbreakout_openings lbreakout_open_walls(const struct lbreakout_grid *bricks)
{
    struct search search = {.bricks = bricks, .costs = find_costs(bricks)};
    bool has_brick = false;
    for (int i = 0; i < TILES; i++)
        has_brick |= is_brick(bricks->marks[i / LBREAKOUT_COLUMNS][i % LBREAKOUT_COLUMNS]);
    for (int i = 0; i < TILES; i++) {
        char mark = bricks->marks[i / LBREAKOUT_COLUMNS][i % LBREAKOUT_COLUMNS];
        if (has_brick ? is_brick(mark) : lbreakout_is_wall(mark) && mark != HARD_WALL)
            open_ways(&search, i % LBREAKOUT_COLUMNS, i / LBREAKOUT_COLUMNS);
    }
    return search.openings;
}
