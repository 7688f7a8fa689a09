#include "store/replays.h"

#include <errno.h>

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool replays_report_too_long(const char *name, struct diagnostics *diag)
{
    diag_error(diag, (struct location){.file = name},
               "cannot write it: the run is past a replay's limit of 16 MiB or 24 hours");
    return false;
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
                   (replay_write(recording, 0, &text) || replays_report_too_long(path, diag)) &&
                   file_replace(path, &text, FILE_BY_UMASK, diag);
    buffer_free(&text);
    return is_done;
}
