/* The generator of brawl. Any street can be won whose floor can be walked, as every blow has an
 * answer; motif.h says how the floor stays open. */
#ifndef RICOTTY_GAMES_BRAWL_GENERATE_GENERATE_H
#define RICOTTY_GAMES_BRAWL_GENERATE_GENERATE_H

#include "rules/generator.h"

extern const struct game_generator brawl_generator;

#endif
