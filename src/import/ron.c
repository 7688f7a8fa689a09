#include "import/ron.h"

#include <string.h>

#include "base/number.h"

#define WORD_LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_+-." TEXT_DIGITS
#define DEEPEST_NESTING 64

void ron_fail(struct ron *ron, struct location location, const char *format, ...)
{
    struct buffer cause = {0};
    va_list values;
    va_start(values, format);
    buffer_vformat(&cause, format, values);
    va_end(values);
    if (!ron->has_failed)
        diag_error(ron->diag, location, "%s", buffer_text(&cause));
    buffer_free(&cause);
    ron->has_failed = true;
    ron->rest = "";
}

static void fail_for_lack_of(struct ron *ron, const char *what)
{
    struct phrase line = text_format("%.*s", (int)strcspn(ron->rest, "\n"), ron->rest);
    if (*ron->rest)
        ron_fail(ron, ron->location, "expected %s, not '%s'", what, text_excerpt(line.text).text);
    else
        ron_fail(ron, ron->location, "expected %s, but the file ends", what);
}

static bool is_at(const struct ron *ron, const char *start)
{
    return strncmp(ron->rest, start, strlen(start)) == 0;
}

/* By so many bytes, or to the end. */
static void advance(struct ron *ron, size_t size)
{
    for (; size > 0 && *ron->rest; size--, ron->rest++) {
        bool starts_character = ((uint8_t)*ron->rest & 0xc0) != 0x80;
        ron->location.line += *ron->rest == '\n';
        ron->location.column = *ron->rest == '\n' ? 1 : ron->location.column + starts_character;
    }
}

/* These nest, unlike C's. */
static void skip_block_comment(struct ron *ron)
{
    struct location start = ron->location;
    int depth = 0;
    do {
        int change = is_at(ron, "/*") - is_at(ron, "*/");
        depth += change;
        advance(ron, change ? 2 : 1);
    } while (depth > 0 && *ron->rest);
    if (depth > 0)
        ron_fail(ron, start, "this comment is never closed");
}

/* Also attributes such as #![enable(implicit_some)], which only allow what is allowed here. */
static void skip_blanks(struct ron *ron)
{
    for (;;) {
        advance(ron, strspn(ron->rest, " \t\n"));
        if (is_at(ron, "//"))
            advance(ron, strcspn(ron->rest, "\n"));
        else if (is_at(ron, "#!["))
            advance(ron, strcspn(ron->rest, "]") + 1);
        else if (is_at(ron, "/*"))
            skip_block_comment(ron);
        else
            return;
    }
}

static void finish_piece(struct ron *ron, size_t size)
{
    advance(ron, size);
    skip_blanks(ron);
}

struct ron ron_open(const char *text, const char *file, struct diagnostics *diag)
{
    struct ron ron = {text, {file, 1, 1, false}, diag, false};
    skip_blanks(&ron);
    return ron;
}

bool ron_end(struct ron *ron)
{
    if (*ron->rest)
        fail_for_lack_of(ron, "the end of the file");
    return !ron->has_failed;
}

bool ron_take(struct ron *ron, char mark)
{
    bool is_next = *ron->rest == mark;
    if (is_next)
        finish_piece(ron, 1);
    return is_next;
}

bool ron_take_name(struct ron *ron, const char *name)
{
    bool is_next = is_at(ron, name) && strspn(ron->rest, WORD_LETTERS) == strlen(name);
    if (is_next)
        finish_piece(ron, strlen(name));
    return is_next;
}

void ron_expect(struct ron *ron, char mark)
{
    if (!ron_take(ron, mark))
        fail_for_lack_of(ron, text_format("'%c'", mark).text);
}

bool ron_has_item(struct ron *ron, char closing, size_t count)
{
    if (count > 0 && !ron_take(ron, ',') && *ron->rest != closing)
        fail_for_lack_of(ron, text_format("',' or '%c'", closing).text);
    return !ron_take(ron, closing) && !ron->has_failed;
}

struct phrase ron_read_word(struct ron *ron, const char *what)
{
    size_t size = strspn(ron->rest, WORD_LETTERS);
    struct phrase word = text_format("%.*s", (int)size, ron->rest);
    if (size == 0 || size >= sizeof word.text)
        fail_for_lack_of(ron, what);
    finish_piece(ron, size);
    return word;
}

/* After its backslash: x41, u0041 or u{41}. */
static void read_code_point(struct ron *ron, struct location start, struct buffer *out)
{
    bool is_braced = is_at(ron, "u{");
    size_t wanted = *ron->rest == 'x' ? 2 : 4;
    advance(ron, 1 + is_braced);
    size_t most = is_braced ? 6 : wanted;
    size_t size = 0;
    while (size < most && ron->rest[size] && strchr("abcdefABCDEF" TEXT_DIGITS, ron->rest[size]))
        size++;
    uint64_t code = 0;
    if (!number_parse_u64(text_format("%.*s", (int)size, ron->rest).text, 16, &code) ||
        (is_braced ? ron->rest[size] != '}' : size < wanted))
        ron_fail(ron, start, "this escape is not of the form \\x41, \\u0041 or \\u{41}");
    advance(ron, size + is_braced);
    bool is_surrogate = code >= 0xd800 && code <= 0xdfff;
    buffer_add_character(out,
                         code == 0 || code > UINT16_MAX || is_surrogate ? '?' : (uint16_t)code);
}

static void read_escape(struct ron *ron, struct buffer *out)
{
    static const char letters[] = "nrtbf0\\/\"'";
    static const char meanings[] = "\n\n\t???\\/\"'";
    struct location start = ron->location;
    advance(ron, 1);
    const char *known = *ron->rest ? strchr(letters, *ron->rest) : NULL;
    if (known) {
        buffer_add(out, &meanings[known - letters], 1);
        advance(ron, 1);
    } else if (*ron->rest == 'x' || *ron->rest == 'u') {
        read_code_point(ron, start, out);
    } else if (*ron->rest == '\n') {
        advance(ron, strspn(ron->rest, " \t\n"));
    } else {
        ron_fail(ron, start, "unknown escape; write a backslash as \\\\");
    }
}

/* From its opening quote to just before its closing one. */
static void read_quoted(struct ron *ron, struct buffer *out)
{
    char quote = *ron->rest;
    advance(ron, 1);
    while (*ron->rest && *ron->rest != quote) {
        if (*ron->rest == '\\') {
            read_escape(ron, out);
        } else {
            buffer_add(out, ron->rest, 1);
            advance(ron, 1);
        }
    }
}

static bool is_at_raw_string(const struct ron *ron)
{
    return *ron->rest == 'r' && ron->rest[1 + strspn(ron->rest + 1, "#")] == '"';
}

/* Likewise. Returns how many '#' follow the closing quote. */
static size_t read_raw(struct ron *ron, struct buffer *out)
{
    size_t hashes = strspn(ron->rest + 1, "#");
    advance(ron, hashes + 2);
    while (*ron->rest && !(*ron->rest == '"' && strspn(ron->rest + 1, "#") >= hashes)) {
        buffer_add(out, ron->rest, 1);
        advance(ron, 1);
    }
    return hashes;
}

static bool is_at_string(const struct ron *ron)
{
    return *ron->rest == '"' || *ron->rest == '\'' || is_at_raw_string(ron);
}

void ron_read_string(struct ron *ron, struct buffer *out)
{
    struct location start = ron->location;
    size_t hashes = 0;
    if (!is_at_string(ron))
        fail_for_lack_of(ron, "a string in quotes");
    else if (is_at_raw_string(ron))
        hashes = read_raw(ron, out);
    else
        read_quoted(ron, out);
    if (!*ron->rest)
        ron_fail(ron, start, "this string is never closed");
    finish_piece(ron, 1 + hashes);
}

static void skip_nested(struct ron *ron, int depth);

/* Takes them with all that is in them, if these brackets are next. */
static bool skip_brackets(struct ron *ron, const char *pair, int depth)
{
    if (!ron_take(ron, pair[0]))
        return false;
    for (size_t count = 0; ron_has_item(ron, pair[1], count); count++) {
        skip_nested(ron, depth + 1);
        if (ron_take(ron, ':'))
            skip_nested(ron, depth + 1);
    }
    return true;
}

static void skip_nested(struct ron *ron, int depth)
{
    if (depth > DEEPEST_NESTING) {
        ron_fail(ron, ron->location, "brackets are nested more than %d deep", DEEPEST_NESTING);
    } else if (is_at_string(ron)) {
        struct buffer unwanted = {0};
        ron_read_string(ron, &unwanted);
        buffer_free(&unwanted);
    } else if (!skip_brackets(ron, "()", depth) && !skip_brackets(ron, "[]", depth) &&
               !skip_brackets(ron, "{}", depth)) {
        ron_read_word(ron, "a value");
        skip_brackets(ron, "()", depth);
    }
}

void ron_skip_value(struct ron *ron)
{
    skip_nested(ron, 0);
}
