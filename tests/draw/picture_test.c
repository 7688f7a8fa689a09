#include "base/angle.h"
#include "draw/glyph.h"
#include "draw/picture.h"
#include "support.h"

#define STYLE STYLE_LOGO_1
#define OTHER_STYLE STYLE_LOGO_4

static struct theme theme;
static struct canvas canvas;
static struct picture picture;

/* Units are rows, and half as many columns. */
static void open_picture(enum look look)
{
    struct diagnostics diag = {0};
    layers_load_theme(&theme, (struct foundation){0}, &(struct layers){0}, &diag);
    *theme.styles[STYLE].glyphs = '\0';
    canvas_free(&canvas);
    canvas = canvas_new((struct extent){40, 20});
    canvas.theme = &theme;
    canvas.look = look;
    canvas_clear(&canvas);
    picture_open(&picture, &canvas,
                 &(struct view){.field = canvas_area(&canvas), .scale = {FIXED(2), FIXED_ONE}},
                 (struct vec){FIXED_ONE, FIXED_ONE});
}

static bool is_inked(int glyph, int x, int y)
{
    for (int bits = 0; bits < 16; bits++)
        if (GLYPH_QUADRANTS[bits] == glyph)
            return bits >> (x / 4 + y / 4 * 2) & 1;
    return glyph < GLYPH_FULL ? 7 - y < glyph - glyph_lower_eighths(0)
                              : x < glyph_left_eighths(0) - glyph;
}

/* Whether that eighth of a cell each way shows the style. In ASCII a glyph stands for its cell. */
static bool shows(int x, int y, unsigned style)
{
    const struct cell *cell = canvas_at(&canvas, x / 8, y / 8);
    uint8_t colour = paint_main_colour(theme.styles[style].paint);
    if (canvas.look == LOOK_ASCII)
        return cell->ink == colour || cell->paper == colour;
    return (is_inked(cell->glyph, x % 8, y % 8) ? cell->ink : cell->paper) == colour;
}

static bool is_within(int x, int y, struct circle circle)
{
    return vec_is_within(vec_of((x + 0.5) / 16, (y + 0.5) / 8), circle.centre, circle.radius);
}

static struct circle random_circle(struct rng *rng, double least, double most)
{
    struct circle circle = {.radius = rng_between(rng, to_fixed(least), to_fixed(most))};
    circle.centre.x = rng_between(rng, FIXED(8), FIXED(12));
    circle.centre.y = rng_between(rng, FIXED(8), FIXED(12));
    return circle;
}

/* How many eighths show the style but lie outside the circle, and the other way round. */
static void compare(struct circle circle, unsigned style, int *extra, int *missing, int *whole)
{
    *extra = *missing = *whole = 0;
    for (int y = 0; y < canvas.rows * 8; y++) {
        for (int x = 0; x < canvas.columns * 8; x++) {
            bool is_inside = is_within(x, y, circle);
            *whole += is_inside;
            *extra += !is_inside && shows(x, y, style);
            *missing += is_inside && !shows(x, y, style);
        }
    }
}

START_TEST(touching_discs_in_blocks_are_round_and_do_not_bite_each_other)
{
    struct rng rng = {1};
    for (int round = 0; round < 60; round++) {
        struct circle first = random_circle(&rng, 1.5, 3);
        struct circle second = {
            vec_along(first.centre, angle_direction(FIXED(round * 37)), first.radius + FIXED(2)),
            FIXED(2)};
        open_picture(LOOK_BLOCKS);
        picture_disc(&picture, first, (struct brush){STYLE, 0});
        picture_disc(&picture, second, (struct brush){OTHER_STYLE, 0});
        picture_settle(&picture);
        int extra;
        int missing;
        int whole;
        compare(first, STYLE, &extra, &missing, &whole);
        EXPECT((extra + missing) * 7 < whole, "round %d: %d extra and %d missing of %d", round,
               extra, missing, whole);
    }
    canvas_free(&canvas);
}
END_TEST

START_TEST(a_vital_disc_shows_wherever_it_reaches_and_any_disc_shows)
{
    struct rng rng = {2};
    for (int round = 0; round < 200; round++) {
        struct circle circle = random_circle(&rng, 0.15, 1.6);
        bool is_vital = round / 2 % 2;
        open_picture((enum look)(round % 2));
        picture_disc(&picture, circle, (struct brush){STYLE, is_vital ? BRUSH_VITAL : 0});
        picture_settle(&picture);
        int extra;
        int missing;
        int whole;
        compare(circle, STYLE, &extra, &missing, &whole);
        EXPECT(is_vital ? missing == 0 : missing < whole, "round %d: %d missing of %d", round,
               missing, whole);
    }
    canvas_free(&canvas);
}
END_TEST

START_TEST(a_thin_capsule_is_one_piece_at_any_tilt)
{
    for (int round = 0; round < 72; round++) {
        struct capsule capsule = {vec_of(10.2, 10.4), angle_direction(FIXED(round / 2 * 5)),
                                  FIXED(3), to_fixed(0.2)};
        open_picture((enum look)(round % 2));
        picture_capsule(&picture, capsule, (struct brush){STYLE, 0});
        picture_settle(&picture);
        bool is_level = 2 * int_abs(capsule.axis.x) > int_abs(capsule.axis.y);
        for (fixed along = -FIXED(2); along <= FIXED(2); along += FIXED_ONE / 4) {
            struct vec at = vec_along(capsule.centre, capsule.axis, along);
            bool is_drawn = false;
            for (int aside = -1; aside <= 1; aside++)
                is_drawn |= !canvas_at(&canvas, fixed_floor(2 * at.x) + aside * !is_level,
                                       fixed_floor(at.y) + aside * is_level)
                                 ->is_scenery;
            EXPECT(is_drawn, "a gap in round %d", round);
        }
    }
    canvas_free(&canvas);
}
END_TEST

START_TEST(a_disc_in_ascii_has_an_outline)
{
    struct buffer text = {0};
    open_picture(LOOK_ASCII);
    picture_disc(&picture, (struct circle){vec_of(1.25, 1.5), to_fixed(1.1)},
                 (struct brush){STYLE, 0});
    picture_text(&picture, vec_of(1.25, 1.5), "2", (struct brush){STYLE, 0});
    for (int row = 0; row < 3; row++) {
        canvas_row_text(&canvas, row, &text);
        buffer_add_text(&text, "\n");
    }
    ck_assert_str_eq(text.bytes, " .-.\n(:2:)\n `-'\n");
    buffer_free(&text);
    canvas_free(&canvas);
}
END_TEST

SUITE(picture, touching_discs_in_blocks_are_round_and_do_not_bite_each_other,
      a_vital_disc_shows_wherever_it_reaches_and_any_disc_shows,
      a_thin_capsule_is_one_piece_at_any_tilt, a_disc_in_ascii_has_an_outline)
