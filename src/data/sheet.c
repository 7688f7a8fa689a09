#include "data/sheet.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

static size_t count_of(const char *text, char wanted)
{
    size_t count = 0;
    for (; *text; text++)
        count += *text == wanted;
    return count;
}

static size_t count_lines_with(const char *text, char wanted)
{
    size_t count = 0;
    for (; (text = strchr(text, wanted)); text += strcspn(text, "\n"))
        count++;
    return count;
}

/* The separator is on nearly every line, and a comma or semicolon in prose or a decimal on few. */
static char find_separator(const char *text)
{
    if (strchr(text, '\t'))
        return '\t';
    return count_lines_with(text, ';') >= count_lines_with(text, ',') ? ';' : ',';
}

/* The quote that closes the cell opened at `open`, if the whole cell is quoted. Some spreadsheets
 * leave quotes inside a cell unescaped, so any other quote is ordinary text. */
static char *find_closing_quote(char *open, char separator)
{
    char *quote = strchr(open + 1, '"');
    while (quote && quote[1] == '"')
        quote = strchr(quote + 2, '"');
    if (!quote)
        return NULL;
    char after = quote[1 + strspn(quote + 1, " ")];
    return after == separator || after == '\0' ? quote : NULL;
}

static void unquote(char *open, const char *close)
{
    char *out = open;
    for (const char *in = open + 1; in < close; in += *in == '"' ? 2 : 1)
        *out++ = *in;
    *out = '\0';
}

char *sheet_take_cell(char **cursor, char separator)
{
    char *cell = *cursor + strspn(*cursor, " ");
    char *close = *cell == '"' ? find_closing_quote(cell, separator) : NULL;
    char *end = strchr(close ? close : cell, separator);
    *cursor = end ? end + 1 : NULL;
    if (end)
        *end = '\0';
    if (close)
        unquote(cell, close);
    return text_trim(cell);
}

static char *next_cell(char **cursor, char separator, struct location location,
                       struct diagnostics *diag)
{
    const char *cell = *cursor + strspn(*cursor, " ");
    if (*cell == '"' && !strchr(cell + 1, '"'))
        diag_error(diag, location,
                   "this quote is not closed on its line; a cell cannot hold a line break");
    return sheet_take_cell(cursor, separator);
}

bool sheet_parse(struct sheet *sheet, struct source source, struct diagnostics *diag)
{
    *sheet = (struct sheet){.file = source.name, .text = source_decode(source, diag)};
    if (!sheet->text)
        return false;
    char separator = sheet->separator = find_separator(sheet->text);
    size_t lines = count_of(sheet->text, '\n') + 1;
    sheet->rows = memory_zeroed(lines, sizeof *sheet->rows);
    sheet->cells = memory_zeroed(lines + count_of(sheet->text, separator), sizeof *sheet->cells);

    const char **free_cells = sheet->cells;
    char *rest = sheet->text;
    for (char *line; (line = source_next_line(&rest));) {
        struct row *row = &sheet->rows[sheet->count++];
        *row = (struct row){source.name, (uint32_t)sheet->count, 0, free_cells};
        for (uint32_t column = 0; line; column++) {
            row->cells[column] = next_cell(&line, separator, row_location(row, column), diag);
            if (*row->cells[column])
                row->count = column + 1;
        }
        free_cells += row->count;
    }
    return true;
}

void sheet_free(struct sheet *sheet)
{
    free(sheet->rows);
    free(sheet->cells);
    free(sheet->text);
    *sheet = (struct sheet){0};
}

size_t sheet_find_row(const struct sheet *sheet, const char *first_cell)
{
    size_t index = 0;
    while (index < sheet->count &&
           !text_equals_nocase(row_cell(&sheet->rows[index], 0), first_cell))
        index++;
    return index;
}

size_t sheet_find_cell(const struct sheet *sheet, const char *cell)
{
    for (size_t i = 0; i < sheet->count; i++)
        for (size_t column = 0; column < sheet->rows[i].count; column++)
            if (text_equals_nocase(sheet->rows[i].cells[column], cell))
                return i;
    return sheet->count;
}

const char *sheet_separator_name(char separator)
{
    return separator == '\t' ? "tabs" : separator == ',' ? "commas" : "semicolons";
}

void sheet_add_cell(struct buffer *out, const char *cell)
{
    bool is_quoted = *cell == '"';
    buffer_add_text(out, is_quoted ? "\"" : "");
    for (; *cell; cell++) {
        buffer_add(out, *cell == '\t' ? " " : cell, 1);
        buffer_add_text(out, is_quoted && *cell == '"' ? "\"" : "");
    }
    buffer_add_text(out, is_quoted ? "\"" : "");
}

const char *row_cell(const struct row *row, size_t column)
{
    return column < row->count ? row->cells[column] : "";
}

struct location row_location(const struct row *row, size_t column)
{
    return (struct location){row->file, row->line, (uint32_t)column + 1, true};
}

bool row_ends_by(const struct row *row, size_t count, struct diagnostics *diag)
{
    if (row->count <= count)
        return true;
    size_t extra = count;
    while (!*row_cell(row, extra))
        extra++;
    diag_error(diag, row_location(row, extra), "'%s' takes %zu value%s, so '%s' is one too many",
               text_excerpt(row_cell(row, 0)).text, count - 1, count == 2 ? "" : "s",
               text_excerpt(row_cell(row, extra)).text);
    return false;
}
