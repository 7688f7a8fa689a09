/* Recordings as text, in the format of ricotty-replay(5). */
#ifndef RICOTTY_RUN_REPLAY_H
#define RICOTTY_RUN_REPLAY_H

#include "run/recording.h"

#define REPLAY_MAGIC "ricotty-replay"
#define REPLAY_RESUME "resume" /* starts each addition to a saved run */
#define REPLAY_FORMAT 2
#define REPLAY_MOST_BYTES ((size_t)16 << 20)

/* Fills an empty `out` with the segments from `first` on. The oldest are left out if the limits of
 * size and time call for it; returns false if even the last alone is past them. */
bool replay_write(const struct recording *recording, size_t first, struct buffer *out);
/* The same for the run behind a score, which says whose it is. */
bool replay_write_scored(const struct recording *recording, size_t first, const char *player,
                         struct buffer *out);

/* How far the text of a saved run has come. */
struct replay_tail {
    uint64_t hash, ticks; /* of all of it; of the segments before its last */
    size_t size;
    size_t segment; /* its last, counting those that the recording has dropped */
};

/* The same for a run that is to be continued, which also needs the rest of its course. */
bool replay_write_saved(const struct recording *recording, size_t first, struct replay_tail *tail,
                        struct buffer *out);
/* Fills an empty `out` with what to add to that text to bring it up to date, at a cost that does
 * not grow with the run. Cut anywhere, the text reads as it did before. Returns false if it has to
 * be written afresh instead. */
bool replay_write_more(const struct recording *recording, struct replay_tail *tail,
                       struct buffer *out);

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
