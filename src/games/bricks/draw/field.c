#include "games/bricks/draw/field.h"

#include <string.h>

#include "draw/backdrop.h"
#include "draw/panel.h"
#include "games/bricks/catalogue.h"
#include "games/bricks/draw/legend.h"
#include "games/bricks/draw/painter.h"
#include "games/bricks/drops.h"
#include "games/bricks/forecast.h"
#include "games/bricks/powers.h"
#include "games/bricks/style.h"

#define TILE_COLUMNS 3 /* at the usual scale */
#define SPIN_TICKS 8
#define FLASH_TICKS 8
/* More would be clutter, and most of the bytes of a frame. */
#define MOST_TRAILS 1
/* In units. A ball is drawn no smaller, since it is what the player has to see. */
#define LEAST_BALL_RADIUS FIXED_HUNDREDTHS(36)

struct extent bricks_whole_size(const void *level)
{
    (void)level;
    return (struct extent){BRICKS_SIDE * TILE_COLUMNS + 2, BRICKS_SIDE + 1};
}

struct extent bricks_choose_tile(struct extent room)
{
    int columns = int_max(1, (room.columns - 2) / BRICKS_SIDE);
    int rows = int_max(1, int_min((room.rows - 1) / BRICKS_SIDE, (columns + 1) / TILE_COLUMNS));
    return (struct extent){int_min(columns, TILE_COLUMNS * rows + (rows == 1)), rows};
}

void bricks_open_picture(struct painter *painter, const struct canvas *canvas, struct rect frame,
                         struct extent tile)
{
    painter->view = (struct view){.field = {frame.column + 1, frame.row + 1,
                                            BRICKS_SIDE * tile.columns, BRICKS_SIDE * tile.rows},
                                  .scale = {FIXED(tile.columns), FIXED(tile.rows)}};
    picture_open(&painter->picture, canvas, &painter->view,
                 (struct vec){BRICKS_TILE_WIDTH, BRICKS_TILE_HEIGHT});
}

void bricks_draw_bricks(struct painter *painter, bool all_are_gifts)
{
    const struct bricks *state = painter->state;
    struct grid grid = bricks_grid(state);
    for (int i = 0; i < BRICKS_TILES; i++) {
        uint8_t code = state->codes[i];
        if (!code)
            continue;
        bool flashes =
            !painter->scene->is_calm && ((state->fuses[i] && state->fuses[i] < FLASH_TICKS) ||
                                         (code == BRICK_CORE && state->boss_flinch_ticks));
        picture_slab(&painter->picture, grid_box(&grid, bricks_tile(i)), bricks_brick_style(code),
                     flashes ? BRICKS_STYLE_FLASH : bricks_body_style(code, state->tints[i]));
        char letter[] = {bricks_letter_at(state, bricks_tile(i)), '\0'};
        /* Classic's letters are dealt by chance, so a picture of the whole level has none. */
        if (*letter && (painter->scene->framing == FRAMING_PLAY || state->letters[i]))
            picture_text(&painter->picture,
                         vec_sub(bricks_centre(bricks_tile(i)), (struct vec){1, 1}), letter,
                         (struct brush){all_are_gifts || bricks_is_gift(*letter)
                                            ? BRICKS_STYLE_LETTER
                                            : BRICKS_STYLE_BAD_DROP,
                                        0});
    }
}

void bricks_draw_token(struct painter *painter, struct vec place, const char *text, unsigned style)
{
    if (painter->view.scale.y > FIXED_ONE && picture_is_fine(&painter->picture))
        picture_capsule(&painter->picture,
                        (struct capsule){place, {FIXED_ONE, 0}, FIXED_HALF, FIXED_TENTHS(7)},
                        (struct brush){style, 0});
    picture_text(&painter->picture, place, text, (struct brush){style, 0});
}

static void draw_drops(struct painter *painter)
{
    const struct bricks *state = painter->state;
    for (const struct drop *drop = state->drops; drop < state->drops + state->drop_count; drop++)
        if (drop->phase == DROP_FALLING)
            bricks_draw_token(painter, drop->place,
                              bricks_drop_text(painter->picture.field.theme, drop->letter).text,
                              bricks_is_gift(drop->letter) ? BRICKS_STYLE_DROP
                                                           : BRICKS_STYLE_BAD_DROP);
}

static void draw_hazards(struct painter *painter)
{
    for (int i = 0; i < painter->state->hazard_count; i++) {
        const struct hazard *hazard = &painter->state->hazards[i];
        bool is_skull = hazard->kind == DEATH_SKULL;
        unsigned style = is_skull ? BRICKS_STYLE_SKULL : BRICKS_STYLE_MERKABA;
        unsigned frame = painter->state->play.tick / SPIN_TICKS;
        char text[4] = "";
        for (unsigned part = 0; part < 3; part++)
            text[part] = theme_glyph(painter->picture.field.theme, style, frame * 3 + part);
        /* A merkaba on its way shows only its middle, as a warning. */
        if (hazard->delay) {
            picture_mark(&painter->picture, hazard->place, (struct brush){style, 0}, 1);
            continue;
        }
        picture_disc(&painter->picture, (struct circle){hazard->place, BRICKS_HAZARD_RADIUS},
                     (struct brush){style, BRUSH_VITAL});
        picture_text(&painter->picture, hazard->place, text, (struct brush){style, 0});
    }
}

static void draw_paddle(struct painter *painter)
{
    const struct paddle *paddle = &painter->state->paddle;
    struct capsule shape = paddle->shape;
    shape.reach = fixed_mul(shape.reach, FIXED_ONE - painter->scene->dying);
    unsigned style = painter->scene->shows_shapes               ? STYLE_SHAPE
                     : paddle->tilt                             ? BRICKS_STYLE_TILTED_PADDLE
                     : painter->state->cracked_ticks            ? BRICKS_STYLE_CRACKED_PADDLE
                     : painter->state->power_ticks[POWER_LASER] ? BRICKS_STYLE_ARMED_PADDLE
                                                                : BRICKS_STYLE_PADDLE;
    if (painter->scene->dying < FIXED_ONE)
        picture_capsule(&painter->picture, shape, (struct brush){style, 0});
}

void bricks_draw_balls(struct painter *painter)
{
    static const unsigned styles[] = {BRICKS_STYLE_SMALL_BALL, BRICKS_STYLE_BALL,
                                      BRICKS_STYLE_LARGE_BALL};
    const struct bricks *state = painter->state;
    const struct capsule *paddle = &state->paddle.shape;
    fixed row = picture_cell(&painter->picture).y;
    for (int i = 0; i < state->ball_count; i++) {
        const struct ball *ball = &state->balls[i];
        struct circle shape = {ball->place, int_max(bricks_ball_radius(state), LEAST_BALL_RADIUS)};
        bool is_ablaze = bricks_is_piercing(state, ball);
        if (ball->is_held &&
            bricks_is_aimed(state, painter->level)) /* on the paddle, and not in its row */
            shape.centre.y = int_min(shape.centre.y, ball->place.y + paddle->radius +
                                                         bricks_ball_radius(state) - row);
        else if (!vec_is_zero(ball->motion.velocity) &&
                 (state->ball_count <= MOST_TRAILS || (is_ablaze && i <= MOST_TRAILS)))
            view_add_trail(&painter->view, bricks_in_tiles(ball->place),
                           is_ablaze ? BRICKS_STYLE_FLAME : BRICKS_STYLE_TRAIL);
        picture_disc(&painter->picture, shape,
                     (struct brush){painter->scene->shows_shapes ? STYLE_SHAPE
                                    : is_ablaze                  ? BRICKS_STYLE_FIREBALL
                                                                 : styles[state->ball_size + 1],
                                    0});
        painter->view.focus = bricks_in_tiles(ball->place);
    }
}

static void draw_landing(struct painter *painter)
{
    const struct capsule *paddle = &painter->state->paddle.shape;
    struct landing landing = bricks_forecast_landing(painter->state, painter->level);
    if (landing.is_known)
        picture_mark(&painter->picture,
                     (struct vec){landing.x, paddle->centre.y - picture_cell(&painter->picture).y},
                     (struct brush){BRICKS_STYLE_LANDING, BRUSH_SCENERY}, 0);
}

static void draw_ground(void *context)
{
    struct painter *painter = context;
    struct grid grid = bricks_grid(painter->state);
    if (painter->scene->framing != FRAMING_WHOLE) {
        struct canvas sky = painter->picture.field;
        sky.rows = sky.rows * 9 / 10;
        backdrop_draw(&sky, painter->level->sky);
    }
    for (int i = 0; i < BRICKS_TILES && painter->scene->shows_shapes; i++)
        picture_dot(&painter->picture,
                    vec_add(grid_box(&grid, bricks_tile(i)).min, (struct vec){8, 8}),
                    (struct brush){STYLE_STAR, BRUSH_SCENERY}, '+');
    bricks_draw_bricks(painter, false);
}

static void draw_ground_as_still(struct painter *painter)
{
    const struct bricks *state = painter->state;
    const struct scene *scene = painter->scene;
    bool flinches = state->boss_flinch_ticks;
    struct drop hidden[BRICKS_DROP_ROOM];
    size_t count = 0;
    for (int i = 0; i < state->drop_count; i++)
        if (state->drops[i].phase == DROP_IN_BRICK)
            memcpy(&hidden[count++], &state->drops[i], sizeof *hidden);
    const struct fact facts[] = {FACT(painter->level->sky),
                                 FACT(scene->framing),
                                 FACT(scene->shows_shapes),
                                 FACT(scene->is_calm),
                                 FACT(flinches),
                                 FACT(state->codes),
                                 FACT(state->tints),
                                 FACT(state->fuses),
                                 FACT(state->letters),
                                 FACT(count),
                                 {hidden, count * sizeof *hidden}};
    still_draw_ground(scene->still, &painter->picture,
                      (struct still_subject){draw_ground, painter, facts, COUNT_OF(facts)});
}

static void draw_field(struct painter *painter)
{
    draw_ground_as_still(painter);
    if (painter->state->tuning.paddle.landing_mark)
        draw_landing(painter);
    bricks_draw_aids(painter);
    draw_drops(painter);
    bricks_draw_shots(painter);
    draw_hazards(painter);
    draw_paddle(painter);
    if (painter->scene->dying == 0)
        bricks_draw_balls(painter);
    picture_settle(&painter->picture);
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
    bool has_panel = scene->framing == FRAMING_PLAY;
    int panel = has_panel ? BRICKS_PANEL_ROOM : 0;
    struct extent tile = bricks_choose_tile((struct extent){canvas->columns - panel, canvas->rows});
    struct extent size = {BRICKS_SIDE * tile.columns + 2, BRICKS_SIDE * tile.rows + 1};
    struct rect frame =
        canvas_centre(canvas, (struct extent){size.columns + panel, size.rows + has_panel});
    frame = (struct rect){frame.column, frame.row, size.columns, size.rows};

    /* The frame is drawn a row too tall and clipped, which leaves the bottom open. */
    struct canvas walls = canvas_part(canvas, frame);
    canvas_frame(&walls, (struct rect){0, 0, size.columns, size.rows + 1}, BRICKS_STYLE_WALL);
    if (scene->framing != FRAMING_WHOLE)
        bricks_draw_boss_bar(state, level, &walls);
    if (has_panel) {
        bricks_draw_panel(
            state, scene, canvas,
            (struct rect){frame.column + frame.columns + 1, frame.row, PANEL_COLUMNS, frame.rows});
        draw_hint(canvas, frame, scene);
    }

    struct painter painter;
    painter.state = state;
    painter.level = level;
    painter.scene = scene;
    bricks_open_picture(&painter, canvas, frame, tile);
    draw_field(&painter);
    return painter.view;
}
