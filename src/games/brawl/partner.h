/* How the rules, which know one hero, serve two.
 *
 * "The hero" is always the first actor, and a second one waits in `partner`. To apply a rule to
 * each, apply it and switch, once for each hero: that leaves them as they were. */
#ifndef RICOTTY_GAMES_BRAWL_PARTNER_H
#define RICOTTY_GAMES_BRAWL_PARTNER_H

#include "games/brawl/state.h"

/* In columns: how far ahead of the first hero the second starts. */
#define BRAWL_PARTNER_START FIXED(9)
/* From how many columns and rows one helps the other up. */
#define BRAWL_HELP_REACH FIXED(8)
#define BRAWL_HELP_DEPTH 2

static inline int brawl_count_heroes(const struct brawl *state)
{
    return 1 + state->has_partner;
}

/* The hero and the partner change places, if there is one. */
static inline void brawl_switch_hero(struct brawl *state)
{
    if (!state->has_partner)
        return;
    struct partner other = state->partner;
    state->partner = (struct partner){state->actors[0], state->hero, state->play.halts};
    state->actors[0] = other.actor;
    state->hero = other.hero;
    state->play.halts = other.halts;
}

/* Makes that seat's the hero. */
static inline void brawl_take_seat(struct brawl *state, int seat)
{
    if (state->actors->seat != seat)
        brawl_switch_hero(state);
}

/* Whether the enemy is after the hero, or held by it, and not the partner. */
static inline bool brawl_attends(const struct brawl *state, const struct actor *enemy)
{
    return enemy->seat == state->actors->seat;
}

/* Out of health and on the ground. One who has a partner stays so until helped up. */
static inline bool brawl_is_out(const struct actor *hero)
{
    return hero->health == 0 && hero->doing == DOING_LYING;
}

static inline bool brawl_is_beside_partner(const struct brawl *state)
{
    return int_abs(state->actors->x - state->partner.actor.x) <= BRAWL_HELP_REACH &&
           int_abs(state->actors->row - state->partner.actor.row) <= BRAWL_HELP_DEPTH;
}

/* The `seat` of an event that befalls the actor. */
static inline int brawl_event_seat(const struct brawl *state, const struct actor *actor)
{
    return state->has_partner && actor == state->actors ? actor->seat + 1 : 0;
}

#endif
