#include "term/loop.h"

#include <errno.h>
#include <sys/select.h>
#include <time.h>
#include <unistd.h>

#include "base/memory.h"
#include "term/cadence.h"
#include "term/decoder.h"
#include "term/display.h"
#include "term/output.h"
#include "term/pacer.h"
#include "term/signals.h"

/* In nanoseconds. */
#define NEVER INT64_MAX
/* How long a silent terminal may keep a leaving program waiting. */
#define DRAIN_TIME (700 * MILLISECOND)
/* How long keys, and likewise overdue ticks, may keep signals and frames waiting. */
#define LONGEST_BURST (30 * MILLISECOND)

/* In company, a terminal with nothing new to show is still asked this often whether it is there. */
#define PULSE_GAP (400 * MILLISECOND)

/* The flags of the kitty keyboard protocol that together promise every release. */
#define RELEASE_FLAGS 10

struct loop {
    struct app *app;
    struct loop_options options;
    struct canvas canvas;
    uint8_t input[1024];
    size_t input_size, input_taken;
    struct decoder decoder;
    struct pacer pacer;
    struct cadence cadence;
    int64_t now, started, next_tick, last_byte, last_key;
    int64_t last_output;  /* when the terminal last took some, or had none waiting */
    int64_t last_heard;   /* when it last sent anything, or nobody depended on that */
    bool is_in_company;   /* see peer/waits.h */
    bool knows_key_flags; /* the terminal speaks the kitty protocol */
    bool has_releases;    /* and has granted what was asked of it */
    bool is_dirty;        /* the app may look different */
    bool has_key;         /* one arrived since the last tick */
    bool is_gone;         /* the terminal is */
    bool is_leaving;      /* keys are dropped, and only answers are read */
    int answers_owed;     /* while it leaves */
    int ending_signal;
    size_t tidied_depth; /* of the app's screens, when memory was last given back */
};

static int64_t sooner(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static int64_t later(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

static int64_t clock_now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec * SECOND + time.tv_nsec;
}

static void read_clock(struct loop *loop)
{
    loop->now = clock_now();
    loop->app->now = (uint64_t)(loop->now / MILLISECOND);
}

static void start_clocks(struct loop *loop)
{
    read_clock(loop);
    loop->started = loop->next_tick = loop->last_key = loop->now;
    loop->last_output = loop->last_heard = loop->now;
}

/* Time spent asleep is not owed. Call it before whatever may set the app moving. */
static void forgive_sleep(struct loop *loop)
{
    if (!app_is_moving(loop->app) && loop->next_tick < loop->now)
        loop->next_tick = loop->now;
}

static void interrupt(struct loop *loop)
{
    app_interrupt(loop->app);
    loop->is_dirty = true;
}

static void run_ticks(struct loop *loop)
{
    if (!app_is_moving(loop->app)) {
        loop->has_key = false;
        return;
    }
    /* The player has seen nothing for a second, and must not pay for it. */
    bool is_late = loop->now - loop->next_tick > SECOND;
    if (is_late)
        loop->next_tick = loop->now;
    bool is_stalled = pacer_is_stalled(&loop->pacer, loop->now / MILLISECOND) ||
                      loop->now - loop->last_output > SECOND;
    if (is_late || (is_stalled && !loop->is_in_company))
        interrupt(loop);
    loop->app->is_link_strained = pacer_is_strained(&loop->pacer, loop->now / MILLISECOND);

    /* A key brings the next tick forward. The one after keeps its time, so the rate stays. */
    int64_t horizon = loop->now + (loop->has_key ? TICK : 0);
    int64_t cutoff = clock_now() + LONGEST_BURST;
    while (loop->next_tick <= horizon && app_is_moving(loop->app) && clock_now() < cutoff) {
        app_tick(loop->app);
        loop->next_tick += TICK;
        loop->is_dirty = true;
        loop->has_key = false;
        horizon = loop->now;
    }
}

static void take_key(struct loop *loop, struct key key)
{
    /* Ticks that were put off until the next frame came before this key. */
    if (!loop->has_key)
        run_ticks(loop);
    forgive_sleep(loop);
    cadence_note_key(&loop->cadence, key, loop->now);
    key.will_be_released = key.kind == KEY_PRESS && loop->has_releases;
    app_key(loop->app, key);
    loop->is_dirty = true;
    loop->has_key |= key.kind != KEY_MOTION;
    loop->last_key = loop->now;
}

static void take_report(struct loop *loop, const struct terminal_report *report)
{
    switch (report->kind) {
    case REPORT_ANSWER:
        loop->answers_owed--;
        pacer_note_answer(&loop->pacer, loop->now / MILLISECOND);
        break;
    case REPORT_KEY_FLAGS:
        loop->knows_key_flags = true;
        loop->has_releases =
            display_has_key_flags() && (report->value & RELEASE_FLAGS) == RELEASE_FLAGS;
        break;
    case REPORT_SYNCHRONIZED:
        display_synchronize();
        break;
    case REPORT_SIGNAL:
        raise(report->value);
        break;
    case REPORT_KEY:
        if (!loop->is_leaving)
            take_key(loop, report->key);
        break;
    }
}

static void read_input(struct loop *loop)
{
    ssize_t count = read(STDIN_FILENO, loop->input, sizeof loop->input);
    loop->is_gone = count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN);
    loop->input_taken = 0;
    loop->input_size = count > 0 ? (size_t)count : 0;
    loop->last_heard = loop->now;
}

static bool has_input(const struct loop *loop)
{
    return loop->input_taken < loop->input_size;
}

/* What there is no time for waits for the next turn of the loop. */
static void take_input(struct loop *loop)
{
    size_t first = loop->input_taken;
    size_t answers = 0;
    while (has_input(loop)) {
        struct terminal_report report;
        if (!decoder_feed(&loop->decoder, loop->input[loop->input_taken++], &report))
            continue;
        answers += report.kind == REPORT_ANSWER;
        take_report(loop, &report);
        if (clock_now() - loop->now >= LONGEST_BURST)
            break;
    }
    /* Answers must not keep alive a paste whose end was lost, which would swallow every key. */
    if (loop->input_taken - first != answers * (sizeof "\033[0n" - 1))
        loop->last_byte = loop->now;
}

static int64_t decoder_deadline(const struct loop *loop)
{
    int patience = decoder_patience(&loop->decoder);
    return patience < 0 ? NEVER : loop->last_byte + patience * MILLISECOND;
}

/* Leaves in `waits` what is ready. Returns whether it slept its time out, with nothing ready. */
static bool sleep_until(struct loop *loop, int64_t deadline, struct waits *waits)
{
    if (waits->deadline != WAITS_NEVER)
        deadline = sooner(deadline, (int64_t)waits->deadline * MILLISECOND);
    int64_t wait = deadline > loop->now ? deadline - loop->now : 0;
    struct timespec timeout = {(time_t)(wait / SECOND), (long)(wait % SECOND)};
    waits_add_reader(waits, STDIN_FILENO);
    if (output_backlog())
        waits_add_writer(waits, STDOUT_FILENO);
    int ready = pselect(waits->highest + 1, &waits->readable, &waits->writable, NULL,
                        deadline == NEVER ? NULL : &timeout, signals_waiting_mask());
    loop->is_gone = ready < 0 && errno != EINTR;
    read_clock(loop);
    if (ready <= 0)
        waits_begin(waits, 0);
    waits->now = loop->app->now;
    return ready == 0 && wait > 0;
}

static void attend_to_others(struct loop *loop, const struct waits *ready)
{
    if (!loop->is_in_company)
        loop->last_heard = loop->now;
    int64_t last_sign = loop->pacer.is_answered ? loop->last_heard : loop->last_output;
    loop->app->silence = (uint64_t)((loop->now - last_sign) / MILLISECOND);
    forgive_sleep(loop);
    enum stir stir = app_attend(loop->app, ready);
    loop->is_dirty |= stir >= STIR_REDRAW;
    loop->has_key |= stir == STIR_HURRY;
    if (stir == STIR_HURRY)
        cadence_note_news(&loop->cadence, loop->now);
}

static void wait_until(struct loop *loop, int64_t deadline)
{
    struct waits waits;
    read_clock(loop);
    app_prepare(loop->app, &waits);
    loop->is_in_company = waits.is_in_company;
    bool has_slept =
        sleep_until(loop, has_input(loop) ? 0 : sooner(deadline, decoder_deadline(loop)), &waits);

    if (!output_backlog() || FD_ISSET(STDOUT_FILENO, &waits.writable)) {
        output_flush();
        loop->last_output = loop->now;
    }
    if (!has_input(loop) && waits_can_read(&waits, STDIN_FILENO))
        read_input(loop);
    attend_to_others(loop, &waits);
    struct terminal_report report;
    if (has_input(loop))
        take_input(loop);
    else if (loop->now >= decoder_deadline(loop) && decoder_expire(&loop->decoder, &report))
        take_report(loop, &report);
    if (!has_slept)
        signals_let_in();
}

static int64_t idle_deadline(const struct loop *loop)
{
    return loop->options.idle_seconds ? loop->last_key + loop->options.idle_seconds * SECOND
                                      : NEVER;
}

/* When the link has room for a frame. */
static int64_t link_time(const struct loop *loop)
{
    return output_backlog() ? NEVER : pacer_next_frame(&loop->pacer) * MILLISECOND;
}

static int64_t frame_time(const struct loop *loop)
{
    return later(link_time(loop), cadence_next_frame(&loop->cadence));
}

/* Ticks wait for the frame that shows them, unless a key or another player waits for them. */
static int64_t tick_deadline(const struct loop *loop)
{
    if (loop->has_key || loop->is_in_company)
        return loop->next_tick;
    return cadence_next_wake(&loop->cadence, loop->now, loop->next_tick, frame_time(loop));
}

static int64_t next_deadline(const struct loop *loop)
{
    if (app_is_moving(loop->app))
        return sooner(idle_deadline(loop), tick_deadline(loop));
    return sooner(idle_deadline(loop), loop->is_dirty ? frame_time(loop) : NEVER);
}

static void set_modes(struct loop *loop)
{
    const struct config *config = &loop->app->store->config;
    /* A line that drops leaves the terminal in this mode, so it is on only while it is of use. */
    bool wants_flags =
        loop->knows_key_flags && config->input.key_release && app_is_steered(loop->app);
    loop->has_releases &= wants_flags;
    display_use_key_flags(wants_flags);
    display_use_mouse(config->input.mouse);
}

static void draw(struct loop *loop)
{
    struct extent size = display_size();
    if (size.columns != loop->canvas.columns || size.rows != loop->canvas.rows) {
        canvas_free(&loop->canvas);
        loop->canvas = canvas_new(size);
    }
    forgive_sleep(loop);
    app_draw(loop->app, &loop->canvas);
    size_t bytes = display_queue(&loop->canvas, loop->app->wants_bell);
    if (bytes)
        display_send(pacer_note_frame(&loop->pacer, loop->now / MILLISECOND, (int)bytes));
    /* In company every tick wakes the loop anyway, and a frame that showed nothing new must not
     * hold back the other player's next move. */
    if (bytes || !loop->is_in_company || loop->cadence.owes_answer)
        cadence_note_frame(&loop->cadence, loop->now, loop->has_key);
    loop->app->wants_bell = loop->is_dirty = false;
}

/* Whoever keeps the app in company also wakes it this often. */
static void ask_for_pulse(struct loop *loop)
{
    if (loop->is_in_company && loop->pacer.is_answered && loop->now >= link_time(loop) &&
        loop->now - loop->pacer.last_question * MILLISECOND >= PULSE_GAP)
        pacer_note_question(&loop->pacer, loop->now / MILLISECOND, (int)display_ask());
}

/* Opening or closing a screen frees much, and a kiosk's guests share the machine's memory. */
static void tidy_memory(struct loop *loop)
{
    if (loop->app->store->home->shared && loop->tidied_depth != loop->app->depth)
        memory_be_frugal();
    loop->tidied_depth = loop->app->depth;
}

static bool drain_output(void)
{
    return output_drain(DRAIN_TIME / MILLISECOND);
}

/* Turns the terminal's reports off, then reads those that are on their way, lest they land in the
 * shell. The answer to one last question comes after all of them. Returns false if the terminal
 * takes no output. */
static bool fall_silent(struct loop *loop)
{
    if (!drain_output())
        return false;
    loop->is_leaving = true;
    loop->has_releases = false;
    display_end_reports(loop->pacer.is_answered);
    read_clock(loop);
    int64_t deadline =
        (loop->pacer.is_answered ? loop->now + loop->pacer.best_round_trip * MILLISECOND
                                 : loop->started) +
        DRAIN_TIME;
    loop->answers_owed = loop->pacer.in_flight + loop->pacer.given_up + loop->pacer.is_answered;
    while (loop->answers_owed > 0 && loop->now < deadline && !loop->is_gone)
        wait_until(loop, deadline);
    loop->is_leaving = false;
    return drain_output();
}

static void obey_signals(struct loop *loop)
{
    struct signals signals = signals_take();
    bool suspends = signals.wants_suspend && !loop->options.forbids_suspend;
    loop->ending_signal = signals.ending;
    if (suspends || signals.is_continued) {
        interrupt(loop);
        fall_silent(loop);
        display_leave();
        if (suspends)
            signals_suspend();
        display_enter();
        loop->input_taken = loop->input_size;
        loop->decoder = (struct decoder){0};
        loop->pacer = (struct pacer){0};
        start_clocks(loop);
    } else if (signals.is_resized) {
        display_resize();
        loop->is_dirty = true;
    }
}

int loop_run(struct app *app, struct loop_options options)
{
    struct loop loop = {.app = app, .options = options, .is_dirty = true};
    signals_catch();
    bool has_display = display_open(&app->failure);
    app->has_blocks = display_has_blocks();
    start_clocks(&loop);
    app->last_key = app->now;
    while (has_display && !app_is_over(app) && !loop.is_gone && !loop.ending_signal &&
           loop.now < idle_deadline(&loop)) {
        cadence_set_rate(&loop.cadence, app_frame_rate(app));
        run_ticks(&loop);
        if (loop.is_dirty && loop.now >= frame_time(&loop))
            draw(&loop);
        ask_for_pulse(&loop);
        set_modes(&loop);
        tidy_memory(&loop);
        wait_until(&loop, next_deadline(&loop));
        obey_signals(&loop);
    }
    bool is_idle = loop.now >= idle_deadline(&loop);
    /* The run is saved first: a write to a dead terminal may never return. */
    app_close(app);
    if (is_idle)
        diag_warn(&app->failure, (struct location){.file = "ricotty"}, "no key for %d s; %s",
                  options.idle_seconds,
                  store_has_kept_runs(app->store) ? "any run is saved"
                                                  : "your run could not be saved");
    if (has_display && fall_silent(&loop))
        display_close();
    else if (has_display)
        display_abandon();
    signals_release();
    canvas_free(&loop.canvas);
    return loop.ending_signal;
}
