/* The editor's tools, from its cursor and brush to a change of the level. */
#ifndef RICOTTY_UI_EDIT_PAINTING_H
#define RICOTTY_UI_EDIT_PAINTING_H

#include "ui/edit/editor.h"

#define PAINTING_ERASER ((struct paintbrush){"", false})

static inline struct paintbrush painting_brush(const struct editor *editor)
{
    return (struct paintbrush){editor->brush.cell, editor->brush.is_single};
}

/* Takes over the tiles. If it `amends`, it is one step of undo with the change before. */
void painting_take_tiles(struct editor *editor, struct app *app, struct tiles *tiles, bool amends);
/* A line from there to the cursor, which may go on with the last one. */
void painting_stroke(struct editor *editor, struct app *app, struct tile from,
                     struct paintbrush brush, bool goes_on);
/* Finishes the tool in hand, or else paints one tile. With the eraser, a copy is a cut. */
void painting_apply(struct editor *editor, struct app *app, struct paintbrush brush);
/* Starts it at the cursor, or finishes it if it is in hand. */
void painting_take_tool(struct editor *editor, struct app *app, enum tool tool);
void painting_fill_or_paste(struct editor *editor, struct app *app, bool fills);

#endif
