#include "games/bricks/draw/legend.h"

#include <string.h>

#include "draw/panel.h"
#include "games/bricks/catalogue.h"
#include "games/bricks/drops.h"
#include "games/bricks/powers.h"
#include "games/bricks/score.h"
#include "games/bricks/style.h"

#define LEGEND_PAGE_TICKS (4 * TICKS_PER_SECOND)

static struct phrase describe_gravity(struct vec gravity)
{
    struct phrase text = {""};
    if (gravity.y)
        text = text_format("%c%d", gravity.y > 0 ? 'v' : '^',
                           int_max(1, fixed_round(int_abs(gravity.y))));
    if (gravity.x)
        text = text_format("%s %c%d", text.text, gravity.x > 0 ? '>' : '<',
                           int_max(1, fixed_round(int_abs(gravity.x))));
    return vec_is_zero(gravity) ? text_format("none") : text;
}

static void draw_effects(struct panel *panel, const struct bricks *state)
{
    const struct bricks_tuning *tuning = &state->tuning;
    int32_t size_ticks = fixed_to_ticks(tuning->paddle.size_time);
    if (state->paddle.size_ticks && state->paddle.size < FIXED_ONE)
        panel_warning(panel, "Narrow", state->paddle.size_ticks, size_ticks);
    else if (state->paddle.size_ticks)
        panel_gauge(panel, "Wide", state->paddle.size_ticks, size_ticks);
    if (state->hourglass_ticks)
        panel_gauge(panel, "Time", state->hourglass_ticks, fixed_to_ticks(tuning->hourglass.time));
    if (state->multiplier > 1)
        panel_value(panel, "Points", text_format("x%d", state->multiplier).text, STYLE_GOOD);
    if (state->ball_size)
        panel_value(panel, "Ball", state->ball_size < 0 ? "small" : "large", STYLE_GOOD);
    if (state->paddle.tilt)
        panel_value(panel, "Tilt",
                    text_format("%c %d", state->paddle.tilt < 0 ? '/' : '\\',
                                fixed_round(int_abs(state->paddle.tilt)))
                        .text,
                    STYLE_VALUE);
    if (state->slow_ticks)
        panel_gauge(panel, "Slow", state->slow_ticks, fixed_to_ticks(tuning->drops.slow_time));
}

static void draw_powers(struct panel *panel, const struct bricks *state)
{
    static const char *const names[POWER_COUNT] = {"Laser", "Fire", "Catch", "Floor", "Rush"};
    for (enum power power = 0; power < POWER_COUNT; power++)
        if (state->power_ticks[power])
            (power == POWER_RUSH ? panel_warning : panel_gauge)(
                panel, names[power], state->power_ticks[power], bricks_power_ticks(state, power));
}

static void draw_stakes(struct panel *panel, const struct bricks *state)
{
    const struct bricks_tuning *tuning = &state->tuning;
    int32_t spare =
        (fixed_to_ticks(tuning->score.par) - (int32_t)state->play.tick) / TICKS_PER_SECOND;
    if (tuning->score.time_bonus)
        panel_value(panel, "Bonus",
                    text_format("%d", int_max(0, spare) * tuning->score.time_bonus).text,
                    STYLE_TEXT);
    if (tuning->combo.time && state->combo)
        panel_gauge(panel, text_format("x%d", bricks_multiplier(state)).text, state->combo_ticks,
                    fixed_to_ticks(tuning->combo.time));
    else if (tuning->combo.time)
        panel_value(panel, "Combo", "none", STYLE_QUIET);
}

void bricks_draw_boss_bar(const struct bricks *state, const struct bricks_level *level,
                          const struct canvas *frame)
{
    int columns = frame->columns / 2;
    if (!level->boss_health)
        return;
    canvas_text(frame, columns / 2 - text_width(" BOSS "), 0, " BOSS ", STYLE_DANGER);
    panel_draw_bar(frame, (struct rect){columns / 2, 0, columns, 1}, state->boss_health,
                   level->boss_health, BRICKS_STYLE_BOSS_BAR);
}

void bricks_explain_bricks(const struct bricks *state, bool are_plain, struct legend *legend)
{
    bool is_present[BRICK_CODES] = {false};
    for (int i = 0; i < BRICKS_TILES; i++)
        is_present[state->codes[i]] = true;
    const char *last = "";
    for (uint8_t code = 0; code < BRICK_CODES; code++) {
        const char *text = brick_catalogue[code].legend;
        /* The arrows speak for themselves once one of their kind is explained. */
        if (!is_present[code] || !text || brick_is(code, BRICK_PLAIN) != are_plain ||
            text_equals(text, last))
            continue;
        legend_add(legend, "", bricks_brick_style(code), text);
        last = text;
    }
}

static bool has_letter(const struct bricks *state, char letter)
{
    bool is_left = memchr(state->letters, letter, sizeof state->letters);
    for (int i = 0; i < state->drop_count; i++)
        is_left |= state->drops[i].phase != DROP_GONE && state->drops[i].letter == letter;
    return is_left;
}

static void explain_drops(const struct bricks *state, bool with_dealt, struct legend *legend)
{
    for (const struct drop_kind *kind = bricks_drop_kinds; kind->letter; kind++)
        if ((with_dealt && bricks_shares_of(&state->tuning, kind->letter)) ||
            has_letter(state, kind->letter))
            legend_add(legend, text_format(kind->is_gift ? "(%c)" : ">%c<", kind->letter).text,
                       kind->is_gift ? BRICKS_STYLE_DROP : BRICKS_STYLE_BAD_DROP, kind->name);
}

void bricks_explain(const void *state, const void *level, struct legend *legend)
{
    const struct bricks *bricks = state;
    (void)level;
    bricks_explain_bricks(bricks, false, legend);
    if (bricks->turret_count || bricks->boss_phase)
        legend_add(legend, "", BRICKS_STYLE_SHOT, "cracks; 2 kill");
    explain_drops(bricks, true, legend);
    if (bricks->tuning.combo.time)
        legend_add(legend, "x2", STYLE_GOOD, "quick hits in a row");
    if (bricks->tuning.lightning.bricks)
        legend_add(legend, "/\\/", BRICKS_STYLE_LIGHTNING, "takes the last few");
    bricks_explain_bricks(bricks, true, legend);
}

/* It stands at the foot of the panel, and turns pages if it is longer than the room left. Plain
 * bricks get only what is left over. */
static void draw_legend(const struct panel *panel, const struct bricks *state)
{
    struct legend legend;
    legend.count = 0;
    int room = panel->canvas.rows - panel->row - 1;
    bricks_explain_bricks(state, false, &legend);
    explain_drops(state, false, &legend);
    int count = legend.count;
    bricks_explain_bricks(state, true, &legend);
    count = int_max(count, int_min(legend.count, room));
    room = int_min(count, room);
    if (room <= 0)
        return;
    int pages = (count + room - 1) / room;
    int first = (int)(state->play.tick / LEGEND_PAGE_TICKS % (uint32_t)pages) * room;
    for (int i = 0; i < room && first + i < count; i++)
        panel_draw_legend_line(&panel->canvas, panel->canvas.rows - room + i,
                               &legend.lines[first + i]);
}

void bricks_draw_panel(const struct bricks *state, const struct scene *scene,
                       const struct canvas *canvas, struct rect area)
{
    struct panel panel = panel_start(canvas, area, scene);
    panel_scores(&panel, &state->play, scene);
    panel_lives(&panel, &state->play);
    if (!state->boss_phase)
        panel_value(&panel, "Bricks", text_format("%d", state->required_left).text, STYLE_TEXT);
    if (!vec_is_zero(state->gravity) || !state->tuning.combo.time)
        panel_value(&panel, "Gravity", describe_gravity(state->gravity).text,
                    vec_is_zero(state->gravity) ? STYLE_TEXT : STYLE_VALUE);
    draw_stakes(&panel, state);
    draw_powers(&panel, state);
    draw_effects(&panel, state);
    draw_legend(&panel, state);
}
