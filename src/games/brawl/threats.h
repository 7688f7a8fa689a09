/* What is about to hit which part of the floor, and how to answer it. The picture, `sim` and the
 * model players all go by this one list. */
#ifndef RICOTTY_GAMES_BRAWL_THREATS_H
#define RICOTTY_GAMES_BRAWL_THREATS_H

#include "games/brawl/state.h"

enum remedy { REMEDY_HIT, REMEDY_MOVE, REMEDY_JUMP };

/* In the order of the enum. */
extern const char *const brawl_remedy_names[];

struct threat {
    struct zone zone; /* it hits a hero whose middle is there */
    enum remedy remedy;
    const struct fight_move *move;
    const struct actor *attacker; /* NULL for a shot or a blast */
    int32_t wind_up;              /* the ticks that are left of that */
    int32_t ticks;                /* until it reaches the hero's column */
};

#define BRAWL_MOST_THREATS (CROWD_MOST + BRAWL_MOST_SHOTS + BRAWL_MOST_BLASTS)

struct threats {
    int count;
    struct threat items[BRAWL_MOST_THREATS];
};

void brawl_list_threats(const struct brawl *state, const struct street *street,
                        struct threats *threats);

/* For its present move. It is to hit only where a jab from where the hero stands would stop it. */
enum remedy brawl_remedy_for(const struct brawl *state, const struct street *street,
                             const struct actor *enemy);

#endif
