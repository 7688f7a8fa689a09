/* What a game is to the rest of the program: one constant table of data and pure functions.
 *
 * A game has two blocks of memory. Its level is filled once by `load` and then only read. Its
 * state is flat, with no pointers, so a snapshot is a memcpy; it starts with a `struct play` and
 * holds the game's tuning, so a snapshot keeps that too. The caller owns and zeroes both. */
#ifndef RICOTTY_GAME_GAME_H
#define RICOTTY_GAME_GAME_H

#include "base/rng.h"
#include "data/field.h"
#include "data/level_file.h"
#include "game/camera.h"
#include "game/event.h"
#include "game/input.h"
#include "game/move.h"
#include "game/report.h"
#include "game/view.h"

/* The canvas that a game can count on: a terminal of 80 x 23, less the line of keys. */
#define GAME_COLUMNS 80
#define GAME_ROWS 22

#define PLAY_MOST_SCORE 999999999
#define PLAY_MOST_LIVES 99

enum outcome {
    OUTCOME_PLAYING,
    OUTCOME_WON,
    OUTCOME_LOST,
    OUTCOME_SENT_BACK, /* the run at once starts the level before, so nobody else sees this */
};

struct play {
    uint32_t rules; /* the version to play by: that of the game, or of an older recording */
    uint32_t tick;
    enum outcome outcome;
    int32_t score;
    int32_t lives; /* 0 at `start` means a new game, and the game gives its own number */
    struct rng rng;
    bool is_at_rest;  /* until the input changes, ticks change nothing that shows */
    bool halts;       /* in this tick a walk that cruises should stop */
    bool may_move_on; /* COMMAND_MOVE_ON is on offer */
};

enum command {
    COMMAND_RETUNE,      /* a value in the state's tuning has just changed */
    COMMAND_MOVE_ON,     /* give up on a level that is nearly done */
    COMMAND_ZERO_SCORE,  /* cheat mode was toggled */
    COMMAND_DESTROY_ALL, /* cheat */
    COMMAND_REVIVE,      /* cheat: go on after game over */
};

#define COMMAND_REVIVE_LIVES 3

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
    const char *label;                                     /* a word or two */
    const char *help;                                      /* a short line */
    bool (*applies)(const void *state, const void *level); /* NULL for always */
};

/* What a game shows that is not its own state. */
struct scene {
    const struct level_info *info;
    int level_number, level_count; /* the place in the run, from 1 */

    int32_t best;          /* points, or ticks where time is ranked; 0 for none */
    const void *ghost;     /* the best run's state at this moment, or a hint; or NULL */
    struct camera *camera; /* lasts from frame to frame, for a game that scrolls; or NULL */
    fixed opening;         /* falls from 1 to 0 while a level that scrolls is shown off */
    bool is_bare;          /* the whole level and nothing else, made to fit the canvas */
    bool is_high_contrast;
    bool is_calm; /* scenery should keep still: the player asks for that, or the link is slow */
    bool shows_shapes; /* hit shapes and the grid */
    fixed dying;       /* rises from 0 to 1 while the last moment of a life is shown */
};

/* One piece of the picture that stands for a game in the menu. */
struct poster_piece {
    int column, row;  /* within POSTER_COLUMNS and POSTER_ROWS */
    const char *text; /* NULL ends the picture */
    const char *style;
};

#define POSTER_COLUMNS 36
#define POSTER_ROWS 8

enum ranking {
    RANKING_CAMPAIGN,    /* score and lives carry on, and the whole run has one score */
    RANKING_LEVEL_SCORE, /* each level is a game of its own */
    RANKING_LEVEL_TIME,  /* likewise, and only a win counts: the clock starts with the first move */
};

/* How presses steer on a terminal that reports no releases; see ui/play/steering.h. */
enum steering_style { STEERING_STEP, STEERING_CRUISE, STEERING_WALK };

#define OPTION_ROWS 4

/* One value that a player's choice can take. */
struct option_text {
    const char *value, *about;
};

struct game {
    const char *name;
    const char *summary; /* one line for the menu */
    const char *help;    /* the rules, in a paragraph */
    const struct poster_piece *poster;
    uint32_t rules; /* raised whenever the same inputs could play out differently */

    enum ranking ranking;
    enum steering_style steering;
    bool has_hints; /* button C asks the bot, whose state at its next press becomes the ghost */
    bool has_cast;  /* its levels come with the files of a folder `cast` */
    const char *width_key; /* the tuning key for the width of its view, if play depends on that */
    bool is_default;       /* a level file that names no game is for this one */

    size_t level_size, state_size;
    size_t tuning_offset, tuning_size; /* within the state */
    const struct field *tuning;
    struct level_format format;
    style_namer *style_name;
    const struct control *controls; /* ended by CONTROL_END */

    /* Reports every fault. The level must not depend on the tuning. */
    void (*load)(void *level, const struct level_file *file, struct diagnostics *diag);
    /* Optional: what is wrong with the tuning as a whole, or "". `level` may be NULL. Play must
     * still be safe with such tuning, since a replay's is not checked. */
    struct phrase (*find_tuning_fault)(const void *tuning, const void *level);
    /* With choices in its tuning, these and the hook above: their menu's title, and each one's
     * values, up to a NULL one. */
    const char *choices_title;
    struct option_text (*list_option)(const void *level, int index);
    /* Optional: a picture of that value, on a cleared canvas of OPTION_ROWS. */
    void (*draw_option)(const void *level, int index, const struct canvas *canvas);

    /* The `struct play` and the tuning are already in place. */
    void (*start)(void *state, const void *level);
    /* One tick. Called only while the outcome is open. `events` may be NULL. */
    void (*step)(void *state, const void *level, struct input input, struct events *events);
    /* Called only when game_command() has found that it applies. */
    void (*command)(void *state, const void *level, enum command command, struct events *events);

    /* Optional: the tick that the rewind key goes back to, for a game of turns. */
    uint32_t (*take_back)(const void *state);

    /* Draws on a cleared canvas. */
    struct view (*draw)(const void *state, const void *level, const struct scene *scene,
                        const struct canvas *canvas);
    /* The canvas that shows a bare level at its usual scale. */
    struct extent (*bare_size)(const void *level);
    /* A line about how a level ended; not needed with RANKING_CAMPAIGN. */
    struct phrase (*verdict)(const void *state, const void *level);
    /* Reports "phase", the objects, and enough of the rest that any divergence soon shows. */
    void (*describe)(const void *state, const void *level, struct report *report);

    /* Fills in what a keyboard player might do next, and returns how many: 1 to MOVES_MOST. The
     * search compares states after equally many moves, so moves should take about equally long. */
    size_t (*moves)(const void *state, const void *level, struct move *moves);
    struct rating (*rate)(const void *state, const void *level);
    /* Roughly how many ticks a second the search gets through; its budgets are multiples of it. */
    uint32_t search_pace;
    uint32_t search_patience; /* seconds of play without progress after which it starts afresh */
};

/* The games that the program has, ended by NULL. */
typedef const struct game *const *game_list;

/* Ignores case. NULL if there is none. */
const struct game *game_find(game_list games, const char *name);

/* "bricks, bee or merge" */
struct phrase game_names(game_list games);

static inline void *game_tuning(const struct game *game, void *state)
{
    return (char *)state + game->tuning_offset;
}

/* Counts a tick and plays it, unless the level is over. */
void game_step(const struct game *game, void *state, const void *level, struct input input,
               struct events *events);

/* Returns false, and does nothing, if the command does not apply now. */
bool game_command(const struct game *game, void *state, const void *level, enum command command,
                  struct events *events);

/* Returns the state's hash, and adds its JSON members, each after a comma, if `json` is set. */
uint64_t game_describe(const struct game *game, const void *state, const void *level,
                       struct buffer *json);

/* For games: the parts of the rules that all of them share. */
void play_add_score(struct play *play, int32_t points);
void play_win(struct play *play, struct events *events);
/* Returns whether any life is left. `place` is in tiles. */
bool play_lose_life(struct play *play, const char *cause, struct vec place, struct events *events);

#endif
