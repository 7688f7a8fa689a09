#include "store/table_file.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"

#define TABLE_FILE_MOST_BYTES ((size_t)16 << 20)

static char *record_at(const struct table_file *table, size_t index)
{
    return (char *)table->records + index * table->format->table.record_size;
}

void table_file_insert(struct table_file *table, size_t index, const void *record)
{
    size_t size = table->format->table.record_size;
    table->records = memory_reserve(table->records, &table->capacity, table->count + 1, size);
    memmove(record_at(table, index + 1), record_at(table, index), (table->count - index) * size);
    memcpy(record_at(table, index), record, size);
    table->count++;
    table->is_unsaved = true;
}

void table_file_remove(struct table_file *table, size_t index)
{
    table->count--;
    memmove(record_at(table, index), record_at(table, index + 1),
            (table->count - index) * table->format->table.record_size);
    table->is_unsaved = true;
}

void table_file_free(struct table_file *table)
{
    free(table->records);
    *table = (struct table_file){.format = table->format};
}

static void take_record(void *table, const void *record, const struct row *row,
                        const struct row *header, struct diagnostics *diag)
{
    (void)row, (void)header, (void)diag;
    table_file_insert(table, ((struct table_file *)table)->count, record);
}

struct sort_key {
    const struct table_file *table;
    size_t index;
};

static int compare_keys(const void *first, const void *second)
{
    const struct sort_key *a = first;
    const struct sort_key *b = second;
    const struct table_file *table = a->table;
    int order = table->format->compare(record_at(table, a->index), record_at(table, b->index));
    return order ? order : (a->index > b->index) - (a->index < b->index);
}

static void sort_records(struct table_file *table)
{
    struct table_file sorted = {.format = table->format};
    struct sort_key *keys = memory_zeroed(table->count, sizeof *keys);
    for (size_t i = 0; i < table->count; i++)
        keys[i] = (struct sort_key){table, i};
    qsort(keys, table->count, sizeof *keys, compare_keys);
    for (size_t i = 0; i < table->count; i++)
        table_file_insert(&sorted, i, record_at(table, keys[i].index));
    free(keys);
    table_file_free(table);
    *table = sorted;
}

static bool check_format(const struct table_file_format *format, const struct sheet *sheet,
                         struct diagnostics *diag)
{
    const struct row *first = &sheet->rows[0];
    int32_t version;
    if (sheet->count == 0 || !text_equals_nocase(row_cell(first, 0), format->name) ||
        number_parse_int(row_cell(first, 1), 1, INT32_MAX, &version) != NUMBER_OK) {
        diag_error(diag, (struct location){sheet->file, 1, 1, true},
                   "the file should start with '%s' and a version", format->name);
        return false;
    }
    if (version > format->version)
        diag_error(diag, row_location(first, 1),
                   "format %d is from a newer ricotty; this one reads %d", version,
                   format->version);
    return version <= format->version;
}

bool table_file_parse(struct table_file *table, struct source source, struct diagnostics *diag)
{
    unsigned errors = diag->errors;
    struct table_file read = {.format = table->format};
    struct sheet sheet;
    if (!sheet_parse(&sheet, source, diag))
        return false;
    if (check_format(table->format, &sheet, diag))
        table_read(&sheet, 1, table->format->table, take_record, &read, diag);
    sheet_free(&sheet);
    if (diag->errors != errors) {
        table_file_free(&read);
        return false;
    }
    if (read.format->compare)
        sort_records(&read);
    table_file_free(table);
    *table = read;
    table->is_unsaved = false;
    return true;
}

bool table_file_load(struct table_file *table, const struct home *home, struct diagnostics *diag)
{
    struct source source;
    enum file_status status =
        home_read(home->data, table->format->file, TABLE_FILE_MOST_BYTES, &source, diag);
    if (status != FILE_READ)
        return status == FILE_MISSING;
    diag->remark = "the file is kept as it is, and nothing is saved in it";
    bool is_sound = table_file_parse(table, source, diag);
    diag->remark = NULL;
    source_free(&source);
    return is_sound;
}

void table_file_write(const struct table_file *table, struct buffer *text)
{
    buffer_format(text, "%s\t%d\n", table->format->name, table->format->version);
    table_write(table->format->table, table->records, table->count, text);
}

void table_file_save(struct table_file *table, const struct home *home, struct diagnostics *diag)
{
    if (!table->is_unsaved)
        return;
    struct buffer text = {0};
    table_file_write(table, &text);
    table->is_unsaved = !home_write(home->data, table->format->file, &text, diag);
    buffer_free(&text);
}
