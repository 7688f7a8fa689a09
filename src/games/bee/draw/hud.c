#include "games/bee/draw/hud.h"

#include "base/number.h"
#include "games/bee/medals.h"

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
    enum { FIGURES_COLUMNS = 50 };
    struct canvas title =
        canvas_part(line, (struct rect){1, 0, line->columns - FIGURES_COLUMNS - 2, 1});
    int column = 0;
    if (scene->level_count > 1)
        column = canvas_text(&title, 0, 0,
                             text_format("%d/%d ", scene->level_number, scene->level_count).text,
                             STYLE_TEXT);
    canvas_text(&title, column, 0, scene->info->title, STYLE_HEADING);

    struct phrase time = number_format_seconds(state->play.tick - state->start_tick);
    column = add_figure(line, line->columns - FIGURES_COLUMNS, "Time",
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
