/* A table of records in a file of the data folder, which several processes may share. The file's
 * first row names its format. One that is damaged or newer is reported and never written over;
 * the records then live only as long as the process. */
#ifndef RICOTTY_STORE_TABLE_FILE_H
#define RICOTTY_STORE_TABLE_FILE_H

#include "data/table.h"
#include "store/home.h"

struct table_file_format {
    const char *file; /* "scores.tsv" */
    const char *name; /* "ricotty-scores" */
    int32_t version;
    struct table_format table;
    /* The order that records are put in when read, since a spreadsheet may have sorted the file.
     * Equal ones keep theirs. NULL if order means nothing. */
    int (*compare)(const void *record, const void *other);
};

struct table_file {
    const struct table_file_format *format;
    void *records;
    size_t count, capacity;
    bool is_unsaved; /* it holds changes that the file lacks */
};

/* Replaces the records with the file's, if it is there and sound. Returns whether it may be
 * written. To change a table: home_lock(), table_file_load(), change it, table_file_save(), unlock.
 */
bool table_file_load(struct table_file *table, const struct home *home, struct diagnostics *diag);
void table_file_save(struct table_file *table, const struct home *home, struct diagnostics *diag);

/* The same in memory. The first returns false, and keeps the records, after reporting a fault. */
bool table_file_parse(struct table_file *table, struct source source, struct diagnostics *diag);
void table_file_write(const struct table_file *table, struct buffer *text);

void table_file_insert(struct table_file *table, size_t index, const void *record);
void table_file_remove(struct table_file *table, size_t index);
void table_file_free(struct table_file *table);

#endif
