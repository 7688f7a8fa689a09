/* The rows of scores.tsv. People open it in spreadsheets, so the heading may be anywhere, columns
 * go by name, those of their own and rows that cannot be read are kept as they are, and one bad row
 * costs only itself. It may be of any length, so it is read a row at a time and changed in place.
 */
#ifndef RICOTTY_STORE_SCORE_FILE_H
#define RICOTTY_STORE_SCORE_FILE_H

#include <stdio.h>

#include "store/paths.h"
#include "store/scores.h"

#define SCORE_FILE_NAME "scores.tsv"
#define SCORE_FILE_COLUMNS 11

struct score_reader {
    const char *path;        /* borrowed */
    FILE *file;              /* NULL if there is no table yet */
    struct buffer converted; /* what `file` reads, if the table was saved in another form */
    struct buffer heading;   /* the lines above the first score */
    size_t columns[SCORE_FILE_COLUMNS]; /* where each of ours is */
    size_t column_count;

    /* The row in hand. */
    char *line;
    size_t line_capacity;
    struct row row;
    size_t cell_capacity;
    int64_t offset, next_offset;
};

/* Returns false after reporting a table that is newer, or cannot be read at all. One that is
 * missing or empty has no rows. Close it even on failure. */
bool score_reader_open(struct score_reader *reader, const char *path, struct diagnostics *diag);
void score_reader_close(struct score_reader *reader);

/* Moves to the next row that is not blank, or returns false. */
bool score_reader_next(struct score_reader *reader);
/* The same for a row that it has had, by its `offset` and `row.line`. */
bool score_reader_return_to(struct score_reader *reader, int64_t offset, uint32_t line);

/* For passing over the row in hand at a fraction of the cost of parsing it. */
bool score_reader_is_of_game(const struct score_reader *reader, const char *game);
const char *score_reader_course(const struct score_reader *reader);
/* Whether it has the board's difficulty and choices. */
bool score_reader_has_terms_of(const struct score_reader *reader, const struct board *board);
/* Of all the cells that make its board. */
uint64_t score_reader_board_hash(const struct score_reader *reader);
/* Returns false after warning of a bad row, though a bad row may also pass. */
bool score_reader_value(const struct score_reader *reader, int32_t *value,
                        struct diagnostics *diag);

/* Returns false after warning of a bad row. */
bool score_reader_parse(const struct score_reader *reader, struct score *score,
                        struct diagnostics *diag);

/* Adds one score, if it is not NULL, and then removes others by the offsets that a reader gave
 * under the same lock. A kill at any moment loses no other row. */
bool score_file_change(const char *path, const struct score *added,
                       const struct score_list *removed, struct diagnostics *diag);
/* Changes the player of each row that has the old one, and nothing else. */
bool score_file_rename(const char *path, const char *old, const char *new,
                       struct diagnostics *diag);
/* Adds the name of each row's player, which may repeat. */
void score_file_list_players(const char *path, struct paths *names, struct diagnostics *diag);

#endif
