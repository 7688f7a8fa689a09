#include "store/table_file.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "store/lock.h"

#define MOST_BYTES ((size_t)16 << 20)

static char *record_at(const struct table_file_format *format, const struct records *records,
                       size_t index)
{
    return (char *)records->items + index * format->table.record_size;
}

/* The count if there is none. */
static size_t find(const struct table_file_format *format, const struct records *records,
                   const void *key)
{
    for (size_t index = 0; index < records->count; index++) {
        size_t same = 0;
        while (same < format->key_columns &&
               field_is_same(&format->table.columns[same], record_at(format, records, index), key))
            same++;
        if (same == format->key_columns)
            return index;
    }
    return records->count;
}

/* At the count, it adds one. */
static void store_at(const struct table_file_format *format, struct records *records, size_t index,
                     const void *record)
{
    size_t size = format->table.record_size;
    records->count += index == records->count;
    records->items = memory_reserve(records->items, &records->capacity, records->count, size);
    memcpy(record_at(format, records, index), record, size);
}

static void put(const struct table_file_format *format, struct records *records, const void *record)
{
    store_at(format, records, find(format, records, record), record);
}

const void *table_file_find(const struct table_file *table, const void *key)
{
    size_t index = find(table->format, &table->all, key);
    return index < table->all.count ? record_at(table->format, &table->all, index) : NULL;
}

void table_file_put(struct table_file *table, const void *record)
{
    const void *old = table_file_find(table, record);
    if (old && memcmp(old, record, table->format->table.record_size) == 0)
        return;
    put(table->format, &table->all, record);
    put(table->format, &table->unsaved, record);
}

void table_file_free(struct table_file *table)
{
    free(table->all.items);
    free(table->unsaved.items);
    *table = (struct table_file){.format = table->format};
}

static void take_record(void *context, const void *record, const struct row *row,
                        const struct row *header, struct diagnostics *diag)
{
    struct table_file *table = context;
    (void)row, (void)header, (void)diag;
    store_at(table->format, &table->all, table->all.count, record);
}

static size_t find_first_row(const struct sheet *sheet)
{
    size_t first = 0;
    while (first < sheet->count && sheet->rows[first].count == 0)
        first++;
    return first;
}

bool table_file_check_format(const struct sheet *sheet, const char *name, int32_t version,
                             struct diagnostics *diag)
{
    if (find_first_row(sheet) == sheet->count)
        return true;
    const struct row *first = &sheet->rows[find_first_row(sheet)];
    int32_t found;
    if (!text_equals_nocase(row_cell(first, 0), name) ||
        number_parse_int(row_cell(first, 1), 1, INT32_MAX, &found) != NUMBER_OK) {
        diag_error(diag, row_location(first, 0), "the file should start with '%s' and a version",
                   name);
        return false;
    }
    if (found > version)
        diag_error(diag, row_location(first, 1),
                   "format %d is from a newer ricotty; this one reads %d", found, version);
    return found <= version;
}

static bool read_rows(const struct table_file_format *format, struct source source,
                      table_handler *handler, void *context, struct diagnostics *diag)
{
    unsigned errors = diag->errors;
    struct sheet sheet;
    if (!sheet_parse(&sheet, source, diag))
        return false;
    size_t first = find_first_row(&sheet);
    if (first < sheet.count && table_file_check_format(&sheet, format->name, format->version, diag))
        table_read(&sheet, first + 1, format->table, handler, context, diag);
    sheet_free(&sheet);
    return diag->errors == errors;
}

bool table_file_visit(const struct table_file_format *format, const char *folder,
                      table_handler *handler, void *context, struct diagnostics *diag)
{
    struct source source;
    enum file_status status = home_read(folder, format->file, MOST_BYTES, &source, diag);
    if (status != FILE_READ)
        return status == FILE_MISSING;
    bool is_sound = read_rows(format, source, handler, context, diag);
    source_free(&source);
    return is_sound;
}

bool table_file_parse(struct table_file *table, struct source source, struct diagnostics *diag)
{
    const struct table_file_format *format = table->format;
    struct table_file read = {.format = format};
    if (!read_rows(format, source, take_record, &read, diag)) {
        table_file_free(&read);
        return false;
    }
    for (size_t i = 0; i < table->unsaved.count; i++)
        put(format, &read.all, record_at(format, &table->unsaved, i));
    free(table->all.items);
    table->all = read.all;
    return true;
}

bool table_file_load(struct table_file *table, const char *folder, struct diagnostics *diag)
{
    struct source source;
    enum file_status status = home_read(folder, table->format->file, MOST_BYTES, &source, diag);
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
    table_write(table->format->table, table->all.items, table->all.count, text);
}

bool table_file_replace(const struct table_file *table, const char *folder,
                        struct diagnostics *diag)
{
    struct buffer text = {0};
    table_file_write(table, &text);
    bool is_written = home_write(folder, table->format->file, &text, diag);
    buffer_free(&text);
    return is_written;
}

void table_file_save(struct table_file *table, const char *folder, int patience,
                     struct diagnostics *diag)
{
    int lock = table->unsaved.count ? lock_take(folder, patience, diag) : -1;
    if (lock >= 0 && table_file_load(table, folder, diag) &&
        table_file_replace(table, folder, diag))
        table->unsaved.count = 0;
    lock_release(lock);
}
