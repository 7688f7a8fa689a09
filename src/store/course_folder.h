/* Courses and lone levels, from the disk. */
#ifndef RICOTTY_STORE_COURSE_FOLDER_H
#define RICOTTY_STORE_COURSE_FOLDER_H

#include "store/course_files.h"

enum folder_status {
    FOLDER_COURSE,
    FOLDER_FAULTY, /* a course too, but its course.ini or its cast has errors */
    FOLDER_EMPTY,  /* no level lies in the folder itself */
    FOLDER_LOOSE,  /* its levels stand alone: they are of several games, or too many */
};

/* Reports why it is anything but FOLDER_COURSE. Close the course in any case. Its `edition` is left
 * to whoever plays it. */
enum folder_status course_open_folder(struct course *course, game_list games, const char *folder,
                                      struct diagnostics *diag);
/* A lone level, with the cast and any course.ini that lie beside it. Close it even on failure. */
bool course_open_level(struct course *course, game_list games, const char *path,
                       struct diagnostics *diag);
/* Gives a course that has a game the cast and INI files of that folder. */
void course_read_surroundings(struct course *course, const char *folder, struct diagnostics *diag);
/* Its two halves. `cast` is the cast's own folder. */
void course_read_ini_files(struct course *course, const char *folder, struct diagnostics *diag);
void course_read_cast(struct course *course, const char *cast, struct diagnostics *diag);

bool course_folder_has_info(const char *folder);
/* Whether a course.ini beside this file would bring it into force. */
bool course_owns_file(const char *path);
/* Adds the paths of all that a course or lone level in this folder is made of, but its levels. */
void course_list_surroundings(const struct game *game, const char *folder, struct paths *paths);

#endif
