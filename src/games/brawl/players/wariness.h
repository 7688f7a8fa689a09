/* The dangers that a model player has noticed, and how it gets out of their way. */
#ifndef RICOTTY_GAMES_BRAWL_PLAYERS_WARINESS_H
#define RICOTTY_GAMES_BRAWL_PLAYERS_WARINESS_H

#include "games/brawl/players/guess.h"
#include "games/brawl/threats.h"

struct eyes {
    int32_t oversight;  /* the percent of wind-ups that it misses; twice that behind its back */
    int32_t confusion;  /* the percent that it gives the wrong answer to */
    fixed timing_error; /* in ticks, as a standard deviation */
};

/* What it saw, as it takes that to stand now. Each attacker is one of the guess's. */
void wariness_notice(struct threats *threats, const struct guess *guess, struct mind *mind,
                     const struct glimpse *glimpse, const struct eyes *eyes);

/* The first to land of those that would hit a hero there, or NULL. */
const struct threat *wariness_at(const struct threats *threats, fixed x, int row);

/* A stroke toward the nearest safe place, and the ticks that the whole way takes. */
struct stroke wariness_flee(const struct threats *threats, const struct guess *guess,
                            int32_t *ticks);

#endif
