#include "ui/widgets/footer.h"

#include <string.h>

#define GAP 2

static void add_hint(struct footer *footer, const char *keys, const char *label, enum action action)
{
    if (footer->count == FOOTER_MOST_HINTS || !*keys)
        return;
    struct footer_hint *hint = &footer->hints[footer->count++];
    size_t size = strnlen(keys, sizeof hint->keys - 1);
    memcpy(hint->keys, keys, size);
    hint->keys[size] = '\0';
    hint->label = label;
    hint->action = action;
}

void footer_add(struct footer *footer, const char *keys, const char *label)
{
    add_hint(footer, keys, label, ACTION_NONE);
}

void footer_add_action(struct footer *footer, enum action action, const char *label)
{
    add_hint(footer, app_key_name(footer->app, action).text, label, action);
}

void footer_add_menu_keys(struct footer *footer)
{
    footer_add(footer, "Up/Down", "choose");
    footer_add(footer, "Enter", "select");
}

static struct phrase name_pair(const struct app *app, enum action first, enum action second)
{
    return text_format("%s/%s", app_key_name(app, first).text, app_key_name(app, second).text);
}

struct phrase footer_control_keys(const struct app *app, enum control_keys keys)
{
    struct phrase across = name_pair(app, ACTION_LEFT, ACTION_RIGHT);
    struct phrase upright = name_pair(app, ACTION_UP, ACTION_DOWN);
    if (keys == CONTROL_LEFT_RIGHT)
        return across;
    if (keys == CONTROL_UP_DOWN)
        return upright;
    if (keys == CONTROL_STOP || keys == CONTROL_REWIND)
        return app_key_name(app, keys == CONTROL_STOP ? ACTION_STOP : ACTION_REWIND);
    if (keys != CONTROL_DIRECTIONS)
        return app_key_name(app, ACTION_A + (keys - CONTROL_A));
    struct phrase all = text_format("%s/%s", across.text, upright.text);
    return text_equals_nocase(all.text, "Left/Right/Up/Down") ? text_format("Arrows") : all;
}

void footer_add_controls(struct footer *footer, const struct attempt *attempt)
{
    const struct control *control = attempt->level->game->controls;
    for (; control->keys != CONTROL_END; control++)
        if (control->label &&
            (!control->is_offered || control->is_offered(attempt->state, attempt->level->layout)) &&
            (!control->applies || control->applies(attempt->state, attempt->level->layout)))
            footer_add(footer, footer_control_keys(footer->app, control->keys).text,
                       control->label);
}

static int width_of(const struct footer_hint *hint)
{
    return text_width(hint->keys) + 1 + text_width(hint->label) + GAP;
}

static bool is_vital(const struct footer *footer, const struct footer_hint *hint)
{
    return hint->action == ACTION_HELP || (hint->action == ACTION_LEAVE && !footer->badge);
}

static int width_of_vital(const struct footer *footer)
{
    int width = 0;
    for (int i = 0; i < footer->count; i++)
        width += is_vital(footer, &footer->hints[i]) ? width_of(&footer->hints[i]) : 0;
    return width;
}

void footer_draw(const struct footer *footer, const struct canvas *canvas)
{
    /* The very last cell is left alone: writing it scrolls some terminals. */
    struct canvas line =
        canvas_part(canvas, (struct rect){0, canvas->rows - 1, canvas->columns - 1, 1});
    /* Hints start where the smallest window's edge would be, so that they never jump about. */
    int column = 1 + (canvas->columns - APP_LEAST_COLUMNS) / 2;
    int end = line.columns + GAP;
    if (footer->badge) {
        struct phrase badge = text_format(" %s ", footer->badge);
        canvas_text_right(&line, 0, badge.text, STYLE_BADGE);
        end -= text_width(badge.text) + 1;
    }
    int room = end - column - width_of_vital(footer);
    for (const struct footer_hint *hint = footer->hints; hint < footer->hints + footer->count;
         hint++) {
        room -= is_vital(footer, hint) ? 0 : width_of(hint);
        if (room < 0 && !is_vital(footer, hint))
            continue;
        column = canvas_text(&line, column, 0, hint->keys, STYLE_KEY);
        column = canvas_text(&line, column + 1, 0, hint->label, STYLE_QUIET) + GAP;
    }
}
