#include "games/bee/draw/queen.h"

#include "games/bee/queen.h"
#include "games/bee/style.h"

#define WING_TICKS 10
#define BLINK_TICKS 5

enum part { PART_BODY, PART_WING, PART_CROWN, PART_END };

/* clang-format off */
static const char *const wings[2][2] = {
    {" __  \\^^/  __ ", "(__\\ (oo) /__)"},
    {"     \\^^/     ",  " ===\\(oo)/=== "},
};

static const struct motif body = {{FIXED(7), FIXED_RATIO(5, 2)},
    {" 11  2222  11 ",
     "11111000011111",
     "    000000    ",
     "    000000    ",
     "      00      "},
    {"",
     "",
     "    {====}    ",
     "    \\====/    ",
     "      \\/      "}};
/* clang-format on */

void bee_draw_queen(struct painter *painter)
{
    const struct bee *state = painter->state;
    struct vec place = bee_queen_place(state, painter->level, 0);
    bool flinches = state->queen.flinch_ticks / BLINK_TICKS % 2;
    bool is_flashing = bee_is_queen_flashing(state);
    unsigned style = flinches ? BEE_STYLE_FLASH : BEE_STYLE_QUEEN;
    const struct brush brushes[PART_END] = {{style, BRUSH_VITAL},
                                            {BEE_STYLE_WING, 0},
                                            {is_flashing ? BEE_STYLE_FLASH : BEE_STYLE_POLLEN, 0}};
    struct motif motif = body;
    unsigned beat = painter->scene->is_calm ? 0 : state->play.tick / WING_TICKS % 2;
    motif.glyphs[0] = is_flashing ? "     !!!!     " : wings[beat][0];
    motif.glyphs[1] = wings[beat][1];
    picture_disc(&painter->picture, (struct circle){place, QUEEN_RADIUS}, brushes[PART_BODY]);
    if (!painter_is_shrunken(painter))
        picture_stamp(&painter->picture, place, (struct stamp){.motif = &motif, brushes});
}
