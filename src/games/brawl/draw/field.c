#include "games/brawl/draw/field.h"

#include "games/brawl/actor.h"
#include "games/brawl/camera.h"
#include "games/brawl/draw/figure.h"
#include "games/brawl/draw/hazards.h"
#include "games/brawl/draw/hud.h"
#include "games/brawl/draw/marks.h"
#include "games/brawl/draw/roster.h"
#include "games/brawl/draw/scenery.h"
#include "games/brawl/draw/signs.h"
#include "games/brawl/draw/things.h"

#define HUD_ROWS 2
/* In rows of the street: what a picture of the fight needs, and the most that it has a use for. */
#define LEAST_ROWS (GAME_ROWS - HUD_ROWS)
#define MOST_ROWS 24
#define BARE_HEADROOM 4
#define APRON_ROWS 1 /* of road in front of the floor, for shadows */
/* In columns of the street: the least that shows a fight. */
#define LEAST_COLUMNS 40

/* The backdrop slides this many times slower than the floor: it looks far off, and costs less. */
#define PARALLAX 10
#define GRID_COLUMNS 5
#define SHOT_SHADOW_COLUMNS 1

struct painter {
    const struct billing *billing;
    const struct brawl *state; /* its first hero's */
    const struct street *street;
    const struct scene *scene;
    struct view view;
    int slide; /* of the backdrop */
    struct picture picture;
};

struct extent brawl_whole_size(const void *level)
{
    const struct street *street = level;
    return (struct extent){street->length, int_max(street->backdrop.rows + 1, BARE_HEADROOM) +
                                               street->depth + APRON_ROWS};
}

/* Cells to a column or row of the street, so that this much of it fits. Text grows by whole steps,
 * and blocks by halves. */
static fixed scale_to_fit(const struct canvas *canvas, int rows, struct extent street)
{
    fixed step = canvas->look == LOOK_BLOCKS ? FIXED_HALF : FIXED_ONE;
    fixed most = int_min(FIXED(canvas->columns) / street.columns, FIXED(rows) / street.rows);
    return int_max(FIXED_ONE, most / step * step);
}

static struct extent scaled(struct extent size, fixed scale)
{
    return (struct extent){fixed_round(size.columns * scale), fixed_round(size.rows * scale)};
}

/* The floor lies at the foot of the field, and the street's column `left` at its edge. */
static void open_picture(struct painter *painter, const struct canvas *canvas, fixed left)
{
    struct view *view = &painter->view;
    fixed scale = view->scale.x;
    int horizon = view->field.rows - fixed_round((painter->street->depth + APRON_ROWS) * scale);
    view->origin = (struct vec){fixed_div(FIXED(fixed_floor(fixed_mul(left, scale))), scale),
                                fixed_div(FIXED(-horizon), scale)};
    view->focus = brawl_place(painter->state->actors->x, painter->state->actors->row);
    picture_open(&painter->picture, canvas, view, STAGE_TILE);
}

static void draw_hit_shapes(struct painter *painter)
{
    struct picture *picture = &painter->picture;
    struct box window = picture_window(picture);
    for (int column = fixed_floor(window.min.x) / GRID_COLUMNS * GRID_COLUMNS;
         FIXED(column) < window.max.x; column += GRID_COLUMNS)
        for (int row = 0; row < painter->street->depth; row++)
            picture_dot(picture, (struct vec){FIXED(column), row * STAGE_ROW + STAGE_ROW / 2},
                        (struct brush){BRAWL_STYLE_FLOOR, BRUSH_SCENERY}, '.');
    for (int i = 0; i < painter->state->actor_count; i++) {
        const struct actor *actor = &painter->state->actors[i];
        const struct fight_move *move = &painter->street->cast.moves[actor->move];
        fixed ahead = actor->x + actor->facing * FIXED(move->reach);
        fixed behind = move->both_sides ? 2 * actor->x - ahead : actor->x;
        if (actor->doing == DOING_MOVE)
            picture_box(
                picture,
                (struct box){stage_ground(int_min(ahead, behind), actor->row - move->depth - 1),
                             stage_ground(int_max(ahead, behind), actor->row + move->depth)},
                (struct brush){STYLE_SHAPE, BRUSH_SCENERY});
    }
}

static void draw_row(struct painter *painter, int row)
{
    const struct brawl *state = painter->state;
    const struct cast *cast = &painter->street->cast;
    for (int i = 0; i < state->item_count; i++)
        if (state->items[i].row == row)
            brawl_draw_item(&painter->picture, cast, &state->items[i]);
    for (int i = state->actor_count - 1; i >= 1; i--)
        if (state->actors[i].row == row)
            brawl_draw_actor(&painter->picture, state, painter->street, &state->actors[i]);
    /* Heroes come last, and so are never hidden by an enemy on the same row. */
    for (int i = painter->billing->hero_count - 1; i >= 0; i--) {
        const struct brawl *own = painter->billing->heroes[i].state;
        if (own->actors->row == row)
            brawl_draw_actor(&painter->picture, own, painter->street, own->actors);
    }
    for (int i = 0; i < state->shot_count; i++)
        if (int_min(brawl_shot_row(cast, &state->shots[i]), painter->street->depth - 1) == row)
            brawl_draw_shot(&painter->picture, cast, &state->shots[i]);
    for (int i = 0; i < state->blast_count; i++)
        if (state->blasts[i].row == row)
            brawl_draw_blast(&painter->picture, cast, &state->blasts[i]);
}

static void draw_shadow(struct painter *painter, const struct brawl *state,
                        const struct actor *actor)
{
    const struct street *street = painter->street;
    brawl_draw_shadow(&painter->picture, stage_ground(actor->x, actor->row),
                      brawl_stance_width(&street->cast, brawl_figure(state, street, actor)),
                      actor->air_ticks || actor->lift || actor->doing == DOING_FALLING);
}

static void draw_shadows(struct painter *painter)
{
    const struct brawl *state = painter->state;
    const struct tagged_hero *heroes = painter->billing->heroes;
    for (int i = 0; i < painter->billing->hero_count; i++)
        draw_shadow(painter, heroes[i].state, heroes[i].state->actors);
    for (int i = 1; i < state->actor_count; i++)
        draw_shadow(painter, state, &state->actors[i]);
    for (const struct shot *shot = state->shots; shot < state->shots + state->shot_count; shot++)
        brawl_draw_shadow(&painter->picture, stage_ground(shot->x, shot->row), SHOT_SHADOW_COLUMNS,
                          false);
}

static void draw_street(void *context)
{
    struct painter *painter = context;
    brawl_draw_scenery(&painter->picture, painter->street, painter->slide);
}

static void draw_street_as_still(struct painter *painter)
{
    const struct backdrop *backdrop = &painter->street->backdrop;
    const struct fact facts[] = {FACT(painter->slide), FACT(painter->street->depth),
                                 FACT(*backdrop)};
    still_draw_ground(painter->scene->still, &painter->picture,
                      (struct still_subject){draw_street, painter, facts, COUNT_OF(facts)});
}

static void draw_fight(struct painter *painter, int slide)
{
    const struct brawl *state = painter->state;
    struct threats threats;
    brawl_list_threats(state, painter->street, &threats);
    painter->slide = slide;
    draw_street_as_still(painter);
    brawl_draw_hazards(&painter->picture, state, painter->street, painter->scene->is_calm);
    /* In blocks a shadow takes whole cells, so it goes under the marks. In text it is a line
     * between the feet, and goes where they leave room. */
    bool is_fine = picture_is_fine(&painter->picture);
    if (is_fine) {
        draw_shadows(painter);
        picture_settle(&painter->picture);
    }
    brawl_draw_marks(&painter->picture, &threats);
    for (int row = 0; row < painter->street->depth; row++)
        draw_row(painter, row);
    brawl_draw_calls(&painter->picture, painter->billing->heroes, painter->billing->hero_count,
                     painter->street);
    picture_settle(&painter->picture);
    if (!is_fine)
        draw_shadows(painter);
    if (painter->scene->shows_shapes)
        draw_hit_shapes(painter);
    picture_settle(&painter->picture);
}

static void mark_waves(struct painter *painter)
{
    for (int i = 0; i < painter->street->wave_count; i++) {
        const struct wave *wave = &painter->street->waves[i];
        struct phrase mark = text_format("v %s %d ", wave->locks ? "lock" : "open", wave->count);
        fixed half = text_width(mark.text) * picture_cell(&painter->picture).x / 2;
        picture_text(&painter->picture, (struct vec){FIXED(wave->column) + half, -STAGE_ROW / 2},
                     mark.text, (struct brush){BRAWL_STYLE_WARNING, 0});
    }
}

/* A street cannot shrink, so one that does not fit is shown by those who wait in it. */
static void draw_whole(struct painter *painter, const struct canvas *canvas)
{
    struct extent whole = brawl_whole_size(painter->street);
    bool fits = whole.columns <= canvas->columns;
    fixed scale = scale_to_fit(canvas, canvas->rows,
                               (struct extent){fits ? whole.columns : LEAST_COLUMNS, whole.rows});
    painter->view = (struct view){.field = canvas_centre(canvas, scaled(whole, scale)),
                                  .scale = {scale, scale}};
    open_picture(painter, canvas, 0);
    if (fits) {
        draw_fight(painter, 0);
        mark_waves(painter);
    } else {
        brawl_draw_scenery(&painter->picture, painter->street, 0);
        brawl_draw_line_up(&painter->picture, painter->state, painter->street);
        picture_settle(&painter->picture);
    }
}

/* The left edge of a field that may be narrower than the stretch in play, and then follows the
 * hero within it. */
static fixed follow_hero(const struct painter *painter, struct camera *camera)
{
    const struct brawl *state = painter->state;
    fixed in_play = brawl_view_width(state, painter->street);
    fixed shown = fixed_div(FIXED(painter->view.field.columns), painter->view.scale.x);
    if (shown >= in_play)
        return state->camera;
    struct box world = {{state->camera, 0}, {state->camera + in_play, 0}};
    return camera_follow(camera ? camera : &(struct camera){0}, (struct vec){state->actors->x, 0},
                         (struct vec){shown, 0}, world)
        .x;
}

static void draw_action(struct painter *painter, const struct canvas *canvas)
{
    const struct brawl *state = painter->state;
    fixed scale = scale_to_fit(canvas, canvas->rows, (struct extent){LEAST_COLUMNS, LEAST_ROWS});
    struct extent most = {fixed_floor(brawl_view_width(state, painter->street)), MOST_ROWS};
    painter->view =
        (struct view){.field = canvas_centre(canvas, scaled(most, scale)), .scale = {scale, scale}};
    open_picture(painter, canvas, follow_hero(painter, painter->scene->camera));
    draw_fight(painter, painter->scene->is_calm ? 0 : fixed_floor(state->camera) / PARALLAX);
}

/* A step of the backdrop costs as much as twenty usual frames, so a calm one stays where it is. */
static int slide_backdrop(const struct painter *painter)
{
    struct camera *camera = painter->scene->camera;
    if (camera && !painter->scene->is_calm)
        camera->origin.x = painter->view.origin.x / PARALLAX;
    return camera ? fixed_floor(camera->origin.x) : 0;
}

static void draw_play(struct painter *painter, const struct canvas *canvas)
{
    int columns = fixed_floor(brawl_view_width(painter->state, painter->street));
    fixed scale =
        scale_to_fit(canvas, canvas->rows - HUD_ROWS, (struct extent){columns, LEAST_ROWS});
    struct extent size = scaled((struct extent){columns, MOST_ROWS}, scale);
    struct rect page = canvas_centre(
        canvas, (struct extent){int_max(size.columns, GAME_COLUMNS), size.rows + HUD_ROWS});
    size.columns = int_min(size.columns, page.columns);
    painter->view =
        (struct view){.field = {page.column + (page.columns - size.columns) / 2,
                                page.row + HUD_ROWS, size.columns, page.rows - HUD_ROWS},
                      .scale = {scale, scale}};
    open_picture(painter, canvas, follow_hero(painter, NULL));
    draw_fight(painter, slide_backdrop(painter));
    brawl_draw_signs(&painter->picture.field,
                     fixed_round(view_to_cells(&painter->view, (struct vec){0}).y), painter->state,
                     painter->street, painter->scene);
    struct canvas hud =
        canvas_part(canvas, (struct rect){page.column, page.row, page.columns, HUD_ROWS});
    painter->billing->draw_hud(painter->billing->hud_state, painter->street, painter->scene, &hud);
    if (page.column > 0 && page.row > 0)
        canvas_frame(canvas,
                     (struct rect){page.column - 1, page.row - 1, page.columns + 2, page.rows + 2},
                     STYLE_FRAME);
}

struct view brawl_draw_billed(const struct billing *billing, const struct street *street,
                              const struct scene *scene, const struct canvas *canvas)
{
    /* Not by an initialiser, which would clear the whole of the picture's mosaic. */
    struct painter painter;
    painter.billing = billing;
    painter.state = billing->heroes->state;
    painter.street = street;
    painter.scene = scene;
    if (scene->framing == FRAMING_WHOLE)
        draw_whole(&painter, canvas);
    else if (scene->framing == FRAMING_ACTION)
        draw_action(&painter, canvas);
    else
        draw_play(&painter, canvas);
    return painter.view;
}

struct view brawl_draw(const void *state, const void *level, const struct scene *scene,
                       const struct canvas *canvas)
{
    struct billing billing = {.heroes = {{state, {"you"}, BRAWL_STYLE_HERO_BAR, false}},
                              .hero_count = 1,
                              .draw_hud = brawl_draw_hud,
                              .hud_state = state};
    return brawl_draw_billed(&billing, level, scene, canvas);
}
