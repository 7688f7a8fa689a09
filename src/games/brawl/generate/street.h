/* A generated street to walk: the daily, or one on its own. */
#ifndef RICOTTY_GAMES_BRAWL_GENERATE_STREET_H
#define RICOTTY_GAMES_BRAWL_GENERATE_STREET_H

#include "rules/generator.h"

void brawl_write_street(struct recipe recipe, struct buffer *text);

#endif
