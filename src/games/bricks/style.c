#include "games/bricks/style.h"

#include "games/bricks/catalogue.h"

const char *bricks_style_name(unsigned style)
{
    static const char *const names[BRICKS_STYLE_FIRST_BRICK - STYLE_FIRST_OF_GAME] = {
        "wall",  "paddle",  "tilted_paddle", "ball",    "large_ball", "small_ball",
        "skull", "merkaba", "trail",         "landing", "letter",     "drop"};
    if (style < BRICKS_STYLE_FIRST_BRICK)
        return names[style - STYLE_FIRST_OF_GAME];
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
