/* The columns of the cast's tables. A new one needs a member in its row's struct and a line at
 * the end of its table in columns.c. Its built-in value must be how the game played without it,
 * since older casts, and the replays that carry them, get that value. For the same reason no
 * built-in value can change. */
#ifndef RICOTTY_GAMES_BRAWL_COLUMNS_H
#define RICOTTY_GAMES_BRAWL_COLUMNS_H

#include "data/field.h"
#include "games/brawl/cast.h"

#define CAST_MOST_COLUMNS 48

struct cast_column {
    struct field field;     /* a NULL key ends a table */
    const char *built_in;   /* as a cell would give it; NULL for the id, which comes first */
    enum cast_table target; /* of a `struct ref`; CAST_TABLES for any other member */
};

struct cast_columns {
    const struct cast_column *items;
    size_t whole; /* a row that gives the first so many describes all that a new one needs */
};

/* For a table that has a file. */
struct cast_columns cast_columns_of(enum cast_table table);

#endif
