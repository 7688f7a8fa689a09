/* Designs that are about the spheres that a table starts with. */
#ifndef RICOTTY_GAMES_MERGE_GENERATE_OPENINGS_H
#define RICOTTY_GAMES_MERGE_GENERATE_OPENINGS_H

#include "games/merge/generate/baize.h"

void merge_lay_rack(struct baize *baize);
void merge_lay_dominoes(struct baize *baize);
void merge_lay_planet(struct baize *baize);
void merge_lay_comet(struct baize *baize);

#endif
