/* What the screens above the editor have in common. */
#ifndef RICOTTY_UI_EDIT_FORM_H
#define RICOTTY_UI_EDIT_FORM_H

#include "ui/edit/work.h"
#include "ui/widgets/footer.h"
#include "ui/widgets/menu.h"
#include "ui/widgets/widgets.h"

/* The first member of each one's own struct. */
struct form {
    struct screen screen;
    struct work *work;
    struct menu menu;
};

static inline const struct theme *form_theme(const struct screen *screen)
{
    return &((const struct form *)screen)->work->model.run.level->theme;
}

/* A frame around all of the page, with the title. Returns its inside. */
static inline struct canvas form_box(const struct canvas *canvas, const char *title)
{
    struct canvas page = widget_page(canvas);
    return widget_box(&page, canvas_area(&page), title);
}

#endif
