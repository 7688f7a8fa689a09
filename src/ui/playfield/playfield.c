#include "ui/playfield/playfield.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "draw/colour.h"

/* In ticks. Each step of a fade redraws the whole field, so there are few. */
#define SHRINK_TICKS 30
#define FADE_STEP_TICKS 5
#define FADE_STEPS 3
#define FADE_TICKS (FADE_STEPS * FADE_STEP_TICKS)
#define OPENING_TICKS 100
#define LINGER_TICKS 36
#define SHAKE_TICKS 5
#define SHAKE_GAP_TICKS (8 * TICKS_PER_SECOND) /* a shake redraws it too */

void playfield_free(struct playfield *playfield)
{
    free(playfield->last_state);
    playfield->last_state = NULL;
    still_free(&playfield->still);
}

void playfield_clear(struct playfield *playfield)
{
    playfield->particles.count = 0;
    playfield->dying = playfield->lingering = playfield->fading_in = playfield->shaking =
        playfield->opening = 0;
    playfield->camera = (struct camera){0};
}

void playfield_open_level(struct playfield *playfield, const struct app *app)
{
    playfield_clear(playfield);
    playfield->fading_in = app_is_calm(app) ? 0 : FADE_TICKS - FADE_STEP_TICKS;
}

void playfield_show_off(struct playfield *playfield, const struct app *app)
{
    playfield->opening = app_is_calm(app) ? 0 : OPENING_TICKS;
}

void playfield_skip_opening(struct playfield *playfield)
{
    playfield->opening = 0;
}

struct events *playfield_begin(struct playfield *playfield, const struct attempt *attempt)
{
    size_t size = attempt->level->game->state_size;
    if (!playfield->last_state)
        playfield->last_state = memory_zeroed(1, size);
    if (!playfield->dying)
        memcpy(playfield->last_state, attempt->state, size);
    playfield->events.count = 0;
    return &playfield->events;
}

void playfield_show(struct playfield *playfield, const struct event *events, size_t count,
                    struct app *app)
{
    particles_spawn(&playfield->particles, events, count, &playfield->view, app_is_calm(app));
    for (const struct event *event = events; event < events + count; event++) {
        app_ring(app, playfield->is_silent ? LOUDNESS_SILENT : event->kind->loudness);
        if ((event->kind->flourishes & FLOURISH_SHAKE) && !app_is_calm(app) &&
            !playfield->shake_wait) {
            playfield->shaking = SHAKE_TICKS;
            playfield->shake_wait = SHAKE_GAP_TICKS;
        }
    }
}

static void drop_others_events(struct events *events, int seat)
{
    size_t kept = 0;
    for (size_t i = 0; i < events->count; i++)
        if (events->items[i].seat == 0 || events->items[i].seat == seat + 1)
            events->items[kept++] = events->items[i];
    events->count = kept;
}

void playfield_end(struct playfield *playfield, const struct attempt *attempt, struct app *app)
{
    const struct game_match *match = attempt->level->game->match;
    /* A shared screen has one view for two worlds, so it shows the events of neither. */
    if (match && match->has_own_worlds)
        drop_others_events(&playfield->events, playfield->seat);
    playfield_show(playfield, playfield->events.items, playfield->events.count, app);
    if (events_find(&playfield->events, &event_level_won) && !app_is_calm(app))
        playfield->lingering = LINGER_TICKS;
    if (!events_find(&playfield->events, &event_life_lost))
        return;
    playfield->fades_out = attempt_play(attempt)->outcome != OUTCOME_LOST;
    playfield->dying = SHRINK_TICKS + (playfield->fades_out ? FADE_TICKS : 0);
}

void playfield_tick(struct playfield *playfield)
{
    particles_tick(&playfield->particles);
    playfield->shaking -= playfield->shaking > 0;
    playfield->shake_wait -= playfield->shake_wait > 0;
    playfield->fading_in -= playfield->fading_in > 0;
    playfield->opening -= playfield->opening > 0;
    playfield->lingering -= playfield->lingering > 0;
    if (playfield->dying > 0 && --playfield->dying == 0 && playfield->fades_out)
        playfield->fading_in = FADE_TICKS - FADE_STEP_TICKS;
}

bool playfield_is_holding(const struct playfield *playfield)
{
    return playfield->dying > 0 || playfield->lingering > 0;
}

bool playfield_is_moving(const struct playfield *playfield)
{
    return playfield->particles.count || playfield->dying || playfield->fading_in ||
           playfield->shaking || playfield->opening || playfield->lingering;
}

/* Where there is no colour to darken, the rows go out like a blind. */
static void fade(const struct canvas *field, int step)
{
    for (int row = 0; row < field->rows && step > 0; row++) {
        if (step >= FADE_STEPS || (step == FADE_STEPS - 1 && row % 2)) {
            canvas_fill(field, (struct rect){0, row, field->columns, 1}, ' ', STYLE_BACKGROUND);
            continue;
        }
        uint8_t background = field->theme->styles[STYLE_BACKGROUND].paint.paper;
        int percent = 100 * (FADE_STEPS - step) / FADE_STEPS;
        for (int column = 0; column < field->columns; column++) {
            struct cell *cell = canvas_at(field, column, row);
            if (cell->glyph != ' ')
                cell->ink = colour_darken(cell->ink, percent);
            if (cell->paper != background)
                cell->paper = colour_darken(cell->paper, percent);
        }
    }
}

/* One jolt to the side, and back. */
static void shake(const struct canvas *field, int ticks_left)
{
    for (int row = 0; row < field->rows && ticks_left > 0; row++) {
        memmove(canvas_at(field, 1, row), canvas_at(field, 0, row),
                (size_t)(field->columns - 1) * sizeof(struct cell));
        canvas_put(field, 0, row, ' ', STYLE_BACKGROUND);
    }
}

static int fade_step(const struct playfield *playfield)
{
    if (playfield->dying)
        return !playfield->fades_out || playfield->dying > FADE_TICKS
                   ? 0
                   : FADE_STEPS - (playfield->dying - 1) / FADE_STEP_TICKS;
    return (playfield->fading_in + FADE_STEP_TICKS - 1) / FADE_STEP_TICKS;
}

void playfield_draw(struct playfield *playfield, const struct attempt *attempt, struct scene scene,
                    const struct app *app, const struct canvas *canvas)
{
    const struct level *level = attempt->level;
    const void *state = attempt->state;
    if (playfield->dying) {
        int elapsed = SHRINK_TICKS + (playfield->fades_out ? FADE_TICKS : 0) - playfield->dying;
        scene.dying = int_min(FIXED_ONE, FIXED_ONE * (elapsed + 1) / SHRINK_TICKS);
        state = playfield->last_state;
    }
    playfield->seat = scene.seat;
    scene.is_high_contrast = app->store->config.display.high_contrast;
    scene.is_calm = app_is_calm(app);
    scene.camera = &playfield->camera;
    scene.still = &playfield->still;
    scene.opening = FIXED_ONE * playfield->opening / OPENING_TICKS;
    playfield->view = level->game->drawing->draw(state, level->layout, &scene, canvas);
    if (!playfield->view.scrolls)
        playfield->opening = 0;
    particles_draw(&playfield->particles, &playfield->view, canvas);
    if (app_is_calm(app))
        return;
    if (!playfield->dying && attempt_play(attempt)->outcome == OUTCOME_PLAYING)
        particles_follow(&playfield->particles, &playfield->view);
    struct canvas field = canvas_part(canvas, playfield->view.field);
    shake(&field, playfield->shaking);
    fade(&field, fade_step(playfield));
}
