#include "games/brawl/draw/poster.h"

const struct poster_piece brawl_poster[] = {
    {0, 0, "|  .--.  |   BAR   |  .--.  .--.  | ", "backdrop"},
    {13, 0, "BAR", "lights"},
    {0, 1, "|__|__|__|_________|__|__|__|__|__|_", "backdrop"},
    {0, 2, "====================================", "kerb"},
    {3, 3, "o", "waiting"},
    {2, 4, "/|\\", "waiting"},
    {2, 5, "/ \\", "waiting"},
    {12, 5, "O", "hero_bar"},
    {11, 6, "<|=", "cyan"},
    {14, 6, "---O", "limb"},
    {11, 7, "/ >", "cyan"},
    {20, 5, "o", "red"},
    {18, 6, "\\|/", "red"},
    {18, 7, "/ |", "red"},
    {17, 5, "*", "spark"},
    {30, 3, "!", "warning"},
    {29, 4, "(B)", "orange"},
    {28, 5, "<[#]\\", "orange"},
    {29, 6, "/ \\", "orange"},
    {0},
};
