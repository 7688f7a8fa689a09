/* The model players of bee. */
#ifndef RICOTTY_GAMES_BEE_PLAYERS_H
#define RICOTTY_GAMES_BEE_PLAYERS_H

#include "games/bee/state.h"

#define SKILL_BLIND (SKILL_EXPERT + 1)

/* What a player has set out to fetch. */
struct errand {
    enum tour_kind tour;
    uint32_t spurned; /* the set of pollen that it passes by */
};

/* As a player's `decide`, where what is seen is a `struct bee`. */
struct move bee_decide(struct mind *mind, const struct glimpse *glimpse, struct errand errand);

extern const struct game_playtest bee_playtest;

#endif
