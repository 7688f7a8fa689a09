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
    BEE_STYLE_POLLEN,
    BEE_STYLE_KEY,                      /* one for each lock */
    BEE_STYLE_DOOR = BEE_STYLE_KEY + 3, /* likewise */
    BEE_STYLE_WEAK_WALL = BEE_STYLE_DOOR + 3,
    BEE_STYLE_NEST,
    BEE_STYLE_SWARM,
    BEE_STYLE_PULSER,
    BEE_STYLE_ROTOR,
    BEE_STYLE_CHARGE,
    BEE_STYLE_WIND,
    BEE_STYLE_WRECK,
    BEE_STYLE_BUD,
    BEE_STYLE_QUEEN,
    BEE_STYLE_END,
};

static inline unsigned bee_key_style(int lock)
{
    return BEE_STYLE_KEY + (unsigned)lock;
}

/* Its name in a theme; NULL past the last. */
const char *bee_style_name(unsigned style);

#endif
