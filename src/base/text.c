#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#define NO_BREAK_SPACE "\xc2\xa0"
#define CUT_MARK ".."
#define EXCERPT_BYTES 40

/* Writes it backward from `end`, and returns its start. */
static char *spell_number(char *end, int number)
{
    unsigned rest = number < 0 ? 0U - (unsigned)number : (unsigned)number;
    do
        *--end = (char)('0' + rest % 10);
    while (rest /= 10);
    if (number < 0)
        *--end = '-';
    return end;
}

static bool is_plain_format(const char *format)
{
    for (; *format; format++)
        if (*format == '%' && *++format != 's' && *format != 'd' && *format != 'c')
            return false;
    return true;
}

/* For only %s, %d and %c. Each frame formats dozens of these, and vsnprintf() is slow to start. */
static void format_plainly(struct phrase *phrase, const char *format, va_list values)
{
    size_t size = 0;
    for (; *format; format++) {
        char spelled[sizeof "-2147483648"] = {*format};
        const char *piece = spelled;
        int kind = *format == '%' ? *++format : 0;
        if (kind == 's')
            piece = va_arg(values, const char *);
        else if (kind == 'd')
            piece = spell_number(spelled + sizeof spelled - 1, va_arg(values, int));
        else if (kind == 'c')
            *spelled = (char)va_arg(values, int);
        while (*piece && size < sizeof phrase->text - 1)
            phrase->text[size++] = *piece++;
        if (kind == 'c' && !*spelled) /* as with printf, that ends the text */
            break;
    }
    phrase->text[size] = '\0';
}

struct phrase text_format(const char *format, ...)
{
    struct phrase phrase;
    va_list values;
    va_start(values, format);
    if (is_plain_format(format))
        format_plainly(&phrase, format, values);
    else
        vsnprintf(phrase.text, sizeof phrase.text, format, values);
    va_end(values);
    return phrase;
}

struct phrase text_excerpt(const char *text)
{
    const char *end = text;
    while (*end && end - text < EXCERPT_BYTES)
        text_next_character(&end);
    return text_format("%.*s%s", (int)(end - text), text, *end ? "..." : "");
}

struct phrase text_shorten(const char *text, int width)
{
    struct phrase clipped = {""};
    width = int_clamp(width, 0, sizeof clipped.text - 1);
    int whole = text_width(text) <= width ? width : width - (int)strlen(CUT_MARK);
    int size = 0;
    while (*text && size < whole)
        clipped.text[size++] = text_to_ascii(text_next_character(&text));
    while (*text && size > 1 && clipped.text[size - 1] == ' ')
        clipped.text[--size] = '\0';
    return *text && size ? text_format("%s" CUT_MARK, clipped.text) : clipped;
}

struct phrase text_to_file_name(const char *text, const char *also, int width)
{
    struct phrase name = {""};
    int size = 0;
    bool is_after_gap = false;
    width = int_min(width, sizeof name.text - 1);
    while (*text && size + is_after_gap < width) {
        char letter = (char)text_to_lower((uint8_t)text_to_ascii(text_next_character(&text)));
        if (strchr("abcdefghijklmnopqrstuvwxyz" TEXT_DIGITS, letter) || strchr(also, letter)) {
            if (is_after_gap)
                name.text[size++] = '-';
            name.text[size++] = letter;
            is_after_gap = false;
        } else if (letter != '\'') {
            is_after_gap = size > 0;
        }
    }
    return name;
}

struct phrase text_list_with(const char *list, const char *word, bool is_last)
{
    return text_format("%s%s%s", list, is_last ? " or " : ", ", word);
}

bool text_equals(const char *a, const char *b)
{
    return strcmp(a, b) == 0;
}

/* How many bytes at their starts are alike. */
static size_t match_nocase(const char *a, const char *b)
{
    size_t size = 0;
    while (a[size] && text_to_lower((uint8_t)a[size]) == text_to_lower((uint8_t)b[size]))
        size++;
    return size;
}

bool text_equals_nocase(const char *a, const char *b)
{
    size_t size = match_nocase(a, b);
    return !a[size] && !b[size];
}

bool text_starts_with_nocase(const char *text, const char *start)
{
    return !start[match_nocase(text, start)];
}

bool text_ends_with_nocase(const char *text, const char *end)
{
    size_t length = strlen(text);
    return length >= strlen(end) && text_equals_nocase(text + length - strlen(end), end);
}

int text_index_nocase(const char *const *words, const char *word)
{
    for (int i = 0; words[i]; i++)
        if (text_equals_nocase(words[i], word))
            return i;
    return -1;
}

uint32_t text_to_lower(uint32_t character)
{
    return character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character;
}

/* Moves both past their numbers, which may be of any length. */
static int compare_numbers(const char **a, const char **b)
{
    const char *a_start = *a + strspn(*a, "0");
    const char *b_start = *b + strspn(*b, "0");
    size_t a_size = strspn(a_start, TEXT_DIGITS);
    size_t b_size = strspn(b_start, TEXT_DIGITS);
    *a = a_start + a_size;
    *b = b_start + b_size;
    return a_size != b_size ? (a_size < b_size ? -1 : 1) : strncmp(a_start, b_start, a_size);
}

int text_compare_naturally(const char *a, const char *b)
{
    int tie_breaker = strcmp(a, b);
    int order = 0;
    while (order == 0 && (*a || *b)) {
        if (strspn(a, TEXT_DIGITS) && strspn(b, TEXT_DIGITS))
            order = compare_numbers(&a, &b);
        else
            order = (int)text_to_lower((uint8_t)*a++) - (int)text_to_lower((uint8_t)*b++);
    }
    return order ? order : tie_breaker;
}

static size_t blank_size(const char *at)
{
    return *at == ' ' || *at == '\t'                                  ? 1
           : at[0] == NO_BREAK_SPACE[0] && at[1] == NO_BREAK_SPACE[1] ? 2
                                                                      : 0;
}

const char *text_after_blanks(const char *text)
{
    while (blank_size(text))
        text += blank_size(text);
    return text;
}

static char *skip_blanks(char *text)
{
    return text + (text_after_blanks(text) - text);
}

size_t text_word_size(const char *text)
{
    size_t size = 0;
    while (text[size] && !blank_size(text + size))
        size++;
    return size;
}

char *text_trim(char *text)
{
    text = skip_blanks(text);
    char *end = text;
    for (char *at = text; *at; at = skip_blanks(end))
        end = at + 1;
    *end = '\0';
    return text;
}

char *text_next_word(char **cursor)
{
    char *word = skip_blanks(*cursor);
    char *end = word + text_word_size(word);
    *cursor = end + blank_size(end);
    *end = '\0';
    return *word ? word : NULL;
}

uint32_t text_next_character(const char **cursor)
{
    static const uint32_t smallest[] = {0, 0x80, 0x800, 0x10000};
    uint32_t lead = (uint8_t) * (*cursor)++;
    if (lead < 0x80)
        return lead;
    if (lead < 0xc0 || lead > 0xf4)
        return 0;
    unsigned more = lead >= 0xf0 ? 3 : lead >= 0xe0 ? 2 : 1;
    uint32_t character = lead & (0x3fU >> more);
    for (unsigned i = 0; i < more; i++) {
        if (((uint8_t) * *cursor & 0xc0) != 0x80)
            return 0;
        character = character << 6 | ((uint8_t) * (*cursor)++ & 0x3fU);
    }
    return character >= smallest[more] ? character : 0;
}

bool text_is_printable(uint32_t character)
{
    bool is_control = character < 0x20 || (character >= 0x7f && character < 0xa0);
    bool reorders = (character >= 0x2028 && character <= 0x202e) ||
                    (character >= 0x2066 && character <= 0x2069);
    return !is_control && !reorders;
}

char text_to_ascii(uint32_t character)
{
    static const char from_00c0[] =
        "AAAAAAACEEEEIIIIDNOOOOOxOUUUUYPsaaaaaaaceeeeiiiidnooooo/ouuuuypy"
        "AaAaAaCcCcCcCcDdDdEeEeEeEeEeGgGgGgGgHhHhIiIiIiIiIiIiJjKkkLlLlLlL"
        "lLlNnNnNnnNnOoOoOoOoRrRrRrSsSsSsSsTtTtTtUuUuUuUuUuUuWwYyYZzZzZzs";
    static const char from_2010[] = "------|_'',`\"\"\"\"++*>...";
    if (character >= 0x20 && character < 0x7f)
        return (char)character;
    if (character - 0xc0 < sizeof from_00c0 - 1)
        return from_00c0[character - 0xc0];
    if (character - 0x2010 < sizeof from_2010 - 1)
        return from_2010[character - 0x2010];
    return character == 0xa0 ? ' ' : '?';
}

int text_width(const char *text)
{
    int width = 0;
    for (; *text; width++)
        text_next_character(&text);
    return width;
}
