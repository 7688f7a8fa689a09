/* The screen of merge, in cells: the hooks of `struct game_drawing`. */
#ifndef RICOTTY_GAMES_MERGE_DRAW_FIELD_H
#define RICOTTY_GAMES_MERGE_DRAW_FIELD_H

#include "draw/drawing.h"
#include "games/merge/state.h"

/* Where the parts of the screen lie. Only FRAMING_PLAY has room for the last two. */
struct merge_page {
    struct view view;
    struct rect frame, panel, caption;
};

/* Draws the frame and all that is in it. */
struct merge_page merge_draw_table(const struct merge *state, const struct merge_level *level,
                                   const struct scene *scene, const struct canvas *canvas,
                                   bool shows_launcher);
/* If the table is too small to read, it says that instead. */
void merge_draw_caption(const struct merge_page *page, const struct merge_level *level,
                        const struct canvas *canvas, const char *text, unsigned style);

struct extent merge_whole_size(const void *level);
struct view merge_draw(const void *state, const void *level, const struct scene *scene,
                       const struct canvas *canvas);

void merge_explain(const void *state, const void *level, struct legend *legend);

#endif
