/* The cards of a match that have a column for each seat: who is ready, and how a level ended. */
#ifndef RICOTTY_UI_MATCH_CARDS_H
#define RICOTTY_UI_MATCH_CARDS_H

#include "ui/match/match.h"

#define MATCH_MOST_CONTROLS (CONTROL_C + 1)

/* Each stands over `field`, which is a part of the canvas. */
void match_draw_ready_card(const struct match *match, const struct app *app,
                           const struct canvas *canvas, struct rect field);
void match_draw_result_card(const struct match *match, const struct app *app,
                            const struct canvas *canvas, struct rect field);

/* The game's controls that this level has, each once, and a stop for those who need one. Returns
 * how many. */
int match_list_controls(const struct match *match, struct control controls[MATCH_MOST_CONTROLS]);

#endif
