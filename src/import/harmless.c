#include "import/harmless.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "data/sheet.h"

#define LONGEST_INI_VALUE 120 /* bytes */
#define LONGEST_FILE_NAME 32

static void replace_all(char *text, char old, char new)
{
    while ((text = strchr(text, old)))
        *text++ = new;
}

/* Trimmed as a reader would trim it, so that no blank hides how it starts. To be freed. */
static char *make_printable(const char *text)
{
    struct buffer printable = {0};
    char *copy = memory_copy_text(text);
    replace_all(copy, '\t', ' ');
    buffer_add_printable(&printable, text_trim(copy));
    free(copy);
    return buffer_take(&printable);
}

void harmless_add_cell(struct buffer *out, const char *text)
{
    char *cell = make_printable(text);
    buffer_add_text(out, strspn(cell, SHEET_FORMULA_STARTS) ? "'" : "");
    sheet_add_cell(out, cell);
    free(cell);
}

struct phrase harmless_ini_value(const char *text)
{
    char *value = make_printable(text);
    /* Our INI has no way to write a quote inside quotes. */
    replace_all(value, '"', '\'');
    const char *end = value;
    while (*end && end - value < LONGEST_INI_VALUE)
        text_next_character(&end);
    struct phrase quoted = text_format("\"%.*s%s\"", (int)(end - value), value, *end ? "..." : "");
    free(value);
    return quoted;
}

struct phrase harmless_file_name(const char *text, const char *otherwise)
{
    struct phrase name = text_to_file_name(text, "_", LONGEST_FILE_NAME);
    return *name.text ? name : text_format("%s", otherwise);
}
