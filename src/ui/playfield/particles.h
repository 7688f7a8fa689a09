/* Debris, sparks, trails and rising points. They come from events, have a generator of their own,
 * and cover only scenery, so they never hide anything that matters or change play. */
#ifndef RICOTTY_UI_PLAYFIELD_PARTICLES_H
#define RICOTTY_UI_PLAYFIELD_PARTICLES_H

#include "base/rng.h"
#include "draw/view.h"
#include "rules/event.h"

/* When the pool is full, new particles are left out. */
#define PARTICLES_MOST 160

struct particle {
    struct vec place, velocity; /* tiles, and tiles a second */
    fixed fall;                 /* tiles a second, each second */
    int age, life;              /* ticks; it waits, unseen, while its age is below 0 */
    struct vec shown;           /* its place and age as they are drawn */
    int shown_age;
    unsigned glyph_style; /* it fades through this style's glyphs */
    unsigned colour_style;
    int32_t points; /* if set, `text` is their sum */
    char text[24];  /* if set, this is shown and not a glyph */
};

struct particles {
    struct particle items[PARTICLES_MOST];
    int count;
    struct rng rng;
    int spent; /* of the store that bursts draw on, in sixtieths of a particle */
    unsigned ticks;
    enum look look; /* as last drawn: dots are finer than glyphs, so more of them are wanted */
};

/* For the events of one tick. A chain of blasts ripples out from the first, and points that come
 * close together are summed. With `is_calm`, only words appear, and they stand still. */
void particles_spawn(struct particles *particles, const struct event *events, size_t count,
                     const struct view *view, bool is_calm);

/* Leaves a mark under each of the view's trails. */
void particles_follow(struct particles *particles, const struct view *view);

void particles_tick(struct particles *particles);
void particles_draw(struct particles *particles, const struct view *view,
                    const struct canvas *canvas);

#endif
