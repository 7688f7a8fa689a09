/* A small table of records in a file of the data folder, which several processes may share. The
 * file's first row names its format. One that is damaged or newer is reported and never written
 * over. Changes that cannot be saved yet are kept, and saved with the next. */
#ifndef RICOTTY_STORE_TABLE_FILE_H
#define RICOTTY_STORE_TABLE_FILE_H

#include "data/table.h"
#include "store/home.h"

struct table_file_format {
    const char *file; /* "progress.tsv" */
    const char *name; /* "ricotty-progress" */
    int32_t version;
    struct table_format table;
    size_t key_columns; /* the first so many tell one record from another */
};

struct records {
    void *items;
    size_t count, capacity;
};

/* With only its format set, it is empty and ready. */
struct table_file {
    const struct table_file_format *format;
    struct records all, unsaved;
};

/* Reads the file, if it is there and sound, under the unsaved changes. Returns whether it may be
 * written. */
bool table_file_load(struct table_file *table, const char *folder, struct diagnostics *diag);
/* Hands on the file's sound rows, whatever its other rows are, and keeps none. Returns whether it
 * had no fault. One that is not there has no rows. */
bool table_file_visit(const struct table_file_format *format, const char *folder,
                      table_handler *handler, void *context, struct diagnostics *diag);
/* As table_file_load(), in memory. */
bool table_file_parse(struct table_file *table, struct source source, struct diagnostics *diag);
void table_file_write(const struct table_file *table, struct buffer *text);
/* Replaces the file with `all`, as it stands. The caller keeps other writers away. */
bool table_file_replace(const struct table_file *table, const char *folder,
                        struct diagnostics *diag);
void table_file_free(struct table_file *table);

/* The record with the same key, or NULL. Text members must be padded with zeros. */
const void *table_file_find(const struct table_file *table, const void *key);
/* Adds the record, or replaces the one with its key, in memory. */
void table_file_put(struct table_file *table, const void *record);
/* Merges the unsaved changes into the file, if the lock can be had in that many ms. */
void table_file_save(struct table_file *table, const char *folder, int patience,
                     struct diagnostics *diag);

/* For any file that starts this way: whether its first row that is not blank names this format. A
 * file with no such row is an empty table. */
bool table_file_check_format(const struct sheet *sheet, const char *name, int32_t version,
                             struct diagnostics *diag);

#endif
