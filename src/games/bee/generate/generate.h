/* Levels from a seed: one idea, whose motifs follow each other as the lines of a verse do. */
#ifndef RICOTTY_GAMES_BEE_GENERATE_GENERATE_H
#define RICOTTY_GAMES_BEE_GENERATE_GENERATE_H

#include "rules/generator.h"

#define BEE_IDEAS 12

extern const struct game_generator bee_generator;

#endif
