/* Tables of a cast that were saved as .txt, as Excel saves them. To games and fingerprints a .txt
 * is always art, as it was to the recordings of format 1, so they get such a table as a .tsv. */
#ifndef RICOTTY_RUN_CAST_FILES_H
#define RICOTTY_RUN_CAST_FILES_H

#include "run/course.h"

/* Whether it is a .txt that is named as one of the game's tables, and has a header with 'id'. */
bool cast_file_is_text_table(const struct game *game, struct source file);

/* Adds copies of the course's own cast, with each such table named as a .tsv. */
void cast_files_add(struct source **bundle, const struct course *course);
/* Makes what was said of those copies name the author's files. */
void cast_files_restore_names(const struct course *course, struct diagnostics *diag);

#endif
