#include "games/merge/draw/duel.h"

#include "games/merge/draw/field.h"
#include "games/merge/draw/hud.h"
#include "games/merge/duo/state.h"
#include "games/merge/style.h"

#define MOST_LATER_ORDERS 3
#define MOST_PIPS 6
#define HURRY_SECONDS 5

struct caption {
    struct phrase text;
    unsigned style;
};

static bool is_turn_of(const struct duel *duel, int seat)
{
    return duel->turn == seat && duel->table.play.outcome == OUTCOME_PLAYING;
}

static struct phrase name_turn(const struct duel *duel, const struct scene *scene)
{
    const char *name = scene->names[duel->turn];
    bool is_mine = scene->seat == duel->turn;
    if (duel->is_rolling)
        return is_mine ? text_format(" Your shot ") : text_format(" Shot by %s ", name);
    if (scene->seat == SEAT_NEITHER)
        return text_format(" >>> %s to shoot <<< ", name);
    return is_mine ? text_format(" >>> YOUR TURN <<< ") : text_format(" Wait: %s is aiming ", name);
}

static void tint_frame(const struct canvas *canvas, struct rect frame, unsigned style)
{
    for (int row = 0; row < frame.rows; row++) {
        bool is_edge = row == 0 || row == frame.rows - 1;
        for (int column = 0; column < frame.columns;
             column += is_edge ? 1 : int_max(1, frame.columns - 1))
            canvas_restyle(canvas, frame.column + column, frame.row + row, style);
    }
}

/* On the frame, in the shooter's colour. It is lit only on a screen whose keys now work, and each
 * seat has its own end, so that a change of turn catches the eye without colour. */
static void draw_banner(const struct duel *duel, const struct scene *scene,
                        const struct canvas *canvas, struct rect frame)
{
    enum { INSET = 2 };
    int32_t seconds = ticks_to_whole_seconds(duel_clock(duel));
    bool is_lit = !duel->is_rolling && scene->seat != seat_rival(duel->turn);
    struct phrase words = name_turn(duel, scene);
    struct phrase clock = duel->is_rolling ? (struct phrase){""} : text_format(" %2d s ", seconds);
    int spare = frame.columns - 2 * INSET - text_width(words.text) - text_width(clock.text);
    int column = frame.column + INSET + (duel->turn ? spare : 0);
    tint_frame(canvas, frame, style_of_seat(duel->turn));
    column = canvas_text(canvas, int_max(column, 0), frame.row, words.text,
                         is_lit ? STYLE_SELECTED : style_of_seat(duel->turn));
    canvas_text(canvas, column, frame.row, clock.text,
                seconds <= HURRY_SECONDS ? STYLE_BADGE : STYLE_VALUE);
}

static void draw_taken(struct panel *panel, int32_t orders, int32_t target, unsigned style)
{
    for (int i = 0; i < target && target <= MOST_PIPS; i++)
        canvas_put(&panel->canvas, 2 * i, panel->row, i < orders ? '#' : '.',
                   i < orders ? style : STYLE_QUIET);
    panel_value(panel, target > MOST_PIPS ? "Orders" : "",
                text_format("%d of %d", orders, target).text, style);
}

static void draw_hand(struct panel *panel, const struct hand *hand)
{
    enum { WIDTH = 5 };
    const uint8_t tiers[] = {hand->loaded, hand->next};
    canvas_text(&panel->canvas, 0, panel->row, "Holds", STYLE_QUIET);
    for (int i = 0; i < 2; i++)
        canvas_text(&panel->canvas, panel->canvas.columns - (2 - i) * (WIDTH + 1) + 1, panel->row,
                    merge_show_tier(tiers[i]).text, merge_tier_style(tiers[i]));
    panel->row++;
}

static void draw_seat(struct panel *panel, const struct duel *duel, const struct duel_level *level,
                      const struct scene *scene, int seat)
{
    const struct contestant *player = &duel->seats[seat];
    int32_t price = duel->table.tuning.streak.star;
    bool has_turn = is_turn_of(duel, seat);
    int column = canvas_text(&panel->canvas, 0, panel->row, has_turn ? ">" : "", STYLE_SELECTED);
    canvas_text(&panel->canvas, column, panel->row, scene->names[seat], style_of_seat(seat));
    bool is_unsaid = scene->seat == seat && !text_equals_nocase(scene->names[seat], "you");
    canvas_text_right(&panel->canvas, panel->row++, is_unsaid ? "you" : "", STYLE_QUIET);
    draw_taken(panel, duel_orders(duel, seat), level->target, style_of_seat(seat));
    draw_hand(panel, &player->hand);
    if (price)
        panel_gauge(panel, "Star", player->hand.streak % price, price);
    panel_value(panel, "Points", text_format("%d", player->points).text, STYLE_TEXT);
}

static void draw_time(struct panel *panel, const struct duel *duel)
{
    int32_t seconds = ticks_to_whole_seconds(duel_time_left(duel));
    struct phrase time = text_format("%d:%02d", seconds / 60, seconds % 60);
    panel_value(panel, "Time", seconds ? time.text : "last round",
                duel->is_hurried ? STYLE_DANGER : STYLE_VALUE);
}

static void draw_panel(const struct duel *duel, const struct duel_level *level,
                       const struct scene *scene, const struct canvas *canvas, struct rect area)
{
    const struct tier_list *orders = &level->table.orders;
    int later = int_min(orders->count - duel->table.filled - 1, MOST_LATER_ORDERS);
    struct panel panel = panel_start(canvas, area, scene);
    merge_draw_tier(&panel, "Order: make", duel->table.order);
    int below = panel.row + 1;
    if (later > 0)
        merge_draw_tiers(&panel, "then", orders->tiers + duel->table.filled + 1, later);
    panel.row = below;
    draw_time(&panel, duel);
    for (int seat = 0; seat < SEATS; seat++) {
        panel.row++;
        draw_seat(&panel, duel, level, scene, seat);
    }
}

static struct caption tell_news(const struct duel *duel, const struct scene *scene)
{
    int seat = duel->is_rolling ? duel->turn : seat_rival(duel->turn);
    struct turn_news news = duel->is_rolling ? duel->news : duel->last_news;
    const char *name = scene->names[seat];
    if (news.is_foul)
        return (struct caption){text_format("Foul by %s: a sphere too near. An order goes to %s.",
                                            name, scene->names[seat_rival(seat)]),
                                STYLE_DANGER};
    if (news.filled)
        return (struct caption){news.filled > 1
                                    ? text_format("%s took %d orders at once!", name, news.filled)
                                    : text_format("%s took the order!", name),
                                style_of_seat(seat)};
    return (struct caption){news.is_late ? text_format("%s ran out of time.", name)
                                         : (struct phrase){""},
                            STYLE_DANGER};
}

static struct caption choose_caption(const struct duel *duel, const struct duel_level *level,
                                     const struct scene *scene)
{
    struct caption news = tell_news(duel, scene);
    if (*news.text.text)
        return news;
    if (duel->is_hurried)
        return (struct caption){text_format("Time is short, and the shot clock is halved."),
                                STYLE_DANGER};
    /* A puzzle's hint is about a queue that is not there. */
    if (duel->turns < 2 * SEATS || level->was_puzzle || !*scene->info->description)
        return (struct caption){
            text_format("Fill the order to take it; first to %d wins. Mind what your rival holds.",
                        level->target),
            STYLE_QUIET};
    return (struct caption){text_format("%s", scene->info->description), STYLE_QUIET};
}

struct view merge_duel_draw(const void *state, const void *level, const struct scene *scene,
                            const struct canvas *canvas)
{
    const struct duel *duel = state;
    struct merge_page page =
        merge_draw_table(&duel->table, level, scene, canvas, !duel->is_rolling);
    if (scene->framing != FRAMING_WHOLE && duel->table.play.outcome == OUTCOME_PLAYING)
        draw_banner(duel, scene, canvas, page.frame);
    if (scene->framing == FRAMING_PLAY) {
        struct caption caption = choose_caption(duel, level, scene);
        draw_panel(duel, level, scene, canvas, page.panel);
        merge_draw_caption(&page, level, canvas, caption.text.text, caption.style);
    }
    return page.view;
}
