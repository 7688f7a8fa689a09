/* What a level can be about. An idea has three motifs, each of which fills one bay and leaves a way
 * through it that is at least three tiles wide. Its first and last columns stay open for that way,
 * or hold a door, so that motifs can follow each other in any order and either way up. */
#ifndef RICOTTY_GAMES_BEE_GENERATE_IDEA_H
#define RICOTTY_GAMES_BEE_GENERATE_IDEA_H

#include "games/bee/generate/site.h"

#define IDEA_MOTIFS 3
#define IDEA_NAMES 3

typedef void site_drawer(struct site *site);

struct idea {
    const char *world;
    const char *names[IDEA_NAMES];
    const char *hint;
    int columns;        /* of all its bays, in a level of full length */
    int half;           /* the least; see `struct site` */
    int most_bays;      /* 0 for any number */
    int period;         /* between a launcher's shots at RECIPE_NORMAL, in hundredths of a second */
    int salvo, spread;  /* missiles in a shot, at most; and the degrees between them */
    int effort;         /* the author's time, in percent of that of the bare way at top speed */
    bool is_round_trip; /* a key lies at the far end, and the flower by the start */
    site_drawer *begin; /* its tuning, and what stands by the start, which is then at x = 0 */
    site_drawer *motifs[IDEA_MOTIFS];
};

/* In the files that are named after their worlds. */
extern const struct idea bee_crossfire, bee_thistles, bee_hornets;
extern const struct idea bee_locks, bee_maze, bee_kennels;
extern const struct idea bee_lamps, bee_sprinklers;
extern const struct idea bee_lanes, bee_draughts, bee_circuit;
extern const struct idea bee_wax;

#endif
