/* The side panel that games share: lines added from the top down. */
#ifndef RICOTTY_DRAW_PANEL_H
#define RICOTTY_DRAW_PANEL_H

#include "draw/drawing.h"

/* The least that a panel needs. */
#define PANEL_COLUMNS 16

struct panel {
    struct canvas canvas;
    int row; /* the next free one */
};

/* Starts a panel with the course, the level's place in it, and its title. */
struct panel panel_start(const struct canvas *canvas, struct rect area, const struct scene *scene);

/* A label on the left and its value on the right. */
void panel_value(struct panel *panel, const char *label, const char *value, unsigned style);

/* The score and the best one. */
void panel_scores(struct panel *panel, const struct play *play, const struct scene *scene);

void panel_lives(struct panel *panel, const struct play *play);

/* A label and a gauge of what is left. */
void panel_gauge(struct panel *panel, const char *label, int32_t left, int32_t whole);
/* The same for something that does harm. */
void panel_warning(struct panel *panel, const char *label, int32_t left, int32_t whole);

/* A bar that is `left` out of `whole` full, rounded up, in the style's glyphs: full, empty. */
void panel_draw_bar(const struct canvas *canvas, struct rect area, int32_t left, int32_t whole,
                    unsigned style);

/* A sample, and its text after it. */
void panel_draw_legend_line(const struct canvas *canvas, int row, const struct legend_line *line);

#endif
