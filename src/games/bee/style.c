#include "games/bee/style.h"

#include <stddef.h>

const char *bee_style_name(unsigned style)
{
    static const char *const names[BEE_STYLE_END - STYLE_FIRST_OF_GAME] = {
        "wall",   "deadly_wall", "rock",         "trap",  "goal",    "launcher", "laser",
        "flash",  "beam",        "missile",      "smoke", "bee",     "ghost",    "landing",
        "stripe", "wing",        "missile_tail", "flame", "warning", "petal",    "pollen",
        "key1",   "key2",        "key3",         "door1", "door2",   "door3",    "weak_wall",
        "nest",   "swarm",       "pulser",       "rotor", "charge",  "wind",     "wreck",
        "bud",    "queen"};
    return style < BEE_STYLE_END ? names[style - STYLE_FIRST_OF_GAME] : NULL;
}
