#include "data/table.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

struct reader {
    struct table_format format;
    table_starter *start; /* NULL if every column must be given */
    table_handler *handler;
    void *context;
    struct diagnostics *diag;
};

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

bool table_row_gives(const struct row *row, const struct row *header, const struct field *column)
{
    size_t at = find_column(header, column->key);
    bool may_be_blank = column->type == FIELD_TYPE_TEXT && column->low == 0;
    return at < header->count && (may_be_blank || *row_cell(row, at));
}

static bool is_required(const struct reader *reader, const struct field *column)
{
    return !reader->start || column == reader->format.columns;
}

static bool check_header(const struct reader *reader, const struct row *header)
{
    const struct field *columns = reader->format.columns;
    struct diagnostics *diag = reader->diag;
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
        if (is_required(reader, field) && find_column(header, field->key) == header->count)
            diag_error(diag, row_location(header, header->count), "the column '%s' is missing",
                       field->key);
    return diag->errors == errors;
}

static bool read_record(const struct reader *reader, const struct row *row,
                        const struct row *header, void *record)
{
    const struct field *columns = reader->format.columns;
    bool is_good = row->count <= header->count;
    if (!is_good)
        diag_error(reader->diag, row_location(row, row->count - 1), "this cell is in no column");
    if (reader->start)
        reader->start(reader->context, row_cell(row, find_column(header, columns->key)), record);
    for (size_t i = 0; i < header->count; i++) {
        const struct field *column = field_find(columns, row_cell(header, i));
        if (is_required(reader, column) || table_row_gives(row, header, column))
            is_good &=
                field_store(column, row_cell(row, i), row_location(row, i), record, reader->diag);
    }
    return is_good;
}

static void read_rows(const struct reader *reader, const struct sheet *sheet, size_t first)
{
    while (first < sheet->count && sheet->rows[first].count == 0)
        first++;
    if (first >= sheet->count) {
        diag_error(reader->diag, (struct location){sheet->file, (uint32_t)first + 1, 1, true},
                   "the row that names the columns is missing");
        return;
    }
    const struct row *header = &sheet->rows[first];
    if (!check_header(reader, header))
        return;
    void *record = memory_zeroed(1, reader->format.record_size);
    for (size_t i = first + 1; i < sheet->count && !diag_is_full(reader->diag); i++) {
        const struct row *row = &sheet->rows[i];
        if (row->count && read_record(reader, row, header, record))
            reader->handler(reader->context, record, row, header, reader->diag);
    }
    free(record);
}

void table_read(const struct sheet *sheet, size_t first, struct table_format format,
                table_handler *handler, void *context, struct diagnostics *diag)
{
    read_rows(&(struct reader){format, NULL, handler, context, diag}, sheet, first);
}

void table_read_partial(const struct sheet *sheet, struct table_format format, table_starter *start,
                        table_handler *handler, void *context, struct diagnostics *diag)
{
    read_rows(&(struct reader){format, start, handler, context, diag}, sheet, 0);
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
