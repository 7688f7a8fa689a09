#include "import/lbreakout_tiles.h"

#include <string.h>

#include "import/lbreakout_walls.h"

#define EMPTY '.'
#define OPENED_WALL "10brown"
/* So many of the last rows leave a player little time, as the paddle is just below them. */
#define LOW_ROWS 3

struct counterpart {
    const char *marks;
    const char *ours;
    const char *change; /* for a note; NULL where it is the same thing */
};

/* Each table ends with what stands in for a mark that it lacks. */
static const struct counterpart bricks[] = {
    {"E", "90", NULL},
    {"#", "90", "a wall that a piercing ball breaks, becomes unbreakable"},
    {"@", "90", "a wall that bounces at random, becomes a plain unbreakable one"},
    {"a", "20", NULL},
    {"b", "10", NULL},
    {"c", "11", NULL},
    {"v", "12", "which is unseen until hit, becomes a seen brick of 4 hits"},
    {"x", "14", NULL},
    {"y", "15", NULL},
    {"z", "16", NULL},
    {"d", "20red", NULL},
    {"e", "20orange", NULL},
    {"f", "20green", NULL},
    {"g", "20blue", NULL},
    {"h", "20yellow", NULL},
    {"i", "20purple", NULL},
    {"j", "20white", NULL},
    {"k", "20grey", NULL},
    {"*", "40", NULL},
    {"!", "20cyan", "which grows new bricks, becomes a plain cyan one"},
    {NULL, "20", "which is unknown, becomes a plain one"},
};

static const struct counterpart bonuses[] = {
    {"012345", "+$", "points of six sizes, becomes ($)"},
    {"g", "+$", "a shower of points, becomes ($)"},
    {"+", "+W", NULL},
    {"-", "+N", NULL},
    {"l", "+L", NULL},
    {"s", "+C", NULL},
    {"p", "+Z", NULL},
    {"w", "+B", NULL},
    {"b", "+M", NULL},
    {"m", "+F", NULL},
    {"<", "+S", NULL},
    {">", "+R", NULL},
    {"*", "+F", "an explosive ball, becomes a fireball"},
    {"W", "+N", "a weak ball, becomes a narrow paddle"},
    {"f", "+N", "a frozen paddle, becomes a narrow one"},
    {"~", "+N", "a ghost paddle, becomes a narrow one"},
    {"d", "+R", "darkness, becomes a rushing ball"},
    {"c", "+R", "random bounces, becomes a rushing ball"},
    {"?", "+T", "a random one, becomes two more balls"},
    {"j", "+T", "the joker, becomes two more balls"},
    {"!", "+N", "which ends all effects, becomes a narrow paddle"},
    {"&", "+S", "more time, becomes a slow ball"},
    {"}", "+W", "which draws good drops, becomes a wide paddle"},
    {"{", "+N", "which draws bad drops, becomes a narrow paddle"},
    {NULL, "", "which is unknown, is left out"},
};

static const char *translate(struct importer *importer, const struct counterpart *table, char mark,
                             struct location origin)
{
    const struct counterpart *found = table;
    while (found->marks && !(mark && strchr(found->marks, mark)))
        found++;
    struct phrase name =
        found->marks && found->marks[1]
            ? text_format("'%c' to '%c'", found->marks[0], found->marks[strlen(found->marks) - 1])
            : text_format("'%c'", text_to_ascii((uint8_t)mark));
    if (found->change)
        importer_note_once(importer, origin, "the %s %s, %s", table == bricks ? "brick" : "bonus",
                           name.text, found->change);
    return found->ours;
}

static struct phrase translate_tile(struct importer *importer, const struct lbreakout_level *level,
                                    bool is_opened, int column, int row)
{
    char brick = level->bricks.marks[row][column];
    char bonus = level->bonuses.marks[row][column];
    struct location origin = lbreakout_locate(level, &level->bricks, column, row);
    struct location bonus_origin = lbreakout_locate(level, &level->bonuses, column, row);
    bool is_wall = lbreakout_is_wall(brick) && !is_opened;
    if (is_opened)
        importer_note_once(importer, origin,
                           "a wall that shuts bricks in becomes a brown brick of 2 hits");
    const char *tile = is_opened ? OPENED_WALL : translate(importer, bricks, brick, origin);
    if (bonus != EMPTY && is_wall)
        importer_note_once(importer, bonus_origin, "a bonus in an unbreakable wall is left out");
    return text_format(
        "%s%s", tile,
        bonus == EMPTY || is_wall ? "" : translate(importer, bonuses, bonus, bonus_origin));
}

static bool is_row_empty(const struct lbreakout_grid *grid, int row)
{
    for (int column = 0; column < LBREAKOUT_COLUMNS; column++)
        if (grid->marks[row][column] != EMPTY)
            return false;
    return true;
}

/* By how many rows the level moves up: out of the low ones, as far as there is room above it. */
static int find_lift(const struct lbreakout_grid *grid)
{
    int wanted = LOW_ROWS;
    while (wanted > 0 && is_row_empty(grid, LBREAKOUT_ROWS - 1 - LOW_ROWS + wanted))
        wanted--;
    int lift = 0;
    while (lift < wanted && is_row_empty(grid, lift))
        lift++;
    return lift;
}

bool lbreakout_lay_tiles(struct importer *importer, const struct lbreakout_level *level,
                         struct sketch *sketch)
{
    struct lbreakout_openings openings = lbreakout_open_walls(&level->bricks);
    int margin = (sketch->columns - LBREAKOUT_COLUMNS) / 2;
    int lift = find_lift(&level->bricks);
    bool has_goal = false;
    for (int row = 0; row < LBREAKOUT_ROWS; row++) {
        for (int column = 0; column < LBREAKOUT_COLUMNS; column++) {
            char brick = level->bricks.marks[row][column];
            bool is_opened = openings.is_opened[row][column];
            if (brick == EMPTY)
                continue;
            has_goal |= is_opened || !lbreakout_is_wall(brick);
            sketch_set_tile(sketch, margin + column, row - lift,
                            translate_tile(importer, level, is_opened, column, row).text,
                            lbreakout_locate(level, &level->bricks, column, row));
        }
    }
    return has_goal;
}
