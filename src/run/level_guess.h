/* Tells a level from notes and art, where the file's name does not. */
#ifndef RICOTTY_RUN_LEVEL_GUESS_H
#define RICOTTY_RUN_LEVEL_GUESS_H

#include "rules/game.h"

/* Whether it is meant as a level, sound or not. With no games, its 'game' row may name anything. */
bool level_guess_is_level(game_list games, struct source source);

#endif
