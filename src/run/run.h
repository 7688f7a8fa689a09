/* A run: levels in order, with the score and lives that pass between them, pause, game over,
 * victory, new games and cheats. Everything that happens in it is recorded. */
#ifndef RICOTTY_RUN_RUN_H
#define RICOTTY_RUN_RUN_H

#include "run/attempt.h"

enum run_status { RUN_PLAYING, RUN_PAUSED, RUN_LEVEL_WON, RUN_GAME_OVER, RUN_VICTORY };

enum cheat { CHEAT_TOGGLE, CHEAT_RESTART, CHEAT_NEXT, CHEAT_PREVIOUS, CHEAT_DESTROY, CHEAT_SHAPES };

struct run {
    const struct game *game;
    const struct course *course; /* borrowed, as are the layers */
    const struct layers *layers;
    uint64_t game_id; /* whoever stores this game gives it one; otherwise 0 */
    uint64_t seed;    /* of this game; each level mixes its salt into it */
    size_t index;     /* of the level in play */
    struct level *level;
    struct attempt attempt;
    struct recording recording;
    size_t first_segment; /* the recording's first of this game */
    uint32_t jumps;       /* counts each time that play has left off, to go on elsewhere */
    enum rank rank;
    bool is_paused, is_cheating, shows_shapes;
    bool follows_loss;         /* the attempt before this one was lost */
    bool is_at_end;            /* levels follow this one, but none of them loads */
    struct diagnostics faults; /* of levels that were passed over; whoever shows them frees them */
};

/* Starts a new game at that level. On failure there is nothing to close. */
bool run_open(struct run *run, const struct course *course, const struct layers *layers,
              size_t index, uint64_t seed, struct diagnostics *diag);

/* Goes on, paused, with a recording, which it takes over even on failure. Later levels come from
 * the course. Until run_catch_up() is done, the run is fit only for that and for closing. */
bool run_resume(struct run *run, const struct course *course, const struct layers *layers,
                struct recording *recording, struct diagnostics *diag);

enum run_catch_up { CATCH_UP_UNDER_WAY, CATCH_UP_DONE, CATCH_UP_FAILED };
/* Plays at most that many more of the ticks that were recorded. */
enum run_catch_up run_catch_up(struct run *run, uint32_t ticks, struct diagnostics *diag);
void run_close(struct run *run);

static inline const struct play *run_play(const struct run *run)
{
    return attempt_play(&run->attempt);
}

static inline enum ranking run_ranking(const struct run *run)
{
    return course_ranking(run->course);
}

enum run_status run_status(const struct run *run);

/* Whether anything has been done in this game, which may only have been looked at. */
bool run_was_played(const struct run *run);
/* Whether this game's score is final. Where levels stand alone, each is a game. */
bool run_is_finished(const struct run *run);
/* Of all this game's levels. */
static inline uint32_t run_count_ticks(const struct run *run)
{
    return (uint32_t)recording_count_ticks(&run->recording, run->first_segment,
                                           run->recording.count);
}
/* How often this game has gone back to a level, which in a ranked one only OUTCOME_SENT_BACK does.
 */
size_t run_count_send_backs(const struct run *run);

/* One tick, if the status is RUN_PLAYING. `events` may be NULL. */
void run_step(struct run *run, struct input input, struct events *events);
/* The same with one input for each of the game's seats. */
void run_step_seats(struct run *run, const struct input *inputs, struct events *events);

/* These return false if there is no such level or it does not load. The second passes over levels
 * that do not, and so may find the course at its end. */
bool run_new_game(struct run *run, size_t index, uint64_t seed);
bool run_next_level(struct run *run);

/* Returns false if the cheat does not apply now. */
bool run_cheat(struct run *run, enum cheat cheat, struct events *events);

/* Goes back that many ticks, but not past the level's start. Returns false if it is there. */
bool run_rewind(struct run *run, uint32_t ticks);

/* In a race that has yet to begin, the lost attempt before it can be taken up again, at its end. */
bool run_can_reopen(const struct run *run);
/* Returns false if it cannot. */
bool run_reopen(struct run *run);

/* Reads the level and layers again after they or the course have changed. A changed level starts
 * afresh; changed tuning applies in mid-play. On failure play goes on as it was. */
bool run_reload(struct run *run, struct diagnostics *diag);

/* Widens or narrows the view of a game whose play depends on it, unless the run is ranked. */
void run_fit_view(struct run *run, int columns);

/* Takes the theme from the layers again, and nothing else. */
void run_repaint(struct run *run);

/* Marks the run as not counting. The first reason stands, except that cheats outweigh any. */
void run_unrank(struct run *run, enum rank why);

/* The recording, brought up to this moment. */
const struct recording *run_recording(struct run *run);

/* The seed of the game that the segment is part of. */
uint64_t run_seed_of(const struct course *course, const struct segment *segment);
/* Where a campaign that was lost starts again: the first level of the world that it had reached. */
size_t run_find_restart(const struct run *run);

/* What a game needs to draw the segment's level, apart from the best score. */
struct scene run_scene(const struct attempt *attempt);

#endif
