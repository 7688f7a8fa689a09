/* The rasteriser. A game draws shapes and text in its own coordinates, and they become the cells of
 * the canvas's look. Later things cover earlier ones, and all is clipped to the view's field. */
#ifndef RICOTTY_DRAW_PICTURE_H
#define RICOTTY_DRAW_PICTURE_H

#include "draw/mosaic.h"
#include "draw/stamp.h"
#include "draw/terrain.h"
#include "draw/view.h"
#include "physics/shape.h"

struct picture {
    struct canvas field;
    struct vec origin; /* the place at the field's top left corner */
    struct vec scale;  /* columns and rows a unit */
    struct mosaic mosaic;
};

/* `tile` is the size of one of the view's tiles in the game's units. Nothing else may draw on the
 * field until picture_settle(). */
void picture_open(struct picture *picture, const struct canvas *canvas, const struct view *view,
                  struct vec tile);
/* Brings the cells up to date. Text, lines and dots do so first, so neighbouring shapes look best
 * when nothing else is drawn between them. */
void picture_settle(struct picture *picture);

void picture_disc(struct picture *picture, struct circle circle, struct brush brush);
/* In ASCII a level one is its style's glyphs, stretched, and a tilted one is a line. */
void picture_capsule(struct picture *picture, struct capsule capsule, struct brush brush);
/* In ASCII it is filled with its style's glyphs. However small, it shows. */
void picture_box(struct picture *picture, struct box box, struct brush brush);
/* A box of whole cells that stays apart from its neighbours, as a brick does. It has the glyphs of
 * `style` and the colours of `body`. */
void picture_slab(struct picture *picture, struct box box, unsigned style, unsigned body);
/* See terrain.h and stamp.h. */
void picture_terrain(struct picture *picture, struct box box, struct terrain terrain);
void picture_stamp(struct picture *picture, struct vec place, struct stamp stamp);

/* See strokes.h for their glyphs. */
void picture_line(struct picture *picture, struct vec from, struct vec to, struct brush brush);
void picture_dot(struct picture *picture, struct vec place, struct brush brush, char glyph);

/* ASCII, centred on the place. Scenery shows whole, or else this returns false. */
bool picture_text(struct picture *picture, struct vec place, const char *text, struct brush brush);
/* The style's glyph number `index`, in either look. */
void picture_mark(struct picture *picture, struct vec place, struct brush brush, unsigned index);

/* The size of a cell, in units. */
struct vec picture_cell(const struct picture *picture);
/* The part of the world that the field shows. */
struct box picture_window(const struct picture *picture);
bool picture_shows(const struct picture *picture, struct vec place);

static inline bool picture_is_fine(const struct picture *picture)
{
    return picture->field.look == LOOK_BLOCKS;
}

#endif
