/* The level's picture in the editor, which scrolls, and the way between its tiles and the screen.
 * It is the game's own picture; while the level has errors, each tile is its swatch. */
#ifndef RICOTTY_UI_EDIT_EASEL_H
#define RICOTTY_UI_EDIT_EASEL_H

#include "ui/edit/work.h"

/* A zeroed struct is ready. */
struct easel {
    struct canvas picture; /* all of it */
    struct view view;      /* where its tiles are */
    uint64_t revision;     /* of the work that it shows */
    struct extent room;    /* that it was made for */
    struct tile scroll;    /* the cell of the picture at the top left of the pane */
    bool is_pointed;    /* the mouse set the focus, so the picture must not slide from under it */
    struct canvas pane; /* as last drawn; good only during that frame, but for its place and size */
};

void easel_free(struct easel *easel);

/* Scrolls so that the tile shows. */
void easel_draw(struct easel *easel, const struct work *work, struct tile focus,
                const struct canvas *pane);

/* After that. The first keeps a tile's glyphs, and stands out from whatever they are. */
void easel_highlight(const struct easel *easel, struct tile tile, unsigned style);
void easel_write(const struct easel *easel, struct tile tile, const char *text, unsigned style);

/* Whether a cell of the screen is on a tile, and which. */
bool easel_find_tile(const struct easel *easel, const struct work *work, struct key mouse,
                     struct tile *tile);

/* Returns the column after it. */
int easel_draw_swatch(const struct canvas *canvas, int column, int row, int columns,
                      const struct swatch *swatch);

#endif
