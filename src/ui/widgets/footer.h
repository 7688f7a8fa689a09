/* The bottom line, which names the keys that matter now. Add the most important first: those that
 * do not fit are left out, but never that for help, nor that for leaving unless a badge has its
 * room. */
#ifndef RICOTTY_UI_WIDGETS_FOOTER_H
#define RICOTTY_UI_WIDGETS_FOOTER_H

#include "ui/app.h"
#include "ui/widgets/menu.h"

#define FOOTER_MOST_HINTS 12

struct footer {
    const struct app *app;
    struct footer_hint {
        char keys[24];
        const char *label;
        enum action action; /* or ACTION_NONE */
    } hints[FOOTER_MOST_HINTS];
    int count;
    const char *badge; /* in the lower right corner, if set */
};

/* `label` must outlive the footer. */
void footer_add(struct footer *footer, const char *keys, const char *label);
void footer_add_action(struct footer *footer, enum action action, const char *label);

/* Those that move in a menu, and choose. */
void footer_add_menu_keys(struct footer *footer);

/* The controls of a game that apply in this state. */
void footer_add_controls(struct footer *footer, const struct attempt *attempt);

/* How the keys of a control are written, as they are bound now. */
struct phrase footer_control_keys(const struct app *app, enum control_keys keys);

/* On the canvas's last row. */
void footer_draw(const struct footer *footer, const struct canvas *canvas);

#endif
