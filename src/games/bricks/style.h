/* The styles of bricks, which the rules put on events and the drawing looks up in a theme. */
#ifndef RICOTTY_GAMES_BRICKS_STYLE_H
#define RICOTTY_GAMES_BRICKS_STYLE_H

#include <stdint.h>

#include "rules/style.h"

enum bricks_style {
    BRICKS_STYLE_WALL = STYLE_FIRST_OF_GAME,
    BRICKS_STYLE_PADDLE,
    BRICKS_STYLE_TILTED_PADDLE,
    BRICKS_STYLE_BALL,
    BRICKS_STYLE_LARGE_BALL,
    BRICKS_STYLE_SMALL_BALL,
    BRICKS_STYLE_SKULL,
    BRICKS_STYLE_MERKABA,
    BRICKS_STYLE_TRAIL,
    BRICKS_STYLE_LANDING,
    BRICKS_STYLE_LETTER,
    BRICKS_STYLE_DROP,
    BRICKS_STYLE_FIRST_BRICK, /* then one for each brick of the catalogue, in order */
};

/* Its name in a theme; NULL past the last. */
const char *bricks_style_name(unsigned style);

/* `code` is that of a brick. */
unsigned bricks_brick_style(uint8_t code);

#endif
