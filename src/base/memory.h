/* Allocation that never returns NULL. Every input has a size limit, so running out of memory is
 * the machine's fault and aborts. Release with free(). */
#ifndef RICOTTY_BASE_MEMORY_H
#define RICOTTY_BASE_MEMORY_H

#include <stddef.h>

void *memory_zeroed(size_t count, size_t size);

/* A copy of `size` bytes with a NUL after them. */
void *memory_copy(const void *bytes, size_t size);

char *memory_copy_text(const char *text);

/* Returns `items`, moved if need be, with room for `needed` of them; updates `capacity`. */
void *memory_reserve(void *items, size_t *capacity, size_t needed, size_t size);

#endif
