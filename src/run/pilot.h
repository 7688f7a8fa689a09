/* Puts a model player in a seat: shows it the game late, and plays its moves out tick by tick. */
#ifndef RICOTTY_RUN_PILOT_H
#define RICOTTY_RUN_PILOT_H

#include "rules/game.h"

struct pilot;

/* For one attempt, which may be under way. `try` counts from 0. For pilot_free(). */
struct pilot *pilot_new(const struct game *game, const struct player *player, int seat,
                        uint64_t seed, int32_t try);
/* NULL is harmless. */
void pilot_free(struct pilot *pilot);

/* The input for the next tick. It must be asked before every one. */
struct input pilot_next(struct pilot *pilot, const void *state, const void *level);

/* NULL if the game has none of that name. */
const struct player *pilot_find_player(const struct game *game, const char *name);

#endif
