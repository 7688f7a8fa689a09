#include "edit/lines.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

static size_t count_in(const char *from, const char *end, char wanted)
{
    size_t count = 0;
    for (; from < end; from++)
        count += *from == wanted;
    return count;
}

static bool is_plain(struct source source, const struct sheet *sheet)
{
    const char *end = source.bytes + source.size;
    size_t lines = count_in(source.bytes, end, '\n') + (source.size && end[-1] != '\n');
    return lines == sheet->count && !memchr(source.bytes, '\0', source.size) &&
           memchr(source.bytes, '\t', source.size);
}

struct lines lines_open(struct source source, const struct sheet *sheet)
{
    struct lines lines = {.sheet = sheet, .ending = "\n"};
    if (!is_plain(source, sheet))
        return lines;
    const char *end = source.bytes + source.size;
    size_t mark = strlen(BYTE_ORDER_MARK);
    mark = source.size >= mark && memcmp(source.bytes, BYTE_ORDER_MARK, mark) == 0 ? mark : 0;
    buffer_add(&lines.text, source.bytes, mark);
    lines.starts = memory_zeroed(sheet->count + 1, sizeof *lines.starts);
    lines.starts[0] = source.bytes + mark;
    for (size_t line = 0; line < sheet->count; line++) {
        const char *feed = memchr(lines.starts[line], '\n', (size_t)(end - lines.starts[line]));
        lines.starts[line + 1] = feed ? feed + 1 : end;
        if (line == 0 && feed && feed > source.bytes && feed[-1] == '\r')
            lines.ending = "\r\n";
    }
    return lines;
}

struct buffer lines_close(struct lines *lines)
{
    free((void *)lines->starts);
    return lines->text;
}

/* A file's last line may have had no ending. */
static void begin_line(struct lines *lines)
{
    if (lines->is_unended)
        buffer_add_text(&lines->text, lines->ending);
    lines->is_unended = false;
}

/* Whether splitting the source's line at its tabs gives the cells that the sheet has for it. */
static bool is_plain_line(const struct lines *lines, size_t line)
{
    const struct row *row = &lines->sheet->rows[line];
    char *text =
        memory_copy(lines->starts[line], (size_t)(lines->starts[line + 1] - lines->starts[line]));
    text[strcspn(text, "\r\n")] = '\0';
    bool is_same = true;
    size_t count = 0;
    for (char *rest = text; rest && is_same; count++)
        is_same = text_equals(sheet_take_cell(&rest, '\t'), row_cell(row, count));
    free(text);
    return is_same && count >= row->count;
}

void lines_keep(struct lines *lines, size_t line)
{
    const struct row *row = &lines->sheet->rows[line];
    begin_line(lines);
    if (lines->starts && is_plain_line(lines, line)) {
        buffer_add(&lines->text, lines->starts[line],
                   (size_t)(lines->starts[line + 1] - lines->starts[line]));
        lines->is_unended = lines->starts[line + 1][-1] != '\n';
        return;
    }
    for (size_t cell = 0; cell < row->count; cell++)
        lines_add_cell(lines, row->cells[cell]);
    lines_end(lines);
}

void lines_add_cell(struct lines *lines, const char *cell)
{
    struct buffer *text = &lines->text;
    begin_line(lines);
    buffer_add_text(text, lines->is_in_line ? "\t" : "");
    lines->is_in_line = true;
    /* Cells are trimmed as they are read. */
    if (*cell && strchr(SHEET_FORMULA_STARTS, *cell) && !number_is_numeral(cell))
        buffer_add_text(text, " ");
    sheet_add_cell(text, cell);
}

void lines_end(struct lines *lines)
{
    begin_line(lines);
    buffer_add_text(&lines->text, lines->ending);
    lines->is_in_line = false;
}
