#include "base/sparse.h"

#include <string.h>

#include "base/memory.h"

#define PIECE_BYTES 128

struct sparse {
    size_t count;
    struct piece {
        size_t start;
        char bytes[PIECE_BYTES];
    } pieces[];
};

static size_t size_of_piece(size_t start, size_t size)
{
    return size - start < PIECE_BYTES ? size - start : PIECE_BYTES;
}

/* The start of the next piece with anything in it; at least `size` if there is none. */
static size_t skip_zeros(const char *block, size_t start, size_t size)
{
    static const char zeros[PIECE_BYTES];
    while (start < size && memcmp(block + start, zeros, size_of_piece(start, size)) == 0)
        start += PIECE_BYTES;
    return start;
}

struct sparse *sparse_copy(const void *block, size_t size)
{
    size_t count = 0;
    for (size_t start = 0; (start = skip_zeros(block, start, size)) < size; start += PIECE_BYTES)
        count++;
    struct sparse *sparse = memory_zeroed(1, sizeof *sparse + count * sizeof(struct piece));
    for (size_t start = 0; (start = skip_zeros(block, start, size)) < size; start += PIECE_BYTES) {
        struct piece *piece = &sparse->pieces[sparse->count++];
        piece->start = start;
        memcpy(piece->bytes, (const char *)block + start, size_of_piece(start, size));
    }
    return sparse;
}

void sparse_restore(const struct sparse *sparse, void *block, size_t size)
{
    memset(block, 0, size);
    for (size_t i = 0; i < sparse->count; i++) {
        const struct piece *piece = &sparse->pieces[i];
        memcpy((char *)block + piece->start, piece->bytes, size_of_piece(piece->start, size));
    }
}
