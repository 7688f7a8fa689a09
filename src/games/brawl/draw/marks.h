/* The warnings: the floor that a blow will hit, and a word over whoever winds it up. */
#ifndef RICOTTY_GAMES_BRAWL_DRAW_MARKS_H
#define RICOTTY_GAMES_BRAWL_DRAW_MARKS_H

#include "games/brawl/draw/stage.h"
#include "games/brawl/threats.h"

/* Before the figures. */
void brawl_draw_marks(struct picture *picture, const struct threats *threats);

/* A hero, in a state where it is the first actor, and the word that points it out. That shows
 * `always`, or else only behind a body; and it gives way to anything more urgent. */
struct tagged_hero {
    const struct brawl *state;
    struct phrase tag;
    unsigned style;
    bool always;
};

/* After the figures, so that no crowd hides one. An enemy whom a hero hides gets a tag. */
void brawl_draw_calls(struct picture *picture, const struct tagged_hero *heroes, int count,
                      const struct street *street);

#endif
