/* The street, tuning and state of brawl, shared by the files of this folder and by its tests.
 * x is in columns. Depth is a whole row of the floor, from 0 at the back. */
#ifndef RICOTTY_GAMES_BRAWL_STATE_H
#define RICOTTY_GAMES_BRAWL_STATE_H

#include "draw/drawing.h"
#include "games/brawl/cast.h"
#include "games/brawl/crowd.h"

#define BRAWL_MOST_COLUMNS 2048
#define BRAWL_MOST_ROWS 14
#define BRAWL_MOST_WAVES 64
#define BRAWL_WAVE_MOST 16
#define BRAWL_MOST_ACTORS (1 + CROWD_MOST) /* a wave waits until there is room for all of it */
#define BRAWL_MOST_PLACED 96
#define BRAWL_MOST_ITEMS 128 /* further drops are lost */
#define BRAWL_MOST_SHOTS 16  /* further ones are not thrown */

struct item {
    fixed x;
    int16_t row, pickup;
    int32_t uses; /* left in a weapon */
};

struct wave {
    int32_t column;
    bool locks;
    int count;
    int16_t enemies[BRAWL_WAVE_MOST];
};

struct street {
    int length, depth;
    fixed start_x;
    int start_row;
    int wave_count, item_count;
    int32_t whole_health; /* of all its enemies */
    struct wave waves[BRAWL_MOST_WAVES];
    struct item items[BRAWL_MOST_PLACED];
    struct backdrop backdrop;
    struct cast cast;
};

/* The table in brawl.c gives each one's meaning, unit and range. */
struct brawl_tuning {
    struct {
        char id[CAST_ID_SIZE];
        int32_t lives, buffer, chain, safe;
    } hero;
    struct {
        int32_t attackers, cooldown;
        fixed damage;
    } crowd;
    struct {
        int32_t stun;
        fixed push;
        int32_t points;
    } hit;
    struct {
        int32_t falling, lying, rising, speed;
    } knockdown;
    struct {
        int32_t reach, hold, throw_speed;
    } grab;
    struct {
        int32_t width;
    } camera;
};

enum doing {
    DOING_NOTHING, /* standing or walking, or in the air */
    DOING_MOVE,
    DOING_HURT,
    DOING_HELD,
    DOING_FALLING,
    DOING_LYING,
    DOING_RISING,
};

struct actor {
    int16_t kind; /* its row among the heroes, or the enemies */
    int16_t wave;
    uint32_t serial; /* tells it from every other enemy of this street */
    fixed x, vx;
    int row, row_wait; /* the second in ticks, until it may change row again */
    int8_t facing, dy;
    int32_t health;
    enum doing doing;
    int32_t timer;     /* ticks that it has been doing that */
    int16_t move;      /* the present or last one */
    bool has_hit;      /* with this move */
    bool is_thrown;    /* it floors whoever it meets */
    uint32_t struck;   /* the set of actors that this move has hit */
    int32_t air_ticks; /* into a jump; 0 on the ground */
    int32_t cooldown, swings;
    bool is_committed;
    int32_t flash; /* ticks left of showing a hit */
};

struct shot {
    fixed x, vx;
    int16_t row, move;
    bool is_heros;
};

struct brawl {
    struct play play;
    struct brawl_tuning tuning;
    struct actor actors[BRAWL_MOST_ACTORS]; /* the hero first */
    int actor_count;
    uint32_t serials;
    int32_t freeze; /* ticks of hit-stop left */

    struct input last_input;
    int32_t buffer_ticks, tap_ticks; /* how much longer the next two are kept */
    uint8_t buffered;                /* buttons */
    int8_t tapped_dy;
    int16_t chain; /* the move that the next attack becomes, for `chain_ticks` */
    int32_t chain_ticks, safe_ticks, grab_wait;
    int16_t weapon; /* a pickup, or CAST_NONE */
    int32_t weapon_uses;
    int16_t last_blow; /* the move that last hit the hero */
    bool was_in_range;

    fixed camera; /* its left edge */
    int next_wave;
    int32_t go_ticks; /* left of the sign to move on */
    int32_t damage_dealt;
    struct {
        int16_t kind; /* CAST_NONE before the first hit */
        int32_t health;
    } last_foe;

    struct shot shots[BRAWL_MOST_SHOTS];
    int shot_count, item_count;
    struct item items[BRAWL_MOST_ITEMS];
};

/* What the rules need at hand for one tick or command. */
struct fight {
    struct brawl *state;
    const struct street *street;
    struct events *events;
};

enum brawl_style {
    BRAWL_STYLE_BACKDROP = STYLE_FIRST_OF_GAME,
    BRAWL_STYLE_LIGHTS,
    BRAWL_STYLE_KERB,
    BRAWL_STYLE_FLOOR,
    BRAWL_STYLE_SHADOW,
    BRAWL_STYLE_WAITING,
    BRAWL_STYLE_WARNING,
    BRAWL_STYLE_STRUCK,
    BRAWL_STYLE_LIMB,
    BRAWL_STYLE_HERO_BAR,
    BRAWL_STYLE_ENEMY_BAR,
    BRAWL_STYLE_FIRST_PICKUP, /* one for each `enum pickup_kind` */
    BRAWL_STYLE_FIRST_TINT = BRAWL_STYLE_FIRST_PICKUP + PICKUP_CRATE + 1,
    BRAWL_STYLE_END = BRAWL_STYLE_FIRST_TINT + TINT_COUNT,
};

static inline const struct hero *brawl_hero(const struct brawl *state, const struct street *street)
{
    return &street->cast.heroes[state->actors[0].kind];
}

static inline const struct figure *
brawl_figure(const struct brawl *state, const struct street *street, const struct actor *actor)
{
    return actor == state->actors ? &brawl_hero(state, street)->figure
                                  : &street->cast.enemies[actor->kind].figure;
}

/* The middle of a row of the floor, in tiles. */
static inline struct vec brawl_place(fixed x, int row)
{
    return (struct vec){x, FIXED(row) + FIXED_HALF};
}

static inline bool brawl_is_down(const struct actor *actor)
{
    return actor->doing >= DOING_FALLING;
}

static inline void brawl_begin(struct actor *actor, enum doing doing)
{
    actor->doing = doing;
    actor->timer = 0;
}

/* load.c */
bool brawl_is_tile(const char *cell);
void brawl_load(void *level, const struct level_file *file, struct diagnostics *diag);

/* combat.c: moves and hits, for hero and enemies alike */
fixed brawl_height(const struct brawl *state, const struct street *street,
                   const struct actor *actor);
bool brawl_is_active(const struct actor *actor, const struct fight_move *move);
/* The three parts of a hit: in front and within reach, within the depth, and at a like height. */
bool brawl_reaches(const struct fight *fight, const struct actor *attacker,
                   const struct fight_move *move, const struct actor *target);
void brawl_start_move(struct actor *actor, int move);
bool brawl_can_be_hit(const struct fight *fight, const struct actor *actor);
/* Returns false if it was blocked. `way` is the direction of the blow. */
bool brawl_strike(const struct fight *fight, struct actor *target, int move, int way);
void brawl_floor(const struct fight *fight, struct actor *actor, int way);
/* One tick of whatever the actor is in the middle of. */
void brawl_carry_on(const struct fight *fight, struct actor *actor);
/* Walks, by columns and by whole rows. */
void brawl_walk(const struct fight *fight, struct actor *actor, fixed shift, int dy);

/* hero.c */
void brawl_buffer_presses(struct brawl *state, struct input input);
void brawl_drive_hero(const struct fight *fight, struct input input);
/* The enemy that the hero holds, or NULL. */
struct actor *brawl_held(struct brawl *state);

/* enemies.c */
void brawl_drive_enemies(const struct fight *fight);

/* items.c: pickups, crates and things in flight */
void brawl_drop(const struct fight *fight, int pickup, int32_t uses, fixed x, int row);
void brawl_drop_weapon(const struct fight *fight);
/* The item that the hero could pick up, or -1. */
int brawl_item_at_hand(const struct brawl *state, const struct street *street);
void brawl_pick_up(const struct fight *fight, int index);
/* Returns whether it broke any. */
bool brawl_break_crates(const struct fight *fight, const struct fight_move *move);
void brawl_launch(const struct fight *fight, const struct actor *thrower, int move, int32_t speed);
void brawl_move_shots(const struct fight *fight);

/* flow.c: waves, the camera, and the order of a tick */
void brawl_start(void *state, const void *level);
void brawl_step(void *state, const void *level, struct input input, struct events *events);
void brawl_command(void *state, const void *level, enum command command, struct events *events);
bool brawl_is_locked(const struct brawl *state, const struct street *street);
fixed brawl_view_width(const struct brawl *state, const struct street *street);

/* bot.c */
size_t brawl_moves(const void *state, const void *level, struct move *moves);
struct rating brawl_rate(const void *state, const void *level);

/* draw.c, hud.c */
const char *brawl_style_name(unsigned style);
struct view brawl_draw(const void *state, const void *level, const struct scene *scene,
                       const struct canvas *canvas);
struct extent brawl_bare_size(const void *level);
/* A figure whose middle is at `column`. The head has a style of its own. */
struct stance {
    int column, feet, facing;
    unsigned style, head_style;
};
void brawl_draw_frame(const struct canvas *canvas, const struct frame *frame, char head,
                      struct stance stance);
void brawl_draw_hero(const void *level, int index, const struct canvas *canvas);
void brawl_draw_hud(const struct brawl *state, const struct street *street,
                    const struct scene *scene, const struct canvas *hud);

#endif
