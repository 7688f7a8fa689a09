#include "games/bricks/style.h"

#include "games/bricks/catalogue.h"

const char *const bricks_tint_names[BRICKS_TINTS + 1] = {
    "red",    "orange", "yellow", "lime", "green", "cyan", "blue",
    "purple", "pink",   "brown",  "grey", "white", NULL};

const char *bricks_style_name(unsigned style)
{
    static const char *const names[BRICKS_STYLE_FIRST_TINT - STYLE_FIRST_OF_GAME] = {
        "wall",     "paddle",       "tilted_paddle", "ball",         "large_ball",     "small_ball",
        "skull",    "merkaba",      "trail",         "landing",      "letter",         "drop",
        "bad_drop", "fireball",     "flame",         "armed_paddle", "cracked_paddle", "bolt",
        "shot",     "beam",         "floor",         "aim",          "lightning",      "flash",
        "boss_bar", "second_paddle"};
    if (style < BRICKS_STYLE_FIRST_TINT)
        return names[style - STYLE_FIRST_OF_GAME];
    if (style < BRICKS_STYLE_FIRST_BRICK)
        return bricks_tint_names[style - BRICKS_STYLE_FIRST_TINT];
    unsigned next = BRICKS_STYLE_FIRST_BRICK;
    for (int code = 0; code < BRICK_CODES; code++)
        if (brick_catalogue[code].style && next++ == style)
            return brick_catalogue[code].style;
    return NULL;
}

unsigned bricks_brick_style(uint8_t code)
{
    unsigned style = BRICKS_STYLE_FIRST_BRICK;
    for (int earlier = 0; earlier < code; earlier++)
        style += brick_catalogue[earlier].style != NULL;
    return style;
}

unsigned bricks_body_style(uint8_t code, uint8_t tint)
{
    return tint ? BRICKS_STYLE_FIRST_TINT + tint - 1U : bricks_brick_style(code);
}
