#include "base/memory.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#define LEAST_MAPPED_BYTES (64 * 1024)

static void (*tidy_up)(void);

void memory_before_giving_up(void (*tidy)(void))
{
    tidy_up = tidy;
}

void memory_give_up(void)
{
    if (tidy_up)
        tidy_up();
    fputs("ricotty: error: out of memory\n", stderr);
    _Exit(EXIT_FAILURE);
}

static void *or_give_up(void *memory)
{
    if (!memory)
        memory_give_up();
    return memory;
}

void *memory_zeroed(size_t count, size_t size)
{
    return or_give_up(calloc(count ? count : 1, size));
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
        memory_give_up();
    *capacity = needed + needed / 2 + 8;
    return or_give_up(realloc(items, *capacity * size));
}

void memory_be_frugal(void)
{
#ifdef __GLIBC__
    /* Left to itself, the threshold rises to the largest block yet freed. From then on a level's
     * layout, which is mostly room to spare, would be cleared page by page on the heap. */
    mallopt(M_MMAP_THRESHOLD, LEAST_MAPPED_BYTES);
    malloc_trim(0);
#endif
}
