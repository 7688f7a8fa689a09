/* A round, lit ball with a label, at any size. Its outline is snapped to whole cells, so that it
 * keeps its shape as it moves. */
#ifndef RICOTTY_GAMES_MERGE_DRAW_BALL_ART_H
#define RICOTTY_GAMES_MERGE_DRAW_BALL_ART_H

#include "base/vec.h"
#include "draw/canvas.h"

struct ball_art {
    struct vec centre; /* in cells */
    fixed rows;        /* its diameter */
    unsigned style;
    const char *label;
    unsigned label_style;
    bool is_flat; /* in one colour, which costs a third as much to move */
    char fill;    /* if set, this and no shading */
};

void merge_draw_ball(const struct canvas *canvas, struct ball_art art);

#endif
