/* Rows of cells, from text as editors and spreadsheets save it. Cells are split at tabs, or at
 * semicolons or commas in a file with no tab, then unquoted and trimmed. */
#ifndef RICOTTY_DATA_SHEET_H
#define RICOTTY_DATA_SHEET_H

#include "base/buffer.h"
#include "data/source.h"

/* A spreadsheet takes a cell that starts with one of these for a formula. */
#define SHEET_FORMULA_STARTS "=+-@"

struct row {
    const char *file;
    uint32_t line;
    uint32_t count; /* cells up to the last that is not empty; 0 for a blank row */
    const char **cells;
};

/* Every line is a row, blank ones too. Rows borrow the source's name. */
struct sheet {
    const char *file;
    struct row *rows;
    size_t count;
    char *text;
    const char **cells;
    char separator;
};

/* False, with nothing to free, if the source is not text. */
bool sheet_parse(struct sheet *sheet, struct source source, struct diagnostics *diag);
void sheet_free(struct sheet *sheet);

/* The first row whose first cell is this, whatever its case; or the sheet's count of rows. */
size_t sheet_find_row(const struct sheet *sheet, const char *first_cell);
/* The same for a row that has it in any cell. */
size_t sheet_find_cell(const struct sheet *sheet, const char *cell);
/* "tabs", "commas" or "semicolons". */
const char *sheet_separator_name(char separator);

/* For a reader that goes a line at a time. Ends the cell at `*cursor` in place and returns it. The
 * cursor is NULL after the last one. */
char *sheet_take_cell(char **cursor, char separator);

/* Writes text as one cell between tabs, in quotes if it starts with one. A tab becomes a space. */
void sheet_add_cell(struct buffer *out, const char *cell);

/* Columns count from 0. Past the row's end, cells are empty. */
const char *row_cell(const struct row *row, size_t column);
struct location row_location(const struct row *row, size_t column);

/* Reports the first filled cell past the `count` that the row may have. */
bool row_ends_by(const struct row *row, size_t count, struct diagnostics *diag);

#endif
