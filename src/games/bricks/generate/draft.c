#include "games/bricks/generate/draft.h"

static bool is_inside(int column, int row)
{
    return column >= 0 && column < BRICKS_SIDE && row >= 0 && row < DRAFT_ROWS;
}

char bricks_draft_at(const struct bricks_draft *draft, int column, int row)
{
    return (char)(is_inside(column, row) ? draft->marks[row][column] : 0);
}

void bricks_draft_put(struct bricks_draft *draft, int column, int row, char mark)
{
    if (is_inside(column, row))
        draft->marks[row][column] = mark;
}

static int stamp(struct bricks_draft *draft, struct tile corner, int way, const char *art, char x)
{
    struct tile at = corner;
    for (; *art; art++) {
        if (*art == '/') {
            at = (struct tile){corner.column, at.row + 1};
            continue;
        }
        if (*art != '.')
            bricks_draft_put(draft, at.column, at.row, (char)(*art == 'x' ? x : *art));
        at.column += way;
    }
    return at.row + 1;
}

int bricks_draft_stamp(struct bricks_draft *draft, int column, int row, const char *art, char x)
{
    return stamp(draft, (struct tile){column, row}, 1, art, x);
}

int bricks_draft_stamp_reversed(struct bricks_draft *draft, int column, int row, const char *art,
                                char x)
{
    return stamp(draft, (struct tile){column, row}, -1, art, x);
}

void bricks_draft_mirror(struct bricks_draft *draft)
{
    for (int row = 0; row < DRAFT_ROWS; row++)
        for (int column = 0; column < DRAFT_HALF; column++)
            draft->marks[row][BRICKS_SIDE - 1 - column] = draft->marks[row][column];
}

char bricks_draft_colour(int index)
{
    return (char)('1' + int_wrap(index, DRAFT_COLOURS));
}

void bricks_draft_weave(struct bricks_draft *draft, int left, int top, int bottom)
{
    enum { PATTERNS = 6 };
    int pattern = rng_between(&draft->rng, 0, PATTERNS - 1);
    for (int row = top; row <= bottom; row++) {
        for (int column = left; column < DRAFT_HALF; column++) {
            int across = DRAFT_HALF - 1 - column;
            int down = row - top;
            int from_middle = int_abs(2 * row - top - bottom) / 2;
            const int colours[PATTERNS] = {
                down * DRAFT_COLOURS / (bottom - top + 1),            /* bands */
                (across + down) / 2,                                  /* a chevron */
                (across + from_middle) / 2,                           /* diamonds */
                (across + 1) / 2 % 2 + down / 2 % 2 * 2,              /* checks */
                (down + int_abs(across % 6 - 3)) / 2,                 /* zigzags */
                int_min(column - left, int_min(down, bottom - row))}; /* frames */
            bricks_draft_put(draft, column, row, bricks_draft_colour(colours[pattern]));
        }
    }
}

void bricks_draft_move(struct bricks_draft *draft, int top, int bottom, const char *way,
                       int32_t tenths)
{
    tenths += tenths * draft->difficulty / 100;
    blueprint_add_row(&draft->blueprint, "move\t%d\t%d\t%s\t%d.%d", top, bottom, way, tenths / 10,
                      tenths % 10);
}
