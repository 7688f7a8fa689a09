/* A level as an idea draws it: one character, a mark, for each tile.
 *
 *     1 to 4                   a plain brick in that colour of the palette
 *     r o y l g c b p k n e w  a plain brick in a tint of its own, in the order of style.h
 *     *  %  -  |               a bomb; two more balls; cuts its row; cuts its column
 *     #  G  K  H               unbreakable; a gate; its key; heals
 *     $  R  U  @               holds a coin; only the paddle breaks it; a magnet; a weak spot
 *     V  X                     a gun and a skull on a hard level; on an easy one, bombs
 *
 * Art is rows of marks with a '/' between them. In it '.' leaves a tile as it is, and 'x' stands
 * for a mark that the caller gives. */
#ifndef RICOTTY_GAMES_BRICKS_GENERATE_DRAFT_H
#define RICOTTY_GAMES_BRICKS_GENERATE_DRAFT_H

#include "base/rng.h"
#include "games/bricks/state.h"
#include "rules/blueprint.h"

/* Nothing lies lower, so that the paddle has time for every ball. */
#define DRAFT_ROWS 12
#define DRAFT_HALF (BRICKS_SIDE / 2)
#define DRAFT_COLOURS 4

struct bricks_draft {
    struct rng rng;
    int32_t difficulty;                  /* from 0 to 100 */
    char marks[DRAFT_ROWS][BRICKS_SIDE]; /* 0 where it is empty */
    struct blueprint blueprint;          /* for an idea's rows of metadata */
    const char *noun, *world;            /* constants, which each idea sets */
};

/* 0 outside the draft. */
char bricks_draft_at(const struct bricks_draft *draft, int column, int row);
/* Does nothing outside it. */
void bricks_draft_put(struct bricks_draft *draft, int column, int row, char mark);
/* From its top left corner. Returns the row below it. */
int bricks_draft_stamp(struct bricks_draft *draft, int column, int row, const char *art, char x);
/* The same facing the other way, from its top right corner. */
int bricks_draft_stamp_reversed(struct bricks_draft *draft, int column, int row, const char *art,
                                char x);
/* The right half becomes the left's mirror image. */
void bricks_draft_mirror(struct bricks_draft *draft);

/* The mark of the palette's colour number `index`, counting round and round. */
char bricks_draft_colour(int index);
/* Fills these rows of the left half, from that column on, with a pattern chosen by chance. */
void bricks_draft_weave(struct bricks_draft *draft, int left, int top, int bottom);

/* Sets the rows moving, at `tenths` of a tile a second or up to twice that on a hard level. */
void bricks_draft_move(struct bricks_draft *draft, int top, int bottom, const char *way,
                       int32_t tenths);

#endif
