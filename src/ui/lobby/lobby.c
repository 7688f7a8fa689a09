/* A kiosk's lobby: the message of the day, open games, who is playing what, and today's leaders. */
#include <stdlib.h>

#include "base/memory.h"
#include "kiosk/house_rules.h"
#include "store/telling.h"
#include "ui/lobby/leaders.h"
#include "ui/menus/lookout.h"
#include "ui/screens.h"
#include "ui/widgets/footer.h"
#include "ui/widgets/menu.h"
#include "ui/widgets/widgets.h"

#define LEADER_COLUMNS 31
#define MOST_COLUMNS 110

/* Then come the open games, and then the other sessions. */
enum lobby_line { LINE_PLAY, LINE_DAILY, LINE_WATCHERS, FIXED_LINES };

struct lobby {
    struct screen screen;
    const struct app *app;
    struct menu menu;
    char *message;
    struct lookout lookout;
    struct visits visits; /* the others; those at play first */
    size_t playing;
    struct leaders leaders;
};

static int count_lines(const struct lobby *lobby)
{
    return FIXED_LINES + lobby->lookout.offers.count + (int)lobby->visits.count;
}

/* These two give NULL for a line of another kind. */
static const struct offer *offer_at(const struct lobby *lobby, int line)
{
    line -= FIXED_LINES;
    return line >= 0 && line < lobby->lookout.offers.count ? &lobby->lookout.offers.items[line]
                                                           : NULL;
}

static const struct visit *visit_at(const struct lobby *lobby, int line)
{
    line -= FIXED_LINES + lobby->lookout.offers.count;
    return line >= 0 && (size_t)line < lobby->visits.count ? &lobby->visits.items[line] : NULL;
}

static struct door_name door_at(const struct lobby *lobby, int line)
{
    const struct offer *offer = offer_at(lobby, line);
    const struct visit *visit = visit_at(lobby, line);
    return offer ? offer->door : visit ? visit->door : (struct door_name){""};
}

static int compare_visits(const void *first, const void *second)
{
    const struct visit *a = first;
    const struct visit *b = second;
    int order = !*a->game.text - !*b->game.text;
    order = order ? order : text_compare_naturally(a->name, b->name);
    return order ? order : a->process - b->process;
}

static void list_others(struct lobby *lobby, const struct app *app)
{
    struct visits *visits = &lobby->visits;
    size_t kept = 0;
    visits_list(visits, app->store->home->shared);
    lobby->playing = 0;
    for (const struct visit *each = visits->items; each < visits->items + visits->count; each++) {
        if (!*each->name || text_equals(each->door.text, app->presence->door.name.text))
            continue;
        lobby->playing += *each->game.text != '\0';
        visits->items[kept++] = *each;
    }
    visits->count = kept;
    if (kept)
        qsort(visits->items, kept, sizeof *visits->items, compare_visits);
}

/* The choice stays on the same person, wherever they move to. */
static void look(struct lobby *lobby, struct app *app)
{
    struct door_name chosen = door_at(lobby, lobby->menu.selected);
    lookout_look(&lobby->lookout, app);
    list_others(lobby, app);
    leaders_refresh(&lobby->leaders, app);
    if (*chosen.text)
        lobby->menu.selected = LINE_PLAY; /* unless they are still here */
    for (int line = FIXED_LINES; line < count_lines(lobby) && *chosen.text; line++)
        if (text_equals(door_at(lobby, line).text, chosen.text))
            lobby->menu.selected = line;
}

static void on_uncover(struct screen *screen, struct app *app)
{
    struct lobby *lobby = (struct lobby *)screen;
    struct diagnostics diag = {0};
    free(lobby->message);
    lobby->message = house_message_load(app->store->home->shared, &diag);
    if (diag.errors)
        telling_log(app->store->home, SEVERITY_ERROR, "%s", diag_text(&diag));
    diag_free(&diag);
    lobby->leaders.next_look = 0;
    look(lobby, app);
}

static void on_key(struct screen *screen, struct app *app, struct key key)
{
    struct lobby *lobby = (struct lobby *)screen;
    enum menu_result result = menu_key(&lobby->menu, count_lines(lobby), key);
    int line = lobby->menu.selected;
    if (key.action == ACTION_HELP)
        help_open(app, NULL, NULL);
    else if (result == MENU_BACK || (result == MENU_CHOSEN && line == LINE_PLAY))
        app_pop(app);
    else if (result != MENU_NOTHING && line == LINE_WATCHERS)
        app_change_setting(app, field_find(config_fields, CONFIG_WATCHERS), 1);
    else if (result == MENU_CHOSEN && line == LINE_DAILY)
        daily_open(app);
    else if (result == MENU_CHOSEN && offer_at(lobby, line))
        match_join(app, offer_at(lobby, line));
    else if (result == MENU_CHOSEN)
        live_open(app, visit_at(lobby, line));
}

static struct menu_item list_visit(const struct lobby *lobby, const struct visit *visit)
{
    size_t index = (size_t)(visit - lobby->visits.items);
    struct phrase doing = !visit_is_of_this_edition(visit) ? text_format("another version")
                          : *visit->game.text
                              ? text_format("%s: %s", visit->game.text, visit->doing)
                              : (struct phrase){""};
    struct menu_item item = {.label = text_format("%-12s %s", visit->name, doing.text),
                             .is_dim = !*visit->game.text || visit->watchers == WIRE_NO_WATCHERS};
    if (visit->watchers)
        item.value =
            visit->watchers > 0 ? text_format("+%d", visit->watchers) : text_format("private");
    if (index == lobby->playing)
        item.heading = text_format("Also here: %zu", lobby->visits.count - lobby->playing);
    else if (index == 0)
        item.heading = text_format("Playing now: %zu", lobby->playing);
    return item;
}

static struct menu_item list_line(const void *context, int index)
{
    const struct lobby *lobby = context;
    const struct offer *offer = offer_at(lobby, index);
    if (offer)
        return (struct menu_item){
            .label = lookout_label(offer),
            text_format("%s", offer->game->name),
            text_format("%s", index == FIXED_LINES ? "Open games for two" : ""),
            .is_news = true};
    if (index == LINE_WATCHERS)
        return (struct menu_item){
            .label = text_format("Others may watch me"),
            text_format("< %s >", lobby->app->store->config.kiosk.watchers ? "yes" : "no")};
    if (index < FIXED_LINES)
        return (struct menu_item){.label =
                                      text_format(index == LINE_PLAY ? "Play" : "Daily challenge")};
    return list_visit(lobby, visit_at(lobby, index));
}

static void draw(struct screen *screen, struct app *app, const struct canvas *canvas,
                 struct footer *footer)
{
    struct lobby *lobby = (struct lobby *)screen;
    struct canvas page =
        canvas_part(canvas, canvas_centre(canvas, (struct extent){MOST_COLUMNS, 2 * GAME_ROWS}));
    struct canvas top =
        canvas_part(&page, (struct rect){2, 0, page.columns - 4, HOUSE_MESSAGE_ROWS});
    int row = int_min(HOUSE_MESSAGE_ROWS,
                      canvas_paragraph(&top, 0,
                                       *lobby->message ? lobby->message : "Welcome to the arcade.",
                                       STYLE_VALUE));
    int split = page.columns - LEADER_COLUMNS;
    struct canvas list = widget_box(&page, (struct rect){0, row, split, page.rows - row},
                                    text_format("Lobby: you are %s", app->store->player).text);
    struct canvas leaders = widget_box(
        &page, (struct rect){split, row, LEADER_COLUMNS, page.rows - row}, "Today's leaders");
    menu_draw(&lobby->menu, count_lines(lobby), list_line, lobby, &list);
    if (count_lines(lobby) == FIXED_LINES)
        canvas_text(&list, 2, FIXED_LINES + 1, "Nobody else is here just now.", STYLE_QUIET);
    leaders_draw(&lobby->leaders, app, &leaders);
    footer_add(footer, "Up/Down", "choose");
    footer_add(footer, "Enter",
               visit_at(lobby, lobby->menu.selected)   ? "watch"
               : offer_at(lobby, lobby->menu.selected) ? "join"
                                                       : "select");
    footer_add_action(footer, ACTION_LEAVE, "to the games");
}

static void prepare(struct screen *screen, struct app *app, struct waits *waits)
{
    lookout_prepare(&((struct lobby *)screen)->lookout, app, screen, waits);
}

static enum stir attend(struct screen *screen, struct app *app, const struct waits *ready)
{
    struct lobby *lobby = (struct lobby *)screen;
    (void)ready;
    if (!lookout_is_due(&lobby->lookout, app, screen))
        return STIR_NONE;
    look(lobby, app);
    return STIR_REDRAW;
}

static void on_close(struct screen *screen, struct app *app)
{
    struct lobby *lobby = (struct lobby *)screen;
    (void)app;
    free(lobby->message);
    visits_free(&lobby->visits);
    leaders_free(&lobby->leaders);
}

void lobby_open(struct app *app)
{
    static const struct screen_type type = {.key = on_key,
                                            .draw = draw,
                                            .prepare = prepare,
                                            .attend = attend,
                                            .uncover = on_uncover,
                                            .close = on_close};
    struct lobby *lobby = memory_zeroed(1, sizeof *lobby);
    lobby->screen.type = &type;
    lobby->app = app;
    on_uncover(&lobby->screen, app);
    app_push(app, &lobby->screen);
}
