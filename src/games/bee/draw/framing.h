/* Which part of a level is shown, where in the canvas, and how large. */
#ifndef RICOTTY_GAMES_BEE_DRAW_FRAMING_H
#define RICOTTY_GAMES_BEE_DRAW_FRAMING_H

#include "draw/drawing.h"
#include "games/bee/state.h"

struct extent bee_whole_size(const void *level);

/* In play it leaves a row above the field for the times. */
struct view bee_frame(const struct bee *state, const struct bee_level *level,
                      const struct scene *scene, const struct canvas *canvas);
/* For a view that has no camera of its own. */
void bee_centre_view(struct view *view, const struct bee_level *level, struct vec place);

#endif
