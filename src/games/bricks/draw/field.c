#include "games/bricks/draw/field.h"

#include "draw/panel.h"
#include "games/bricks/draw/brick.h"
#include "games/bricks/draw/legend.h"
#include "games/bricks/drops.h"
#include "games/bricks/forecast.h"
#include "games/bricks/style.h"

#define PANEL_MARGIN 2
#define STARS 16
#define SPIN_TICKS 8

/* The glyphs of a tilted paddle. The first three are for a shallow one, by height in the row. */
enum { SLOPE_HIGH, SLOPE_MIDDLE, SLOPE_LOW, SLOPE_RISING, SLOPE_FALLING, SLOPE_UPRIGHT };

struct painter {
    const struct bricks *state;
    const struct scene *scene;
    struct canvas field;
    struct view view;
    struct extent tile; /* in cells */
};

struct extent bricks_bare_size(const void *level)
{
    (void)level;
    return (struct extent){BRICKS_SIDE * BRICKS_TILE_COLUMNS + 2, BRICKS_SIDE + 1};
}

/* The largest tile that fits and keeps near to its true shape. */
static struct extent choose_tile(struct extent room)
{
    int columns = int_max(1, (room.columns - 2) / BRICKS_SIDE);
    int rows =
        int_max(1, int_min((room.rows - 1) / BRICKS_SIDE, (columns + 1) / BRICKS_TILE_COLUMNS));
    return (struct extent){int_min(columns, BRICKS_TILE_COLUMNS * rows + (rows == 1)), rows};
}

static struct vec to_cells(const struct painter *painter, struct vec place)
{
    return view_to_cells(&painter->view, bricks_in_tiles(place));
}

static struct rect area_of(const struct painter *painter, struct tile tile)
{
    return (struct rect){tile.column * painter->tile.columns, tile.row * painter->tile.rows,
                         painter->tile.columns, painter->tile.rows};
}

/* The letter takes the middle, so the sides show how tough the brick is. */
static void draw_lettered(const struct painter *painter, struct rect area, uint8_t code,
                          char letter)
{
    unsigned style = bricks_brick_style(code);
    canvas_fill(&painter->field, area, theme_glyph(painter->field.theme, style, 1), style);
    canvas_put(&painter->field, area.column + (area.columns - 1) / 2,
               area.row + (area.rows - 1) / 2, letter, BRICKS_STYLE_LETTER);
}

static void draw_bricks(const struct painter *painter)
{
    for (int i = 0; i < BRICKS_TILES; i++) {
        uint8_t code = painter->state->codes[i];
        if (!code)
            continue;
        struct rect area = area_of(painter, bricks_tile(i));
        char letter = bricks_letter_at(painter->state, bricks_tile(i));
        if (letter && !painter->scene->is_bare)
            draw_lettered(painter, area, code, letter);
        else
            bricks_draw_brick(&painter->field, area, code);
    }
}

static void draw_drops(const struct painter *painter)
{
    for (int i = 0; i < painter->state->drop_count; i++) {
        const struct drop *drop = &painter->state->drops[i];
        if (drop->phase != DROP_FALLING)
            continue;
        struct vec at = to_cells(painter, drop->place);
        int column = fixed_floor(at.x);
        int row = fixed_floor(at.y);
        canvas_stretch(&painter->field, column - 1, row, 3, BRICKS_STYLE_DROP);
        canvas_put(&painter->field, column, row, drop->letter, BRICKS_STYLE_DROP);
    }
}

static void draw_hazards(const struct painter *painter)
{
    for (int i = 0; i < painter->state->hazard_count; i++) {
        const struct hazard *hazard = &painter->state->hazards[i];
        struct vec at = to_cells(painter, hazard->place);
        bool is_skull = hazard->kind == DEATH_SKULL;
        unsigned frame = is_skull ? 0 : painter->state->play.tick / SPIN_TICKS;
        /* A merkaba on its way shows only its middle, as a warning. */
        for (int part = hazard->delay ? 1 : 0; part < (hazard->delay ? 2 : 3); part++)
            canvas_mark(&painter->field, fixed_floor(at.x) - 1 + part, fixed_floor(at.y),
                        is_skull ? BRICKS_STYLE_SKULL : BRICKS_STYLE_MERKABA,
                        frame * 3 + (unsigned)part);
    }
}

/* One cell for each column, or for each row if it is steeper than the cells' diagonal. */
static void draw_tilted(const struct painter *painter, fixed width)
{
    const struct paddle *paddle = &painter->state->paddle;
    struct vec centre = to_cells(painter, paddle->shape.centre);
    struct vec span = to_cells(painter, vec_scale(paddle->shape.axis, width));
    int cells = fixed_round(int_max(int_abs(span.x), int_abs(span.y)));
    fixed steepness = int_abs(paddle->tilt);
    for (int i = 0; i < cells; i++) {
        struct vec at = vec_along(centre, span, FIXED(2 * i + 1 - cells) / (2 * cells));
        unsigned glyph = paddle->tilt < 0 ? SLOPE_RISING : SLOPE_FALLING;
        if (steepness > FIXED(70))
            glyph = SLOPE_UPRIGHT;
        else if (steepness < FIXED(35))
            glyph = (unsigned)fixed_floor(int_wrap(at.y, FIXED_ONE) * (SLOPE_LOW + 1));
        canvas_mark(&painter->field, fixed_floor(at.x), fixed_floor(at.y),
                    BRICKS_STYLE_TILTED_PADDLE, glyph);
    }
}

static void draw_paddle(const struct painter *painter)
{
    const struct paddle *paddle = &painter->state->paddle;
    fixed width = fixed_mul(bricks_paddle_width(paddle), FIXED_ONE - painter->scene->dying);
    if (paddle->tilt) {
        draw_tilted(painter, width);
        return;
    }
    int columns = fixed_round(to_cells(painter, (struct vec){width, 0}).x);
    struct vec centre = to_cells(painter, paddle->shape.centre);
    int left = fixed_floor(centre.x - FIXED(columns) / 2 + FIXED_HALF);
    canvas_stretch(&painter->field, int_clamp(left, 0, painter->field.columns - columns),
                   fixed_floor(centre.y), columns, BRICKS_STYLE_PADDLE);
}

static void draw_balls(struct painter *painter, const struct bricks_level *level)
{
    static const unsigned styles[] = {BRICKS_STYLE_SMALL_BALL, BRICKS_STYLE_BALL,
                                      BRICKS_STYLE_LARGE_BALL};
    for (int i = 0; i < painter->state->ball_count; i++) {
        const struct ball *ball = &painter->state->balls[i];
        struct vec at = to_cells(painter, ball->place);
        int row = fixed_floor(at.y);
        /* The middle glyph is the easiest to see, so it takes half of the row. */
        fixed within = at.y - FIXED(row);
        unsigned height = within < FIXED_ONE / 4 ? 0 : within < FIXED_ONE * 3 / 4 ? 1 : 2;
        if (ball->is_held && !level->is_free) {
            height = 1;
            row = int_max(0, fixed_floor(to_cells(painter, painter->state->paddle.shape.centre).y) -
                                 1);
        } else if (!vec_is_zero(ball->motion.velocity)) {
            view_add_trail(&painter->view, bricks_in_tiles(ball->place), BRICKS_STYLE_TRAIL);
        }
        int columns = painter->tile.rows;
        for (int part = 0; part < columns; part++)
            canvas_mark(&painter->field, fixed_floor(at.x - FIXED(columns - 1) / 2) + part, row,
                        styles[painter->state->ball_size + 1], height);
        painter->view.focus = bricks_in_tiles(ball->place);
    }
}

static void draw_landing(const struct painter *painter, const struct bricks_level *level)
{
    const struct capsule *paddle = &painter->state->paddle.shape;
    fixed top = paddle->centre.y - paddle->radius - bricks_ball_radius(painter->state);
    struct landing landing = bricks_forecast(painter->state, level, top);
    struct vec at = to_cells(painter, (struct vec){landing.x, paddle->centre.y});
    if (landing.is_known)
        canvas_decorate(&painter->field, fixed_floor(at.x), fixed_floor(at.y) - 1,
                        theme_glyph(painter->field.theme, BRICKS_STYLE_LANDING, 0),
                        BRICKS_STYLE_LANDING);
}

static void draw_shapes(const struct painter *painter)
{
    const struct bricks *state = painter->state;
    for (int i = 0; i < BRICKS_TILES; i++) {
        struct rect area = area_of(painter, bricks_tile(i));
        canvas_decorate(&painter->field, area.column, area.row, '+', STYLE_STAR);
    }
    /* Shapes are smaller than cells, so a cell is marked if a shape reaches into it. */
    struct vec cell = {BRICKS_TILE_WIDTH / painter->tile.columns,
                       BRICKS_TILE_HEIGHT / painter->tile.rows};
    for (int row = 0; row < painter->field.rows; row++) {
        for (int column = 0; column < painter->field.columns; column++) {
            struct vec corner = {column * cell.x, row * cell.y};
            struct box box = {corner, vec_add(corner, cell)};
            bool is_covered = capsule_touches_box(&state->paddle.shape, box);
            for (int i = 0; i < state->ball_count; i++)
                is_covered |= vec_is_within(box_nearest(box, state->balls[i].place),
                                            state->balls[i].place, bricks_ball_radius(state));
            if (is_covered)
                canvas_restyle(&painter->field, column, row, STYLE_SHAPE);
        }
    }
}

/* The level's description, on the lines under the field, as far as there are any. */
static void draw_hint(const struct canvas *canvas, struct rect frame, const struct scene *scene)
{
    struct canvas lines =
        canvas_part(canvas, (struct rect){frame.column + 1, frame.row + frame.rows, canvas->columns,
                                          canvas->rows});
    canvas_paragraph(&lines, 0, scene->info->description, STYLE_QUIET);
}

struct view bricks_draw(const void *state, const void *level, const struct scene *scene,
                        const struct canvas *canvas)
{
    const struct bricks_level *bricks_level = level;
    int panel = scene->is_bare ? 0 : PANEL_COLUMNS + PANEL_MARGIN;
    struct extent tile = choose_tile((struct extent){canvas->columns - panel, canvas->rows});
    struct extent size = {BRICKS_SIDE * tile.columns + 2, BRICKS_SIDE * tile.rows + 1};
    struct rect frame =
        canvas_centre(canvas, (struct extent){size.columns + panel, size.rows + !scene->is_bare});
    frame = (struct rect){frame.column, frame.row, size.columns, size.rows};

    struct painter painter = {.state = state, .scene = scene, .tile = tile};
    painter.view.field =
        (struct rect){frame.column + 1, frame.row + 1, size.columns - 2, size.rows - 1};
    painter.view.scale = (struct vec){FIXED(tile.columns), FIXED(tile.rows)};
    painter.field = canvas_part(canvas, painter.view.field);

    /* The frame is drawn a row too tall and clipped, which leaves the bottom open. */
    struct canvas walls = canvas_part(canvas, frame);
    canvas_frame(&walls, (struct rect){0, 0, size.columns, size.rows + 1}, BRICKS_STYLE_WALL);
    if (!scene->is_bare) {
        struct canvas sky = painter.field;
        sky.rows = sky.rows * 3 / 4;
        canvas_stars(&sky, bricks_level->sky, STARS);
        bricks_draw_panel(
            state, scene, canvas,
            (struct rect){frame.column + frame.columns + 1, frame.row, PANEL_COLUMNS, frame.rows});
        draw_hint(canvas, frame, scene);
    }
    draw_bricks(&painter);
    if (painter.state->tuning.paddle.landing_mark)
        draw_landing(&painter, level);
    draw_drops(&painter);
    draw_paddle(&painter);
    draw_hazards(&painter);
    if (scene->dying == 0)
        draw_balls(&painter, level);
    if (scene->shows_shapes)
        draw_shapes(&painter);
    return painter.view;
}
