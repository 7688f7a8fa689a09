#include "games/bee/draw/hud.h"

#include "base/number.h"
#include "draw/panel.h"
#include "games/bee/campaign.h"
#include "games/bee/ground.h"
#include "games/bee/medals.h"
#include "games/bee/pickups.h"
#include "games/bee/queen.h"

#define FIGURES_COLUMNS 44
#define QUEEN_BAR_COLUMNS 18
#define LEAST_COURSE_COLUMNS 8

/* The course takes the room that the level leaves, and a little in any case. */
void bee_draw_names(const struct canvas *line, const struct scene *scene)
{
    struct phrase number = scene_show_place(scene, "/");
    if (*number.text)
        number = text_format("%s ", number.text);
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

static void draw_campaign(const struct bee *state, const struct bee_level *level,
                          const struct canvas *line)
{
    int column = add_figure(line, line->columns - FIGURES_COLUMNS, "Score",
                            text_format("%-6d", state->play.score).text, STYLE_VALUE);
    column = add_figure(line, column, "Bonus",
                        text_format("%-4d", bee_time_bonus(state, level)).text, STYLE_TEXT);
    add_figure(line, column, "Lives", text_format("%d", state->play.lives).text, STYLE_LIFE);
}

void bee_draw_hud(const struct bee *state, const struct bee_level *level, const struct scene *scene,
                  const struct canvas *line)
{
    struct canvas names =
        canvas_part(line, (struct rect){1, 0, line->columns - FIGURES_COLUMNS - 2, 1});
    bee_draw_names(&names, scene);
    if (bee_has_lives(state)) {
        draw_campaign(state, level, line);
        return;
    }

    struct phrase time = number_format_seconds(state->play.tick - state->start_tick);
    int column = add_figure(line, line->columns - FIGURES_COLUMNS, "Time",
                            text_format("%-5s", time.text).text, STYLE_VALUE);
    if (scene->rival && state->play.tick)
        canvas_text(line, column - 1, 0,
                    text_format("%c%s", scene->gap > 0 ? '+' : '-',
                                number_format_seconds((uint32_t)int_abs(scene->gap)).text)
                        .text,
                    scene->gap > 0 ? STYLE_DANGER : STYLE_GOOD);
    column += text_width("+10.0 ");
    if (scene->best)
        column = add_figure(line, column, "Best",
                            number_format_hundredths((uint32_t)scene->best).text, STYLE_TEXT);
    else if (scene->rival)
        column = add_figure(line, column, scene->rival,
                            number_format_seconds((uint32_t)scene->rival_ticks).text, STYLE_TEXT);
    int32_t gold = bee_medal_ticks(state, level, MEDAL_GOLD);
    if (gold)
        add_figure(line, column, "Gold", number_format_seconds((uint32_t)gold).text, STYLE_TEXT);
}

/* Each is set off from the wall by a blank on either side. Returns the column after it. */
static int add_tally(const struct canvas *line, int column, struct phrase text, unsigned style)
{
    return canvas_text(line, column, 0, text_format(" %s ", text.text).text, style);
}

static int add_count(const struct canvas *line, int column, const char *label, uint32_t set,
                     uint32_t taken)
{
    if (!set)
        return column;
    return add_tally(
        line, column,
        text_format("%s %d/%d", label, bee_count_pickups(set & taken), bee_count_pickups(set)),
        set & ~taken ? STYLE_VALUE : STYLE_GOOD);
}

int bee_draw_needs(const struct bee *state, const struct bee_level *level,
                   const struct canvas *line, int column)
{
    uint32_t queen = level->has_queen ? 1U << level->queen : 0;
    column = add_count(line, column, "Keys", bee_all_keys(level) & ~queen, state->taken);
    if (!bee_is_queen_alive(state, level))
        return column;
    column = add_tally(line, column, text_format("Queen"), STYLE_DANGER);
    int width = int_clamp(line->columns - column - 1, 1, QUEEN_BAR_COLUMNS);
    panel_draw_bar(line, (struct rect){column, 0, width, 1},
                   state->tuning.queen.health - state->queen.wounds, state->tuning.queen.health,
                   STYLE_GAUGE);
    return canvas_text(line, column + width, 0, " ", STYLE_TEXT);
}

void bee_draw_tallies(const struct bee *state, const struct bee_level *level,
                      const struct scene *scene, const struct canvas *line)
{
    static const char *const badges[] = {"", "fast", "small", "slow", "jump"};
    const enum upgrade slots[] = {state->tuning.upgrades.primary, state->tuning.upgrades.secondary};
    int column = add_count(line, 2, "Pollen", level->pollen, state->taken);
    column = bee_draw_needs(state, level, line, column);
    for (size_t i = 0; i < COUNT_OF(slots); i++)
        if (slots[i] != UPGRADE_NONE)
            column = add_tally(line, column, text_format("%s", badges[slots[i]]),
                               slots[i] == UPGRADE_TELEPORT && state->teleport_clock ? STYLE_QUIET
                                                                                     : STYLE_GOOD);
    if (scene->remark)
        add_tally(line, line->columns - text_width(scene->remark) - 4,
                  text_format("%s", scene->remark), STYLE_HEADING);
}
