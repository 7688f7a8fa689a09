/* What a model player expects of the next second, from a late and rough look at the screen. */
#ifndef RICOTTY_GAMES_BEE_FORESIGHT_H
#define RICOTTY_GAMES_BEE_FORESIGHT_H

#include "games/bee/beams.h"
#include "games/bee/state.h"

#define FORESIGHT_STEP_TICKS 3
#define FORESIGHT_STEPS 16
#define FORESIGHT_MOST_MISSILES 16
#define FORESIGHT_MOST_RAYS 12

/* How well a player sees. Errors are standard deviations. */
struct eyes {
    int attention;       /* how many missiles, the nearest first; with 0 it sees no beam either */
    fixed place_error;   /* tiles */
    fixed heading_error; /* degrees */
    fixed timing_error;  /* ticks */
};

/* Each array goes by steps from now. */
struct foresight {
    const struct bee *seen;
    const struct bee_level *level;
    bool sees_hazards;
    int32_t beam_ticks; /* from what was seen to now, as the player feels the beams' rhythm */
    int missile_count, ray_count;
    struct vec missiles[FORESIGHT_STEPS][FORESIGHT_MOST_MISSILES];
    struct ray rays[FORESIGHT_STEPS][FORESIGHT_MOST_RAYS];
    struct vec queen[FORESIGHT_STEPS];
};

/* `place` is where the player takes the bee to be now. It expects missiles to keep turning toward
 * that, and foresees none that has yet to be fired. */
void foresight_fill(struct foresight *foresight, struct mind *mind, const struct glimpse *glimpse,
                    const struct eyes *eyes, struct vec place);

/* How much it would fear to be at that place then: up to 2 for each thing that is near. */
fixed foresight_fear(const struct foresight *foresight, int step, struct vec place);

#endif
