#include "kiosk/inspection.h"

#include <inttypes.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/statvfs.h>

#include "kiosk/house_rules.h"
#include "kiosk/roster.h"
#include "kiosk/visits.h"
#include "peer/offers.h"
#include "store/access.h"
#include "store/library.h"
#include "store/replays.h"
#include "store/rulings.h"
#include "store/setup.h"
#include "store/store.h"

#define LOW_SPACE ((uint64_t)100 << 20)
#define NO_SPACE ((uint64_t)1 << 20)
#define MEND_BY_HAND "mend that in an editor, or take the file from a backup"
#define MEND_OR_REMOVE "take the file from a backup, or remove it to start it afresh"

struct inspector {
    const char *folder;
    game_list games;
    struct house_rules rules;
    struct diagnostics *diag;
};

/* Passes the faults on, each with the cure, and frees them. */
static void report(const struct inspector *inspector, struct diagnostics *faults, const char *cure)
{
    for (const struct diagnostic *each = faults->items; each < faults->items + faults->count;
         each++)
        (each->severity == SEVERITY_ERROR ? diag_error : diag_warn)(inspector->diag, each->location,
                                                                    "%s; %s", each->cause, cure);
    diag_free(faults);
}

static uint64_t check_space(const struct inspector *inspector)
{
    struct statvfs disk;
    if (statvfs(inspector->folder, &disk) != 0)
        return 0;
    uint64_t left = (uint64_t)disk.f_bavail * disk.f_frsize;
    bool has_no_files_left = disk.f_files && !disk.f_favail;
    if (left < LOW_SPACE || has_no_files_left)
        (left < NO_SPACE || has_no_files_left ? diag_error : diag_warn)(
            inspector->diag, (struct location){.file = inspector->folder},
            "the disk has %s left; free some, or lower --replay-cap or limits.disk_each",
            has_no_files_left ? "no inodes" : text_format("only %" PRIu64 " MiB", left >> 20).text);
    return left;
}

static void ignore_row(void *context, const void *record, const struct row *row,
                       const struct row *header, struct diagnostics *diag)
{
    (void)context, (void)record, (void)row, (void)header, (void)diag;
}

static void check_replay(const struct inspector *inspector, const char *folder, const char *name)
{
    struct diagnostics faults = {0};
    struct recording recording;
    if (replays_load(folder, name, inspector->games, &recording, &faults))
        recording_free(&recording);
    /* A run may have ended, or a score have fallen off its table, since it was listed. */
    if (!home_written_at(folder, name))
        diag_free(&faults);
    report(inspector, &faults, "take the file from a backup, or remove it");
}

static void check_replays(const struct inspector *inspector, const char *folder, const char *inner,
                          const char *ending)
{
    struct paths names = {0};
    home_list(folder, inner, ending, &names);
    for (size_t i = 0; i < names.count; i++)
        check_replay(inspector, folder, names.items[i]);
    paths_free(&names);
}

static bool has_key(const struct roster *roster, const char *name)
{
    for (size_t i = 0; i < roster->count; i++)
        if (text_equals(roster->members[i].name, name))
            return true;
    return false;
}

static void check_player(const struct inspector *inspector, const char *name)
{
    const struct table_file_format *formats[] = {&progress_format, &records_format, &choices_format,
                                                 &dailies_format};
    struct diagnostics faults = {0};
    struct home home;
    struct config config;
    home_find_hosted(&home, inspector->folder, name);
    struct location location = {.file = home.data};
    config_load(&config, &home, &faults);
    for (size_t i = 0; i < COUNT_OF(formats); i++)
        table_file_visit(formats[i], home.data, ignore_row, NULL, &faults);
    report(inspector, &faults, MEND_OR_REMOVE);
    check_replays(inspector, home.data, "", REPLAYS_LAST);
    check_replays(inspector, home.data, SAVED_RUN_FOLDER, SAVED_RUN_ENDING);
    check_replays(inspector, home.data, SAVED_RUN_FOLDER, SAVED_RUN_ENDED);

    struct paths aside = {0};
    home_list(home.data, SAVED_RUN_FOLDER, ".aside", &aside);
    if (aside.count)
        diag_warn(inspector->diag, location,
                  "%s was set aside as damaged; remove it, unless you can mend it", aside.items[0]);
    uint64_t limit = (uint64_t)inspector->rules.limits.disk_each << 20;
    if (limit && file_measure_folder(home.data) >= limit)
        diag_warn(inspector->diag, location,
                  "this is full; raise limits.disk_each, or remove a file in " SAVED_RUN_FOLDER
                  "/");
    paths_free(&aside);
    home_free(&home);
}

/* Fine for those whom --player names, and otherwise a sign that the table of keys has been lost. */
static void check_keyless(const struct inspector *inspector, const struct roster *roster,
                          const struct paths *players)
{
    size_t count = 0;
    const char *first = NULL;
    for (size_t i = players->count; i-- > 0 && roster->is_sound;)
        if (!has_key(roster, players->items[i]) && ++count)
            first = players->items[i];
    if (count)
        diag_note(inspector->diag, (struct location){.file = inspector->folder},
                  "%zu name%s reserved but ha%s no key, such as %s; unless --player gives them, "
                  "use `kiosk adopt`, or take " ROSTER_FILE " from a backup",
                  count, count == 1 ? " is" : "s are", count == 1 ? "s" : "ve", first);
}

static bool check_is_folder(void *diag, const char *path, const struct stat *status)
{
    if (!S_ISDIR(status->st_mode) && home_is_player_name(source_base_name(path)))
        diag_error(diag, (struct location){.file = path}, "this should be a folder; move it away");
    return false;
}

static void check_folders(const struct inspector *inspector)
{
    static const char *const names[] = {HOME_PLAYERS, VISITS_FOLDER, OFFERS_FOLDER, REPLAYS_FOLDER,
                                        SCORE_BOOK_PENDING};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        char *path = file_join(inspector->folder, names[i]);
        struct stat status;
        if (stat(path, &status) == 0)
            check_is_folder(inspector->diag, path, &status);
        if (text_equals(names[i], HOME_PLAYERS) && file_is_folder(path))
            file_walk(path, check_is_folder, inspector->diag, inspector->diag);
        free(path);
    }
}

static size_t check_scores(const struct inspector *inspector)
{
    const struct table_file_format *formats[] = {&bans_format, &removed_format, &renames_format};
    struct diagnostics faults = {0};
    struct score_book book = score_book_open(inspector->folder, inspector->games);
    struct score_list scores = {0};
    score_book_read(&book, NULL, &scores, &faults);
    for (size_t i = 0; i < COUNT_OF(formats); i++)
        table_file_visit(formats[i], inspector->folder, ignore_row, NULL, &faults);
    report(inspector, &faults, MEND_BY_HAND);
    score_book_check_pending(&book, &faults);
    report(inspector, &faults, "mend that in an editor, or remove the file and lose its one score");
    check_replays(inspector, inspector->folder, REPLAYS_FOLDER, ".replay");
    size_t count = scores.count;
    score_list_free(&scores);
    score_book_close(&book);
    return count;
}

static void check_levels(const struct inspector *inspector, const char *path)
{
    struct diagnostics faults = {0};
    struct setup_source source = {inspector->games, &(struct home){0}, &(struct request){0}};
    struct setup *setup = setup_open_path(source, path, &faults);
    for (size_t i = 0; setup && i < setup->course.count; i++)
        level_add_errors(&setup->course, i, &setup->layers, &faults);
    const struct diagnostic *first = diag_first_error(&faults);
    if (first)
        diag_error(inspector->diag, first->location, "%s; `ricotty check` lists all its faults",
                   first->cause);
    setup_free(setup);
    diag_free(&faults);
}

static bool check_course(void *inspector, const struct course *course, const char *folder,
                         bool has_faults)
{
    (void)course, (void)has_faults;
    if (folder)
        check_levels(inspector, folder);
    return true;
}

static void check_library(struct inspector *inspector)
{
    struct home home;
    struct paths lone = {0};
    home_find_hosted(&home, inspector->folder, NULL);
    library_visit(inspector->games, &home, check_course, inspector);
    for (game_list game = inspector->games; *game; game++)
        library_list_lone(inspector->games, &home, *game, &lone);
    paths_sort_unique(&lone);
    for (size_t i = 0; i < lone.count; i++)
        check_levels(inspector, lone.items[i]);
    paths_free(&lone);
    home_free(&home);
}

struct inspection inspection_run(const char *folder, game_list games, struct diagnostics *diag)
{
    struct inspector inspector = {folder, games, .diag = diag};
    struct diagnostics faults = {0};
    struct roster roster;
    struct paths players = {0};
    access_check_kiosk(folder, diag);
    check_folders(&inspector);
    struct inspection found = {.used = file_measure_folder(folder),
                               .free = check_space(&inspector)};
    house_rules_load(&inspector.rules, true, folder, &faults);
    free(house_message_load(folder, &faults));
    roster_load(&roster, folder, &faults);
    report(&inspector, &faults, MEND_BY_HAND);
    found.scores = check_scores(&inspector);
    roster_list_folders(folder, &players, diag);
    for (size_t i = 0; i < players.count; i++)
        check_player(&inspector, players.items[i]);
    check_keyless(&inspector, &roster, &players);
    check_library(&inspector);
    found.players = players.count;
    found.keys = roster.count;
    paths_free(&players);
    roster_free(&roster);
    return found;
}
