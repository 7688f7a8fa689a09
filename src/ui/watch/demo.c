/* The bot plays, level after level, thinking a little ahead in each frame. */
#include "base/memory.h"
#include "run/search.h"
#include "store/replays.h"
#include "ui/playfield/playfield.h"
#include "ui/screens.h"
#include "ui/widgets/footer.h"
#include "ui/widgets/widgets.h"

/* The search has a quarter of each frame, and the level waits this long for it to get ahead. */
#define SEARCH_SHARE 4
#define HEAD_START_TICKS 30
#define RESULT_TICKS TICKS_PER_SECOND

struct demo {
    struct screen screen;
    struct setup *setup;
    struct run run;
    struct search search;
    struct playfield playfield;
    const char *record_path;
    int waiting; /* ticks until play starts, or until the next level does */
};

static void begin_level(struct demo *demo, struct app *app)
{
    run_unrank(&demo->run, RANK_BOT);
    search_close(&demo->search);
    search_open(&demo->search, &demo->run.attempt);
    demo->search.plays_on = true;
    playfield_open_level(&demo->playfield, app);
    demo->waiting = HEAD_START_TICKS;
}

static void move_on(struct demo *demo, struct app *app)
{
    struct run *run = &demo->run;
    bool is_started = run_status(run) == RUN_LEVEL_WON && run_next_level(run);
    for (size_t ahead = 1; !is_started && ahead <= run->course->count; ahead++)
        is_started = run_new_game(run, (run->index + ahead) % run->course->count, run->seed + 1);
    diag_free(&run->faults);
    begin_level(demo, app);
}

static void play_tick(struct demo *demo, struct app *app)
{
    struct run *run = &demo->run;
    const struct segment *segment = run->attempt.segment;
    run_step(run, search_next_input(&demo->search),
             playfield_begin(&demo->playfield, &run->attempt));
    playfield_end(&demo->playfield, &run->attempt, app);
    if (run->attempt.segment != segment)
        begin_level(demo, app);
    else if (run_status(run) != RUN_PLAYING)
        demo->waiting = RESULT_TICKS;
}

static void on_tick(struct screen *screen, struct app *app)
{
    struct demo *demo = (struct demo *)screen;
    bool is_playing = run_status(&demo->run) == RUN_PLAYING;
    playfield_tick(&demo->playfield);
    if (is_playing)
        search_work(&demo->search, demo->run.game->search_pace / TICKS_PER_SECOND / SEARCH_SHARE *
                                       (demo->waiting ? SEARCH_SHARE - 1 : 1));
    if (playfield_is_holding(&demo->playfield))
        return;
    if (demo->waiting > 0)
        demo->waiting--;
    else if (is_playing)
        play_tick(demo, app);
    else
        move_on(demo, app);
}

static bool is_moving(const struct screen *screen)
{
    return !((const struct demo *)screen)->run.is_paused;
}

static void on_key(struct screen *screen, struct app *app, struct key key)
{
    struct demo *demo = (struct demo *)screen;
    if (key.action == ACTION_LEAVE)
        app_pop(app);
    else if (key.action == ACTION_PAUSE)
        demo->run.is_paused = !demo->run.is_paused;
    else if (key.action == ACTION_HELP)
        help_open(app, demo->run.game);
    else if (key.code == KEY_CODE_ENTER)
        move_on(demo, app);
}

static void draw(struct screen *screen, struct app *app, const struct canvas *canvas,
                 struct footer *footer)
{
    struct demo *demo = (struct demo *)screen;
    playfield_draw(&demo->playfield, &demo->run.attempt, run_scene(&demo->run.attempt), app,
                   canvas);
    footer_add_action(footer, ACTION_PAUSE, demo->run.is_paused ? "resume" : "pause");
    footer_add(footer, "Enter", "next level");
    footer_add_action(footer, ACTION_LEAVE, "quit");
    footer->badge = demo->run.is_paused ? "DEMO paused" : "DEMO";
}

static const struct theme *theme_of(const struct screen *screen)
{
    return &((const struct demo *)screen)->run.level->theme;
}

static void on_close(struct screen *screen, struct app *app)
{
    struct demo *demo = (struct demo *)screen;
    if (demo->record_path)
        replays_export(demo->record_path, run_recording(&demo->run), &app->failure);
    search_close(&demo->search);
    playfield_free(&demo->playfield);
    run_close(&demo->run);
    setup_free(demo->setup);
}

bool demo_open(struct app *app, struct setup *setup, struct play_options options,
               struct diagnostics *diag)
{
    static const struct screen_type type = {.key = on_key,
                                            .draw = draw,
                                            .theme = theme_of,
                                            .is_moving = is_moving,
                                            .tick = on_tick,
                                            .close = on_close};
    struct run run;
    if (!setup_start(setup, &run, options.level, app_next_seed(app), diag)) {
        setup_free(setup);
        return false;
    }
    struct demo *demo = memory_zeroed(1, sizeof *demo);
    demo->screen.type = &type;
    demo->setup = setup;
    demo->run = run;
    demo->record_path = options.record_path;
    begin_level(demo, app);
    app_push(app, &demo->screen);
    return true;
}
