#include "term/loop.h"

#include <errno.h>
#include <sys/select.h>
#include <time.h>
#include <unistd.h>

#include "term/decoder.h"
#include "term/display.h"
#include "term/signals.h"

/* In nanoseconds. */
#define MILLISECOND INT64_C(1000000)
#define SECOND (1000 * MILLISECOND)
#define TICK (SECOND / TICKS_PER_SECOND)
#define NEVER INT64_MAX

struct loop {
    struct app *app;
    struct canvas canvas;
    struct decoder decoder;
    int64_t now;
    int64_t next_tick;
    int64_t last_byte;
    bool is_dirty; /* the app may look different */
    bool has_key;  /* one arrived since the last tick */
    bool is_gone;  /* the terminal is */
    int ending_signal;
};

static void read_clock(struct loop *loop)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    loop->now = time.tv_sec * SECOND + time.tv_nsec;
    loop->app->now = (uint64_t)(loop->now / MILLISECOND);
}

static void take_key(struct loop *loop, struct key key)
{
    /* Time spent asleep is not owed. */
    if (!app_is_moving(loop->app) && loop->next_tick < loop->now)
        loop->next_tick = loop->now;
    app_key(loop->app, key);
    loop->is_dirty = true;
    loop->has_key |= key.kind != KEY_MOTION;
}

static void read_keys(struct loop *loop)
{
    uint8_t bytes[1024];
    ssize_t count = read(STDIN_FILENO, bytes, sizeof bytes);
    loop->is_gone = count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN);
    loop->last_byte = loop->now;
    struct key key;
    for (ssize_t i = 0; i < count; i++)
        if (decoder_feed(&loop->decoder, bytes[i], &key))
            take_key(loop, key);
}

static int64_t decoder_deadline(const struct loop *loop)
{
    int patience = decoder_patience(&loop->decoder);
    return patience < 0 ? NEVER : loop->last_byte + patience * MILLISECOND;
}

static void wait_for_input(struct loop *loop)
{
    int64_t deadline = decoder_deadline(loop);
    if (app_is_moving(loop->app) && loop->next_tick < deadline)
        deadline = loop->next_tick;
    read_clock(loop);
    int64_t wait = deadline > loop->now ? deadline - loop->now : 0;
    struct timespec timeout = {(time_t)(wait / SECOND), (long)(wait % SECOND)};
    fd_set readable;
    FD_ZERO(&readable);
    FD_SET(STDIN_FILENO, &readable);
    int ready = pselect(STDIN_FILENO + 1, &readable, NULL, NULL,
                        deadline == NEVER ? NULL : &timeout, signals_waiting_mask());
    loop->is_gone = ready < 0 && errno != EINTR;
    read_clock(loop);

    struct key key;
    if (ready > 0)
        read_keys(loop);
    else if (loop->now >= decoder_deadline(loop) && decoder_expire(&loop->decoder, &key))
        take_key(loop, key);
}

static void interrupt(struct loop *loop)
{
    app_interrupt(loop->app);
    loop->next_tick = loop->now;
    loop->is_dirty = true;
}

static void run_ticks(struct loop *loop)
{
    if (!app_is_moving(loop->app)) {
        loop->has_key = false;
        return;
    }
    /* The player has seen nothing for this long, and must not pay for it. */
    if (loop->now - loop->next_tick > SECOND)
        interrupt(loop);
    /* A key brings the next tick forward. The one after keeps its time, so the rate stays. */
    int64_t horizon = loop->now + (loop->has_key ? TICK : 0);
    for (; loop->next_tick <= horizon && app_is_moving(loop->app); loop->next_tick += TICK) {
        app_tick(loop->app);
        loop->is_dirty = true;
        loop->has_key = false;
        horizon = loop->now;
    }
}

static void draw(struct loop *loop)
{
    struct extent size = display_size();
    if (size.columns != loop->canvas.columns || size.rows != loop->canvas.rows) {
        canvas_free(&loop->canvas);
        loop->canvas = canvas_new(size);
    }
    bool was_moving = app_is_moving(loop->app);
    app_draw(loop->app, &loop->canvas);
    if (!was_moving && loop->next_tick < loop->now)
        loop->next_tick = loop->now;
    display_show(&loop->canvas);
    display_use_mouse(loop->app->store->config.input.mouse);
    if (loop->app->wants_bell)
        display_ring();
    loop->app->wants_bell = false;
    loop->is_dirty = false;
}

static void obey_signals(struct loop *loop)
{
    struct signals signals = signals_take();
    loop->ending_signal = signals.ending;
    if (signals.wants_suspend || signals.is_continued) {
        app_interrupt(loop->app);
        display_leave();
        if (signals.wants_suspend)
            signals_suspend();
        display_enter();
        loop->decoder = (struct decoder){0};
        read_clock(loop);
        interrupt(loop);
    } else if (signals.is_resized) {
        display_resize();
        loop->is_dirty = true;
    }
}

int loop_run(struct app *app)
{
    struct loop loop = {.app = app, .is_dirty = true};
    signals_catch();
    bool has_display = display_open(&app->failure);
    read_clock(&loop);
    loop.next_tick = loop.now;
    while (has_display && !app_is_over(app) && !loop.is_gone && !loop.ending_signal) {
        run_ticks(&loop);
        if (loop.is_dirty)
            draw(&loop);
        wait_for_input(&loop);
        obey_signals(&loop);
    }
    /* The run is saved first: a write to a dead terminal may never return. */
    app_close(app);
    if (has_display)
        display_close();
    signals_release();
    canvas_free(&loop.canvas);
    return loop.ending_signal;
}
