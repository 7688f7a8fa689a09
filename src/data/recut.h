/* Gives some rows of a sheet other cells than their separators make. The sheet stays as it is until
 * recut_close(), and keeps one row for each line. */
#ifndef RICOTTY_DATA_RECUT_H
#define RICOTTY_DATA_RECUT_H

#include "data/sheet.h"

/* Set the first two, and zero the rest. */
struct recut {
    struct sheet *sheet;
    struct source source; /* what the sheet was parsed from */
    char *text;
    char **lines;
    struct buffer *rows;
};

/* The row's line as it was typed, with its indent and its separators. */
const char *recut_line(struct recut *recut, const struct row *row);

/* Whether the row's commas or semicolons may be part of its text, so that its line counts rather
 * than its cells. A file that is typed with spaces has no tab to tell that they separate nothing.
 */
bool recut_may_be_one_text(struct recut *recut, const struct row *row);

/* These add to what takes the place of all of the row's cells: one cell, or one for each word. */
void recut_add(struct recut *recut, const struct row *row, const char *cell, size_t size);
void recut_add_words(struct recut *recut, const struct row *row, const char *text);

/* Makes the changes, after which earlier pointers into the sheet are invalid. */
void recut_close(struct recut *recut);

#endif
