#include "games/brawl/draw/scenery.h"

#include "games/brawl/draw/retouch.h"

#define LIT_GLYPHS "ABCDEFGHIJKLMNOPQRSTUVWXYZ#*o"
/* Specks on the road show that it moves. Each row has one in so many columns, this far along from
 * the one in the row before. */
#define SPECK_GAP 64
#define SPECK_STAGGER 17

/* Side by side across the picture, with one of them starting at `start`. */
static void repeat_art(struct picture *picture, struct art art, struct vec start,
                       const struct pen *pen)
{
    struct box window = picture_window(picture);
    fixed width = art.columns * pen->size;
    fixed middle = (art.columns - 1) / 2 * pen->size + picture_cell(picture).x / 2;
    for (fixed x = window.min.x - int_wrap(window.min.x - start.x, width);
         width && x < window.max.x + pen->size; x += width)
        picture_sprite(picture, art, (struct vec){x + middle, start.y}, pen);
}

static struct pen scenery_pen(const struct picture *picture, unsigned style)
{
    struct pen pen = stage_pen(style);
    pen.brush.traits = BRUSH_SCENERY;
    /* Line art comes only in whole sizes, and must meet itself. */
    pen.size = fixed_div(FIXED(int_max(1, fixed_floor(picture->scale.x))), picture->scale.x);
    return pen;
}

static void draw_road(struct picture *picture, const struct street *street)
{
    struct box road = picture_window(picture);
    road.min.y = 0;
    picture_box(picture, road, (struct brush){BRAWL_STYLE_ROAD, BRUSH_SCENERY});
    char speck = theme_glyph(picture->field.theme, BRAWL_STYLE_FLOOR, 0);
    for (int row = 0; row < street->depth; row++) {
        int left = fixed_floor(road.min.x);
        for (int column = left + int_wrap(-left - row * SPECK_STAGGER, SPECK_GAP);
             FIXED(column) < road.max.x; column += SPECK_GAP)
            picture_dot(picture, (struct vec){FIXED(column), row * STAGE_ROW + STAGE_ROW / 2},
                        (struct brush){BRAWL_STYLE_FLOOR, BRUSH_SCENERY}, speck);
    }
}

void brawl_draw_scenery(struct picture *picture, const struct street *street, int slide)
{
    const struct backdrop *backdrop = &street->backdrop;
    const char *kerb = picture->field.theme->styles[BRAWL_STYLE_KERB].glyphs;
    struct pen pen = scenery_pen(picture, BRAWL_STYLE_KERB);
    draw_road(picture, street);
    repeat_art(picture, art_of_text(brawl_retouch_text(kerb)), (struct vec){0}, &pen);
    pen.brush.style = BRAWL_STYLE_BACKDROP;
    pen.accents = LIT_GLYPHS;
    pen.accent = BRAWL_STYLE_LIGHTS;
    repeat_art(picture,
               (struct art){(const char *)backdrop->cells, backdrop->columns, backdrop->rows,
                            BACKDROP_COLUMNS},
               (struct vec){picture->origin.x - slide * pen.size, -2 * pen.size}, &pen);
}

void brawl_draw_shadow(struct picture *picture, struct vec ground, int columns, bool is_aloft)
{
    struct vec cell = picture_cell(picture);
    struct vec at = picture_sprite_step(picture, ground);
    fixed half = FIXED(columns) / 2 + (is_aloft ? 0 : cell.x);
    struct pen pen = scenery_pen(picture, BRAWL_STYLE_SHADOW);
    fixed sole = at.y - cell.y / 8;
    if (picture_is_fine(picture))
        picture_box(picture, (struct box){{at.x - half, at.y}, {at.x + half, at.y + cell.y / 2}},
                    (struct brush){BRAWL_STYLE_SHADE, BRUSH_SCENERY});
    else
        picture_sprite_stroke(picture, (struct vec){at.x - half, sole},
                              (struct vec){at.x + half, sole}, &pen);
}
