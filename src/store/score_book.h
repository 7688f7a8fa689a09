/* The score tables of one folder, with the replays behind them, shared by any number of processes.
 *
 * A new score and its replay first go into the folder `pending`, which needs no lock, and readers
 * count them from then on. Whoever next gets the lock moves them into the table. So a busy lock, a
 * damaged table or a kill at any moment only puts that off. */
#ifndef RICOTTY_STORE_SCORE_BOOK_H
#define RICOTTY_STORE_SCORE_BOOK_H

#include "store/scores.h"

#define SCORE_BOOK_PENDING "pending"
#define SCORE_BOOK_USUAL_CAP_MIB 256 /* of its replays */

/* One that the disk has not taken yet. */
struct unwritten_score {
    struct score score;
    struct buffer replay;
};

struct score_book {
    const char *folder; /* borrowed; NULL if there is nowhere to keep them */
    game_list games;
    struct alias *aliases; /* what format 1's names of lone levels have turned out to mean */
    size_t alias_count, alias_capacity;
    struct unwritten_score *unwritten;
    size_t unwritten_count, unwritten_capacity;
    bool is_behind; /* at the last try, some were left unwritten or pending */
};

/* It reads nothing until it is asked. */
struct score_book score_book_open(const char *folder, game_list games);
void score_book_close(struct score_book *book);

/* These fill an empty list, sorted. They return false after reporting a table that cannot be read,
 * and warn of bad rows. */

/* The best SCORES_PER_BOARD of one board, or every row if that is NULL. */
bool score_book_read(struct score_book *book, const struct board *board, struct score_list *list,
                     struct diagnostics *diag);
/* The same for the board that a recording competes on. */
bool score_book_read_for(struct score_book *book, const struct recording *recording,
                         struct score_list *list, struct diagnostics *diag);
/* Reports the pending scores that cannot be read, which all else passes over. */
void score_book_check_pending(struct score_book *book, struct diagnostics *diag);
/* One score of each board. */
bool score_book_sample(struct score_book *book, struct score_list *list, struct diagnostics *diag);

/* Returns the score's standing from 1, or 0 if it does not make its table. Its replay is the
 * recording from segment `first` on. */
size_t score_book_enter(struct score_book *book, const struct score *score,
                        const struct recording *recording, size_t first, struct diagnostics *diag);
/* Writes the scores that are still only in memory, and moves a few pending ones into the table. */
void score_book_catch_up(struct score_book *book, struct diagnostics *diag);
/* The same for all of them, waiting that many milliseconds for the lock. Returns the lock, for
 * lock_release(), if none is left; else -1. */
int score_book_settle(struct score_book *book, int patience, struct diagnostics *diag);
/* A last resort for the scores that are only in memory: writes them without their replays. Adds
 * those to `bare`, and those that are left even so to `left`. */
void score_book_write_bare(struct score_book *book, struct score_list *bare,
                           struct score_list *left);
/* Removes what killed processes left half done. */
void score_book_sweep(const struct score_book *book);
/* Deletes the replays of the lowest places of all tables until the rest fit. The scores stay. */
void score_book_trim_replays(struct score_book *book, uint64_t most_bytes);
/* Under that lock: gives a player's scores another name. */
bool score_book_rename(struct score_book *book, const char *old, const char *new,
                       struct diagnostics *diag);
/* Drops scores that were read under that lock, and their replays. Their runs never score again. */
bool score_book_remove(struct score_book *book, const struct score_list *scores,
                       struct diagnostics *diag);

/* The name of the score's replay in the book's folder; "" if it has none. */
struct phrase score_book_find_replay(const struct score_book *book, const struct score *score);

#endif
