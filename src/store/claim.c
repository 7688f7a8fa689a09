#include "store/claim.h"

#include <inttypes.h>

#include "base/hash.h"

/* Only ever compared, so its content needs no parsing. */
static uint64_t read_mark(const struct home *home, const char *name)
{
    struct diagnostics unwanted = {0};
    struct source file = {0};
    home_read(home->data, name, SOURCE_MOST_BYTES, &file, &unwanted);
    uint64_t mark = hash_bytes(HASH_START, file.bytes, file.size);
    source_free(&file);
    diag_free(&unwanted);
    return mark;
}

struct claim claim_look(const struct home *home, const char *saved_name, uint64_t own)
{
    struct claim claim = {.name = text_format("%s.claim", saved_name), .own = own};
    claim.seen = read_mark(home, claim.name.text);
    return claim;
}

bool claim_is_lost(const struct claim *claim, const struct home *home)
{
    return read_mark(home, claim->name.text) != claim->seen;
}

bool claim_take(struct claim *claim, const struct home *home)
{
    if (claim_is_lost(claim, home))
        return false;
    /* If this cannot be written then neither can the run, and that is what gets reported. */
    struct diagnostics unwanted = {0};
    struct buffer text = {0};
    buffer_format(&text, "ricotty-claim 1 %016" PRIx64 "\n", claim->own);
    uint64_t mark = hash_bytes(HASH_START, text.bytes, text.size);
    if (mark != claim->seen && home_write(home->data, claim->name.text, &text, &unwanted))
        claim->seen = mark;
    buffer_free(&text);
    diag_free(&unwanted);
    return true;
}
