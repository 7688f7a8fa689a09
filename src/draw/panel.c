#include "draw/panel.h"
#include "draw/glyph.h"
#include "draw/slab.h"

#define GAUGE_COLUMNS 8
#define MOST_TITLE_ROWS 2
#define SAMPLE_COLUMNS 3

struct panel panel_start(const struct canvas *canvas, struct rect area, const struct scene *scene)
{
    struct panel panel = {canvas_part(canvas, area), 0};
    if (*scene->course)
        canvas_text(&panel.canvas, 0, panel.row++,
                    text_shorten(scene->course, panel.canvas.columns).text, STYLE_QUIET);
    if (*scene_show_place(scene, " of ").text)
        canvas_text(&panel.canvas, 0, panel.row++,
                    text_format("Level %s", scene_show_place(scene, " of ").text).text, STYLE_TEXT);
    struct canvas title =
        canvas_part(&panel.canvas, (struct rect){0, panel.row, area.columns, MOST_TITLE_ROWS});
    panel.row += canvas_paragraph(&title, 0, scene->info->title, STYLE_HEADING) + 1;
    return panel;
}

void panel_value(struct panel *panel, const char *label, const char *value, unsigned style)
{
    canvas_text(&panel->canvas, 0, panel->row, label, STYLE_QUIET);
    canvas_text_right(&panel->canvas, panel->row++, value, style);
}

void panel_scores(struct panel *panel, const struct play *play, const struct scene *scene)
{
    panel_value(panel, "Score", text_format("%d", play->score).text, STYLE_VALUE);
    panel_value(panel, "Best", text_format("%d", scene->best).text, STYLE_TEXT);
}

void panel_lives(struct panel *panel, const struct play *play)
{
    enum { MOST_MARKS = 4 };
    char mark = theme_glyph(panel->canvas.theme, STYLE_LIFE, 0);
    struct phrase marks =
        play->lives > MOST_MARKS ? text_format("%c x", mark) : (struct phrase){""};
    for (int i = 0; i < play->lives && play->lives <= MOST_MARKS; i++)
        marks = text_format("%s%c ", marks.text, mark);
    panel_value(panel, "Lives", text_format("%s%d", marks.text, play->lives).text, STYLE_LIFE);
}

void panel_draw_bar(const struct canvas *canvas, struct rect area, int32_t left, int32_t whole,
                    unsigned style)
{
    int eighths =
        whole > 0
            ? (int)(((int64_t)int_clamp(left, 0, whole) * area.columns * 8 + whole - 1) / whole)
            : 0;
    for (int i = 0; i < area.columns; i++) {
        int filled = int_clamp(eighths - 8 * i, 0, 8);
        int column = area.column + i;
        if (canvas->look == LOOK_ASCII)
            canvas_put(canvas, column, area.row, theme_glyph(canvas->theme, style, !filled),
                       filled ? style : STYLE_QUIET);
        else if (filled) /* short of the cell's top, so that one bar stays apart from the next */
            canvas_ink(canvas, column, area.row, glyph_lower_eighths(2 + filled / 2), style);
        else
            canvas_put(canvas, column, area.row, glyph_lower_eighths(1), STYLE_QUIET);
    }
}

static void add_gauge(struct panel *panel, const char *label, int32_t left, int32_t whole,
                      bool is_harm)
{
    struct rect bar = {panel->canvas.columns - GAUGE_COLUMNS, panel->row, GAUGE_COLUMNS, 1};
    canvas_text(&panel->canvas, 0, panel->row++, label, is_harm ? STYLE_DANGER : STYLE_GOOD);
    panel_draw_bar(&panel->canvas, bar, left, whole, STYLE_GAUGE);
}

void panel_gauge(struct panel *panel, const char *label, int32_t left, int32_t whole)
{
    add_gauge(panel, label, left, whole, false);
}

void panel_warning(struct panel *panel, const char *label, int32_t left, int32_t whole)
{
    add_gauge(panel, label, left, whole, true);
}

void panel_draw_legend_line(const struct canvas *canvas, int row, const struct legend_line *line)
{
    int width = int_max(SAMPLE_COLUMNS, text_width(line->sample));
    if (*line->sample)
        canvas_text(canvas, (width - text_width(line->sample)) / 2, row, line->sample, line->style);
    else
        slab_draw(canvas, (struct rect){0, row, width, 1}, line->style, line->style);
    canvas_text(canvas, width + 1, row, line->text, STYLE_QUIET);
}
