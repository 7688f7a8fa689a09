#include "store/saved_run.h"

#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/hash.h"
#include "store/replays.h"

/* For one course. Each but the first takes one more window open at once. */
#define MOST_SLOTS 16

struct saved_run saved_run_none(const char *folder)
{
    return (struct saved_run){.folder = folder, .file = -1};
}

void saved_run_close(struct saved_run *saved)
{
    file_close(saved->file);
    *saved = saved_run_none(saved->folder);
}

static struct phrase name_of_slot(const struct course *course, int slot)
{
    struct phrase kind = text_format("-%s", course->name);
    if (course_is_classic(course))
        kind = (struct phrase){""};
    else if (course->kind == COURSE_LONE_LEVEL)
        kind = text_format("-level");
    else if (course->kind == COURSE_FOLDER) /* its name may be from a replay, so it is no path */
        kind = text_format("-%016" PRIx64, hash_text(HASH_START, course->name));
    return text_format(SAVED_RUN_FOLDER "/%s%s%s" SAVED_RUN_ENDING, course->game->name, kind.text,
                       slot > 1 ? text_format("+%d", slot).text : "");
}

const struct game *saved_run_game(game_list games, const char *name)
{
    const char *file = source_base_name(name);
    return game_find(games, text_format("%.*s", (int)strcspn(file, "-+."), file).text);
}

static bool is_held(const char *folder, const char *name)
{
    char *path = file_join(folder, name);
    bool is_held = file_is_held(path);
    free(path);
    return is_held;
}

struct phrase saved_run_find(const char *folder, const struct course *course)
{
    struct phrase found = {""};
    int64_t latest = 0;
    for (int slot = 1; slot <= MOST_SLOTS; slot++) {
        struct phrase name = name_of_slot(course, slot);
        int64_t time = home_written_at(folder, name.text);
        if (time > latest && !is_held(folder, name.text)) {
            found = name;
            latest = time;
        }
    }
    return found;
}

static struct phrase find_free_name(const char *folder, const struct course *course)
{
    int slot = 1;
    while (slot < MOST_SLOTS && home_written_at(folder, name_of_slot(course, slot).text))
        slot++;
    return name_of_slot(course, slot);
}

bool saved_run_load(const char *folder, const char *name, game_list games,
                    struct recording *recording, struct diagnostics *diag)
{
    struct diagnostics faults = {0};
    bool is_sound = replays_load(folder, name, games, recording, &faults);
    struct phrase aside = text_format("%s.aside", name);
    for (int copy = 2; home_written_at(folder, aside.text); copy++)
        aside = text_format("%s.aside-%d", name, copy);

    /* One that the disk would not give may be sound, and be read another time. */
    bool is_moved = !is_sound && !faults.is_systems_fault && home_written_at(folder, name) &&
                    home_move(folder, name, aside.text, &faults);
    const struct diagnostic *fault = diag_first_error(&faults);
    if (fault)
        diag_error(
            diag, fault->location, "%s%s", fault->cause,
            is_moved
                ? text_format(" (it has been set aside, as %s)", source_base_name(aside.text)).text
                : "");
    diag_free(&faults);
    return is_sound;
}

void saved_run_aim_at(struct saved_run *saved, const char *name, bool continues)
{
    saved_run_close(saved);
    char *path = file_join(saved->folder, name);
    struct stat status = {0};
    saved->name = text_format("%s", name);
    saved->file = open(path, O_WRONLY | O_APPEND | O_NONBLOCK | O_CLOEXEC);
    if (saved->file < 0)
        saved->file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    saved->state = continues ? SAVED_RUN_TO_CONTINUE : SAVED_RUN_TO_REPLACE;
    fstat(saved->file, &status);
    saved->size = (size_t)status.st_size;
    free(path);
}

static bool is_in_place(const struct saved_run *saved)
{
    char *path = saved->file >= 0 ? file_join(saved->folder, saved->name.text) : NULL;
    bool is_there = path && file_is_at(saved->file, path);
    free(path);
    return is_there;
}

bool saved_run_is_taken(const struct saved_run *saved)
{
    struct stat status;
    if (saved->state == SAVED_RUN_TO_CONTINUE)
        return !is_in_place(saved);
    return saved->state == SAVED_RUN_OWN && !is_in_place(saved) &&
           fstat(saved->file, &status) == 0 && (size_t)status.st_size > saved->size;
}

/* Format 1 named the process that may write in a file beside the run. One that is still running
 * lets go when that file does. */
static void tell_last_holder(const struct saved_run *saved)
{
    if (saved->state == SAVED_RUN_TO_CONTINUE)
        file_append(saved->file, &(struct buffer){"\n", 1, 0});
    home_remove(saved->folder, text_format("%s.claim", saved->name.text).text);
}

static bool write_afresh(struct saved_run *saved, struct run *run, struct diagnostics *diag)
{
    bool keeps_name = is_in_place(saved) && (saved->state != SAVED_RUN_TO_REPLACE ||
                                             !is_held(saved->folder, saved->name.text));
    struct saved_run fresh = saved_run_none(saved->folder);
    fresh.name = keeps_name ? saved->name : find_free_name(saved->folder, run->course);
    struct buffer text = {0};
    if (home_make_folder(saved->folder, fresh.name.text, diag) &&
        (replay_write_saved(run_recording(run), run->first_segment, &fresh.tail, &text) ||
         replays_report_too_long(fresh.name.text, diag))) {
        char *path = file_join(saved->folder, fresh.name.text);
        fresh.file = file_replace_and_hold(path, &text, diag);
        free(path);
    }
    saved->is_torn = fresh.file < 0;
    if (fresh.file >= 0) {
        if (keeps_name)
            tell_last_holder(saved);
        saved_run_close(saved);
        fresh.state = SAVED_RUN_OWN;
        fresh.game_id = run->game_id;
        fresh.size = text.size;
        *saved = fresh;
    }
    buffer_free(&text);
    return fresh.file >= 0;
}

bool saved_run_write(struct saved_run *saved, struct run *run, bool syncs, struct diagnostics *diag)
{
    if (saved_run_is_taken(saved))
        return false;
    struct buffer more = {0};
    bool is_added = saved->state == SAVED_RUN_OWN && saved->game_id == run->game_id &&
                    !saved->is_torn && is_in_place(saved) &&
                    replay_write_more(run_recording(run), &saved->tail, &more) &&
                    file_append(saved->file, &more);
    if (is_added)
        saved->size += more.size;
    if (is_added && syncs)
        fsync(saved->file);
    buffer_free(&more);
    return is_added || write_afresh(saved, run, diag);
}

struct phrase saved_run_end(struct saved_run *saved, const struct run *run)
{
    struct diagnostics unwanted = {0};
    struct phrase ended =
        text_format(SAVED_RUN_FOLDER "/%016" PRIx64 SAVED_RUN_ENDED, run->game_id);
    bool is_own =
        saved->state == SAVED_RUN_OWN && saved->game_id == run->game_id && is_in_place(saved);
    bool is_moved = is_own && home_move(saved->folder, saved->name.text, ended.text, &unwanted);
    if (is_own)
        saved_run_close(saved);
    diag_free(&unwanted);
    return is_moved ? ended : (struct phrase){""};
}
