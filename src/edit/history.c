#include "edit/history.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

/* Past this the oldest are forgotten. */
#define MOST_BYTES ((size_t)32 << 20)

static void forget(struct history *history, size_t index)
{
    history->bytes -= history->texts[index].size;
    source_free(&history->texts[index]);
    memmove(&history->texts[index], &history->texts[index + 1],
            (--history->count - index) * sizeof *history->texts);
}

void history_note(struct history *history, struct source text, bool amends)
{
    if (history->count && source_has_bytes_of(history->texts[history->present], text))
        return;
    size_t kept = history->present + !(amends && history->present > 0);
    while (history->count > kept)
        forget(history, history->count - 1);
    while (history->bytes > MOST_BYTES && history->count > 1)
        forget(history, 0);
    history->texts = memory_reserve(history->texts, &history->capacity, history->count + 1,
                                    sizeof *history->texts);
    history->present = history->count;
    history->texts[history->count++] = source_copy(text);
    history->bytes += text.size;
}

const struct source *history_step(struct history *history, int step)
{
    if (step < 0 ? history->present == 0 : history->present + 1 >= history->count)
        return NULL;
    return &history->texts[step < 0 ? --history->present : ++history->present];
}

void history_free(struct history *history)
{
    while (history->count)
        forget(history, history->count - 1);
    free(history->texts);
    *history = (struct history){0};
}
