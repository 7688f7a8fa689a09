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

/* A few wrapped lines over the top of the canvas. */
void widget_notice(const struct canvas *canvas, const char *text);

/* Big letters, centred, of bricks that are `brick_columns` wide. It knows only the capitals of
 * RICOTTY, VICTORY and GAME OVER. */
void widget_banner(const struct canvas *canvas, int row, const char *text, int brick_columns);

/* A key's name as a menu shows it: "reduced_motion" becomes "Reduced motion". */
struct phrase widget_label(const char *key);

#endif
