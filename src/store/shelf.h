/* The levels of one game that a player can choose from: the shipped ones in order, then the user's
 * own and those of installed packs. */
#ifndef RICOTTY_STORE_SHELF_H
#define RICOTTY_STORE_SHELF_H

#include "store/setup.h"

struct shelved {
    struct source source; /* owned */
    char *title;
    struct phrase id; /* from level_id() */
    bool is_shipped;
    bool has_faults; /* it is listed all the same, so that its author learns why */
};

struct shelf {
    const struct game *game;
    struct shelved *levels;
    size_t count, capacity;
};

/* A file that names no game that exists is listed with every game. */
void shelf_load(struct shelf *shelf, game_list games, const struct game *game,
                const struct home *home);
void shelf_free(struct shelf *shelf);

#endif
