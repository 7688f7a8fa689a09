#include "games/bee/draw/hud.h"

#include "base/number.h"
#include "draw/panel.h"
#include "games/bee/medals.h"

#define FIGURES_COLUMNS 48
#define LEAST_COURSE_COLUMNS 8

/* The course takes the room that the level leaves, and a little in any case. */
static void draw_names(const struct canvas *line, const struct scene *scene)
{
    struct phrase number = scene->level_count > 1
                               ? text_format("%d/%d ", scene->level_number, scene->level_count)
                               : (struct phrase){""};
    int room = line->columns - text_width(number.text) - text_width(scene->info->title) - 1;
    struct phrase course = text_shorten(scene->course, int_max(room, LEAST_COURSE_COLUMNS));
    int column = *course.text ? canvas_text(line, 0, 0, course.text, STYLE_QUIET) + 1 : 0;
    column = canvas_text(line, column, 0, number.text, STYLE_TEXT);
    canvas_text(line, column, 0, text_shorten(scene->info->title, line->columns - column).text,
                STYLE_HEADING);
}

static int add_figure(const struct canvas *line, int column, const char *label, const char *value,
                      unsigned style)
{
    return canvas_text(line, canvas_text(line, column, 0, label, STYLE_QUIET) + 1, 0, value,
                       style) +
           2;
}

void bee_draw_hud(const struct bee *state, const struct bee_level *level, const struct scene *scene,
                  const struct canvas *line)
{
    struct canvas names =
        canvas_part(line, (struct rect){1, 0, line->columns - FIGURES_COLUMNS - 2, 1});
    draw_names(&names, scene);

    struct phrase time = number_format_seconds(state->play.tick - state->start_tick);
    int column = add_figure(line, line->columns - FIGURES_COLUMNS, "Time",
                            text_format("%-5s", time.text).text, STYLE_VALUE);
    if (scene->best)
        column = add_figure(line, column, "Best",
                            number_format_hundredths((uint32_t)scene->best).text, STYLE_TEXT);
    if (level->par)
        column = add_figure(line, column, "Gold",
                            number_format_seconds(bee_par_ticks(state, level, FIXED_ONE)).text,
                            STYLE_TEXT);
    static const char *const badges[] = {"", "fast", "small", "slow", "jump"};
    column = canvas_text(line, column, 0, badges[state->tuning.upgrades.primary], STYLE_GOOD);
    canvas_text(line, column + 1, 0, badges[state->tuning.upgrades.secondary], STYLE_GOOD);
}
