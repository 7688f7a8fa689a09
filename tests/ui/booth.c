#include "ui/booth.h"

#include "base/memory.h"

#define MOST_BOOTHS 6

static struct booth *booths[MOST_BOOTHS];
static uint64_t now = 1000;
static uint64_t opened;

struct buffer booths_log;

static void log_line(enum severity severity, const char *line)
{
    buffer_format(&booths_log, "%d %s\n", severity, line);
}

struct booth *booth_open(const char *guest)
{
    struct booth *booth = memory_zeroed(1, sizeof *booth);
    if (guest) {
        home_find_hosted(&booth->home, sandbox_path("kiosk").text, NULL);
        booth->home.log = log_line;
        ck_assert(!*admission_open(&booth->admission, &booth->home, guest, NULL).text);
    } else {
        home_find(&booth->home);
    }
    store_open(&booth->store, &booth->home, games_all, guest ? guest : "tester");
    app_open(&booth->app, games_all, &booth->store,
             (struct request){.difficulty = DIFFICULTY_NORMAL});
    booth->app.presence = guest ? &booth->admission.presence : NULL;
    booth->app.now = now;
    booth->app.chance.state = ++opened;
    booth->canvas = canvas_new((struct extent){APP_LEAST_COLUMNS, APP_LEAST_ROWS});
    /* A bot that plays on the title screen would be most of a test's time. */
    booth->store.config.display.reduced_motion = true;
    title_open(&booth->app);
    size_t slot = 0;
    while (slot + 1 < MOST_BOOTHS && booths[slot])
        slot++;
    ck_assert_ptr_null(booths[slot]);
    booths[slot] = booth;
    return booth;
}

void booth_close(struct booth *booth)
{
    for (size_t slot = 0; slot < MOST_BOOTHS; slot++)
        booths[slot] = booths[slot] == booth ? NULL : booths[slot];
    app_close(&booth->app);
    diag_free(&booth->app.failure);
    store_finish(&booth->store);
    store_close(&booth->store);
    admission_close(&booth->admission);
    home_free(&booth->home);
    canvas_free(&booth->canvas);
    buffer_free(&booth->text);
    free(booth);
}

void booths_wait(int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        now += 17;
        for (size_t slot = 0; slot < MOST_BOOTHS; slot++) {
            if (!booths[slot] || booths[slot]->is_frozen)
                continue;
            booths[slot]->app.now = now;
            exercise_attend(&booths[slot]->app);
            app_tick(&booths[slot]->app);
            exercise_attend(&booths[slot]->app);
        }
    }
}

const char *booth_text(struct booth *booth)
{
    buffer_free(&booth->text);
    app_draw(&booth->app, &booth->canvas);
    for (int row = 0; row < booth->canvas.rows; row++) {
        canvas_row_text(&booth->canvas, row, &booth->text);
        buffer_add_text(&booth->text, "\n");
    }
    return booth->text.bytes;
}

void booth_type(struct booth *booth, const char *keys)
{
    static const char marks[] = "\n\b<>^V";
    static const int codes[] = {KEY_CODE_ENTER, KEY_CODE_BACKSPACE, KEY_CODE_LEFT,
                                KEY_CODE_RIGHT, KEY_CODE_UP,        KEY_CODE_DOWN};
    for (; *keys; keys++) {
        const char *mark = strchr(marks, *keys);
        booth_text(booth);
        app_key(&booth->app,
                (struct key){.kind = KEY_PRESS, .code = mark ? codes[mark - marks] : *keys});
        booths_wait(10);
    }
}

void booth_point_at(struct booth *booth, const char *label)
{
    struct phrase line = text_format("> %s", label);
    for (int i = 0; i < 40 && !strstr(booth_text(booth), line.text); i++)
        booth_type(booth, "V");
    assert_contains(booth_text(booth), line.text);
}

void booth_choose(struct booth *booth, const char *label)
{
    booth_point_at(booth, label);
    booth_type(booth, "\n");
}

void booth_set(struct booth *booth, const char *label, const char *value)
{
    struct phrase shown = text_format("< %s", value);
    booth_point_at(booth, label);
    for (int i = 0; i < 40 && !strstr(booth_text(booth), shown.text); i++)
        booth_type(booth, ">");
    assert_contains(booth_text(booth), shown.text);
}

void booth_await(struct booth *booth, const char *text, int most_seconds)
{
    for (int i = 0; i < 4 * most_seconds && !strstr(booth_text(booth), text); i++)
        booths_wait(TICKS_PER_SECOND / 4);
    assert_contains(booth_text(booth), text);
}
