/* The editor's keys. */
#include "base/memory.h"
#include "ui/edit/editor.h"
#include "ui/edit/form.h"

#define KEYS_COLUMNS 11

/* One with no keys is a heading. */
struct help_line {
    const char *keys, *text;
};

static const struct help_line painting[] = {
    {NULL, "Paint"},
    {"Arrows", "move"},
    {"PgUp PgDn", "sideways by ten"},
    {"Space", "paint; or left button"},
    {"x", "erase; or right button"},
    {"d", "pen down: paint as you go"},
    {"Tab [ ]", "choose a tile; or wheel"},
    {"i", "take the tile that is here"},
    {"t", "type a tile"},
    {"", ""},
    {NULL, "Shapes: the key, move, then Space"},
    {"l", "line"},
    {"b B", "box; filled box"},
    {"c v", "copy; paste"},
    {"m M", "mirror sideways; up, down"},
    {"f", "fill"},
    {"u r", "undo; redo"},
};

static const struct help_line trying[] = {
    {NULL, "The level"},
    {"e", "title, medals, other rows"},
    {"g", "tuning"},
    {"z", "size"},
    {"w", "the wave here, in brawl"},
    {"n", "go to the next fault"},
    {"s", "save"},
    {"q", "leave"},
    {"", ""},
    {NULL, "Try it"},
    {"p", "play; q comes back"},
    {"P", "play from the cursor"},
    {"o", "prove that it can be won"},
    {"y", "let a model player try it:"},
    {"", "its losses, and medals"},
};

static void draw_lines(const struct canvas *box, int column, const struct help_line *lines,
                       size_t count)
{
    for (int row = 0; row < (int)count; row++) {
        canvas_text(box, column, row + 1, lines[row].keys ? lines[row].keys : lines[row].text,
                    lines[row].keys ? STYLE_KEY : STYLE_HEADING);
        canvas_text(box, column + KEYS_COLUMNS, row + 1, lines[row].keys ? lines[row].text : "",
                    STYLE_TEXT);
    }
}

static void draw(struct screen *screen, struct app *app, const struct canvas *canvas,
                 struct footer *footer)
{
    struct canvas box = form_box(canvas, "The editor's keys");
    (void)screen, (void)app;
    draw_lines(&box, 0, painting, COUNT_OF(painting));
    draw_lines(&box, box.columns / 2 + 1, trying, COUNT_OF(trying));
    footer_add(footer, "Any key", "back");
}

static void on_key(struct screen *screen, struct app *app, struct key key)
{
    (void)screen;
    if (key.kind != KEY_MOTION)
        app_pop(app);
}

void editor_help_open(struct app *app, struct work *work)
{
    static const struct screen_type type = {.key = on_key, .draw = draw, .theme = form_theme};
    struct form *form = memory_zeroed(1, sizeof *form);
    *form = (struct form){.screen = {&type}, .work = work};
    app_push(app, &form->screen);
}
