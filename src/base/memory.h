/* Allocation that never returns NULL. Every input has a size limit, so running out of memory is
 * the machine's fault and ends the program. Release with free(). */
#ifndef RICOTTY_BASE_MEMORY_H
#define RICOTTY_BASE_MEMORY_H

#include <stddef.h>

/* Says that memory has run out, and exits with status 1. */
_Noreturn void memory_give_up(void);

/* Names what memory_give_up() does first, so that its message can be seen. It must not allocate. */
void memory_before_giving_up(void (*tidy)(void));

void *memory_zeroed(size_t count, size_t size);

/* A copy of `size` bytes with a NUL after them. */
void *memory_copy(const void *bytes, size_t size);

char *memory_copy_text(const char *text);

/* Returns `items`, moved if need be, with room for `needed` of them; updates `capacity`. */
void *memory_reserve(void *items, size_t *capacity, size_t needed, size_t size);

/* Gives freed pages back to the system, and has large blocks take pages only as they are used.
 * That costs time where such blocks come and go, and does nothing except with glibc. */
void memory_be_frugal(void);

#endif
