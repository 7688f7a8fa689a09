/* Replay files: those that the program keeps in the data folder, and those that a user names. */
#ifndef RICOTTY_STORE_REPLAYS_H
#define RICOTTY_STORE_REPLAYS_H

#include "run/replay.h"
#include "store/home.h"

#define REPLAYS_LAST "last.replay"
#define REPLAYS_FOLDER "replays"
#define REPLAYS_SAVED_FOLDER "saved"

/* The name, in the data folder, of the course's saved run. Lone levels share one for each game, so
 * that trying a file never costs a campaign. */
struct phrase replays_saved_name(const struct course *course);

/* As replay_write(), but it reports a run that is too long as a fault of the file `name`. */
bool replays_write_text(const struct recording *recording, size_t first, const char *name,
                        struct buffer *text, struct diagnostics *diag);
/* Writes the segments from `first` on. A damaged or newer file is reported and kept instead. */
void replays_keep(const char *folder, const char *name, game_list games,
                  const struct recording *recording, size_t first, struct diagnostics *diag);

/* Returns false, with nothing to free, after reporting a missing or unsound file. */
bool replays_load(const char *folder, const char *name, game_list games,
                  struct recording *recording, struct diagnostics *diag);

/* Whether a replay could be written there, over nothing but another replay or an empty file. */
bool replays_can_export(const char *path, struct diagnostics *diag);
bool replays_export(const char *path, const struct recording *recording, struct diagnostics *diag);

#endif
