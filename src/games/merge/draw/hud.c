#include "games/merge/draw/hud.h"

#include "base/number.h"
#include "games/merge/line.h"
#include "games/merge/streak.h"
#include "games/merge/style.h"

#define LADDER_ROWS 6

struct phrase merge_show_tier(int tier)
{
    return tier == MERGE_STAR ? text_format("( * )") : text_format("( %d )", tier);
}

void merge_draw_tier(struct panel *panel, const char *label, int tier)
{
    panel_value(panel, label, tier ? merge_show_tier(tier).text : "none",
                tier ? merge_tier_style(tier) : STYLE_QUIET);
}

void merge_draw_tiers(struct panel *panel, const char *label, const uint8_t *tiers, int count)
{
    int column = canvas_text(&panel->canvas, 0, panel->row, label, STYLE_QUIET) + 1;
    for (int i = 0, last_row = panel->row + 1; i < count; i++) {
        struct phrase text = text_format("(%d)", tiers[i]);
        if (column + text_width(text.text) > panel->canvas.columns) {
            if (panel->row == last_row)
                break;
            panel->row++;
            column = 0;
        }
        column =
            canvas_text(&panel->canvas, column, panel->row, text.text, merge_tier_style(tiers[i]));
    }
    panel->row++;
}

static void draw_orders(struct panel *panel, const struct merge *state,
                        const struct merge_level *level)
{
    bool is_done = level->goal && state->filled >= level->goal;
    int later =
        int_min(level->orders.count, level->goal ? level->goal : INT32_MAX) - state->filled - 1;
    if (is_done)
        panel_value(panel, "Orders", "done", STYLE_GOOD);
    else
        merge_draw_tier(panel, "Order: make", state->order);
    if (later > 0)
        merge_draw_tiers(panel, "then", level->orders.tiers + state->filled + 1, later);
    panel_value(panel, "Filled",
                (level->goal ? text_format("%d of %d", state->filled, level->goal)
                             : text_format("%d", state->filled))
                    .text,
                STYLE_VALUE);
}

static void draw_supply(struct panel *panel, const struct merge *state,
                        const struct merge_level *level)
{
    int later = level->queue.count - state->shots - 2;
    merge_draw_tier(panel, "Next", state->next);
    if (later > 0)
        merge_draw_tiers(panel, "then", level->queue.tiers + state->shots + 2, later);
    if (level->queue.count)
        panel_value(panel, "Shots left", text_format("%d", level->queue.count - state->shots).text,
                    STYLE_VALUE);
}

static void draw_streak(struct panel *panel, const struct merge *state,
                        const struct merge_level *level)
{
    int32_t price = merge_star_price(state, level);
    if (state->tuning.streak.most > 1)
        panel_value(panel, "Streak", text_format("x%d", merge_streak_factor(state)).text,
                    state->streak > 1 ? STYLE_GOOD : STYLE_QUIET);
    if (price)
        panel_gauge(panel, "Star", state->streak % price, price);
}

static void draw_ladder(struct panel *panel, int order)
{
    enum { ACROSS = 4, WIDTH = 4 };
    canvas_text(&panel->canvas, 0, ++panel->row, "Sizes", STYLE_QUIET);
    for (int tier = 1; tier <= MERGE_TIERS; tier++)
        canvas_text(
            &panel->canvas, (tier - 1) % ACROSS * WIDTH, panel->row + 1 + (tier - 1) / ACROSS,
            text_format(tier == order ? ">%2d<" : " %2d ", tier).text, merge_tier_style(tier));
    panel->row += 1 + (MERGE_TIERS - 1) / ACROSS;
}

void merge_draw_panel(const struct merge *state, const struct merge_level *level,
                      const struct scene *scene, const struct canvas *canvas, struct rect area)
{
    struct panel panel = panel_start(canvas, area, scene);
    panel_scores(&panel, &state->play, scene);
    draw_streak(&panel, state, level);
    panel.row++;
    draw_orders(&panel, state, level);
    panel.row++;
    draw_supply(&panel, state, level);
    if (!state->tuning.launcher.swaps && panel.row + LADDER_ROWS < area.rows)
        draw_ladder(&panel, state->order);
    panel.row = int_min(panel.row + 1, area.rows - 1);
    int32_t danger = merge_danger(state);
    if (danger >= 0)
        canvas_text(
            &panel.canvas, 0, panel.row,
            text_format(" DANGER  %s s ", number_format_seconds((uint32_t)danger).text).text,
            STYLE_BADGE);
}
