/* What the commands share: their options, and the steps from a TARGET to a run. */
#ifndef RICOTTY_CLI_CLI_H
#define RICOTTY_CLI_CLI_H

#include "games/games.h"
#include "ui/app.h"

enum status { STATUS_OK, STATUS_FAILED, STATUS_USAGE };

enum flag {
    OPTION_COURSE = 1 << 0,
    OPTION_LEVEL = 1 << 1,
    OPTION_SEED = 1 << 2,
    OPTION_DIFFICULTY = 1 << 3,
    OPTION_TUNING = 1 << 4,
    OPTION_SET = 1 << 5,
    OPTION_THEME = 1 << 6,
    OPTION_LOOK = 1 << 7,
    OPTION_WATCH = 1 << 8,
    OPTION_RECORD = 1 << 9,
    OPTION_BUDGET = 1 << 10,
    OPTION_VERIFY = 1 << 11,
    OPTION_INTO = 1 << 12,
    OPTION_HOLD = 1 << 13,
    OPTION_RUNS = 1 << 14,
    OPTION_AS = 1 << 15,
    OPTION_KIOSK = 1 << 16,
    OPTION_DATA = 1 << 17,
    OPTION_PLAYER = 1 << 18,
    OPTION_IDLE = 1 << 19,
    OPTION_REPLAY_CAP = 1 << 20,
    OPTION_REMOVE = 1 << 21,
    OPTION_GAME = 1 << 22,
    OPTION_PLAYERS = 1 << 23,
    OPTION_BOT = 1 << 24,
    OPTION_DATE = 1 << 25,
    OPTION_RANDOM = 1 << 26,
    OPTION_HELP = 1 << 27,
    OPTION_VERSION = 1 << 28,
};

/* A command line, parsed. Strings point into the arguments. */
struct arguments {
    char **words; /* what follows the command and is no option */
    int word_count;
    unsigned given; /* a set of `enum flag` */
    struct request request;
    bool has_palette;
    enum look look;
    uint64_t seed; /* 1 unless given */
    int32_t level; /* the same */
    uint64_t budget;
    int32_t hold, runs;
    const char *model_player, *bot;
    const struct game *game; /* of --game, or NULL */
    const char *course;      /* NULL for classic */
    const char *record_path, *into_path, *data_path;
    const char *player; /* who plays, or whose scores are removed */
    int32_t idle_seconds, replay_cap_mib;
    struct home home;
    struct diagnostics diag; /* printed when the command returns */
};

enum status command_menu(struct arguments *arguments);
enum status command_play(struct arguments *arguments);
enum status command_demo(struct arguments *arguments);
enum status command_replay(struct arguments *arguments);
enum status command_solve(struct arguments *arguments);
enum status command_playtest(struct arguments *arguments);
enum status command_new(struct arguments *arguments);
enum status command_edit(struct arguments *arguments);
enum status command_import(struct arguments *arguments);
enum status command_check(struct arguments *arguments);
enum status command_show(struct arguments *arguments);
enum status command_sim(struct arguments *arguments);
enum status command_tuning(struct arguments *arguments);
enum status command_scores(struct arguments *arguments);
enum status command_kiosk(struct arguments *arguments);

/* check_ini.c */

/* Reports the file's faults, and says what it was taken for. */
struct phrase check_ini_file(const char *path, struct diagnostics *diag);

/* import.c */

/* If the path leads to a file for `import` that is of no use as it is, reports that and returns
 * true. */
bool import_reject_foreign(const char *path, struct diagnostics *diag);

/* scores.c */

/* Prints that day's result to paste to a friend, if there is one, after `lead`. */
void cli_print_dailies(const struct table_file *dailies, int32_t day, const char *lead);

/* options.c */

/* Reports the first fault and returns false. */
bool options_parse(struct arguments *arguments, int argc, char **argv);
void options_free(struct arguments *arguments);
/* "--seed", for the lowest option of the set. */
struct phrase options_name(unsigned set);
void options_print(unsigned set);

/* target.c */

PRINTF_LIKE(2, 3) enum status cli_usage_error(struct arguments *arguments, const char *format, ...);

/* Prints the diagnostics so far, and forgets them. */
void cli_flush(struct arguments *arguments);

/* Finds a game by name, or reports bad usage. */
enum status cli_find_game(struct arguments *arguments, const char *name, const struct game **game);

/* Reports bad usage unless the game, or with NULL any game, has the course that --course names. */
enum status cli_check_course(struct arguments *arguments, const struct game *game);
/* Opens the setup for a game's name, a level file or a folder, and checks --course, --level and
 * --set against it. The second never takes the word for a game. */
enum status cli_open_target(struct arguments *arguments, const char *target, struct setup **setup);
enum status cli_open_path(struct arguments *arguments, const char *path, struct setup **setup);
/* Reports the errors of all of a folder's levels, so that a run on it never meets one. */
enum status cli_check_levels(struct arguments *arguments, const struct setup *setup);

/* The model player that an option names, which is `ordinary` for NULL; or reports bad usage. */
enum status cli_find_player(struct arguments *arguments, const struct game *game, enum flag option,
                            const char *name, const struct player **player);

/* A setup and a run on it, for the commands that need no terminal. */
struct bench {
    struct setup *setup;
    struct run run;
};
/* Opens the first word as a TARGET and starts it. Close it even on failure. */
enum status bench_open(struct bench *bench, struct arguments *arguments);
/* Starts a run on the setup that the bench already has. */
enum status bench_start(struct bench *bench, struct arguments *arguments);
void bench_close(struct bench *bench);

/* Does `job` for each file that the words name, and for those with these endings in each folder
 * that they name. A folder that has a course.ini stands once for the files in it. Returns the worst
 * status. */
typedef enum status cli_file_job(struct arguments *arguments, const char *path);
enum status cli_for_each_file(struct arguments *arguments, const char *const *endings,
                              cli_file_job *job);

/* Prints "PATH: RESULT". */
void cli_print_result(const char *path, const char *result);

/* terminal.c */

/* Pushes the app's first screen, or says why not. */
typedef enum status cli_opener(struct app *app, struct arguments *arguments);
enum status cli_run_app(struct arguments *arguments, cli_opener *open);

/* The steps of that. It must stay where it is. */
struct sitting {
    struct store store;
    struct app app;
    int ending_signal; /* what loop_run() gave */
    bool has_kept_runs;
};
/* Opens the store, which borrows the name, and then the app. The second opens only the store. */
void cli_sit_down(struct sitting *sitting, struct arguments *arguments, const char *player);
void cli_open_store(struct sitting *sitting, struct arguments *arguments, const char *player);
/* Closes both, and prints what is left to say. Returns the status, or a worse one. */
enum status cli_get_up(struct sitting *sitting, enum status status);
/* To standard error, unless that is a line that has stalled, which would never let the program end.
 */
void cli_say_last(const char *text);
/* If a signal ended it, so that a shell knows why. */
void cli_end_by_signal(const struct sitting *sitting);

/* guest.c */

/* One visit to a kiosk. */
enum status cli_host_guest(struct arguments *arguments);
/* A `home_logger` that writes to syslog. */
void cli_log(enum severity severity, const char *line);

/* kiosk.c */

/* Reports a --data that is no folder. */
bool cli_check_data(struct arguments *arguments);
void cli_print_kiosk_actions(void);

#endif
