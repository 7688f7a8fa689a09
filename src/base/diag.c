#include "base/diag.h"

#include <stdlib.h>

#include "base/memory.h"

/* Enough for every fault of a level that someone meant, and a bound on the rest. */
#define MOST_MESSAGES 1000

static const char *const severity_names[] = {"note", "warning", "error"};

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

/* Takes over the cause. */
static void add_record(struct diagnostics *diag, struct diagnostic item)
{
    unsigned count = item.severity == SEVERITY_ERROR     ? ++diag->errors
                     : item.severity == SEVERITY_WARNING ? ++diag->warnings
                                                         : 0;
    if (count > MOST_MESSAGES) {
        free(item.cause);
        if (count > MOST_MESSAGES + 1)
            return;
        item.cause = memory_copy_text(text_format("more than %d %ss; the rest are not listed",
                                                  MOST_MESSAGES, severity_names[item.severity])
                                          .text);
    }
    item.location.file = memory_copy_text(item.location.file);
    diag->items = memory_reserve(diag->items, &diag->capacity, diag->count + 1, sizeof item);
    diag->items[diag->count++] = item;
}

PRINTF_LIKE(4, 0)
static void add_message(struct diagnostics *diag, struct location location, enum severity severity,
                        const char *format, va_list values)
{
    struct buffer cause = {0};
    buffer_add_text(&cause, "");
    buffer_vformat(&cause, format, values);
    if (severity == SEVERITY_ERROR && diag->remark)
        buffer_format(&cause, " (%s)", diag->remark);
    add_record(diag, (struct diagnostic){severity, location, cause.bytes});
}

void diag_note(struct diagnostics *diag, struct location location, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    add_message(diag, location, SEVERITY_NOTE, format, values);
    va_end(values);
}

void diag_error(struct diagnostics *diag, struct location location, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    add_message(diag, location, SEVERITY_ERROR, format, values);
    va_end(values);
}

void diag_warn(struct diagnostics *diag, struct location location, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    add_message(diag, location, SEVERITY_WARNING, format, values);
    va_end(values);
}

void diag_unknown(struct diagnostics *diag, struct location location, const char *what,
                  const struct suggestion *suggestion)
{
    struct phrase typed = text_excerpt(suggestion->typed);
    if (suggestion_is_close(suggestion))
        diag_error(diag, location, "unknown %s '%s'; did you mean '%s'?", what, typed.text,
                   suggestion->nearest.text);
    else
        diag_error(diag, location, "unknown %s '%s'; the nearest is '%s'", what, typed.text,
                   suggestion->nearest.text);
}

void diag_add(struct diagnostics *diag, const struct diagnostic *item)
{
    add_record(diag,
               (struct diagnostic){item->severity, item->location, memory_copy_text(item->cause)});
}

void diag_append(struct diagnostics *diag, const struct diagnostics *other)
{
    for (size_t i = 0; i < other->count; i++)
        diag_add(diag, &other->items[i]);
    diag->is_systems_fault |= other->is_systems_fault;
}

void diag_take_of_file(struct diagnostics *diag, const struct diagnostics *other, const char *file)
{
    for (size_t i = 0; i < other->count; i++)
        if (text_equals(other->items[i].location.file, file) &&
            !diag_contains(diag, &other->items[i]))
            diag_add(diag, &other->items[i]);
}

void diag_rename_file(struct diagnostics *diag, const char *from, const char *to)
{
    for (size_t i = 0; i < diag->count; i++) {
        struct diagnostic *item = &diag->items[i];
        if (text_equals(item->location.file, from)) {
            free((char *)item->location.file);
            item->location.file = memory_copy_text(to);
        }
    }
}

const struct diagnostic *diag_first_error(const struct diagnostics *diag)
{
    for (size_t i = 0; i < diag->count; i++)
        if (diag->items[i].severity == SEVERITY_ERROR)
            return &diag->items[i];
    return NULL;
}

bool diag_contains(const struct diagnostics *diag, const struct diagnostic *item)
{
    for (size_t i = 0; i < diag->count; i++) {
        const struct diagnostic *other = &diag->items[i];
        if (other->location.line == item->location.line &&
            other->location.column == item->location.column &&
            text_equals(other->location.file, item->location.file) &&
            text_equals(other->cause, item->cause))
            return true;
    }
    return false;
}

static void write_line(const struct diagnostic *item, struct buffer *out)
{
    struct location location = item->location;
    buffer_add_printable(out, location.file);
    if (location.line)
        buffer_format(out, ":%u:%u", (unsigned)location.line, (unsigned)location.column);
    buffer_format(out, ": %s: ", severity_names[item->severity]);
    if (location.is_cell)
        buffer_format(out, "cell %s: ", diag_cell_name(location).text);
    buffer_add_printable(out, item->cause);
    buffer_add_text(out, "\n");
}

const char *diag_text_from(struct diagnostics *diag, size_t first)
{
    buffer_free(&diag->text);
    for (size_t i = first; i < diag->count; i++)
        write_line(&diag->items[i], &diag->text);
    return buffer_text(&diag->text);
}

const char *diag_text(struct diagnostics *diag)
{
    return diag_text_from(diag, 0);
}

bool diag_is_full(const struct diagnostics *diag)
{
    return diag->errors > MOST_MESSAGES;
}

void diag_free(struct diagnostics *diag)
{
    for (size_t i = 0; i < diag->count; i++) {
        free((char *)diag->items[i].location.file);
        free(diag->items[i].cause);
    }
    free(diag->items);
    buffer_free(&diag->text);
    *diag = (struct diagnostics){0};
}
