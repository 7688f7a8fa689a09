/* Errors, warnings and notes, collected as records. As text they are lines of
 * "FILE:LINE:COLUMN: error: cause" that are safe to print whatever the file held. A zeroed struct
 * is empty and ready. */
#ifndef RICOTTY_BASE_DIAG_H
#define RICOTTY_BASE_DIAG_H

#include <stdbool.h>
#include <stdint.h>

#include "base/buffer.h"
#include "base/suggestion.h"
#include "base/text.h"

struct location {
    const char *file;
    uint32_t line, column; /* from 1; a line of 0 means that no position applies */
    bool is_cell;          /* the column counts cells, and the message names the cell */
};

enum severity { SEVERITY_NOTE, SEVERITY_WARNING, SEVERITY_ERROR };

/* Owns its cause and the name of its file, which are as they were given and may hold anything. */
struct diagnostic {
    enum severity severity;
    struct location location;
    char *cause;
};

struct diagnostics {
    struct diagnostic *items;
    size_t count, capacity;
    unsigned errors, warnings; /* also those past the most that are listed */
    bool is_systems_fault;     /* an error came from the disk, not from what a file says */
    const char *remark;        /* if set, ends every error */
    struct buffer text;        /* what diag_text() last gave */
};

PRINTF_LIKE(3, 4)
void diag_note(struct diagnostics *diag, struct location location, const char *format, ...);
PRINTF_LIKE(3, 4)
void diag_error(struct diagnostics *diag, struct location location, const char *format, ...);
PRINTF_LIKE(3, 4)
void diag_warn(struct diagnostics *diag, struct location location, const char *format, ...);

/* Reports `suggestion->typed` as an unknown `what` and names the nearest known one. */
void diag_unknown(struct diagnostics *diag, struct location location, const char *what,
                  const struct suggestion *suggestion);

/* Adds a copy of one record, and of all of another's. */
void diag_add(struct diagnostics *diag, const struct diagnostic *item);
void diag_append(struct diagnostics *diag, const struct diagnostics *other);

/* Adds those of another's records that are about this file, each once. */
void diag_take_of_file(struct diagnostics *diag, const struct diagnostics *other, const char *file);
/* Moves the records about one file to another. */
void diag_rename_file(struct diagnostics *diag, const char *from, const char *to);
/* NULL if there is none. */
const struct diagnostic *diag_first_error(const struct diagnostics *diag);
/* Whether it has a record that says the same of the same location. */
bool diag_contains(const struct diagnostics *diag, const struct diagnostic *item);

/* The records from number `first` on, or all of them. Valid until the next call of either. */
const char *diag_text_from(struct diagnostics *diag, size_t first);
const char *diag_text(struct diagnostics *diag);

/* Whether so many errors were found that further ones are not listed, and a reader may stop. */
bool diag_is_full(const struct diagnostics *diag);

/* As a spreadsheet names them, counting from 1: "C" and "C7". */
struct phrase diag_column_name(uint32_t column);
struct phrase diag_cell_name(struct location location);

/* Leaves it empty and ready again. */
void diag_free(struct diagnostics *diag);

#endif
