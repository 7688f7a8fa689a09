#include "ui/theatre.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "game/colour.h"

/* In ticks. Each step of a fade redraws the whole field, so there are few. */
#define SHRINK_TICKS 30
#define FADE_STEP_TICKS 5
#define FADE_STEPS 3
#define FADE_TICKS (FADE_STEPS * FADE_STEP_TICKS)
#define OPENING_TICKS 100
#define SHAKE_STEP_TICKS 3
#define SHAKE_TICKS (3 * SHAKE_STEP_TICKS)

void theatre_free(struct theatre *theatre)
{
    free(theatre->last_state);
    theatre->last_state = NULL;
}

void theatre_clear(struct theatre *theatre)
{
    theatre->particles.count = 0;
    theatre->dying = theatre->fading_in = theatre->shaking = theatre->opening = 0;
    theatre->camera = (struct camera){0};
}

void theatre_open_level(struct theatre *theatre, const struct app *app)
{
    theatre_clear(theatre);
    theatre->fading_in = app_is_calm(app) ? 0 : FADE_TICKS - FADE_STEP_TICKS;
}

void theatre_show_off(struct theatre *theatre, const struct app *app)
{
    theatre->opening = app_is_calm(app) ? 0 : OPENING_TICKS;
}

void theatre_skip_opening(struct theatre *theatre)
{
    theatre->opening = 0;
}

struct events *theatre_begin(struct theatre *theatre, const struct attempt *attempt)
{
    size_t size = attempt->stage->game->state_size;
    if (!theatre->last_state)
        theatre->last_state = memory_zeroed(1, size);
    if (!theatre->dying)
        memcpy(theatre->last_state, attempt->state, size);
    theatre->events.count = 0;
    return &theatre->events;
}

void theatre_show(struct theatre *theatre, const struct event *event, struct app *app)
{
    app_ring(app, event->kind->loudness);
    particles_spawn(&theatre->particles, event, &theatre->view, app_is_calm(app));
    if ((event->kind->flourishes & FLOURISH_SHAKE) && !app_is_calm(app))
        theatre->shaking = SHAKE_TICKS;
}

void theatre_end(struct theatre *theatre, const struct attempt *attempt, struct app *app)
{

    for (size_t i = 0; i < theatre->events.count; i++)
        theatre_show(theatre, &theatre->events.items[i], app);
    if (!events_find(&theatre->events, &event_life_lost))
        return;
    theatre->fades_out = attempt_play(attempt)->outcome != OUTCOME_LOST;
    theatre->dying = SHRINK_TICKS + (theatre->fades_out ? FADE_TICKS : 0);
}

void theatre_tick(struct theatre *theatre)
{
    particles_tick(&theatre->particles);
    theatre->shaking -= theatre->shaking > 0;
    theatre->fading_in -= theatre->fading_in > 0;
    theatre->opening -= theatre->opening > 0;
    if (theatre->dying > 0 && --theatre->dying == 0 && theatre->fades_out)
        theatre->fading_in = FADE_TICKS - FADE_STEP_TICKS;
}

bool theatre_is_holding(const struct theatre *theatre)
{
    return theatre->dying > 0;
}

bool theatre_is_moving(const struct theatre *theatre)
{
    return theatre->particles.count || theatre->dying || theatre->fading_in || theatre->shaking ||
           theatre->opening;
}

/* Where there is no colour to darken, the rows go out like a blind. */
static void fade(const struct canvas *field, int step)
{
    for (int row = 0; row < field->rows && step > 0; row++) {
        if (step >= FADE_STEPS || (step == FADE_STEPS - 1 && row % 2)) {
            canvas_fill(field, (struct rect){0, row, field->columns, 1}, ' ', STYLE_BACKGROUND);
            continue;
        }
        uint8_t background = field->theme->looks[STYLE_BACKGROUND].paint.paper;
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

static void shake(const struct canvas *field, int ticks_left)
{
    bool is_rightward = (ticks_left - 1) / SHAKE_STEP_TICKS % 2;
    for (int row = 0; row < field->rows && ticks_left > 0; row++) {
        memmove(canvas_at(field, is_rightward, row), canvas_at(field, !is_rightward, row),
                (size_t)(field->columns - 1) * sizeof(struct cell));
        canvas_put(field, is_rightward ? 0 : field->columns - 1, row, ' ', STYLE_BACKGROUND);
    }
}

static int fade_step(const struct theatre *theatre)
{
    if (theatre->dying)
        return !theatre->fades_out || theatre->dying > FADE_TICKS
                   ? 0
                   : FADE_STEPS - (theatre->dying - 1) / FADE_STEP_TICKS;
    return (theatre->fading_in + FADE_STEP_TICKS - 1) / FADE_STEP_TICKS;
}

void theatre_draw(struct theatre *theatre, const struct attempt *attempt, struct scene scene,
                  const struct app *app, const struct canvas *canvas)
{
    const struct stage *stage = attempt->stage;
    const void *state = attempt->state;
    if (theatre->dying) {
        int elapsed = SHRINK_TICKS + (theatre->fades_out ? FADE_TICKS : 0) - theatre->dying;
        scene.dying = int_min(FIXED_ONE, FIXED_ONE * (elapsed + 1) / SHRINK_TICKS);
        state = theatre->last_state;
    }
    scene.is_high_contrast = app->store->config.display.high_contrast;
    scene.is_calm = app_is_calm(app);
    scene.camera = &theatre->camera;
    scene.opening = FIXED_ONE * theatre->opening / OPENING_TICKS;
    theatre->view = stage->game->draw(state, stage->level, &scene, canvas);
    if (!theatre->view.scrolls)
        theatre->opening = 0;
    particles_draw(&theatre->particles, &theatre->view, canvas);
    if (app_is_calm(app))
        return;
    if (!theatre->dying && attempt_play(attempt)->outcome == OUTCOME_PLAYING)
        particles_follow(&theatre->particles, &theatre->view);
    struct canvas field = canvas_part(canvas, theatre->view.field);
    shake(&field, theatre->shaking);
    fade(&field, fade_step(theatre));
}
