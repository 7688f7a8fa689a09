#include "games/brawl/style.h"

#include <stddef.h>

const char *brawl_style_name(unsigned style)
{
    static const char *const names[BRAWL_STYLE_END - STYLE_FIRST_OF_GAME] = {
        "backdrop",  "lights",    "kerb",       "floor",     "shadow",     "waiting",   "warning",
        "struck",    "limb",      "hero_bar",   "enemy_bar", "food",       "treasure",  "weapon",
        "crate",     "barrel",    "extra_life", "red",       "orange",     "yellow",    "green",
        "cyan",      "blue",      "magenta",    "white",     "lime",       "pink",      "violet",
        "brown",     "road",      "shade",      "mark_hit",  "mark_move",  "mark_jump", "call_hit",
        "call_move", "call_jump", "open",       "pit",       "ice",        "belt",      "belt_bed",
        "vent",      "track",     "gust",       "hazard",    "partner_bar"};
    return style < BRAWL_STYLE_END ? names[style - STYLE_FIRST_OF_GAME] : NULL;
}
