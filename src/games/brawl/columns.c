#include "games/brawl/columns.h"

#include <assert.h>

/* Each ends with the built-in value. */
#define WHOLE(type, member, low, high, unit, value)                      \
    {                                                                    \
        FIELD_INT(type, member, low, high, unit, ""), value, CAST_TABLES \
    }
#define REAL(type, member, low, high, unit, value)                         \
    {                                                                      \
        FIELD_FIXED(type, member, low, high, unit, ""), value, CAST_TABLES \
    }
#define WORD(type, member, words, value)                        \
    {                                                           \
        FIELD_WORD(type, member, words, ""), value, CAST_TABLES \
    }
#define SWITCH(type, member, value) WORD(type, member, field_off_on, value)
#define TEXT(type, member, shortest, value)                        \
    {                                                              \
        FIELD_TEXT(type, member, shortest, ""), value, CAST_TABLES \
    }
#define REF(type, member, shortest, table, value)              \
    {                                                          \
        {                                                      \
            #member,  offsetof(type, member), FIELD_TYPE_TEXT, \
            shortest, CAST_ID_SIZE - 1,       .unit = ""},     \
            value, table                                       \
    }

/* Heroes and enemies both start with a figure. */
#define FIGURE_COLUMNS(usual_health, usual_speed, usual_climb)                                    \
    TEXT(struct figure, id, 1, NULL),                                                             \
        {FIELD_NAME(struct figure, name, ""), "Stranger", CAST_TABLES},                           \
        REF(struct figure, sprite, 1, CAST_SPRITES, "figure"), TEXT(struct figure, head, 1, "o"), \
        WORD(struct figure, tint, tint_names, "white"),                                           \
        WHOLE(struct figure, health, 1, 9999, "", usual_health),                                  \
        WHOLE(struct figure, speed, 1, 60, "columns/s", usual_speed),                             \
        WHOLE(struct figure, climb, 1, 30, "rows/s", usual_climb)

static const char *const limb_names[] = {"none", "fist", "foot", "pole", "blade", "whirl", NULL};

static const char *const tint_names[] = {"red",    "orange",  "yellow", "green", "cyan",
                                         "blue",   "magenta", "white",  "lime",  "pink",
                                         "violet", "brown",   NULL};

static const char *const kind_names[] = {"food",   "points", "weapon", "crate",
                                         "barrel", "life",   NULL};

static const struct cast_column move_columns[] = {
    TEXT(struct fight_move, id, 1, NULL),
    WHOLE(struct fight_move, startup, 0, 600, "ticks", "4"),
    WHOLE(struct fight_move, active, 1, 600, "ticks", "4"),
    WHOLE(struct fight_move, recovery, 0, 600, "ticks", "8"),
    WHOLE(struct fight_move, damage, 0, 9999, "", "5"),
    WHOLE(struct fight_move, reach, 1, 40, "columns", "6"),
    WHOLE(struct fight_move, depth, 0, 14, "rows", "1"),
    REAL(struct fight_move, height, 0, FIXED(10), "rows", "1"),
    WHOLE(struct fight_move, stop, 0, 30, "ticks", "3"),
    SWITCH(struct fight_move, floors, "no"),
    SWITCH(struct fight_move, both_sides, "no"),
    SWITCH(struct fight_move, invulnerable, "no"),
    WHOLE(struct fight_move, dash, 0, 120, "columns/s", "0"),
    WHOLE(struct fight_move, shot, 0, 120, "columns/s", "0"),
    WHOLE(struct fight_move, cost, 0, 9999, "health", "0"),
    WORD(struct fight_move, limb, limb_names, "fist"),
    REF(struct fight_move, chain, 0, CAST_MOVES, ""),
    WHOLE(struct fight_move, launch, 0, 120, "ticks", "0"),
    SWITCH(struct fight_move, pierces, "no"),
    SWITCH(struct fight_move, seizes, "no"),
    SWITCH(struct fight_move, leaps, "no"),
    WHOLE(struct fight_move, heals, 0, 9999, "health", "0"),
    REF(struct fight_move, then, 0, CAST_MOVES, ""),
    REF(struct fight_move, drops, 0, CAST_MOVES, ""),
    REF(struct fight_move, calls, 0, CAST_ENEMIES, ""),
    REF(struct fight_move, sprite, 0, CAST_SPRITES, ""),
    {.field.key = NULL},
};

static const struct cast_column hero_columns[] = {
    FIGURE_COLUMNS("100", "20", "7"),
    WHOLE(struct hero, jump_ticks, 10, 120, "ticks", "36"),
    REAL(struct hero, jump_height, FIXED(1), FIXED(8), "rows", "3"),
    REF(struct hero, attack, 1, CAST_MOVES, "jab"),
    REF(struct hero, jump_attack, 1, CAST_MOVES, "jump_kick"),
    REF(struct hero, special, 1, CAST_MOVES, "cyclone"),
    REF(struct hero, knee, 1, CAST_MOVES, "knee"),
    REF(struct hero, throw, 1, CAST_MOVES, "throw"),
    TEXT(struct hero, about, 0, ""),
    REF(struct hero, dash, 0, CAST_MOVES, ""),
    REF(struct hero, dash_attack, 0, CAST_MOVES, ""),
    REF(struct hero, back_attack, 0, CAST_MOVES, ""),
    {.field.key = NULL},
};

static const struct cast_column enemy_columns[] = {
    FIGURE_COLUMNS("30", "12", "4"),
    REF(struct enemy, move, 1, CAST_MOVES, "punch"),
    REF(struct enemy, other_move, 0, CAST_MOVES, ""),
    SWITCH(struct enemy, guard, "no"),
    SWITCH(struct enemy, armour, "no"),
    SWITCH(struct enemy, boss, "no"),
    WHOLE(struct enemy, points, 0, 100000, "", "100"),
    REF(struct enemy, drops, 0, CAST_PICKUPS, ""),
    REF(struct enemy, third_move, 0, CAST_MOVES, ""),
    REF(struct enemy, on_kick, 0, CAST_MOVES, ""),
    REF(struct enemy, on_rising, 0, CAST_MOVES, ""),
    REF(struct enemy, entrance, 0, CAST_MOVES, ""),
    REF(struct enemy, becomes, 0, CAST_ENEMIES, ""),
    WHOLE(struct enemy, braced, 0, 100, "percent", "100"),
    WHOLE(struct enemy, grip, 0, 600, "ticks", "0"),
    WHOLE(struct enemy, girth, 0, 10, "columns", "0"),
    SWITCH(struct enemy, aloof, "no"),
    REAL(struct enemy, rest, 0, FIXED(10), "times", "1"),
    TEXT(struct enemy, cry, 0, ""),
    TEXT(struct enemy, about, 0, ""),
    {.field.key = NULL},
};

static const struct cast_column pickup_columns[] = {
    TEXT(struct pickup, id, 1, NULL),
    WORD(struct pickup, kind, kind_names, "food"),
    TEXT(struct pickup, look, 1, "(?)"),
    WHOLE(struct pickup, value, 0, 100000, "", "25"),
    REF(struct pickup, move, 0, CAST_MOVES, ""),
    REF(struct pickup, holds, 0, CAST_PICKUPS, ""),
    REF(struct pickup, sprite, 0, CAST_SPRITES, ""),
    {.field.key = NULL},
};

struct cast_columns cast_columns_of(enum cast_table table)
{
    /* The counts stay as they are when columns are added, or old tables would seem partial. */
    static const struct cast_columns tables[] = {[CAST_MOVES] = {move_columns, 17},
                                                 [CAST_HEROES] = {hero_columns, 16},
                                                 [CAST_ENEMIES] = {enemy_columns, 15},
                                                 [CAST_PICKUPS] = {pickup_columns, 6}};
    assert(table < COUNT_OF(tables));
    return tables[table];
}
