/* Which scores compete with each other. A board's `course` is one of:
 *
 *     campaign, FILE                          classic, as a whole or one level of it
 *     NAME/campaign, NAME/FILE                another shipped course
 *     NAME/campaign-HASH, NAME/lone-HASH      a folder, which gets new boards when its play changes
 *     daily/DATE                              one day's
 *     lone-HASH                               a lone level, or one in a folder with no course.ini
 *     level-HASH                              the same in format 1, which hashed the whole text
 *
 * For two players, the part after any slash starts with "two-", or "bot-" if one was the bot. */
#ifndef RICOTTY_STORE_BOARD_H
#define RICOTTY_STORE_BOARD_H

#include "run/recording.h"

#define BOARD_COURSE_SIZE 64

struct board {
    char game[16];
    char course[BOARD_COURSE_SIZE];
    enum difficulty difficulty;
    char choices[48]; /* where time is ranked, the player's choices, in order of name */
    int32_t is_timed; /* values are ticks, and the lowest is best */
};

/* The board that the recording's last segment competes on. */
struct board board_of(const struct recording *recording);
struct board board_of_daily(const struct game *game, int32_t day);
/* Whether the bot has had a seat in the recording's last game. */
bool board_has_bot(const struct recording *recording);
/* Whether it is a daily's. If so, `*day` is set, unless that is NULL. */
bool board_is_daily(const struct board *board, int32_t *day);
/* Whether it is for two people; not for one, nor for one and the bot. */
bool board_is_for_two(const struct board *board);
/* Whether its board is for a run through the whole course, and not for one level. */
bool board_is_for_campaign(const struct course *course);
/* Whether it is, or once was, one of that course's. */
bool board_is_of_course(const struct board *board, const struct course *course);
/* As strcmp(). */
int board_compare(const struct board *a, const struct board *b);

/* What format 1 knew a level by, given alone or as a bundle with its cast. */
struct phrase board_old_id_of_file(const struct source *level);
struct phrase board_old_id(const struct source *files);
bool board_is_old_id(const char *course);
/* Whether format 1 could have had this board under such an id. */
bool board_may_be_old(const struct board *board);

/* A pair of choices that are merely swapped makes the same loadout, and "none" is no choice. */
struct phrase board_list_choices(const struct game *game, const void *tuning);

#endif
