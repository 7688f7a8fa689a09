/* A level of the endless course: one view, and five waves that come by themselves. */
#ifndef RICOTTY_GAMES_BRAWL_GENERATE_ARENA_H
#define RICOTTY_GAMES_BRAWL_GENERATE_ARENA_H

#include "rules/generator.h"

#define ARENA_COUNT 20
#define ARENA_WAVES 5 /* the last has a boss */

void brawl_write_arena(struct recipe recipe, struct buffer *text);

#endif
