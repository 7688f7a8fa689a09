#include "run/pilot.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/memory.h"

struct pilot {
    struct mind mind;
    int seat;
    int32_t ticks;    /* that it has played */
    struct move move; /* what is left of it */
    size_t state_size;
    char *states; /* a ring of the last few */
    /* Twice over, so that any stretch is in a row. */
    struct input inputs[2 * PLAYER_MOST_LATE_TICKS];
};

struct pilot *pilot_new(const struct game *game, const struct player *player, int seat,
                        uint64_t seed, int32_t try)
{
    struct pilot *pilot = memory_zeroed(1, sizeof *pilot);
    pilot->mind.player = player;
    pilot->mind.rng.state = hash_int(hash_text(seed, player->name), try + 1) + (uint64_t)seat;
    pilot->seat = seat;
    pilot->state_size = game->state_size;
    pilot->states = memory_zeroed((size_t)player->late_ticks + 1, game->state_size);
    return pilot;
}

void pilot_free(struct pilot *pilot)
{
    if (pilot)
        free(pilot->states);
    free(pilot);
}

static void *state_at(const struct pilot *pilot, int32_t tick)
{
    return pilot->states +
           (size_t)(tick % (pilot->mind.player->late_ticks + 1)) * pilot->state_size;
}

static struct move decide(struct pilot *pilot, const void *level)
{
    int32_t late = int_min(pilot->mind.player->late_ticks, pilot->ticks);
    int32_t then = pilot->ticks - late;
    struct play *seen = state_at(pilot, then);
    seen->rng.state = rng_next(&pilot->mind.rng);
    struct glimpse glimpse = {seen, level, &pilot->inputs[then % PLAYER_MOST_LATE_TICKS], late,
                              pilot->seat};
    struct move move = pilot->mind.player->decide(&pilot->mind, &glimpse);
    return move.strokes[0].ticks ? move : move_of(0, 0, 0, STROKE_LEAST_TICKS);
}

static struct stroke *stroke_in_hand(struct pilot *pilot, const void *level)
{
    for (size_t i = 0; i < MOVE_MOST_STROKES; i++)
        if (pilot->move.strokes[i].ticks)
            return &pilot->move.strokes[i];
    pilot->move = decide(pilot, level);
    return pilot->move.strokes;
}

struct input pilot_next(struct pilot *pilot, const void *state, const void *level)
{
    memcpy(state_at(pilot, pilot->ticks), state, pilot->state_size);
    struct stroke *stroke = stroke_in_hand(pilot, level);
    struct input input = {.dx = stroke->dx, stroke->dy, stroke->buttons};
    int32_t place = pilot->ticks++ % PLAYER_MOST_LATE_TICKS;
    pilot->inputs[place] = pilot->inputs[place + PLAYER_MOST_LATE_TICKS] = input;
    stroke->ticks--;
    return input;
}

const struct player *pilot_find_player(const struct game *game, const char *name)
{
    for (const struct player *player = game->playtest->players; player->name; player++)
        if (text_equals_nocase(player->name, name))
            return player;
    return NULL;
}
