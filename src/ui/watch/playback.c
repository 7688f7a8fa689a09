/* Watching a recording, with pause, seek and speed. */
#include <stdlib.h>

#include "base/memory.h"
#include "base/number.h"
#include "run/run.h"
#include "store/replays.h"
#include "ui/playfield/playfield.h"
#include "ui/screens.h"
#include "ui/slice.h"
#include "ui/watch/screening.h"
#include "ui/widgets/footer.h"
#include "ui/widgets/menu.h"

#define SEEK_TICKS (5 * TICKS_PER_SECOND)
#define BETWEEN_SEGMENTS_TICKS 45
#define QUARTERS 4 /* speeds are counted in these */
#define FASTEST (16 * QUARTERS)

struct playback {
    struct screen screen;
    struct screening film;
    struct playfield playfield;
    bool is_paused;
    int speed, owed; /* in quarters of a tick */
    int ticks_at_end;
    bool is_seeking;
    uint32_t sought; /* the tick, in the segment in hand */
    struct phrase status;
};

static uint32_t ticks_before(const struct playback *playback, size_t index)
{
    return (uint32_t)recording_count_ticks(&playback->film.recording, 0, index);
}

static uint32_t position(const struct playback *playback)
{
    const struct replayer *replayer = &playback->film.replayer;
    return ticks_before(playback, replayer->index) +
           (playback->is_seeking ? playback->sought : attempt_play(&replayer->attempt)->tick);
}

static bool is_finished(const struct playback *playback)
{
    return playback->film.replayer.index + 1 == playback->film.recording.count &&
           playback->ticks_at_end >= BETWEEN_SEGMENTS_TICKS;
}

static void seek_on(struct playback *playback)
{
    for (struct slice slice = slice_begin(); playback->is_seeking && slice_has_time(slice);)
        playback->is_seeking =
            !attempt_seek_toward(&playback->film.replayer.attempt, playback->sought, SLICE_TICKS);
}

static void go_to(struct playback *playback, struct app *app, size_t index, uint32_t tick)
{
    struct diagnostics diag = {0};
    if (index == playback->film.replayer.index ||
        replayer_go_to(&playback->film.replayer, index, &diag)) {
        const struct segment *segment = playback->film.recording.segments[index];
        playback->sought = tick < segment->ticks ? tick : segment->ticks;
        playback->is_seeking =
            !attempt_seek_toward(&playback->film.replayer.attempt, playback->sought, SLICE_TICKS);
    } else {
        app_report(app, &diag);
        playback->is_paused = true;
    }
    diag_free(&diag);
    playfield_clear(&playback->playfield);
    playback->ticks_at_end = 0;
}

static void seek_by(struct playback *playback, struct app *app, int32_t ticks)
{
    uint32_t tick = (uint32_t)int_max(0, (int32_t)position(playback) + ticks);
    size_t index = 0;
    for (; index + 1 < playback->film.recording.count &&
           tick > playback->film.recording.segments[index]->ticks;
         index++)
        tick -= playback->film.recording.segments[index]->ticks;
    go_to(playback, app, index, tick);
}

static void play_tick(struct playback *playback, struct app *app)
{
    struct replayer *replayer = &playback->film.replayer;
    playfield_tick(&playback->playfield);
    if (playfield_is_holding(&playback->playfield) || is_finished(playback))
        return;
    bool had_diverged = replayer->attempt.has_diverged;
    bool has_more = attempt_advance(&replayer->attempt,
                                    playfield_begin(&playback->playfield, &replayer->attempt));
    playfield_end(&playback->playfield, &replayer->attempt, app);
    if (replayer->attempt.has_diverged && !had_diverged)
        app_notify(app, "From here on, the replay differs from the run that was recorded.");
    if (!has_more && ++playback->ticks_at_end >= BETWEEN_SEGMENTS_TICKS && !is_finished(playback))
        go_to(playback, app, replayer->index + 1, 0);
}

static void on_tick(struct screen *screen, struct app *app)
{
    struct playback *playback = (struct playback *)screen;
    if (playback->is_seeking) {
        seek_on(playback);
        return;
    }
    for (playback->owed += playback->speed; playback->owed >= QUARTERS; playback->owed -= QUARTERS)
        play_tick(playback, app);
}

static bool is_moving(const struct screen *screen)
{
    const struct playback *playback = (const struct playback *)screen;
    return playback->is_seeking ||
           (!playback->is_paused &&
            (!is_finished(playback) || playfield_is_moving(&playback->playfield)));
}

static void on_key(struct screen *screen, struct app *app, struct key key)
{
    struct playback *playback = (struct playback *)screen;
    size_t index = playback->film.replayer.index;
    if (key.action == ACTION_LEAVE)
        app_pop(app);
    else if (key.action == ACTION_HELP)
        app_notify(app, "Left and Right seek 5 s. Up and Down change the speed. , and . move one "
                        "tick, [ and ] one attempt, and Home and End go to the ends.");
    else if (key.code == KEY_CODE_HOME || key.action == ACTION_RETRY)
        go_to(playback, app, 0, 0);
    else if (key.code == KEY_CODE_END)
        seek_by(playback, app, RECORDING_MOST_TICKS);
    else if (key.code == '[' || key.code == KEY_CODE_PAGE_UP)
        go_to(playback, app, index - (index > 0), 0);
    else if ((key.code == ']' || key.code == KEY_CODE_PAGE_DOWN) &&
             index + 1 < playback->film.recording.count)
        go_to(playback, app, index + 1, 0);
    else if (key.code == '.' || key.code == ',')
        seek_by(playback, app, key.code == '.' ? 1 : -1);
    else if (key.action == ACTION_LEFT || key.action == ACTION_RIGHT)
        seek_by(playback, app, key.action == ACTION_LEFT ? -SEEK_TICKS : SEEK_TICKS);
    else if (key.action == ACTION_UP || key.code == '+' || key.code == '=')
        playback->speed = int_min(playback->speed * 2, FASTEST);
    else if (key.action == ACTION_DOWN || key.code == '-')
        playback->speed = int_max(playback->speed / 2, 1);
    else if (key.action == ACTION_PAUSE || key_is_confirm(key))
        playback->is_paused = !playback->is_paused;
}

static void draw(struct screen *screen, struct app *app, const struct canvas *canvas,
                 struct footer *footer)
{
    struct playback *playback = (struct playback *)screen;
    const struct attempt *attempt = &playback->film.replayer.attempt;
    playfield_draw(&playback->playfield, attempt, run_scene(attempt), app, canvas);
    struct phrase pace =
        text_format("x%s", number_format_fixed(FIXED(playback->speed) / QUARTERS).text);
    playback->status = text_format(
        "%s %s/%s %s",
        playback->is_seeking    ? "SEEKING"
        : is_finished(playback) ? "END"
        : playback->is_paused   ? "PAUSED"
                                : "REPLAY",
        number_format_clock(position(playback)).text,
        number_format_clock(ticks_before(playback, playback->film.recording.count)).text,
        pace.text);
    footer->badge = playback->status.text;
    if (is_finished(playback))
        footer_add_action(footer, ACTION_RETRY, "again");
    else
        footer_add_action(footer, ACTION_PAUSE, playback->is_paused ? "play" : "pause");
    footer_add_action(footer, ACTION_LEAVE, "leave");
    footer_add(footer, footer_control_keys(app, CONTROL_LEFT_RIGHT).text, "seek");
    if (playback->is_paused)
        footer_add(footer, ",/.", "one tick");
    else
        footer_add(footer, footer_control_keys(app, CONTROL_UP_DOWN).text, "speed");
    footer_add_action(footer, ACTION_HELP, "more");
}

static const struct theme *theme_of(const struct screen *screen)
{
    return &((const struct playback *)screen)->film.replayer.level->theme;
}

static void on_close(struct screen *screen, struct app *app)
{
    struct playback *playback = (struct playback *)screen;
    (void)app;
    playfield_free(&playback->playfield);
    screening_close(&playback->film);
}

bool playback_open(struct app *app, struct recording *recording, struct diagnostics *diag)
{
    static const struct screen_type type = {.key = on_key,
                                            .draw = draw,
                                            .theme = theme_of,
                                            .is_moving = is_moving,
                                            .tick = on_tick,
                                            .close = on_close};
    struct playback *playback = memory_zeroed(1, sizeof *playback);
    playback->screen.type = &type;
    playback->speed = QUARTERS;
    if (screening_open(&playback->film, app, recording, diag)) {
        app_push(app, &playback->screen);
        return true;
    }
    on_close(&playback->screen, app);
    free(playback);
    return false;
}

void playback_open_kept(struct app *app, const char *folder, const char *name)
{
    struct diagnostics diag = {0};
    struct recording recording;
    if (!replays_load(folder, name, app->games, &recording, &diag) ||
        !playback_open(app, &recording, &diag))
        app_report(app, &diag);
    diag_free(&diag);
}

void playback_open_score(struct app *app, const struct score *score)
{
    struct phrase name = score_book_find_replay(&app->store->scores, score);
    if (*name.text)
        playback_open_kept(app, app->store->scores.folder, name.text);
    else
        app_notify(app, "The replay of this score is no longer kept.");
}
