/* The rows of a street's file that lay out its hazards. */
#ifndef RICOTTY_GAMES_BRAWL_LOAD_HAZARD_H
#define RICOTTY_GAMES_BRAWL_LOAD_HAZARD_H

#include "data/level_file.h"
#include "games/brawl/state.h"

/* Their keys, in the order of `enum hazard_kind`. */
#define BRAWL_HAZARD_KEYS "pit", "ice", "belt", "vent", "traffic", "storm"

/* The street has its size, start and cast already. */
void brawl_load_hazards(struct street *street, const struct level_file *file,
                        struct diagnostics *diag);

const char *brawl_hazard_name(enum hazard_kind kind);

#endif
