#include "games/bee/draw/tiles.h"

#include <string.h>

#include "games/bee/ground.h"
#include "games/bee/spawners.h"
#include "games/bee/style.h"

#define WIND_GAP 5
#define WIND_TICKS_A_TILE 16

/* From the bottom up. */
enum layer { LAYER_NONE, LAYER_FLOOR, LAYER_PRIZE, LAYER_FIXTURE, LAYER_WALL };

struct kind {
    enum layer layer;
    unsigned style;
    const char *text;
    /* Optional: the style as things stand now. */
    unsigned (*style_now)(const struct bee *state, const struct bee_level *level, int mark);
    /* Optional, for a large tile, in each look. Brush 0 is the tile's, and 1 is `trim`, which
     * stands on the tile's paper. 'L' and 'R' stand for the style's two glyphs. */
    struct motif ascii, blocks;
    unsigned trim;
};

static unsigned style_of_wall(const struct bee *state)
{
    return state->tuning.wall.deadly ? BEE_STYLE_DEADLY_WALL : BEE_STYLE_WALL;
}

static unsigned style_of_launcher(const struct bee *state, const struct bee_level *level, int mark)
{
    return bee_is_launcher_flashing(state, level, mark) ? BEE_STYLE_FLASH : BEE_STYLE_LAUNCHER;
}

static unsigned style_of_nest(const struct bee *state, const struct bee_level *level, int mark)
{
    return bee_is_nest_stirring(state, level, mark) ? BEE_STYLE_FLASH
           : state->nests[mark].is_awake            ? BEE_STYLE_WRECK
                                                    : BEE_STYLE_NEST;
}

static unsigned style_of_goal(const struct bee *state, const struct bee_level *level, int mark)
{
    (void)mark;
    return bee_is_goal_open(state, level) ? BEE_STYLE_GOAL : BEE_STYLE_BUD;
}

static unsigned style_of_key(const struct bee *state, const struct bee_level *level, int mark)
{
    (void)state;
    return bee_key_style(level->pickups[mark].lock);
}

static unsigned style_of_door(const struct bee *state, const struct bee_level *level, int mark)
{
    (void)state, (void)level;
    return BEE_STYLE_DOOR + (unsigned)mark;
}

static unsigned style_of_laser(const struct bee *state, const struct bee_level *level, int mark)
{
    (void)level, (void)mark;
    return state->laser_tip < 0 && state->play.tick ? BEE_STYLE_FLASH : BEE_STYLE_LASER;
}

/* clang-format off */
#define IN_CELLS {FIXED(2), FIXED(1)}
#define IN_QUADRANTS {FIXED(4), FIXED(2)}

static const struct kind kinds[BEE_TILE_END] = {
    [BEE_WALL] = {.layer = LAYER_WALL, BEE_STYLE_WALL, "wall: stops you, and all shots"},
    [BEE_TRAP] = {.layer = LAYER_FLOOR, BEE_STYLE_TRAP, "thorns: kill"},
    [BEE_GOAL] = {LAYER_PRIZE, BEE_STYLE_GOAL, "the flower: reach it", style_of_goal,
        .ascii = {IN_CELLS, {"0000", "0000"}, {"(LR)", "\\||/"}},
        .blocks = {IN_QUADRANTS, {"  1111  ",
                                  " 11  11 ",
                                  "  1111  "}}, BEE_STYLE_PETAL},
    [BEE_LAUNCHER] = {LAYER_FIXTURE, BEE_STYLE_LAUNCHER, "launcher: flashes, then fires", style_of_launcher,
        .ascii = {IN_CELLS, {"0000", "0000"}, {"L\"\"R", "L__R"}},
        .blocks = {IN_QUADRANTS, {" 000000 ",
                                  "00    00",
                                  "00    00",
                                  " 000000 "}}},
    [BEE_LASER] = {LAYER_FIXTURE, BEE_STYLE_LASER, "laser: sends the beam", style_of_laser,
        .ascii = {IN_CELLS, {"0000", "0000"}, {"L\\/R", "L/\\R"}},
        .blocks = {IN_QUADRANTS, {"   00   ",
                                  " 000000 ",
                                  " 000000 ",
                                  "   00   "}}},
    [BEE_POLLEN] = {.layer = LAYER_FIXTURE, BEE_STYLE_POLLEN,
        .ascii = {IN_CELLS, {" 00 ", "0000"}, {" .. ", "(LR)"}},
        .blocks = {IN_QUADRANTS, {"  00    ",
                                  "     00 ",
                                  " 00     ",
                                  "    00  "}}},
    [BEE_KEY] = {LAYER_FIXTURE, BEE_STYLE_KEY, "key: doors and flower open with the last", style_of_key,
        .ascii = {IN_CELLS, {"0000", "   0"}, {"(L==", "   R"}}},
    [BEE_DOOR] = {.layer = LAYER_WALL, BEE_STYLE_DOOR, "door: takes the keys of its number", style_of_door},
    [BEE_WEAK_WALL] = {.layer = LAYER_WALL, BEE_STYLE_WEAK_WALL, "weak wall: lure a missile into it"},
    [BEE_NEST] = {LAYER_FIXTURE, BEE_STYLE_NEST, "nest: a swarm wakes as you pass", style_of_nest,
        .ascii = {IN_CELLS, {"0000", "0000"}, {"/==\\", "\\LR/"}}},
    [BEE_PULSER] = {LAYER_FIXTURE, BEE_STYLE_PULSER, "lamp: its beam comes and goes",
        .ascii = {IN_CELLS, {"0000", "0000"}, {"L\\/R", "L/\\R"}}},
    [BEE_ROTOR] = {LAYER_FIXTURE, BEE_STYLE_ROTOR, "rotor: its beams turn",
        .ascii = {IN_CELLS, {"0000", "0000"}, {"/LR\\", "\\LR/"}}},
    [BEE_WIND] = {.layer = LAYER_FLOOR},
    [BEE_WRECK] = {.layer = LAYER_FIXTURE, BEE_STYLE_WRECK},
};
/* clang-format on */

static unsigned style_of(const struct painter *painter, struct tile tile, const struct kind *kind)
{
    return kind->style_now
               ? kind->style_now(painter->state, painter->level, bee_mark_at(painter->level, tile))
               : kind->style;
}

static struct box box_of(const struct painter *painter, struct tile tile)
{
    struct grid grid = bee_grid(painter->level);
    return grid_box(&grid, tile);
}

/* The part of a tile that lies within `depth` of its neighbour number `around`. */
static struct box strip_of(struct box box, int around, fixed depth)
{
    struct tile side = tile_around((struct tile){0}, around);
    return (struct box){{side.column > 0 ? box.max.x - depth : box.min.x,
                         side.row > 0 ? box.max.y - depth : box.min.y},
                        {side.column < 0 ? box.min.x + depth : box.max.x,
                         side.row < 0 ? box.min.y + depth : box.max.y}};
}

/* The inside's pattern may have holes, so a wall has a crust, one row thick, that has none. Solid
 * blocks need no glyphs to show where they end. */
static void draw_wall(struct painter *painter, struct tile tile)
{
    struct picture *picture = &painter->picture;
    struct box box = box_of(painter, tile);
    unsigned style = style_of_wall(painter->state);
    struct terrain crust = {{style, BRUSH_VITAL}, style, RELIEF_RAISED};
    if (painter_is_shrunken(painter)) {
        picture_terrain(picture, box, crust);
        return;
    }
    bool is_solid = picture_is_fine(picture) && picture->field.theme->styles[style].paint.has_paper;
    /* `show` prints text, in which a block cannot bear a pattern. */
    unsigned face =
        is_solid && painter->scene->framing == FRAMING_WHOLE ? STYLE_BACKGROUND : BEE_STYLE_ROCK;
    picture_terrain(picture, box, (struct terrain){{BEE_STYLE_ROCK, 0}, face, RELIEF_RAISED});
    if (is_solid && style == BEE_STYLE_WALL)
        crust.pattern = face;
    bool is_top = bee_tile_at(painter->level, (struct tile){tile.column, tile.row - 1}) != BEE_WALL;
    /* Backward, so that the top is drawn last. */
    for (int around = TILES_AROUND - 1; around >= 0; around--) {
        struct tile neighbour = tile_around(tile, around);
        if (bee_tile_at(painter->level, neighbour) == BEE_WALL)
            continue;
        crust.relief = is_top && neighbour.row < tile.row ? RELIEF_TOP : RELIEF_RAISED;
        picture_terrain(picture, strip_of(box, around, picture_cell(picture).y), crust);
    }
}

static void draw_art(struct painter *painter, struct tile tile, const struct kind *kind,
                     struct motif art)
{
    const struct theme *theme = painter->picture.field.theme;
    unsigned style = style_of(painter, tile, kind);
    struct phrase rows[2];
    for (size_t row = 0; row < COUNT_OF(rows) && art.glyphs[row]; row++) {
        rows[row] = text_format("%s", art.glyphs[row]);
        for (char *glyph = rows[row].text; (glyph = strpbrk(glyph, "LR")); glyph++)
            *glyph = theme_glyph(theme, style, *glyph == 'R');
        art.glyphs[row] = rows[row].text;
    }
    const struct brush brushes[] = {{style, 0}, {kind->trim, 0}};
    picture_stamp(&painter->picture, bee_centre(tile), (struct stamp){.motif = &art, brushes});
}

static void draw_tile(struct painter *painter, struct tile tile, const struct kind *kind)
{
    unsigned style = style_of(painter, tile, kind);
    /* A flash must change the shape too, for terminals with no colour. */
    bool has_glyphs =
        !picture_is_fine(&painter->picture) || style == BEE_STYLE_FLASH || !kind->blocks.parts[0];
    const struct motif *art = has_glyphs ? &kind->ascii : &kind->blocks;
    bool has_art = painter_is_large(painter) && art->parts[0] && style != BEE_STYLE_BUD;
    if (!has_art && kind->layer == LAYER_FIXTURE && !painter_is_shrunken(painter)) {
        painter_pair(painter, bee_centre(tile), (struct brush){style, 0}, style, 0);
        return;
    }
    if (!has_art || kind->trim)
        picture_terrain(
            &painter->picture, box_of(painter, tile),
            (struct terrain){{style, 0}, has_art ? STYLE_BACKGROUND : style, RELIEF_FLAT});
    if (has_art)
        draw_art(painter, tile, kind, *art);
}

/* Arrows that drift with it, a few tiles apart. */
static void draw_wind(struct painter *painter, struct tile tile)
{
    const struct bee *state = painter->state;
    int around = bee_mark_at(painter->level, tile);
    struct tile way = tile_around((struct tile){0}, around);
    uint32_t ticks = painter->scene->is_calm ? 0 : state->play.tick;
    int along = way.column * tile.column + way.row * tile.row;
    int across = way.column ? tile.row : tile.column;
    if (int_wrap(along + 2 * across - (int)(ticks / WIND_TICKS_A_TILE), WIND_GAP) == 0 ||
        painter->scene->framing == FRAMING_WHOLE)
        painter_pair(painter, bee_centre(tile), (struct brush){BEE_STYLE_WIND, BRUSH_SCENERY},
                     BEE_STYLE_WIND, (unsigned)around / 2);
}

/* The tiles that the window reaches into. */
static struct rect tiles_in_window(const struct painter *painter)
{
    struct box window = picture_window(&painter->picture);
    struct tile first = bee_tile_of(window.min);
    struct tile last = bee_tile_of(vec_sub(window.max, (struct vec){1, 1}));
    return (struct rect){first.column, first.row, last.column - first.column + 1,
                         last.row - first.row + 1};
}

static void draw_place(struct painter *painter, struct tile tile)
{
    enum bee_tile kind = bee_tile_now(painter->state, painter->level, tile);
    if (kind == BEE_WIND)
        draw_wind(painter, tile);
    else if (kind == BEE_WALL)
        draw_wall(painter, tile);
    else if (kind != BEE_EMPTY)
        draw_tile(painter, tile, &kinds[kind]);
}

/* Those of them that are in the grid, outside which there is only wall. */
static struct rect tiles_in_grid(const struct painter *painter)
{
    struct rect area = tiles_in_window(painter);
    int left = int_clamp(area.column, 0, painter->level->columns);
    int top = int_clamp(area.row, 0, painter->level->rows);
    return (struct rect){
        left, top, int_clamp(area.column + area.columns, left, painter->level->columns) - left,
        int_clamp(area.row + area.rows, top, painter->level->rows) - top};
}

/* Any but that of the walls. In play a tile may vanish, but never changes its layer. */
static void draw_layer(struct painter *painter, enum layer layer)
{
    struct rect area = tiles_in_grid(painter);
    for (int row = area.row; row < area.row + area.rows; row++) {
        const uint8_t *tiles = &painter->level->tiles[row * painter->level->columns];
        for (int column = area.column; column < area.column + area.columns; column++)
            if (kinds[tiles[column]].layer == layer)
                draw_place(painter, (struct tile){column, row});
    }
}

static void draw_walls(void *context)
{
    struct painter *painter = context;
    struct rect area = tiles_in_window(painter);
    for (struct tile tile = {0, area.row}; tile.row < area.row + area.rows; tile.row++)
        for (tile.column = area.column; tile.column < area.column + area.columns; tile.column++)
            if (kinds[bee_tile_at(painter->level, tile)].layer == LAYER_WALL)
                draw_place(painter, tile);
}

static void draw_walls_as_still(struct painter *painter)
{
    const struct bee *state = painter->state;
    const struct bee_level *level = painter->level;
    struct rect area = tiles_in_window(painter);
    /* A wall's crust depends on its neighbours. */
    size_t first = (size_t)int_clamp(area.row - 1, 0, level->rows) * (size_t)level->columns;
    size_t end =
        (size_t)int_clamp(area.row + area.rows + 1, 0, level->rows) * (size_t)level->columns;
    size_t count = end > first ? end - first : 0;
    const struct fact facts[] = {
        FACT(painter->scene->framing),
        FACT(level->columns),
        FACT(level->rows),
        FACT(level->keys),
        FACT(state->taken),
        FACT(state->broken),
        FACT(state->tuning.wall.deadly),
        {level->tiles + first, count},
        {level->marks + first, level->has_barriers ? count * sizeof *level->marks : 0}};
    still_draw_over(painter->scene->still, &painter->picture,
                    (struct still_subject){draw_walls, painter, facts, COUNT_OF(facts)});
}

void bee_draw_floor(struct painter *painter)
{
    draw_layer(painter, LAYER_FLOOR);
    draw_layer(painter, LAYER_PRIZE);
}

void bee_draw_fixtures(struct painter *painter)
{
    /* Where tiles share cells, a spawner must not make a gap in a wall, nor a wall hide a goal. */
    draw_layer(painter, LAYER_FIXTURE);
    draw_walls_as_still(painter);
    if (painter_is_shrunken(painter))
        draw_layer(painter, LAYER_PRIZE);
}

bool bee_shows_goal(const struct painter *painter)
{
    const struct bee_level *level = painter->level;
    struct rect area = tiles_in_grid(painter);
    for (int row = area.row; row < area.row + area.rows; row++)
        if (memchr(&level->tiles[row * level->columns + area.column], BEE_GOAL,
                   (size_t)area.columns))
            return true;
    return false;
}

void bee_explain_tiles(const struct bee *state, const struct bee_level *level,
                       struct legend *legend)
{
    size_t count = (size_t)level->columns * (size_t)level->rows;
    for (int kind = BEE_WALL + 1; kind < BEE_TILE_END; kind++)
        if (kinds[kind].text && memchr(level->tiles, kind, count))
            legend_add(legend, "", kinds[kind].style, kinds[kind].text);
    if (level->has_wind)
        legend_add(legend, "~)", BEE_STYLE_WIND, "wind: carries you, and missiles");
    legend_add(legend, "", style_of_wall(state),
               state->tuning.wall.deadly ? "wall: kills" : kinds[BEE_WALL].text);
}
