/* What stands over a level that has ended: what it earned and why, or how the run went. */
#ifndef RICOTTY_UI_PLAY_CARD_H
#define RICOTTY_UI_PLAY_CARD_H

#include "ui/app.h"

#define CARD_TABLE_ROWS 3
/* A button may still be hammered from play, so one moves on from a card only after this rest. */
#define CARD_REST_MS 1200

/* Filled in when the level ends, but for what card_open_game() notes. */
struct card {
    struct result result;
    struct record record; /* from before this attempt */
    struct record daily;  /* the day's, from before this game, which enters its levels as it goes */
    struct phrase earned; /* a choice that its medal has earned, or "" */
    struct phrase world;  /* the name of the world that this level has completed, or "" */
    struct phrase onward; /* then its stars, and the world that follows */
    bool is_for_daily;    /* the result is that of the whole daily, which is finished */
    int32_t streak;       /* of days, if this one counts */
    size_t standing;      /* in the score table, from 1; or 0 */
    bool is_score_unkept; /* the disk has not taken it yet */
    bool is_trial;        /* set this before the result is entered */
    int32_t best;         /* of that table, from before this game */
    struct score rows[CARD_TABLE_ROWS]; /* around the standing, or else from the top */
    size_t first_row, row_count;
};

/* Notes what there is to beat. */
void card_open_game(struct card *card, const struct store *store, const struct run *run,
                    int32_t best);
/* Enters what the level has earned, and notes what it had before. */
void card_enter_result(struct card *card, struct store *store, const struct run *run);
/* Once the score is in, and `standing` says where. */
void card_read_table(struct card *card, struct store *store, const struct run *run);

/* `view` is that of the game under it. */
void card_draw_level(const struct card *card, const struct run *run, const struct view *view,
                     const struct canvas *canvas);
void card_draw_game_over(const struct card *card, const struct run *run,
                         const struct canvas *canvas);
/* The run's figures and its place in the table, for a canvas of CARD_RUN_ROWS. */
#define CARD_RUN_ROWS (CARD_TABLE_ROWS + 4)
void card_draw_run(const struct card *card, const struct run *run, const struct canvas *canvas);

#endif
