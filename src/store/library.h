/* All that a player can choose from: the shipped courses, and the courses and lone levels in the
 * user's own folder and in those of installed packs. */
#ifndef RICOTTY_STORE_LIBRARY_H
#define RICOTTY_STORE_LIBRARY_H

#include "store/course_folder.h"
#include "store/home.h"

/* Told of one course, which lasts only for the call. `folder` is NULL for a shipped one. Returns
 * whether to go on. */
typedef bool library_visitor(void *context, const struct course *course, const char *folder,
                             bool has_faults);

/* Visits each course that one player picks levels from: the shipped ones, then those of installed
 * packs, then the user's. Of two of one game that would share a name, the later is called NAME-2.
 */
void library_visit(game_list games, const struct home *home, library_visitor *visit, void *context);

/* Whether the game has a course of that name. Then `*folder` is where, to be freed, or NULL for a
 * shipped one. It reads no other course's levels. */
bool library_find(game_list games, const struct home *home, const struct game *game,
                  const char *name, char **folder);

/* Adds the levels that are in no course. A file that names no game that exists is listed with
 * every game, so that its author learns why. */
void library_list_lone(game_list games, const struct home *home, const struct game *game,
                       struct paths *paths);

#endif
