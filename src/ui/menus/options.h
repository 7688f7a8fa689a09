/* The values that a player's choice can take, such as upgrades or heroes, and how medals earn
 * them. */
#ifndef RICOTTY_UI_MENUS_OPTIONS_H
#define RICOTTY_UI_MENUS_OPTIONS_H

#include "store/store.h"

/* These are for a level of a game that has choices. */
int options_count(const struct level *level);
struct option_text options_at(const struct level *level, int index);
/* -1 if there is none with that value, in any letter case. */
int options_find(const struct level *level, const char *value);
/* That of the field in this tuning; or the first. */
int options_find_chosen(const struct level *level, const struct field *field, const void *tuning);

struct phrase options_label(struct option_text option);

/* The player's stars in that course, on the difficulty where there are most. A lone level has no
 * course to earn anything in, and so has them all. */
int32_t options_count_stars(const struct store *store, const struct course *course);
/* False if the run was given, by a file or a flag, an option that its player has yet to earn. */
bool options_are_earned(const struct store *store, const struct run *run);
/* The name of one that the last so many stars have earned, or "". */
struct phrase options_newly_earned(const struct store *store, const struct run *run,
                                   int32_t new_stars);

#endif
