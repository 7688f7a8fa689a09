#include "ui/widgets/menu.h"

#include "ui/widgets/widgets.h"

#define MOST_ROWS 64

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
    if (row < 0 || row >= menu->area.rows || column < 0 || column >= menu->area.columns)
        return MENU_NOTHING;
    int index = menu->first + row;
    for (int above = 0; above < row; above++)
        index -= (int)(menu->headings >> above & 1);
    if (index >= count || (menu->headings >> row & 1))
        return MENU_NOTHING;
    menu->selected = index;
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
    int end = line->columns - (item->has_stars ? STARS_COLUMNS + 1 : 0);
    if (is_selected) {
        canvas_fill(line, (struct rect){0, 0, end, 1}, ' ', STYLE_SELECTED);
        canvas_put(line, 0, 0, '>', STYLE_SELECTED);
    }
    int value_width = text_width(item->value.text);
    canvas_text(line, 2, 0,
                text_shorten(item->label.text, end - 3 - value_width - !!value_width).text,
                is_selected     ? STYLE_SELECTED
                : item->is_dim  ? STYLE_QUIET
                : item->is_news ? STYLE_GOOD
                                : STYLE_TEXT);
    canvas_text(line, end - 1 - value_width, 0, item->value.text,
                is_selected    ? STYLE_SELECTED
                : item->is_dim ? STYLE_QUIET
                               : STYLE_KEY);
    if (item->has_stars)
        widget_stars(line, end + 1, 0, item->medal);
}

/* The first item to show, if the one at `last` is to be on the bottom row. */
static int first_above(int last, int rows, menu_lister *list, const void *context)
{
    int first = last;
    for (; first >= 0 && rows > 0; first--)
        rows -= 1 + (*list(context, first).heading.text != '\0');
    return int_min(last, first + 1 + (rows < 0));
}

void menu_draw(struct menu *menu, int count, menu_lister *list, const void *context,
               const struct canvas *canvas)
{
    int rows = int_min(canvas->rows, MOST_ROWS);
    menu->area = (struct rect){canvas->left, canvas->top, canvas->columns, rows};
    menu->headings = 0;
    if (count == 0)
        return;
    menu->selected = int_clamp(menu->selected, 0, count - 1);
    menu->first =
        int_clamp(menu->first, first_above(menu->selected, rows, list, context), menu->selected);
    menu->first = int_min(menu->first, first_above(count - 1, rows, list, context));
    for (int row = 0, index = menu->first; row < rows && index < count; row++, index++) {
        struct menu_item item = list(context, index);
        if (*item.heading.text) {
            menu->headings |= (uint64_t)1 << row;
            canvas_text(canvas, 0, row++, item.heading.text, STYLE_HEADING);
        }
        struct canvas line =
            canvas_part(canvas, (struct rect){0, row, canvas->columns, row < rows});
        draw_item(&line, &item, index == menu->selected);
        if (index < menu->selected && index == menu->first && index > 0)
            canvas_put(&line, 0, 0, '^', STYLE_KEY);
        if (index > menu->selected && row == rows - 1 && index < count - 1)
            canvas_put(&line, 0, 0, 'v', STYLE_KEY);
    }
}
