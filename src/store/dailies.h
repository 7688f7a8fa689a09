/* A player's own results in the daily challenge: one for each day and game. */
#ifndef RICOTTY_STORE_DAILIES_H
#define RICOTTY_STORE_DAILIES_H

#include "run/run.h"
#include "store/table_file.h"

extern const struct table_file_format dailies_format;

struct daily {
    char date[11];
    char game[16];
    int32_t best; /* points or ticks; 0 for none */
    enum medal medal;
    int32_t tries;
};

/* How a run of the daily stands as a whole: with several levels, their marks add up. */
struct result dailies_judge(const struct run *run);
/* Keeps whatever is better in the result, and counts the run as a try if it is finished. In memory
 * only. */
void dailies_enter(struct table_file *dailies, const struct run *run, const struct result *result);

/* It has no tries if there is none. */
struct daily dailies_find(const struct table_file *dailies, const struct game *game, int32_t day);
/* "2350" or "12.35 s"; "" if it has no result. */
struct phrase dailies_show_best(const struct daily *daily, const struct game *game);

/* The days in a row with a result in any game, up to that day or the one before. */
int32_t dailies_count_streak(const struct table_file *dailies, int32_t day);

/* Adds a few lines of plain text to paste to a friend; nothing if that day has no result. */
void dailies_write_summary(const struct table_file *dailies, game_list games, int32_t day,
                           struct buffer *text);

#endif
