/* The half of score_book.h that only reads, as the other half needs it. `board` is NULL for all
 * boards, and each list starts empty. */
#ifndef RICOTTY_STORE_SCORE_READING_H
#define RICOTTY_STORE_SCORE_READING_H

#include "store/score_book.h"

/* The board that a recording competes on. The book learns what format 1 called it. */
struct board score_book_board_of(struct score_book *book, const struct recording *recording);

/* The table's own rows, sorted; see score_book_read(). */
bool score_book_read_table(struct score_book *book, const struct board *board,
                           struct score_list *list, struct diagnostics *diag);
/* The scores in the folder `pending`. Read them before the table, so that one on its way there is
 * not missed. */
void score_book_read_pending(struct score_book *book, const struct board *board,
                             struct score_list *list);
/* Enters those, and the unwritten ones, in a sorted list. */
void score_book_add_waiting(const struct score_book *book, const struct board *board,
                            const struct score_list *pending, struct score_list *list);

#endif
