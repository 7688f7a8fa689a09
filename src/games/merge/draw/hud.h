/* The side panel of merge: the order, what comes next, and the ladder of tiers. */
#ifndef RICOTTY_GAMES_MERGE_DRAW_HUD_H
#define RICOTTY_GAMES_MERGE_DRAW_HUD_H

#include "draw/panel.h"
#include "games/merge/state.h"

void merge_draw_panel(const struct merge *state, const struct merge_level *level,
                      const struct scene *scene, const struct canvas *canvas, struct rect area);

/* "( 3 )" */
struct phrase merge_show_tier(int tier);
void merge_draw_tier(struct panel *panel, const char *label, int tier);
/* As many as fit on two rows. */
void merge_draw_tiers(struct panel *panel, const char *label, const uint8_t *tiers, int count);

#endif
