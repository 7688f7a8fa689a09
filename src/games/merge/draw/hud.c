#include "games/merge/draw/hud.h"

#include "base/number.h"
#include "draw/panel.h"
#include "games/merge/line.h"
#include "games/merge/style.h"

static void draw_tier(struct panel *panel, const char *label, int tier)
{
    panel_value(panel, label, tier ? text_format("( %d )", tier).text : "none",
                tier ? merge_tier_style(tier) : STYLE_QUIET);
}

static void draw_ladder(struct panel *panel, int order)
{
    enum { ACROSS = 4, WIDTH = 4 };
    canvas_text(&panel->canvas, 0, ++panel->row, "Two make the next", STYLE_QUIET);
    for (int tier = 1; tier <= MERGE_TIERS; tier++)
        canvas_text(
            &panel->canvas, (tier - 1) % ACROSS * WIDTH, panel->row + 1 + (tier - 1) / ACROSS,
            text_format(tier == order ? ">%2d<" : " %2d ", tier).text, merge_tier_style(tier));
    panel->row += 3 + (MERGE_TIERS - 1) / ACROSS;
}

void merge_draw_panel(const struct merge *state, const struct merge_level *level,
                      const struct scene *scene, const struct canvas *canvas, struct rect area)
{
    struct panel panel = panel_start(canvas, area, scene);
    panel_scores(&panel, &state->play, scene);
    panel.row++;
    draw_tier(&panel, "Order: make", state->order);
    panel_value(&panel, "Filled",
                (level->goal ? text_format("%d of %d", state->filled, level->goal)
                             : text_format("%d", state->filled))
                    .text,
                STYLE_VALUE);
    draw_tier(&panel, "Next", state->next);
    if (level->queue.count)
        panel_value(&panel, "Shots left", text_format("%d", level->queue.count - state->shots).text,
                    STYLE_VALUE);
    draw_ladder(&panel, state->order);
    int32_t danger = merge_danger(state);
    if (danger >= 0)
        canvas_text(
            &panel.canvas, 0, panel.row,
            text_format(" DANGER  %s s ", number_format_seconds((uint32_t)danger).text).text,
            STYLE_BADGE);
}
