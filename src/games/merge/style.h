/* The styles of merge, which the rules put on events and the drawing looks up in a theme. */
#ifndef RICOTTY_GAMES_MERGE_STYLE_H
#define RICOTTY_GAMES_MERGE_STYLE_H

#include "games/merge/tuning.h"
#include "rules/style.h"

enum merge_style {
    MERGE_STYLE_WALL = STYLE_FIRST_OF_GAME,
    MERGE_STYLE_BLOCK,
    MERGE_STYLE_ROUGH,
    MERGE_STYLE_BUMPER,
    MERGE_STYLE_LINE,
    MERGE_STYLE_GUIDE,
    MERGE_STYLE_HINT,
    MERGE_STYLE_BLOCKED,
    MERGE_STYLE_LABEL,
    MERGE_STYLE_SHADE, /* nothing is drawn in it, but older themes name it */
    MERGE_STYLE_LOST_GROUND,
    MERGE_STYLE_TRUE_GUIDE,
    MERGE_STYLE_FLASH,
    MERGE_STYLE_TIER_1, /* then the other tiers, and the star */
    MERGE_STYLE_END = MERGE_STYLE_TIER_1 + MERGE_STAR,
};

static inline unsigned merge_tier_style(int tier)
{
    return MERGE_STYLE_TIER_1 + (unsigned)tier - 1;
}

/* Its name in a theme; NULL past the last. */
const char *merge_style_name(unsigned style);

#endif
