/* Where each enemy should stand, and whose turn it is to attack: a pure function of places and
 * cooldowns. Turns go to those who have waited longest, and since all cooldowns fall together, that
 * order cannot flicker from one tick to the next. */
#ifndef RICOTTY_GAMES_BRAWL_CROWD_H
#define RICOTTY_GAMES_BRAWL_CROWD_H

#include <stdbool.h>

#include "base/fixed.h"

#define CROWD_MOST 24

struct crowd_member {
    fixed x;
    int row;
    int32_t cooldown; /* ticks; it goes on falling below 0 while the member waits */
    fixed range;      /* how far from the hero it attacks from */
    bool needs_row;   /* its blow lands only on its own row */
    bool is_able;     /* not hurt, held or floored */
    bool is_swinging; /* it keeps its turn until the swing is over */
};

struct crowd {
    fixed hero_x;
    int hero_row;
    int rows;          /* of the floor; at least 2 */
    fixed left, right; /* of the view: nobody attacks from outside it */
    fixed spacing;     /* times the usual distance of those who wait */
    int attackers;
    int count;
    struct crowd_member members[CROWD_MOST];
};

struct crowd_slot {
    fixed x;
    int row;
    bool is_committed;
};

/* Gives each member a slot. */
void crowd_plan(const struct crowd *crowd, struct crowd_slot *slots);

#endif
