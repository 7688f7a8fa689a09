#include "run/player.h"

#include "base/number.h"

bool player_open(struct player *player, const struct recording *recording, struct layers layers,
                 struct diagnostics *diag)
{
    *player = (struct player){.recording = recording, .layers = layers};
    return player_go_to(player, 0, diag);
}

void player_close(struct player *player)
{
    attempt_close(&player->attempt);
    stage_free(player->stage);
    player->stage = NULL;
}

bool player_go_to(struct player *player, size_t index, struct diagnostics *diag)
{
    struct segment *const *segments = player->recording->segments;
    if (!player->stage || segments[index]->level != segments[player->index]->level) {
        /* Its author was told of the level's warnings when it was played. */
        struct diagnostics faults = {0};
        struct stage *stage = stage_load_whole(player->recording->game, segments[index]->level,
                                               &player->layers, &faults);
        if (!stage)
            diag_append(diag, &faults);
        diag_free(&faults);
        if (!stage)
            return false;
        stage_free(player->stage);
        player->stage = stage;
    }
    attempt_close(&player->attempt);
    attempt_open(&player->attempt, player->stage, segments[index]);
    player->index = index;
    return true;
}

bool player_verify(struct player *player, const char *name, struct diagnostics *diag)
{
    struct attempt *attempt = &player->attempt;
    do {
        while (!attempt->has_diverged && attempt_advance(attempt, NULL))
            continue;
        if (attempt->has_diverged) {
            diag_error(diag, (struct place){name, attempt->missed.line, 1, false},
                       "the checkpoint at tick %u (%s s) of segment %zu differs from what its "
                       "inputs give",
                       (unsigned)attempt->missed_tick,
                       number_format_seconds(attempt->missed_tick).text, player->index + 1);
            return false;
        }
        if (player->index + 1 == player->recording->count)
            return true;
    } while (player_go_to(player, player->index + 1, diag));
    return false;
}
