/* Replay files: those that the program keeps in the data folder, and those that a user names. */
#ifndef RICOTTY_STORE_REPLAYS_H
#define RICOTTY_STORE_REPLAYS_H

#include "run/replay.h"
#include "store/home.h"

#define REPLAYS_LAST "last.replay"

/* The name, in the data folder, of the game's saved run. A run on a lone level has a place of its
 * own, so that trying a file never costs a campaign. */
struct phrase replays_saved_name(const struct game *game, bool is_campaign);

/* Writes the segments from `first` on. A damaged or newer file is reported and kept instead. */
void replays_keep(const struct home *home, const char *name, game_list games,
                  const struct recording *recording, size_t first, struct diagnostics *diag);

/* Returns false, with nothing to free, after reporting a missing or unsound file. */
bool replays_load(const struct home *home, const char *name, game_list games,
                  struct recording *recording, struct diagnostics *diag);

/* Whether a replay could be written there, over nothing but another replay or an empty file. */
bool replays_can_export(const char *path, struct diagnostics *diag);
bool replays_export(const char *path, const struct recording *recording, struct diagnostics *diag);

#endif
