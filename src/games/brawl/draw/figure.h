/* Heroes and enemies: the pose, colour and limb that show what each is doing. */
#ifndef RICOTTY_GAMES_BRAWL_DRAW_FIGURE_H
#define RICOTTY_GAMES_BRAWL_DRAW_FIGURE_H

#include "games/brawl/draw/stage.h"

void brawl_draw_actor(struct picture *picture, const struct brawl *state,
                      const struct street *street, const struct actor *actor);

/* The top of it, when it stands upright. */
struct vec brawl_head_of(const struct brawl *state, const struct street *street,
                         const struct actor *actor);

/* One who stands for a picture: a hero faces right, and an enemy left. */
struct sitter {
    const struct figure *figure;
    bool is_hero;
    struct vec feet;
};

void brawl_draw_sitter(struct picture *picture, const struct cast *cast, struct sitter sitter);

/* In columns, as it stands: its feet, and the whole of it. */
int brawl_stance_width(const struct cast *cast, const struct figure *figure);
int brawl_figure_width(const struct cast *cast, const struct figure *figure);

#endif
