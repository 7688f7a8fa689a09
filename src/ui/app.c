#include "ui/app.h"

#include <stdlib.h>

#include "store/library.h"
#include "store/telling.h"
#include "ui/widgets/footer.h"
#include "ui/widgets/widgets.h"

/* In milliseconds. */
#define BELL_GAP 150
#define NOTICE_TIME 2500
#define CATCH_UP_GAP 2000

static struct screen *top(const struct app *app)
{
    return app->depth ? app->screens[app->depth - 1] : NULL;
}

static void load_theme(struct app *app)
{
    struct diagnostics none = {0};
    layers_load_theme(&app->theme, (struct foundation){0},
                      &(struct layers){.palette = app->request.palette}, &none);
    diag_free(&none);
}

void app_open(struct app *app, game_list games, struct store *store, struct request request)
{
    *app = (struct app){
        .games = games, .store = store, .request = request, .look = store->config.display.look};
    load_theme(app);
}

static void close_top(struct app *app)
{
    struct screen *screen = app->screens[--app->depth];
    if (screen->type->close)
        screen->type->close(screen, app);
    free(screen);
}

void app_close(struct app *app)
{
    while (app->depth)
        close_top(app);
    buffer_free(&app->notice);
}

void app_push(struct app *app, struct screen *screen)
{
    /* The screens lead to each other in a tree that is shallower than this. */
    if (app->depth == APP_MOST_SCREENS)
        abort();
    app->screens[app->depth++] = screen;
}

void app_pop(struct app *app)
{
    app->closing++;
}

/* A screen asks to close from inside its own code, so it is closed only afterwards. */
static void settle(struct app *app)
{
    while (app->closing && top(app)) {
        app->closing--;
        close_top(app);
        if (top(app) && top(app)->type->uncover)
            top(app)->type->uncover(top(app), app);
    }
}

static struct key with_actions(const struct keymap *keymap, struct key key)
{
    static const enum action of_button[] = {[MOUSE_LEFT] = ACTION_A,
                                            [MOUSE_MIDDLE] = ACTION_C,
                                            [MOUSE_RIGHT] = ACTION_B,
                                            [MOUSE_WHEEL_UP] = ACTION_NONE,
                                            [MOUSE_WHEEL_DOWN] = ACTION_NONE};
    int code = keymap_find(keymap, key.native) != ACTION_NONE ? key.native : key.code;
    key.action = keymap_find_without_cheats(keymap, code);
    key.cheat_mode_action = keymap_find(keymap, code);
    if (key.kind == KEY_CLICK)
        key.action = key.cheat_mode_action = of_button[key.button];
    return key;
}

void app_key(struct app *app, struct key key)
{
    key = with_actions(&app->store->config.keymap, key);
    if (!top(app) || (app->is_too_small && key.action != ACTION_LEAVE))
        return;
    if ((key.kind == KEY_RELEASE || key.kind == KEY_BLUR) && !app_is_steered(app))
        return;
    app->last_key = app->now;
    if (store_is_behind(app->store) && app->now >= app->next_catch_up && !app_is_steered(app)) {
        store_catch_up(app->store);
        app->next_catch_up = app->now + CATCH_UP_GAP;
    }
    if (key.kind != KEY_MOTION && app->now >= app->notice_until)
        buffer_free(&app->notice);
    const struct screen *screen = top(app);
    uint64_t notices = app->notice_count;
    top(app)->type->key(top(app), app, key);
    settle(app);
    /* It was about what the player has just turned away from. */
    if (top(app) != screen && app->notice_count == notices)
        buffer_free(&app->notice);
}

bool app_is_moving(const struct app *app)
{
    const struct screen *screen = top(app);
    return screen && !app->is_too_small && screen->type->is_moving &&
           screen->type->is_moving(screen);
}

void app_tick(struct app *app)
{
    if (app_is_moving(app))
        top(app)->type->tick(top(app), app);
    settle(app);
}

void app_interrupt(struct app *app)
{
    if (top(app) && top(app)->type->interrupt)
        top(app)->type->interrupt(top(app), app);
}

static struct stage find_stage(const struct app *app)
{
    for (size_t i = app->depth; i-- > 0;)
        if (app->screens[i]->type->stage)
            return app->screens[i]->type->stage(app->screens[i]);
    return (struct stage){0};
}

int32_t app_count_own_watchers(const struct app *app)
{
    return !app->presence                      ? 0
           : app->store->config.kiosk.watchers ? (int32_t)app->presence->count
                                               : WIRE_NO_WATCHERS;
}

void app_prepare(struct app *app, struct waits *waits)
{
    waits_begin(waits, app->now);
    if (app->presence)
        presence_prepare(app->presence, find_stage(app), app->store->config.kiosk.watchers, waits);
    for (size_t i = 0; i < app->depth; i++)
        if (app->screens[i]->type->prepare)
            app->screens[i]->type->prepare(app->screens[i], app, waits);
}

enum stir app_attend(struct app *app, const struct waits *ready)
{
    enum stir most =
        app->presence && presence_attend(app->presence, ready) ? STIR_REDRAW : STIR_NONE;
    for (size_t i = 0; i < app->depth; i++) {
        struct screen *screen = app->screens[i];
        enum stir stir = screen->type->attend ? screen->type->attend(screen, app, ready) : most;
        most = stir > most ? stir : most;
    }
    settle(app);
    return most;
}

bool app_is_on_top(const struct app *app, const struct screen *screen)
{
    return top(app) == screen;
}

bool app_is_steered(const struct app *app)
{
    return top(app) && top(app)->type->is_steered && top(app)->type->is_steered(top(app));
}

int app_frame_rate(const struct app *app)
{
    int wanted = config_frame_rate(&app->store->config);
    return app->presence && app->presence->is_crowded ? int_min(wanted, PRESENCE_CROWDED_FRAME_RATE)
                                                      : wanted;
}

bool app_is_over(const struct app *app)
{
    return app->depth == 0 || (app->presence && app->presence->is_dismissed);
}

static void draw_too_small(const struct canvas *canvas)
{
    struct phrase text =
        text_format("Window too small: it is %dx%d and must be %dx%d. The game is paused.",
                    canvas->columns, canvas->rows, APP_LEAST_COLUMNS, APP_LEAST_ROWS);
    struct canvas middle = canvas_part(canvas, canvas_centre(canvas, (struct extent){36, 6}));
    canvas_paragraph(&middle, 0, text.text, STYLE_HEADING);
}

void app_notify(struct app *app, const char *text)
{
    buffer_free(&app->notice);
    telling_add_for_player(app->store->home, text, &app->notice);
    app->notice_until = app->now + NOTICE_TIME;
    app->notice_count++;
}

void app_report(struct app *app, struct diagnostics *diag)
{
    if (diag->errors)
        telling_log(app->store->home, SEVERITY_ERROR, "%s", diag_text(diag));
    app_notify(app, diag_text(diag));
}

static void show_new_trouble(struct app *app)
{
    struct diagnostics *trouble = &app->store->trouble;
    if (trouble->count > app->trouble_shown)
        app_notify(app, diag_text_from(trouble, app->trouble_shown));
    app->trouble_shown = trouble->count;
}

static enum look choose_look(struct app *app)
{
    if (app->look == LOOK_BLOCKS && !app->has_blocks && !app->is_look_known)
        app_notify(app, "This terminal cannot show blocks, so the look stays ASCII. They need one "
                        "with colour and UTF-8, and a LANG that says so.");
    app->is_look_known = true;
    return app->has_blocks ? app->look : LOOK_ASCII;
}

/* Those who watch are counted after any badge that the screen has. */
static void draw_footer(const struct app *app, struct footer *footer, const struct canvas *canvas)
{
    int32_t watchers =
        int_max(0, app_count_own_watchers(app)) + int_max(0, find_stage(app).other_watchers);
    struct phrase badge;
    if (watchers) {
        badge = text_format("%s%s%d watching", footer->badge ? footer->badge : "",
                            footer->badge ? ", " : "", watchers);
        footer->badge = badge.text;
    }
    footer_draw(footer, canvas);
    footer->badge = NULL;
}

void app_draw(struct app *app, struct canvas *canvas)
{
    struct screen *screen = top(app);
    bool was_too_small = app->is_too_small;
    app->is_too_small = canvas->columns < APP_LEAST_COLUMNS || canvas->rows < APP_LEAST_ROWS;
    if (app->is_too_small && !was_too_small)
        app_interrupt(app);
    const struct theme *theme = screen && screen->type->theme ? screen->type->theme(screen) : NULL;
    canvas->theme = theme ? theme : &app->theme;
    canvas->look = choose_look(app);
    canvas_clear(canvas);
    if (app->is_too_small) {
        draw_too_small(canvas);
    } else if (screen) {
        struct canvas body =
            canvas_part(canvas, (struct rect){0, 0, canvas->columns, canvas->rows - 1});
        struct footer footer = {.app = app};
        screen->type->draw(screen, app, &body, &footer);
        draw_footer(app, &footer, canvas);
        show_new_trouble(app);
        if (app->notice.size)
            widget_notice(&body, app->notice.bytes);
    }
}

void app_ring(struct app *app, enum loudness loudness)
{
    enum bell bell = app->store->config.sound.bell;
    bool is_wanted = loudness == LOUDNESS_IMPORTANT
                         ? bell != BELL_OFF
                         : loudness == LOUDNESS_MINOR && bell == BELL_ALL;
    if (is_wanted && app->now >= app->next_bell) {
        app->wants_bell = true;
        app->next_bell = app->now + BELL_GAP;
    }
}

void app_dismiss_notice(struct app *app)
{
    buffer_free(&app->notice);
}

void app_configure(struct app *app, const struct config *config)
{
    store_configure(app->store, config);
    load_theme(app);
}

struct config app_config_in_force(const struct app *app)
{
    struct config config = app->store->config;
    config.play.difficulty = app->request.difficulty;
    config.display.theme = app->request.palette;
    config.display.look = app->look;
    return config;
}

void app_change_setting(struct app *app, const struct field *field, int step)
{
    struct config in_force = app_config_in_force(app);
    field_cycle(field, &in_force, step);
    app->request.difficulty = in_force.play.difficulty;
    app->request.palette = in_force.display.theme;
    app->is_look_known &= app->look == in_force.display.look;
    app->look = in_force.display.look;
    struct config saved = app->store->config;
    field_copy(field, &saved, &in_force);
    app_configure(app, &saved);
}

struct setup_source app_setup_source(const struct app *app)
{
    return (struct setup_source){app->games, app->store->home, &app->request};
}

struct phrase app_course(const struct app *app, const struct game *game)
{
    char *folder = NULL;
    bool is_named =
        app->course && library_find(app->games, app->store->home, game, app->course, &folder);
    free(folder);
    return is_named ? text_format("%s", app->course) : store_course(app->store, game);
}

uint64_t app_next_seed(struct app *app)
{
    return app->has_fixed_seed ? app->fixed_seed : rng_next(&app->chance);
}

bool app_is_calm(const struct app *app)
{
    return app->store->config.display.reduced_motion || app->is_link_strained;
}

struct phrase app_key_name(const struct app *app, enum action action)
{
    return keymap_key_name(app->store->config.keymap.keys[action][0]);
}
