/* Errors and warnings, collected as lines of "FILE:LINE:COLUMN: error: cause" that are safe to
 * print whatever the file held. A zeroed struct is empty and ready. */
#ifndef RICOTTY_BASE_DIAG_H
#define RICOTTY_BASE_DIAG_H

#include <stdbool.h>
#include <stdint.h>

#include "base/buffer.h"
#include "base/text.h"

struct location {
    const char *file;
    uint32_t line, column; /* from 1; a line of 0 means that no position applies */
    bool is_cell;          /* the column counts cells, and the message names the cell */
};

struct diagnostics {
    struct buffer text;
    unsigned errors, warnings;
    bool is_systems_fault; /* an error came from the disk, not from what a file says */
    const char *note;      /* if set, ends every error */
};

PRINTF_LIKE(3, 4)
void diag_error(struct diagnostics *diag, struct location location, const char *format, ...);
PRINTF_LIKE(3, 4)
void diag_warn(struct diagnostics *diag, struct location location, const char *format, ...);

/* Reports `suggestion->typed` as an unknown `what` and names the nearest known one. */
void diag_unknown(struct diagnostics *diag, struct location location, const char *what,
                  const struct suggestion *suggestion);

/* Adds all of another's messages. */
void diag_append(struct diagnostics *diag, const struct diagnostics *other);

/* Whether so many errors were found that further ones are not listed, and a reader may stop. */
bool diag_is_full(const struct diagnostics *diag);

/* As a spreadsheet names them, counting from 1: "C" and "C7". */
struct phrase diag_column_name(uint32_t column);
struct phrase diag_cell_name(struct location location);

/* Leaves it empty and ready again. */
void diag_free(struct diagnostics *diag);

#endif
