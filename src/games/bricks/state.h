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
#define BRICKS_MOST_SHOTS 32   /* more are not fired */
#define BRICKS_DROP_ROOM 48    /* for those in bricks and those that fall; more are not released */
#define BRICKS_MOST_BANDS 8
#define BRICKS_MOST_PHASES 4

#define BRICKS_HAZARD_RADIUS FIXED_HALF
/* A height where the paddle meets no ball, for playing a copy of the state ahead. */
#define BRICKS_OUT_OF_PLAY (2 * BRICKS_HEIGHT)

/* Headings, in degrees. */
#define BRICKS_UP FIXED(-90)
#define BRICKS_DOWN FIXED(90)

enum band_motion { BAND_LEFT, BAND_RIGHT, BAND_SWAY };

/* Rows that move together, a tile at a time. */
struct band {
    int32_t top, bottom; /* both in it */
    enum band_motion motion;
    int32_t step_ticks;
    int32_t least_shift, most_shift; /* of one that sways, in tiles */
};

enum attack { ATTACK_AIMED, ATTACK_SPREAD, ATTACK_RAIN, ATTACK_BEAM, ATTACK_SKULL, ATTACK_STAR };

struct bricks_level {
    uint8_t codes[BRICKS_TILES];
    char letters[BRICKS_TILES];  /* of the drops that its author has placed; or 0 */
    uint8_t tints[BRICKS_TILES]; /* from 1; 0 for the brick's own colour */
    struct band bands[BRICKS_MOST_BANDS];
    int band_count;
    int32_t boss_health; /* 0 if it has no boss */
    enum attack attacks[BRICKS_MOST_PHASES];
    int phase_count;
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
    fixed hold_offset;    /* from the paddle's middle, while it is held */
    int32_t caught_ticks; /* until it lets itself go, if it was caught and not served */
    int32_t smash_ticks;  /* for which it pierces */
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

enum death {
    DEATH_NONE,
    DEATH_BOTTOM,
    DEATH_SKULL,
    DEATH_MERKABA,
    DEATH_BOMB,
    DEATH_BRICK,
    DEATH_SHOT
};

struct hazard {
    enum death kind;
    struct vec place, velocity;
    int32_t delay; /* ticks until it appears */
};

enum shot_kind { SHOT_BOLT /* the paddle's */, SHOT_PELLET, SHOT_BEAM };

struct shot {
    enum shot_kind kind;
    struct vec place, velocity;
    int32_t ticks; /* of a beam: until it strikes, straight down; below 0 while it glows */
};

enum power { POWER_LASER, POWER_FIRE, POWER_CATCH, POWER_FLOOR, POWER_RUSH, POWER_COUNT };

struct band_state {
    int32_t shift; /* in tiles, to the right */
    int32_t ticks; /* since its last step */
    bool is_returning;
};

/* What the level's result tells. */
struct tally {
    int32_t lives_lost, best_combo;
    int32_t time_bonus, ball_bonus, clean_bonus;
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
    struct drop drops[BRICKS_DROP_ROOM];
    int drop_count;
    struct vec gravity;
    fixed rail_speed; /* what the rail paddle gives the ball on this level */
    int32_t slow_ticks, hourglass_ticks;
    int32_t multiplier;
    int8_t ball_size; /* -1, 0 or 1 */
    int live_magnets;
    struct hazard hazards[BRICKS_MOST_HAZARDS];
    int hazard_count;

    /* From here to `tally`, all is 0 under classic's tuning and with its tiles. */
    char letters[BRICKS_TILES];
    uint8_t tints[BRICKS_TILES];
    uint8_t fuses[BRICKS_TILES];  /* ticks until the tile goes */
    uint8_t wounds[BRICKS_TILES]; /* tenths of a second since a brick that heals was hit */
    int32_t fuse_count, wound_count /* of bricks that will heal */, turret_count;
    struct band_state bands[BRICKS_MOST_BANDS];
    struct shot shots[BRICKS_MOST_SHOTS];
    int shot_count;
    int32_t power_ticks[POWER_COUNT]; /* left of each */
    int32_t cracked_ticks;            /* for which another shot would kill the paddle */
    int32_t ticks_since_drop, ticks_since_strike, ticks_since_return, ticks_since_attack;
    fixed rally; /* the percent that it has added to the balls' speed */
    int32_t combo, combo_ticks;
    int32_t boss_health, boss_phase /* from 1 */, boss_flinch_ticks;
    struct vec strike; /* where lightning last struck, or 0; only for the picture */
    struct tally tally;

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

/* Whether the paddle holds, serves and aims the ball, rather than merely bouncing it. */
static inline bool bricks_is_aimed(const struct bricks *state, const struct bricks_level *level)
{
    return !level->is_free || state->tuning.free.aims;
}

/* Whether it is a free paddle that does so, as arcade's are. */
static inline bool bricks_flies_and_aims(const struct bricks *state,
                                         const struct bricks_level *level)
{
    return level->is_free && state->tuning.free.aims;
}

/* Whether the ball and the paddle pass through each other just now. */
static inline bool bricks_is_passing(const struct bricks *state, const struct ball *ball)
{
    return state->tuning.paddle.one_way && ball->motion.velocity.y < 0;
}

static inline bool bricks_is_piercing(const struct bricks *state, const struct ball *ball)
{
    return state->power_ticks[POWER_FIRE] || ball->smash_ticks;
}

/* The bricks that must still be broken, or the hits that a boss can still take. */
static inline int32_t bricks_work_left(const struct bricks *state)
{
    return state->boss_phase ? state->boss_health : state->required_left;
}

/* How fast time runs for the balls. */
fixed bricks_ball_pace(const struct bricks *state);

/* Changes a tile and the counts that follow it, with no event. */
void bricks_set_code(struct bricks *state, int index, uint8_t code);

#endif
