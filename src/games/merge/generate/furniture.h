/* Designs that are about walls, bumpers and rough cloth. Each leaves a way to the far end for the
 * largest sphere that the launcher gives. */
#ifndef RICOTTY_GAMES_MERGE_GENERATE_FURNITURE_H
#define RICOTTY_GAMES_MERGE_GENERATE_FURNITURE_H

#include "games/merge/generate/baize.h"

void merge_lay_pinball(struct baize *baize);
void merge_lay_stairs(struct baize *baize);
void merge_lay_lawn(struct baize *baize);
void merge_lay_gate(struct baize *baize);
void merge_lay_fountain(struct baize *baize);
void merge_lay_piers(struct baize *baize);
void merge_lay_breakwater(struct baize *baize);
void merge_lay_prow(struct baize *baize);
void merge_lay_locks(struct baize *baize);
void merge_lay_funnel(struct baize *baize);

#endif
