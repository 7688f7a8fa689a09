#include "games/brawl/cast.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "data/table.h"

/* The four tables of a cast, and the references between their rows. */

#define MOST_REFS 6

#define TEXT_AT(key, type, member, shortest)                                                     \
    {                                                                                            \
        key, offsetof(type, member), FIELD_TYPE_TEXT, shortest, sizeof(((type *)0)->member) - 1, \
            .unit = ""                                                                           \
    }
#define INT_AT(key, member, low, high, units)                                            \
    {                                                                                    \
        key, offsetof(struct figure, member), FIELD_TYPE_INT, low, high, .unit = (units) \
    }
/* NOLINTNEXTLINE(bugprone-macro-parentheses): the argument names a member. */
#define REF(type, member, shortest) TEXT_AT(#member, type, member.id, shortest)
#define SWITCH(type, member) FIELD_WORD(type, member, field_off_on, "")
#define FIGURE_COLUMNS                                                                          \
    TEXT_AT("id", struct figure, id, 1), TEXT_AT("name", struct figure, name, 1),               \
        REF(struct figure, sprite, 1), TEXT_AT("head", struct figure, head, 1),                 \
        FIELD_WORD(struct figure, tint, tint_names, ""), INT_AT("health", health, 1, 9999, ""), \
        INT_AT("speed", speed, 1, 60, "columns/s"), INT_AT("climb", climb, 1, 30, "rows/s")

static const char *const limb_names[] = {"none", "fist", "foot", "pole", "blade", "whirl", NULL};
static const char *const tint_names[] = {"red",  "orange",  "yellow", "green", "cyan",
                                         "blue", "magenta", "white",  NULL};
static const char *const kind_names[] = {"food", "points", "weapon", "crate", NULL};

static const struct field move_columns[] = {
    FIELD_TEXT(struct fight_move, id, 1, ""),
    FIELD_INT(struct fight_move, startup, 0, 600, "ticks", ""),
    FIELD_INT(struct fight_move, active, 1, 600, "ticks", ""),
    FIELD_INT(struct fight_move, recovery, 0, 600, "ticks", ""),
    FIELD_INT(struct fight_move, damage, 0, 9999, "", ""),
    FIELD_INT(struct fight_move, reach, 1, 40, "columns", ""),
    FIELD_INT(struct fight_move, depth, 0, 14, "rows", ""),
    FIELD_FIXED(struct fight_move, height, 0, FIXED(10), "rows", ""),
    FIELD_INT(struct fight_move, stop, 0, 30, "ticks", ""),
    SWITCH(struct fight_move, floors),
    SWITCH(struct fight_move, both_sides),
    SWITCH(struct fight_move, invulnerable),
    FIELD_INT(struct fight_move, dash, 0, 120, "columns/s", ""),
    FIELD_INT(struct fight_move, shot, 0, 120, "columns/s", ""),
    FIELD_INT(struct fight_move, cost, 0, 9999, "health", ""),
    FIELD_WORD(struct fight_move, limb, limb_names, ""),
    REF(struct fight_move, chain, 0),
    {0},
};

static const struct field hero_columns[] = {
    FIGURE_COLUMNS,
    FIELD_INT(struct hero, jump_ticks, 10, 120, "ticks", ""),
    FIELD_FIXED(struct hero, jump_height, FIXED(1), FIXED(8), "rows", ""),
    REF(struct hero, attack, 1),
    REF(struct hero, jump_attack, 1),
    REF(struct hero, special, 1),
    REF(struct hero, knee, 1),
    REF(struct hero, throw, 1),
    FIELD_TEXT(struct hero, about, 0, ""),
    {0},
};

static const struct field enemy_columns[] = {
    FIGURE_COLUMNS,
    REF(struct enemy, move, 1),
    REF(struct enemy, other_move, 0),
    SWITCH(struct enemy, guard),
    SWITCH(struct enemy, armour),
    SWITCH(struct enemy, boss),
    FIELD_INT(struct enemy, points, 0, 100000, "", ""),
    REF(struct enemy, drops, 0),
    {0},
};

static const struct field pickup_columns[] = {
    FIELD_TEXT(struct pickup, id, 1, ""),
    FIELD_WORD(struct pickup, kind, kind_names, ""),
    FIELD_TEXT(struct pickup, look, 1, ""),
    FIELD_INT(struct pickup, value, 0, 100000, "", ""),
    REF(struct pickup, move, 0),
    REF(struct pickup, holds, 0),
    {0},
};

static const struct {
    const char *file, *noun;
    size_t offset;
    struct table_format format;
    struct {
        const char *key;
        enum cast_table target;
    } refs[MOST_REFS];
} tables[CAST_TABLES] = {
    {"moves",
     "move",
     offsetof(struct cast, moves),
     {move_columns, sizeof(struct fight_move)},
     {{"chain", CAST_MOVES}}},
    {"heroes",
     "hero",
     offsetof(struct cast, heroes),
     {hero_columns, sizeof(struct hero)},
     {{"sprite", CAST_SPRITES},
      {"attack", CAST_MOVES},
      {"jump_attack", CAST_MOVES},
      {"special", CAST_MOVES},
      {"knee", CAST_MOVES},
      {"throw", CAST_MOVES}}},
    {"enemies",
     "enemy",
     offsetof(struct cast, enemies),
     {enemy_columns, sizeof(struct enemy)},
     {{"sprite", CAST_SPRITES},
      {"move", CAST_MOVES},
      {"other_move", CAST_MOVES},
      {"drops", CAST_PICKUPS}}},
    {"pickups",
     "pickup",
     offsetof(struct cast, pickups),
     {pickup_columns, sizeof(struct pickup)},
     {{"move", CAST_MOVES}, {"holds", CAST_PICKUPS}}},
    {.noun = "sprite",
     .offset = offsetof(struct cast, sprites),
     .format.record_size = sizeof(struct sprite)},
};

struct loader {
    struct cast *cast;
    const struct source *files;
    enum cast_table table;                                              /* being read */
    struct location locations[CAST_SPRITES][CAST_MOST_ROWS][MOST_REFS]; /* of each reference */
    struct diagnostics *diag;
};

/* A row starts with its id. */
static const char *row_at(const struct cast *cast, enum cast_table table, int index)
{
    return (const char *)cast + tables[table].offset +
           (size_t)index * tables[table].format.record_size;
}

int cast_find(const struct cast *cast, enum cast_table table, const char *id)
{
    for (int i = 0; i < cast->counts[table]; i++)
        if (text_equals_nocase(row_at(cast, table, i), id))
            return i;
    return CAST_NONE;
}

int cast_require(const struct cast *cast, enum cast_table table, const char *id,
                 struct location location, struct diagnostics *diag)
{
    int index = cast_find(cast, table, id);
    struct suggestion suggestion = {.typed = id};
    for (int i = 0; i < cast->counts[table] && index == CAST_NONE; i++)
        suggestion_offer(&suggestion, row_at(cast, table, i));
    if (index == CAST_NONE)
        diag_unknown(diag, location, tables[table].noun, &suggestion);
    return index;
}

static void take_row(void *context, const void *record, const struct row *row,
                     const struct row *header, struct diagnostics *diag)
{
    struct loader *loader = context;
    enum cast_table table = loader->table;
    int *count = &loader->cast->counts[table];
    int index = cast_find(loader->cast, table, record);
    struct location location = table_location(row, header, "id");
    const char *id = record;
    if (id[strspn(id, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-")]) {
        diag_error(diag, location, "an id has only letters, digits, '_' and '-'");
        return;
    }
    if (index == CAST_NONE && *count == CAST_MOST_ROWS) {
        diag_error(diag, location, "a cast has at most %d rows of one table", CAST_MOST_ROWS);
        return;
    }
    if (index == CAST_NONE)
        index = (*count)++;
    else if (loader->locations[table][index][0].file == row->file)
        diag_warn(diag, location, "'%s' is also on line %u; this later one wins", id,
                  (unsigned)loader->locations[table][index][0].line);
    memcpy((char *)row_at(loader->cast, table, index), record, tables[table].format.record_size);
    for (size_t i = 0; i < MOST_REFS && tables[table].refs[i].key; i++)
        loader->locations[table][index][i] = table_location(row, header, tables[table].refs[i].key);
}

static void read_table(struct loader *loader, struct source file)
{
    const char *name = source_base_name(file.name);
    struct suggestion suggestion = {.typed = name};
    for (loader->table = CAST_MOVES; loader->table < CAST_SPRITES; loader->table++) {
        const char *stem = tables[loader->table].file;
        suggestion_offer(&suggestion, text_format("%s.tsv", stem).text);
        if (text_starts_with_nocase(name, stem) && strlen(name) == strlen(stem) + strlen(".tsv"))
            break;
    }
    struct sheet sheet;
    if (loader->table == CAST_SPRITES) {
        diag_unknown(loader->diag, (struct location){file.name, 1, 1, false}, "table", &suggestion);
    } else if (sheet_parse(&sheet, file, loader->diag)) {
        table_read(&sheet, 0, tables[loader->table].format, take_row, loader, loader->diag);
        sheet_free(&sheet);
    }
}

static int find_sprite(const struct loader *loader, const char *name, struct location location)
{
    struct cast *cast = loader->cast;
    int index = cast_find(cast, CAST_SPRITES, name);
    if (index != CAST_NONE)
        return index;
    if (cast->counts[CAST_SPRITES] == CAST_MOST_SPRITES) {
        diag_error(loader->diag, location, "a cast has at most %d sprites", CAST_MOST_SPRITES);
        return CAST_NONE;
    }
    struct sprite *sprite = &cast->sprites[cast->counts[CAST_SPRITES]];
    field_fit_text(sprite->id, sizeof sprite->id, name);
    return cast_read_sprite(sprite, loader->files, name, location, loader->diag)
               ? cast->counts[CAST_SPRITES]++
               : CAST_NONE;
}

static void resolve_row(const struct loader *loader, enum cast_table table, int index)
{
    for (size_t i = 0; i < MOST_REFS && tables[table].refs[i].key; i++) {
        const struct field *field =
            field_find(tables[table].format.columns, tables[table].refs[i].key);
        struct ref *ref =
            (struct ref *)(void *)((char *)row_at(loader->cast, table, index) + field->offset);
        struct location location = loader->locations[table][index][i];
        enum cast_table target = tables[table].refs[i].target;
        ref->index = !*ref->id ? CAST_NONE
                     : target == CAST_SPRITES
                         ? find_sprite(loader, ref->id, location)
                         : cast_require(loader->cast, target, ref->id, location, loader->diag);
    }
}

static void check_rows(const struct loader *loader)
{
    const struct cast *cast = loader->cast;
    for (int i = 0; i < cast->counts[CAST_MOVES]; i++) {
        int next = cast->moves[i].chain.index;
        for (int steps = 0; steps < CAST_MOST_ROWS && next != CAST_NONE && next != i; steps++)
            next = cast->moves[next].chain.index;
        if (next == i)
            diag_error(loader->diag, loader->locations[CAST_MOVES][i][0],
                       "the move '%s' chains into itself, in a loop through '%s'",
                       cast->moves[i].id, cast->moves[i].chain.id);
    }
    for (int i = 0; i < cast->counts[CAST_PICKUPS]; i++)
        if (cast->pickups[i].kind == PICKUP_WEAPON && !*cast->pickups[i].move.id)
            diag_error(loader->diag, loader->locations[CAST_PICKUPS][i][0],
                       "a weapon needs a move");
}

void cast_load(struct cast *cast, const struct source *files, struct diagnostics *diag)
{
    struct loader *loader = memory_zeroed(1, sizeof *loader);
    loader->cast = cast;
    loader->files = files;
    loader->diag = diag;
    for (const struct source *file = files; file->name; file++)
        if (!text_ends_with_nocase(file->name, ".txt"))
            read_table(loader, *file);
    for (enum cast_table table = CAST_MOVES; table < CAST_SPRITES; table++)
        for (int i = 0; i < cast->counts[table]; i++)
            resolve_row(loader, table, i);
    check_rows(loader);
    free(loader);
}
