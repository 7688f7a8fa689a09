#include "games/bee/draw/field.h"

#include "draw/backdrop.h"
#include "games/bee/body.h"
#include "games/bee/draw/beams.h"
#include "games/bee/draw/flier.h"
#include "games/bee/draw/framing.h"
#include "games/bee/draw/hud.h"
#include "games/bee/draw/missiles.h"
#include "games/bee/draw/queen.h"
#include "games/bee/draw/tiles.h"
#include "games/bee/missiles.h"
#include "games/bee/queen.h"
#include "games/bee/style.h"
#include "games/bee/teleport.h"
#include "games/bee/tour.h"

/* To the next key or the goal, if it is out of sight. */
static void point_the_way(struct painter *painter)
{
    const struct bee_level *level = painter->level;
    int stop = bee_next_stop(level, TOUR_DIRECT, painter->state->taken);
    struct vec goal = stop == BEE_STOP_GOAL ? level->first_goal : level->pickups[stop].place;
    if (stop == BEE_STOP_GOAL ? bee_shows_goal(painter) : picture_shows(&painter->picture, goal))
        return;
    struct box window = picture_window(&painter->picture);
    const char *arrow = goal.y < window.min.y    ? "^"
                        : goal.y >= window.max.y ? "v"
                        : goal.x < window.min.x  ? "<"
                                                 : ">";
    picture_text(&painter->picture, painter_pull_in(painter, goal), arrow,
                 (struct brush){stop == BEE_STOP_GOAL ? BEE_STYLE_GOAL
                                                      : bee_key_style(level->pickups[stop].lock),
                                0});
}

static void draw_shapes(struct painter *painter)
{
    const struct bee *state = painter->state;
    struct picture *picture = &painter->picture;
    struct box window = picture_window(picture);
    struct vec first = {FIXED(fixed_floor(window.min.x)), FIXED(fixed_floor(window.min.y))};
    for (struct vec corner = first; corner.y < window.max.y; corner.y += FIXED_ONE)
        for (corner.x = first.x; corner.x < window.max.x; corner.x += FIXED_ONE)
            picture_dot(picture, corner, (struct brush){STYLE_STAR, BRUSH_SCENERY}, '+');
    struct brush brush = {STYLE_SHAPE, BRUSH_VITAL};
    for (int i = 0; i < state->missile_count; i++)
        picture_disc(picture,
                     (struct circle){state->missiles[i].place,
                                     bee_missile_radius(state, &state->missiles[i])},
                     brush);
    if (bee_is_queen_alive(state, painter->level))
        picture_disc(picture,
                     (struct circle){bee_queen_place(state, painter->level, 0), QUEEN_RADIUS},
                     brush);
    picture_disc(picture, (struct circle){state->place, bee_radius(state)}, brush);
}

void bee_draw_field(struct painter *painter, const struct canvas *canvas)
{
    picture_open(&painter->picture, canvas, &painter->view, (struct vec){FIXED_ONE, FIXED_ONE});
    const struct scene *scene = painter->scene;
    bool is_played = scene->framing == FRAMING_PLAY;
    if (scene->framing != FRAMING_WHOLE)
        backdrop_draw(&painter->picture.field, (uint64_t)scene->level_number);
    bee_draw_floor(painter);
    for (int i = 0; i < scene->ghost_count; i++)
        bee_draw_ghost(painter, &scene->ghosts[i]);
    bee_draw_beams(painter);
    bee_draw_fixtures(painter);
    if (painter->rival)
        bee_draw_rival(painter);
    if (scene->framing != FRAMING_WHOLE)
        bee_draw_near_beams(painter);
    if (is_played && bee_can_teleport(painter->state))
        bee_draw_landing(painter);
    if (is_played)
        point_the_way(painter);
    if (bee_is_queen_alive(painter->state, painter->level))
        bee_draw_queen(painter);
    bee_draw_missiles(painter);
    bee_draw_flier(painter);
    if (scene->shows_shapes)
        draw_shapes(painter);
    picture_settle(&painter->picture);
}

static void draw_words(const struct painter *painter, const struct canvas *canvas)
{
    struct rect field = painter->view.field;
    struct rect page =
        canvas_centre(canvas, (struct extent){int_max(field.columns, GAME_COLUMNS), 1});
    struct canvas line =
        canvas_part(canvas, (struct rect){page.column, field.row - 1, page.columns, 1});
    bee_draw_hud(painter->state, painter->level, painter->scene, &line);
    line = canvas_part(canvas, (struct rect){field.column, field.row, field.columns, 1});
    bee_draw_tallies(painter->state, painter->level, painter->scene, &line);
    /* With no room under the field, the hint lies over its last row until the flight begins. */
    int below = int_min(field.row + field.rows, canvas->rows - painter->state->is_waiting);
    line =
        canvas_part(canvas, (struct rect){page.column + 1, below, page.columns - 1, canvas->rows});
    canvas_paragraph(&line, 0, painter->scene->info->description, STYLE_QUIET);
}

struct view bee_draw(const void *state, const void *level, const struct scene *scene,
                     const struct canvas *canvas)
{
    struct painter painter;
    painter.state = state;
    painter.level = level;
    painter.scene = scene;
    painter.rival = NULL;
    painter.view = bee_frame(state, level, scene, canvas);
    bee_draw_field(&painter, canvas);
    if (scene->framing == FRAMING_PLAY)
        draw_words(&painter, canvas);
    return painter.view;
}
