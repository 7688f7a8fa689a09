/* The settings, listed straight from their field table. */
#include <string.h>

#include "base/memory.h"
#include "ui/screens.h"
#include "ui/widgets/footer.h"
#include "ui/widgets/menu.h"
#include "ui/widgets/widgets.h"

struct settings {
    struct screen screen;
    const struct app *app;
    struct menu menu;
    int field_count; /* the line after them leads to the keys */
};

static void on_key(struct screen *screen, struct app *app, struct key key)
{
    struct settings *settings = (struct settings *)screen;
    enum menu_result result = menu_key(&settings->menu, settings->field_count + 1, key);
    int selected = settings->menu.selected;
    if (result == MENU_BACK)
        app_pop(app);
    else if (result != MENU_NOTHING && selected < settings->field_count)
        app_change_setting(app, &config_fields[selected], result == MENU_LESS ? -1 : 1);
    else if (result == MENU_CHOSEN)
        bindings_open(app);
}

static struct menu_item list_setting(const void *context, int index)
{
    const struct settings *settings = context;
    if (index == settings->field_count)
        return (struct menu_item){.label = {"Keys..."}, {""}};
    const struct field *field = &config_fields[index];
    struct config config = app_config_in_force(settings->app);
    return (struct menu_item){.label = widget_label(strchr(field->key, '.') + 1),
                              text_format("< %s >", field_show(field, &config).text)};
}

static void draw(struct screen *screen, struct app *app, const struct canvas *canvas,
                 struct footer *footer)
{
    struct settings *settings = (struct settings *)screen;
    int count = settings->field_count + 1;
    int selected = settings->menu.selected;
    (void)app;
    struct canvas box =
        widget_dialog(canvas, canvas_area(canvas), (struct extent){48, count + 5}, "Settings");
    struct canvas list = canvas_part(&box, (struct rect){0, 1, box.columns, count});
    menu_draw(&settings->menu, count, list_setting, settings, &list);
    canvas_paragraph(&box, count + 2,
                     selected < settings->field_count ? config_fields[selected].help
                                                      : "Choose what each key does",
                     STYLE_QUIET);
    footer_add(footer, "Up/Down", "choose");
    if (selected < settings->field_count)
        footer_add(footer, "Left/Right", "change");
    else
        footer_add(footer, "Enter", "open");
    footer_add_action(footer, ACTION_LEAVE, "back");
}

void settings_open(struct app *app)
{
    static const struct screen_type type = {.key = on_key, .draw = draw};
    struct settings *settings = memory_zeroed(1, sizeof *settings);
    settings->screen.type = &type;
    settings->app = app;
    while (config_fields[settings->field_count].key)
        settings->field_count++;
    settings->field_count -= !app->presence; /* see CONFIG_WATCHERS */
    app_push(app, &settings->screen);
}
