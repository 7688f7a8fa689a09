#include "ui/edit/ask.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "ui/widgets/footer.h"
#include "ui/widgets/menu.h"
#include "ui/widgets/widgets.h"

#define BOX_COLUMNS 70
#define ABOUT_ROWS 3
#define MOST_TEXT_BYTES 1000

struct asking {
    struct screen screen;
    struct screen *under; /* or NULL */
    const struct theme *plain;
    struct phrase title, about;
    bool is_answered;
};

struct choosing {
    struct asking asking;
    struct choice_question question;
    struct phrase choices[ASK_MOST_CHOICES];
    int count;
    struct menu menu;
};

struct typing {
    struct asking asking;
    struct text_question question;
    char text[MOST_TEXT_BYTES + 1];
    size_t caret;  /* in bytes */
    bool is_fresh; /* nothing has been pressed yet */
    struct phrase fault;
};

static const struct theme *theme_of(const struct screen *screen)
{
    const struct asking *asking = (const struct asking *)screen;
    return asking->under && asking->under->type->theme ? asking->under->type->theme(asking->under)
                                                       : asking->plain;
}

static void begin(struct asking *asking, struct app *app, const struct screen_type *type,
                  const char *title, const char *about)
{
    *asking = (struct asking){.screen.type = type,
                              .under = app->depth ? app->screens[app->depth - 1] : NULL,
                              .plain = &app->theme,
                              .title = text_shorten(title, BOX_COLUMNS - 4),
                              .about = text_format("%s", about)};
    app_push(app, &asking->screen);
}

/* Returns the rows of the box below what it is about. */
static struct canvas draw_box(const struct asking *asking, struct app *app,
                              const struct canvas *canvas, int rows)
{
    if (asking->under)
        asking->under->type->draw(asking->under, app, canvas, &(struct footer){.app = app});
    int about_rows = 2 + (text_width(asking->about.text) + BOX_COLUMNS / 8) / BOX_COLUMNS;
    struct canvas box =
        widget_dialog(canvas, canvas_area(canvas), (struct extent){BOX_COLUMNS, about_rows + rows},
                      asking->title.text);
    canvas_paragraph(&box, 0, asking->about.text, STYLE_TEXT);
    return canvas_part(&box, (struct rect){0, about_rows, box.columns, rows});
}

static void choose_by_key(struct screen *screen, struct app *app, struct key key)
{
    struct choosing *choosing = (struct choosing *)screen;
    /* In the editor s saves, so here it must not move down to an answer that loses work. */
    if (key.action != ACTION_LEAVE && key.code >= 'a' && key.code <= 'z')
        return;
    enum menu_result result = menu_key(&choosing->menu, choosing->count, key);
    /* Space may still be down from painting. */
    choosing->asking.is_answered = result == MENU_CHOSEN && key.code != ' ';
    if (choosing->asking.is_answered || result == MENU_BACK)
        app_pop(app);
}

static struct menu_item list_choice(const void *context, int index)
{
    return (struct menu_item){.label = ((const struct choosing *)context)->choices[index]};
}

static void draw_choices(struct screen *screen, struct app *app, const struct canvas *canvas,
                         struct footer *footer)
{
    struct choosing *choosing = (struct choosing *)screen;
    struct canvas list = draw_box(&choosing->asking, app, canvas, choosing->count);
    menu_draw(&choosing->menu, choosing->count, list_choice, choosing, &list);
    footer_add(footer, "Up/Down", "choose");
    footer_add(footer, "Enter", "select");
    footer_add(footer, "Esc", "back");
}

static void give_choice(struct screen *screen, struct app *app)
{
    struct choosing *choosing = (struct choosing *)screen;
    if (choosing->asking.is_answered)
        choosing->question.answer(choosing->question.context, app, choosing->menu.selected);
}

void ask_choice(struct app *app, struct choice_question question)
{
    static const struct screen_type type = {
        .key = choose_by_key, .draw = draw_choices, .theme = theme_of, .close = give_choice};
    struct choosing *choosing = memory_zeroed(1, sizeof *choosing);
    choosing->question = question;
    for (; question.choices[choosing->count]; choosing->count++)
        choosing->choices[choosing->count] = text_format("%s", question.choices[choosing->count]);
    begin(&choosing->asking, app, &type, question.title, question.about);
}

void ask_game(struct app *app, const char *about, void (*answer)(void *, struct app *, int),
              void *context)
{
    struct choice_question question = {
        .title = "Which game?", .about = about, .answer = answer, .context = context};
    struct phrase lines[ASK_MOST_CHOICES];
    for (int i = 0; i < ASK_MOST_CHOICES && app->games[i]; i++) {
        lines[i] = text_format("%-8s%s", app->games[i]->name, app->games[i]->summary);
        question.choices[i] = lines[i].text;
    }
    ask_choice(app, question);
}

/* Where the character before or after the caret starts. */
static size_t step_caret(const struct typing *typing, int step)
{
    size_t at = typing->caret;
    if (step < 0 ? at == 0 : !typing->text[at])
        return at;
    do
        at = step < 0 ? at - 1 : at + 1;
    while (at > 0 && (typing->text[at] & 0xC0) == 0x80);
    return at;
}

static void replace(struct typing *typing, size_t from, size_t to, const char *text)
{
    size_t size = strlen(text);
    size_t rest = strlen(typing->text + to) + 1;
    if (from + size + rest > sizeof typing->text)
        return;
    memmove(typing->text + from + size, typing->text + to, rest);
    for (typing->caret = from; *text; text++)
        typing->text[typing->caret++] = *text;
}

static void edit_text(struct typing *typing, struct key key)
{
    int character = key.native ? key.native : key.code;
    size_t end = strlen(typing->text);
    if (key.code == KEY_CODE_LEFT || key.code == KEY_CODE_RIGHT) {
        typing->caret = step_caret(typing, key.code == KEY_CODE_LEFT ? -1 : 1);
    } else if (key.code == KEY_CODE_HOME || key.code == KEY_CODE_END) {
        typing->caret = key.code == KEY_CODE_HOME ? 0 : end;
    } else if (key.code == KEY_CODE_BACKSPACE) {
        replace(typing, step_caret(typing, -1), typing->caret, "");
    } else if (key.code == KEY_CODE_DELETE) {
        replace(typing, typing->is_fresh ? 0 : typing->caret, step_caret(typing, 1), "");
    } else if (character >= ' ' && character <= UINT16_MAX &&
               text_is_printable((uint32_t)character)) {
        struct buffer typed = {0};
        buffer_add_character(&typed, (uint16_t)character);
        replace(typing, typing->is_fresh ? 0 : typing->caret, typing->caret, typed.bytes);
        buffer_free(&typed);
    }
    typing->is_fresh = false;
}

/* Of the text as it would be answered, which is trimmed. */
static struct phrase find_fault(const struct typing *typing)
{
    const struct text_question *question = &typing->question;
    char *text = memory_copy_text(typing->text);
    struct phrase fault =
        question->check ? question->check(question->context, text_trim(text)) : (struct phrase){""};
    free(text);
    return fault;
}

static void type_by_key(struct screen *screen, struct app *app, struct key key)
{
    struct typing *typing = (struct typing *)screen;
    if (key.kind != KEY_PRESS)
        return;
    typing->fault = key.code == KEY_CODE_ENTER ? find_fault(typing) : (struct phrase){""};
    typing->asking.is_answered = key.code == KEY_CODE_ENTER && !*typing->fault.text;
    if (typing->asking.is_answered || key.code == KEY_CODE_ESCAPE)
        app_pop(app);
    else
        edit_text(typing, key);
}

/* It scrolls so that the caret shows. */
static void draw_line(const struct typing *typing, const struct canvas *line)
{
    char before[sizeof typing->text] = "";
    strncat(before, typing->text, typing->caret);
    int caret = text_width(before);
    int shift = int_max(0, caret - (line->columns - 3));
    struct canvas room = canvas_part(line, (struct rect){2, 0, line->columns - 2, 1});
    canvas_text(line, 0, 0, ">", STYLE_KEY);
    canvas_text(&room, -shift, 0, typing->text, typing->is_fresh ? STYLE_SELECTED : STYLE_VALUE);
    if (typing->text[typing->caret])
        canvas_restyle(&room, caret - shift, 0, STYLE_SELECTED);
    else
        canvas_put(&room, caret - shift, 0, '_', STYLE_KEY);
}

static void draw_text(struct screen *screen, struct app *app, const struct canvas *canvas,
                      struct footer *footer)
{
    struct typing *typing = (struct typing *)screen;
    struct canvas box = draw_box(&typing->asking, app, canvas, ABOUT_ROWS);
    draw_line(typing, &box);
    canvas_paragraph(&box, 1, typing->fault.text, STYLE_DANGER);
    footer_add(footer, "Enter", "done");
    footer_add(footer, "Left/Right", "move");
    footer_add(footer, "Esc", "back");
}

static void give_text(struct screen *screen, struct app *app)
{
    struct typing *typing = (struct typing *)screen;
    if (typing->asking.is_answered)
        typing->question.answer(typing->question.context, app, text_trim(typing->text));
}

void ask_text(struct app *app, struct text_question question)
{
    static const struct screen_type type = {
        .key = type_by_key, .draw = draw_text, .theme = theme_of, .close = give_text};
    struct typing *typing = memory_zeroed(1, sizeof *typing);
    if (strlen(question.text) > MOST_TEXT_BYTES) {
        app_notify(app, "That is too long to change here. Use a text editor for it.");
        free(typing);
        return;
    }
    typing->question = question;
    typing->is_fresh = true;
    replace(typing, 0, 0, question.text);
    begin(&typing->asking, app, &type, question.title, question.about);
}
