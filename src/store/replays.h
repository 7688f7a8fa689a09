/* Replay files: those that the program keeps in the data folder, and those that a user names. */
#ifndef RICOTTY_STORE_REPLAYS_H
#define RICOTTY_STORE_REPLAYS_H

#include "run/replay.h"
#include "store/home.h"

#define REPLAYS_LAST "last.replay"
#define REPLAYS_FOLDER "replays"

/* Reports that a replay's writer refused the run. Returns false. */
bool replays_report_too_long(const char *name, struct diagnostics *diag);
/* Returns false, with nothing to free, after reporting a missing or unsound file. */
bool replays_load(const char *folder, const char *name, game_list games,
                  struct recording *recording, struct diagnostics *diag);

/* Whether a replay could be written there, over nothing but another replay or an empty file. */
bool replays_can_export(const char *path, struct diagnostics *diag);
bool replays_export(const char *path, const struct recording *recording, struct diagnostics *diag);

#endif
