/* Random free-paddle levels of the kind that authors bring over from brkrs. */
#ifndef RICOTTY_TESTS_GAMES_BRICKS_FOREIGN_H
#define RICOTTY_TESTS_GAMES_BRICKS_FOREIGN_H

#include <stdint.h>

#include "base/buffer.h"

/* The paddle starts in rows 1 to 18; two in three have no gravity; 15 to 148 breakable bricks of
 * any code lie among walls of 90 and rows of 91. Every brick can be reached, but nothing promises
 * that the level can be won. */
void foreign_level(uint64_t seed, struct buffer *text);

#endif
