/* The commands that need a terminal: the menu, `play` and `demo`. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "cli/cli.h"
#include "store/access.h"
#include "store/course_folder.h"
#include "store/replays.h"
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

enum status cli_run_app(struct arguments *arguments, cli_opener *open)
{
    if (!access_act_as_owner(&arguments->home, &arguments->diag))
        return STATUS_FAILED;
    struct store store;
    store_open(&store, &arguments->home, games_all,
               arguments->player ? arguments->player : player_name());
    if (arguments->given & OPTION_REPLAY_CAP)
        store.replay_cap = (uint64_t)arguments->replay_cap_mib << 20;
    if (!(arguments->given & OPTION_DIFFICULTY))
        arguments->request.difficulty = store.config.play.difficulty;
    if (!arguments->has_palette)
        arguments->request.palette = store.config.display.theme;

    struct app app;
    app_open(&app, games_all, &store, arguments->request);
    if (arguments->given & OPTION_LOOK)
        app.look = arguments->look;
    app.chance.state = seed_from_clock();
    app.has_fixed_seed = arguments->given & OPTION_SEED;
    app.fixed_seed = arguments->seed;
    enum status status = open(&app, arguments);
    cli_flush(arguments);
    struct loop_options options = {arguments->given & OPTION_KIOSK, arguments->idle_seconds};
    int ending_signal = status == STATUS_OK ? loop_run(&app, options) : 0;
    app_close(&app);
    store_finish(&store);
    if (store.daily_day && !ending_signal)
        cli_print_dailies(&store.dailies, store.daily_day, "");
    fputs(diag_text(&store.trouble), stderr);
    fputs(diag_text(&app.failure), stderr);
    if (app.failure.errors)
        status = STATUS_FAILED;
    diag_free(&app.failure);
    store_close(&store);
    /* A shell then knows why the program ended. Ctrl-\ is no reason for a core file. */
    if (ending_signal)
        raise(ending_signal == SIGQUIT ? SIGTERM : ending_signal);
    return status;
}

static enum status open_menu(struct app *app, struct arguments *arguments)
{
    if (cli_check_course(arguments, NULL) != STATUS_OK)
        return STATUS_USAGE;
    app->course = arguments->course;
    title_open(app);
    return STATUS_OK;
}

enum status command_menu(struct arguments *arguments)
{
    enum { USUAL_IDLE_SECONDS = 600 };
    const unsigned kiosk = OPTION_KIOSK | OPTION_DATA | OPTION_PLAYER;
    if (!(arguments->given & kiosk))
        return cli_run_app(arguments, open_menu);
    if ((arguments->given & kiosk) != kiosk)
        return cli_usage_error(arguments, "--kiosk, --data DIR and --player NAME go together");
    /* A guest must not choose which files ncurses reads. */
    static const char *const variables[] = {"TERMINFO", "TERMINFO_DIRS", "TERMCAP", "TERMPATH",
                                            "HOME"};
    for (size_t i = 0; i < COUNT_OF(variables); i++)
        unsetenv(variables[i]);
    if (!arguments->idle_seconds)
        arguments->idle_seconds = USUAL_IDLE_SECONDS;
    return cli_run_app(arguments, open_menu);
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
        file_list(target, course_level_endings, &all, &unwanted);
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
