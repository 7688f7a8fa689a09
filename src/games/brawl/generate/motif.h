/* The floor of a generated street. Each fight has a scene of its own, which is one view, and a
 * motif of hazards and props is laid round the middle of that. */
#ifndef RICOTTY_GAMES_BRAWL_GENERATE_MOTIF_H
#define RICOTTY_GAMES_BRAWL_GENERATE_MOTIF_H

#include "rules/blueprint.h"

#define MOTIF_ROWS 12
/* From one scene's middle to the next. A motif keeps 3 columns from each end, and its pits 6, so
 * that they are out of view from the next scene. It leaves a row that no pit crosses, and has at
 * most 6 hazards with its twins. */
#define MOTIF_COLUMNS 68
#define MOTIF_MOST_GIRTH 2

enum piece_kind {
    PIECE_END,
    PIECE_PIT,
    PIECE_ICE,
    PIECE_BELT,
    PIECE_VENT,
    PIECE_PROP,
    /* These run through all the scenes. */
    PIECE_LANE,
    PIECE_STORM,
    PIECE_WIND,
};

/* A set of the images that a piece has besides itself. */
enum twins {
    TWINS_NONE = 0,
    TWINS_SIDES = 1, /* left for right */
    TWINS_KERBS = 2, /* back for front */
    TWINS_TURN = 4,  /* both */
    TWINS_FOUR = TWINS_SIDES | TWINS_KERBS | TWINS_TURN,
};

struct piece {
    enum piece_kind kind;
    enum twins twins;
    int x, row; /* its middle, in columns from the scene's; and its back row */
    int columns, rows;
    const char *id; /* of a move or a pickup */
    int speed, period;
};

struct motif {
    struct piece pieces[4]; /* up to a PIECE_END, if there are fewer */
};

struct placing {
    int middle;      /* a column of the street */
    int first, last; /* the columns of what runs through all the scenes */
    bool swaps_sides, swaps_kerbs;
    int girth; /* the columns that pits and ice gain at each end */
};

void motif_lay(struct blueprint *blueprint, const struct motif *motif, struct placing placing);

#endif
