/* What many trials of one level come to. */
#ifndef RICOTTY_RUN_SURVEY_H
#define RICOTTY_RUN_SURVEY_H

#include "run/playtest.h"

#define SURVEY_MOST_CAUSES 3

struct survey {
    int32_t runs, wins, tries, given_up;
    int32_t seat_wins[SEATS];
    int32_t golds;                      /* wins that earned gold or better */
    int32_t ticks, value;               /* medians: of the wins, or of all runs if there is none */
    int32_t lives_lost;                 /* in all */
    int32_t gauges[PLAYER_MOST_GAUGES]; /* medians likewise; a share is in percent */
    int32_t marks[MEDAL_END];           /* suggested; 0 with no win */
    struct cause {
        char name[24]; /* "" ends the list */
        int32_t count;
        struct vec place;         /* of the loss that has the most others near it, in tiles */
    } causes[SURVEY_MOST_CAUSES]; /* the commonest first */
};

struct survey survey_of(const struct game *game, const struct trial *trials, int32_t count);

#endif
