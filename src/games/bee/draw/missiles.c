#include "games/bee/draw/missiles.h"

#include <string.h>

#include "games/bee/body.h"
#include "games/bee/missiles.h"
#include "games/bee/style.h"

#define OCTANTS 8
#define WARNING_TILES 8
/* In tiles. */
#define LENGTH FIXED_ONE
#define FLAME_LENGTH FIXED_HALF
#define CLOSE_GAP FIXED_HALF

enum bearing { BEARING_LEVEL, BEARING_ASLANT, BEARING_UPRIGHT, BEARING_END };

struct dart {
    struct vec nose, direction;
    unsigned octant; /* 0 for right, then clockwise */
};

/* Small, then large. They fly right and down, and are anchored at the nose. */
/* clang-format off */
static const struct motif dart_motifs[2][BEARING_END] = {
    {{{FIXED(4), FIXED_HALF}, .parts = {"0000"}},
     {{FIXED(4), FIXED(2)}, .parts = {"00  ",
                                      " 000"}},
     {{FIXED(1), FIXED(2)}, .parts = {"00",
                                      "00"}}},
    {{{FIXED(9), FIXED_RATIO(3, 2)}, .parts = {"00 0000  ",
                                               " 00000000",
                                               "00 0000  "}},
     {{FIXED(7), FIXED_RATIO(7, 2)}, .parts = {"   00   ",
                                               " 00000  ",
                                               "0000000 ",
                                               "     000"}},
     {{FIXED(3), FIXED(4)}, .parts = {"00  00",
                                      "000000",
                                      " 0000 ",
                                      "  00  "}}},
};
/* clang-format on */

/* In a cell or two, blocks make a blob that points nowhere. So glyphs serve both looks, but for
 * the last gap to the bee, where half a cell counts. */
static bool is_drawn_in_blocks(const struct painter *painter, struct vec nose)
{
    const struct bee *state = painter->state;
    return picture_is_fine(&painter->picture) &&
           (painter_is_large(painter) ||
            vec_is_within(nose, state->place, bee_radius(state) + CLOSE_GAP));
}

static unsigned octant_of(struct vec v)
{
    if (int_abs(v.x) > int_abs(v.y) * 5 / 2)
        return v.x > 0 ? 0 : 4;
    if (int_abs(v.y) > int_abs(v.x) * 5 / 2)
        return v.y > 0 ? 2 : 6;
    return v.y > 0 ? (v.x > 0 ? 1 : 3) : (v.x > 0 ? 7 : 5);
}

static struct dart dart_of(const struct bee *state, const struct missile *missile)
{
    struct vec toward = vec_sub(state->place, missile->place);
    struct vec direction = state->tuning.missile.turn ? missile->heading : vec_unit(toward);
    fixed ahead = bee_missile_radius(state, missile);
    if (!state->tuning.missile.turn)
        ahead = int_min(ahead, vec_dot(toward, direction));
    return (struct dart){vec_along(missile->place, direction, ahead), direction,
                         octant_of(direction)};
}

static void draw_dart(struct painter *painter, struct dart missile)
{
    enum bearing bearing = missile.octant % 2       ? BEARING_ASLANT
                           : missile.octant % 4 > 0 ? BEARING_UPRIGHT
                                                    : BEARING_LEVEL;
    struct brush brush = {BEE_STYLE_MISSILE, BRUSH_VITAL};
    picture_stamp(&painter->picture, missile.nose,
                  (struct stamp){&dart_motifs[painter_is_large(painter)][bearing], &brush,
                                 missile.direction.x < 0, missile.direction.y < 0});
}

/* A style has two glyphs for each octant, or else one. */
static void draw_piece(struct painter *painter, struct vec place, unsigned style, unsigned octant)
{
    struct brush brush = {BEE_STYLE_MISSILE, BRUSH_VITAL};
    if (strlen(painter->picture.field.theme->styles[style].glyphs) > OCTANTS)
        painter_pair(painter, place, brush, style, octant);
    else
        picture_mark(&painter->picture, place, (struct brush){style, BRUSH_VITAL}, octant);
}

/* A head that would vanish under the bee's two glyphs is held beside them. */
static struct vec keep_off_bee(const struct painter *painter, struct vec head)
{
    struct vec offset = vec_sub(head, painter->state->place);
    fixed apart = int_max(int_abs(offset.x), int_abs(offset.y));
    fixed least = picture_cell(&painter->picture).y;
    if (apart == 0 || apart >= least)
        return head;
    return vec_add(painter->state->place, (struct vec){fixed_scale(offset.x, least, apart),
                                                       fixed_scale(offset.y, least, apart)});
}

static void draw_arrow(struct painter *painter, struct dart missile)
{
    /* In cells, from the head to the tail. */
    static const int8_t behind[OCTANTS][2] = {{-2, 0}, {-1, -1}, {0, -1}, {1, -1},
                                              {2, 0},  {1, 1},   {0, 1},  {-1, 1}};
    struct vec cell = picture_cell(&painter->picture);
    struct vec head = keep_off_bee(painter, vec_along(missile.nose, missile.direction, -cell.x));
    struct vec tail = {head.x + behind[missile.octant][0] * cell.x,
                       head.y + behind[missile.octant][1] * cell.y};
    if (painter_is_large(painter))
        draw_piece(painter, tail, BEE_STYLE_MISSILE_TAIL, missile.octant);
    draw_piece(painter, head, BEE_STYLE_MISSILE, missile.octant);
}

static void draw_exhaust(struct painter *painter, struct dart missile, bool has_smoke)
{
    struct vec tail = vec_along(missile.nose, missile.direction, -LENGTH);
    if (picture_is_fine(&painter->picture)) {
        picture_line(&painter->picture, tail, vec_along(tail, missile.direction, -FLAME_LENGTH),
                     (struct brush){BEE_STYLE_FLAME, BRUSH_SCENERY});
        /* Clear of the flame's cells, whose dots it would replace. */
        tail = vec_along(tail, missile.direction, -2 * FLAME_LENGTH);
    }
    if (has_smoke)
        view_add_trail(&painter->view, tail, BEE_STYLE_SMOKE);
}

/* Whether it is just outside the field, with no wall between it and the field's edge. */
static bool is_about_to_enter(const struct painter *painter, struct vec place)
{
    if (!vec_is_within(place, painter_pull_in(painter, place), FIXED(WARNING_TILES)))
        return false;
    struct vec step = vec_unit(vec_sub(painter->state->place, place));
    for (int i = 0;
         i < WARNING_TILES && bee_tile_at(painter->level, bee_tile_of(place)) != BEE_WALL; i++) {
        if (picture_shows(&painter->picture, place))
            return true;
        place = vec_add(place, step);
    }
    return false;
}

/* There are so many that each is one glyph, or a speck. */
static void draw_swarmer(struct painter *painter, const struct missile *missile)
{
    struct brush brush = {BEE_STYLE_SWARM, BRUSH_VITAL};
    struct dart dart = dart_of(painter->state, missile);
    if (is_drawn_in_blocks(painter, dart.nose))
        picture_disc(&painter->picture,
                     (struct circle){missile->place, bee_missile_radius(painter->state, missile)},
                     brush);
    else
        picture_mark(&painter->picture, missile->place, brush, dart.octant);
}

void bee_draw_missiles(struct painter *painter)
{
    const struct bee *state = painter->state;
    struct picture *picture = &painter->picture;
    struct dart shown[BEE_MOST_MISSILES];
    int count = 0;
    for (int i = 0; i < state->missile_count; i++) {
        const struct missile *missile = &state->missiles[i];
        struct vec place = missile->place;
        struct vec edge = painter_pull_in(painter, place);
        bool shows = vec_is_within(place, edge, state->tuning.missile.radius);
        if (shows && missile->quirk)
            draw_swarmer(painter, missile);
        else if (shows)
            shown[count++] = dart_of(state, missile);
        else if (painter->scene->framing == FRAMING_PLAY && is_about_to_enter(painter, place))
            picture_text(picture, edge, "!", (struct brush){BEE_STYLE_FLASH, 0});
    }
    /* In a swarm, smoke would hide the gaps between missiles. */
    for (int i = 0; i < count; i++)
        draw_exhaust(painter, shown[i], count <= VIEW_MOST_TRAILS);
    for (int i = 0; i < count; i++)
        (is_drawn_in_blocks(painter, shown[i].nose) ? draw_dart : draw_arrow)(painter, shown[i]);
}
