/* The commands that need a terminal: the menu, `play` and `demo`. */
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "cli/cli.h"
#include "store/access.h"
#include "store/course_folder.h"
#include "store/replays.h"
#include "store/telling.h"
#include "term/loop.h"
#include "ui/screens.h"

static uint64_t seed_from_clock(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return (uint64_t)now.tv_sec << 32 ^ (uint64_t)now.tv_nsec ^ (uint64_t)getpid() << 48;
}

static const char *player_name(void)
{
    const char *name = getenv("USER");
    return name && *name ? name : "player";
}

void cli_open_store(struct sitting *sitting, struct arguments *arguments, const char *player)
{
    store_open(&sitting->store, &arguments->home, games_all, player);
    if (arguments->given & OPTION_REPLAY_CAP)
        sitting->store.replay_cap = (uint64_t)arguments->replay_cap_mib << 20;
}

void cli_sit_down(struct sitting *sitting, struct arguments *arguments, const char *player)
{
    struct app *app = &sitting->app;
    cli_open_store(sitting, arguments, player);
    if (!(arguments->given & OPTION_DIFFICULTY))
        arguments->request.difficulty = sitting->store.config.play.difficulty;
    if (!arguments->has_palette)
        arguments->request.palette = sitting->store.config.display.theme;
    app_open(app, games_all, &sitting->store, arguments->request);
    if (arguments->given & OPTION_LOOK)
        app->look = arguments->look;
    app->chance.state = seed_from_clock();
    app->has_fixed_seed = arguments->given & OPTION_SEED;
    app->fixed_seed = arguments->seed;
    sitting->ending_signal = 0;
}

void cli_say_last(const char *text)
{
    enum { PATIENCE = 700 }; /* milliseconds */
    if (*text && poll(&(struct pollfd){STDERR_FILENO, POLLOUT, 0}, 1, PATIENCE) > 0)
        fputs(text, stderr);
}

static void print_for_player(const struct home *home, struct diagnostics *diag)
{
    struct buffer text = {0};
    telling_add_for_player(home, diag_text(diag), &text);
    cli_say_last(buffer_text(&text));
    buffer_free(&text);
}

enum status cli_get_up(struct sitting *sitting, enum status status)
{
    struct store *store = &sitting->store;
    struct app *app = &sitting->app;
    app_close(app);
    store_finish(store);
    if (store->daily_day && !sitting->ending_signal)
        cli_print_dailies(&store->dailies, store->daily_day, "");
    fflush(stdout);
    print_for_player(store->home, &store->trouble);
    print_for_player(store->home, &app->failure);
    sitting->has_kept_runs = store_has_kept_runs(store);
    status = app->failure.errors ? STATUS_FAILED : status;
    diag_free(&app->failure);
    store_close(store);
    return status;
}

void cli_end_by_signal(const struct sitting *sitting)
{
    signal(SIGHUP, SIG_DFL);
    /* Ctrl-\ is no reason for a core file. */
    if (sitting->ending_signal)
        raise(sitting->ending_signal == SIGQUIT ? SIGTERM : sitting->ending_signal);
}

enum status cli_run_app(struct arguments *arguments, cli_opener *open)
{
    struct sitting sitting;
    if (!access_act_as_owner(&arguments->home, &arguments->diag))
        return STATUS_FAILED;
    cli_sit_down(&sitting, arguments, player_name());
    enum status status = open(&sitting.app, arguments);
    cli_flush(arguments);
    if (status == STATUS_OK)
        sitting.ending_signal =
            loop_run(&sitting.app, (struct loop_options){false, arguments->idle_seconds});
    status = cli_get_up(&sitting, status);
    cli_end_by_signal(&sitting);
    return status;
}

static enum status open_menu(struct app *app, struct arguments *arguments)
{
    app->course = arguments->course;
    title_open(app);
    return STATUS_OK;
}

enum status command_menu(struct arguments *arguments)
{
    const unsigned kiosk = OPTION_KIOSK | OPTION_DATA;
    bool is_hosted = arguments->given & (kiosk | OPTION_PLAYER);
    if (is_hosted && (arguments->given & kiosk) != kiosk)
        return cli_usage_error(arguments,
                               "--kiosk and --data DIR go together, and --player NAME with them");
    if (cli_check_course(arguments, NULL) != STATUS_OK)
        return STATUS_USAGE;
    return is_hosted ? cli_host_guest(arguments) : cli_run_app(arguments, open_menu);
}

typedef bool run_screen(struct app *, struct setup *, struct play_options, struct diagnostics *);

static enum status open_run(struct app *app, struct arguments *arguments, run_screen *open)
{
    struct play_options options = {.level = (size_t)arguments->level - 1,
                                   .record_path = arguments->record_path,
                                   .watches = arguments->given & OPTION_WATCH};
    /* Nobody should find out only after an hour's play. */
    if (options.record_path && !replays_can_export(options.record_path, &arguments->diag))
        return STATUS_FAILED;
    /* With --level or --seed the command line names one game, which must stay what it was. */
    const struct game *game = game_find(games_all, arguments->words[0]);
    bool takes_last = game && !arguments->request.is_for_two &&
                      !(arguments->given & (OPTION_COURSE | OPTION_LEVEL | OPTION_SEED));
    struct phrase last = takes_last ? store_course(app->store, game) : (struct phrase){""};
    const char *named = arguments->course;
    arguments->course = takes_last ? last.text : named;
    struct setup *setup;
    enum status status = cli_open_target(arguments, arguments->words[0], &setup);
    arguments->course = named;

    /* An author who watches a folder is still at work on it. */
    if (status == STATUS_OK && !options.watches && !takes_last)
        status = cli_check_levels(arguments, setup);
    if (status == STATUS_OK && arguments->bot) {
        options.company.kind = COMPANY_BOT;
        status = cli_find_player(arguments, setup->course.game, OPTION_BOT, arguments->bot,
                                 &options.company.bot);
    }
    if (status != STATUS_OK) {
        setup_free(setup);
        return status;
    }
    return open(app, setup, options, &arguments->diag) ? STATUS_OK : STATUS_FAILED;
}

/* Whether it is a folder whose levels make no course. Then they are added. */
static bool list_loose_levels(const char *target, struct paths *paths)
{
    if (game_find(games_all, target) || !file_is_folder(target))
        return false;
    struct diagnostics unwanted = {0};
    struct course course;
    struct paths all = {0};
    if (course_open_folder(&course, games_all, target, &unwanted) >= FOLDER_EMPTY)
        course_list_under(games_all, target, course_level_endings, &all, &unwanted);
    for (size_t i = 0; i < all.count; i++)
        if (!course_is_in_cast(all.items[i]))
            paths_add(paths, all.items[i]);
    paths_free(&all);
    course_close(&course);
    diag_free(&unwanted);
    return paths->count > 0;
}

static enum status open_play(struct app *app, struct arguments *arguments)
{
    const unsigned for_one_run = OPTION_COURSE | OPTION_LEVEL | OPTION_WATCH | OPTION_RECORD;
    struct paths loose = {0};
    if (arguments->request.is_for_two)
        return arguments->given & OPTION_WATCH
                   ? cli_usage_error(arguments, "--watch is for one player")
                   : open_run(app, arguments, match_open);
    if ((arguments->given & for_one_run) || !list_loose_levels(arguments->words[0], &loose))
        return open_run(app, arguments, play_open);
    levels_open_lone(app, loose);
    return STATUS_OK;
}

enum status command_play(struct arguments *arguments)
{
    return cli_run_app(arguments, open_play);
}

static enum status open_demo(struct app *app, struct arguments *arguments)
{
    return open_run(app, arguments, demo_open);
}

enum status command_demo(struct arguments *arguments)
{
    return cli_run_app(arguments, open_demo);
}
