#include "games/brawl/draw/retouch.h"

#include <string.h>

struct retouch {
    const char *before, *after;
};

static const struct retouch texts[] = {
    {"o===", RETOUCHED_PIPE}, {"t-->", RETOUCHED_KNIFE}, {"=", "_"}};

static const struct retouch rows[] = {
    /* Floored, with a raised knee to show that it is a body. */
    {"@-=<_", "@##/\\_"},
    {"(@)##<_", "(@)[#]/\\_"},
    {"(@)###=<_", "(@)[###]/\\_"},
    {"   ___", ""},
    /* Striking, without the stub at the waist. */
    {"<|=", "<|"},
    {"<[#]=", "<[#]"},
    {"<|###|=", "<|###|"},
    /* Held. */
    {")|(", "/|\\"},
    {")[#](", "/[#]\\"},
    {")|###|(", "/|###|\\"},
};

const char *brawl_retouch_text(const char *text)
{
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        if (strcmp(text, texts[i].before) == 0)
            return texts[i].after;
    return text;
}

struct frame brawl_retouch_frame(const struct frame *frame)
{
    struct frame result = *frame;
    for (int row = 0; row < frame->rows; row++) {
        for (size_t i = 0; i < COUNT_OF(rows); i++) {
            if (strncmp(frame->cells[row], rows[i].before, SPRITE_COLUMNS) != 0)
                continue;
            size_t length = strlen(rows[i].after);
            memset(result.cells[row], 0, SPRITE_COLUMNS);
            memcpy(result.cells[row], rows[i].after, length);
            result.columns = int_max(result.columns, (int)length);
        }
    }
    return result;
}
