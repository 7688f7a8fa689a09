#include "data/words.h"

#include <string.h>

#include "base/number.h"

struct words words_of(char *line, struct location location, struct diagnostics *diag)
{
    return (struct words){
        .line = line, .rest = text_trim(line), .location = location, .diag = diag};
}

bool words_has_more(const struct words *words)
{
    return !words->has_failed && *words->rest;
}

void words_fail(struct words *words, const char *format, ...)
{
    if (words->has_failed)
        return;
    struct buffer cause = {0};
    va_list values;
    va_start(values, format);
    buffer_vformat(&cause, format, values);
    va_end(values);
    diag_error(words->diag, words->location, "%s", buffer_text(&cause));
    buffer_free(&cause);
    words->has_failed = true;
}

const char *words_next(struct words *words, const char *name)
{
    if (words->has_failed)
        return "";
    const char *word = text_next_word(&words->rest);
    words->location.column = (uint32_t)((word ? word : words->rest) - words->line) + 1;
    if (!word)
        words_fail(words, "%s is missing", name);
    return word ? word : "";
}

const char *words_rest(struct words *words)
{
    const char *rest = words->rest;
    words->rest += strlen(rest);
    return rest;
}

bool words_end(struct words *words)
{
    if (words_has_more(words))
        words_fail(words, "'%s' is one word too many", text_excerpt(words_next(words, "")).text);
    return !words->has_failed;
}

static int32_t read_field(struct words *words, struct field field)
{
    int32_t value = field.low;
    const char *word = words_next(words, field.key);
    if (!words->has_failed)
        words->has_failed = !field_parse(&field, word, words->location, &value, words->diag);
    return value;
}

int32_t words_int(struct words *words, const char *name, int32_t low, int32_t high)
{
    return read_field(words, (struct field){name, 0, FIELD_TYPE_INT, low, high, .unit = ""});
}

fixed words_fixed(struct words *words, const char *name, fixed low, fixed high)
{
    return read_field(words, (struct field){name, 0, FIELD_TYPE_FIXED, low, high, .unit = ""});
}

int words_choice(struct words *words, const char *name, const char *const *choices)
{
    return read_field(words, (struct field){name, 0, FIELD_TYPE_WORD, .words = choices});
}

uint64_t words_u64(struct words *words, const char *name, unsigned base)
{
    uint64_t value = 0;
    const char *word = words_next(words, name);
    if (!number_parse_u64(word, base, &value))
        words_fail(words, "'%s' is not %s", text_excerpt(word).text, name);
    return value;
}

const struct field *words_setting(struct words *words, const struct field *table, void *record)
{
    struct setting setting = {.key = words_next(words, "SECTION.KEY")};
    setting.key_location = words->location;
    setting.value = words_next(words, "VALUE");
    setting.value_location = words->location;
    const struct field *field =
        words->has_failed ? NULL : field_apply(table, record, &setting, words->diag);
    words->has_failed = field == NULL;
    return field;
}
