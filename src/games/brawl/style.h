/* The styles of brawl, which the rules put on events and the drawing looks up in a theme. */
#ifndef RICOTTY_GAMES_BRAWL_STYLE_H
#define RICOTTY_GAMES_BRAWL_STYLE_H

#include "games/brawl/cast.h"
#include "rules/style.h"

enum brawl_style {
    BRAWL_STYLE_BACKDROP = STYLE_FIRST_OF_GAME,
    BRAWL_STYLE_LIGHTS,
    BRAWL_STYLE_KERB,
    BRAWL_STYLE_FLOOR,
    BRAWL_STYLE_SHADOW,
    BRAWL_STYLE_WAITING,
    BRAWL_STYLE_WARNING,
    BRAWL_STYLE_STRUCK,
    BRAWL_STYLE_LIMB,
    BRAWL_STYLE_HERO_BAR,
    BRAWL_STYLE_ENEMY_BAR,
    BRAWL_STYLE_FIRST_PICKUP, /* one for each `enum pickup_kind` */
    BRAWL_STYLE_FIRST_TINT = BRAWL_STYLE_FIRST_PICKUP + PICKUP_KIND_COUNT,
    BRAWL_STYLE_ROAD = BRAWL_STYLE_FIRST_TINT + TINT_COUNT,
    BRAWL_STYLE_SHADE,
    BRAWL_STYLE_FIRST_MARK, /* on the floor: one for each answer to a blow */
    BRAWL_STYLE_FIRST_CALL = BRAWL_STYLE_FIRST_MARK + 3, /* likewise, over a head */
    BRAWL_STYLE_OPEN = BRAWL_STYLE_FIRST_CALL + 3,
    BRAWL_STYLE_PIT, /* and one for each other kind of hazard that lies on the floor */
    BRAWL_STYLE_ICE,
    BRAWL_STYLE_BELT,
    BRAWL_STYLE_BELT_BED,
    BRAWL_STYLE_VENT,
    BRAWL_STYLE_TRACK,
    BRAWL_STYLE_GUST,
    BRAWL_STYLE_HAZARD, /* what falls, bursts or drives past */
    BRAWL_STYLE_PARTNER_BAR,
    BRAWL_STYLE_END,
};

/* Of a hero's health, and of its head. */
static inline unsigned brawl_bar_style(int seat)
{
    return seat ? BRAWL_STYLE_PARTNER_BAR : BRAWL_STYLE_HERO_BAR;
}

/* Its name in a theme; NULL past the last. */
const char *brawl_style_name(unsigned style);

#endif
