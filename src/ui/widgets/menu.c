#include "ui/widgets/menu.h"

bool key_is_confirm(struct key key)
{
    return key.code == KEY_CODE_ENTER || key.action == ACTION_A;
}

bool key_is_back(struct key key)
{
    return key.code == KEY_CODE_ESCAPE || key.action == ACTION_LEAVE;
}

static enum menu_result use_mouse(struct menu *menu, int count, struct key key)
{
    if (key.kind == KEY_CLICK && key.button >= MOUSE_WHEEL_UP) {
        int step = key.button == MOUSE_WHEEL_UP ? -1 : 1;
        menu->selected = int_clamp(menu->selected + step, 0, count - 1);
        return MENU_NOTHING;
    }
    int row = key.row - menu->area.row;
    int column = key.column - menu->area.column;
    if (row < 0 || row >= menu->area.rows || column < 0 || column >= menu->area.columns ||
        menu->first + row >= count)
        return MENU_NOTHING;
    menu->selected = menu->first + row;
    return key.action == ACTION_A ? MENU_CHOSEN : MENU_NOTHING;
}

static bool means(struct key key, int code, enum action action)
{
    bool is_arrow = key.code >= KEY_CODE_UP && key.code <= KEY_CODE_LEFT;
    return is_arrow ? key.code == code : key.action == action;
}

static int moved_selection(const struct menu *menu, int count, struct key key)
{
    if (means(key, KEY_CODE_UP, ACTION_UP))
        return int_wrap(menu->selected - 1, count);
    if (means(key, KEY_CODE_DOWN, ACTION_DOWN) || key.code == KEY_CODE_TAB)
        return int_wrap(menu->selected + 1, count);
    if (key.code == KEY_CODE_PAGE_UP || key.code == KEY_CODE_PAGE_DOWN)
        return menu->selected + (key.code == KEY_CODE_PAGE_UP ? -1 : 1) * menu->area.rows;
    return key.code == KEY_CODE_HOME ? 0 : key.code == KEY_CODE_END ? count : menu->selected;
}

enum menu_result menu_key(struct menu *menu, int count, struct key key)
{
    if (key_is_back(key) && key.code != KEY_CODE_ENTER)
        return MENU_BACK;
    if (count == 0)
        return MENU_NOTHING;
    if (key.kind != KEY_PRESS)
        return use_mouse(menu, count, key);
    menu->selected = int_clamp(moved_selection(menu, count, key), 0, count - 1);
    if (means(key, KEY_CODE_LEFT, ACTION_LEFT))
        return MENU_LESS;
    if (means(key, KEY_CODE_RIGHT, ACTION_RIGHT))
        return MENU_MORE;
    return key.code == KEY_CODE_ENTER || means(key, KEY_CODE_ENTER, ACTION_A) ? MENU_CHOSEN
                                                                              : MENU_NOTHING;
}

static void draw_item(const struct canvas *line, const struct menu_item *item, bool is_selected)
{
    if (is_selected) {
        canvas_fill(line, (struct rect){0, 0, line->columns, 1}, ' ', STYLE_SELECTED);
        canvas_put(line, 0, 0, '>', STYLE_SELECTED);
    }
    int value_width = text_width(item->value.text);
    struct canvas left =
        canvas_part(line, (struct rect){2, 0, line->columns - 3 - value_width - !!value_width, 1});
    canvas_text(&left, 0, 0, text_shorten(item->label.text, left.columns).text,
                is_selected ? STYLE_SELECTED : STYLE_TEXT);
    canvas_text(line, line->columns - 1 - value_width, 0, item->value.text,
                is_selected ? STYLE_SELECTED : STYLE_KEY);
}

void menu_draw(struct menu *menu, int count, menu_lister *list, const void *context,
               const struct canvas *canvas)
{
    menu->area = (struct rect){canvas->left, canvas->top, canvas->columns, canvas->rows};
    menu->selected = int_max(0, int_min(menu->selected, count - 1));
    menu->first = int_clamp(menu->first, menu->selected - canvas->rows + 1, menu->selected);
    menu->first = int_max(0, int_min(menu->first, count - canvas->rows));
    for (int row = 0; row < canvas->rows && menu->first + row < count; row++) {
        struct canvas line = canvas_part(canvas, (struct rect){0, row, canvas->columns, 1});
        struct menu_item item = list(context, menu->first + row);
        bool is_selected = menu->first + row == menu->selected;
        draw_item(&line, &item, is_selected);
        if (!is_selected && row == 0 && menu->first > 0)
            canvas_put(&line, 0, 0, '^', STYLE_KEY);
        if (!is_selected && row == canvas->rows - 1 && menu->first + row < count - 1)
            canvas_put(&line, 0, 0, 'v', STYLE_KEY);
    }
}
