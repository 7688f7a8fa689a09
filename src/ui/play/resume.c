/* Continuing a saved run. Its last level has to be played again up to where it stood, and this
 * screen shows only if that takes a while. */
#include <stdlib.h>

#include "base/memory.h"
#include "draw/panel.h"
#include "ui/screens.h"
#include "ui/slice.h"
#include "ui/widgets/footer.h"
#include "ui/widgets/widgets.h"

struct resume {
    struct screen screen;
    struct setup *setup; /* NULL once the play screen has it, with the run and its file */
    struct run run;
    struct saved_run saved;
    const char *record_path;
};

static void catch_up(struct screen *screen, struct app *app)
{
    struct resume *resume = (struct resume *)screen;
    struct diagnostics diag = {0};
    enum run_catch_up status = CATCH_UP_UNDER_WAY;
    for (struct slice slice = slice_begin(); status == CATCH_UP_UNDER_WAY && slice_has_time(slice);)
        status = run_catch_up(&resume->run, SLICE_TICKS, &diag);
    if (status == CATCH_UP_DONE) {
        play_continue(app, resume->setup, resume->run, resume->saved, resume->record_path);
        resume->setup = NULL;
    } else if (status == CATCH_UP_FAILED) {
        app_notify(app, diag_text(&diag));
        app_pop(app);
    }
    diag_free(&diag);
}

static bool is_moving(const struct screen *screen)
{
    (void)screen;
    return true;
}

static void on_key(struct screen *screen, struct app *app, struct key key)
{
    (void)screen;
    if (key.action == ACTION_LEAVE)
        app_pop(app);
}

static void draw(struct screen *screen, struct app *app, const struct canvas *canvas,
                 struct footer *footer)
{
    const struct run *run = &((struct resume *)screen)->run;
    struct canvas box = widget_dialog(canvas, canvas_area(canvas), (struct extent){40, 3},
                                      "Catching up with your run");
    (void)app;
    panel_draw_bar(&box, (struct rect){0, 1, box.columns, 1}, (int32_t)run_play(run)->tick,
                   (int32_t)run->attempt.segment->ticks, STYLE_GAUGE);
    footer_add_action(footer, ACTION_LEAVE, "back");
}

static void on_uncover(struct screen *screen, struct app *app)
{
    (void)screen;
    app_pop(app);
}

static void on_close(struct screen *screen, struct app *app)
{
    struct resume *resume = (struct resume *)screen;
    (void)app;
    if (!resume->setup)
        return;
    saved_run_close(&resume->saved);
    run_close(&resume->run);
    setup_free(resume->setup);
}

static bool load(struct resume *resume, struct app *app, const char *name, struct diagnostics *diag)
{
    struct recording recording;
    if (!saved_run_load(app->store->home->data, name, app->games, &recording, diag))
        return false;
    struct setup *setup = resume->setup =
        setup_open_recorded(app_setup_source(app), &recording, diag);
    if (setup)
        setup_choose(setup, store_choices(app->store, recording.game));
    bool is_open =
        setup && run_resume(&resume->run, &setup->course, &setup->layers, &recording, diag);
    recording_free(&recording);
    return is_open;
}

bool resume_open(struct app *app, const char *name, const char *record_path)
{
    static const struct screen_type type = {.key = on_key,
                                            .draw = draw,
                                            .is_moving = is_moving,
                                            .tick = catch_up,
                                            .uncover = on_uncover,
                                            .close = on_close};
    struct diagnostics diag = {0};
    struct resume *resume = memory_zeroed(1, sizeof *resume);
    *resume = (struct resume){
        {&type}, .saved = saved_run_none(app->store->home->data), .record_path = record_path};
    saved_run_aim_at(&resume->saved, name, true);
    bool is_open = load(resume, app, name, &diag);
    if (is_open) {
        app_push(app, &resume->screen);
        catch_up(&resume->screen, app);
    } else {
        app_notify(app, diag_text(&diag));
        saved_run_close(&resume->saved);
        setup_free(resume->setup);
        free(resume);
    }
    diag_free(&diag);
    return is_open;
}
