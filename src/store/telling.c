#include "store/telling.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

void telling_log(const struct home *home, enum severity severity, const char *format, ...)
{
    if (!home->log)
        return;
    struct buffer text = {0};
    va_list values;
    va_start(values, format);
    buffer_vformat(&text, format, values);
    va_end(values);
    char *rest = text.bytes;
    for (const char *line; rest && (line = source_next_line(&rest));) {
        struct buffer entry = {0};
        if (home->data)
            buffer_format(&entry, "%s: ", source_base_name(home->data));
        buffer_add_printable(&entry, line);
        home->log(severity, buffer_text(&entry));
        buffer_free(&entry);
    }
    buffer_free(&text);
}

/* Where the file's own name starts, if the line is a diagnostic. */
static const char *after_folders(const char *line)
{
    static const char *const marks[] = {": error: ", ": warning: ", ": note: "};
    for (size_t i = 0; i < COUNT_OF(marks); i++)
        for (const char *at = strstr(line, marks[i]); at && at > line; at--)
            if (at[-1] == '/')
                return at;
    return line;
}

void telling_add_for_player(const struct home *home, const char *text, struct buffer *out)
{
    if (!home->shared) {
        buffer_add_text(out, text);
        return;
    }
    char *folder = file_join(home->shared, "");
    char *lines = memory_copy_text(text);
    char *rest = lines;
    for (const char *line; (line = source_next_line(&rest));) {
        line = after_folders(line);
        /* A cause may name a second file. */
        for (const char *at; (at = strstr(line, folder)); line = at + strlen(folder))
            buffer_add(out, line, (size_t)(at - line));
        buffer_format(out, "%s\n", line);
    }
    free(lines);
    free(folder);
}
