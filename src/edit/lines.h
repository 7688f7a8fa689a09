/* Writes a sheet out again as plain TSV, a line at a time. A line that is kept has the bytes that
 * it had, if it was plain TSV already. */
#ifndef RICOTTY_EDIT_LINES_H
#define RICOTTY_EDIT_LINES_H

#include "data/sheet.h"

struct lines {
    const struct sheet *sheet;
    const char *
        *starts; /* of each line in the source, and its end; NULL if it was in another form */
    const char *ending; /* of new lines: that of the first */
    bool is_in_line, is_unended;
    struct buffer text;
};

/* Borrows both. */
struct lines lines_open(struct source source, const struct sheet *sheet);
/* Returns the text, for buffer_free(). */
struct buffer lines_close(struct lines *lines);

void lines_keep(struct lines *lines, size_t line);

/* A cell reads back as it was given, and a spreadsheet never takes it for a formula. */
void lines_add_cell(struct lines *lines, const char *cell);
void lines_end(struct lines *lines);

#endif
