#include "ui/ghost.h"

#include "store/replays.h"

void ghost_open(struct ghost *ghost, const struct store *store, const struct score *score)
{
    const struct game *games[] = {game_find(store->games, score->board.game), NULL};
    struct diagnostics unwanted = {0};
    if (!replays_load(&store->shared, score_replay_name(score).text, games, &ghost->recording,
                      &unwanted) ||
        !player_open(&ghost->player, &ghost->recording, (struct layers){0}, &unwanted))
        ghost_close(ghost);
    diag_free(&unwanted);
}

void ghost_close(struct ghost *ghost)
{
    player_close(&ghost->player);
    recording_free(&ghost->recording);
}

const void *ghost_at(struct ghost *ghost, uint32_t tick)
{
    if (ghost->player.stage)
        attempt_seek(&ghost->player.attempt, tick);
    return ghost->player.attempt.state;
}
