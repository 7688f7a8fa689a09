/* Looking a kiosk's folder over, for its operator. It changes nothing. */
#ifndef RICOTTY_KIOSK_INSPECTION_H
#define RICOTTY_KIOSK_INSPECTION_H

#include "rules/game.h"

struct inspection {
    size_t players, keys, scores;
    uint64_t used, free; /* bytes */
};

/* Reports what is wrong with its ownership, its space and its files, each with how to mend it. */
struct inspection inspection_run(const char *folder, game_list games, struct diagnostics *diag);

#endif
