/* The level and state of bricks, shared by the files of this folder and by its tests.
 * Lengths are in units (u), of which a tile is 2 wide and 1.5 tall. */
#ifndef RICOTTY_GAMES_BRICKS_STATE_H
#define RICOTTY_GAMES_BRICKS_STATE_H

#include "draw/drawing.h"
#include "games/bricks/catalogue.h"
#include "games/bricks/tuning.h"
#include "physics/bounce.h"
#include "physics/grid.h"

#define BRICKS_SIDE 20 /* tiles each way */
#define BRICKS_TILES (BRICKS_SIDE * BRICKS_SIDE)
#define BRICKS_TILE_WIDTH FIXED(2)
#define BRICKS_TILE_HEIGHT FIXED_RATIO(3, 2)
#define BRICKS_WIDTH (BRICKS_SIDE * BRICKS_TILE_WIDTH)
#define BRICKS_HEIGHT (BRICKS_SIDE * BRICKS_TILE_HEIGHT)

#define BRICKS_MOST_BALLS 16 /* more are not added */
#define BRICKS_MOST_DROPS 16
#define BRICKS_MOST_HAZARDS 16 /* more are not released */
#define BRICKS_HAZARD_RADIUS FIXED_HALF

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

enum bricks_style {
    BRICKS_STYLE_WALL = STYLE_FIRST_OF_GAME,
    BRICKS_STYLE_PADDLE,
    BRICKS_STYLE_TILTED_PADDLE,
    BRICKS_STYLE_BALL,
    BRICKS_STYLE_LARGE_BALL,
    BRICKS_STYLE_SMALL_BALL,
    BRICKS_STYLE_SKULL,
    BRICKS_STYLE_MERKABA,
    BRICKS_STYLE_TRAIL,
    BRICKS_STYLE_LANDING,
    BRICKS_STYLE_LETTER,
    BRICKS_STYLE_DROP,
    BRICKS_STYLE_FIRST_BRICK, /* then one for each brick of the catalogue, in order */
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

/* load.c */
bool bricks_is_tile(const char *cell);
void bricks_load(void *level, const struct level_file *file, struct diagnostics *diag);

/* flow.c: the order of a tick, lives and score */
void bricks_start(void *state, const void *level);
void bricks_step(void *state, const void *level, struct input input, struct events *events);
void bricks_command(void *state, const void *level, enum command command, struct events *events);
/* Returns the points really given. */
int32_t bricks_add_score(const struct turn *turn, int32_t points);
void bricks_add_life(const struct turn *turn);
bool bricks_has_held_ball(const struct bricks *state);

/* ball.c */
fixed bricks_ball_radius(const struct bricks *state);
/* How fast time runs for the balls. */
fixed bricks_ball_pace(const struct bricks *state);
void bricks_hold_ball(const struct turn *turn, struct ball *ball);
void bricks_serve(const struct turn *turn);
void bricks_add_ball(const struct turn *turn, struct vec place, struct vec velocity);
void bricks_move_ball(const struct turn *turn, struct ball *ball);
/* `normal` points from the paddle to the ball. */
void bricks_hit_paddle(const struct turn *turn, struct ball *ball, struct vec normal);
/* Moves a ball out of the paddle, as far as the bricks allow. */
void bricks_free_ball(const struct turn *turn, struct ball *ball);
/* Brings the balls' speed and size into line with the tuning. */
void bricks_retune_balls(const struct turn *turn);

/* paddle.c */
void bricks_place_paddle(const struct turn *turn);
void bricks_move_paddle(const struct turn *turn, struct input input);
void bricks_resize_paddle(const struct turn *turn, fixed size);
/* Brings its shape to what the tuning and effects ask for, as far as there is room. */
void bricks_fit_paddle(const struct turn *turn);
fixed bricks_paddle_width(const struct paddle *paddle);

/* The first cause in a tick is the one that counts. */
void bricks_kill_paddle(struct bricks *state, enum death cause);

/* effects.c */
void bricks_affect_field(const struct turn *turn, const struct brick_kind *kind, struct tile tile);
void bricks_affect_ball(const struct turn *turn, const struct brick_kind *kind, struct ball *ball);
/* In u/s^2. */
struct vec bricks_magnet_pull(const struct bricks *state, struct vec place);

/* hazards.c */
void bricks_add_hazard(const struct turn *turn, enum death kind, struct tile tile);
void bricks_move_hazards(struct bricks *state);
void bricks_touch_hazards(struct bricks *state);

/* brick.c */
/* Changes a tile and the counts that follow it, with no event. */
void bricks_set_code(struct bricks *state, int index, uint8_t code);
/* Removes a brick whole, for all of its points but with no effect. */
void bricks_destroy_brick(const struct turn *turn, struct tile tile);
void bricks_hit_brick(const struct turn *turn, struct ball *ball, struct tile tile);
void bricks_destroy_all(const struct turn *turn);

/* drops.c */
void bricks_hide_drops(const struct turn *turn);
/* The letter that this brick holds, or 0. */
char bricks_letter_at(const struct bricks *state, struct tile tile);
void bricks_release_drop(const struct turn *turn, struct tile tile);
/* Returns whether any is still falling. */
bool bricks_move_drops(const struct turn *turn);
void bricks_lose_falling_drops(const struct turn *turn);

/* forecast.c */
struct landing {
    bool is_known;
    fixed x;
    int32_t ticks;
};
/* Where and when a ball next comes down to height `y` if the paddle keeps out of its way. */
struct landing bricks_forecast(const struct bricks *state, const struct bricks_level *level,
                               fixed y);

/* bot.c, bot_free.c */
size_t bricks_free_moves(const struct bricks *state, const struct bricks_level *level,
                         struct move *moves);
size_t bricks_moves(const void *state, const void *level, struct move *moves);
struct rating bricks_rate(const void *state, const void *level);

/* draw.c, legend.c */
const char *bricks_style_name(unsigned style);
unsigned bricks_brick_style(uint8_t code);
void bricks_draw_brick(const struct canvas *canvas, struct rect area, uint8_t code);
struct view bricks_draw(const void *state, const void *level, const struct scene *scene,
                        const struct canvas *canvas);
struct extent bricks_bare_size(const void *level);
void bricks_draw_panel(const struct bricks *state, const struct scene *scene,
                       const struct canvas *canvas, struct rect area);

#endif
