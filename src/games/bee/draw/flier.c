#include "games/bee/draw/flier.h"

#include "base/angle.h"
#include "games/bee/body.h"
#include "games/bee/recovery.h"
#include "games/bee/style.h"
#include "games/bee/teleport.h"

#define WING_TICKS 6
#define SHIELD_GAP FIXED_TENTHS(8)
#define RING_DOTS 12
#define LANDING_RADIUS FIXED_HALF

/* The digits of a motif. */
enum part { PART_BODY, PART_STRIPE, PART_LIMB, PART_END };

/* A bee that faces right. Radii are in rows. */
struct art {
    fixed least_radius; /* of a bee that it suits */
    fixed most_radius;  /* that it covers */
    struct motif body;
    const char *wings[2]; /* in ASCII: the body's first row of glyphs, for each beat */
};

/* clang-format off */
/* A cell has two colours, and the stripes take the second, so these have wings of dots. */
static const struct art in_blocks[] = {
    {0, FIXED_HUNDREDTHS(20),
     .body = {{FIXED(2), FIXED_HALF}, .parts = {"0100"}}},
    {FIXED_HUNDREDTHS(25), FIXED_HUNDREDTHS(40),
     .body = {{FIXED(3), FIXED(1)}, .parts = {"010100",
                                              "010100"}}},
    {FIXED_HUNDREDTHS(55), FIXED_HUNDREDTHS(70),
     .body = {{FIXED(6), FIXED_RATIO(3, 2)}, .parts = {" 0010010000",
                                                       "000100100100",
                                                       " 0010010000"}}},
    {FIXED_HUNDREDTHS(90), FIXED_HUNDREDTHS(105),
     .body = {{FIXED(10), FIXED_RATIO(5, 2)}, .parts = {"     110011000",
                                                        "   0011001100000000",
                                                        "00000110011000001100",
                                                        "   0011001100000000",
                                                        "     110011000"}}},
};

/* Any smaller, it is the theme's glyphs. */
static const struct art in_ascii[] = {
    {FIXED_HUNDREDTHS(55), FIXED_HUNDREDTHS(70),
     {{FIXED_RATIO(7, 2), FIXED_RATIO(3, 2)}, {" 2222", "200000", "  222"},
                                              {"",      "-|||o>", "  \"\"\""}},
     {" (\\(\\", " _.-."}},
    {FIXED_HUNDREDTHS(90), FIXED_HUNDREDTHS(105),
     {{FIXED(5), FIXED(2)}, {"  2222 22", " 00000000", "200000000",  "   2222"},
                            {"",          " /|||| o\\", "-\\||||__/", "   \"\"\"\""}},
     {"  (\\(\\ \\/", "  _.-. \\/"}},
};

/* From the middle of a bee that faces right, in tenths of its radius: the root of each wing, and
 * its tip at each beat. */
static const struct wing {
    struct vec root, tips[2];
} wings[] = {
    {{-3, -10}, {{-14, -30}, {-24, -22}}},
    {{3, -10},  {{6, -30},   {-5, -27}}},
};
/* clang-format on */

static fixed radius_in_rows(const struct painter *painter, const struct bee *bee)
{
    return fixed_mul(bee_radius(bee), painter->view.scale.y);
}

/* NULL where there is no room for any. */
static const struct art *choose_art(const struct painter *painter, const struct bee *bee)
{
    bool is_fine = picture_is_fine(&painter->picture);
    const struct art *arts = is_fine ? in_blocks : in_ascii;
    for (size_t i = is_fine ? COUNT_OF(in_blocks) : COUNT_OF(in_ascii); i > 0; i--)
        if (radius_in_rows(painter, bee) >= arts[i - 1].least_radius)
            return &arts[i - 1];
    return NULL;
}

static unsigned beat_of(const struct painter *painter, const struct bee *bee)
{
    return painter->scene->is_calm ? 0 : bee->play.tick / WING_TICKS % 2;
}

static void draw_dotted_wings(struct painter *painter, const struct bee *bee, struct brush brush)
{
    struct vec cell = picture_cell(&painter->picture);
    fixed down = int_max(bee_radius(bee), cell.y * 9 / 20) / 10;
    fixed ahead = bee->heading.x < 0 ? -down : down;
    int spread = fixed_floor(painter->view.scale.y);
    for (const struct wing *wing = wings; wing < wings + COUNT_OF(wings); wing++) {
        struct vec tip = wing->tips[beat_of(painter, bee)];
        struct vec root = {wing->root.x * ahead, wing->root.y * down};
        for (int strand = 1 - spread; strand <= spread; strand++) {
            struct vec end = {tip.x * ahead + strand * cell.x / 2, tip.y * down};
            picture_line(&painter->picture, vec_add(bee->place, root), vec_add(bee->place, end),
                         brush);
        }
    }
}

static void draw_art(struct painter *painter, const struct bee *bee, const struct art *art,
                     const struct brush *brushes)
{
    struct motif body = art->body;
    body.glyphs[0] = art->wings[beat_of(painter, bee)];
    picture_stamp(&painter->picture, bee->place,
                  (struct stamp){&body, brushes, bee->heading.x < 0, false});
    if (picture_is_fine(&painter->picture))
        draw_dotted_wings(painter, bee, brushes[PART_LIMB]);
}

static void draw_landing_ring(struct painter *painter, struct vec centre)
{
    int count = RING_DOTS * (painter_is_large(painter) ? 2 : 1);
    for (int i = 0; i < count; i++)
        picture_dot(&painter->picture,
                    vec_along(centre, angle_direction(FIXED(360) / count * i), LANDING_RADIUS),
                    (struct brush){BEE_STYLE_LANDING, BRUSH_SCENERY}, '.');
}

/* It keeps its own glyphs at any size, not to pass for the bee where there is no colour. */
void bee_draw_ghost(struct painter *painter, const struct ghost *ghost)
{
    static const struct motif shell = {
        {FIXED(2), FIXED_RATIO(3, 2)}, {" 00", "0  0"}, {" \\/", "(  )"}};
    struct brush pale = {BEE_STYLE_GHOST, BRUSH_SCENERY};
    if (ghost->has_fallen) {
        picture_text(&painter->picture, ghost->place, "+", (struct brush){STYLE_DANGER, 0});
        return;
    }
    if (painter_is_large(painter))
        picture_stamp(&painter->picture, ghost->place, (struct stamp){.motif = &shell, &pale});
    painter_pair(painter, ghost->place, (struct brush){BEE_STYLE_GHOST, 0}, BEE_STYLE_GHOST,
                 ghost->faces_left);
}

/* The player's own bee is drawn last, so a tag that it would cover steps a row aside. */
static struct vec clear_of_flier(const struct painter *painter, struct vec place)
{
    struct vec own = painter->state->place;
    struct vec reach = {FIXED(2), painter_is_large(painter) ? FIXED_TENTHS(15) : FIXED_ONE};
    if (int_abs(place.x - own.x) >= reach.x || int_abs(place.y - own.y) >= reach.y)
        return place;
    return (struct vec){place.x, own.y + (place.y < own.y ? -reach.y : reach.y)};
}

void bee_draw_rival(struct painter *painter)
{
    const struct rival *rival = painter->rival;
    struct box window = picture_window(&painter->picture);
    struct vec cell = picture_cell(&painter->picture);
    struct vec place = clear_of_flier(painter, rival->place);
    struct phrase label = text_format(rival->has_crashed ? "*P%d*" : "P%d", rival->seat + 1);
    if (!picture_shows(&painter->picture, place)) {
        const char *arrow = place.x < window.min.x    ? "<<"
                            : place.x >= window.max.x ? ""
                            : place.y < window.min.y  ? "^^"
                                                      : "vv";
        label = text_format("%s%s%s", arrow, label.text, *arrow ? "" : ">>");
        /* Clear of the field's first row, which has the tallies, and of the arrow to the goal. */
        struct vec inset = {cell.x * (text_width(label.text) + 2) / 2, cell.y * 3 / 2};
        place = box_nearest((struct box){vec_add(window.min, inset), vec_sub(window.max, inset)},
                            place);
    }
    picture_text(&painter->picture, place, label.text,
                 (struct brush){style_of_seat(rival->seat), 0});
}

void bee_draw_landing(struct painter *painter)
{
    struct vec place = bee_landing(painter->state, painter->level);
    if (picture_is_fine(&painter->picture))
        draw_landing_ring(painter, place);
    /* The ring is scenery, and a landing on thorns must show too. */
    if (!picture_is_fine(&painter->picture) ||
        bee_tile_at(painter->level, bee_tile_of(place)) != BEE_EMPTY)
        painter_pair(painter, place, (struct brush){BEE_STYLE_LANDING, 0}, BEE_STYLE_LANDING, 0);
}

static void draw_shield(struct painter *painter)
{
    struct brush brush = {BEE_STYLE_LANDING, 0};
    struct vec aside = {bee_radius(painter->state) + SHIELD_GAP, 0};
    picture_text(&painter->picture, vec_sub(painter->state->place, aside), "(", brush);
    picture_text(&painter->picture, vec_add(painter->state->place, aside), ")", brush);
}

void bee_draw_flier(struct painter *painter)
{
    const struct bee *bee = painter->state;
    bool is_hit = painter->scene->dying || bee->fate != FATE_NONE;
    struct brush body = {is_hit ? BEE_STYLE_FLASH : BEE_STYLE_BEE, BRUSH_VITAL};
    const struct brush brushes[PART_END] = {
        body, {BEE_STYLE_STRIPE, 0}, {BEE_STYLE_WING, BRUSH_SCENERY}};
    const struct art *art = choose_art(painter, bee);
    if (painter_is_shrunken(painter)) {
        struct vec half = {FIXED_HALF, FIXED_HALF};
        picture_terrain(&painter->picture,
                        (struct box){vec_sub(bee->place, half), vec_add(bee->place, half)},
                        (struct terrain){body, body.style, RELIEF_FLAT});
        return;
    }
    if (bee_is_shielded(bee))
        draw_shield(painter);
    if (!art || radius_in_rows(painter, bee) > art->most_radius)
        picture_disc(&painter->picture, (struct circle){bee->place, bee_radius(bee)}, body);
    if (art)
        draw_art(painter, bee, art, brushes);
    else
        painter_pair(painter, bee->place, body, body.style,
                     is_hit ? 1 : 2U * (bee->heading.x < 0) + beat_of(painter, bee));
}
