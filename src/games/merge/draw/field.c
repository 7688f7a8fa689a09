#include "games/merge/draw/field.h"

#include "draw/panel.h"
#include "games/merge/draw/ball_art.h"
#include "games/merge/draw/hud.h"
#include "games/merge/launcher.h"
#include "games/merge/line.h"
#include "games/merge/style.h"

/* In rows a unit. Below this, small spheres run into each other's numbers. */
#define LEAST_READABLE_SCALE FIXED_RATIO(5, 4)
#define BARE_SCALE 2
#define PANEL_MARGIN 2
#define BLINK_TICKS 10
/* A sphere this fast is a blur: it is drawn unshaded, and moves this many columns at a time. */
#define BLUR_SPEED FIXED(3)
#define BLUR_COLUMNS 3

struct painter {
    const struct merge *state;
    const struct merge_level *level;
    const struct scene *scene;
    struct canvas field;
    struct view view;
};

struct extent merge_bare_size(const void *level)
{
    const struct merge_level *table = level;
    return (struct extent){2 * BARE_SCALE * table->columns + 2, BARE_SCALE * table->rows + 2};
}

static void draw_table(const struct painter *painter)
{
    const struct merge_level *level = painter->level;
    int line = fixed_floor(view_to_cells(&painter->view, (struct vec){level->line, 0}).x);
    bool is_alarmed = merge_danger(painter->state) >= 0;
    for (int row = 0; row < painter->field.rows; row++) {
        for (int column = 0; column < painter->field.columns; column++) {
            struct vec place = view_to_tiles(&painter->view, column, row);
            uint8_t tile =
                level->tiles[int_min(fixed_floor(place.y), level->rows - 1) * level->columns +
                             int_min(fixed_floor(place.x), level->columns - 1)];
            unsigned style = tile == MERGE_TILE_ROUGH ? MERGE_STYLE_ROUGH : STYLE_STAR;
            bool is_corner =
                int_wrap(place.x, FIXED_ONE) < fixed_div(FIXED_ONE, painter->view.scale.x) &&
                int_wrap(place.y, FIXED_ONE) < fixed_div(FIXED_ONE, painter->view.scale.y);
            if (tile == MERGE_TILE_WALL)
                canvas_mark(&painter->field, column, row, MERGE_STYLE_WALL, 3);
            else if (column == line)
                canvas_decorate(&painter->field, column, row,
                                theme_glyph(painter->field.theme, MERGE_STYLE_LINE, is_alarmed),
                                is_alarmed ? STYLE_DANGER : MERGE_STYLE_LINE);
            else if (tile == MERGE_TILE_ROUGH)
                canvas_decorate(&painter->field, column, row,
                                theme_glyph(painter->field.theme, style, (unsigned)(column + row)),
                                style);
            else if (painter->scene->shows_shapes && is_corner)
                canvas_decorate(&painter->field, column, row, '+', style);
        }
    }
}

static void draw_disc(const struct painter *painter, struct circle circle, int tier, bool is_marked,
                      bool is_fast)
{
    struct phrase label =
        tier ? text_format("%d", tier)
             : text_format("%c", theme_glyph(painter->field.theme, MERGE_STYLE_BUMPER, 0));
    unsigned style = is_marked ? MERGE_STYLE_BLOCKED
                     : tier    ? merge_tier_style(tier)
                               : MERGE_STYLE_BUMPER;
    struct ball_art art = {view_to_cells(&painter->view, circle.centre),
                           fixed_mul(2 * circle.radius, painter->view.scale.y),
                           painter->scene->shows_shapes ? STYLE_SHAPE : style,
                           label.text,
                           painter->scene->is_high_contrast && tier ? MERGE_STYLE_LABEL : style,
                           is_fast,
                           '\0'};
    if (is_fast)
        art.centre.x -= art.centre.x % FIXED(BLUR_COLUMNS);
    if (is_marked || !tier)
        art.fill = theme_glyph(painter->field.theme, style, 0);
    merge_draw_ball(&painter->field, art);
}

static void draw_guide(const struct painter *painter, const struct merge *state, unsigned style)
{
    struct circle preview = merge_preview(state, painter->level);
    struct vec from = view_to_cells(&painter->view, preview.centre);
    struct vec end = merge_first_contact(state, painter->level);
    int last = fixed_floor(view_to_cells(&painter->view, end).x);
    for (int column = fixed_floor(from.x); column <= last; column++) {
        /* The dots ride high or low in their row, so that every step of the aim shows. They leave
         * no gaps, each of which would cost two changes of colour. */
        unsigned glyph =
            column == last ? 3 : (unsigned)fixed_floor(int_wrap(from.y, FIXED_ONE) * 3);
        canvas_decorate(&painter->field, column, fixed_floor(from.y),
                        theme_glyph(painter->field.theme, style, glyph), style);
    }
}

static void draw_spheres(const struct painter *painter)
{
    const struct merge *state = painter->state;
    bool is_alarmed = merge_danger(state) >= 0;
    /* The small go over the large, so that no number is ever hidden. */
    for (int tier = MERGE_TIERS; tier >= 0; tier--) {
        for (int i = 0; i < state->count; i++) {
            const struct sphere *sphere = &state->spheres[i];
            bool is_flashing =
                is_alarmed && sphere->behind > BLINK_TICKS &&
                (sphere->behind / BLINK_TICKS % 2 || state->play.outcome != OUTCOME_PLAYING);
            if (sphere->tier == tier)
                draw_disc(painter, (struct circle){state->discs[i].place, state->discs[i].radius},
                          tier, is_flashing, state->discs[i].velocity.x > BLUR_SPEED);
        }
    }
    /* Just after a shot, the next sphere would only hide the one that is leaving. */
    bool is_blocked = merge_is_blocked(state, painter->level);
    if (state->loaded && !(is_blocked && state->reload) && state->play.outcome == OUTCOME_PLAYING)
        draw_disc(painter, merge_preview(state, painter->level), state->loaded, is_blocked, false);
}

static struct phrase describe_table(const struct painter *painter)
{
    const struct merge_level *level = painter->level;
    if (painter->view.scale.y >= LEAST_READABLE_SCALE)
        return text_format("%s", painter->scene->info->description);
    return text_format(
        "This window is too small to read the table. Please make it %dx%d or larger.",
        int_max(GAME_COLUMNS, level->columns * 5 / 2 + 3 + PANEL_COLUMNS + PANEL_MARGIN),
        int_max(GAME_ROWS + 1, level->rows * 5 / 4 + 4));
}

struct view merge_draw(const void *state, const void *level, const struct scene *scene,
                       const struct canvas *canvas)
{
    struct painter painter = {.state = state, .level = level, .scene = scene};
    const struct merge_level *table = level;
    int panel = scene->is_bare ? 0 : PANEL_COLUMNS + PANEL_MARGIN;
    fixed scale = int_min(FIXED(canvas->columns - panel - 2) / (2 * table->columns),
                          FIXED(canvas->rows - 2) / table->rows);
    struct extent size = {fixed_round(2 * scale * table->columns) + 2,
                          fixed_round(scale * table->rows) + 2};
    struct rect page = canvas_centre(
        canvas,
        (struct extent){int_max(size.columns + panel, scene->is_bare ? 0 : GAME_COLUMNS),
                        scene->is_bare ? size.rows : int_max(size.rows + 1, GAME_ROWS - 1)});
    struct rect frame = {page.column + (page.columns - panel - size.columns) / 2,
                         page.row + (page.rows - size.rows) / 2, size.columns, size.rows};
    painter.view =
        (struct view){.field = {frame.column + 1, frame.row + 1, size.columns - 2, size.rows - 2},
                      .scale = {2 * scale, scale},
                      .focus = merge_preview(state, level).centre};
    painter.field = canvas_part(canvas, painter.view.field);
    canvas_frame(canvas, frame, MERGE_STYLE_WALL);
    draw_table(&painter);
    if (!scene->is_bare && painter.state->loaded)
        draw_guide(&painter, state, MERGE_STYLE_GUIDE);
    if (scene->ghost)
        draw_guide(&painter, scene->ghost, MERGE_STYLE_HINT);
    draw_spheres(&painter);
    if (scene->is_bare)
        return painter.view;

    merge_draw_panel(
        state, level, scene, canvas,
        (struct rect){frame.column + frame.columns + 1, page.row, PANEL_COLUMNS + 1, page.rows});
    int below = int_min(page.row + page.rows - (page.rows > size.rows), canvas->rows - 1);
    struct canvas lines =
        canvas_part(canvas, (struct rect){page.column + 1, below, canvas->columns, canvas->rows});
    canvas_paragraph(&lines, 0, describe_table(&painter).text,
                     scale < LEAST_READABLE_SCALE ? STYLE_DANGER : STYLE_QUIET);
    return painter.view;
}
