#include "store/saved_run.h"

#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/hash.h"
#include "base/memory.h"
#include "base/number.h"
#include "store/lock.h"
#include "store/replays.h"

/* Unwritten text past this gets all the room that it can need, so that growing never copies it. */
#define QUICK_TO_MOVE_BYTES (256 << 10)

struct saved_run saved_run_none(const char *folder)
{
    return (struct saved_run){.folder = folder, .file = -1};
}

void saved_run_close(struct saved_run *saved)
{
    file_close(saved->file);
    buffer_free(&saved->unwritten);
    *saved = saved_run_none(saved->folder);
}

static struct phrase stem_of(const struct course *course)
{
    struct phrase kind = text_format("-%s", course->name);
    if (course_is_classic(course))
        kind = (struct phrase){""};
    else if (course->kind == COURSE_LONE_LEVEL)
        kind = text_format("-level");
    else if (course->kind == COURSE_FOLDER) /* its name may be from a replay, so it is no path */
        kind = text_format("-%016" PRIx64, hash_text(HASH_START, course->name));
    return text_format(SAVED_RUN_FOLDER "/%s%s%s", course->game->name, kind.text,
                       course->game->match ? "-two" : "");
}

/* Each slot but the first takes one more window open at once. */
static struct phrase name_of_slot(const char *stem, int32_t slot)
{
    return text_format("%s%s" SAVED_RUN_ENDING, stem,
                       slot > 1 ? text_format("+%d", slot).text : "");
}

static int32_t slot_of_name(const char *name)
{
    const char *plus = strchr(name, '+');
    int32_t slot = 1;
    if (plus)
        number_parse_int(text_format("%.*s", (int)strspn(plus + 1, TEXT_DIGITS), plus + 1).text, 1,
                         INT32_MAX, &slot);
    return slot;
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
    struct paths names = {0};
    home_list(folder, SAVED_RUN_FOLDER, SAVED_RUN_ENDING, &names);
    for (size_t i = 0; i < names.count; i++) {
        struct phrase name = name_of_slot(stem_of(course).text, slot_of_name(names.items[i]));
        int64_t time = home_written_at(folder, name.text);
        if (time > latest && !is_held(folder, name.text)) {
            found = name;
            latest = time;
        }
    }
    paths_free(&names);
    return found;
}

static struct phrase find_free_name(const char *folder, const char *stem)
{
    int32_t slot = 1;
    while (home_written_at(folder, name_of_slot(stem, slot).text))
        slot++;
    return name_of_slot(stem, slot);
}

void saved_run_set_aside(const char *folder, const char *name, const struct diagnostics *faults,
                         struct diagnostics *diag)
{
    struct diagnostics unwanted = {0};
    struct phrase aside = text_format("%s.aside", name);
    for (int copy = 2; home_written_at(folder, aside.text); copy++)
        aside = text_format("%s.aside-%d", name, copy);
    bool is_moved = !faults->is_systems_fault && home_written_at(folder, name) &&
                    home_move(folder, name, aside.text, &unwanted);
    struct phrase remark =
        text_format(" (it has been set aside, as %s)", source_base_name(aside.text));
    const struct diagnostic *fault = diag_first_error(faults);
    if (fault)
        diag_error(diag, fault->location, "%s%s", fault->cause, is_moved ? remark.text : "");
    diag_free(&unwanted);
}

bool saved_run_load_or_set_aside(const char *folder, const char *name, game_list games,
                                 struct recording *recording, struct diagnostics *diag)
{
    struct diagnostics faults = {0};
    bool is_sound = replays_load(folder, name, games, recording, &faults);
    if (!is_sound)
        saved_run_set_aside(folder, name, &faults, diag);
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

static bool lock_names(const struct saved_run *saved, int patience, int *lock)
{
    char *path = file_join(saved->folder, SAVED_RUN_FOLDER);
    bool is_locked = lock_take_folder(path, patience, lock);
    free(path);
    return is_locked;
}

/* Under the lock. */
static void give_name(struct saved_run *saved, struct draft *draft, struct diagnostics *diag)
{
    bool keeps_name = is_in_place(saved) && (saved->state != SAVED_RUN_TO_REPLACE ||
                                             !is_held(saved->folder, saved->name.text));
    struct phrase name = keeps_name ? saved->name : find_free_name(saved->folder, saved->stem.text);
    char *path = file_join(saved->folder, name.text);
    int file = draft_publish(draft, path, diag);
    free(path);
    if (file < 0)
        return;
    if (keeps_name)
        tell_last_holder(saved);
    file_close(saved->file);
    saved->file = file;
    saved->name = name;
    saved->state = SAVED_RUN_OWN;
    saved->filed_id = saved->game_id;
    saved->size = saved->unwritten.size;
    saved->needs_new_file = false;
    buffer_free(&saved->unwritten);
}

static void write_new_file(struct saved_run *saved, int patience, struct diagnostics *diag)
{
    struct phrase name = name_of_slot(saved->stem.text, 1);
    if (!home_make_folder(saved->folder, name.text, diag))
        return;
    char *path = file_join(saved->folder, name.text);
    struct draft draft;
    int lock = -1;
    if (draft_write(&draft, path, &saved->unwritten, FILE_AS_FOLDER, diag) &&
        lock_names(saved, patience, &lock) && !saved_run_is_taken(saved))
        give_name(saved, &draft, diag);
    lock_release(lock);
    draft_close(&draft);
    free(path);
}

/* The file may be cut at any byte, so it keeps as much as there is room for. */
static void add_to_file(struct saved_run *saved, bool syncs, struct diagnostics *diag)
{
    struct buffer *text = &saved->unwritten;
    size_t done = file_write_some(saved->file, text);
    if (done < text->size || (syncs && !file_sync(saved->file)))
        file_fail(saved->name.text, "write it", diag);
    saved->size += done;
    buffer_drop_front(text, done);
}

bool saved_run_is_behind(const struct saved_run *saved)
{
    return (saved->unwritten.size || saved->is_too_long) && !saved_run_is_taken(saved);
}

bool saved_run_flush(struct saved_run *saved, bool syncs, struct diagnostics *diag)
{
    if (saved->is_too_long)
        return replays_report_too_long(name_of_slot(saved->stem.text, 1).text, diag);
    if (saved->needs_new_file)
        write_new_file(saved, syncs ? LOCK_BRIEF_WAIT : 0, diag);
    else
        add_to_file(saved, syncs, diag);
    return saved->unwritten.size == 0;
}

static void forget_text(struct saved_run *saved)
{
    buffer_free(&saved->unwritten);
    saved->tail = (struct replay_tail){0};
    saved->needs_new_file = saved->is_too_long = false;
}

static bool extend_text(struct saved_run *saved, struct run *run)
{
    struct buffer more = {0};
    bool is_extended = saved->tail.size && saved->game_id == run->game_id &&
                       (saved->needs_new_file || is_in_place(saved)) &&
                       replay_write_more(run_recording(run), &saved->tail, &more);
    struct buffer *text = &saved->unwritten;
    if (text->size > QUICK_TO_MOVE_BYTES)
        text->bytes = memory_reserve(text->bytes, &text->capacity, REPLAY_MOST_BYTES, 1);
    if (is_extended)
        buffer_add(text, more.bytes, more.size);
    buffer_free(&more);
    return is_extended;
}

static void make_text(struct saved_run *saved, struct run *run)
{
    if (saved->state == SAVED_RUN_TO_CONTINUE && !*saved->stem.text)
        saved->filed_id = run->game_id;
    saved->game_id = run->game_id;
    saved->stem = stem_of(run->course);
    forget_text(saved);
    saved->needs_new_file =
        replay_write_saved(run_recording(run), run->first_segment, &saved->tail, &saved->unwritten);
    if (!saved->needs_new_file) {
        forget_text(saved);
        saved->is_too_long = true;
    }
}

bool saved_run_write(struct saved_run *saved, struct run *run, bool syncs, struct diagnostics *diag)
{
    if (saved_run_is_taken(saved))
        return false;
    /* Finding that a run is still too long takes more than a tick. */
    bool is_hopeless = saved->is_too_long && saved->game_id == run->game_id && !syncs;
    if (!is_hopeless && !extend_text(saved, run))
        make_text(saved, run);
    return saved_run_flush(saved, syncs, diag);
}

struct phrase saved_run_end(struct saved_run *saved, const struct run *run)
{
    if (saved->game_id == run->game_id)
        forget_text(saved);
    if (saved->state < SAVED_RUN_TO_CONTINUE || saved->filed_id != run->game_id)
        return (struct phrase){""};
    struct diagnostics unwanted = {0};
    struct phrase ended =
        text_format(SAVED_RUN_FOLDER "/%016" PRIx64 SAVED_RUN_ENDED, run->game_id);
    /* Even if the lock is stuck, a run that has ended must not be left to continue. */
    int lock;
    lock_names(saved, LOCK_BRIEF_WAIT, &lock);
    bool is_own = is_in_place(saved);
    bool is_moved = is_own && home_move(saved->folder, saved->name.text, ended.text, &unwanted);
    if (is_moved)
        tell_last_holder(saved);
    lock_release(lock);
    if (is_own)
        saved_run_close(saved);
    diag_free(&unwanted);
    return is_moved ? ended : (struct phrase){""};
}
