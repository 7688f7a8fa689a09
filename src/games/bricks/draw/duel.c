#include "games/bricks/draw/duel.h"

#include "base/angle.h"
#include "draw/panel.h"
#include "games/bricks/ball.h"
#include "games/bricks/draw/duel_panel.h"
#include "games/bricks/draw/field.h"
#include "games/bricks/draw/painter.h"
#include "games/bricks/duo/mirror.h"
#include "games/bricks/style.h"

#define AIM_LENGTH FIXED(6)

struct extent bricks_duel_whole_size(const void *level)
{
    struct extent size = bricks_whole_size(level);
    return (struct extent){size.columns, size.rows + 1};
}

/* The rival's are quiet, since nothing can be done about them. */
static void draw_drops(struct painter *painter, int seat)
{
    const struct bricks *side = painter->state;
    unsigned style = painter->scene->seat == seat_rival(seat) ? STYLE_QUIET : BRICKS_STYLE_DROP;
    for (const struct drop *drop = side->drops; drop < side->drops + side->drop_count; drop++)
        if (drop->phase == DROP_FALLING)
            bricks_draw_token(painter, drop->place, text_format("(%c)", drop->letter).text, style);
}

/* `ahead` is -1 for the paddle at the bottom, and 1 for the other. */
static void draw_aims(struct painter *painter, int ahead)
{
    const struct bricks *side = painter->state;
    for (const struct ball *ball = side->balls; ball < side->balls + side->ball_count; ball++) {
        if (!ball->is_held)
            continue;
        struct vec heading = angle_direction(BRICKS_UP + bricks_aim_at(side, ball->place.x));
        heading.y *= -ahead;
        picture_line(&painter->picture, ball->place, vec_along(ball->place, heading, AIM_LENGTH),
                     (struct brush){BRICKS_STYLE_AIM, BRUSH_SCENERY | BRUSH_DOTTED});
    }
}

/* In ASCII it bears its seat's number. */
static void draw_paddle(struct painter *painter, int seat)
{
    struct picture *picture = &painter->picture;
    const struct paddle *paddle = &painter->state->paddle;
    struct brush brush = {style_of_seat(seat), 0};
    if (picture_is_fine(picture)) {
        picture_capsule(picture, paddle->shape, brush);
        return;
    }
    /* Its colour says whose it is, so a laser shows only beside the number. */
    picture_capsule(picture, paddle->shape,
                    (struct brush){seat ? BRICKS_STYLE_SECOND_PADDLE : BRICKS_STYLE_PADDLE, 0});
    bool is_armed = painter->state->power_ticks[POWER_LASER];
    picture_text(picture, paddle->shape.centre,
                 text_format(is_armed ? "!%d!" : "%d", seat + 1).text, brush);
}

static void draw_side(struct painter *painter, const struct bricks_duel *duel, int seat,
                      bool is_far)
{
    struct bricks side = is_far ? bricks_flip_movers(&duel->sides[seat]) : duel->sides[seat];
    painter->state = &side;
    if (painter->scene->framing != FRAMING_WHOLE)
        draw_aims(painter, is_far ? 1 : -1);
    draw_drops(painter, seat);
    bricks_draw_shots(painter);
    draw_paddle(painter, seat);
    /* One player's picture lifts a held ball, which at the far end is into the paddle. */
    for (int i = 0; i < side.ball_count && is_far; i++)
        side.balls[i].is_held = false;
    bricks_draw_balls(painter);
    painter->state = NULL;
}

/* Events are in the first seat's terms, so the second's view maps them upside down. */
static void flip_view(struct view *view)
{
    view->origin.y = FIXED(BRICKS_SIDE);
    view->scale.y = -view->scale.y;
    view->focus.y = FIXED(BRICKS_SIDE) - view->focus.y;
    for (size_t i = 0; i < view->trail_count; i++)
        view->trails[i].place.y = FIXED(BRICKS_SIDE) - view->trails[i].place.y;
}

struct view bricks_duel_draw(const void *state, const void *level, const struct scene *scene,
                             const struct canvas *canvas)
{
    const struct bricks_duel *duel = state;
    const struct bricks_arena *arena = level;
    int near = scene->seat == 1;
    int panel = scene->framing == FRAMING_PLAY ? BRICKS_PANEL_ROOM : 0;
    struct extent tile =
        bricks_choose_tile((struct extent){canvas->columns - panel, canvas->rows - 1});
    struct extent size = {BRICKS_SIDE * tile.columns + 2, BRICKS_SIDE * tile.rows + 2};
    struct rect frame = canvas_centre(canvas, (struct extent){size.columns + panel, size.rows});
    frame.columns = size.columns;

    struct canvas walls = canvas_part(canvas, frame);
    canvas_frame(&walls, canvas_area(&walls), BRICKS_STYLE_WALL);
    bricks_duel_draw_goal(duel, seat_rival(near), scene, &walls, 0);
    bricks_duel_draw_goal(duel, near, scene, &walls, walls.rows - 1);
    if (panel)
        bricks_duel_draw_panel(
            duel, arena, scene, canvas,
            (struct rect){frame.column + frame.columns + 1, frame.row, PANEL_COLUMNS, frame.rows});

    struct painter painter;
    painter.state = &duel->sides[near];
    painter.level = &arena->level;
    painter.scene = scene;
    bricks_open_picture(&painter, canvas, frame, tile);
    bricks_draw_bricks(&painter, true);
    draw_side(&painter, duel, seat_rival(near), true);
    draw_side(&painter, duel, near, false);
    picture_settle(&painter.picture);
    if (near)
        flip_view(&painter.view);
    return painter.view;
}
