/* Continuing a saved run. Its last level has to be played again up to where it stood, and this
 * screen shows only if that takes a while. */
#include <stdlib.h>

#include "base/memory.h"
#include "draw/panel.h"
#include "store/resumption.h"
#include "ui/screens.h"
#include "ui/slice.h"
#include "ui/widgets/footer.h"
#include "ui/widgets/widgets.h"

struct resume {
    struct screen screen;
    struct resumption resumption; /* until the play screen has its run, with the file */
    struct saved_run saved;
    const char *record_path;
    bool *has_continued; /* or NULL */
};

static void catch_up(struct screen *screen, struct app *app)
{
    struct resume *resume = (struct resume *)screen;
    struct resumption *resumption = &resume->resumption;
    struct diagnostics diag = {0};
    enum run_catch_up status = CATCH_UP_UNDER_WAY;
    for (struct slice slice = slice_begin(); status == CATCH_UP_UNDER_WAY && slice_has_time(slice);)
        status = resumption_catch_up(resumption, SLICE_TICKS, &diag);
    if (status == CATCH_UP_DONE && resumption->run.game->match &&
        match_rejoin(app, resumption->run.game_id)) {
        if (app_is_on_top(app, screen))
            app_pop(app);
    } else if (status == CATCH_UP_DONE) {
        if (resumption->run.game->match)
            match_continue(app, resumption->setup, resumption->run, resume->saved);
        else
            play_continue(app, resumption->setup, resumption->run, resume->saved,
                          resume->record_path);
        resumption->setup = NULL;
        if (resume->has_continued)
            *resume->has_continued = true;
    } else if (status == CATCH_UP_FAILED) {
        app_report(app, &diag);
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
    const struct run *run = &((struct resume *)screen)->resumption.run;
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
    if (resume->resumption.setup)
        saved_run_close(&resume->saved);
    resumption_close(&resume->resumption);
}

bool resume_open_instead(struct app *app, const char *name, const char *record_path,
                         bool *has_continued)
{
    static const struct screen_type type = {.key = on_key,
                                            .draw = draw,
                                            .is_moving = is_moving,
                                            .tick = catch_up,
                                            .uncover = on_uncover,
                                            .close = on_close};
    struct diagnostics diag = {0};
    struct resume *resume = memory_zeroed(1, sizeof *resume);
    const char *folder = app->store->home->data;
    *resume = (struct resume){{&type}, .saved = saved_run_none(folder), .record_path = record_path};
    resume->has_continued = has_continued;
    saved_run_aim_at(&resume->saved, name, true);
    bool is_open = resumption_open(&resume->resumption, folder, name, app_setup_source(app),
                                   &app->store->choices, &diag);
    if (is_open) {
        app_push(app, &resume->screen);
        catch_up(&resume->screen, app);
    } else {
        app_report(app, &diag);
        saved_run_close(&resume->saved);
        free(resume);
    }
    diag_free(&diag);
    return is_open;
}

bool resume_open(struct app *app, const char *name, const char *record_path)
{
    return resume_open_instead(app, name, record_path, NULL);
}
