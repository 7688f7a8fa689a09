/* The cells of lasers and beams: "L:angle", "B:way:delay" and "R:way:turn:arms". */
#ifndef RICOTTY_GAMES_BEE_LOAD_BEAM_H
#define RICOTTY_GAMES_BEE_LOAD_BEAM_H

#include "data/level_file.h"
#include "games/bee/state.h"

/* Adds a beam for each arm to the level, or reports what is wrong with the cell. */
void bee_load_beam(struct bee_level *level, const char *cell, struct vec origin,
                   struct location location, struct diagnostics *diag);

/* The angle of a tile L, in degrees anticlockwise; 0 after reporting a bad one. */
fixed bee_load_angle(const char *cell, struct location location, struct diagnostics *diag);

#endif
