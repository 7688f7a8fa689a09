/* The content of brawl: moves, heroes, enemies and pickups from tables, and art from text files.
 * ricotty-brawl(6) explains each column. Lengths are in columns and rows, and times in ticks. */
#ifndef RICOTTY_GAMES_BRAWL_CAST_H
#define RICOTTY_GAMES_BRAWL_CAST_H

#include "base/fixed.h"
#include "data/field.h"
#include "games/brawl/art.h"

#define CAST_MOST_ROWS 192 /* of each table */
#define CAST_MOST_SPRITES 80
#define CAST_NONE (-1)

/* A cell that names a row of some table, or a sprite. */
struct ref {
    char id[CAST_ID_SIZE];
    int32_t index; /* CAST_NONE if the cell is empty */
};

enum limb { LIMB_NONE, LIMB_FIST, LIMB_FOOT, LIMB_POLE, LIMB_BLADE, LIMB_WHIRL };
enum tint {
    TINT_RED,
    TINT_ORANGE,
    TINT_YELLOW,
    TINT_GREEN,
    TINT_CYAN,
    TINT_BLUE,
    TINT_MAGENTA,
    TINT_WHITE,
    TINT_LIME,
    TINT_PINK,
    TINT_VIOLET,
    TINT_BROWN,
    TINT_COUNT
};
enum pickup_kind {
    PICKUP_FOOD,
    PICKUP_POINTS,
    PICKUP_WEAPON,
    PICKUP_CRATE,
    PICKUP_BARREL,
    PICKUP_LIFE,
    PICKUP_KIND_COUNT
};

struct fight_move {
    char id[CAST_ID_SIZE];
    int32_t startup, active, recovery;
    int32_t damage, reach, depth;
    fixed height;
    int32_t stop;
    int32_t floors, both_sides, invulnerable;
    int32_t dash, shot; /* columns a second */
    int32_t cost;
    enum limb limb;
    struct ref chain;
    int32_t launch; /* ticks for which its victim is in the air, and can be juggled */
    int32_t pierces, seizes, leaps, heals;
    struct ref then, drops, calls, sprite;
};

/* An enemy's move of this kind lands no blow of its own. */
static inline bool cast_works_afar(const struct fight_move *move)
{
    return move->drops.index != CAST_NONE || move->calls.index != CAST_NONE || move->heals;
}

/* Such a blow can be jumped. */
static inline bool cast_is_low(const struct fight_move *move)
{
    return move->height < FIXED_ONE;
}

/* What heroes and enemies share. It starts with the id, as every row does. */
struct figure {
    char id[CAST_ID_SIZE];
    char name[FIELD_NAME_SIZE(15)];
    struct ref sprite;
    char head[2];
    enum tint tint;
    int32_t health, speed, climb;
};

struct hero {
    struct figure figure;
    int32_t jump_ticks;
    fixed jump_height;
    struct ref attack, jump_attack, special, knee, throw;
    char about[120];
    struct ref dash, dash_attack, back_attack;
};

struct enemy {
    struct figure figure;
    struct ref move, other_move;
    int32_t guard, armour, boss;
    int32_t points;
    struct ref drops;
    struct ref third_move, on_kick, on_rising, entrance, becomes;
    int32_t braced; /* the percent that it takes of a blow that it is ready for */
    int32_t grip;   /* ticks until it breaks a grab; 0 for the tuning's */
    int32_t girth;  /* columns that its body adds to the reach of a hero's blow */
    int32_t aloof;
    fixed rest; /* times the crowd's cooldown */
    char cry[56], about[36];
};

struct pickup {
    char id[CAST_ID_SIZE];
    enum pickup_kind kind;
    char look[8];
    int32_t value;
    struct ref move, holds, sprite;
};

/* It is hit and not picked up, and leaves what it holds. */
static inline bool cast_is_breakable(const struct pickup *pickup)
{
    return pickup->kind == PICKUP_CRATE || pickup->kind == PICKUP_BARREL;
}

enum cast_table { CAST_MOVES, CAST_HEROES, CAST_ENEMIES, CAST_PICKUPS, CAST_SPRITES, CAST_TABLES };

struct cast {
    int counts[CAST_TABLES];
    bool has_lost_rows[CAST_TABLES]; /* to faults that have been reported */
    struct fight_move moves[CAST_MOST_ROWS];
    struct hero heroes[CAST_MOST_ROWS];
    struct enemy enemies[CAST_MOST_ROWS];
    struct pickup pickups[CAST_MOST_ROWS];
    struct sprite sprites[CAST_MOST_SPRITES];
};

/* Of the files, without their endings, by `enum cast_table`. Sprites have none, and end the list.
 */
extern const char *const cast_table_names[];

/* The bytes of a row, which start with its id. */
const char *cast_row(const struct cast *cast, enum cast_table table, int index);
size_t cast_row_size(enum cast_table table);

/* The row with that id, or CAST_NONE. */
int cast_find(const struct cast *cast, enum cast_table table, const char *id);

/* The same, where a missing one is reported with the nearest that there is, unless it
 * may be among the table's lost rows. */
int cast_require(const struct cast *cast, enum cast_table table, const char *id,
                 struct location location, struct diagnostics *diag);

#endif
