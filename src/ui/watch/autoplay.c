#include "ui/watch/autoplay.h"

#include <string.h>

/* The search has a quarter of each frame, and the level waits this long for it to get ahead. */
#define SEARCH_SHARE 4
#define HEAD_START_TICKS 30
#define RESULT_TICKS TICKS_PER_SECOND

static void choose_player(struct autoplay *autoplay, const struct app *app)
{
    const struct run *run = &autoplay->run;
    if (app->store->home->shared) {
        pilot_free(autoplay->pilot);
        autoplay->pilot =
            pilot_new(run->game, &run->game->playtest->players[SKILL_EXPERT], 0, run->seed, 0);
        return;
    }
    search_close(&autoplay->search);
    search_open(&autoplay->search, &run->attempt);
    autoplay->search.plays_on = true;
}

static struct input next_input(struct autoplay *autoplay)
{
    const struct attempt *attempt = &autoplay->run.attempt;
    return autoplay->pilot ? pilot_next(autoplay->pilot, attempt->state, attempt->level->layout)
                           : search_next_input(&autoplay->search);
}

static void begin_level(struct autoplay *autoplay, struct app *app)
{
    run_unrank(&autoplay->run, RANK_BOT);
    choose_player(autoplay, app);
    playfield_open_level(&autoplay->playfield, app);
    autoplay->waiting = HEAD_START_TICKS;
}

void autoplay_move_on(struct autoplay *autoplay, struct app *app)
{
    struct run *run = &autoplay->run;
    bool is_started = run_status(run) == RUN_LEVEL_WON && run_next_level(run);
    for (size_t ahead = 1; !is_started && ahead <= run->course->count; ahead++)
        is_started = run_new_game(run, (run->index + ahead) % run->course->count, run->seed + 1);
    diag_free(&run->faults);
    begin_level(autoplay, app);
}

static void play_tick(struct autoplay *autoplay, struct app *app)
{
    struct run *run = &autoplay->run;
    const struct segment *segment = run->attempt.segment;
    run_step(run, next_input(autoplay), playfield_begin(&autoplay->playfield, &run->attempt));
    playfield_end(&autoplay->playfield, &run->attempt, app);
    if (run->attempt.segment != segment)
        begin_level(autoplay, app);
    else if (run_status(run) != RUN_PLAYING)
        autoplay->waiting = RESULT_TICKS;
}

void autoplay_tick(struct autoplay *autoplay, struct app *app)
{
    bool is_playing = run_status(&autoplay->run) == RUN_PLAYING;
    playfield_tick(&autoplay->playfield);
    if (is_playing && !autoplay->pilot)
        search_work(&autoplay->search, autoplay->run.game->search_pace / TICKS_PER_SECOND /
                                           SEARCH_SHARE *
                                           (autoplay->waiting ? SEARCH_SHARE - 1 : 1));
    if (playfield_is_holding(&autoplay->playfield))
        return;
    if (autoplay->waiting > 0)
        autoplay->waiting--;
    else if (is_playing)
        play_tick(autoplay, app);
    else
        autoplay_move_on(autoplay, app);
}

bool autoplay_open(struct autoplay *autoplay, struct app *app, struct setup *setup, size_t level,
                   struct diagnostics *diag)
{
    if (!setup_start(setup, &autoplay->run, level, app_next_seed(app), diag)) {
        setup_free(setup);
        return false;
    }
    autoplay->setup = setup;
    begin_level(autoplay, app);
    return true;
}

void autoplay_close(struct autoplay *autoplay)
{
    if (!autoplay->setup)
        return;
    search_close(&autoplay->search);
    pilot_free(autoplay->pilot);
    playfield_free(&autoplay->playfield);
    run_close(&autoplay->run);
    setup_free(autoplay->setup);
    memset(autoplay, 0, sizeof *autoplay);
}

void autoplay_draw(struct autoplay *autoplay, const struct app *app, enum framing framing,
                   const struct canvas *canvas)
{
    struct scene scene = run_scene(&autoplay->run.attempt);
    scene.framing = framing;
    playfield_draw(&autoplay->playfield, &autoplay->run.attempt, scene, app, canvas);
}
