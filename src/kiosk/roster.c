#include "kiosk/roster.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/memory.h"
#include "store/calendar.h"
#include "store/lock.h"
#include "store/rulings.h"
#include "store/score_file.h"

#define HOUR 3600

struct roster_row {
    char name[HOME_LONGEST_NAME + 1];
    enum origin origin;
    char since[sizeof((struct member *)0)->since];
    char key[SSH_KEY_SIZE + 256]; /* an operator may paste one with its comment */
};

static const char *const origin_names[] = {"walk_in", "adopted", NULL};

static const struct field columns[] = {
    FIELD_TEXT(struct roster_row, name, 1, ""),
    FIELD_WORD(struct roster_row, origin, origin_names, ""),
    FIELD_TEXT(struct roster_row, since, 0, ""),
    FIELD_TEXT(struct roster_row, key, 1, ""),
    {0},
};

static const struct table_file_format format = {
    ROSTER_FILE, "ricotty-keys", 1, {columns, sizeof(struct roster_row)}, 0};

bool roster_lock(const char *folder, int *lock, struct diagnostics *diag)
{
    return lock_take_inner_folder(folder, HOME_PLAYERS, lock, diag);
}

static void add_member(struct roster *roster, const char *name, const struct ssh_key *key,
                       enum origin origin, const char *since)
{
    roster->members = memory_reserve(roster->members, &roster->capacity, roster->count + 1,
                                     sizeof *roster->members);
    struct member *member = &roster->members[roster->count++];
    *member = (struct member){memory_copy_text(name), memory_copy_text(key->text), origin, ""};
    field_fit_text(member->since, sizeof member->since, since);
}

static void take_row(void *roster, const void *record, const struct row *row,
                     const struct row *header, struct diagnostics *diag)
{
    const struct roster_row *read = record;
    struct ssh_key key;
    if (!home_is_player_name(read->name))
        diag_error(diag, table_location(row, header, "name"), "a name is " HOME_NAME_RULE);
    else if (!ssh_key_read(read->key, &key))
        diag_error(diag, table_location(row, header, "key"),
                   "a key is its type, a space, and the long word that starts with AAAA");
    else
        add_member(roster, read->name, &key, read->origin, read->since);
}

void roster_load(struct roster *roster, const char *folder, struct diagnostics *diag)
{
    *roster = (struct roster){0};
    roster->is_sound = table_file_visit(&format, folder, take_row, roster, diag);
}

bool roster_save(const struct roster *roster, const char *folder, struct diagnostics *diag)
{
    struct buffer text = {0};
    table_file_write(&(struct table_file){.format = &format}, &text);
    for (const struct member *each = roster->members; each < roster->members + roster->count;
         each++)
        buffer_format(&text, "%s\t%s\t%s\t%s\n", each->name, origin_names[each->origin],
                      each->since, each->key);
    bool is_saved = roster->is_sound && home_write(folder, ROSTER_FILE, &text, diag);
    buffer_free(&text);
    return is_saved;
}

void roster_free(struct roster *roster)
{
    for (size_t i = 0; i < roster->count; i++) {
        free(roster->members[i].name);
        free(roster->members[i].key);
    }
    free(roster->members);
    *roster = (struct roster){0};
}

const struct member *roster_find_key(const struct roster *roster, const struct ssh_key *key)
{
    for (size_t i = 0; i < roster->count; i++)
        if (text_equals(roster->members[i].key, key->text))
            return &roster->members[i];
    return NULL;
}

const struct member *roster_find_walk_in(const struct roster *roster, const char *name)
{
    for (size_t i = 0; i < roster->count; i++)
        if (roster->members[i].origin == ORIGIN_WALK_IN &&
            text_equals_nocase(roster->members[i].name, name))
            return &roster->members[i];
    return NULL;
}

void roster_add(struct roster *roster, const char *name, const struct ssh_key *key,
                enum origin origin)
{
    add_member(roster, name, key, origin, calendar_show_moment(0).text);
}

int32_t roster_count_newcomers(const struct roster *roster)
{
    struct phrase start = calendar_show_moment(HOUR);
    struct phrase now = calendar_show_moment(0);
    int32_t count = 0;
    for (size_t i = 0; i < roster->count; i++) {
        const struct member *member = &roster->members[i];
        count += member->origin == ORIGIN_WALK_IN && strcmp(member->since, start.text) > 0 &&
                 strcmp(member->since, now.text) <= 0;
    }
    return count;
}

static bool add_folder(void *names, const char *path, const struct stat *status)
{
    if (S_ISDIR(status->st_mode) && home_is_player_name(source_base_name(path)))
        paths_add(names, source_base_name(path));
    return false;
}

void roster_list_folders(const char *folder, struct paths *names, struct diagnostics *diag)
{
    char *path = file_join(folder, HOME_PLAYERS);
    file_walk(path, add_folder, names, diag);
    paths_sort_unique(names);
    free(path);
}

void roster_list_names(const struct roster *roster, const char *folder, struct paths *names,
                       struct diagnostics *diag)
{
    char *scores = file_join(folder, SCORE_FILE_NAME);
    for (size_t i = 0; i < roster->count; i++)
        paths_add(names, roster->members[i].name);
    rulings_list_names(folder, names, diag);
    score_file_list_players(scores, names, diag);
    roster_list_folders(folder, names, diag);
    free(scores);
}
