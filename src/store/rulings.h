/* What the operator has decided about players, in tables beside the scores: who is banned, which
 * runs were removed from the scores, and who has had a change of name. The caller of a function
 * that writes keeps other writers away. */
#ifndef RICOTTY_STORE_RULINGS_H
#define RICOTTY_STORE_RULINGS_H

#include "store/scores.h"
#include "store/table_file.h"

extern const struct table_file_format bans_format, removed_format, renames_format;

/* Damage is reported, and lifts no ban: then whoever is named in the file is banned. */
bool rulings_is_banned(const char *folder, const char *player, struct diagnostics *diag);
/* Whether its player is banned, or its run was removed. */
bool rulings_bar_score(const char *folder, const struct score *score, struct diagnostics *diag);
/* Whether the one who was called `then` has been called `now` since. */
bool rulings_is_same_player(const char *folder, const char *then, const char *now,
                            struct diagnostics *diag);
/* What the one who was called so is called today. */
struct phrase rulings_find_current_name(const char *folder, const char *name,
                                        struct diagnostics *diag);
/* Adds every name that is banned, or was given up. */
void rulings_list_names(const char *folder, struct paths *names, struct diagnostics *diag);

bool rulings_ban(const char *folder, const char *player, bool is_banned, struct diagnostics *diag);
bool rulings_remove_runs(const char *folder, const struct score_list *scores,
                         struct diagnostics *diag);
/* Notes the change, and moves the other rulings to the new name. */
bool rulings_rename(const char *folder, const char *old, const char *new, struct diagnostics *diag);

#endif
