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

bool table_is_notes(const struct row *header, size_t column)
{
    static const char *const names[] = {"notes", "note", "comments", "comment", "remarks", NULL};
    return text_index_nocase(names, row_cell(header, column)) >= 0;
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

static void reject_column(const struct reader *reader, const struct row *header, size_t index)
{
    struct suggestion suggestion = {.typed = row_cell(header, index)};
    field_suggest(reader->format.columns, &suggestion);
    if (reader->start)
        suggestion_offer(&suggestion, "notes");
    diag_unknown(reader->diag, row_location(header, index), "column", &suggestion);
}

static bool check_header(const struct reader *reader, const struct row *header)
{
    const struct field *columns = reader->format.columns;
    struct diagnostics *diag = reader->diag;
    unsigned errors = diag->errors;
    for (size_t i = 0; i < header->count && !diag_is_full(diag); i++) {
        if (reader->start && table_is_notes(header, i))
            continue;
        const char *name = row_cell(header, i);
        if (!field_find(columns, name))
            reject_column(reader, header, i);
        else if (find_column(header, name) != i)
            diag_error(diag, row_location(header, i), "a second column '%s'", name);
    }
    for (const struct field *field = columns; field->key; field++)
        if (is_required(reader, field) && find_column(header, field->key) == header->count)
            diag_error(diag, row_location(header, header->count), "the column '%s' is missing",
                       field->key);
    return diag->errors == errors;
}

/* Returns whether the record is fit to be handed on. */
static bool read_record(const struct reader *reader, const struct row *row,
                        const struct row *header, void *record)
{
    const struct field *columns = reader->format.columns;
    if (row->count > header->count)
        diag_error(reader->diag, row_location(row, row->count - 1), "this cell is in no column");
    bool is_fit = reader->start || row->count <= header->count;
    if (reader->start)
        reader->start(reader->context, row_cell(row, find_column(header, columns->key)), record);
    for (size_t i = 0; i < header->count; i++) {
        const struct field *column = field_find(columns, row_cell(header, i));
        if (column && (is_required(reader, column) || table_row_gives(row, header, column)))
            is_fit &=
                field_store(column, row_cell(row, i), row_location(row, i), record, reader->diag) ||
                !is_required(reader, column);
    }
    return is_fit;
}

static bool has_only_notes(const struct row *row, const struct row *header)
{
    for (size_t i = 0; i < row->count; i++)
        if (*row->cells[i] && !table_is_notes(header, i))
            return false;
    return true;
}

/* Returns whether every row was handed on. */
static bool read_rows(const struct reader *reader, const struct sheet *sheet, size_t first)
{
    while (first < sheet->count && sheet->rows[first].count == 0)
        first++;
    if (first >= sheet->count) {
        diag_error(reader->diag, (struct location){sheet->file, (uint32_t)first + 1, 1, true},
                   "the row that names the columns is missing");
        return false;
    }
    const struct row *header = &sheet->rows[first];
    if (!check_header(reader, header))
        return false;
    bool is_whole = true;
    void *record = memory_zeroed(1, reader->format.record_size);
    for (size_t i = first + 1; i < sheet->count && !diag_is_full(reader->diag); i++) {
        const struct row *row = &sheet->rows[i];
        if (has_only_notes(row, header))
            continue;
        if (read_record(reader, row, header, record))
            reader->handler(reader->context, record, row, header, reader->diag);
        else
            is_whole = false;
    }
    free(record);
    return is_whole;
}

void table_read(const struct sheet *sheet, size_t first, struct table_format format,
                table_handler *handler, void *context, struct diagnostics *diag)
{
    read_rows(&(struct reader){format, NULL, handler, context, diag}, sheet, first);
}

static void warn_of_title(const struct row *row, struct diagnostics *diag)
{
    size_t column = 0;
    while (!*row->cells[column])
        column++;
    diag_warn(diag, row_location(row, column),
              "'%s' is above the row that names the columns, and is ignored",
              text_excerpt(row->cells[column]).text);
}

bool table_read_partial(const struct sheet *sheet, struct table_format format, table_starter *start,
                        table_handler *handler, void *context, struct diagnostics *diag)
{
    size_t header = sheet_find_cell(sheet, format.columns->key);
    size_t first = header < sheet->count ? header : 0;
    for (size_t i = 0; i < first; i++)
        if (sheet->rows[i].count)
            warn_of_title(&sheet->rows[i], diag);
    return read_rows(&(struct reader){format, start, handler, context, diag}, sheet, first);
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
