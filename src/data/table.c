#include "data/table.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

static size_t find_column(const struct row *header, const char *key)
{
    size_t column = 0;
    while (column < header->count && !text_equals_nocase(row_cell(header, column), key))
        column++;
    return column;
}

struct location table_location(const struct row *row, const struct row *header, const char *key)
{
    return row_location(row, find_column(header, key));
}

static bool check_header(const struct row *header, const struct field *columns,
                         struct diagnostics *diag)
{
    unsigned errors = diag->errors;
    for (size_t i = 0; i < header->count && !diag_is_full(diag); i++) {
        struct suggestion suggestion = {.typed = row_cell(header, i)};
        field_suggest(columns, &suggestion);
        if (!field_find(columns, suggestion.typed))
            diag_unknown(diag, row_location(header, i), "column", &suggestion);
        else if (find_column(header, suggestion.typed) != i)
            diag_error(diag, row_location(header, i), "a second column '%s'", suggestion.typed);
    }
    for (const struct field *field = columns; field->key; field++)
        if (find_column(header, field->key) == header->count)
            diag_error(diag, row_location(header, header->count), "the column '%s' is missing",
                       field->key);
    return diag->errors == errors;
}

static bool read_record(const struct row *row, const struct row *header,
                        const struct field *columns, void *record, struct diagnostics *diag)
{
    bool is_good = row->count <= header->count;
    if (!is_good)
        diag_error(diag, row_location(row, row->count - 1), "this cell is in no column");
    for (size_t i = 0; i < header->count; i++)
        is_good &= field_store(field_find(columns, row_cell(header, i)), row_cell(row, i),
                               row_location(row, i), record, diag);
    return is_good;
}

void table_read(const struct sheet *sheet, size_t first, struct table_format format,
                table_handler *handler, void *context, struct diagnostics *diag)
{
    while (first < sheet->count && sheet->rows[first].count == 0)
        first++;
    if (first >= sheet->count) {
        diag_error(diag, (struct location){sheet->file, (uint32_t)first + 1, 1, true},
                   "the row that names the columns is missing");
        return;
    }
    const struct row *header = &sheet->rows[first];
    if (!check_header(header, format.columns, diag))
        return;
    void *record = memory_zeroed(1, format.record_size);
    for (size_t i = first + 1; i < sheet->count && !diag_is_full(diag); i++) {
        const struct row *row = &sheet->rows[i];
        if (row->count && read_record(row, header, format.columns, record, diag))
            handler(context, record, row, header, diag);
    }
    free(record);
}

void table_write(struct table_format format, const void *records, size_t count, struct buffer *out)
{
    for (const struct field *field = format.columns; field->key; field++)
        buffer_format(out, "%s%c", field->key, field[1].key ? '\t' : '\n');
    for (size_t i = 0; i < count; i++) {
        const char *record = (const char *)records + i * format.record_size;
        for (const struct field *field = format.columns; field->key; field++)
            buffer_format(out, "%s%c", field_show(field, record).text, field[1].key ? '\t' : '\n');
    }
}
