#include "data/source.h"

#include <errno.h>
#include <iconv.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "data/shipped.h"

#define UTF8_MARK "\xef\xbb\xbf"

struct source source_copy(struct source source)
{
    /* Left where they are, a shipped file's bytes are shared by all of a kiosk's guests. */
    bool is_shared = shipped_holds(source.bytes) && source.bytes[source.size] == '\0';
    return (struct source){memory_copy_text(source.name),
                           is_shared ? source.bytes : memory_copy(source.bytes, source.size),
                           source.size};
}

void source_free(struct source *source)
{
    free((char *)source->name);
    if (!shipped_holds(source->bytes))
        free((char *)source->bytes);
    *source = (struct source){0};
}

size_t bundle_count(const struct source *bundle)
{
    size_t count = 0;
    while (bundle && bundle[count].name)
        count++;
    return count;
}

void bundle_add(struct source **bundle, struct source source)
{
    bundle_add_all(bundle, (struct source[]){source, {0}});
}

void bundle_add_all(struct source **bundle, const struct source *others)
{
    size_t count = bundle_count(*bundle);
    size_t capacity = 0;
    *bundle = memory_reserve(*bundle, &capacity, count + bundle_count(others) + 1, sizeof *others);
    for (; others && others->name; others++)
        (*bundle)[count++] = source_copy(*others);
    (*bundle)[count] = (struct source){0};
}

const struct source *bundle_find(const struct source *bundle, const char *base_name)
{
    for (; bundle && bundle->name; bundle++)
        if (text_equals_nocase(source_base_name(bundle->name), base_name))
            return bundle;
    return NULL;
}

bool bundle_equals(const struct source *a, const struct source *b)
{
    for (; a != b && a->name && b->name; a++, b++)
        if (!text_equals(a->name, b->name) || !source_has_bytes_of(*a, *b))
            return false;
    return a->name == b->name;
}

void bundle_free(struct source *bundle)
{
    for (size_t i = bundle_count(bundle); i-- > 0;)
        source_free(&bundle[i]);
    free(bundle);
}

const char *source_base_name(const char *name)
{
    const char *slash = strrchr(name, '/');
    return slash ? slash + 1 : name;
}

static bool starts_with(struct source source, const char *mark)
{
    return source.size >= strlen(mark) && memcmp(source.bytes, mark, strlen(mark)) == 0;
}

/* Converts as much as is valid into `text`, and says whether that was all of it. */
static bool convert(struct source source, char *text, size_t room)
{
    bool is_utf16 = starts_with(source, "\xff\xfe") || starts_with(source, "\xfe\xff");
    iconv_t converter = iconv_open("UTF-8", is_utf16 ? "UTF-16" : "UTF-8");
    if ((intptr_t)converter == -1 && errno == ENOMEM)
        memory_give_up();
    if ((intptr_t)converter == -1)
        return false;
    size_t mark = starts_with(source, UTF8_MARK) ? strlen(UTF8_MARK) : 0;
    char *in = (char *)source.bytes + mark;
    size_t left = source.size - mark;
    char *out = text;
    iconv(converter, &in, &left, &out, &room);
    iconv_close(converter);
    return left == 0 && strlen(text) == (size_t)(out - text);
}

static void unify_line_ends(char *text)
{
    char *out = text;
    for (const char *in = text; *in; in++)
        if (in[0] != '\r' || in[1] != '\n')
            *out++ = (char)(*in == '\r' ? '\n' : *in);
    *out = '\0';
}

/* Columns count cells if the line has tabs, and characters if it has none. */
static struct location location_of_end(const char *name, const char *text)
{
    struct location location = {name, 1, 1, false};
    const char *line = text;
    for (; *text; text++) {
        if (*text == '\n') {
            location = (struct location){name, location.line + 1, 1, false};
            line = text + 1;
        } else if (*text == '\t') {
            location.column++;
            location.is_cell = true;
        }
    }
    if (!location.is_cell)
        location.column += (uint32_t)text_width(line);
    return location;
}

static char *decode(struct source source, bool *is_whole)
{
    size_t room = source.size + source.size / 2;
    char *text = memory_zeroed(room + 1, 1);
    *is_whole = convert(source, text, room);
    unify_line_ends(text);
    return text;
}

char *source_decode_start(struct source source)
{
    return decode(source, &(bool){false});
}

char *source_decode(struct source source, struct diagnostics *diag)
{
    bool is_text;
    char *text = decode(source, &is_text);
    if (is_text)
        return text;
    diag_error(diag, location_of_end(source.name, text),
               "this is not UTF-8 text; save the file as text in UTF-8");
    free(text);
    return NULL;
}

char *source_next_line(char **cursor)
{
    char *line = *cursor;
    if (!*line)
        return NULL;
    char *end = line + strcspn(line, "\n");
    *cursor = end + (*end != '\0');
    *end = '\0';
    return line;
}

bool source_has_bytes_of(struct source source, struct source other)
{
    return source.size == other.size &&
           (!source.size || memcmp(source.bytes, other.bytes, source.size) == 0);
}
