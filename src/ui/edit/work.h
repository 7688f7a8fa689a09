/* A level that is being edited: its text and history, what is wrong with it, and how it stands with
 * its file. All of the editor's screens share one. */
#ifndef RICOTTY_UI_EDIT_WORK_H
#define RICOTTY_UI_EDIT_WORK_H

#include "edit/document.h"
#include "edit/history.h"
#include "ui/app.h"
#include "ui/edit/model.h"

struct work {
    struct document document;
    struct history history;
    /* The file as it was last read or written; its name is NULL if it is not there. */
    struct source on_disk;
    /* The same as the document would have it; or what a new level started as. */
    struct source saved;
    bool is_backed_up;          /* what is unsaved has been kept */
    struct course surroundings; /* its cast and course, with no levels */
    uint64_t surroundings_hash;

    struct diagnostics faults;
    bool is_sound;         /* it has no errors, and so the model is of this very text */
    struct model model;    /* else of the last that had none, or of the template */
    struct swatches tiles; /* the palette, which is never empty */
    uint64_t revision;     /* changes with the text and the model */
};

/* For the file at `path` with that text, or a new one if the text's name is NULL. Close it even on
 * failure. */
bool work_open(struct work *work, struct app *app, const struct game *game, const char *path,
               struct source text, struct diagnostics *diag);
void work_close(struct work *work);

static inline const char *work_path(const struct work *work)
{
    return work->document.source.name;
}

static inline const struct game_editing *work_editing(const struct work *work)
{
    return work->document.game->editing;
}

/* After each change of the document; see history_note(). */
void work_note_change(struct work *work, struct app *app, bool amends);
/* Makes that the document's text, as one more change. */
void work_take(struct work *work, struct app *app, struct source text);
/* Undoes, with -1, or redoes. Returns false if there is nothing to. */
bool work_step(struct work *work, struct app *app, int step);

bool work_is_unsaved(const struct work *work);
/* What goes wrong is shown as a notice. */
bool work_save(struct work *work, struct app *app);
/* Keeps what is unsaved where the next start finds it, or clears that place. Returns false if it
 * cannot. */
bool work_back_up(struct work *work, struct app *app, struct diagnostics *diag);

/* Whether somebody else has written the file. Then `*text` is what they wrote, for source_free().
 */
bool work_was_overtaken(const struct work *work, struct source *text);
/* Takes note of that, and with `adopts` makes it the document's text too. Either way, undo leads to
 * the other text. Returns false, with a notice, if theirs is not text; the document then stays. */
bool work_catch_up(struct work *work, struct app *app, struct source text, bool adopts);
/* Reads its cast and course again, if they have changed. */
void work_look_around(struct work *work, struct app *app);

/* The first fault on that line of the document, or NULL. */
const struct diagnostic *work_fault_on(const struct work *work, size_t line);
/* The swatch that a cell is most like, or NULL. */
const struct swatch *work_swatch_for(const struct work *work, const char *cell);

#endif
