/* An enemy's grab on the hero, and the struggle to break it. */
#ifndef RICOTTY_GAMES_BRAWL_SEIZURE_H
#define RICOTTY_GAMES_BRAWL_SEIZURE_H

#include "games/brawl/state.h"

/* Its present move has reached the hero. */
void brawl_seize(const struct fight *fight, struct actor *captor);

/* One tick of it, in place of the hero's own. */
void brawl_struggle(const struct fight *fight);

static inline bool brawl_is_captor(const struct brawl *state, const struct actor *actor)
{
    return state->actors->doing == DOING_HELD && state->hero.captor == actor->serial;
}

#endif
