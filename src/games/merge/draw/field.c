#include "games/merge/draw/field.h"

#include <string.h>

#include "draw/backdrop.h"
#include "draw/panel.h"
#include "draw/picture.h"
#include "games/merge/draw/hud.h"
#include "games/merge/launcher.h"
#include "games/merge/line.h"
#include "games/merge/spheres.h"
#include "games/merge/streak.h"
#include "games/merge/style.h"

/* In rows a unit. Below this, small spheres run into each other's numbers. */
#define LEAST_READABLE_SCALE FIXED_RATIO(5, 4)
#define BARE_SCALE 2
#define PANEL_MARGIN 2
#define BLINK_TICKS 10
#define SWELL_TICKS 6
#define CONTACT_GLYPH 3 /* of a guide's, after the three of its line */
/* In units: spheres are drawn this much smaller, so that two that touch stay two. */
#define SEAM FIXED_HUNDREDTHS(4)

struct painter {
    const struct merge *state;
    const struct merge_level *level;
    const struct scene *scene;
    const struct theme *theme;
    bool shows_launcher;
    struct picture picture;
};

struct ball {
    struct circle circle;
    int tier;
    bool is_marked, is_new;
};

struct extent merge_whole_size(const void *level)
{
    const struct merge_level *table = level;
    return (struct extent){2 * BARE_SCALE * table->columns + 2, BARE_SCALE * table->rows + 2};
}

static void draw_tiles(struct painter *painter)
{
    const struct merge_level *level = painter->level;
    struct vec half = {FIXED_HALF, FIXED_HALF};
    for (int i = 0; i < level->columns * level->rows; i++) {
        struct vec centre = merge_centre(level, i);
        struct box box = {vec_sub(centre, half), vec_add(centre, half)};
        if (level->tiles[i] == MERGE_TILE_WALL)
            picture_box(&painter->picture, box, (struct brush){MERGE_STYLE_BLOCK, 0});
        else if (level->tiles[i] == MERGE_TILE_ROUGH)
            picture_box(&painter->picture, box,
                        (struct brush){MERGE_STYLE_ROUGH, BRUSH_SCENERY | BRUSH_TEXTURED});
    }
    for (int i = 0; i < level->columns * level->rows && painter->scene->shows_shapes; i++)
        picture_dot(&painter->picture, vec_sub(merge_centre(level, i), half),
                    (struct brush){STYLE_STAR, BRUSH_SCENERY}, '+');
}

static void draw_line(struct painter *painter)
{
    bool is_alarmed = merge_danger(painter->state) >= 0;
    struct brush brush = {is_alarmed ? STYLE_DANGER : MERGE_STYLE_LINE, BRUSH_SCENERY};
    char glyph = theme_glyph(painter->theme, MERGE_STYLE_LINE, is_alarmed);
    fixed stride = picture_cell(&painter->picture).y / 2;
    fixed line = merge_line(painter->state, painter->level);
    if (painter->state->creep > picture_cell(&painter->picture).x)
        picture_box(&painter->picture,
                    (struct box){{painter->level->line, 0}, {line, FIXED(painter->level->rows)}},
                    (struct brush){MERGE_STYLE_LOST_GROUND, BRUSH_SCENERY | BRUSH_TEXTURED});
    for (struct vec at = {line, stride / 2}; at.y < FIXED(painter->level->rows); at.y += stride)
        picture_dot(&painter->picture, at, brush, glyph);
}

/* It runs on to where the two spheres would touch, and changes if they are twins. */
static void draw_guide(struct painter *painter, const struct merge *state, unsigned style)
{
    struct path path = merge_guide(state, painter->level);
    if (path.target >= 0) {
        struct vec toward = vec_sub(state->discs[path.target].place, path.end);
        if (style == MERGE_STYLE_GUIDE && merge_path_is_true(state, path, state->loaded))
            style = MERGE_STYLE_TRUE_GUIDE;
        picture_line(&painter->picture, path.end,
                     vec_add(path.end, vec_with_length(toward, merge_radius(state->loaded))),
                     (struct brush){style, BRUSH_SCENERY | BRUSH_DOTTED});
    }
    picture_line(&painter->picture, path.bank, path.end,
                 (struct brush){style, BRUSH_SCENERY | BRUSH_DOTTED});
    if (path.bank.x != path.from.x)
        picture_line(&painter->picture, path.from, path.bank,
                     (struct brush){style, BRUSH_SCENERY | BRUSH_DOTTED});
    picture_mark(&painter->picture, path.end, (struct brush){style, BRUSH_SCENERY}, CONTACT_GLYPH);
}

static unsigned style_of(const struct painter *painter, struct ball ball)
{
    return painter->scene->shows_shapes ? STYLE_SHAPE
           : ball.is_marked             ? MERGE_STYLE_BLOCKED
           : ball.is_new                ? MERGE_STYLE_FLASH
           : ball.tier                  ? merge_tier_style(ball.tier)
                                        : MERGE_STYLE_BUMPER;
}

/* A new one swells out of a flash, and one behind the line blinks once there is cause for alarm. */
static struct ball ball_of(const struct painter *painter, int index, bool is_alarmed)
{
    const struct merge *state = painter->state;
    const struct sphere *sphere = &state->spheres[index];
    int32_t age = fixed_to_ticks(state->tuning.merge.wait) - sphere->wait;
    struct ball ball = {
        .circle = {state->discs[index].place, state->discs[index].radius},
        .tier = sphere->tier,
        .is_marked = is_alarmed && sphere->behind > BLINK_TICKS &&
                     (sphere->behind / BLINK_TICKS % 2 || state->play.outcome != OUTCOME_PLAYING),
        .is_new = sphere->wait && age < SWELL_TICKS && !painter->scene->is_calm};
    if (ball.is_new)
        ball.circle.radius = ball.circle.radius * (age + 3 * SWELL_TICKS) / (4 * SWELL_TICKS);
    return ball;
}

/* The large come first, so that the small lie over them. Returns how many. */
static int list_balls(const struct painter *painter, struct ball *balls)
{
    const struct merge *state = painter->state;
    bool is_alarmed = merge_danger(state) >= 0;
    int count = 0;
    for (int tier = MERGE_STAR; tier >= 0; tier--)
        for (int i = 0; i < state->count; i++)
            if (state->spheres[i].tier == tier)
                balls[count++] = ball_of(painter, i, is_alarmed);
    /* Just after a shot, the next sphere would only hide the one that is leaving. */
    bool is_blocked = merge_is_blocked(state, painter->level);
    if (painter->shows_launcher && !(is_blocked && state->reload))
        balls[count++] =
            (struct ball){merge_preview(state, painter->level), state->loaded, is_blocked, false};
    return count;
}

static void draw_balls(struct painter *painter)
{
    struct ball balls[MERGE_MOST_DISCS + 1];
    int count = list_balls(painter, balls);
    for (int i = 0; i < count; i++)
        picture_disc(&painter->picture,
                     (struct circle){balls[i].circle.centre, balls[i].circle.radius - SEAM},
                     (struct brush){style_of(painter, balls[i]), 0});
    for (int i = 0; i < count; i++) {
        struct brush brush = {painter->scene->is_high_contrast && balls[i].tier
                                  ? MERGE_STYLE_LABEL
                                  : style_of(painter, balls[i]),
                              0};
        if (balls[i].tier && balls[i].tier != MERGE_STAR)
            picture_text(&painter->picture, balls[i].circle.centre,
                         text_format("%d", balls[i].tier).text, brush);
        else
            picture_mark(&painter->picture, balls[i].circle.centre, brush, 0);
    }
}

/* A guide that only grazes a sphere seems to point past it, so that sphere is marked too. */
static void mark_hint(struct painter *painter, const struct merge *hint)
{
    struct path path = merge_guide(hint, painter->level);
    struct brush brush = {MERGE_STYLE_HINT, 0};
    if (hint->loaded != painter->state->loaded)
        picture_text(&painter->picture, vec_add(path.from, (struct vec){FIXED(2), 0}), "swap",
                     brush);
    int tier = path.target < 0 ? 0 : hint->spheres[path.target].tier;
    if (tier)
        picture_text(&painter->picture, hint->discs[path.target].place,
                     tier == MERGE_STAR ? ">*<" : text_format(">%d<", tier).text, brush);
}

void merge_explain(const void *state, const void *level, struct legend *legend)
{
    const struct merge_level *table = level;
    size_t tiles = (size_t)table->columns * (size_t)table->rows;
    legend_add(legend, "(2)", merge_tier_style(2), "two alike merge");
    legend_add(legend, ":", MERGE_STYLE_LINE, "let none rest behind the line");
    legend_add(legend, "--+", MERGE_STYLE_GUIDE, "where the shot first touches");
    legend_add(legend, "--@", MERGE_STYLE_TRUE_GUIDE, "it first touches a twin");
    if (merge_star_price(state, table))
        legend_add(legend, "(*)", merge_tier_style(MERGE_STAR), "star: raises any sphere");
    if (memchr(table->tiles, MERGE_TILE_BUMPER, tiles))
        legend_add(legend, "(O)", MERGE_STYLE_BUMPER, "bumper: springy, and fixed");
    if (memchr(table->tiles, MERGE_TILE_WALL, tiles))
        legend_add(legend, "###", MERGE_STYLE_BLOCK, "wall");
    if (memchr(table->tiles, MERGE_TILE_ROUGH, tiles))
        legend_add(legend, "~ ~", MERGE_STYLE_ROUGH, "rough cloth: slows a sphere");
}

/* In rows a unit. With a panel, it leaves a row for the description if the table can spare one. */
static fixed choose_scale(const struct merge_level *level, const struct canvas *canvas, int panel)
{
    int rows = canvas->rows - 2;
    rows -= panel && FIXED(rows - 1) / level->rows >= LEAST_READABLE_SCALE;
    return int_min(FIXED(canvas->columns - panel - 2) / (2 * level->columns),
                   FIXED(rows) / level->rows);
}

static struct merge_page lay_out(const struct merge_level *level, const struct canvas *canvas,
                                 bool has_panel)
{
    int panel = has_panel ? PANEL_COLUMNS + PANEL_MARGIN : 0;
    fixed scale = choose_scale(level, canvas, panel);
    struct extent size = {fixed_round(2 * scale * level->columns) + 2,
                          fixed_round(scale * level->rows) + 2};
    struct rect page = canvas_centre(
        canvas, has_panel ? (struct extent){int_max(size.columns + panel, GAME_COLUMNS),
                                            int_max(size.rows + 1, GAME_ROWS - 1)}
                          : size);
    struct rect frame = {page.column + (page.columns - panel - size.columns) / 2,
                         page.row + (page.rows - size.rows) / 2, size.columns, size.rows};
    int below = int_min(page.row + page.rows - (page.rows > size.rows), canvas->rows - 1);
    return (struct merge_page){
        .view = {.field = {frame.column + 1, frame.row + 1, size.columns - 2, size.rows - 2},
                 .scale = {2 * scale, scale}},
        .frame = frame,
        .panel = {frame.column + frame.columns + 1, page.row, PANEL_COLUMNS + 1, page.rows},
        .caption = {page.column + 1, below, canvas->columns, canvas->rows}};
}

struct merge_page merge_draw_table(const struct merge *state, const struct merge_level *level,
                                   const struct scene *scene, const struct canvas *canvas,
                                   bool shows_launcher)
{
    struct merge_page page = lay_out(level, canvas, scene->framing == FRAMING_PLAY);
    page.view.focus = merge_preview(state, level).centre;
    struct painter painter;
    painter.state = state;
    painter.level = level;
    painter.scene = scene;
    painter.theme = canvas->theme;
    painter.shows_launcher =
        shows_launcher && state->loaded && state->play.outcome == OUTCOME_PLAYING;
    canvas_frame(canvas, page.frame, MERGE_STYLE_WALL);
    picture_open(&painter.picture, canvas, &page.view, (struct vec){FIXED_ONE, FIXED_ONE});
    if (scene->framing != FRAMING_WHOLE)
        backdrop_draw(&painter.picture.field, (uint64_t)level->columns);
    draw_tiles(&painter);
    draw_line(&painter);
    if (scene->framing != FRAMING_WHOLE && painter.shows_launcher)
        draw_guide(&painter, state, MERGE_STYLE_GUIDE);
    if (scene->hint)
        draw_guide(&painter, scene->hint, MERGE_STYLE_HINT);
    draw_balls(&painter);
    if (scene->hint)
        mark_hint(&painter, scene->hint);
    picture_settle(&painter.picture);
    return page;
}

void merge_draw_caption(const struct merge_page *page, const struct merge_level *level,
                        const struct canvas *canvas, const char *text, unsigned style)
{
    struct canvas lines = canvas_part(canvas, page->caption);
    if (page->view.scale.y >= LEAST_READABLE_SCALE) {
        canvas_paragraph(&lines, 0, text, style);
        return;
    }
    struct phrase plea = text_format(
        "This window is too small to read the table. Please make it %dx%d or larger.",
        int_max(GAME_COLUMNS, level->columns * 5 / 2 + 3 + PANEL_COLUMNS + PANEL_MARGIN),
        int_max(GAME_ROWS + 1, level->rows * 5 / 4 + 4));
    canvas_paragraph(&lines, 0, plea.text, STYLE_DANGER);
}

struct view merge_draw(const void *state, const void *level, const struct scene *scene,
                       const struct canvas *canvas)
{
    struct merge_page page = merge_draw_table(state, level, scene, canvas, true);
    if (scene->framing == FRAMING_PLAY) {
        merge_draw_panel(state, level, scene, canvas, page.panel);
        merge_draw_caption(&page, level, canvas, text_format("%s", scene->info->description).text,
                           STYLE_QUIET);
    }
    return page.view;
}
