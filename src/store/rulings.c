#include "store/rulings.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "store/calendar.h"

#define SEPARATORS " \t\r\n,;\""

/* A row of any of the three tables. */
struct ruling {
    char player[RECORDING_NAME_SIZE];
    char detail[RECORDING_NAME_SIZE];
};

#define COLUMN(key, member, shortest)                                                             \
    {                                                                                             \
        key, offsetof(struct ruling, member), FIELD_TYPE_TEXT, shortest, RECORDING_NAME_SIZE - 1, \
            .unit = ""                                                                            \
    }

static const struct field ban_columns[] = {
    COLUMN("player", player, 1), COLUMN("date", detail, 0), {0}};
static const struct field removed_columns[] = {
    COLUMN("player", player, 1), COLUMN("run", detail, 1), {0}};
static const struct field rename_columns[] = {
    COLUMN("old", player, 1), COLUMN("new", detail, 1), {0}};

const struct table_file_format bans_format = {
    "bans.tsv", "ricotty-bans", 1, {ban_columns, sizeof(struct ruling)}, 1};
const struct table_file_format removed_format = {
    "removed.tsv", "ricotty-removed", 1, {removed_columns, sizeof(struct ruling)}, 2};
/* They stand in the order that they happened. */
const struct table_file_format renames_format = {
    "renames.tsv", "ricotty-renames", 1, {rename_columns, sizeof(struct ruling)}, 2};

static struct ruling ruling_of(const char *player, const char *detail)
{
    struct ruling ruling;
    field_fit_text(ruling.player, sizeof ruling.player, player);
    field_fit_text(ruling.detail, sizeof ruling.detail, detail);
    return ruling;
}

static void append(struct records *records, const struct ruling *ruling)
{
    records->items =
        memory_reserve(records->items, &records->capacity, records->count + 1, sizeof *ruling);
    ((struct ruling *)records->items)[records->count++] = *ruling;
}

static void keep_row(void *records, const void *record, const struct row *row,
                     const struct row *header, struct diagnostics *diag)
{
    (void)row, (void)header, (void)diag;
    append(records, record);
}

static struct table_file read_sound_rows(const struct table_file_format *format, const char *folder,
                                         struct diagnostics *diag)
{
    struct table_file table = {.format = format};
    table_file_visit(format, folder, keep_row, &table.all, diag);
    return table;
}

static bool has_row(const struct table_file_format *format, const char *folder, struct ruling key,
                    struct diagnostics *diag)
{
    struct table_file table = read_sound_rows(format, folder, diag);
    bool is_there = table_file_find(&table, &key) != NULL;
    table_file_free(&table);
    return is_there;
}

/* As any word of the file, whatever its form. */
static bool is_named_in(const char *folder, const char *file, const char *player)
{
    struct diagnostics unwanted = {0};
    struct source source = {0};
    bool is_named = false;
    if (home_read(folder, file, SOURCE_MOST_BYTES, &source, &unwanted) == FILE_READ) {
        char *text = source_decode_start(source);
        char *rest;
        for (char *word = strtok_r(text, SEPARATORS, &rest); word && !is_named;
             word = strtok_r(NULL, SEPARATORS, &rest))
            is_named = text_equals(word, player);
        free(text);
    }
    source_free(&source);
    diag_free(&unwanted);
    return is_named;
}

bool rulings_is_banned(const char *folder, const char *player, struct diagnostics *diag)
{
    unsigned errors = diag->errors;
    return has_row(&bans_format, folder, ruling_of(player, ""), diag) ||
           (diag->errors != errors && is_named_in(folder, bans_format.file, player));
}

bool rulings_bar_score(const char *folder, const struct score *score, struct diagnostics *diag)
{
    return rulings_is_banned(folder, score->player, diag) ||
           has_row(&removed_format, folder, ruling_of(score->player, score->run), diag);
}

/* It stops early at the name `goal`, which may be "". */
static struct phrase follow_renames(const char *folder, const char *name, const char *goal,
                                    struct diagnostics *diag)
{
    struct table_file renames = read_sound_rows(&renames_format, folder, diag);
    const struct ruling *all = renames.all.items;
    for (size_t i = 0; i < renames.all.count && !text_equals(name, goal); i++)
        name = text_equals(all[i].player, name) ? all[i].detail : name;
    struct phrase found = text_format("%s", name);
    table_file_free(&renames);
    return found;
}

bool rulings_is_same_player(const char *folder, const char *then, const char *now,
                            struct diagnostics *diag)
{
    return text_equals(then, now) || text_equals(follow_renames(folder, then, now, diag).text, now);
}

struct phrase rulings_find_current_name(const char *folder, const char *name,
                                        struct diagnostics *diag)
{
    return follow_renames(folder, name, "", diag);
}

void rulings_list_names(const char *folder, struct paths *names, struct diagnostics *diag)
{
    const struct table_file_format *formats[] = {&bans_format, &renames_format};
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        struct table_file table = read_sound_rows(formats[i], folder, diag);
        for (size_t row = 0; row < table.all.count; row++)
            paths_add(names, ((const struct ruling *)table.all.items)[row].player);
        table_file_free(&table);
    }
}

/* Frees the table. */
static bool write_back(struct table_file *table, bool is_sound, const char *folder,
                       struct diagnostics *diag)
{
    bool is_written = is_sound && table_file_replace(table, folder, diag);
    table_file_free(table);
    return is_written;
}

bool rulings_ban(const char *folder, const char *player, bool is_banned, struct diagnostics *diag)
{
    struct table_file bans = {.format = &bans_format};
    bool is_sound = table_file_load(&bans, folder, diag);
    struct ruling *all = bans.all.items;
    struct ruling ban = ruling_of(player, date_format(calendar_today()).text);
    size_t kept = 0;
    for (size_t i = 0; i < bans.all.count; i++)
        if (!text_equals(all[i].player, player))
            all[kept++] = all[i];
    bans.all.count = kept;
    if (is_banned)
        append(&bans.all, &ban);
    return write_back(&bans, is_sound, folder, diag);
}

bool rulings_remove_runs(const char *folder, const struct score_list *scores,
                         struct diagnostics *diag)
{
    struct table_file removed = {.format = &removed_format};
    bool is_sound = table_file_load(&removed, folder, diag);
    for (size_t i = 0; i < scores->count; i++) {
        struct ruling ruling = ruling_of(scores->items[i].player, scores->items[i].run);
        if (*ruling.detail)
            table_file_put(&removed, &ruling);
    }
    return write_back(&removed, is_sound, folder, diag);
}

static bool move_rows(const struct table_file_format *format, const char *folder, const char *old,
                      const char *new, struct diagnostics *diag)
{
    if (!home_written_at(folder, format->file))
        return true;
    struct table_file table = {.format = format};
    bool is_sound = table_file_load(&table, folder, diag);
    struct ruling *all = table.all.items;
    for (size_t i = 0; i < table.all.count; i++)
        if (text_equals(all[i].player, old))
            all[i] = ruling_of(new, all[i].detail);
    return write_back(&table, is_sound, folder, diag);
}

bool rulings_rename(const char *folder, const char *old, const char *new, struct diagnostics *diag)
{
    struct table_file renames = {.format = &renames_format};
    struct ruling change = ruling_of(old, new);
    bool is_sound = table_file_load(&renames, folder, diag);
    append(&renames.all, &change);
    return write_back(&renames, is_sound, folder, diag) &&
           move_rows(&bans_format, folder, old, new, diag) &&
           move_rows(&removed_format, folder, old, new, diag);
}
