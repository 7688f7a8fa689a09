/* The line above the field: the course, the level, the times and the upgrades. */
#ifndef RICOTTY_GAMES_BEE_DRAW_HUD_H
#define RICOTTY_GAMES_BEE_DRAW_HUD_H

#include "draw/drawing.h"
#include "games/bee/state.h"

/* Of the course and the level. */
void bee_draw_names(const struct canvas *line, const struct scene *scene);
void bee_draw_hud(const struct bee *state, const struct bee_level *level, const struct scene *scene,
                  const struct canvas *line);

/* What is left to do, and any remark. They lie over the field's first row, which is mostly wall. */
void bee_draw_tallies(const struct bee *state, const struct bee_level *level,
                      const struct scene *scene, const struct canvas *line);
/* Only those that the flower waits for: keys and the queen. Returns the column after them. */
int bee_draw_needs(const struct bee *state, const struct bee_level *level,
                   const struct canvas *line, int column);

#endif
