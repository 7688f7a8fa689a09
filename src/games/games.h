/* The games of the arcade. */
#ifndef RICOTTY_GAMES_GAMES_H
#define RICOTTY_GAMES_GAMES_H

#include "rules/game.h"

/* In the menu's order, ended by NULL. */
extern const struct game *const games_all[];

#endif
