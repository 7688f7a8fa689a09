#include "draw/colour.h"

#include <stdbool.h>

#include "base/util.h"

#define CUBE_START 16
#define GREY_START 232

struct rgb {
    int red, green, blue;
};

static int cube_level(int step)
{
    return step ? 55 + 40 * step : 0;
}

static int cube_step(int level)
{
    return level < 48 ? 0 : int_max(1, (level - 35) / 40);
}

static struct rgb rgb_of(uint8_t colour)
{
    if (colour >= GREY_START) {
        int level = 8 + 10 * (colour - GREY_START);
        return (struct rgb){level, level, level};
    }
    if (colour >= CUBE_START) {
        int place = colour - CUBE_START;
        return (struct rgb){cube_level(place / 36), cube_level(place / 6 % 6),
                            cube_level(place % 6)};
    }
    int on = colour < 8 ? 205 : 255;
    int off = colour == 8 ? 127 : 0;
    return (struct rgb){colour & 1 ? on : off, colour & 2 ? on : off, colour & 4 ? on : off};
}

uint8_t colour_darken(uint8_t colour, int percent)
{
    struct rgb rgb = rgb_of(colour);
    rgb =
        (struct rgb){rgb.red * percent / 100, rgb.green * percent / 100, rgb.blue * percent / 100};
    if (rgb.red == rgb.green && rgb.green == rgb.blue && rgb.red >= 8)
        return (uint8_t)(GREY_START + int_min(23, (rgb.red - 8) / 10));
    return (uint8_t)(CUBE_START + 36 * cube_step(rgb.red) + 6 * cube_step(rgb.green) +
                     cube_step(rgb.blue));
}

static int brightness(struct rgb rgb)
{
    return (3 * rgb.red + 6 * rgb.green + rgb.blue) / 10;
}

/* By hue alone: a channel is on if it is nearer the strongest than the weakest. */
static enum basic_colour nearest_hue(struct rgb rgb)
{
    int high = int_max(rgb.red, int_max(rgb.green, rgb.blue));
    int low = int_min(rgb.red, int_min(rgb.green, rgb.blue));
    if (high - low < 45)
        return BASIC_WHITE;
    int middle = (high + low) / 2;
    return (enum basic_colour)((rgb.red >= middle) | (rgb.green >= middle) << 1 |
                               (rgb.blue >= middle) << 2);
}

enum basic_colour colour_area_to_basic(uint8_t colour)
{
    enum { DARKEST_SHOWN = 75 };
    struct rgb rgb = rgb_of(colour);
    return int_max(rgb.red, int_max(rgb.green, rgb.blue)) < DARKEST_SHOWN ? BASIC_BLACK
                                                                          : nearest_hue(rgb);
}

struct basic_pair colour_to_basic(uint8_t ink, uint8_t paper)
{
    struct rgb front = rgb_of(ink);
    struct rgb back = rgb_of(paper);
    enum basic_colour ground = colour_area_to_basic(paper);
    if (ground == BASIC_BLACK)
        return (struct basic_pair){nearest_hue(front), BASIC_BLACK};
    bool is_dark_ground = ground == BASIC_RED || ground == BASIC_BLUE || ground == BASIC_MAGENTA;
    bool is_light_ink = brightness(front) > brightness(back);
    /* A texture on a darker shade of itself is scenery, which a bright block would outshine. */
    if (is_light_ink && !is_dark_ground && ground != BASIC_WHITE && nearest_hue(front) == ground)
        return (struct basic_pair){ground, BASIC_BLACK};
    return (struct basic_pair){is_light_ink && is_dark_ground ? BASIC_WHITE : BASIC_BLACK, ground};
}
