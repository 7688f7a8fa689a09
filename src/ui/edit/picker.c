/* The whole palette. */
#include "base/memory.h"
#include "ui/edit/editor.h"
#include "ui/edit/form.h"
#include "ui/edit/gallery.h"

struct picker {
    struct form form;
    struct swatch *brush;
};

static void on_key(struct screen *screen, struct app *app, struct key key)
{
    struct picker *picker = (struct picker *)screen;
    const struct swatches *tiles = &picker->form.work->tiles;
    enum menu_result result = menu_key(&picker->form.menu, tiles->count, key);
    if (result == MENU_CHOSEN)
        *picker->brush = tiles->items[picker->form.menu.selected];
    if (result == MENU_CHOSEN || result == MENU_BACK)
        app_pop(app);
}

static void draw(struct screen *screen, struct app *app, const struct canvas *canvas,
                 struct footer *footer)
{
    struct form *form = (struct form *)screen;
    struct canvas box = form_box(canvas, "Tiles");
    (void)app;
    gallery_draw(&form->menu, &form->work->tiles, form->work, &box);
    footer_add(footer, "Up/Down", "choose");
    footer_add(footer, "Enter", "paint with it");
    footer_add(footer, "Esc", "back");
}

void picker_open(struct app *app, struct work *work, struct swatch *brush)
{
    static const struct screen_type type = {.key = on_key, .draw = draw, .theme = form_theme};
    struct picker *picker = memory_zeroed(1, sizeof *picker);
    const struct swatch *like = work_swatch_for(work, brush->cell);
    *picker = (struct picker){
        {{&type}, work, {.selected = like ? (int)(like - work->tiles.items) : 0}}, brush};
    app_push(app, &picker->form.screen);
}
