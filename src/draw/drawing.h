/* How a game looks: the half of its table that reads a state and never changes one. */
#ifndef RICOTTY_DRAW_DRAWING_H
#define RICOTTY_DRAW_DRAWING_H

#include "draw/camera.h"
#include "draw/canvas.h"
#include "draw/view.h"
#include "rules/game.h"

/* The canvas that a game can count on: a terminal of 80 x 23, less the line of keys. */
#define GAME_COLUMNS 80
#define GAME_ROWS 22

/* What a game shows that is not its own state. */
struct scene {
    const struct level_info *info;
    const char *course;            /* its title; "" for a lone level */
    int level_number, level_count; /* the place in the run, from 1 */

    int32_t best;          /* points, or ticks where time is ranked; 0 for none */
    const void *ghost;     /* the best run's state at this moment, or a hint; or NULL */
    struct camera *camera; /* lasts from frame to frame, for a game that scrolls; or NULL */
    fixed opening;         /* falls from 1 to 0 while a level that scrolls is shown off */
    bool is_bare;          /* the whole level and nothing else, made to fit the canvas */
    bool is_high_contrast;
    bool is_calm; /* scenery should keep still: the player asks for that, or the link is slow */
    bool shows_shapes; /* hit shapes and the grid */
    fixed dying;       /* rises from 0 to 1 while the last moment of a life is shown */
};

/* One piece of the picture that stands for a game in the menu. */
struct poster_piece {
    int column, row;  /* within POSTER_COLUMNS and POSTER_ROWS */
    const char *text; /* NULL ends the picture */
    const char *style;
};

#define POSTER_COLUMNS 36
#define POSTER_ROWS 8

#define OPTION_ROWS 4

struct game_drawing {
    const struct poster_piece *poster;
    style_namer *style_name;
    /* Draws on a cleared canvas. */
    struct view (*draw)(const void *state, const void *level, const struct scene *scene,
                        const struct canvas *canvas);
    /* The canvas that shows a bare level at its usual scale. */
    struct extent (*bare_size)(const void *level);
    /* Optional: a picture of one value of a choice, on a cleared canvas of OPTION_ROWS. */
    void (*draw_option)(const void *level, int index, const struct canvas *canvas);
};

#endif
