/* A table of records in a file of the data folder, which several processes may share. The file's
 * first row names its format. One that is damaged or newer is reported and never written over;
 * the records then live only as long as the process. */
#ifndef RICOTTY_STORE_LEDGER_H
#define RICOTTY_STORE_LEDGER_H

#include "data/table.h"
#include "store/home.h"

struct ledger_format {
    const char *file; /* "scores.tsv" */
    const char *name; /* "ricotty-scores" */
    int32_t version;
    struct table_format table;
    /* The order that records are put in when read, since a spreadsheet may have sorted the file.
     * Equal ones keep theirs. NULL if order means nothing. */
    int (*compare)(const void *record, const void *other);
};

struct ledger {
    const struct ledger_format *format;
    void *records;
    size_t count, capacity;
    bool is_unsaved; /* it holds changes that the file lacks */
};

/* Replaces the records with the file's, if it is there and sound. Returns whether it may be
 * written. To change a ledger: home_lock(), ledger_load(), change it, ledger_save(), unlock. */
bool ledger_load(struct ledger *ledger, const struct home *home, struct diagnostics *diag);
void ledger_save(struct ledger *ledger, const struct home *home, struct diagnostics *diag);

/* The same in memory. The first returns false, and keeps the records, after reporting a fault. */
bool ledger_parse(struct ledger *ledger, struct source source, struct diagnostics *diag);
void ledger_write(const struct ledger *ledger, struct buffer *text);

void ledger_insert(struct ledger *ledger, size_t index, const void *record);
void ledger_remove(struct ledger *ledger, size_t index);
void ledger_free(struct ledger *ledger);

#endif
