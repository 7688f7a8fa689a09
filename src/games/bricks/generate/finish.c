#include "games/bricks/generate/finish.h"

#include <string.h>

#include "games/bricks/catalogue.h"
#include "games/bricks/style.h"

#define TINT_MARKS "roylgcbpknew"
#define MOST_HARDENINGS 3
/* The lowest rows stay soft, so that the first shots break something. */
#define SOFT_ROWS 2

struct piece {
    uint8_t code;
    char tint, letter; /* a mark and a drop, or 0 */
};

struct pieces {
    struct piece at[DRAFT_ROWS][BRICKS_SIDE];
};

static struct piece piece_of(const struct bricks_draft *draft, const char *colours, char mark)
{
    static const struct {
        char mark;
        uint8_t code;
        int32_t from_difficulty;
    } specials[] = {
        {'*', BRICK_BOMB, 0},        {'%', 39, 0},         {'-', 58, 0},  {'|', 59, 0},
        {'#', BRICK_UNBREAKABLE, 0}, {'G', BRICK_GATE, 0}, {'K', 62, 0},  {'H', 16, 0},
        {'R', BRICK_RAMMED, 0},      {'@', BRICK_CORE, 0}, {'X', 31, 55}, {'V', BRICK_TURRET, 40},
        {'U', BRICK_LIVE_MAGNET, 25}};
    for (size_t i = 0; i < COUNT_OF(specials); i++)
        if (specials[i].mark == mark)
            return (struct piece){.code = draft->difficulty >= specials[i].from_difficulty
                                              ? specials[i].code
                                              : BRICK_BOMB};
    if (mark == '$')
        return (struct piece){BRICK_ONE_HIT, 'y', '$'};
    if (mark >= '1' && mark < '1' + DRAFT_COLOURS)
        mark = colours[mark - '1'];
    return (struct piece){mark ? BRICK_ONE_HIT : 0, mark, 0};
}

static bool is_bare(struct piece piece)
{
    return brick_is(piece.code, BRICK_PLAIN) && !piece.letter;
}

/* In the lowest bare brick of that column or the nearest toward the middle, and in its twin. */
static void hide_gift(struct pieces *pieces, int column, char letter)
{
    for (int row = DRAFT_ROWS - 1; row >= 0; row--) {
        for (int x = column; x < int_min(column + 3, DRAFT_HALF); x++) {
            struct piece *twin = &pieces->at[row][BRICKS_SIDE - 1 - x];
            if (!is_bare(pieces->at[row][x]) || !is_bare(*twin))
                continue;
            pieces->at[row][x].letter = twin->letter = letter;
            return;
        }
    }
}

static void add_up(const struct pieces *pieces, int32_t *hits, int32_t *points)
{
    *hits = *points = 0;
    for (int i = 0; i < DRAFT_ROWS * BRICKS_SIDE; i++) {
        for (uint8_t code = pieces->at[i / BRICKS_SIDE][i % BRICKS_SIDE].code;
             brick_is(code, BRICK_REQUIRED); code = brick_catalogue[code].next) {
            ++*hits;
            *points += brick_catalogue[code].points;
        }
    }
}

/* A colour at a time and from the top down, so that the picture also shows without colour. */
static void harden(struct pieces *pieces, const char *colours, int32_t hits)
{
    struct phrase order = text_format("%s", colours);
    for (const char *tint = TINT_MARKS; *tint; tint++)
        if (!strchr(colours, *tint))
            order = text_format("%s%c", order.text, *tint);
    for (int i = 0; i < MOST_HARDENINGS * BRICKS_TINTS; i++) {
        for (int row = 0; row < DRAFT_ROWS - SOFT_ROWS && hits > 0; row++) {
            for (int column = 0; column < BRICKS_SIDE; column++) {
                struct piece *piece = &pieces->at[row][column];
                if (!is_bare(*piece) || piece->tint != order.text[i % BRICKS_TINTS])
                    continue;
                piece->code =
                    (uint8_t)(piece->code == BRICK_ONE_HIT ? BRICK_TWO_HITS : piece->code + 1);
                hits--;
            }
        }
    }
}

static struct phrase text_of(struct piece piece)
{
    const char *tint =
        piece.tint ? bricks_tint_names[strcspn(TINT_MARKS, (char[]){piece.tint, '\0'})] : "";
    return piece.letter ? text_format("%d%s+%c", piece.code, tint, piece.letter)
                        : text_format("%d%s", piece.code, tint);
}

int32_t bricks_draft_finish(struct bricks_draft *draft, struct finish finish)
{
    struct pieces pieces;
    for (int row = 0; row < DRAFT_ROWS; row++)
        for (int column = 0; column < BRICKS_SIDE; column++)
            pieces.at[row][column] = piece_of(draft, finish.colours, draft->marks[row][column]);
    bool has_balls_inside = rng_chance(&draft->rng, 50);
    hide_gift(&pieces, rng_between(&draft->rng, 6, 7),
              (char)(has_balls_inside ? 'T' : finish.gift));
    hide_gift(&pieces, rng_between(&draft->rng, 2, 3),
              (char)(has_balls_inside ? finish.gift : 'T'));

    int32_t hits;
    int32_t points;
    add_up(&pieces, &hits, &points);
    harden(&pieces, finish.colours, finish.hits - hits);
    add_up(&pieces, &hits, &points);
    for (int row = 0; row < BRICKS_SIDE; row++) {
        for (int column = 0; column < BRICKS_SIDE; column++) {
            struct piece piece = row < DRAFT_ROWS ? pieces.at[row][column] : (struct piece){0};
            blueprint_put(&draft->blueprint, column, row, text_of(piece).text);
        }
    }
    return points;
}
