/* Scores, and the rules by which they make a table. score_book.h keeps them. */
#ifndef RICOTTY_STORE_SCORES_H
#define RICOTTY_STORE_SCORES_H

#include "run/run.h"
#include "store/board.h"

#define SCORES_PER_BOARD 1000
#define SCORES_PER_PLAYER 10 /* on each board but a daily's, which has only their best */

struct score {
    struct board board;
    char filed_as[BOARD_COURSE_SIZE]; /* the board's course, or what format 1 called it */
    char title[48];                   /* the course or level, for people */
    char player[RECORDING_NAME_SIZE];
    /* The board's where time is ranked. Elsewhere all choices share a board, and these are shown.
     */
    char choices[sizeof((struct board *)0)->choices];
    int32_t value;
    int32_t level; /* how far the run came */
    char date[11];
    char run[18];   /* tells one game from another, so that a continued one keeps its one row */
    int64_t offset; /* of its row in the table's file; 0 if it is not there yet */
};

/* A zeroed struct is empty and ready. */
struct score_list {
    struct score *items;
    size_t count, capacity;
};

void score_list_add(struct score_list *list, const struct score *score);
struct score_list score_list_copy(const struct score_list *list);
void score_list_free(struct score_list *list);

/* Puts each board's scores together, the best first; equal ones keep their order. */
void scores_sort(struct score_list *list);
/* In a sorted list: how many scores the board has from number `first` on. */
size_t scores_count_from(const struct score_list *list, size_t first);
/* Enters the score in a sorted list. Returns its standing on its board from 1, or 0 if it does not
 * make it. Adds what it pushes off to `dropped`, which may be NULL. */
size_t scores_enter(struct score_list *list, const struct score *score, struct score_list *dropped);
/* Whether they are of one game by one player, and of one board. */
bool score_is_same_run(const struct score *a, const struct score *b);

/* What a score's `run` is for a game with that id. */
struct phrase score_run_name(uint64_t game_id);
/* The run's score as it stands, dated today. Its value is 0 if there is none to enter. */
struct score score_of(const struct run *run, const char *player);

/* Points, or seconds where time is ranked. */
struct phrase score_value(const struct score *score);
/* For messages: "ann's score of 50 in bricks, campaign, normal". */
struct phrase score_describe(const struct score *score);
/* A table as people read it: its name, the line above it, and one score with its standing. */
struct phrase score_board_name(const struct score *score);
struct phrase score_heading(const struct score *score);
struct phrase score_line(const struct score *score, size_t standing);

#endif
