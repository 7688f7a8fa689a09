/* Boxes and lettering that several screens draw. */
#ifndef RICOTTY_UI_WIDGETS_WIDGETS_H
#define RICOTTY_UI_WIDGETS_WIDGETS_H

#include "draw/drawing.h"

#define BANNER_ROWS 5

/* The middle 80 x 22 of the canvas, where a menu lays itself out. */
struct canvas widget_page(const struct canvas *canvas);

/* Clears and frames a box with a title, and returns its inside, less a column each side. */
struct canvas widget_box(const struct canvas *canvas, struct rect area, const char *title);

/* A box of this inner size in the middle of `over`, kept on the canvas. */
struct canvas widget_dialog(const struct canvas *canvas, struct rect over, struct extent inside,
                            const char *title);

/* One short line in a box of its own size. */
void widget_word(const struct canvas *canvas, struct rect over, const char *text);

/* A boxed list with a few lines under it, and a picture beside both. */
struct spread {
    struct canvas list, about, picture;
};
struct spread widget_spread(const struct canvas *canvas, int list_columns, int about_rows,
                            const char *title);

/* A few wrapped lines over the top of the canvas. */
void widget_notice(const struct canvas *canvas, const char *text);

/* Big letters, centred, of bricks of that size; BANNER_ROWS bricks tall. It knows only the capitals
 * of RICOTTY, GAME OVER and THE END. */
void widget_banner(const struct canvas *canvas, int row, const char *text, struct extent brick);

/* How many times over the canvas holds the least that the app takes; at least 1. */
int widget_zoom(const struct canvas *canvas);

#define STARS_COLUMNS 4
/* A medal as one to four stars in its colour, and the medal itself, as large as the canvas. */
void widget_stars(const struct canvas *canvas, int column, int row, enum medal medal);
void widget_medal(const struct canvas *canvas, enum medal medal);

/* A line that says what the medal takes. */
void widget_mark(const struct canvas *canvas, int row, const struct result *result,
                 enum medal medal);

/* A key's name as a menu shows it: "reduced_motion" becomes "Reduced motion". */
struct phrase widget_label(const char *key);

#endif
