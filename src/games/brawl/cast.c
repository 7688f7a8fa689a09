#include "games/brawl/cast.h"

const char *const cast_table_names[] = {[CAST_MOVES] = "moves",
                                        [CAST_HEROES] = "heroes",
                                        [CAST_ENEMIES] = "enemies",
                                        [CAST_PICKUPS] = "pickups",
                                        [CAST_SPRITES] = NULL};

static const struct {
    const char *noun;
    size_t offset, row_size;
} tables[CAST_TABLES] = {
    [CAST_MOVES] = {"move", offsetof(struct cast, moves), sizeof(struct fight_move)},
    [CAST_HEROES] = {"hero", offsetof(struct cast, heroes), sizeof(struct hero)},
    [CAST_ENEMIES] = {"enemy", offsetof(struct cast, enemies), sizeof(struct enemy)},
    [CAST_PICKUPS] = {"pickup", offsetof(struct cast, pickups), sizeof(struct pickup)},
    [CAST_SPRITES] = {"sprite", offsetof(struct cast, sprites), sizeof(struct sprite)},
};

size_t cast_row_size(enum cast_table table)
{
    return tables[table].row_size;
}

const char *cast_row(const struct cast *cast, enum cast_table table, int index)
{
    return (const char *)cast + tables[table].offset + (size_t)index * tables[table].row_size;
}

int cast_find(const struct cast *cast, enum cast_table table, const char *id)
{
    for (int i = 0; i < cast->counts[table]; i++)
        if (text_equals_nocase(cast_row(cast, table, i), id))
            return i;
    return CAST_NONE;
}

int cast_require(const struct cast *cast, enum cast_table table, const char *id,
                 struct location location, struct diagnostics *diag)
{
    int index = cast_find(cast, table, id);
    struct suggestion suggestion = {.typed = id};
    for (int i = 0; i < cast->counts[table] && index == CAST_NONE; i++)
        suggestion_offer(&suggestion, cast_row(cast, table, i));
    if (index == CAST_NONE && !cast->has_lost_rows[table])
        diag_unknown(diag, location, tables[table].noun, &suggestion);
    return index;
}
