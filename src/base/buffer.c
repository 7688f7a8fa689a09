#include "base/buffer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"

static char *extend(struct buffer *buffer, size_t size)
{
    buffer->bytes = memory_reserve(buffer->bytes, &buffer->capacity, buffer->size + size + 1, 1);
    buffer->size += size;
    buffer->bytes[buffer->size] = '\0';
    return buffer->bytes + buffer->size - size;
}

void buffer_add(struct buffer *buffer, const char *bytes, size_t size)
{
    memcpy(extend(buffer, size), bytes, size);
}

void buffer_add_text(struct buffer *buffer, const char *text)
{
    buffer_add(buffer, text, strlen(text));
}

void buffer_add_printable(struct buffer *buffer, const char *text)
{
    while (*text) {
        const char *start = text;
        while (*text >= ' ' && *text <= '~')
            text++;
        if (text > start || text_is_printable(text_next_character(&text)))
            buffer_add(buffer, start, (size_t)(text - start));
        else
            buffer_add_text(buffer, "?");
    }
}

void buffer_vformat(struct buffer *buffer, const char *format, va_list values)
{
    /* Most texts are short, and then formatting them once is enough. */
    char short_text[128];
    va_list again;
    va_copy(again, values);
    int size = vsnprintf(short_text, sizeof short_text, format, again);
    va_end(again);
    if (size >= (int)sizeof short_text)
        vsnprintf(extend(buffer, (size_t)size), (size_t)size + 1, format, values);
    else if (size > 0)
        buffer_add(buffer, short_text, (size_t)size);
}

void buffer_format(struct buffer *buffer, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    buffer_vformat(buffer, format, values);
    va_end(values);
}

void buffer_drop_front(struct buffer *buffer, size_t size)
{
    buffer->size -= size;
    if (size)
        memmove(buffer->bytes, buffer->bytes + size, buffer->size + 1);
}

const char *buffer_text(const struct buffer *buffer)
{
    return buffer->bytes ? buffer->bytes : "";
}

char *buffer_take(struct buffer *buffer)
{
    extend(buffer, 0);
    char *text = buffer->bytes;
    *buffer = (struct buffer){0};
    return text;
}

void buffer_free(struct buffer *buffer)
{
    free(buffer->bytes);
    *buffer = (struct buffer){0};
}

void buffer_add_character(struct buffer *buffer, uint16_t character)
{
    char bytes[] = {(char)(0xE0 | character >> 12), (char)(0x80 | (character >> 6 & 0x3F)),
                    (char)(0x80 | (character & 0x3F))};
    size_t size = character < 0x80 ? 1 : character < 0x800 ? 2 : 3;
    if (size < 3)
        bytes[3 - size] = (char)(size == 1 ? character : 0xC0 | character >> 6);
    buffer_add(buffer, bytes + 3 - size, size);
}
