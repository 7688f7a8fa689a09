/* Choosing what each key does. */
#include "base/memory.h"
#include "ui/screens.h"
#include "ui/widgets/footer.h"
#include "ui/widgets/menu.h"
#include "ui/widgets/widgets.h"

struct bindings {
    struct screen screen;
    const struct app *app;
    struct menu menu;
    bool is_listening; /* for the key to bind */
};

static void bind(struct app *app, enum action action, int key)
{
    struct config config = app->store->config;
    keymap_bind(&config.keymap, action, key);
    enum action owner = keymap_find(&app->store->config.keymap, key);
    if (owner != ACTION_NONE && !config.keymap.keys[owner][0] &&
        app->store->config.keymap.keys[owner][0]) {
        app_notify(app, text_format("%s is the only key for '%s'. Give that another key first.",
                                    keymap_key_name(key).text, keymap_action_name(owner))
                            .text);
        return;
    }
    app_configure(app, &config);
}

static void on_key(struct screen *screen, struct app *app, struct key key)
{
    struct bindings *bindings = (struct bindings *)screen;
    enum action action = (enum action)bindings->menu.selected;
    if (key.kind != KEY_MOTION)
        app_dismiss_notice(app);
    if (bindings->is_listening) {
        bindings->is_listening = key.kind == KEY_MOTION;
        if (key.kind == KEY_PRESS && key.code != KEY_CODE_ESCAPE && key.code != KEY_CODE_ENTER)
            bind(app, action, key.native ? key.native : key.code);
    } else if (key.code == KEY_CODE_BACKSPACE || key.code == KEY_CODE_DELETE) {
        struct config config = app->store->config;
        keymap_restore(&config.keymap, action);
        app_configure(app, &config);
    } else {
        enum menu_result result = menu_key(&bindings->menu, ACTION_NONE, key);
        bindings->is_listening = result == MENU_CHOSEN;
        if (result == MENU_BACK)
            app_pop(app);
    }
}

static struct menu_item list_action(const void *context, int index)
{
    const struct bindings *bindings = context;
    enum action action = (enum action)index;
    struct menu_item item = {.label = widget_label(keymap_action_name(action)),
                             keymap_list(&bindings->app->store->config.keymap, action)};
    if (action >= ACTION_A && action <= ACTION_C)
        item.label = text_format("Button %s", item.label.text);
    if (bindings->is_listening && index == bindings->menu.selected)
        item.value = text_format("press a key");
    return item;
}

static void draw(struct screen *screen, struct app *app, const struct canvas *canvas,
                 struct footer *footer)
{
    struct bindings *bindings = (struct bindings *)screen;
    struct extent size = {56, int_min(ACTION_NONE, canvas->rows - 2)};
    struct canvas list = widget_dialog(canvas, canvas_area(canvas), size, "Keys");
    (void)app;
    menu_draw(&bindings->menu, ACTION_NONE, list_action, bindings, &list);
    if (bindings->is_listening) {
        footer_add(footer, "Esc", "cancel");
        return;
    }
    footer_add(footer, "Up/Down", "choose");
    footer_add(footer, "Enter", "add a key");
    footer_add(footer, "Backspace", "usual keys");
    footer_add_action(footer, ACTION_LEAVE, "back");
}

void bindings_open(struct app *app)
{
    static const struct screen_type type = {.key = on_key, .draw = draw};
    struct bindings *bindings = memory_zeroed(1, sizeof *bindings);
    bindings->screen.type = &type;
    bindings->app = app;
    app_push(app, &bindings->screen);
}
