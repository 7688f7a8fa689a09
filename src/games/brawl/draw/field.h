/* The screen of brawl: hooks of `struct game_drawing`. Whoever stands lower is drawn in front. */
#ifndef RICOTTY_GAMES_BRAWL_DRAW_FIELD_H
#define RICOTTY_GAMES_BRAWL_DRAW_FIELD_H

#include "draw/drawing.h"
#include "games/brawl/draw/marks.h"

struct extent brawl_whole_size(const void *level);
struct view brawl_draw(const void *state, const void *level, const struct scene *scene,
                       const struct canvas *canvas);

/* Who is in the picture, and what goes above it. */
struct billing {
    struct tagged_hero heroes[SEATS]; /* the view follows the first, who is drawn in front */
    int hero_count;
    void (*draw_hud)(const struct brawl *state, const struct street *street,
                     const struct scene *scene, const struct canvas *hud);
    const struct brawl *hud_state;
};

struct view brawl_draw_billed(const struct billing *billing, const struct street *street,
                              const struct scene *scene, const struct canvas *canvas);

#endif
