/* An enemy's grab on the hero, and the struggle to break it. */
#ifndef RICOTTY_GAMES_BRAWL_SEIZURE_H
#define RICOTTY_GAMES_BRAWL_SEIZURE_H

#include "games/brawl/state.h"

/* Its present move has reached the hero. */
void brawl_seize(const struct fight *fight, struct actor *captor);

/* One tick of it, in place of the hero's own. */
void brawl_struggle(const struct fight *fight);

/* The hero is free, and the captor reels. */
void brawl_break_free(const struct fight *fight, struct actor *captor);

/* Whether the enemy holds the partner; and whether it holds either hero. */
static inline bool brawl_holds_partner(const struct brawl *state, const struct actor *actor)
{
    return state->partner.actor.doing == DOING_HELD && state->partner.hero.captor == actor->serial;
}

static inline bool brawl_is_captor(const struct brawl *state, const struct actor *actor)
{
    return (state->actors->doing == DOING_HELD && state->hero.captor == actor->serial) ||
           brawl_holds_partner(state, actor);
}

#endif
