#include "ui/play/pause.h"

#include "ui/widgets/widgets.h"

#define MENU_COLUMNS 24

struct listing {
    const struct pause_menu *pause;
    const struct app *app;
};

static int count_lines(const struct pause_menu *pause)
{
    return PAUSE_NONE - pause->hides_retry;
}

static enum pause_line line_at(const struct pause_menu *pause, int index)
{
    return (enum pause_line)(index + (pause->hides_retry && index >= PAUSE_RETRY));
}

enum pause_line pause_menu_key(struct pause_menu *pause, struct key key)
{
    if (key.action == ACTION_PAUSE || key.code == KEY_CODE_ESCAPE)
        return PAUSE_RESUME;
    return menu_key(&pause->menu, count_lines(pause), key) == MENU_CHOSEN
               ? line_at(pause, pause->menu.selected)
               : PAUSE_NONE;
}

static struct menu_item list_line(const void *context, int index)
{
    static const struct {
        const char *label;
        enum action action;
    } lines[] = {[PAUSE_RESUME] = {"Resume", ACTION_PAUSE},
                 [PAUSE_RETRY] = {"Retry level", ACTION_RETRY},
                 [PAUSE_SETTINGS] = {"Settings", ACTION_NONE},
                 [PAUSE_HELP] = {"Help", ACTION_HELP},
                 [PAUSE_LEAVE] = {"Leave", ACTION_LEAVE}};
    const struct listing *listing = context;
    enum pause_line line = line_at(listing->pause, index);
    struct menu_item item = {.label = text_format("%s", lines[line].label)};
    if (lines[line].action != ACTION_NONE)
        item.value = app_key_name(listing->app, lines[line].action);
    return item;
}

void pause_menu_draw(struct pause_menu *pause, const char *title, struct rect over,
                     const struct canvas *canvas, struct footer *footer)
{
    struct canvas list =
        widget_dialog(canvas, over, (struct extent){MENU_COLUMNS, count_lines(pause)}, title);
    menu_draw(&pause->menu, count_lines(pause), list_line, &(struct listing){pause, footer->app},
              &list);
    footer_add_action(footer, ACTION_PAUSE, "resume");
    footer_add_menu_keys(footer);
}
