#include "ui/play/ghost.h"

#include "store/replays.h"

void ghost_open(struct ghost *ghost, const struct store *store, const struct score *score)
{
    const struct game *games[] = {game_find(store->games, score->board.game), NULL};
    struct diagnostics unwanted = {0};
    if (!replays_load(store->scores.folder, score_book_find_replay(&store->scores, score).text,
                      games, &ghost->recording, &unwanted) ||
        !replayer_open(&ghost->replayer, &ghost->recording, (struct layers){0}, &unwanted))
        ghost_close(ghost);
    diag_free(&unwanted);
}

void ghost_close(struct ghost *ghost)
{
    replayer_close(&ghost->replayer);
    recording_free(&ghost->recording);
}

const void *ghost_at(struct ghost *ghost, uint32_t tick)
{
    if (ghost->replayer.level)
        attempt_seek(&ghost->replayer.attempt, tick);
    return ghost->replayer.attempt.state;
}
