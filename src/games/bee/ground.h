/* What stands on each tile as things are now: doors open, weak walls fall, pickups go. */
#ifndef RICOTTY_GAMES_BEE_GROUND_H
#define RICOTTY_GAMES_BEE_GROUND_H

#include "games/bee/state.h"

static inline bool bee_has_taken(const struct bee *state, int pickup)
{
    return state->taken >> pickup & 1U;
}

static inline bool bee_is_wrecked(const struct bee *state, int launcher)
{
    return state->wrecks[launcher / CHAR_BIT] >> launcher % CHAR_BIT & 1;
}

/* A lock opens once all of its keys are taken. */
static inline bool bee_is_unlocked(const struct bee_level *level, uint32_t taken, int lock)
{
    return level->keys[lock] && !(level->keys[lock] & ~taken);
}

static inline uint32_t bee_all_keys(const struct bee_level *level)
{
    return level->keys[0] | level->keys[1] | level->keys[2];
}
_Static_assert(BEE_LOCKS == 3, "bee_all_keys() names each");

/* The flower is shut until every key is taken. */
static inline bool bee_is_goal_open(const struct bee *state, const struct bee_level *level)
{
    return !(bee_all_keys(level) & ~state->taken);
}

static inline bool bee_is_solid(enum bee_tile kind)
{
    return kind == BEE_WALL || kind == BEE_DOOR || kind == BEE_WEAK_WALL;
}

enum bee_tile bee_tile_now(const struct bee *state, const struct bee_level *level,
                           struct tile tile);

static inline bool bee_is_solid_at(const struct bee *state, const struct bee_level *level,
                                   struct vec place)
{
    return bee_is_solid(bee_tile_now(state, level, bee_tile_of(place)));
}

/* Whether the circle overlaps any tile of that kind. BEE_WALL stands for all that is solid. */
bool bee_touches(const struct bee *state, const struct bee_level *level, struct circle body,
                 enum bee_tile kind);

/* Where the circle ends, after a shift of less than a tile along whatever is solid. */
struct vec bee_slide(const struct bee *state, const struct bee_level *level, struct circle body,
                     struct vec shift);

/* The nearest place where the circle overlaps nothing solid. Its centre must be clear. */
struct vec bee_push_out(const struct bee *state, const struct bee_level *level, struct circle body);

/* In tiles a second, at the real pace. */
struct vec bee_wind_at(const struct bee *state, const struct bee_level *level, struct vec place);

/* An event on every tile of that kind and mark. */
void bee_announce_tiles(const struct bee_level *level, enum bee_tile kind, int mark,
                        struct event event, struct events *events);

#endif
