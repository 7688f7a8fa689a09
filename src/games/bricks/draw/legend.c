#include "games/bricks/draw/legend.h"

#include "draw/panel.h"
#include "games/bricks/catalogue.h"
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
    if (state->paddle.size_ticks)
        panel_gauge(panel, state->paddle.size < FIXED_ONE ? "Short" : "Wide",
                    state->paddle.size_ticks, fixed_to_ticks(tuning->paddle.size_time));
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

static void explain_bricks(const struct bricks *state, bool are_plain, struct legend *legend)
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

static void explain_specials(const struct bricks *state, struct legend *legend)
{
    static const char *const letters[][2] = {{"(W)", "wide paddle"},
                                             {"(S)", "slow ball"},
                                             {"(M)", "second ball"},
                                             {"(L)", "extra life"}};
    explain_bricks(state, false, legend);
    for (size_t i = 0; i < COUNT_OF(letters); i++) {
        bool is_left = false;
        for (int j = 0; j < state->drop_count; j++)
            is_left |=
                state->drops[j].phase != DROP_GONE && state->drops[j].letter == letters[i][0][1];
        if (is_left)
            legend_add(legend, letters[i][0], BRICKS_STYLE_DROP, letters[i][1]);
    }
}

void bricks_explain(const void *state, const void *level, struct legend *legend)
{
    (void)level;
    explain_specials(state, legend);
    explain_bricks(state, true, legend);
}

/* It stands at the foot of the panel, and turns pages if it is longer than the room left. Plain
 * bricks get only what is left over. */
static void draw_legend(const struct panel *panel, const struct bricks *state)
{
    struct legend legend;
    legend.count = 0;
    int room = panel->canvas.rows - panel->row - 1;
    explain_specials(state, &legend);
    int count = legend.count;
    explain_bricks(state, true, &legend);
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
    panel_value(&panel, "Bricks", text_format("%d", state->required_left).text, STYLE_TEXT);
    panel_value(&panel, "Gravity", describe_gravity(state->gravity).text,
                vec_is_zero(state->gravity) ? STYLE_TEXT : STYLE_VALUE);
    draw_effects(&panel, state);
    draw_legend(&panel, state);
}
