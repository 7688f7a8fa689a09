/* What a game is to the rest of the program: one constant table of data and pure functions.
 *
 * A game has two blocks of memory. Its level is filled once by `load` and then only read. Its
 * state is flat, with no pointers, so a snapshot is a memcpy; it starts with a `struct play` and
 * holds the game's tuning, so a snapshot keeps that too. The caller owns and zeroes both. */
#ifndef RICOTTY_RULES_GAME_H
#define RICOTTY_RULES_GAME_H

#include "data/field.h"
#include "data/level_file.h"
#include "rules/digest.h"
#include "rules/generator.h"
#include "rules/input.h"
#include "rules/match.h"
#include "rules/move.h"
#include "rules/play.h"
#include "rules/player.h"
#include "rules/report.h"
#include "rules/result.h"

enum control_keys {
    CONTROL_END,
    CONTROL_LEFT_RIGHT,
    CONTROL_UP_DOWN,
    CONTROL_DIRECTIONS,
    CONTROL_STOP,
    CONTROL_REWIND,
    CONTROL_A,
    CONTROL_B,
    CONTROL_C,
};

/* Feeds the line of keys and the help. */
struct control {
    enum control_keys keys;
    const char *label; /* a word or two; NULL for one that is only in the help */
    const char *help;  /* a short line */
    /* Whether this level has it, and whether it is of use just now. Each is NULL for always. */
    bool (*is_offered)(const void *state, const void *level);
    bool (*applies)(const void *state, const void *level);
};

enum ranking {
    RANKING_CAMPAIGN,    /* score and lives carry on, and the whole run has one score */
    RANKING_LEVEL_SCORE, /* each level is a game of its own */
    RANKING_LEVEL_TIME,  /* likewise, and only a win counts: the clock starts with the first move */
};

/* How presses steer on a terminal that reports no releases; see ui/play/steering.h. */
enum steering_style { STEERING_STEP, STEERING_CRUISE, STEERING_WALK };

/* One value that a player's choice can take. */
struct option_text {
    const char *value;
    const char *label; /* NULL where the value will do */
    struct phrase about;
    int32_t stars; /* of the course's medals, that it takes to earn it */
};

/* One moment of a race. */
struct spot {
    struct vec place; /* in tiles */
    int32_t progress; /* out of RATING_WON */
};

/* What the interface says for a game, of the things that only some games have. Each is NULL in a
 * game that lacks the thing. */
struct game_words {
    const char *move_on;   /* labels the key for COMMAND_MOVE_ON */
    const char *sent_back; /* after OUTCOME_SENT_BACK */
    const char *take_back; /* asks before `take_back` is used */
    const char *no_hint;   /* button C asks the bot for its next press; this says it has none */
};

struct game {
    const char *name;
    const char *summary; /* one line for the menu */
    const char *help;    /* the rules, in a paragraph */
    struct game_words words;
    const struct game_drawing *drawing; /* see draw/drawing.h */
    const struct game_editing *editing; /* see draw/editing.h */

    enum ranking ranking;
    enum steering_style steering;

    /* NULL-terminated. If set, its levels come with a folder `cast` of art and of these tables. */
    const char *const *cast_tables;
    const char *width_key; /* the tuning key for the width of its view, if play depends on that */
    bool is_default;       /* a level file that names no game is for this one */

    size_t level_size, state_size;
    size_t tuning_offset, tuning_size; /* within the state */
    const struct field *tuning;
    struct level_format format;

    const struct control *controls; /* ended by CONTROL_END */

    /* Reports every fault. The level must not depend on the tuning. */
    void (*load)(void *level, const struct level_file *file, struct diagnostics *diag);
    /* Optional: what is wrong with the tuning as a whole, or "". `level` may be NULL. Play must
     * still be safe with such tuning, since a replay's is not checked. */
    struct phrase (*find_tuning_fault)(const void *tuning, const void *level);
    /* With choices in its tuning, these and the hook above: their menu's title, and each one's
     * values, up to a NULL one. */
    const char *choices_title;
    struct option_text (*list_option)(const void *level, const void *tuning, int index);

    /* The `struct play` and the tuning are already in place. */
    void (*start)(void *state, const void *level);
    /* One tick. Called only while the outcome is open. `events` may be NULL. */
    void (*step)(void *state, const void *level, struct input input, struct events *events);
    /* Called only when game_command() has found that it applies. */
    void (*command)(void *state, const void *level, enum command command, struct events *events);

    /* Optional: the tick that the rewind key goes back to, for a game of turns. */
    uint32_t (*take_back)(const void *state);

    /* Optional: adds the game's own part to a result, which comes filled in from the `struct play`
     * and the level's metadata. It is also asked at the start, for the marks. */
    void (*sum_up)(const void *state, const void *level, struct result *result);
    /* For the ghosts of a game that is ranked by time: where the player is, and the spots of a
     * flight that would earn a medal, one for each tick that it may take. */
    struct spot (*locate)(const void *state, const void *level);
    void (*plot)(const void *level, enum medal medal, struct spot *spots, size_t count);
    /* Reports "phase", the objects, and whatever else a script may want to know. */
    void (*describe)(const void *state, const void *level, struct report *report);
    /* Adds enough of the state that any divergence soon shows. Frozen once it is released. */
    void (*hash)(const void *state, const void *level, struct digest *digest);

    /* Fills in what a keyboard player might do next, and returns how many: 1 to MOVES_MOST. The
     * search compares states after equally many moves, so moves should take about equally long. */
    size_t (*moves)(const void *state, const void *level, struct move *moves);
    struct rating (*rate)(const void *state, const void *level);
    /* Roughly how many ticks a second the search gets through; its budgets are multiples of it. */
    uint32_t search_pace;
    uint32_t search_patience; /* seconds of play without progress after which it starts afresh */

    /* Of a table for two, its first three players are the bot's strengths. */
    const struct game_playtest *playtest;
    const struct game_generator *generator;

    const struct game *for_two;     /* its other table; see rules/match.h */
    const struct game_match *match; /* set in that one only */
};

/* The games that the program has, ended by NULL. */
typedef const struct game *const *game_list;

/* Ignores case. NULL if there is none. */
const struct game *game_find(game_list games, const char *name);

/* The one that many places on from `game` in the list, round and round. */
const struct game *game_after(game_list games, const struct game *game, int step);

/* "bricks, bee or merge" */
struct phrase game_names(game_list games);

static inline void *game_tuning(const struct game *game, void *state)
{
    return (char *)state + game->tuning_offset;
}

static inline int game_count_seats(const struct game *game)
{
    return game->match ? SEATS : 1;
}

/* Whether the field is a choice that one player makes, and not the second seat's. */
bool game_offers_choice(const struct game *game, const struct field *field);

/* Counts a tick and plays it, unless the level is over. It reads one input for each seat. */
void game_step_seats(const struct game *game, void *state, const void *level,
                     const struct input *inputs, struct events *events);
/* The same with nobody in the second seat. */
void game_step(const struct game *game, void *state, const void *level, struct input input,
               struct events *events);

/* Of a table for two. */
struct verdict game_judge(const struct game *game, const void *state, const void *level);

/* Returns false, and does nothing, if the command does not apply now. */
bool game_command(const struct game *game, void *state, const void *level, enum command command,
                  struct events *events);

/* Returns the state's hash, and adds its JSON members, each after a comma, if `json` is set. */
uint64_t game_describe(const struct game *game, const void *state, const void *level,
                       struct buffer *json);

#endif
