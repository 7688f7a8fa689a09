#include "store/ledger.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"

#define LEDGER_MOST_BYTES ((size_t)16 << 20)

static char *record_at(const struct ledger *ledger, size_t index)
{
    return (char *)ledger->records + index * ledger->format->table.record_size;
}

void ledger_insert(struct ledger *ledger, size_t index, const void *record)
{
    size_t size = ledger->format->table.record_size;
    ledger->records = memory_reserve(ledger->records, &ledger->capacity, ledger->count + 1, size);
    memmove(record_at(ledger, index + 1), record_at(ledger, index), (ledger->count - index) * size);
    memcpy(record_at(ledger, index), record, size);
    ledger->count++;
    ledger->is_unsaved = true;
}

void ledger_remove(struct ledger *ledger, size_t index)
{
    ledger->count--;
    memmove(record_at(ledger, index), record_at(ledger, index + 1),
            (ledger->count - index) * ledger->format->table.record_size);
    ledger->is_unsaved = true;
}

void ledger_free(struct ledger *ledger)
{
    free(ledger->records);
    *ledger = (struct ledger){.format = ledger->format};
}

static void take_record(void *ledger, const void *record, const struct row *row,
                        const struct row *header, struct diagnostics *diag)
{
    (void)row, (void)header, (void)diag;
    ledger_insert(ledger, ((struct ledger *)ledger)->count, record);
}

struct sort_key {
    const struct ledger *ledger;
    size_t index;
};

static int compare_keys(const void *first, const void *second)
{
    const struct sort_key *a = first;
    const struct sort_key *b = second;
    const struct ledger *ledger = a->ledger;
    int order = ledger->format->compare(record_at(ledger, a->index), record_at(ledger, b->index));
    return order ? order : (a->index > b->index) - (a->index < b->index);
}

static void sort_records(struct ledger *ledger)
{
    struct ledger sorted = {.format = ledger->format};
    struct sort_key *keys = memory_zeroed(ledger->count, sizeof *keys);
    for (size_t i = 0; i < ledger->count; i++)
        keys[i] = (struct sort_key){ledger, i};
    qsort(keys, ledger->count, sizeof *keys, compare_keys);
    for (size_t i = 0; i < ledger->count; i++)
        ledger_insert(&sorted, i, record_at(ledger, keys[i].index));
    free(keys);
    ledger_free(ledger);
    *ledger = sorted;
}

static bool check_format(const struct ledger_format *format, const struct sheet *sheet,
                         struct diagnostics *diag)
{
    const struct row *first = &sheet->rows[0];
    int32_t version;
    if (sheet->count == 0 || !text_equals(row_cell(first, 0), format->name) ||
        number_parse_int(row_cell(first, 1), 1, INT32_MAX, &version) != NUMBER_OK) {
        diag_error(diag, (struct place){sheet->file, 1, 1, true},
                   "the file should start with '%s' and a version", format->name);
        return false;
    }
    if (version > format->version)
        diag_error(diag, row_place(first, 1),
                   "format %d is from a newer ricotty; this one reads %d", version,
                   format->version);
    return version <= format->version;
}

bool ledger_parse(struct ledger *ledger, struct source source, struct diagnostics *diag)
{
    unsigned errors = diag->errors;
    struct ledger read = {.format = ledger->format};
    struct sheet sheet;
    if (!sheet_parse(&sheet, source, diag))
        return false;
    if (check_format(ledger->format, &sheet, diag))
        table_read(&sheet, 1, ledger->format->table, take_record, &read, diag);
    sheet_free(&sheet);
    if (diag->errors != errors) {
        ledger_free(&read);
        return false;
    }
    if (read.format->compare)
        sort_records(&read);
    ledger_free(ledger);
    *ledger = read;
    ledger->is_unsaved = false;
    return true;
}

bool ledger_load(struct ledger *ledger, const struct home *home, struct diagnostics *diag)
{
    struct source source;
    enum file_status status =
        home_read(home->data, ledger->format->file, LEDGER_MOST_BYTES, &source, diag);
    if (status != FILE_READ)
        return status == FILE_MISSING;
    diag->note = "the file is kept as it is, and nothing is saved in it";
    bool is_sound = ledger_parse(ledger, source, diag);
    diag->note = NULL;
    source_free(&source);
    return is_sound;
}

void ledger_write(const struct ledger *ledger, struct buffer *text)
{
    buffer_format(text, "%s\t%d\n", ledger->format->name, ledger->format->version);
    table_write(ledger->format->table, ledger->records, ledger->count, text);
}

void ledger_save(struct ledger *ledger, const struct home *home, struct diagnostics *diag)
{
    if (!ledger->is_unsaved)
        return;
    struct buffer text = {0};
    ledger_write(ledger, &text);
    ledger->is_unsaved = !home_write(home->data, ledger->format->file, &text, diag);
    buffer_free(&text);
}
