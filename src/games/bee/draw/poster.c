#include "games/bee/draw/poster.h"

const struct poster_piece bee_poster[] = {
    {0, 0, "####################################", "wall"},
    {0, 7, "####################################", "wall"},
    {12, 1, "####", "wall"},
    {12, 2, "####", "wall"},
    {1, 1, "[]", "launcher"},
    {5, 3, "..", "smoke"},
    {7, 3, ">", "missile"},
    {4, 5, "...", "smoke"},
    {7, 5, ">", "missile"},
    {17, 4, "8>", "bee"},
    {24, 1, "{}", "laser"},
    {25, 2, "|", "beam"},
    {25, 3, "|", "beam"},
    {25, 5, ".", "smoke"},
    {12, 6, "xxxxxx", "trap"},
    {32, 4, "@@", "goal"},
    {32, 5, "@@", "goal"},
    {0},
};
