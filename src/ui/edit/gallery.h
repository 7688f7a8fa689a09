/* A list of swatches to choose from, each with its real glyphs, name and effect, and a picture of
 * the one that is chosen where the game has one. */
#ifndef RICOTTY_UI_EDIT_GALLERY_H
#define RICOTTY_UI_EDIT_GALLERY_H

#include "ui/edit/work.h"
#include "ui/widgets/menu.h"

void gallery_draw(struct menu *menu, const struct swatches *swatches, const struct work *work,
                  const struct canvas *canvas);

#endif
