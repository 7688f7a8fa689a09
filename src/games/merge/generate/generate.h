/* The generator of merge: a goal table, or the arcade's endless one. */
#ifndef RICOTTY_GAMES_MERGE_GENERATE_GENERATE_H
#define RICOTTY_GAMES_MERGE_GENERATE_GENERATE_H

#include "rules/generator.h"

extern const struct game_generator merge_generator;

#endif
