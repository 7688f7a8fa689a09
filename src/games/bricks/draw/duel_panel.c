#include "games/bricks/draw/duel_panel.h"

#include "draw/panel.h"
#include "games/bricks/draw/legend.h"
#include "games/bricks/style.h"

#define HINT_TICKS (8 * TICKS_PER_SECOND)
#define HURRY_SECONDS 15
#define MARGIN 2

static void draw_effects(const struct bricks *side, const struct canvas *frame, int row, int left)
{
    const struct paddle *paddle = &side->paddle;
    const struct {
        const char *name;
        bool is_on;
        unsigned style;
    } effects[] = {{" NARROW ", paddle->size_ticks && paddle->size < FIXED_ONE, STYLE_DANGER},
                   {" RUSH ", side->power_ticks[POWER_RUSH] > 0, STYLE_DANGER},
                   {" wide ", paddle->size_ticks && paddle->size > FIXED_ONE, STYLE_GOOD},
                   {" laser ", side->power_ticks[POWER_LASER] > 0, STYLE_GOOD},
                   {" fire ", side->power_ticks[POWER_FIRE] > 0, STYLE_GOOD},
                   {" catch ", side->power_ticks[POWER_CATCH] > 0, STYLE_GOOD},
                   {" slow ", side->slow_ticks > 0, STYLE_GOOD}};
    int column = frame->columns - MARGIN;
    for (size_t i = 0; i < COUNT_OF(effects); i++) {
        if (!effects[i].is_on || column - text_width(effects[i].name) < left)
            continue;
        column -= text_width(effects[i].name);
        canvas_text(frame, column, row, effects[i].name, effects[i].style);
    }
}

void bricks_duel_draw_goal(const struct bricks_duel *duel, int seat, const struct scene *scene,
                           const struct canvas *frame, int row)
{
    const struct bricks *side = &duel->sides[seat];
    bool has_floor = side->power_ticks[POWER_FLOOR];
    canvas_fill(frame, (struct rect){1, row, frame->columns - 2, 1},
                has_floor ? theme_glyph(frame->theme, BRICKS_STYLE_FLOOR, 0) : '.',
                has_floor ? BRICKS_STYLE_FLOOR : BRICKS_STYLE_WALL);
    if (scene->framing == FRAMING_WHOLE)
        return;
    struct phrase label =
        text_format(" %s [%.*s%.*s] ", scene->names[seat], duel->records[seat].goals, "#######",
                    DUEL_GOALS_TO_WIN - duel->records[seat].goals, "-------");
    _Static_assert(sizeof "#######" > DUEL_GOALS_TO_WIN, "there is a mark for each goal");
    canvas_text(frame, MARGIN, row, label.text, style_of_seat(seat));
    draw_effects(side, frame, row, MARGIN + text_width(label.text));
}

static void draw_clock(struct panel *panel, const struct bricks_duel *duel)
{
    int32_t left = DUEL_TICKS - (int32_t)duel->play.tick;
    bool is_extra = left < 0;
    int32_t seconds = ticks_to_whole_seconds(left + (is_extra ? DUEL_EXTRA_TICKS : 0));
    panel_value(panel, is_extra ? "Next goal" : text_format("First to %d", DUEL_GOALS_TO_WIN).text,
                text_format("%d:%02d", seconds / 60, seconds % 60).text,
                is_extra || seconds <= HURRY_SECONDS ? STYLE_DANGER : STYLE_TEXT);
}

static void draw_score(struct panel *panel, const struct bricks_duel *duel, int seat,
                       const struct scene *scene)
{
    unsigned style = style_of_seat(seat);
    canvas_text(&panel->canvas, 0, panel->row, scene->names[seat], style);
    canvas_text_right(&panel->canvas, panel->row++,
                      text_format("%d", duel->records[seat].goals).text, style);
}

void bricks_duel_explain(const void *state, const void *level, struct legend *legend)
{
    static const char *const drops[][2] = {
        {"(T)", "volley"},   {"(N)", "narrow rival"}, {"(R)", "rush rival"},  {"(Z)", "laser"},
        {"(F)", "fireball"}, {"(B)", "floor"},        {"(W)", "wide paddle"}, {"(C)", "catch"}};
    const struct bricks *side = &((const struct bricks_duel *)state)->sides[0];
    (void)level;
    for (size_t i = 0; i < COUNT_OF(drops); i++)
        legend_add(legend, drops[i][0], BRICKS_STYLE_DROP, drops[i][1]);
    bricks_explain_bricks(side, false, legend);
    bricks_explain_bricks(side, true, legend);
}

void bricks_duel_draw_panel(const struct bricks_duel *duel, const struct bricks_arena *arena,
                            const struct scene *scene, const struct canvas *canvas,
                            struct rect area)
{
    struct panel panel = panel_start(canvas, area, scene);
    int near = scene->seat == 1;
    draw_score(&panel, duel, seat_rival(near), scene);
    draw_score(&panel, duel, near, scene);
    draw_clock(&panel, duel);
    panel.row++;
    if (duel->play.tick < HINT_TICKS && !arena->is_folded && *scene->info->description) {
        canvas_paragraph(&panel.canvas, panel.row, scene->info->description, STYLE_TEXT);
        return;
    }
    struct legend legend;
    legend.count = 0;
    bricks_duel_explain(duel, arena, &legend);
    for (int i = 0; i < legend.count && panel.row < panel.canvas.rows; i++)
        panel_draw_legend_line(&panel.canvas, panel.row++, &legend.lines[i]);
}
