/*
 * The queen. Only missiles that are lured into her can hurt her. She fires in every phase, has
 * beams in the second, and calls out the nests in the third.
 */
#ifndef RICOTTY_GAMES_BEE_QUEEN_H
#define RICOTTY_GAMES_BEE_QUEEN_H

#include "games/bee/state.h"

#define QUEEN_PHASES 3
#define QUEEN_RADIUS FIXED_TENTHS(17)

bool bee_is_queen_alive(const struct bee *state, const struct bee_level *level);
/* From 1; more than QUEEN_PHASES once she is beaten. */
int bee_queen_phase(const struct bee *state);
/* Whether she is about to fire, and shows it. */
bool bee_is_queen_flashing(const struct bee *state);
/* Where she will be in so many ticks. */
struct vec bee_queen_place(const struct bee *state, const struct bee_level *level,
                           int32_t ticks_ahead);
/* Where the bee would have her between itself and the missile that is nearest to it. */
struct vec bee_lure_place(const struct bee *state, const struct bee_level *level);

/* One tick of a level that has her. Says whether she has touched the bee. */
bool bee_run_queen(struct bee *state, const struct bee_level *level, struct events *events);

#endif
