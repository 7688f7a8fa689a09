#include "base/memory.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

static void *or_abort(void *memory)
{
    if (!memory)
        abort();
    return memory;
}

void *memory_zeroed(size_t count, size_t size)
{
    return or_abort(calloc(count ? count : 1, size));
}

void *memory_copy(const void *bytes, size_t size)
{
    void *copy = memory_zeroed(size + 1, 1);
    return size ? memcpy(copy, bytes, size) : copy;
}

char *memory_copy_text(const char *text)
{
    return memory_copy(text, strlen(text));
}

void *memory_reserve(void *items, size_t *capacity, size_t needed, size_t size)
{
    if (items && needed <= *capacity)
        return items;
    if (needed > SIZE_MAX / 4 / size)
        abort();
    *capacity = needed + needed / 2 + 8;
    return or_abort(realloc(items, *capacity * size));
}
