#include "data/recut.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

const char *recut_line(struct recut *recut, const struct row *row)
{
    if (!recut->text) {
        char *rest = recut->text = source_decode_start(recut->source);
        recut->lines = memory_zeroed(recut->sheet->count, sizeof *recut->lines);
        for (size_t i = 0; i < recut->sheet->count; i++)
            recut->lines[i] = source_next_line(&rest);
    }
    return recut->lines[row->line - 1];
}

bool recut_may_be_one_text(struct recut *recut, const struct row *row)
{
    return recut->sheet->separator != '\t' && *text_after_blanks(recut_line(recut, row)) != '"';
}

static void write_cell(struct buffer *out, const char *cell, size_t size)
{
    buffer_add_text(out, "\"");
    for (size_t i = 0; i < size; i++)
        buffer_add(out, cell[i] == '"' ? "\"\"" : cell + i, cell[i] == '"' ? 2 : 1);
    buffer_add_text(out, "\"\t");
}

void recut_add(struct recut *recut, const struct row *row, const char *cell, size_t size)
{
    if (!recut->rows)
        recut->rows = memory_zeroed(recut->sheet->count, sizeof *recut->rows);
    write_cell(&recut->rows[row->line - 1], cell, size);
}

void recut_add_words(struct recut *recut, const struct row *row, const char *text)
{
    for (; *(text = text_after_blanks(text)); text += text_word_size(text))
        recut_add(recut, row, text, text_word_size(text));
}

/* Frees the new rows. */
static void write_rows(struct recut *recut, struct buffer *out)
{
    for (size_t i = 0; i < recut->sheet->count; i++) {
        const struct row *row = &recut->sheet->rows[i];
        for (size_t column = 0; column < row->count && !recut->rows[i].size; column++)
            write_cell(out, row->cells[column], strlen(row->cells[column]));
        buffer_format(out, "%s\n", buffer_text(&recut->rows[i]));
        buffer_free(&recut->rows[i]);
    }
    free(recut->rows);
}

void recut_close(struct recut *recut)
{
    free(recut->lines);
    free(recut->text);
    if (!recut->rows)
        return;
    struct buffer text = {0};
    struct diagnostics none = {0};
    char separator = recut->sheet->separator;
    write_rows(recut, &text);
    sheet_free(recut->sheet);
    sheet_parse(recut->sheet, (struct source){recut->source.name, text.bytes, text.size}, &none);
    recut->sheet->separator = separator;
    diag_free(&none);
    buffer_free(&text);
}
