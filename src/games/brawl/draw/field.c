#include "games/brawl/draw/field.h"

#include <string.h>

#include "games/brawl/actor.h"
#include "games/brawl/camera.h"
#include "games/brawl/draw/hud.h"
#include "games/brawl/draw/sprite.h"
#include "games/brawl/style.h"

#define HUD_ROWS 2
#define STRIDE_COLUMNS 2
#define BLINK_TICKS 6
/* The backdrop slides this many times slower than the floor: it looks far off, and costs less. */
#define PARALLAX 10
#define BARE_HEADROOM 4

struct painter {
    const struct brawl *state;
    const struct street *street;
    const struct scene *scene;
    struct canvas field;
    int left;      /* the street's column at the field's left edge */
    int floor_top; /* the field's row where the floor starts */
};

struct extent brawl_whole_size(const void *level)
{
    const struct street *street = level;
    return (struct extent){street->length,
                           street->depth + int_max(street->backdrop.rows + 1, BARE_HEADROOM)};
}

/* A step of the backdrop costs as much as twenty usual frames, so a calm one stays where it is. */
static int backdrop_left(const struct painter *painter)
{
    struct camera *camera = painter->scene->camera;
    if (camera && !painter->scene->is_calm)
        camera->origin.x = FIXED(painter->left / PARALLAX);
    return camera ? fixed_floor(camera->origin.x) : 0;
}

static void draw_scenery(const struct painter *painter)
{
    int left = backdrop_left(painter);
    const struct backdrop *backdrop = &painter->street->backdrop;
    const struct canvas *field = &painter->field;
    for (int column = 0; column < field->columns; column++) {
        for (int row = 0; row < backdrop->rows && backdrop->columns; row++) {
            char glyph = backdrop->cells[row][(column + left) % backdrop->columns];
            bool is_lit = (glyph >= 'A' && glyph <= 'Z') || strchr("#*o", glyph);
            if (glyph > ' ')
                canvas_decorate(field, column, painter->floor_top - 1 - backdrop->rows + row, glyph,
                                is_lit ? BRAWL_STYLE_LIGHTS : BRAWL_STYLE_BACKDROP);
        }
        int along = painter->left + column;
        canvas_decorate(field, column, painter->floor_top - 1,
                        theme_glyph(field->theme, BRAWL_STYLE_KERB, (unsigned)along),
                        BRAWL_STYLE_KERB);
        for (int row = 0; row < painter->street->depth; row++)
            if ((along + row * 17) % 64 == 0 || (painter->scene->shows_shapes && along % 5 == 0))
                canvas_decorate(field, column, painter->floor_top + row,
                                theme_glyph(field->theme, BRAWL_STYLE_FLOOR, 0), BRAWL_STYLE_FLOOR);
    }
}

static enum pose pose_of(const struct painter *painter, const struct actor *actor)
{
    static const enum pose poses[] = {[DOING_HURT] = POSE_HURT,
                                      [DOING_HELD] = POSE_HELD,
                                      [DOING_FALLING] = POSE_HURT,
                                      [DOING_LYING] = POSE_FLOORED,
                                      [DOING_RISING] = POSE_JUMP};
    const struct fight_move *move = &painter->street->cast.moves[actor->move];
    if (actor->air_ticks)
        return POSE_JUMP;
    if (actor->doing == DOING_MOVE)
        return actor->timer <= move->startup ? POSE_WINDUP : POSE_STRIKE;
    if (actor->health == 0 && actor->doing == DOING_RISING)
        return POSE_FLOORED;
    if (actor->doing != DOING_NOTHING)
        return actor->doing == DOING_FALLING && actor->timer > BLINK_TICKS ? POSE_FLOORED
                                                                           : poses[actor->doing];
    return (actor->vx || actor->dy) && (fixed_floor(actor->x) / STRIDE_COLUMNS + actor->row) % 2
               ? POSE_WALK
               : POSE_STAND;
}

static unsigned style_of(const struct painter *painter, const struct actor *actor,
                         const struct figure *figure)
{
    const struct brawl *state = painter->state;
    if (actor->flash)
        return BRAWL_STYLE_STRUCK;
    if (actor == state->actors)
        return state->safe_ticks / BLINK_TICKS % 2 ? BRAWL_STYLE_WAITING
                                                   : BRAWL_STYLE_FIRST_TINT + figure->tint;
    bool is_waiting = actor->doing == DOING_NOTHING && !actor->is_committed &&
                      !painter->street->cast.enemies[actor->kind].boss;
    return is_waiting || (actor->health == 0 && actor->doing != DOING_FALLING)
               ? BRAWL_STYLE_WAITING
               : BRAWL_STYLE_FIRST_TINT + figure->tint;
}

/* The limb runs from the body out to the move's true reach. The theme has two glyphs for each. */
static void draw_limb(const struct painter *painter, const struct actor *actor, int column,
                      int feet, int half_width)
{
    const struct fight_move *move = &painter->street->cast.moves[actor->move];
    int row = feet - (move->limb != LIMB_FOOT);
    for (int way = move->both_sides ? -1 : 1; way <= 1 && move->limb != LIMB_NONE && !move->shot;
         way += 2) {
        for (int out = half_width; out <= move->reach; out++) {
            char glyph = theme_glyph(painter->field.theme, BRAWL_STYLE_LIMB,
                                     2 * (move->limb - 1) + (out == move->reach));
            canvas_put(&painter->field, column + way * actor->facing * out, row,
                       (char)(way * actor->facing < 0 ? brawl_mirror_glyph(glyph) : glyph),
                       BRAWL_STYLE_LIMB);
        }
    }
}

/* Without colour, a figure in front of the backdrop is lost in its lines. */
static void clear_behind(const struct painter *painter, const struct frame *frame, int column,
                         int feet)
{
    int reach = frame->columns / 2 + 1;
    for (int row = feet - frame->rows + 1; row <= feet && row < painter->floor_top; row++)
        for (int at = column - reach; at <= column + reach; at++)
            canvas_decorate(&painter->field, at, row, ' ', BRAWL_STYLE_BACKDROP);
}

static void draw_actor(const struct painter *painter, const struct actor *actor)
{
    const struct brawl *state = painter->state;
    const struct cast *cast = &painter->street->cast;
    const struct figure *figure = brawl_figure(state, painter->street, actor);
    const struct frame *frame = &cast->sprites[figure->sprite.index].poses[pose_of(painter, actor)];
    int column = fixed_floor(actor->x) - painter->left;
    int ground = painter->floor_top + actor->row;
    int feet = ground - fixed_round(brawl_height(state, painter->street, actor)) -
               (actor->doing == DOING_FALLING) * (1 + actor->is_thrown);
    unsigned style = style_of(painter, actor, figure);
    if (feet < ground)
        canvas_stretch(&painter->field, column - 1, ground, 3, BRAWL_STYLE_SHADOW);
    clear_behind(painter, frame, column, feet);
    unsigned head_style = actor == state->actors && !actor->flash ? BRAWL_STYLE_HERO_BAR : style;
    brawl_draw_frame(&painter->field, frame, figure->head[0],
                     (struct stance){column, feet, actor->facing, style, head_style});
    const struct fight_move *move = &cast->moves[actor->move];
    if (brawl_is_active(actor, move))
        draw_limb(painter, actor, column, feet, (frame->columns + 1) / 2);
    else if (actor == state->actors && state->weapon != CAST_NONE && !brawl_is_down(actor))
        canvas_put(&painter->field, column + 2 * actor->facing, feet - 2,
                   actor->facing > 0 ? '/' : '\\', BRAWL_STYLE_FIRST_PICKUP + PICKUP_WEAPON);
    if (actor != state->actors && actor->doing == DOING_MOVE && actor->timer <= move->startup)
        canvas_mark(&painter->field, column, feet - frame->rows, BRAWL_STYLE_WARNING, 0);
    for (int out = 0; painter->scene->shows_shapes && actor->doing == DOING_MOVE &&
                      out < move->reach * (2 * move->depth + 1);
         out++)
        canvas_decorate(&painter->field, column + actor->facing * (1 + out % move->reach),
                        ground - move->depth + out / move->reach, ' ', STYLE_SHAPE);
}

static void draw_item(const struct painter *painter, const struct item *item)
{
    const struct pickup *pickup = &painter->street->cast.pickups[item->pickup];
    unsigned style = BRAWL_STYLE_FIRST_PICKUP + pickup->kind;
    int width = text_width(pickup->look);
    int column = fixed_floor(item->x) - painter->left - width / 2;
    for (int up = 0; up <= (pickup->kind == PICKUP_CRATE); up++)
        canvas_text(&painter->field, column, painter->floor_top + item->row - up, pickup->look,
                    style);
}

static void draw_row(const struct painter *painter, int row)
{
    const struct brawl *state = painter->state;
    for (int i = 0; i < state->item_count; i++)
        if (state->items[i].row == row)
            draw_item(painter, &state->items[i]);
    /* The hero comes last, and so is never hidden by someone on the same row. */
    for (int i = state->actor_count - 1; i >= 0; i--)
        if (state->actors[i].row == row)
            draw_actor(painter, &state->actors[i]);
    for (int i = 0; i < state->shot_count; i++) {
        const struct shot *shot = &state->shots[i];
        int column = fixed_floor(shot->x) - painter->left;
        if (shot->row != row)
            continue;
        canvas_text(&painter->field, column - 1, painter->floor_top + row - 1,
                    shot->vx > 0 ? "-->" : "<--", BRAWL_STYLE_LIMB);
        canvas_decorate(&painter->field, column, painter->floor_top + row, '.', BRAWL_STYLE_SHADOW);
    }
}

static void mark_waves(const struct painter *painter)
{
    for (int i = 0; i < painter->street->wave_count; i++) {
        const struct wave *wave = &painter->street->waves[i];
        canvas_text(&painter->field, wave->column, painter->floor_top - 1,
                    text_format("v %s %d ", wave->locks ? "lock" : "open", wave->count).text,
                    BRAWL_STYLE_WARNING);
    }
}

/* A figure is as large as its art, and a ranked view is 80 wide, so a large window has room over.
 */
static void frame_page(const struct canvas *canvas, struct rect page)
{
    if (page.column > 0 && page.row > 0)
        canvas_frame(canvas,
                     (struct rect){page.column - 1, page.row - 1, page.columns + 2, page.rows + 2},
                     STYLE_FRAME);
}

struct view brawl_draw(const void *state, const void *level, const struct scene *scene,
                       const struct canvas *canvas)
{
    const struct brawl *brawl = state;
    const struct street *street = level;
    int hud = (scene->framing != FRAMING_PLAY) ? 0 : HUD_ROWS;
    int width = (scene->framing != FRAMING_PLAY) ? street->length
                                                 : fixed_floor(brawl_view_width(brawl, street));
    struct rect page =
        canvas_centre(canvas, (struct extent){int_max(width, hud ? GAME_COLUMNS : 0),
                                              hud ? GAME_ROWS + 1 : brawl_whole_size(level).rows});
    struct view view = {.field = {page.column + int_max(0, page.columns - width) / 2,
                                  page.row + hud, int_min(width, page.columns), page.rows - hud},
                        .scale = {FIXED_ONE, FIXED_ONE},
                        .focus = brawl_place(brawl->actors->x, brawl->actors->row)};
    struct painter painter = {
        brawl, street, scene, canvas_part(canvas, view.field), 0, view.field.rows - street->depth};
    /* A recording from a wider window is followed through this narrower one. */
    if ((scene->framing == FRAMING_PLAY))
        painter.left = int_clamp(fixed_floor(brawl->actors->x) - view.field.columns / 2,
                                 fixed_floor(brawl->camera),
                                 fixed_floor(brawl->camera) + width - view.field.columns);
    view.origin = (struct vec){FIXED(painter.left), FIXED(-painter.floor_top)};
    draw_scenery(&painter);
    for (int row = 0; row < street->depth; row++)
        draw_row(&painter, row);
    /* Only `show` draws a street whole, and only its author needs the marks. */
    if ((scene->framing != FRAMING_PLAY) && view.field.columns == street->length)
        mark_waves(&painter);
    if ((scene->framing != FRAMING_PLAY))
        return view;
    bool is_lit =
        brawl->go_ticks ? brawl->go_ticks / (3 * BLINK_TICKS) % 2 == 0 : brawl->actor_count == 1;
    if (is_lit && brawl->next_wave < street->wave_count)
        canvas_text_right(&painter.field, painter.floor_top - 2, "  GO >  ",
                          brawl->go_ticks ? STYLE_SELECTED : STYLE_HEADING);
    struct canvas top =
        canvas_part(canvas, (struct rect){page.column, page.row, page.columns, HUD_ROWS});
    brawl_draw_hud(brawl, street, scene, &top);
    frame_page(canvas, page);
    return view;
}
