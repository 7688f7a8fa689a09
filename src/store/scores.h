/* The tables of best scores, in scores.tsv. */
#ifndef RICOTTY_STORE_SCORES_H
#define RICOTTY_STORE_SCORES_H

#include "run/run.h"
#include "store/table_file.h"

#define SCORES_PER_BOARD 1000
#define SCORES_PER_PLAYER 10 /* on each board */
#define BOARD_CAMPAIGN "campaign"

/* Scores that compete with each other. */
struct board {
    char game[16];
    char course[64]; /* BOARD_CAMPAIGN, a level_id(), or a hash of a level and its cast */
    enum difficulty difficulty;
    char choices[48]; /* where time is ranked, the player's choices, in order of name */
    int32_t is_timed; /* values are ticks, and the lowest is best */
};

struct score {
    struct board board;
    char title[48]; /* the course, for people */
    char player[33];
    int32_t value;
    int32_t level; /* how far the run came */
    char date[11];
    char run[18]; /* tells one game from another, so that a continued one keeps its one place */
};

/* Records of `struct score`: each board's together, the best first. */
extern const struct table_file_format scores_format;

/* What a level is known by in scores and progress: the name of a shipped one, and a hash of the
 * text of any other. */
struct phrase level_id(const struct source *level, bool is_shipped);

/* The board that the recording's last segment competes on. */
struct board board_of(const struct recording *recording);
bool board_equals(const struct board *a, const struct board *b);

/* The board's best score, which the rest follow; or NULL. Valid until the table changes. */
const struct score *scores_best(const struct table_file *scores, const struct board *board);

/* How many scores the board has from that one on; 0 for NULL. */
size_t scores_count_from(const struct table_file *scores, const struct score *score);

/* The best score of the board after that score's, or of the first if `score` is NULL; or NULL. */
const struct score *scores_next_board(const struct table_file *scores, const struct score *score);

/* The run's score as it stands, dated today. Its value is 0 if there is none to enter. */
struct score score_of(const struct run *run, const char *player);

/* Enters the score in the table only. Returns its place from 1, or 0 if it does not make it. If
 * that pushes another off the board, it is copied to `*dropped`. */
size_t scores_enter(struct table_file *scores, const struct score *score, struct score *dropped);

/* The name of the score's replay in the data folder. It is a hash, as the score is untrusted. */
struct phrase score_replay_name(const struct score *score);

/* Points, or seconds where time is ranked. */
struct phrase score_value(const struct score *score);

/* A table as people read it: its name, the line above it, and one score with its place from 1. */
struct phrase score_board_name(const struct score *score);
struct phrase score_heading(const struct score *score);
struct phrase score_line(const struct score *score, size_t place);

#endif
