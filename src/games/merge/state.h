/* The level, tuning and state of merge, shared by the files of this folder and by its tests.
 * One tile is one unit (u). Shots go from left to right. */
#ifndef RICOTTY_GAMES_MERGE_STATE_H
#define RICOTTY_GAMES_MERGE_STATE_H

#include "draw/drawing.h"
#include "physics/discs.h"

#define MERGE_MOST_COLUMNS 30
#define MERGE_MOST_ROWS 20
#define MERGE_MOST_TILES (MERGE_MOST_COLUMNS * MERGE_MOST_ROWS)
#define MERGE_TIERS 13
#define MERGE_DISPENSED_TIERS 5
#define MERGE_MOST_DISCS 320 /* spheres and bumpers; a table this full blocks the launcher */
#define MERGE_MOST_LISTED 64 /* in a puzzle's queue, or its orders */
#define MERGE_ENDLESS_GOAL 3 /* orders that count as a win for the solver */

enum merge_tile { MERGE_TILE_BUMPER = MERGE_TIERS + 1, MERGE_TILE_WALL, MERGE_TILE_ROUGH };

struct tier_list {
    int count;
    uint8_t tiers[MERGE_MOST_LISTED];
};

struct merge_level {
    int columns, rows;
    /* Row after row, `columns` long. */
    uint8_t tiles[MERGE_MOST_TILES]; /* 0, a sphere's tier, or an `enum merge_tile` */
    uint8_t walls[MERGE_MOST_TILES];
    bool has_walls;
    struct vec launcher;
    fixed rail_top, rail_bottom; /* the walls that the launcher slides between */
    fixed line;                  /* the x of the loss line */
    int32_t goal;                /* 0 for endless */
    struct tier_list queue, orders;
};

/* The table in merge.c gives each one's meaning, unit and range. */
struct merge_tuning {
    struct {
        fixed speed, step, pointer_speed;
    } launcher;
    struct {
        fixed speed, reload, buffer;
    } shot;
    struct {
        int32_t tier_1, tier_2, tier_3, tier_4, tier_5;
    } dispenser;
    struct {
        fixed damping, rough_damping, brake, rest_speed, restitution, nudge;
    } table;
    struct {
        fixed radius, restitution;
    } bumper;
    struct {
        fixed reach, wait;
        int32_t points;
    } merge;
    struct {
        int32_t first_min, first_max, max;
        fixed climb;
        int32_t points;
    } orders;
    struct {
        fixed grace;
    } line;
};

/* What the rules know of a disc. The discs are in order of age, the oldest first. */
struct sphere {
    uint8_t tier;   /* 0 for a bumper */
    int16_t wait;   /* ticks until it can merge */
    int16_t behind; /* ticks that it has been behind the line */
};

struct merge {
    struct play play;
    struct merge_tuning tuning;
    fixed aim; /* the launcher's y, before it is kept clear of the walls */
    int8_t last_dy;
    bool was_down;               /* the button, in the last tick */
    uint8_t loaded, next, order; /* tiers; the first two are 0 when a puzzle's queue runs out */
    int32_t shots, filled;
    int32_t reload, buffered; /* ticks left of each */
    uint32_t press_tick;      /* of the press that is buffered */
    uint32_t take_back_tick;  /* just before the last shot was asked for */
    int32_t still_ticks;      /* since any sphere had speed */
    bool is_asleep;           /* nothing can move until the next shot */
    bool is_out_of_shots;     /* the cause of a loss, if it was not the line */
    struct rng dispenser; /* apart from the rest, so that what comes next never depends on play */
    int count;
    struct disc discs[MERGE_MOST_DISCS];
    struct sphere spheres[MERGE_MOST_DISCS];
};

enum merge_style {
    MERGE_STYLE_WALL = STYLE_FIRST_OF_GAME,
    MERGE_STYLE_ROUGH,
    MERGE_STYLE_BUMPER,
    MERGE_STYLE_LINE,
    MERGE_STYLE_GUIDE,
    MERGE_STYLE_HINT,
    MERGE_STYLE_BLOCKED,
    MERGE_STYLE_LABEL,
    MERGE_STYLE_SHADE,
    MERGE_STYLE_TIER_1, /* then the other tiers */
    MERGE_STYLE_END = MERGE_STYLE_TIER_1 + MERGE_TIERS,
};

static inline unsigned merge_tier_style(int tier)
{
    return MERGE_STYLE_TIER_1 + (unsigned)tier - 1;
}

static inline struct grid merge_grid(const struct merge_level *level)
{
    return (struct grid){level->has_walls ? level->walls : NULL,
                         level->columns,
                         level->rows,
                         {FIXED_ONE, FIXED_ONE},
                         false};
}

static inline struct vec merge_centre(const struct merge_level *level, int index)
{
    return (struct vec){FIXED(index % level->columns) + FIXED_HALF,
                        FIXED(index / level->columns) + FIXED_HALF};
}

/* load.c */
bool merge_is_tile(const char *cell);
void merge_load(void *level, const struct level_file *file, struct diagnostics *diag);

/* spheres.c */
fixed merge_radius(int tier);
/* Adds the youngest sphere, if there is room. A tier of 0 is a bumper. */
void merge_add(struct merge *state, int tier, struct vec place, struct vec velocity);
void merge_remove(struct merge *state, int index);
/* Brings every disc into line with the tuning, and wakes the table. */
void merge_retune(struct merge *state);
/* Slides and merges them for one tick. */
void merge_move_spheres(struct merge *state, const struct merge_level *level,
                        struct events *events);

/* launcher.c */
struct circle merge_preview(const struct merge *state, const struct merge_level *level);
bool merge_is_blocked(const struct merge *state, const struct merge_level *level);
/* Whether it is blocked wherever it is aimed. */
bool merge_is_walled_in(const struct merge *state, const struct merge_level *level);
/* Where a shot's centre would be at its first contact. */
struct vec merge_first_contact(const struct merge *state, const struct merge_level *level);
void merge_fill_launcher(struct merge *state, const struct merge_level *level);
void merge_use_launcher(struct merge *state, const struct merge_level *level, struct input input,
                        struct events *events);

/* flow.c */
void merge_start(void *state, const void *level);
void merge_step(void *state, const void *level, struct input input, struct events *events);
void merge_command(void *state, const void *level, enum command command, struct events *events);
/* Pays the open order and draws the next. */
void merge_fill_order(struct merge *state, const struct merge_level *level, struct vec place,
                      struct events *events);
/* The ticks left before the line ends the game, or -1 if no sphere is in danger. */
int32_t merge_danger(const struct merge *state);

/* bot.c */
size_t merge_moves(const void *state, const void *level, struct move *moves);
struct rating merge_rate(const void *state, const void *level);

/* draw.c */
const char *merge_style_name(unsigned style);
struct view merge_draw(const void *state, const void *level, const struct scene *scene,
                       const struct canvas *canvas);
struct extent merge_bare_size(const void *level);

/* ball_art.c */
struct ball_art {
    struct vec centre; /* in cells */
    fixed rows;        /* its diameter */
    unsigned style;
    const char *label;
    unsigned label_style;
    bool is_flat; /* in one colour, which costs a third as much to move */
    char fill;    /* if set, this and no shading */
};
void merge_draw_ball(const struct canvas *canvas, struct ball_art art);

#endif
