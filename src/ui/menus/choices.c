/* A player's choices, such as upgrades or a hero, listed straight from a game's tuning. */
#include <stdlib.h>

#include "base/memory.h"
#include "ui/menus/options.h"
#include "ui/screens.h"
#include "ui/widgets/footer.h"
#include "ui/widgets/menu.h"
#include "ui/widgets/widgets.h"

#define MOST_CHOICES 4

struct choices {
    struct screen screen;
    const struct course *course;
    const struct level *level;
    int32_t stars; /* that the player has to spend */
    void *tuning;
    const struct field *fields[MOST_CHOICES];
    int count;
    struct menu menu;
};

/* Passes over the options that are yet to be earned, and those that the game would refuse, such as
 * an upgrade taken twice. */
static void change(struct choices *choices, const struct field *field, int step)
{
    const struct level *level = choices->level;
    struct diagnostics none = {0};
    int count = options_count(choices->level);
    int index = options_find_chosen(choices->level, field, choices->tuning);
    for (int tries = 0; tries < count; tries++) {
        index = int_wrap(index + step, count);
        if (options_at(choices->level, index).stars > choices->stars)
            continue;
        field_store(field, options_at(choices->level, index).value, (struct location){.file = ""},
                    choices->tuning, &none);
        if (!*level->game->find_tuning_fault(choices->tuning, level->layout).text)
            break;
    }
    diag_free(&none);
}

static void on_key(struct screen *screen, struct app *app, struct key key)
{
    struct choices *choices = (struct choices *)screen;
    enum menu_result result = menu_key(&choices->menu, choices->count, key);
    if (result == MENU_LESS || result == MENU_MORE ||
        (result == MENU_CHOSEN && key.kind == KEY_CLICK)) {
        change(choices, choices->fields[choices->menu.selected], result == MENU_LESS ? -1 : 1);
        store_choose(app->store, choices->course, choices->tuning);
    } else if (result != MENU_NOTHING) {
        app_pop(app);
    }
}

static int count_locked(const struct choices *choices)
{
    int count = 0;
    for (int i = 0; i < options_count(choices->level); i++)
        count += options_at(choices->level, i).stars > choices->stars;
    return count;
}

static void draw_locked(const struct choices *choices, const struct canvas *box, int row)
{
    canvas_text(box, 0, row++,
                text_format("Medals earn more. You have %d stars.", choices->stars).text,
                STYLE_KEY);
    for (int i = 0; i < options_count(choices->level); i++) {
        struct option_text option = options_at(choices->level, i);
        if (option.stars > choices->stars)
            canvas_text(box, 2, row++,
                        text_format("%-14s at %d", options_label(option).text, option.stars).text,
                        STYLE_QUIET);
    }
}

static struct menu_item list_choice(const void *context, int index)
{
    const struct choices *choices = context;
    const struct field *field = choices->fields[index];
    int chosen = options_find_chosen(choices->level, field, choices->tuning);
    return (struct menu_item){
        .label = text_format("%s", field->help),
        text_format("< %s >", options_label(options_at(choices->level, chosen)).text)};
}

static void draw(struct screen *screen, struct app *app, const struct canvas *canvas,
                 struct footer *footer)
{
    struct choices *choices = (struct choices *)screen;
    const struct game *game = choices->level->game;
    int picture_rows = game->drawing->draw_option ? OPTION_ROWS + 1 : 0;
    int rows = choices->count + picture_rows + 6;
    int locked = count_locked(choices);
    struct canvas box =
        widget_dialog(canvas, canvas_area(canvas), (struct extent){48, rows + locked},
                      widget_label(game->choices_title).text);
    struct canvas list = canvas_part(&box, (struct rect){0, 1, box.columns, choices->count});
    (void)app;
    menu_draw(&choices->menu, choices->count, list_choice, choices, &list);
    int option = options_find_chosen(choices->level, choices->fields[choices->menu.selected],
                                     choices->tuning);
    if (game->drawing->draw_option) {
        struct canvas picture =
            canvas_part(&box, (struct rect){0, choices->count + 2, box.columns, OPTION_ROWS});
        picture.theme = &choices->level->theme;
        game->drawing->draw_option(choices->level->layout, option, &picture);
    }
    canvas_paragraph(&box, choices->count + picture_rows + 2,
                     options_at(choices->level, option).about.text, STYLE_TEXT);
    if (locked)
        draw_locked(choices, &box, rows - 1);
    footer_add(footer, "Left/Right", "change");
    if (choices->count > 1)
        footer_add(footer, "Up/Down", "choose");
    footer_add(footer, "Enter", "done");
}

static void on_close(struct screen *screen, struct app *app)
{
    (void)app;
    free(((struct choices *)screen)->tuning);
}

void choices_open(struct app *app, const struct run *run)
{
    const struct level *level = run->level;
    static const struct screen_type type = {.key = on_key, .draw = draw, .close = on_close};
    struct choices *choices = memory_zeroed(1, sizeof *choices);
    choices->screen.type = &type;
    choices->level = level;
    choices->course = run->course;
    choices->stars = options_count_stars(app->store, run->course);
    choices->tuning = memory_copy(level->tuning, level->game->tuning_size);
    for (const struct field *field = level->game->tuning; field->key; field++)
        if (game_offers_choice(level->game, field) && choices->count < MOST_CHOICES)
            choices->fields[choices->count++] = field;
    app_push(app, &choices->screen);
}
