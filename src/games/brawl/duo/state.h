/* The state of brawl for two. Between ticks the hero of its fight is the first seat's. */
#ifndef RICOTTY_GAMES_BRAWL_DUO_STATE_H
#define RICOTTY_GAMES_BRAWL_DUO_STATE_H

#include "games/brawl/partner.h"
#include "rules/match.h"

struct duo_seat {
    int32_t out_ticks;  /* that it has lain with no health */
    int32_t lift_ticks; /* that the other has spent on helping it up */
    int32_t lifts;      /* times that it was helped up since its last new life */

    /* For the verdict. */
    int32_t damage_dealt, health_lost, falls, rescues;
};

struct brawl_duo {
    struct brawl brawl;
    struct duo_seat seats[SEATS];
    int32_t push_ticks; /* that one has pressed on while the other held the view back */
};

static inline const struct actor *duo_hero(const struct brawl *state, int seat)
{
    return state->actors->seat == seat ? state->actors : &state->partner.actor;
}

/* The state of a fight that is one for two. */
static inline struct brawl_duo *duo_of(const struct fight *fight)
{
    return (struct brawl_duo *)fight->state;
}

/* A copy in which that seat's is the hero. */
static inline struct brawl duo_seen_from(const struct brawl *state, int seat)
{
    struct brawl seen = *state;
    brawl_take_seat(&seen, seat);
    return seen;
}

#endif
