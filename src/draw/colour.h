/* Arithmetic on the usual 256-colour palette. */
#ifndef RICOTTY_DRAW_COLOUR_H
#define RICOTTY_DRAW_COLOUR_H

#include <stdint.h>

enum basic_colour {
    BASIC_BLACK,
    BASIC_RED,
    BASIC_GREEN,
    BASIC_YELLOW,
    BASIC_BLUE,
    BASIC_MAGENTA,
    BASIC_CYAN,
    BASIC_WHITE
};

struct basic_pair {
    enum basic_colour ink, paper;
};

/* The colour at `percent` of its brightness. */
uint8_t colour_darken(uint8_t colour, int percent);

/* The nearest that 8 colours come, with the ink always readable on the paper. */
struct basic_pair colour_to_basic(uint8_t ink, uint8_t paper);

/* The same for a colour that fills an area, and need not be read against another. */
enum basic_colour colour_area_to_basic(uint8_t colour);

#endif
