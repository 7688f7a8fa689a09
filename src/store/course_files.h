/* Which files on the disk are levels, and which belong to a cast. A .txt may be a level or a table,
 * as Excel saves them, or else notes or art, so it goes by what it holds. Beside a .tsv or .csv of
 * its name it is left out, with a warning. */
#ifndef RICOTTY_STORE_COURSE_FILES_H
#define RICOTTY_STORE_COURSE_FILES_H

#include "run/course.h"
#include "store/file.h"

/* The endings that make a file a level or a table whatever it holds. */
extern const char *const course_level_endings[];

/* Adds the levels in the folder itself, sorted by path. */
void course_list_levels(game_list games, const char *folder, struct paths *paths,
                        struct diagnostics *diag);
/* As file_list(), with those .txt files too that are levels or tables. At most four endings. */
void course_list_under(game_list games, const char *folder, const char *const *endings,
                       struct paths *paths, struct diagnostics *diag);
/* Adds the tables and art in a cast's folder, if that exists. */
void course_list_cast(const struct game *game, const char *cast, struct paths *paths,
                      struct diagnostics *diag);

/* Whether the file lies in a folder `cast`, and so is no level. */
bool course_is_in_cast(const char *path);
/* Warns of a folder in this one that would be its cast but for its capitals. */
void course_warn_of_unused_cast(const char *folder, struct diagnostics *diag);
/* What a course in that folder is called. */
struct phrase course_name_of_folder(const char *folder);

#endif
