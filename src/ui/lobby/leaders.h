/* The best of today's daily in each game. */
#ifndef RICOTTY_UI_LOBBY_LEADERS_H
#define RICOTTY_UI_LOBBY_LEADERS_H

#include "ui/app.h"

/* A zeroed struct is ready. */
struct leaders {
    struct score_list scores; /* each game's together */
    uint64_t stamp;           /* of the day and the table that they were read from */
    uint64_t next_look;       /* by the app's clock */
};

/* Reads them again, if the table has changed and it is not too soon. */
void leaders_refresh(struct leaders *leaders, struct app *app);
void leaders_free(struct leaders *leaders);
void leaders_draw(const struct leaders *leaders, const struct app *app,
                  const struct canvas *canvas);

#endif
