/* The screen where a level is painted, and what its keys (keys.c), its drawing (draw.c) and its
 * files (editor.c) share. */
#ifndef RICOTTY_UI_EDIT_EDITOR_H
#define RICOTTY_UI_EDIT_EDITOR_H

#include "ui/edit/easel.h"
#include "ui/edit/tryout.h"

enum tool { TOOL_NONE, TOOL_LINE, TOOL_BOX, TOOL_BLOCK, TOOL_COPY, TOOL_MIRROR, TOOL_FLIP };

struct editor {
    struct screen screen;
    struct work work;
    struct easel easel;
    struct tile cursor;
    struct swatch brush;
    bool is_pen_down;
    /* While the work is at this revision, its last change may be added to as one step of undo. */
    uint64_t stroke_revision;
    enum tool tool; /* that has one end at `anchor`, and the other at the cursor */
    struct tile anchor;
    struct tiles clip;
    struct tryout tryout;
    struct phrase message; /* until the next key */
    size_t fault;          /* the next one to go to */
    struct rect shelf;     /* where the palette is on the screen, and its first swatch there */
    int first_on_shelf;
    int idle_ticks;       /* since the last key */
    int ticks;            /* since the last look at the file */
    struct source theirs; /* what somebody else has saved, while the author decides about it */
    bool is_given_up;     /* the author chose to lose what is unsaved */
};

/* Where the brush is in the palette; for a typed one, that which it is most like, or else 0. */
int editor_brush_index(const struct editor *editor);

/* The level may have shrunk. */
void editor_keep_cursor_inside(struct editor *editor);

/* Each may ask first. The first returns whether the file was written. */
bool editor_save(struct editor *editor, struct app *app);
void editor_leave(struct editor *editor, struct app *app);

/* Hooks of the screen. */
void editor_back_up(struct screen *screen, struct app *app);
void editor_key(struct screen *screen, struct app *app, struct key key);
void editor_draw(struct screen *screen, struct app *app, const struct canvas *canvas,
                 struct footer *footer);

/* The screens above it, which borrow the work. */
void picker_open(struct app *app, struct work *work, struct swatch *brush);
void details_open(struct app *app, struct work *work, struct tile cursor);
void dials_open(struct app *app, struct work *work);
/* For the wave on that line. */
void muster_open(struct app *app, struct work *work, size_t line);
void editor_help_open(struct app *app, struct work *work);

#endif
