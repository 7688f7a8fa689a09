/* The arm, leg, weapon or swirl of a blow, out to the move's true reach. They are drawn from the
 * body's joints, and so suit any art and take no glyphs from a theme. */
#ifndef RICOTTY_GAMES_BRAWL_DRAW_LIMBS_H
#define RICOTTY_GAMES_BRAWL_DRAW_LIMBS_H

#include "games/brawl/draw/stage.h"

enum gesture {
    GESTURE_NONE,
    GESTURE_GRIP, /* a short arm: holding, throwing, or drawn back after a blow */
    GESTURE_PUNCH,
    GESTURE_UPPERCUT,
    GESTURE_STAB,
    GESTURE_SWING,
    GESTURE_WHIRL,
    GESTURE_KNEE,
    GESTURE_HIGH_KICK,
    GESTURE_LOW_KICK, /* from the air, or sliding */
    GESTURE_SWEEP,
};

static inline bool gesture_is_kick(enum gesture gesture)
{
    return gesture >= GESTURE_KNEE;
}

struct body {
    struct frame frame;
    struct vec feet; /* a step of the picture's sprites */
    struct pen pen;
    enum gesture gesture;
    int reach;
    bool both_sides;
    bool has_own_leg; /* the frame shows the kick */
};

/* Takes out of the frame the leg that a kick replaces. With three, one would not read as a leg. */
void brawl_free_limb(struct body *body);
void brawl_draw_limb(struct picture *picture, const struct body *body);
/* A weapon at rest in its hand. */
void brawl_draw_carried(struct picture *picture, const struct body *body, enum limb limb);

#endif
