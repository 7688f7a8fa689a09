/* The first screen of a guest whose key has no name yet. */
#include <string.h>

#include "base/memory.h"
#include "kiosk/admission.h"
#include "ui/screens.h"
#include "ui/widgets/footer.h"
#include "ui/widgets/widgets.h"

#define TEXT_COLUMNS 60

struct welcome_page {
    struct screen screen;
    name_claimer *claim;
    void *context;
    char name[ADMISSION_LONGEST_NAME + 1];
    struct phrase refusal;
};

static void on_key(struct screen *screen, struct app *app, struct key key)
{
    struct welcome_page *page = (struct welcome_page *)screen;
    size_t size = strlen(page->name);
    if (key.kind != KEY_PRESS)
        return;
    page->refusal = (struct phrase){""};
    if (key.code == KEY_CODE_ENTER)
        page->refusal = page->claim(page->context, page->name);
    else if (key.code == KEY_CODE_BACKSPACE && size)
        page->name[size - 1] = '\0';
    else if (key.code >= KEY_CODE_UP)
        return;
    else if (key.native || key.code > '~' || !home_is_player_name((char[]){'a', (char)key.code, 0}))
        page->refusal = text_format("Only a to z, digits, '_', '-' and '.', please.");
    else if (size < ADMISSION_LONGEST_NAME)
        page->name[size] = (char)key.code;
    else
        app_ring(app, LOUDNESS_IMPORTANT);
}

static void draw(struct screen *screen, struct app *app, const struct canvas *canvas,
                 struct footer *footer)
{
    const struct welcome_page *page = (const struct welcome_page *)screen;
    struct canvas whole = widget_page(canvas);
    struct canvas text = canvas_part(
        &whole, (struct rect){(whole.columns - TEXT_COLUMNS) / 2, 0, TEXT_COLUMNS, whole.rows});
    (void)app;
    widget_banner(&whole, 1, "RICOTTY", (struct extent){2, 1});
    canvas_text_centred(&text, 8, "Welcome! What shall we call you?", STYLE_HEADING);
    struct canvas box = widget_dialog(&whole, (struct rect){0, 10, whole.columns, 3},
                                      (struct extent){ADMISSION_LONGEST_NAME + 1, 1}, "");
    canvas_put(&box, canvas_text(&box, 0, 0, page->name, STYLE_VALUE), 0, '_', STYLE_SELECTED);
    canvas_paragraph_centred(&text, 14, page->refusal.text, STYLE_DANGER);
    canvas_paragraph_centred(&text, 17,
                             "The others see this name in the lobby and the score tables. There is "
                             "no password: your SSH key is how the arcade will know you again.",
                             STYLE_QUIET);
    footer_add(footer, "Enter", "come in");
    footer_add(footer, "Backspace", "rub out");
    footer_add(footer, "Ctrl-C", "leave");
}

static void on_uncover(struct screen *screen, struct app *app)
{
    (void)screen;
    app_pop(app);
}

void welcome_open(struct app *app, name_claimer *claim, void *context)
{
    static const struct screen_type type = {.key = on_key, .draw = draw, .uncover = on_uncover};
    struct welcome_page *page = memory_zeroed(1, sizeof *page);
    *page = (struct welcome_page){.screen = {&type}, claim, context};
    app_push(app, &page->screen);
}
