#include "games/bee/draw/queen.h"

#include "games/bee/queen.h"
#include "games/bee/style.h"

#define WING_TICKS 10
#define BLINK_TICKS 5

/* Her right wing: small, then large; and for each beat. It is anchored at its root. */
/* clang-format off */
static const struct motif wings[2][2] = {
    {{{0, FIXED(2)}, {" 00", "0000"}, {" __", "/__)"}},
     {{0, FIXED(1)}, {"000"}, {"==="}}},
    {{{0, FIXED(4)}, {"    0000", "  00    0", " 0     0", "0000000"},
                     {"    .--.", "  .'    )", " /     /", "/___.-'"}},
     {{0, FIXED(2)}, {" 0000000", "000000000"},
                     {" _______", "/_______)"}}},
};
/* clang-format on */

/* An outline would leave it open whether its own cells kill, so in ASCII she fills every cell that
 * her circle reaches into. */
static void draw_body(struct picture *picture, struct vec place, struct brush brush)
{
    if (picture_is_fine(picture)) {
        picture_disc(picture, (struct circle){place, QUEEN_RADIUS}, brush);
        return;
    }
    fixed row = picture_cell(picture).y;
    fixed top = picture_window(picture).min.y;
    top += int_floor_div(place.y - QUEEN_RADIUS - top, row) * row;
    for (; top < place.y + QUEEN_RADIUS; top += row) {
        fixed offset = int_clamp(place.y, top, top + row) - place.y;
        fixed half = fixed_root(fixed_square(QUEEN_RADIUS) - fixed_square(offset));
        fixed middle = top + row / 2;
        if (half > 0)
            picture_box(picture,
                        (struct box){{place.x - half, middle}, {place.x + half, middle + 1}},
                        brush);
    }
}

static void draw_wings(struct painter *painter, struct vec place)
{
    unsigned beat = painter->scene->is_calm ? 0 : painter->state->play.tick / WING_TICKS % 2;
    struct brush brush = {BEE_STYLE_WING, BRUSH_SCENERY};
    fixed root = QUEEN_RADIUS + picture_cell(&painter->picture).x / 2;
    for (int side = -1; side <= 1; side += 2)
        picture_stamp(
            &painter->picture, (struct vec){place.x + side * root, place.y},
            (struct stamp){&wings[painter_is_large(painter)][beat], &brush, side < 0, false});
}

/* It gives the warning of a salvo. */
static void draw_crown(struct painter *painter, struct vec place)
{
    bool warns = bee_is_queen_flashing(painter->state);
    place.y -= QUEEN_RADIUS + picture_cell(&painter->picture).y;
    picture_text(&painter->picture, place, warns ? "!!!!" : "\\^^/",
                 (struct brush){warns ? BEE_STYLE_FLASH : BEE_STYLE_POLLEN, 0});
}

void bee_draw_queen(struct painter *painter)
{
    const struct bee *state = painter->state;
    struct vec place = bee_queen_place(state, painter->level, 0);
    bool flinches = state->queen.flinch_ticks / BLINK_TICKS % 2;
    struct brush body = {flinches ? BEE_STYLE_FLASH : BEE_STYLE_QUEEN, BRUSH_VITAL};
    draw_body(&painter->picture, place, body);
    if (painter_is_shrunken(painter))
        return;
    struct vec third = {0, QUEEN_RADIUS / 3};
    picture_text(&painter->picture, vec_sub(place, third), "(oo)", body);
    picture_text(&painter->picture, vec_add(place, third),
                 painter_is_large(painter) ? "==========" : "====", body);
    draw_wings(painter, place);
    draw_crown(painter, place);
}
