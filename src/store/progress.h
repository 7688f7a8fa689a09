/* What is remembered of a player's games: the levels cleared, and their choices of tuning and
 * course. */
#ifndef RICOTTY_STORE_PROGRESS_H
#define RICOTTY_STORE_PROGRESS_H

#include "run/course.h"
#include "store/table_file.h"

extern const struct table_file_format progress_format, choices_format;

/* These change a table in memory only. */

void progress_mark_cleared(struct table_file *progress, const struct course *course,
                           const struct source *level);
bool progress_is_cleared(const struct table_file *progress, const struct course *course,
                         const struct source *level);
size_t progress_count_cleared(const struct table_file *progress, const struct course *course);

/* Remembers the choices in this tuning. */
void choices_set_tuning(struct table_file *choices, const struct game *game, const void *tuning);
/* Adds them as INI, for `struct layers`. */
void choices_write_tuning(const struct table_file *choices, const struct game *game,
                          struct buffer *ini);
void choices_set_course(struct table_file *choices, const struct course *course);
/* The name of the one last played, or NULL. Valid until the table changes. */
const char *choices_course(const struct table_file *choices, const struct game *game);

#endif
