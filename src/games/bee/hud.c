/* The line above the field, and medals. */
#include "base/number.h"
#include "games/bee/state.h"

/* The level's par at this pace, times `factor`, in ticks. */
static uint32_t par_ticks(const struct bee *state, const struct bee_level *level, fixed factor)
{
    int64_t ticks =
        (int64_t)fixed_to_ticks(level->par) * state->tuning.medal.pace / state->tuning.game.pace;
    return (uint32_t)((ticks * factor + FIXED_HALF) / FIXED_ONE);
}

struct phrase bee_verdict(const void *state, const void *level)
{
    static const char *const deaths[] = {[FATE_WALL] = "You hit a wall",
                                         [FATE_TRAP] = "You flew into a trap",
                                         [FATE_MISSILE] = "A missile got you",
                                         [FATE_LASER] = "A laser got you"};
    static const char *const medals[] = {"Gold", "Silver", "Bronze", "No"};
    const struct bee *bee = state;
    if (bee->fate != FATE_NONE)
        return text_format("%s", deaths[bee->fate]);
    if (!((const struct bee_level *)level)->par)
        return text_format("Home and dry");
    const fixed factors[] = {FIXED_ONE, bee->tuning.medal.silver, bee->tuning.medal.bronze};
    size_t medal = 0;
    while (medal < COUNT_OF(factors) &&
           bee->play.tick - bee->start_tick > par_ticks(bee, level, factors[medal]))
        medal++;
    if (medal == 0)
        return text_format("*** Gold medal ***");
    return text_format("%s medal; %s is %s s", medals[medal], medals[medal - 1],
                       number_format_hundredths(par_ticks(bee, level, factors[medal - 1])).text);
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
        column =
            add_figure(line, column, "Gold",
                       number_format_seconds(par_ticks(state, level, FIXED_ONE)).text, STYLE_TEXT);
    static const char *const badges[] = {"", "fast", "small", "slow", "jump"};
    column = canvas_text(line, column, 0, badges[state->tuning.upgrades.primary], STYLE_GOOD);
    canvas_text(line, column + 1, 0, badges[state->tuning.upgrades.secondary], STYLE_GOOD);
}
