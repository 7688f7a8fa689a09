#include "run/replayer.h"

#include "base/number.h"

bool replayer_open(struct replayer *replayer, const struct recording *recording,
                   struct layers layers, struct diagnostics *diag)
{
    *replayer = (struct replayer){.recording = recording, .layers = layers};
    return replayer_go_to(replayer, 0, diag);
}

void replayer_close(struct replayer *replayer)
{
    attempt_close(&replayer->attempt);
    level_free(replayer->level);
    replayer->level = NULL;
}

bool replayer_go_to(struct replayer *replayer, size_t index, struct diagnostics *diag)
{
    struct segment *const *segments = replayer->recording->segments;
    if (!replayer->level || segments[index]->files != segments[replayer->index]->files) {
        /* Its author was told of the level's warnings when it was played. */
        struct diagnostics faults = {0};
        struct level *level = level_load_recorded(
            replayer->recording->course, segments[index]->files, &replayer->layers, &faults);
        if (!level)
            diag_append(diag, &faults);
        diag_free(&faults);
        if (!level)
            return false;
        level_free(replayer->level);
        replayer->level = level;
    }
    attempt_close(&replayer->attempt);
    attempt_open(&replayer->attempt, replayer->level, segments[index]);
    replayer->index = index;
    return true;
}

bool replayer_verify(struct replayer *replayer, const char *name, struct diagnostics *diag)
{
    struct attempt *attempt = &replayer->attempt;
    do {
        while (!attempt->has_diverged && attempt_advance(attempt, NULL))
            continue;
        if (attempt->has_diverged) {
            diag_error(diag, (struct location){name, attempt->missed.line, 1, false},
                       "the checkpoint at tick %u (%s s) of segment %zu differs from what its "
                       "inputs give",
                       (unsigned)attempt->missed_tick,
                       number_format_seconds(attempt->missed_tick).text, replayer->index + 1);
            return false;
        }
        if (replayer->index + 1 == replayer->recording->count)
            return true;
    } while (replayer_go_to(replayer, replayer->index + 1, diag));
    return false;
}
