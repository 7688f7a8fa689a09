/* The styles of bricks, which the rules put on events and the drawing looks up in a theme. */
#ifndef RICOTTY_GAMES_BRICKS_STYLE_H
#define RICOTTY_GAMES_BRICKS_STYLE_H

#include <stdint.h>

#include "rules/style.h"

#define BRICKS_TINTS 12

/* The colours that a level can give a brick, ended by NULL. */
extern const char *const bricks_tint_names[];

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
    BRICKS_STYLE_BAD_DROP,
    BRICKS_STYLE_FIREBALL,
    BRICKS_STYLE_FLAME,
    BRICKS_STYLE_ARMED_PADDLE,
    BRICKS_STYLE_CRACKED_PADDLE,
    BRICKS_STYLE_BOLT,
    BRICKS_STYLE_SHOT,
    BRICKS_STYLE_BEAM,
    BRICKS_STYLE_FLOOR,
    BRICKS_STYLE_AIM,
    BRICKS_STYLE_LIGHTNING,
    BRICKS_STYLE_FLASH,
    BRICKS_STYLE_BOSS_BAR,
    BRICKS_STYLE_SECOND_PADDLE,
    BRICKS_STYLE_FIRST_TINT, /* then one for each of the other tints */
    BRICKS_STYLE_FIRST_BRICK =
        BRICKS_STYLE_FIRST_TINT +
        BRICKS_TINTS, /* then one for each brick of the catalogue, in order */
};

/* Its name in a theme; NULL past the last. */
const char *bricks_style_name(unsigned style);

/* `code` is that of a brick. */
unsigned bricks_brick_style(uint8_t code);

/* The style whose colour it has: that of its tint, from 1, or else its own. */
unsigned bricks_body_style(uint8_t code, uint8_t tint);

#endif
