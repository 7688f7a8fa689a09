#include "games/merge/style.h"

#include <stddef.h>

const char *merge_style_name(unsigned style)
{
    static const char *const names[MERGE_STYLE_END - STYLE_FIRST_OF_GAME] = {
        "wall",    "block",   "rough",   "bumper",      "line",       "guide",  "hint",
        "blocked", "label",   "shade",   "lost_ground", "true_guide", "flash",  "tier_1",
        "tier_2",  "tier_3",  "tier_4",  "tier_5",      "tier_6",     "tier_7", "tier_8",
        "tier_9",  "tier_10", "tier_11", "tier_12",     "tier_13",    "wild"};
    return style < MERGE_STYLE_END ? names[style - STYLE_FIRST_OF_GAME] : NULL;
}
