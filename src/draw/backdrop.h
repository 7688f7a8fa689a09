/* The still scenery behind a field, in the pattern that the theme names and the style `star`. */
#ifndef RICOTTY_DRAW_BACKDROP_H
#define RICOTTY_DRAW_BACKDROP_H

#include "draw/canvas.h"

/* It covers only scenery. The same seed gives the same stars at any size. */
void backdrop_draw(const struct canvas *canvas, uint64_t seed);

#endif
