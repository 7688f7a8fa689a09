#include "kiosk/office.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "kiosk/roster.h"
#include "kiosk/visits.h"
#include "store/lock.h"
#include "store/rulings.h"
#include "store/score_book.h"

#define NOWHERE ((struct location){.file = "ricotty"})

bool office_lock(const char *folder, int *lock, struct diagnostics *diag)
{
    return lock_take_inner_folder(folder, VISITS_FOLDER, lock, diag);
}

/* Faults of the files are for `check` to tell, and must not stand in the way of a ban. */
static struct paths list_names(const char *folder)
{
    struct diagnostics unwanted = {0};
    struct paths names = {0};
    struct roster roster;
    roster_load(&roster, folder, &unwanted);
    roster_list_names(&roster, folder, &names, &unwanted);
    roster_free(&roster);
    diag_free(&unwanted);
    return names;
}

bool office_find_player(const char *folder, const char *typed, struct phrase *name,
                        struct diagnostics *diag)
{
    struct paths names = list_names(folder);
    struct suggestion suggestion = {.typed = typed};
    int alike = 0;
    for (size_t i = 0; i < names.count; i++) {
        if (!home_is_player_name(names.items[i]))
            continue;
        suggestion_offer(&suggestion, names.items[i]);
        if (text_equals_nocase(names.items[i], typed) && ++alike)
            *name = text_format("%s", names.items[i]);
    }
    bool is_exact = alike && paths_has(&names, typed);
    if (is_exact)
        *name = text_format("%s", typed);
    else if (alike > 1)
        diag_error(diag, NOWHERE,
                   "several players are called '%s', in different case; type it as "
                   "it is written",
                   typed);
    else if (!alike)
        diag_unknown(diag, NOWHERE, "player", &suggestion);
    paths_free(&names);
    return is_exact || alike == 1;
}

static bool set_ban(const char *folder, const char *name, bool is_banned, struct diagnostics *diag)
{
    int lock = -1;
    bool is_set = roster_lock(folder, &lock, diag) && rulings_ban(folder, name, is_banned, diag);
    lock_release(lock);
    return is_set;
}

/* A session opens its door before it looks for a ban, so none can slip in between. */
bool office_ban(const char *folder, const char *name, size_t *ended, struct diagnostics *diag)
{
    unsigned errors = diag->errors;
    *ended = set_ban(folder, name, true, diag) ? visits_dismiss(folder, name, diag) : 0;
    return diag->errors == errors;
}

bool office_unban(const char *folder, const char *name, struct diagnostics *diag)
{
    if (rulings_is_banned(folder, name, diag))
        return set_ban(folder, name, false, diag);
    diag_error(diag, NOWHERE, "%s is not banned", name);
    return false;
}

/* A name that the player has had before is theirs to take back. */
static bool is_free_for(const char *folder, const char *old, const char *new,
                        struct diagnostics *diag)
{
    struct phrase current = rulings_find_current_name(folder, old, diag);
    if (!text_equals(current.text, old) && !text_equals(current.text, new)) {
        diag_error(diag, NOWHERE, "%s is now called %s", old, current.text);
        return false;
    }
    struct paths names = list_names(folder);
    bool is_free = !text_equals(old, new);
    for (size_t i = 0; i < names.count && is_free; i++) {
        const char *name = names.items[i];
        is_free = !text_equals_nocase(name, new) ||
                  text_equals(rulings_find_current_name(folder, name, diag).text, current.text);
    }
    if (!is_free)
        diag_error(diag, NOWHERE, "the name '%s' is taken", new);
    paths_free(&names);
    return is_free;
}

static bool rename_scores(const char *folder, game_list games, const char *old, const char *new,
                          struct diagnostics *diag)
{
    struct score_book book = score_book_open(folder, games);
    unsigned errors = diag->errors;
    int lock = score_book_settle(&book, LOCK_LONG_WAIT, diag);
    if (lock < 0 && diag->errors == errors)
        diag_error(diag, (struct location){.file = folder}, "another process keeps this locked");
    bool is_done = lock >= 0 && rulings_rename(folder, old, new, diag) &&
                   score_book_rename(&book, old, new, diag);
    lock_release(lock);
    score_book_close(&book);
    return is_done;
}

static bool rename_folder(const char *folder, const char *old, const char *new,
                          struct diagnostics *diag)
{
    struct phrase from = text_format(HOME_PLAYERS "/%s", old);
    return !home_written_at(folder, from.text) ||
           home_move(folder, from.text, text_format(HOME_PLAYERS "/%s", new).text, diag);
}

static bool rename_keys(struct roster *roster, const char *folder, const char *old, const char *new,
                        struct diagnostics *diag)
{
    bool has_keys = false;
    for (size_t i = 0; i < roster->count; i++) {
        if (!text_equals(roster->members[i].name, old))
            continue;
        free(roster->members[i].name);
        roster->members[i].name = memory_copy_text(new);
        has_keys = true;
    }
    return !has_keys || roster_save(roster, folder, diag);
}

bool office_rename(const char *folder, game_list games, const char *old, const char *new,
                   struct diagnostics *diag)
{
    unsigned errors = diag->errors;
    struct roster roster = {0};
    int locks[] = {-1, -1};
    /* Every login waits for the roster's lock, so the slow part is done without it first. */
    if (office_lock(folder, &locks[0], diag) && is_free_for(folder, old, new, diag))
        visits_dismiss(folder, old, diag);
    if (diag->errors == errors && roster_lock(folder, &locks[1], diag))
        roster_load(&roster, folder, diag);
    if (diag->errors == errors && is_free_for(folder, old, new, diag))
        visits_dismiss(folder, old, diag);
    bool is_done = diag->errors == errors && rename_scores(folder, games, old, new, diag) &&
                   rename_folder(folder, old, new, diag) &&
                   rename_keys(&roster, folder, old, new, diag);
    roster_free(&roster);
    lock_release(locks[1]);
    lock_release(locks[0]);
    return is_done;
}

static void adopt_key(struct roster *roster, const struct ssh_key *key, const char *name,
                      struct location location, struct adoption *adoption, struct diagnostics *diag)
{
    const struct member *known = roster_find_key(roster, key);
    const struct member *rival = roster_find_walk_in(roster, name);
    if (known && text_equals(known->name, name)) {
        adoption->known++;
    } else if (known) {
        diag_error(diag, location, "this key is already %s's, and so cannot be %s's", known->name,
                   name);
    } else if (rival) {
        diag_error(diag, location,
                   "somebody with another key has walked in as '%s'; give this one another name",
                   rival->name);
    } else {
        roster_add(roster, name, key, ORIGIN_ADOPTED);
        adoption->bound++;
    }
}

static void adopt_line(struct roster *roster, const char *folder, char *line,
                       struct location location, struct adoption *adoption,
                       struct diagnostics *diag)
{
    struct ssh_key key;
    const char *name;
    if (strchr("#", *text_after_blanks(line))) /* or it is blank */
        return;
    if (!ssh_key_read_authorized(line, &key, &name))
        diag_error(diag, location,
                   "there is no key here; each must be on one line with its options");
    else if (!name)
        diag_warn(diag, location, "this key has no --player NAME, so it will be asked for a name");
    else if (!home_is_player_name(name))
        diag_error(diag, location, "a name is " HOME_NAME_RULE ", not '%s'",
                   text_excerpt(name).text);
    else
        adopt_key(roster, &key, rulings_find_current_name(folder, name, diag).text, location,
                  adoption, diag);
}

bool office_adopt(const char *folder, struct source keys, struct adoption *adoption,
                  struct diagnostics *diag)
{
    unsigned errors = diag->errors;
    struct roster roster = {0};
    struct location location = {keys.name, 1, 1, false};
    int lock = -1;
    *adoption = (struct adoption){0};
    char *text = source_decode(keys, diag);
    char *rest = text;
    if (text && roster_lock(folder, &lock, diag))
        roster_load(&roster, folder, diag);
    for (char *line; roster.is_sound && (line = source_next_line(&rest)); location.line++)
        adopt_line(&roster, folder, line, location, adoption, diag);
    if (adoption->bound && !roster_save(&roster, folder, diag))
        adoption->bound = 0;
    roster_free(&roster);
    lock_release(lock);
    free(text);
    return diag->errors == errors;
}
