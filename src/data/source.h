/* A file's name and bytes in memory, and the step from bytes to lines of text. */
#ifndef RICOTTY_DATA_SOURCE_H
#define RICOTTY_DATA_SOURCE_H

#include <stdbool.h>
#include <stddef.h>

#include "base/diag.h"

#define SOURCE_MOST_BYTES ((size_t)1 << 20)

/* Borrowed, unless it came from source_copy() or file_read(). */
struct source {
    const char *name;
    const char *bytes;
    size_t size;
};

/* Never write to the copy's bytes: those of a shipped file are shared, and read-only. */
struct source source_copy(struct source source);
void source_free(struct source *source);
bool source_has_bytes_of(struct source source, struct source other);

/* A bundle is a list of sources that ends with a NULL name. Bundles that these make are owned. */
size_t bundle_count(const struct source *bundle);
/* Adds a copy. `*bundle` may be NULL, for an empty one. */
void bundle_add(struct source **bundle, struct source source);
void bundle_add_all(struct source **bundle, const struct source *others);
/* The one whose name ends in this, without folders and whatever its case; or NULL. */
const struct source *bundle_find(const struct source *bundle, const char *base_name);
bool bundle_equals(const struct source *a, const struct source *b);
void bundle_free(struct source *bundle);

/* The name without its folders. */
const char *source_base_name(const char *name);

/* Returns the file as UTF-8 with LF line ends, to be freed; or reports why not and returns NULL.
 * A byte-order mark selects UTF-16. Nothing else is guessed. */
char *source_decode(struct source source, struct diagnostics *diag);
/* The same, as far as it is text, to tell what a file is meant to be. Never NULL. */
char *source_decode_start(struct source source);

/* Ends the line at `*cursor` in place, moves past it and returns it; NULL if none is left. */
char *source_next_line(char **cursor);

#endif
