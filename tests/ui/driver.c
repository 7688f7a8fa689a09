#include "ui/driver.h"

struct home home;
struct store store;
struct app app;
struct canvas canvas;
int bells;

const char *screen_text(void)
{
    static struct buffer text;
    buffer_free(&text);
    app_draw(&app, &canvas);
    for (int row = 0; row < canvas.rows; row++) {
        canvas_row_text(&canvas, row, &text);
        buffer_add_text(&text, "\n");
    }
    return text.bytes;
}

void wait_ticks(int ticks)
{
    for (int i = 0; i < ticks; i++) {
        app.now += 1000 / TICKS_PER_SECOND;
        app_tick(&app);
        bells += app.wants_bell;
        app.wants_bell = false;
    }
}

void type(const char *keys)
{
    for (; *keys; keys++) {
        int code = *keys == '\n' ? KEY_CODE_ENTER : *keys == '\b' ? KEY_CODE_BACKSPACE : *keys;
        screen_text();
        app_key(&app, (struct key){.kind = KEY_PRESS, .code = code});
        wait_ticks(10);
    }
}

void choose(const char *label)
{
    for (int i = 0; i < 40 && !strstr(screen_text(), text_format("> %s", label).text); i++)
        type("j");
    assert_contains(screen_text(), text_format("> %s", label).text);
    type("\n");
}

void leave_to_title(void)
{
    for (int i = 0; i < APP_MOST_SCREENS && app.depth > 1; i++)
        type("q");
    ck_assert_uint_eq(app.depth, 1);
}

static void open_title(void)
{
    bells = 0;
    store_open(&store, &home, games_all, "tester");
    app_open(&app, games_all, &store, (struct request){.difficulty = store.config.play.difficulty});
    canvas = canvas_new((struct extent){APP_LEAST_COLUMNS, APP_LEAST_ROWS});
    /* Its levels never change, so tests can count on them. */
    if (!store.choices.all.count)
        app.course = COURSE_CLASSIC;
    title_open(&app);
}

void start(void)
{
    home_find(&home);
    open_title();
}

void start_as_guest(void)
{
    home_find_hosted(&home, sandbox_path("kiosk").text, "tester");
    open_title();
}

void stop(void)
{
    app_close(&app);
    store_close(&store);
    home_free(&home);
    canvas_free(&canvas);
}

void lose_game(void)
{
    for (int i = 0; i < 2000 && !strstr(screen_text(), "Game over"); i++)
        type("ha ");
    assert_contains(screen_text(), "Game over");
}
