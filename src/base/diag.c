#include "base/diag.h"

/* Enough for every fault of a level that someone meant, and a bound on the rest. */
#define MOST_MESSAGES 1000

struct phrase diag_column_name(uint32_t column)
{
    struct phrase name = {""};
    for (; column > 0; column = (column - 1) / 26)
        name = text_format("%c%s", (char)('A' + (column - 1) % 26), name.text);
    return name;
}

struct phrase diag_cell_name(struct location location)
{
    return text_format("%s%u", diag_column_name(location.column).text, (unsigned)location.line);
}

PRINTF_LIKE(4, 0)
static void add_message(struct diagnostics *diag, struct location location, bool is_error,
                        const char *format, va_list values)
{
    unsigned count = is_error ? ++diag->errors : ++diag->warnings;
    const char *severity = is_error ? "error" : "warning";
    if (count > MOST_MESSAGES + 1)
        return;

    struct buffer line = {0};
    buffer_add_text(&line, location.file);
    if (location.line)
        buffer_format(&line, ":%u:%u", (unsigned)location.line, (unsigned)location.column);
    buffer_format(&line, ": %s: ", severity);
    if (location.is_cell)
        buffer_format(&line, "cell %s: ", diag_cell_name(location).text);
    if (count > MOST_MESSAGES)
        buffer_format(&line, "more than %d %ss; the rest are not listed", MOST_MESSAGES, severity);
    else
        buffer_vformat(&line, format, values);
    if (is_error && diag->note)
        buffer_format(&line, " (%s)", diag->note);
    buffer_add_printable(&diag->text, buffer_text(&line));
    buffer_add_text(&diag->text, "\n");
    buffer_free(&line);
}

void diag_error(struct diagnostics *diag, struct location location, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    add_message(diag, location, true, format, values);
    va_end(values);
}

void diag_warn(struct diagnostics *diag, struct location location, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    add_message(diag, location, false, format, values);
    va_end(values);
}

void diag_unknown(struct diagnostics *diag, struct location location, const char *what,
                  const struct suggestion *suggestion)
{
    struct phrase typed = text_excerpt(suggestion->typed);
    if (suggestion->distance <= 1 + text_width(suggestion->typed) / 3)
        diag_error(diag, location, "unknown %s '%s'; did you mean '%s'?", what, typed.text,
                   suggestion->nearest.text);
    else
        diag_error(diag, location, "unknown %s '%s'; the nearest is '%s'", what, typed.text,
                   suggestion->nearest.text);
}

void diag_append(struct diagnostics *diag, const struct diagnostics *other)
{
    buffer_add_text(&diag->text, buffer_text(&other->text));
    diag->errors += other->errors;
    diag->warnings += other->warnings;
}

bool diag_is_full(const struct diagnostics *diag)
{
    return diag->errors > MOST_MESSAGES;
}

void diag_free(struct diagnostics *diag)
{
    buffer_free(&diag->text);
    *diag = (struct diagnostics){0};
}
