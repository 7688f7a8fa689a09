/* A copy of a block that leaves out its stretches of zeros. A game's state is mostly room for
 * things that are not there. */
#ifndef RICOTTY_BASE_SPARSE_H
#define RICOTTY_BASE_SPARSE_H

#include <stddef.h>

struct sparse;

/* For free(). */
struct sparse *sparse_copy(const void *block, size_t size);
/* `size` is that which was copied. */
void sparse_restore(const struct sparse *sparse, void *block, size_t size);

#endif
