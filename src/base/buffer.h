/* Text that grows. A zeroed buffer is empty and ready. */
#ifndef RICOTTY_BASE_BUFFER_H
#define RICOTTY_BASE_BUFFER_H

#include <stdarg.h>
#include <stddef.h>

#include "base/util.h"

struct buffer {
    char *bytes; /* NUL-terminated once anything was added */
    size_t size, capacity;
};

void buffer_add(struct buffer *buffer, const char *bytes, size_t size);
void buffer_add_text(struct buffer *buffer, const char *text);
/* As UTF-8. */
void buffer_add_character(struct buffer *buffer, uint16_t character);

/* Adds untrusted text, with '?' for whatever could steer a terminal or is not UTF-8. */
void buffer_add_printable(struct buffer *buffer, const char *text);

PRINTF_LIKE(2, 3) void buffer_format(struct buffer *buffer, const char *format, ...);
PRINTF_LIKE(2, 0) void buffer_vformat(struct buffer *buffer, const char *format, va_list values);

/* Forgets its first so many bytes. */
void buffer_drop_front(struct buffer *buffer, size_t size);

/* Borrows the bytes, for a function that only reads a buffer. */
static inline struct buffer buffer_over(const char *bytes, size_t size)
{
    return (struct buffer){(char *)bytes, size, 0};
}

/* Never NULL; valid until the buffer changes. */
const char *buffer_text(const struct buffer *buffer);

/* Returns the text, to be freed, and leaves the buffer empty. */
char *buffer_take(struct buffer *buffer);
/* Leaves it empty and ready again. */
void buffer_free(struct buffer *buffer);

#endif
