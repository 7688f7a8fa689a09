#include "games/bee/draw/framing.h"

#define TILE_COLUMNS 2
#define LOOK_AHEAD_SHARE 8
/* In rows a tile. */
#define LEAST_SCALE (FIXED_ONE / 64)
#define MOST_PREVIEW_ZOOM 2
#define MOST_ZOOM 3

struct extent bee_whole_size(const void *level)
{
    const struct bee_level *bee_level = level;
    return (struct extent){bee_level->columns * TILE_COLUMNS, bee_level->rows};
}

/* A canvas of just the level's size gets even its stray tiles, so that rulers line up with it. */
static struct box choose_world(const struct bee_level *level, enum framing framing,
                               const struct canvas *canvas)
{
    struct extent whole = bee_whole_size(level);
    if (framing == FRAMING_WHOLE && canvas->columns == whole.columns && canvas->rows == whole.rows)
        return (struct box){{0}, {FIXED(level->columns), FIXED(level->rows)}};
    return level->bounds;
}

/* In rows a tile. A window twice the least size shows what that does, twice as large. */
static fixed choose_scale(struct extent room, struct vec world, enum framing framing)
{
    fixed fit = int_min(fixed_div(FIXED(room.columns), world.x) / TILE_COLUMNS,
                        fixed_div(FIXED(room.rows), world.y));
    if (framing == FRAMING_WHOLE)
        return fit < FIXED_ONE ? int_max(fit, LEAST_SCALE)
                               : FIXED(int_min(fixed_floor(fit), MOST_PREVIEW_ZOOM));
    int window_zoom = int_min(room.columns / GAME_COLUMNS, room.rows / (GAME_ROWS - 1));
    return FIXED(int_clamp(int_max(fixed_floor(fit), window_zoom), 1, MOST_ZOOM));
}

static struct vec window_of(const struct view *view)
{
    return (struct vec){fixed_div(FIXED(view->field.columns), view->scale.x),
                        fixed_div(FIXED(view->field.rows), view->scale.y)};
}

void bee_centre_view(struct view *view, const struct bee_level *level, struct vec place)
{
    if (view->scrolls)
        view->origin = camera_follow(&(struct camera){0}, place, window_of(view), level->bounds);
}

static struct vec follow_bee(const struct bee *state, const struct bee_level *level,
                             const struct scene *scene, const struct view *view)
{
    struct vec window = window_of(view);
    struct vec lead = {fixed_mul(state->heading.x, window.x / LOOK_AHEAD_SHARE),
                       fixed_mul(state->heading.y, window.y / LOOK_AHEAD_SHARE)};
    struct vec subject = vec_add(state->place, state->is_waiting ? (struct vec){0} : lead);
    struct camera passing = {0};
    /* The glide rests on the goal for its first quarter. */
    subject = vec_along(subject, vec_sub(level->first_goal, subject),
                        int_min(FIXED_ONE, scene->opening * 4 / 3));
    return camera_follow(scene->camera && !scene->opening ? scene->camera : &passing, subject,
                         window, level->bounds);
}

struct view bee_frame(const struct bee *state, const struct bee_level *level,
                      const struct scene *scene, const struct canvas *canvas)
{
    struct box world = choose_world(level, scene->framing, canvas);
    struct vec size = vec_sub(world.max, world.min);
    int hud_rows = scene->framing == FRAMING_PLAY ? 1 : 0;
    struct extent room = {canvas->columns, canvas->rows - hud_rows};
    fixed scale = choose_scale(room, size, scene->framing);
    struct view view = {
        .origin = world.min, .scale = {scale * TILE_COLUMNS, scale}, .focus = state->place};
    struct extent wanted = {-fixed_floor(-fixed_mul(size.x, view.scale.x)),
                            -fixed_floor(-fixed_mul(size.y, view.scale.y))};
    view.scrolls = wanted.columns > room.columns || wanted.rows > room.rows;
    view.field = canvas_centre(canvas, (struct extent){wanted.columns, wanted.rows + 2 * hud_rows});
    view.field.row += hud_rows;
    view.field.rows = int_min(wanted.rows, room.rows);
    if (view.scrolls)
        view.origin = follow_bee(state, level, scene, &view);
    return view;
}
