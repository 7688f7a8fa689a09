/* Records as the rows of a sheet, under a header row that names the columns. Columns go by name,
 * in any order. An unknown or repeated one is an error. */
#ifndef RICOTTY_DATA_TABLE_H
#define RICOTTY_DATA_TABLE_H

#include "data/field.h"
#include "data/sheet.h"

struct table_format {
    const struct field *columns;
    size_t record_size;
};

/* Takes one record, which lasts only for the call, with the rows that it was read from. */
typedef void table_handler(void *context, const void *record, const struct row *row,
                           const struct row *header, struct diagnostics *diag);

/* Reads from row `first` on, where the first that is not blank is the header. A missing column
 * is an error. Rows with faults are reported and not handed on. */
void table_read(const struct sheet *sheet, size_t first, struct table_format format,
                table_handler *handler, void *context, struct diagnostics *diag);

/* Fills a whole record with what a row starts from. `key` is the row's cell in the format's first
 * column, not yet checked. */
typedef void table_starter(void *context, const char *key, void *record);

/* As table_read(), for tables that people write. A row need give only the format's first column.
 * The others keep what `start` put there, unless the row gives them. Columns of notes are passed
 * over, and rows above the header are with a warning. A row with faults is handed on without those
 * cells, so that what names it is not at fault too. Returns whether every row was handed on. */
bool table_read_partial(const struct sheet *sheet, struct table_format format, table_starter *start,
                        table_handler *handler, void *context, struct diagnostics *diag);

bool table_is_notes(const struct row *header, size_t column);

/* Whether the table has the column, and the row's cell is filled or the column may be blank. */
bool table_row_gives(const struct row *row, const struct row *header, const struct field *column);

/* The cell of a row that lies in the named column. */
struct location table_location(const struct row *row, const struct row *header, const char *key);

void table_write(struct table_format format, const void *records, size_t count, struct buffer *out);

#endif
