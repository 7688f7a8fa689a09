/* Recordings as text, in the format of ricotty-replay(5). */
#ifndef RICOTTY_RUN_REPLAY_H
#define RICOTTY_RUN_REPLAY_H

#include "run/recording.h"

#define REPLAY_MAGIC "ricotty-replay"
#define REPLAY_FORMAT 2
#define REPLAY_MOST_BYTES ((size_t)16 << 20)

/* Fills an empty `out` with the segments from `first` on. The oldest are left out if the limits of
 * size and time call for it; returns false if even the last alone is past them. */
bool replay_write(const struct recording *recording, size_t first, struct buffer *out);
/* The same for a run that is to be continued, which also needs the rest of its course. */
bool replay_write_saved(const struct recording *recording, size_t first, struct buffer *out);

enum replay_status {
    REPLAY_SOUND,
    REPLAY_EDITED, /* it was read, and can be played to see where it differs, but not trusted */
    REPLAY_BROKEN, /* there is nothing to free */
};

/* Reports the first fault. A recording that is read has at least one segment. */
enum replay_status replay_read(struct recording *recording, game_list games, struct source source,
                               struct diagnostics *diag);

/* A hash of a file as a replay holds it: the same before and after, and however it was saved. */
uint64_t replay_file_hash(const struct source *file);

/* For the reader and the writer: a command's name, in the order of the enum, ended by NULL. */
extern const char *const replay_command_names[];

#endif
