/* The menu over a game that its player has paused, alone or in a match. */
#ifndef RICOTTY_UI_PLAY_PAUSE_H
#define RICOTTY_UI_PLAY_PAUSE_H

#include "ui/widgets/footer.h"

enum pause_line { PAUSE_RESUME, PAUSE_RETRY, PAUSE_SETTINGS, PAUSE_HELP, PAUSE_LEAVE, PAUSE_NONE };

/* A zeroed struct is on Resume. */
struct pause_menu {
    struct menu menu;
    bool hides_retry;
};

/* The line that the key has chosen, or PAUSE_NONE. The pause key and Esc choose Resume. */
enum pause_line pause_menu_key(struct pause_menu *pause, struct key key);

/* In the middle of `over`. */
void pause_menu_draw(struct pause_menu *pause, const char *title, struct rect over,
                     const struct canvas *canvas, struct footer *footer);

#endif
