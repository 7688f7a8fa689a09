#include "store/replays.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/hash.h"
#include "base/memory.h"

struct phrase replays_saved_name(const struct course *course)
{
    struct phrase ending = text_format("-%s", course->name);
    if (course_is_classic(course))
        ending = (struct phrase){""};
    else if (course->kind == COURSE_LONE_LEVEL)
        ending = text_format("-level");
    else if (course->kind == COURSE_FOLDER) /* its name may be from a replay, so it is no path */
        ending = text_format("-%016" PRIx64, hash_text(HASH_START, course->name));
    return text_format(REPLAYS_SAVED_FOLDER "/%s%s.replay", course->game->name, ending.text);
}

bool replays_write_text(const struct recording *recording, size_t first, const char *name,
                        struct buffer *text, struct diagnostics *diag)
{
    bool is_saved = text_starts_with_nocase(name, REPLAYS_SAVED_FOLDER "/");
    bool fits = (is_saved ? replay_write_saved : replay_write)(recording, first, text);
    if (!fits)
        diag_error(diag, (struct location){.file = name},
                   "cannot write it: the run is past a replay's limit of 16 MiB or 24 hours");
    return fits;
}

static bool may_replace(const char *folder, const char *name, game_list games,
                        struct diagnostics *diag)
{
    struct source old;
    enum file_status status = home_read(folder, name, REPLAY_MOST_BYTES, &old, diag);
    if (status != FILE_READ)
        return status == FILE_MISSING;
    struct recording recording;
    diag->remark = "the file is kept, and nothing is saved in its place until you move it";
    bool is_intact = replay_read(&recording, games, old, diag) == REPLAY_SOUND;
    diag->remark = NULL;
    recording_free(&recording);
    source_free(&old);
    return is_intact;
}

void replays_keep(const char *folder, const char *name, game_list games,
                  const struct recording *recording, size_t first, struct diagnostics *diag)
{
    struct buffer text = {0};
    if (may_replace(folder, name, games, diag) &&
        replays_write_text(recording, first, name, &text, diag))
        home_write(folder, name, &text, diag);
    buffer_free(&text);
}

bool replays_load(const char *folder, const char *name, game_list games,
                  struct recording *recording, struct diagnostics *diag)
{
    struct source source;
    enum file_status found = home_read(folder, name, REPLAY_MOST_BYTES, &source, diag);
    if (found == FILE_MISSING)
        diag_error(diag, (struct location){.file = name}, "this replay is not there");
    if (found != FILE_READ)
        return false;
    enum replay_status status = replay_read(recording, games, source, diag);
    if (status == REPLAY_EDITED)
        recording_free(recording);
    source_free(&source);
    return status == REPLAY_SOUND;
}

static bool holds_replay(const char *path, struct diagnostics *diag)
{
    struct source old;
    if (!file_read(path, REPLAY_MOST_BYTES, &old, diag))
        return false;
    bool is_replay = old.size == 0 || text_starts_with_nocase(old.bytes, REPLAY_MAGIC);
    if (!is_replay)
        diag_error(diag, (struct location){.file = path},
                   "this file is not a replay, so it is not written over; choose another name");
    source_free(&old);
    return is_replay;
}

bool replays_can_export(const char *path, struct diagnostics *diag)
{
    struct stat status;
    bool exists = stat(path, &status) == 0;
    if (exists && !S_ISREG(status.st_mode) && !S_ISDIR(status.st_mode))
        return true;
    if (exists && !holds_replay(path, diag))
        return false;
    char *folder = file_folder_of(path);
    bool is_writable = access(*folder ? folder : ".", W_OK) == 0;
    if (!is_writable)
        diag_error(diag, (struct location){.file = path}, "cannot write it: %s", strerror(errno));
    free(folder);
    return is_writable;
}

bool replays_export(const char *path, const struct recording *recording, struct diagnostics *diag)
{
    struct buffer text = {0};
    bool is_done = replays_can_export(path, diag) &&
                   replays_write_text(recording, 0, path, &text, diag) &&
                   file_replace(path, &text, diag);
    buffer_free(&text);
    return is_done;
}
