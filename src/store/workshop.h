/* An author's folder on the disk: what is in it, new levels and courses, their order, and work that
 * was never saved. */
#ifndef RICOTTY_STORE_WORKSHOP_H
#define RICOTTY_STORE_WORKSHOP_H

#include "edit/document.h"
#include "store/course_folder.h"
#include "store/home.h"

/* Adds the folders in it that may be courses. */
void workshop_list_folders(const char *folder, struct paths *paths);

/* A path in the folder that is not yet taken, named after the title; to be freed. */
char *workshop_name_file(const char *folder, const char *title, const char *ending);

/* Creates the folder, and a course.ini in it unless it has one. */
bool workshop_make_course(const char *folder, struct diagnostics *diag);

/* Opens a level's text with the cells that loading it would find. Returns false, and changes
 * nothing, if it is not text. */
bool workshop_read_level(struct document *document, const struct game *game, struct source source,
                         struct diagnostics *diag);

/* Sets one row of a level's file, and leaves the file alone if it has that already. */
bool workshop_set_row(const struct game *game, const char *path, struct new_row row,
                      struct diagnostics *diag);
/* Never over another file. Its unsaved work goes with it. Returns whether the file was renamed. */
bool workshop_rename(const struct home *home, const char *path, const char *new_path,
                     struct diagnostics *diag);

/* Unsaved work on a level is kept in the user's data folder, until it is saved or given up. */
bool workshop_keep_unsaved(const struct home *home, const char *path, struct source text,
                           struct diagnostics *diag);
/* Whether there is any. Then `*text` is it, for source_free(). */
bool workshop_find_unsaved(const struct home *home, const char *path, struct source *text);
void workshop_drop_unsaved(const struct home *home, const char *path);

#endif
