/* How enemies come onto the street and leave it. */
#ifndef RICOTTY_GAMES_BRAWL_WAVES_H
#define RICOTTY_GAMES_BRAWL_WAVES_H

#include "games/brawl/state.h"

/* Starts the next wave if the hero has reached it, nothing is locked, and there is room. In
 * survival, each after the first comes by itself after a rest. */
void brawl_start_due_wave(const struct fight *fight);

/* Gives its cry, and makes its entrance its next move: as it arrives, and at its second phase. */
void brawl_announce(const struct fight *fight, struct actor *actor);

/* One more joins the caller's wave from behind the hero, unless that is a crowd already. It is
 * worth no points, so that none can be farmed. */
void brawl_call_enemy(const struct fight *fight, const struct actor *caller, int kind);

/* Pays for it and drops what it carries. Later actors move up a place. */
void brawl_remove_enemy(const struct fight *fight, int index);

#endif
