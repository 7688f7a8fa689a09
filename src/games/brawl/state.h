/* The street and state of brawl.
 * x is in columns. Depth is a whole row of the floor, from 0 at the back. */
#ifndef RICOTTY_GAMES_BRAWL_STATE_H
#define RICOTTY_GAMES_BRAWL_STATE_H

#include "games/brawl/cast.h"
#include "games/brawl/crowd.h"
#include "games/brawl/tuning.h"
#include "rules/input.h"
#include "rules/play.h"

#define BRAWL_MOST_COLUMNS 2048
#define BRAWL_MOST_ROWS 14
#define BRAWL_MOST_WAVES 64
#define BRAWL_WAVE_MOST 16
#define BRAWL_MOST_PLACED 96
#define BRAWL_MOST_HAZARDS 48
#define BRAWL_STORY_SIZE 400 /* bytes */

/* Play depends on what happens at these limits, so raising one changes old replays. */
#define BRAWL_MOST_ACTORS (1 + CROWD_MOST) /* a wave waits until there is room for all of it */
#define BRAWL_MOST_ITEMS 128               /* further drops are lost */
#define BRAWL_MOST_SHOTS 16                /* further ones are not thrown */
#define BRAWL_MOST_BLASTS 12               /* further ones do not come */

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

/* The columns from `left` to `right` of the rows from `top` to `bottom`, all included. */
struct zone {
    fixed left, right;
    int top, bottom;
};

enum hazard_kind {
    HAZARD_PIT,
    HAZARD_ICE,
    HAZARD_BELT,
    HAZARD_VENT,
    HAZARD_TRAFFIC,
    HAZARD_STORM,
    HAZARD_KINDS
};

struct hazard {
    enum hazard_kind kind;
    struct zone zone;
    int32_t speed;  /* of a belt, in columns a second */
    int32_t period; /* in ticks; 0 for what never stops */
    int move;       /* a row of the cast, if hazard_has_move() */
};

struct street {
    int length, depth;
    fixed start_x;
    int start_row;
    int wave_count, item_count, hazard_count;
    int32_t par; /* in seconds; 0 for none */
    char story[BRAWL_STORY_SIZE];
    int32_t whole_health; /* of all its enemies */
    struct wave waves[BRAWL_MOST_WAVES];
    struct item items[BRAWL_MOST_PLACED];
    struct hazard hazards[BRAWL_MOST_HAZARDS];
    struct backdrop backdrop;
    struct cast cast;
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
    int seat; /* a hero's own, or that of the hero whom an enemy attends to; 0 with one player */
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

    /* These stay 0 with classic's cast and tuning. */
    fixed lift, lift_from; /* rows off the ground when launched or leaping, now and at the start */
    int32_t flight;        /* the ticks that this fall takes, if it was launched */
    int32_t juggles, stuns;
    int32_t unpaid; /* health that earns no points, as it was healed or called in */
    fixed aim_x;    /* where a leap lands */
    int aim_row;
    bool has_next; /* then `next` is its next move, out of turn */
    int16_t next;
    bool is_called, is_in_view, has_changed;
};

/* Whose it is, and so whom it spares. */
enum owner { OWNER_ENEMIES, OWNER_HERO, OWNER_STREET };

struct shot {
    fixed x, vx;
    int16_t row, move;
    enum owner owner;
};

/* A move that plays out by itself, on a place and not from an actor. It spares nobody. */
struct blast {
    fixed x;
    int16_t row, move;
    int32_t timer;
};

/* The kinds of blow that the bonus for variety counts. */
enum feat {
    FEAT_CHAIN,
    FEAT_JUMP,
    FEAT_DASH,
    FEAT_BACK,
    FEAT_KNEE,
    FEAT_THROW,
    FEAT_SPECIAL,
    FEAT_WEAPON,
    FEAT_JUGGLE,
    FEAT_STREET,
    FEAT_COUNT
};

struct tally {
    int32_t combo, best_combo; /* in hits */
    int32_t combo_damage, combo_ticks;
    uint32_t feats;       /* a set */
    int32_t damage_taken; /* counted under any tuning, unlike the rest */
};

/* What a hero has that an enemy has not. */
struct hero_state {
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

    /* These stay 0 with classic's cast. */
    int8_t tapped_dx; /* the latest press left or right, for `double_tap_ticks` */
    int32_t double_tap_ticks, dash_ticks; /* the second: how much longer a dash is kept */
    uint32_t captor;                      /* the serial of the enemy who holds the hero */
    int32_t struggle;                     /* presses since then */
};

struct brawl {
    struct play play;
    struct brawl_tuning tuning;
    struct actor actors[BRAWL_MOST_ACTORS]; /* the hero first */
    int actor_count;
    uint32_t serials;
    int32_t freeze; /* ticks of hit-stop left */

    struct hero_state hero;

    /* With two players, the hero who is not the first actor just now; see partner.h. */
    bool has_partner;
    struct partner {
        struct actor actor;
        struct hero_state hero;
        bool halts;
    } partner;

    fixed camera; /* its left edge */
    int next_wave;
    int32_t go_ticks; /* left of the sign to move on */
    int32_t damage_dealt;
    struct {
        int16_t kind; /* CAST_NONE before the first hit */
        int32_t health;
    } last_foe;

    /* These stay 0 with classic's streets, cast and tuning. */
    int32_t clock; /* of the hazards: ticks outside hit-stops */
    struct tally tally;
    struct {
        int16_t kind;
        int32_t ticks; /* left of showing it */
    } cry;
    int blast_count;
    struct blast blasts[BRAWL_MOST_BLASTS];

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

static inline const struct enemy *brawl_enemy(const struct street *street,
                                              const struct actor *actor)
{
    return &street->cast.enemies[actor->kind];
}

/* The present one, or else the last. */
static inline const struct fight_move *brawl_move_of(const struct street *street,
                                                     const struct actor *actor)
{
    return &street->cast.moves[actor->move];
}

/* What players call the street's wave of that number, from 1: survival counts on from arena to
 * arena. */
static inline int32_t brawl_wave_number(const struct brawl *state, int wave)
{
    return wave + int_max(0, state->tuning.survival.wave - 1);
}

static inline bool hazard_has_move(enum hazard_kind kind)
{
    return kind == HAZARD_VENT || kind == HAZARD_TRAFFIC || kind == HAZARD_STORM;
}

static inline bool zone_holds(struct zone zone, fixed x, int row)
{
    return x >= zone.left && x <= zone.right && row >= zone.top && row <= zone.bottom;
}

/* The middle of a row of the floor, in tiles. */
static inline struct vec brawl_place(fixed x, int row)
{
    return (struct vec){x, FIXED(row) + FIXED_HALF};
}

static inline bool brawl_is_down(const struct actor *actor)
{
    return actor->doing == DOING_FALLING || actor->doing == DOING_LYING ||
           actor->doing == DOING_RISING;
}

/* Not hurt, held or down. */
static inline bool brawl_is_able(const struct actor *actor)
{
    return actor->doing == DOING_NOTHING || actor->doing == DOING_MOVE;
}

static inline void brawl_add_shot(struct brawl *state, struct shot shot)
{
    if (state->shot_count < BRAWL_MOST_SHOTS)
        state->shots[state->shot_count++] = shot;
}

static inline void brawl_begin(struct actor *actor, enum doing doing)
{
    actor->doing = doing;
    actor->timer = 0;
}

#endif
