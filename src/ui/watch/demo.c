/* The screen where the bot plays. */
#include "base/memory.h"

#include "store/replays.h"
#include "ui/screens.h"
#include "ui/watch/autoplay.h"
#include "ui/widgets/footer.h"
#include <stdlib.h>

struct demo {
    struct screen screen;
    struct autoplay autoplay;
    const char *record_path;
};

static void on_tick(struct screen *screen, struct app *app)
{
    autoplay_tick(&((struct demo *)screen)->autoplay, app);
}

static bool is_moving(const struct screen *screen)
{
    return !((const struct demo *)screen)->autoplay.run.is_paused;
}

static void on_key(struct screen *screen, struct app *app, struct key key)
{
    struct autoplay *autoplay = &((struct demo *)screen)->autoplay;
    if (key.action == ACTION_LEAVE)
        app_pop(app);
    else if (key.action == ACTION_PAUSE)
        autoplay->run.is_paused = !autoplay->run.is_paused;
    else if (key.action == ACTION_HELP)
        help_open(app, autoplay->run.game, &autoplay->run.attempt);
    else if (key.code == KEY_CODE_ENTER)
        autoplay_move_on(autoplay, app);
}

static void draw(struct screen *screen, struct app *app, const struct canvas *canvas,
                 struct footer *footer)
{
    struct autoplay *autoplay = &((struct demo *)screen)->autoplay;
    autoplay_draw(autoplay, app, FRAMING_PLAY, canvas);
    footer_add_action(footer, ACTION_PAUSE, autoplay->run.is_paused ? "resume" : "pause");
    footer_add(footer, "Enter", "next level");
    footer_add_action(footer, ACTION_LEAVE, app->depth > 1 ? "back" : "quit");
    footer->badge = autoplay->run.is_paused ? "DEMO paused" : "DEMO";
}

static const struct theme *theme_of(const struct screen *screen)
{
    return &((const struct demo *)screen)->autoplay.run.level->theme;
}

static void on_close(struct screen *screen, struct app *app)
{
    struct demo *demo = (struct demo *)screen;
    if (demo->record_path)
        replays_export(demo->record_path, run_recording(&demo->autoplay.run), &app->failure);
    autoplay_close(&demo->autoplay);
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
    struct demo *demo = memory_zeroed(1, sizeof *demo);
    demo->screen.type = &type;
    demo->record_path = options.record_path;
    if (!autoplay_open(&demo->autoplay, app, setup, options.level, diag)) {
        free(demo);
        return false;
    }
    app_push(app, &demo->screen);
    return true;
}
