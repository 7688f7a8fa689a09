/* The best run, played alongside the present one. */
#ifndef RICOTTY_UI_PLAY_GHOST_H
#define RICOTTY_UI_PLAY_GHOST_H

#include "run/replayer.h"
#include "store/store.h"

/* A zeroed struct is no ghost. It must not be moved once open. */
struct ghost {
    struct recording recording;
    struct replayer replayer;
};

/* Leaves it as no ghost if the score's replay cannot be played. */
void ghost_open(struct ghost *ghost, const struct store *store, const struct score *score);
void ghost_close(struct ghost *ghost);

/* Its state at that tick, or at its end if that is sooner; NULL if there is no ghost. */
const void *ghost_at(struct ghost *ghost, uint32_t tick);

#endif
