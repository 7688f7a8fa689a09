#include "data/field.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "base/number.h"

/* What starts a formula or a quotation in a spreadsheet's cell. */
#define NEVER_FIRST SHEET_FORMULA_STARTS "'\""

const char *const field_off_on[] = {"off", "on", NULL};

const struct field *field_find(const struct field *table, const char *key)
{
    for (; table->key; table++)
        if (text_equals_nocase(table->key, key))
            return table;
    return NULL;
}

void field_suggest(const struct field *table, struct suggestion *suggestion)
{
    for (; table->key; table++)
        suggestion_offer(suggestion, table->key);
}

int32_t field_get(const struct field *field, const void *record)
{
    int32_t value;
    memcpy(&value, (const char *)record + field->offset, sizeof value);
    return value;
}

void field_set(const struct field *field, void *record, int32_t value)
{
    memcpy((char *)record + field->offset, &value, sizeof value);
}

/* The index of a word in a NULL-terminated list, in any case or spelling; or -1. */
static int index_of_word(const char *const *words, const char *text)
{
    static const char *const spellings[][2] = {{"colorblind", "colourblind"},
                                               {"color-blind", "colourblind"},
                                               {"colour-blind", "colourblind"}};
    for (size_t i = 0; i < COUNT_OF(spellings); i++)
        if (text_equals_nocase(text, spellings[i][0]))
            return text_index_nocase(words, spellings[i][1]);
    return text_index_nocase(words, text);
}

static int find_word(const struct field *field, const char *text)
{
    static const char *const other_switches[] = {"false", "true", "no", "yes", "0", "1", NULL};
    int index = index_of_word(field->words, text);
    if (index < 0 && field->words == field_off_on)
        return text_index_nocase(other_switches, text) % 2;
    return index;
}

/* A number may be followed by its own unit, as a word or as that word's sign. */
static size_t size_without_unit(const struct field *field, const char *text)
{
    const char *unit = field->unit ? field->unit : "";
    const char *sign = text_equals(unit, "percent")   ? "%"
                       : text_equals(unit, "degrees") ? TEXT_DEGREE
                                                      : unit;
    const char *ending = text_ends_with_nocase(text, unit) ? unit : sign;
    return strlen(text) - (text_ends_with_nocase(text, ending) ? strlen(ending) : 0);
}

static enum number_status parse_number(const struct field *field, const char *text, int32_t *value)
{
    size_t size = size_without_unit(field, text);
    char *bare = text[size] ? memory_copy(text, size) : NULL;
    const char *number = bare ? text_trim(bare) : text;
    enum number_status status = field->type == FIELD_TYPE_INT
                                    ? number_parse_int(number, field->low, field->high, value)
                                    : number_parse_fixed(number, field->low, field->high, value);
    free(bare);
    return status;
}

static enum number_status parse_value(const struct field *field, const char *text, int32_t *value)
{
    if (field->type != FIELD_TYPE_WORD)
        return parse_number(field, text, value);
    int index = find_word(field, text);
    if (index < 0)
        return NUMBER_MALFORMED;
    *value = index;
    return NUMBER_OK;
}

static struct phrase field_format(const struct field *field, int32_t value)
{
    if (field->type == FIELD_TYPE_WORD)
        return text_format("%s", field->words[value]);
    return field->type == FIELD_TYPE_FIXED ? number_format_fixed(value) : text_format("%d", value);
}

static bool counts_characters(const struct field *field)
{
    return field->unit && text_equals(field->unit, FIELD_CHARACTERS);
}

static int longest_text(const struct field *field)
{
    return counts_characters(field) ? field->high / TEXT_LONGEST_CHARACTER : field->high;
}

/* What the field admits: "1 to 60 u/s", "last or main". */
struct phrase field_range(const struct field *field)
{
    if (field->type == FIELD_TYPE_TEXT)
        return text_format("%d to %d %s that do not start with a sign or a quote", field->low,
                           longest_text(field),
                           counts_characters(field) ? FIELD_CHARACTERS : "bytes of text");
    if (field->type != FIELD_TYPE_WORD)
        return text_format("%s to %s%s%s", field_format(field, field->low).text,
                           field_format(field, field->high).text, *field->unit ? " " : "",
                           field->unit);
    struct phrase list = text_format("%s", field->words[0]);
    for (const char *const *word = field->words + 1; *word; word++)
        list = text_list_with(list.text, *word, !word[1]);
    return list;
}

bool field_parse(const struct field *field, const char *text, struct location location,
                 int32_t *value, struct diagnostics *diag)
{
    static const char *const faults[] = {
        [NUMBER_MALFORMED] = "is not a number",
        [NUMBER_NOT_WHOLE] = "is not a whole number",
        [NUMBER_OUT_OF_RANGE] = "is out of range",
        [NUMBER_AMBIGUOUS] = "could mean thousands or decimals, so drop the separator or the zeros",
    };
    enum number_status status = parse_value(field, text, value);
    if (status == NUMBER_OK)
        return true;
    if (!*text)
        diag_error(diag, location, "%s has no value; it takes %s", field->key,
                   field_range(field).text);
    else
        diag_error(diag, location, "'%s' %s; %s takes %s", text_excerpt(text).text,
                   field->type == FIELD_TYPE_WORD ? "is not a choice" : faults[status], field->key,
                   field_range(field).text);
    return false;
}

bool field_parse_cell(const struct field *field, const struct row *row, size_t column,
                      int32_t *value, struct diagnostics *diag)
{
    return field_parse(field, row_cell(row, column), row_location(row, column), value, diag);
}

bool field_parse_int_cell(const struct row *row, size_t column, const char *name, int32_t low,
                          int32_t high, int32_t *value, struct diagnostics *diag)
{
    struct field field = {name, 0, FIELD_TYPE_INT, low, high, .unit = ""};
    return field_parse_cell(&field, row, column, value, diag);
}

static size_t size_of(const struct field *field)
{
    return field->type == FIELD_TYPE_TEXT ? (size_t)field->high + 1 : sizeof(int32_t);
}

void field_cycle(const struct field *field, void *record, int step)
{
    int count = 0;
    while (field->words[count])
        count++;
    field_set(field, record, int_wrap(field_get(field, record) + step, count));
}

void field_copy(const struct field *field, void *to, const void *from)
{
    memcpy((char *)to + field->offset, (const char *)from + field->offset, size_of(field));
}

bool field_is_same(const struct field *field, const void *record, const void *other)
{
    return memcmp((const char *)record + field->offset, (const char *)other + field->offset,
                  size_of(field)) == 0;
}

/* Nearly all text is, and a large table has a great deal of it. */
static bool is_plain(const char *text, size_t size)
{
    size_t length = 0;
    while (text[length] >= ' ' && text[length] <= '~')
        length++;
    return !text[length] && length < size &&
           (length == 0 || (!strchr(NEVER_FIRST " ", *text) && text[length - 1] != ' '));
}

void field_fit_text(char *member, size_t size, const char *text)
{
    if (is_plain(text, size)) {
        strncpy(member, text, size);
        return;
    }
    struct buffer printable = {0};
    buffer_add_text(&printable, "");
    buffer_add_printable(&printable, text);
    char *start = text_trim(printable.bytes);
    while (*start && strchr(NEVER_FIRST, *start))
        start = text_trim(start + 1);
    const char *end = start;
    for (const char *next = end; *next;) {
        bool is_blank = text_to_ascii(text_next_character(&next)) == ' ';
        if ((size_t)(next - start) < size && !is_blank)
            end = next;
    }
    memset(member, 0, size);
    memcpy(member, start, (size_t)(end - start));
    buffer_free(&printable);
}

void field_fit_key(char *member, size_t size, const char *text)
{
    struct phrase mark = text_format("_%08x", (unsigned)(hash_text(HASH_START, text) & UINT32_MAX));
    field_fit_text(member, size, text);
    if (text_equals(member, text))
        return;
    memset(member, 0, size);
    field_fit_text(member, size - strlen(mark.text), text);
    memcpy(member + strlen(member), mark.text, strlen(mark.text) + 1);
}

bool field_store(const struct field *field, const char *text, struct location location,
                 void *record, struct diagnostics *diag)
{
    if (field->type != FIELD_TYPE_TEXT) {
        int32_t value;
        if (!field_parse(field, text, location, &value, diag))
            return false;
        field_set(field, record, value);
        return true;
    }
    char *fitted = memory_zeroed(size_of(field), 1);
    field_fit_text(fitted, size_of(field), text);
    bool fits = strcmp(fitted, text) == 0 && strlen(text) >= (size_t)field->low &&
                text_width(text) <= longest_text(field);
    if (fits)
        memcpy((char *)record + field->offset, fitted, size_of(field));
    else
        diag_error(diag, location, "'%s' will not do; %s takes %s", text_excerpt(text).text,
                   field->key, field_range(field).text);
    free(fitted);
    return fits;
}

const struct field *field_apply(const struct field *table, void *record,
                                const struct setting *setting, struct diagnostics *diag)
{
    const struct field *field = field_find(table, setting->key);
    if (!field) {
        struct suggestion suggestion = {.typed = setting->key};
        field_suggest(table, &suggestion);
        diag_unknown(diag, setting->key_location, "key", &suggestion);
        return NULL;
    }
    return field_store(field, setting->value, setting->value_location, record, diag) ? field : NULL;
}

struct phrase field_show(const struct field *field, const void *record)
{
    if (field->type == FIELD_TYPE_TEXT)
        return text_format("%s", (const char *)record + field->offset);
    return field_format(field, field_get(field, record));
}

static void write_ini(const struct field *table, const void *record, const char *prefix,
                      struct buffer *out)
{
    for (const struct field *field = table; field->key; field++) {
        size_t section_size = strcspn(field->key, ".");
        if (field == table || strncmp(field->key, field[-1].key, section_size + 1) != 0)
            buffer_format(out, "\n[%.*s]\n", (int)section_size, field->key);
        buffer_format(out, "; %s (%s)\n%s%s = %s\n", field->help, field_range(field).text, prefix,
                      field->key + section_size + 1, field_show(field, record).text);
    }
}

void field_write_ini(const struct field *table, const void *record, struct buffer *out)
{
    write_ini(table, record, "", out);
}

void field_write_ini_sample(const struct field *table, const void *record, struct buffer *out)
{
    write_ini(table, record, ";", out);
}
