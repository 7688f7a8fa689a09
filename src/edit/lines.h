/* Writes a sheet out again as plain TSV, a line at a time. A line that is kept has the bytes that
 * it had, if it was plain TSV already. */
#ifndef RICOTTY_EDIT_LINES_H
#define RICOTTY_EDIT_LINES_H

#include "data/sheet.h"

struct lines {
    const struct sheet *sheet;
    /* Of each line in the source, and its end; NULL if it was in another form. */
    const char **starts;
    const char *ending; /* of new lines: that of the first */
    bool is_in_line;    /* a cell has been added since the last lines_end() */
    bool is_unended;    /* the line last kept had no ending */
    struct buffer text;
};

/* Borrows both. */
struct lines lines_open(struct source source, const struct sheet *sheet);
/* Returns the text, for buffer_free(). */
struct buffer lines_close(struct lines *lines);

/* Adds that row of the sheet, counted from 0. */
void lines_keep(struct lines *lines, size_t line);

/* A cell reads back as it was given, and a spreadsheet never takes it for a formula. */
void lines_add_cell(struct lines *lines, const char *cell);
/* Ends the line that those cells make. */
void lines_end(struct lines *lines);

#endif
