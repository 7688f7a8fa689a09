#include "games/brawl/cast_load.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "data/table.h"
#include "games/brawl/columns.h"

#define ID_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-"

struct loader {
    struct cast *cast;
    const struct source *files;
    struct diagnostics *diag;

    /* Of the file being read. */
    enum cast_table table;
    struct field fields[CAST_MOST_COLUMNS + 1];
    int earlier_count; /* the rows that the table had before it */

    /* Where each cell was last given; for one that never was, the row's id. */
    struct location locations[CAST_SPRITES][CAST_MOST_ROWS][CAST_MOST_COLUMNS];
};

static char *row_to_change(struct cast *cast, enum cast_table table, int index)
{
    return (char *)cast_row(cast, table, index);
}

static void start_row(void *context, const char *id, void *record)
{
    const struct loader *loader = context;
    int index = cast_find(loader->cast, loader->table, id);
    if (index != CAST_NONE) {
        memcpy(record, cast_row(loader->cast, loader->table, index), cast_row_size(loader->table));
        return;
    }
    memset(record, 0, cast_row_size(loader->table));
    for (const struct cast_column *column = cast_columns_of(loader->table).items + 1;
         column->field.key; column++)
        field_store(&column->field, column->built_in, (struct location){.file = "built-in value"},
                    record, loader->diag);
}

/* One character added, dropped or changed, or two neighbours swapped. */
static bool is_one_slip(const char *typed, const char *known)
{
    struct suggestion suggestion = {.typed = typed};
    suggestion_offer(&suggestion, known);
    bool is_slip = suggestion.distance == 1;
    for (size_t i = 1; typed[i] && !is_slip; i++) {
        struct phrase swapped = text_format("%s", typed);
        swapped.text[i - 1] = typed[i];
        swapped.text[i] = typed[i - 1];
        is_slip = text_equals_nocase(swapped.text, known);
    }
    return is_slip;
}

static bool is_partial(const struct loader *loader, const struct row *row, const struct row *header)
{
    for (size_t i = 0; i < cast_columns_of(loader->table).whole; i++)
        if (!table_row_gives(row, header, &loader->fields[i]))
            return true;
    return false;
}

/* A mistyped id would quietly add a row and change nothing. Ids from the same file do not count,
 * since nobody changes those with a second row. */
static void warn_of_slip(const struct loader *loader, const char *id, struct location location)
{
    for (int i = 0; i < loader->earlier_count; i++) {
        const char *known = cast_row(loader->cast, loader->table, i);
        if (is_one_slip(id, known)) {
            diag_warn(
                loader->diag, location,
                "'%s' is a new id, so this row starts from built-in values; did you mean '%s'?", id,
                known);
            return;
        }
    }
}

static void note_locations(struct loader *loader, int index, const struct row *row,
                           const struct row *header)
{
    struct location *locations = loader->locations[loader->table][index];
    const char *record = cast_row(loader->cast, loader->table, index);
    for (size_t i = 0; loader->fields[i].key; i++) {
        const struct field *field = &loader->fields[i];
        /* What is wrong with a value lies where it was written, but a lack lies with this row. */
        if (table_row_gives(row, header, field))
            locations[i] = table_location(row, header, field->key);
        else if (!locations[i].file || !*field_show(field, record).text)
            locations[i] = locations[0];
    }
}

static void take_row(void *context, const void *record, const struct row *row,
                     const struct row *header, struct diagnostics *diag)
{
    struct loader *loader = context;
    enum cast_table table = loader->table;
    int *count = &loader->cast->counts[table];
    const char *id = record;
    int index = cast_find(loader->cast, table, id);
    struct location location = table_location(row, header, "id");
    if (id[strspn(id, ID_CHARACTERS)]) {
        diag_error(diag, location, "an id has only letters, digits, '_' and '-'");
        loader->cast->has_lost_rows[table] = true;
        return;
    }
    if (index == CAST_NONE && *count == CAST_MOST_ROWS) {
        diag_error(diag, location, "a cast has at most %d rows of one table", CAST_MOST_ROWS);
        loader->cast->has_lost_rows[table] = true;
        return;
    }
    if (index == CAST_NONE && is_partial(loader, row, header))
        warn_of_slip(loader, id, location);
    if (index == CAST_NONE)
        index = (*count)++;
    else if (loader->locations[table][index][0].file == row->file)
        diag_warn(diag, location, "'%s' is also on line %u; this later one wins", id,
                  (unsigned)loader->locations[table][index][0].line);
    memcpy(row_to_change(loader->cast, table, index), record, cast_row_size(table));
    note_locations(loader, index, row, header);
}

/* Reports a file that is none of the tables, and returns CAST_TABLES for it. */
static enum cast_table find_table(struct source file, struct diagnostics *diag)
{
    const char *name = source_base_name(file.name);
    struct suggestion suggestion = {.typed = name};
    for (enum cast_table table = CAST_MOVES; cast_table_names[table]; table++) {
        struct phrase usual = text_format("%s.tsv", cast_table_names[table]);
        /* Any ending as long will do, such as .csv. */
        if (text_starts_with_nocase(name, cast_table_names[table]) &&
            strlen(name) == strlen(usual.text))
            return table;
        suggestion_offer(&suggestion, usual.text);
    }
    diag_unknown(diag, (struct location){file.name, 1, 1, false}, "table", &suggestion);
    return CAST_TABLES;
}

/* Returns whether every row was taken. */
static bool read_table(struct loader *loader, struct source file)
{
    struct sheet sheet;
    if (!sheet_parse(&sheet, file, loader->diag))
        return false;
    const struct cast_column *columns = cast_columns_of(loader->table).items;
    memset(loader->fields, 0, sizeof loader->fields);
    for (size_t i = 0; columns[i].field.key; i++) {
        assert(i < CAST_MOST_COLUMNS);
        loader->fields[i] = columns[i].field;
    }
    loader->earlier_count = loader->cast->counts[loader->table];
    bool is_whole = table_read_partial(
        &sheet, (struct table_format){loader->fields, cast_row_size(loader->table)}, start_row,
        take_row, loader, loader->diag);
    sheet_free(&sheet);
    return is_whole;
}

static void read_file(struct loader *loader, struct source file)
{
    loader->table = find_table(file, loader->diag);
    if (loader->table != CAST_TABLES && read_table(loader, file))
        return;
    /* A file of an unknown name may have been meant as any table. */
    for (enum cast_table table = CAST_MOVES; cast_table_names[table]; table++)
        if (loader->table == table || loader->table == CAST_TABLES)
            loader->cast->has_lost_rows[table] = true;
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
    const struct cast_column *columns = cast_columns_of(table).items;
    for (size_t i = 0; columns[i].field.key; i++) {
        enum cast_table target = columns[i].target;
        if (target == CAST_TABLES)
            continue;
        struct ref *ref =
            (void *)(row_to_change(loader->cast, table, index) + columns[i].field.offset);
        struct location location = loader->locations[table][index][i];
        ref->index = !*ref->id ? CAST_NONE
                     : target == CAST_SPRITES
                         ? find_sprite(loader, ref->id, location)
                         : cast_require(loader->cast, target, ref->id, location, loader->diag);
    }
}

static struct location location_of(const struct loader *loader, enum cast_table table, int index,
                                   const char *key)
{
    size_t column = 0;
    while (!text_equals(cast_columns_of(table).items[column].field.key, key))
        column++;
    return loader->locations[table][index][column];
}

static void check_rows(const struct loader *loader)
{
    const struct cast *cast = loader->cast;
    for (int i = 0; i < cast->counts[CAST_MOVES]; i++) {
        int next = cast->moves[i].chain.index;
        for (int steps = 0; steps < CAST_MOST_ROWS && next != CAST_NONE && next != i; steps++)
            next = cast->moves[next].chain.index;
        if (next == i)
            diag_error(loader->diag, location_of(loader, CAST_MOVES, i, "chain"),
                       "the move '%s' chains into itself, in a loop through '%s'",
                       cast->moves[i].id, cast->moves[i].chain.id);
    }
    for (int i = 0; i < cast->counts[CAST_PICKUPS]; i++)
        if ((cast->pickups[i].kind == PICKUP_WEAPON || cast->pickups[i].kind == PICKUP_BARREL) &&
            !*cast->pickups[i].move.id)
            diag_error(loader->diag, location_of(loader, CAST_PICKUPS, i, "move"),
                       "a %s needs a move",
                       cast->pickups[i].kind == PICKUP_WEAPON ? "weapon" : "barrel");
}

void cast_load(struct cast *cast, const struct source *files, struct diagnostics *diag)
{
    struct loader *loader = memory_zeroed(1, sizeof *loader);
    loader->cast = cast;
    loader->files = files;
    loader->diag = diag;
    for (const struct source *file = files; file->name; file++)
        if (!text_ends_with_nocase(file->name, ".txt"))
            read_file(loader, *file);
    for (enum cast_table table = CAST_MOVES; cast_table_names[table]; table++)
        for (int i = 0; i < cast->counts[table]; i++)
            resolve_row(loader, table, i);
    check_rows(loader);
    free(loader);
}
