/* The part of a level file that every game shares: its metadata, and where its grid lies.
 * ricotty-level(5) gives the format. */
#ifndef RICOTTY_DATA_LEVEL_FILE_H
#define RICOTTY_DATA_LEVEL_FILE_H

#include "base/text.h"
#include "data/field.h"
#include "data/setting.h"
#include "data/sheet.h"

#define LEVEL_MOST_TILES 256     /* each way */
#define LEVEL_MOST_NUMBER 9999   /* of its place in a course */
#define LEVEL_MOST_METADATA 1000 /* rows that are not blank */

enum medal { MEDAL_NONE, MEDAL_BRONZE, MEDAL_SILVER, MEDAL_GOLD, MEDAL_AUTHOR, MEDAL_END };

/* In the order of the enum, ended by NULL. */
extern const char *const medal_names[];

/* Owned, printable UTF-8, and never NULL once parsed. */
struct level_info {
    char *title; /* the file's name if it has none */
    char *author;
    char *description;        /* one line for each row, with '\n' between */
    char *world;              /* the part of its course that it belongs to, or "" */
    int32_t number;           /* 0 if it has none */
    int32_t marks[MEDAL_END]; /* what each medal takes, in points or ticks; 0 if it has none */
};

/* What a game adds to the format. */
struct level_format {
    const char *const *keys; /* NULL-terminated; the game reads these rows itself */
    bool (*is_tile)(const char *cell);
    int most_columns, most_rows;
    const char *const *list_keys; /* those of its keys that may have many rows; or NULL */
    bool is_timed;                /* its medals go by seconds, and not by points */
    /* Optional: a tile's cell, less any part of it that is only for the eye. */
    struct phrase (*without_look)(const char *cell);
};

/* Who takes the rows of the form "section.key". */
struct level_settings {
    setting_handler *apply;
    void (*suggest)(void *context, struct suggestion *suggestion); /* offers every such key */
    void *context;
};

/* Borrows the sheet. */
struct level_file {
    const struct sheet *sheet;
    const struct source
        *cast; /* a bundle of the tables and art that go with it; set by the caller */
    struct level_info info;
    size_t grid_start; /* the sheet's row where the grid begins */
    int columns, rows; /* never past the format's limits, even after an error */
};

/* The row that names the game, or NULL. */
const struct row *level_file_find_game(const struct sheet *sheet);

/* The last row that gives this key a value, found without knowing the game; or NULL. */
const struct row *level_file_peek(const struct sheet *sheet, const char *key);

/* Whether it is a key of every game, or of the format, which may be NULL. Settings are not. */
bool level_file_is_key(const struct level_format *format, const char *word);
/* Whether format 1 had this key. It took a line that starts with any later one for prose, so files
 * that it accepts may have such lines. The list is frozen. */
bool level_file_is_first_key(const char *key);
/* The '=', ':', ',' or ';' that follows a cell's first word where a tab belongs, or 0. */
char level_file_find_sign(const char *cell);
/* Reports a row that has such a sign after 'game', and says whether there is one. */
bool level_file_reject_signed_game(const struct sheet *sheet, struct diagnostics *diag);

/* Reads the metadata and measures the grid, reporting every fault. The caller owns `info`. */
void level_file_parse(struct level_file *file, const struct sheet *sheet,
                      const struct level_format *format, struct level_settings settings,
                      struct diagnostics *diag);

/* Only where the grid lies and how large it is, whatever is wrong with the file. `info` stays
 * empty. */
void level_file_parse_shape(struct level_file *file, const struct sheet *sheet,
                            const struct level_format *format);

/* The last metadata row with this key, or NULL. */
const struct row *level_file_find_row(const struct level_file *file, const char *key);

/* The next one after `row`, or the first if that is NULL; or NULL. */
const struct row *level_file_next_row(const struct level_file *file, const char *key,
                                      const struct row *row);

/* Reads the one value of the row that has the field's key into `*value`, if there is such a row. */
void level_file_read_value(const struct level_file *file, const struct field *field, int32_t *value,
                           struct diagnostics *diag);

/* For a tile of which there may be only one. `*first` starts zeroed and keeps its location. Returns
 * false after reporting a second. */
bool level_file_take_only(struct location *first, struct location location, const char *name,
                          struct diagnostics *diag);

/* A tile's text, "" if it is empty. Columns and rows count from 0. */
const char *level_file_tile(const struct level_file *file, int column, int row);
struct location level_file_tile_location(const struct level_file *file, int column, int row);

/* Reports a cell that is no tile, as what it most likely is. `hint` says what the tiles are. */
void level_file_reject_tile(const struct level_file *file, int column, int row,
                            const struct level_format *format, const char *hint,
                            struct diagnostics *diag);

/* Adds an author's name as printable text, showing each Markdown link as its label. */
void level_add_author(struct buffer *out, const char *text);
void level_info_free(struct level_info *info);

#endif
