/* Setting up a game for two: which, with whom, and where; or joining one that is open. */
#include "base/memory.h"
#include "store/library.h"
#include "ui/menus/lookout.h"
#include "ui/menus/preview.h"
#include "ui/screens.h"
#include "ui/widgets/footer.h"
#include "ui/widgets/menu.h"
#include "ui/widgets/widgets.h"

#define LIST_COLUMNS 37
#define ABOUT_ROWS 9

/* The open games follow these. */
enum pairing_line { LINE_PARTNER, LINE_GAME, LINE_COURSE, LINE_LEVEL, LINE_START, FIXED_LINES };

/* The first three are the bot, in the order of `enum skill`. */
enum { PARTNER_KEYBOARD = SKILL_EXPERT + 1, PARTNER_TERMINAL, PARTNERS };

struct pairing {
    struct screen screen;
    struct request request;
    struct menu menu;
    const struct game *game; /* its table for one */
    int partner;
    struct paths courses; /* their names */
    int course;
    struct preview preview;
    struct lookout lookout;
};

static struct setup_source source_of(struct pairing *pairing, const struct app *app)
{
    pairing->request = app->request;
    pairing->request.is_for_two = true;
    return (struct setup_source){app->games, app->store->home, &pairing->request};
}

static void show_level(struct pairing *pairing, const struct app *app, int index)
{
    preview_open(&pairing->preview, source_of(pairing, app), pairing->game,
                 pairing->courses.items[pairing->course], index);
}

static bool add_course(void *context, const struct course *course, const char *folder,
                       bool has_faults)
{
    struct pairing *pairing = context;
    (void)folder;
    if (course->game == pairing->game && !has_faults &&
        !text_equals(course->name, pairing->courses.items[0]))
        paths_add(&pairing->courses, course->name);
    return true;
}

static void show_game(struct pairing *pairing, const struct app *app, const struct game *game)
{
    pairing->game = game;
    pairing->course = 0;
    paths_free(&pairing->courses);
    paths_add(&pairing->courses, course_usual_name(game->for_two));
    paths_add(&pairing->courses, COURSE_ENDLESS);
    library_visit(app->games, app->store->home, add_course, pairing);
    show_level(pairing, app, 0);
}

/* Generated levels are dealt only when a game begins. */
static bool offers_levels(const struct pairing *pairing)
{
    return pairing->preview.setup && !pairing->preview.setup->course.purpose;
}

static void change(struct pairing *pairing, const struct app *app, int step)
{
    if (pairing->menu.selected == LINE_PARTNER) {
        pairing->partner = int_wrap(pairing->partner + step, PARTNERS);
    } else if (pairing->menu.selected == LINE_GAME) {
        show_game(pairing, app, game_after(app->games, pairing->game, step));
    } else if (pairing->menu.selected == LINE_COURSE) {
        pairing->course = int_wrap(pairing->course + step, (int32_t)pairing->courses.count);
        show_level(pairing, app, 0);
    } else if (pairing->menu.selected == LINE_LEVEL && offers_levels(pairing)) {
        show_level(pairing, app, (int)pairing->preview.run.index + step);
    }
}

static struct company company_of(const struct pairing *pairing)
{
    if (pairing->partner < PARTNER_KEYBOARD)
        return (struct company){COMPANY_BOT,
                                &pairing->game->for_two->playtest->players[pairing->partner]};
    return (struct company){
        pairing->partner == PARTNER_KEYBOARD ? COMPANY_KEYBOARD : COMPANY_TERMINAL, NULL};
}

static void start(struct pairing *pairing, struct app *app)
{
    struct diagnostics diag = {0};
    struct play_options options = {.level = pairing->preview.run.index,
                                   .company = company_of(pairing)};
    struct setup *setup = setup_open_named(source_of(pairing, app), pairing->game,
                                           pairing->courses.items[pairing->course], &diag);
    if (setup)
        options.level %= setup->course.count; /* its author may have been at work */
    if (!setup || !match_open(app, setup, options, &diag))
        app_report(app, &diag);
    diag_free(&diag);
}

/* NULL unless the line is that of an open game. */
static const struct offer *offer_at(const struct pairing *pairing, int line)
{
    const struct offers *offers = &pairing->lookout.offers;
    return line >= FIXED_LINES && line < FIXED_LINES + offers->count
               ? &offers->items[line - FIXED_LINES]
               : NULL;
}

static void on_key(struct screen *screen, struct app *app, struct key key)
{
    struct pairing *pairing = (struct pairing *)screen;
    enum menu_result result =
        menu_key(&pairing->menu, FIXED_LINES + pairing->lookout.offers.count, key);
    const struct offer *offer = offer_at(pairing, pairing->menu.selected);
    bool is_clicked_on =
        result == MENU_CHOSEN && key.kind == KEY_CLICK && pairing->menu.selected < LINE_START;
    if (key.action == ACTION_HELP)
        help_open(app, (offer ? offer->game : pairing->game)->for_two, NULL);
    else if (result == MENU_LESS || result == MENU_MORE || is_clicked_on)
        change(pairing, app, result == MENU_LESS ? -1 : 1);
    else if (result == MENU_CHOSEN && offer)
        match_join(app, offer);
    else if (result == MENU_CHOSEN)
        start(pairing, app);
    else if (result == MENU_BACK)
        app_pop(app);
}

static struct phrase name_partner(const struct pairing *pairing)
{
    struct company company = company_of(pairing);
    if (company.kind == COMPANY_BOT)
        return text_format("the bot: %s", company.bot->name);
    return text_format(company.kind == COMPANY_KEYBOARD ? "this keyboard" : "another terminal");
}

static struct menu_item offer_choice(const char *label, const char *value)
{
    return (struct menu_item){.label = text_format("%s", label),
                              text_format("< %s >", text_shorten(value, 18).text)};
}

static struct menu_item list_line(const void *context, int index)
{
    const struct pairing *pairing = context;
    const struct run *run = &pairing->preview.run;
    const struct offer *offer = offer_at(pairing, index);
    if (offer)
        return (struct menu_item){.label = lookout_label(offer),
                                  text_format("%s", offer->game->name),
                                  text_format("%s", index == FIXED_LINES ? "Open games" : ""),
                                  .is_dim = !offer->is_of_this_edition};
    if (index == LINE_PARTNER)
        return offer_choice("With", name_partner(pairing).text);
    if (index == LINE_GAME)
        return offer_choice("Game", pairing->game->name);
    if (index == LINE_COURSE)
        return offer_choice("Course", run->level ? run->course->info.title
                                                 : pairing->courses.items[pairing->course]);
    if (index == LINE_LEVEL && run->level && offers_levels(pairing))
        return offer_choice("Level",
                            text_format("%zu %s", run->index + 1, run->level->info.title).text);
    if (index == LINE_LEVEL)
        return (struct menu_item){.label = text_format("Level"),
                                  text_format("%s", run->level ? "new each time" : ""),
                                  .is_dim = true};
    return (struct menu_item){
        .label = text_format(pairing->partner == PARTNER_TERMINAL ? "Open the game" : "Start")};
}

static const char *explain_partner(const struct pairing *pairing, const struct home *home)
{
    if (pairing->partner < PARTNER_KEYBOARD)
        return "Left and Right choose the bot's strength, or a person.";
    if (pairing->partner == PARTNER_KEYBOARD)
        return "One of you has wasd, and the other the arrows.";
    return home->shared ? "Any guest of this arcade can join from their menu."
                        : "A second ricotty of yours, on this machine, can join from its menu.";
}

static void draw_about(const struct pairing *pairing, const struct app *app,
                       const struct canvas *canvas)
{
    const struct offer *offer = offer_at(pairing, pairing->menu.selected);
    const struct game *game = offer ? offer->game : pairing->game;
    int row = canvas_paragraph(canvas, 0, game->for_two->summary, STYLE_HEADING) + 1;
    canvas_paragraph(canvas, row,
                     offer ? lookout_describe(offer).text
                           : explain_partner(pairing, app->store->home),
                     STYLE_TEXT);
}

static void draw(struct screen *screen, struct app *app, const struct canvas *canvas,
                 struct footer *footer)
{
    struct pairing *pairing = (struct pairing *)screen;
    struct spread spread = widget_spread(canvas, LIST_COLUMNS, ABOUT_ROWS, "Two players");
    menu_draw(&pairing->menu, FIXED_LINES + pairing->lookout.offers.count, list_line, pairing,
              &spread.list);
    draw_about(pairing, app, &spread.about);
    preview_draw(app, &pairing->preview, &spread.picture);
    footer_add(footer, "Enter", offer_at(pairing, pairing->menu.selected) ? "join" : "start");
    footer_add(footer, "Left/Right", "change");
    footer_add(footer, "Up/Down", "choose");
    footer_add_action(footer, ACTION_HELP, "help");
    footer_add_action(footer, ACTION_LEAVE, "back");
}

static const struct theme *theme_of(const struct screen *screen)
{
    const struct level *level = ((const struct pairing *)screen)->preview.run.level;
    return level ? &level->theme : NULL;
}

static void prepare(struct screen *screen, struct app *app, struct waits *waits)
{
    lookout_prepare(&((struct pairing *)screen)->lookout, app, screen, waits);
}

static enum stir attend(struct screen *screen, struct app *app, const struct waits *ready)
{
    struct pairing *pairing = (struct pairing *)screen;
    const struct offer *offer = offer_at(pairing, pairing->menu.selected);
    struct door_name chosen = offer ? offer->door : (struct door_name){""};
    (void)ready;
    if (!lookout_is_due(&pairing->lookout, app, screen) || !lookout_look(&pairing->lookout, app))
        return STIR_NONE;
    /* The choice stays on the same game, and never slips to another's. */
    pairing->menu.selected = int_min(pairing->menu.selected, LINE_START);
    for (int line = FIXED_LINES; (offer = offer_at(pairing, line)); line++)
        if (text_equals(offer->door.text, chosen.text))
            pairing->menu.selected = line;
    return STIR_REDRAW;
}

static void on_close(struct screen *screen, struct app *app)
{
    struct pairing *pairing = (struct pairing *)screen;
    (void)app;
    preview_close(&pairing->preview);
    paths_free(&pairing->courses);
}

void pairing_open(struct app *app)
{
    static const struct screen_type type = {.key = on_key,
                                            .draw = draw,
                                            .theme = theme_of,
                                            .prepare = prepare,
                                            .attend = attend,
                                            .close = on_close};
    struct pairing *pairing = memory_zeroed(1, sizeof *pairing);
    pairing->screen.type = &type;
    pairing->partner = SKILL_ORDINARY;
    show_game(pairing, app, *app->games);
    lookout_look(&pairing->lookout, app);
    app_push(app, &pairing->screen);
}
