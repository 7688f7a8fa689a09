/* The styles of bee, which the rules put on events and the drawing looks up in a theme. */
#ifndef RICOTTY_GAMES_BEE_STYLE_H
#define RICOTTY_GAMES_BEE_STYLE_H

#include "rules/style.h"

enum bee_style {
    BEE_STYLE_WALL = STYLE_FIRST_OF_GAME,
    BEE_STYLE_DEADLY_WALL,
    BEE_STYLE_ROCK,
    BEE_STYLE_TRAP,
    BEE_STYLE_GOAL,
    BEE_STYLE_LAUNCHER,
    BEE_STYLE_LASER,
    BEE_STYLE_FLASH,
    BEE_STYLE_BEAM,
    BEE_STYLE_MISSILE,
    BEE_STYLE_SMOKE,
    BEE_STYLE_BEE,
    BEE_STYLE_GHOST,
    BEE_STYLE_LANDING,
    BEE_STYLE_STRIPE,
    BEE_STYLE_WING,
    BEE_STYLE_MISSILE_TAIL,
    BEE_STYLE_FLAME,
    BEE_STYLE_WARNING,
    BEE_STYLE_PETAL,
    BEE_STYLE_END,
};

/* Its name in a theme; NULL past the last. */
const char *bee_style_name(unsigned style);

#endif
