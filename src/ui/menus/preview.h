/* A level that is started but never stepped, for a menu to show. */
#ifndef RICOTTY_UI_MENUS_PREVIEW_H
#define RICOTTY_UI_MENUS_PREVIEW_H

#include "ui/app.h"

/* A zeroed struct may be closed. */
struct preview {
    struct setup *setup; /* NULL if the course cannot be read */
    struct run run;      /* has no level if that does not load */
    struct diagnostics faults;
};

/* In place of what it showed. The index counts round and round. */
void preview_open(struct preview *preview, struct setup_source source, const struct game *game,
                  const char *course, int index);
void preview_close(struct preview *preview);

/* The whole level, or else why there is none. */
void preview_draw(const struct app *app, struct preview *preview, const struct canvas *canvas);

#endif
