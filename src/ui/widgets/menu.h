/* A list to choose from with keys or the mouse. It scrolls when it is longer than its canvas. */
#ifndef RICOTTY_UI_WIDGETS_MENU_H
#define RICOTTY_UI_WIDGETS_MENU_H

#include "data/level_file.h"
#include "draw/canvas.h"
#include "ui/key.h"

struct menu_item {
    struct phrase label, value; /* the value stands at the right */
    struct phrase heading;      /* if set, a line of its own above the item */
    bool has_stars, is_dim;
    bool is_news;     /* it stands out */
    enum medal medal; /* for the stars, which stand after the value */
};

/* A zeroed struct has the first item selected. */
struct menu {
    int selected;
    int first;         /* the top one shown */
    struct rect area;  /* on the whole screen, as last drawn */
    uint64_t headings; /* a bit for each of its rows that had one */
};

enum menu_result { MENU_NOTHING, MENU_CHOSEN, MENU_BACK, MENU_LESS, MENU_MORE };

/* The arrows, Enter and Esc always work here, however the keys are bound. */
enum menu_result menu_key(struct menu *menu, int count, struct key key);

/* Gives the item at `index`. */
typedef struct menu_item menu_lister(const void *context, int index);

void menu_draw(struct menu *menu, int count, menu_lister *list, const void *context,
               const struct canvas *canvas);

bool key_is_confirm(struct key key);
bool key_is_back(struct key key);

#endif
