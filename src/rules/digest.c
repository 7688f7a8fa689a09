#include "rules/digest.h"

#include <string.h>

#include "base/hash.h"

void digest_int(struct digest *digest, int32_t value)
{
    digest->hash = hash_int(digest->hash, value);
}

void digest_vec(struct digest *digest, struct vec value)
{
    digest_int(digest, value.x);
    digest_int(digest, value.y);
}

void digest_word(struct digest *digest, const char *word)
{
    digest->hash = hash_bytes(digest->hash, word, strlen(word) + 1);
}

void digest_object(struct digest *digest, const char *kind, struct vec place)
{
    digest_word(digest, kind);
    digest_vec(digest, place);
}

void digest_set_ints(struct digest *digest, const int32_t *values, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (values[i])
            digest_vec(digest, (struct vec){(int32_t)i, values[i]});
}
