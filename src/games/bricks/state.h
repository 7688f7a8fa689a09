/* The level and state of bricks, and the smallest questions and changes that all its rules share.
 * Lengths are in units (u), of which a tile is 2 wide and 1.5 tall. */
#ifndef RICOTTY_GAMES_BRICKS_STATE_H
#define RICOTTY_GAMES_BRICKS_STATE_H

#include "games/bricks/tuning.h"
#include "physics/bounce.h"
#include "physics/grid.h"
#include "rules/input.h"
#include "rules/play.h"

#define BRICKS_SIDE 20 /* tiles each way */
#define BRICKS_TILES (BRICKS_SIDE * BRICKS_SIDE)
#define BRICKS_TILE_WIDTH FIXED(2)
#define BRICKS_TILE_HEIGHT FIXED_RATIO(3, 2)
#define BRICKS_WIDTH (BRICKS_SIDE * BRICKS_TILE_WIDTH)
#define BRICKS_HEIGHT (BRICKS_SIDE * BRICKS_TILE_HEIGHT)

/* Play depends on what happens at these limits, so raising one changes old replays. */
#define BRICKS_MOST_BALLS 16   /* more are not added */
#define BRICKS_MOST_HAZARDS 16 /* more are not released */

#define BRICKS_HAZARD_RADIUS FIXED_HALF
/* A height where the paddle meets no ball, for playing a copy of the state ahead. */
#define BRICKS_OUT_OF_PLAY (2 * BRICKS_HEIGHT)

/* Headings, in degrees. */
#define BRICKS_UP FIXED(-90)
#define BRICKS_DOWN FIXED(90)

struct bricks_level {
    uint8_t codes[BRICKS_TILES];
    bool is_free; /* its paddle is, and not on a rail */
    struct vec paddle_start, ball_start;
    struct vec gravity; /* u/s^2 */
    int32_t number;
    uint64_t sky; /* the seed of its stars */
};

struct ball {
    struct vec place;
    struct motion motion; /* before slowing: see bricks_ball_pace() */
    int32_t idle_ticks;   /* since it touched the paddle or a breakable brick */
    int32_t shove_wait;   /* ticks until the paddle can shove it again */
    bool is_held;         /* waiting to be served */
    bool is_main;         /* the first of this life */
    bool is_dismissed;    /* it goes at the end of this tick, at no cost */
};

struct paddle {
    struct capsule shape;
    struct vec velocity;
    struct vec swing;        /* the motion that it would give a ball */
    fixed tilt, wanted_tilt; /* degrees, clockwise */
    struct input last_input; /* to tell a press from a held key */
    fixed size;              /* its width as a share of the usual, while `size_ticks` last */
    int32_t size_ticks;
    int32_t vertical_returns; /* in a row */
};

enum drop_phase { DROP_GONE, DROP_IN_BRICK, DROP_FALLING };

struct drop {
    enum drop_phase phase;
    char letter;
    struct vec place;
};

enum death { DEATH_NONE, DEATH_BOTTOM, DEATH_SKULL, DEATH_MERKABA, DEATH_BOMB, DEATH_BRICK };

struct hazard {
    enum death kind;
    struct vec place, velocity;
    int32_t delay; /* ticks until it appears */
};

struct bricks {
    struct play play;
    struct bricks_tuning tuning;
    uint8_t codes[BRICKS_TILES];
    int32_t required_left, required_at_start;
    int32_t ticks_since_break;
    struct paddle paddle;
    struct ball balls[BRICKS_MOST_BALLS];
    int ball_count;
    struct drop drops[BRICKS_MOST_DROPS];
    int drop_count;
    struct vec gravity;
    fixed rail_speed; /* what the rail paddle gives the ball on this level */
    int32_t slow_ticks, hourglass_ticks;
    int32_t multiplier;
    int8_t ball_size; /* -1, 0 or 1 */
    int live_magnets;
    struct hazard hazards[BRICKS_MOST_HAZARDS];
    int hazard_count;

    bool awaits_pointer; /* it last died on a brick, where the pointer may well still be */

    /* Found during a tick, and acted on at its end. */
    enum death death;
    bool has_found_exit, is_sent_back;
};

/* What the rules need at hand for one tick or command. */
struct turn {
    struct bricks *state;
    const struct bricks_level *level;
    struct events *events;
};

static inline struct grid bricks_grid(const struct bricks *state)
{
    return (struct grid){
        state->codes, BRICKS_SIDE, BRICKS_SIDE, {BRICKS_TILE_WIDTH, BRICKS_TILE_HEIGHT}, true};
}

static inline int bricks_index(struct tile tile)
{
    return tile.row * BRICKS_SIDE + tile.column;
}

static inline struct tile bricks_tile(int index)
{
    return (struct tile){index % BRICKS_SIDE, index / BRICKS_SIDE};
}

static inline struct vec bricks_centre(struct tile tile)
{
    return (struct vec){tile.column * BRICKS_TILE_WIDTH + BRICKS_TILE_WIDTH / 2,
                        tile.row * BRICKS_TILE_HEIGHT + BRICKS_TILE_HEIGHT / 2};
}

/* From units to tiles, for places and velocities alike. */
static inline struct vec bricks_in_tiles(struct vec units)
{
    return (struct vec){fixed_div(units.x, BRICKS_TILE_WIDTH),
                        fixed_div(units.y, BRICKS_TILE_HEIGHT)};
}

fixed bricks_paddle_width(const struct paddle *paddle);
struct vec bricks_paddle_in_tiles(const struct bricks *state);

/* The first cause in a tick is the one that counts. */
void bricks_kill_paddle(struct bricks *state, enum death cause);

fixed bricks_ball_radius(const struct bricks *state);
bool bricks_has_held_ball(const struct bricks *state);

/* How fast time runs for the balls. */
fixed bricks_ball_pace(const struct bricks *state);

/* Changes a tile and the counts that follow it, with no event. */
void bricks_set_code(struct bricks *state, int index, uint8_t code);

#endif
