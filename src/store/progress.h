/* What is remembered of a player's games: the levels cleared, their records, and their choices of
 * tuning and course. */
#ifndef RICOTTY_STORE_PROGRESS_H
#define RICOTTY_STORE_PROGRESS_H

#include "run/layers.h"
#include "store/table_file.h"

extern const struct table_file_format progress_format, records_format, choices_format;

/* A player's best at one level and difficulty. The two may be from different attempts. */
struct record {
    int32_t best; /* points or ticks; 0 for none */
    enum medal medal;
};

/* These change a table in memory only. */

void progress_mark_cleared(struct table_file *progress, const struct course *course,
                           const struct source *level);
bool progress_is_cleared(const struct table_file *progress, const struct course *course,
                         const struct source *level);
size_t progress_count_cleared(const struct table_file *progress, const struct course *course);

struct record records_find(const struct table_file *records, const struct course *course,
                           const struct source *level, enum difficulty difficulty);
/* Keeps whatever is better in a result that has passed. */
void records_enter(struct table_file *records, const struct course *course,
                   const struct source *level, enum difficulty difficulty,
                   const struct result *result);
/* The stars of a course's medals: one for bronze, and up to four. */
int records_count_stars(const struct table_file *records, const struct course *course,
                        enum difficulty difficulty);

/* Remembers the choices in this tuning. */
void choices_set_tuning(struct table_file *choices, const struct course *course,
                        const void *tuning);
/* Adds them as INI, for `struct layers`. */
void choices_write_tuning(const struct table_file *choices, const struct course *course,
                          struct buffer *ini);
void choices_set_course(struct table_file *choices, const struct course *course);
/* The name of the one last played, or NULL. Valid until the table changes. */
const char *choices_course(const struct table_file *choices, const struct game *game);

/* That there are to earn. Classic has no author's medals. */
int records_most_stars(const struct course *course);

#endif
