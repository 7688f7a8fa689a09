/* `ricotty replay`: on the screen, or headless with --verify. */
#include <stdio.h>

#include "cli/cli.h"
#include "run/replay.h"
#include "run/replayer.h"
#include "run/script.h"
#include "ui/screens.h"

static enum replay_status read_replay(const char *path, struct recording *recording,
                                      struct diagnostics *diag)
{
    struct source source;
    *recording = (struct recording){0};
    if (!file_read(path, REPLAY_MOST_BYTES, &source, diag))
        return REPLAY_BROKEN;
    enum replay_status status = replay_read(recording, games_all, source, diag);
    source_free(&source);
    return status;
}

/* An edited file is refused in any case, but is played all the same, to say where it parts. */
static enum status verify(struct arguments *arguments)
{
    const char *path = arguments->words[0];
    struct diagnostics reading = {0};
    struct recording recording;
    struct replayer replayer = {0};
    enum replay_status status = read_replay(path, &recording, &reading);
    bool is_good = status != REPLAY_BROKEN &&
                   replayer_open(&replayer, &recording, (struct layers){0}, &arguments->diag) &&
                   replayer_verify(&replayer, path, &arguments->diag) && status == REPLAY_SOUND;
    diag_append(&arguments->diag, &reading);
    if (is_good) {
        struct buffer state = {0};
        script_write_state(&replayer.attempt, "", &state);
        fputs(buffer_text(&state), stdout);
        buffer_free(&state);
    }
    replayer_close(&replayer);
    recording_free(&recording);
    diag_free(&reading);
    return is_good ? STATUS_OK : STATUS_FAILED;
}

static enum status open_playback(struct app *app, struct arguments *arguments)
{
    struct recording recording;
    if (read_replay(arguments->words[0], &recording, &arguments->diag) != REPLAY_SOUND) {
        recording_free(&recording);
        return STATUS_FAILED;
    }
    return playback_open(app, &recording, &arguments->diag) ? STATUS_OK : STATUS_FAILED;
}

enum status command_replay(struct arguments *arguments)
{
    return arguments->given & OPTION_VERIFY ? verify(arguments)
                                            : cli_run_app(arguments, open_playback);
}
