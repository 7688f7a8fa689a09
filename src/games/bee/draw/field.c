#include "games/bee/draw/field.h"

#include "games/bee/body.h"
#include "games/bee/draw/hud.h"
#include "games/bee/shots.h"
#include "games/bee/style.h"
#include "games/bee/teleport.h"

#define TILE_COLUMNS 2
#define WING_TICKS 8
#define FLASH_SHARE 4 /* a launcher flashes for the last quarter of its wait */
#define LOOK_AHEAD_SHARE 8
#define WARNING_TILES 8

struct painter {
    const struct bee *state;
    const struct bee_level *level;
    struct canvas field;
    struct view view;
};

struct extent bee_whole_size(const void *level)
{
    const struct bee_level *bee_level = level;
    return (struct extent){bee_level->columns * TILE_COLUMNS, bee_level->rows};
}

/* 0 for right, then clockwise in eighths. */
static unsigned octant_of(struct vec v)
{
    if (int_abs(v.x) > int_abs(v.y) * 5 / 2)
        return v.x > 0 ? 0 : 4;
    if (int_abs(v.y) > int_abs(v.x) * 5 / 2)
        return v.y > 0 ? 2 : 6;
    return v.y > 0 ? (v.x > 0 ? 1 : 3) : (v.x > 0 ? 7 : 5);
}

static bool is_shown(const struct painter *painter, struct vec place)
{
    struct vec at = view_to_cells(&painter->view, place);
    return canvas_at(&painter->field, fixed_floor(at.x), fixed_floor(at.y)) != NULL;
}

static void mark(const struct painter *painter, struct vec place, unsigned style, unsigned glyph)
{
    struct vec at = view_to_cells(&painter->view, place);
    canvas_mark(&painter->field, fixed_floor(at.x), fixed_floor(at.y), style, glyph);
}

/* Draws frame number `frame` of a picture whose frames are two glyphs wide, one tile in size. */
static void stamp(const struct painter *painter, struct vec place, unsigned style, unsigned frame)
{
    int columns = int_max(1, fixed_floor(painter->view.scale.x));
    int rows = int_max(1, fixed_floor(painter->view.scale.y));
    struct vec at = view_to_cells(&painter->view, place);
    int left = fixed_floor(at.x - FIXED(columns - 1) / 2);
    int top = fixed_floor(at.y - FIXED(rows - 1) / 2);
    for (int i = 0; i < columns * rows; i++)
        canvas_mark(&painter->field, left + i % columns, top + i / columns, style,
                    2 * frame + (unsigned)(i % columns * 2 / columns));
}

static bool is_edge(const struct bee_level *level, struct tile tile)
{
    for (int around = 0; around < TILES_AROUND; around++)
        if (bee_tile_at(level, tile_around(tile, around)) != BEE_WALL)
            return true;
    return false;
}

/* In a shrunken preview a cell stands for several tiles, and a thin wall must not fall between. */
static struct tile tile_to_show(const struct painter *painter, int column, int row)
{
    struct tile tile = bee_tile_of(view_to_tiles(&painter->view, column, row));
    if (painter->view.scale.y >= FIXED_ONE)
        return tile;
    struct vec half = {fixed_div(FIXED_HALF, painter->view.scale.x),
                       fixed_div(FIXED_HALF, painter->view.scale.y)};
    struct vec middle =
        vec_add(view_to_tiles(&painter->view, column, row), (struct vec){FIXED_HALF, FIXED_HALF});
    struct tile first = bee_tile_of(vec_sub(middle, half));
    struct tile end = bee_tile_of(vec_add(middle, half));
    for (struct tile near = first; near.row < end.row; near.row++)
        for (near.column = first.column; near.column < end.column; near.column++)
            if (bee_tile_at(painter->level, near) == BEE_WALL)
                return near;
    return tile;
}

static void draw_walls(const struct painter *painter)
{
    unsigned outline = painter->state->tuning.wall.deadly ? BEE_STYLE_DEADLY_WALL : BEE_STYLE_WALL;
    for (int row = 0; row < painter->field.rows; row++) {
        for (int column = 0; column < painter->field.columns; column++) {
            struct tile tile = tile_to_show(painter, column, row);
            if (bee_tile_at(painter->level, tile) == BEE_WALL)
                canvas_mark(&painter->field, column, row,
                            is_edge(painter->level, tile) ? outline : BEE_STYLE_ROCK,
                            (unsigned)column);
        }
    }
}

/* Returns whether a goal is among them. */
static bool draw_fixtures(const struct painter *painter)
{
    bool has_goal = false;
    const struct bee *state = painter->state;
    fixed period = state->tuning.missile.period * TICKS_PER_SECOND;
    bool is_about_to_fire = period - state->missile_clock <= period / FLASH_SHARE;
    struct tile first = bee_tile_of(painter->view.origin);
    struct tile last =
        bee_tile_of(view_to_tiles(&painter->view, painter->field.columns, painter->field.rows));
    for (struct tile tile = first; tile.row <= last.row; tile.row++) {
        for (tile.column = first.column; tile.column <= last.column; tile.column++) {
            enum bee_tile kind = bee_tile_at(painter->level, tile);
            if (kind == BEE_TRAP || kind == BEE_GOAL)
                stamp(painter, bee_centre(tile), kind == BEE_TRAP ? BEE_STYLE_TRAP : BEE_STYLE_GOAL,
                      0);
            if (kind == BEE_LAUNCHER)
                stamp(painter, bee_centre(tile),
                      is_about_to_fire ? BEE_STYLE_FLASH : BEE_STYLE_LAUNCHER, 0);
            has_goal |= kind == BEE_GOAL && is_shown(painter, bee_centre(tile));
        }
    }
    return has_goal;
}

/* The stretch ahead of the tip is dotted, so that the race can be planned. */
static void draw_laser(const struct painter *painter, const struct laser *laser)
{
    const struct bee *state = painter->state;
    struct bolts bolts = bee_bolts(state, laser);
    fixed half = state->tuning.laser.length / 2;
    /* Once it has reached the wall it is drawn to the wall, and does not flicker with each bolt. */
    fixed tip = state->laser_tip >= laser->length ? laser->length
                : bolts.count                     ? bolts.furthest + half
                                                  : -1;
    struct vec slope = {fixed_mul(int_abs(laser->direction.x), painter->view.scale.x),
                        fixed_mul(int_abs(laser->direction.y), painter->view.scale.y)};
    fixed stride = int_min(fixed_div(FIXED_ONE, int_max(1, int_max(slope.x, slope.y))), FIXED(4));
    unsigned glyph = octant_of(laser->direction) % 4;
    for (int i = 1; i * stride < laser->length; i++) {
        struct vec place = vec_along(laser->origin, laser->direction, i * stride);
        struct vec at = view_to_cells(&painter->view, place);
        bool is_in_gap = bolts.spacing > 2 * half &&
                         int_wrap(i * stride - bolts.nearest + half, bolts.spacing) > 2 * half;
        if (i * stride <= tip && !is_in_gap)
            mark(painter, place, BEE_STYLE_BEAM, glyph);
        else if (i % 2 == 0)
            canvas_decorate(&painter->field, fixed_floor(at.x), fixed_floor(at.y), '.',
                            BEE_STYLE_SMOKE);
    }
    stamp(painter, laser->origin,
          state->laser_tip < 0 && state->play.tick ? BEE_STYLE_FLASH : BEE_STYLE_LASER, 0);
}

/* The nearest cell of the field to something outside it. */
static void mark_edge(const struct painter *painter, struct vec place, char glyph, unsigned style)
{
    struct vec at = view_to_cells(&painter->view, place);
    canvas_put(&painter->field, int_clamp(fixed_floor(at.x), 0, painter->field.columns - 1),
               int_clamp(fixed_floor(at.y), 0, painter->field.rows - 1), glyph, style);
}

/* Whether it is just outside the field, with no wall between it and the field's edge. */
static bool is_about_to_enter(const struct painter *painter, struct vec missile)
{
    struct vec step = vec_unit(vec_sub(painter->state->place, missile));
    for (int i = 0;
         i < WARNING_TILES && bee_tile_at(painter->level, bee_tile_of(missile)) != BEE_WALL; i++) {
        if (is_shown(painter, missile))
            return true;
        missile = vec_add(missile, step);
    }
    return false;
}

static void draw_missiles(struct painter *painter)
{
    const struct bee *state = painter->state;
    for (int i = 0; i < state->missile_count; i++) {
        struct vec missile = state->missiles[i];
        if (is_shown(painter, missile)) {
            mark(painter, missile, BEE_STYLE_MISSILE, octant_of(vec_sub(state->place, missile)));
            view_add_trail(&painter->view, missile, BEE_STYLE_SMOKE);
        } else if (is_about_to_enter(painter, missile)) {
            mark_edge(painter, missile, '!', BEE_STYLE_FLASH);
        }
    }
}

static void point_to_goal(const struct painter *painter)
{
    struct vec goal = painter->level->first_goal;
    struct vec at = view_to_cells(&painter->view, goal);
    const char *arrow = at.y < 0                             ? "^"
                        : at.y >= FIXED(painter->field.rows) ? "v"
                        : at.x < 0                           ? "<"
                                                             : ">";
    mark_edge(painter, goal, *arrow, BEE_STYLE_GOAL);
}

static void draw_shapes(const struct painter *painter)
{
    const struct bee *state = painter->state;
    for (int row = 0; row < painter->field.rows; row++) {
        for (int column = 0; column < painter->field.columns; column++) {
            struct vec place = view_to_tiles(&painter->view, column, row);
            /* Marked are the places where the bee's centre would be hit. */
            bool is_covered = vec_is_within(place, state->place, bee_radius(state));
            for (int i = 0; i < state->missile_count && !is_covered; i++)
                is_covered = vec_is_within(place, state->missiles[i],
                                           state->tuning.missile.radius + bee_radius(state));
            if (is_covered)
                canvas_restyle(&painter->field, column, row, STYLE_SHAPE);
            else if (column % fixed_floor(painter->view.scale.x) == 0 &&
                     row % fixed_floor(painter->view.scale.y) == 0)
                canvas_decorate(&painter->field, column, row, '+', STYLE_STAR);
        }
    }
}

static void draw_bees(const struct painter *painter, const struct scene *scene)
{
    const struct bee *state = painter->state;
    if (scene->ghost)
        stamp(painter, ((const struct bee *)scene->ghost)->place, BEE_STYLE_GHOST, 0);
    if (bee_can_teleport(state) && (scene->framing == FRAMING_PLAY))
        stamp(painter, bee_landing(state, painter->level), BEE_STYLE_LANDING, 0);
    if (scene->dying || state->fate != FATE_NONE)
        stamp(painter, state->place, BEE_STYLE_FLASH, 1);
    else
        stamp(painter, state->place, BEE_STYLE_BEE,
              2U * (state->heading.x < 0) + state->play.tick / WING_TICKS % 2);
}

/* A whole number of rows a tile where the world fits, and otherwise as `may_shrink` allows. */
static struct vec choose_scale(struct extent room, struct vec world, bool may_shrink)
{
    fixed fit = int_min(fixed_div(FIXED(room.columns), world.x) / TILE_COLUMNS,
                        fixed_div(FIXED(room.rows), world.y));
    int zoom = int_clamp(fixed_floor(fit), 1, 2 + !may_shrink);
    fixed rows = fit < FIXED_ONE && may_shrink ? int_max(fit, FIXED_ONE / 64) : FIXED(zoom);
    return (struct vec){rows * TILE_COLUMNS, rows};
}

static struct view frame_level(const struct bee *state, const struct bee_level *level,
                               const struct scene *scene, const struct canvas *canvas)
{
    struct extent whole = bee_whole_size(level);
    bool shows_all = (scene->framing != FRAMING_PLAY) && canvas->columns == whole.columns &&
                     canvas->rows == whole.rows;
    struct box world =
        shows_all ? (struct box){{0}, {FIXED(level->columns), FIXED(level->rows)}} : level->bounds;
    struct vec size = vec_sub(world.max, world.min);
    int hud = (scene->framing == FRAMING_PLAY);
    struct extent room = {canvas->columns, canvas->rows - hud};
    struct view view = {.scale = choose_scale(room, size, (scene->framing != FRAMING_PLAY)),
                        .focus = state->place};
    struct extent wanted = {fixed_round(fixed_mul(size.x, view.scale.x)),
                            -fixed_floor(-fixed_mul(size.y, view.scale.y))};
    view.scrolls = wanted.columns > room.columns || wanted.rows > room.rows;
    view.field = canvas_centre(
        canvas, (struct extent){wanted.columns, int_min(wanted.rows + 2 * hud, canvas->rows)});
    view.field.row += hud;
    view.field.rows = int_min(wanted.rows, room.rows);
    view.origin = world.min;
    if (!view.scrolls)
        return view;

    struct vec window = {fixed_div(FIXED(view.field.columns), view.scale.x),
                         fixed_div(FIXED(view.field.rows), view.scale.y)};
    struct vec lead = {fixed_mul(state->heading.x, window.x / LOOK_AHEAD_SHARE),
                       fixed_mul(state->heading.y, window.y / LOOK_AHEAD_SHARE)};
    struct vec subject = vec_add(state->place, state->play.tick ? lead : (struct vec){0});
    struct camera passing = {0};
    /* The glide rests on the goal for its first quarter. */
    subject = vec_along(subject, vec_sub(level->first_goal, subject),
                        int_min(FIXED_ONE, scene->opening * 4 / 3));
    view.origin = camera_follow(scene->camera && !scene->opening ? scene->camera : &passing,
                                subject, window, world);
    return view;
}

struct view bee_draw(const void *state, const void *level, const struct scene *scene,
                     const struct canvas *canvas)
{
    struct painter painter = {
        .state = state, .level = level, .view = frame_level(state, level, scene, canvas)};
    struct rect field = painter.view.field;
    painter.field = canvas_part(canvas, field);
    draw_walls(&painter);
    for (int i = 0; i < painter.level->laser_count; i++)
        draw_laser(&painter, &painter.level->lasers[i]);
    bool shows_goal = draw_fixtures(&painter);
    draw_missiles(&painter);
    draw_bees(&painter, scene);
    if ((scene->framing != FRAMING_PLAY))
        return painter.view;

    if (!shows_goal)
        point_to_goal(&painter);
    if (scene->shows_shapes)
        draw_shapes(&painter);
    struct rect page =
        canvas_centre(canvas, (struct extent){int_max(field.columns, GAME_COLUMNS), 1});
    struct canvas line =
        canvas_part(canvas, (struct rect){page.column, field.row - 1, page.columns, 1});
    bee_draw_hud(state, level, scene, &line);
    /* With no room under the field, the hint lies over its last row until the flight begins. */
    int below = int_min(field.row + field.rows, canvas->rows - (painter.state->play.tick == 0));
    line =
        canvas_part(canvas, (struct rect){page.column + 1, below, page.columns - 1, canvas->rows});
    canvas_paragraph(&line, 0, scene->info->description, STYLE_QUIET);
    return painter.view;
}
