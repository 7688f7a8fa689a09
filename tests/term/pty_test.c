/* The real program on a real pseudo-terminal. Waits end on output, so their length means nothing.
 */
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include "base/memory.h"
#include "term/loop.h"
#include "ui/driver.h"

/* Last, as it defines macros with everyday names. */
#include <term.h>

#define PATIENCE_MS 60000
#define SAVED ".local/share/ricotty/saved/bricks-arcade.replay"

struct terminal {
    int master, slave;
    pid_t child;
    struct termios found;
    struct buffer output;
    struct rusage usage; /* once it has ended */
};

static const struct winsize usual_size = {.ws_row = 24, .ws_col = 80};

static bool has_terminfo(const char *term)
{
    int status;
    bool is_found = setupterm(term, STDOUT_FILENO, &status) == 0;
    if (is_found)
        del_curterm(cur_term);
    return is_found;
}

/* Says so and returns false where the machine lacks pseudo-terminals, or terminfo for this one. */
static bool fork_on_terminal(struct terminal *terminal, const char *term, struct winsize size)
{
    *terminal = (struct terminal){.master = posix_openpt(O_RDWR | O_NOCTTY)};
    if (terminal->master < 0 || grantpt(terminal->master) || unlockpt(terminal->master) ||
        !has_terminfo(term)) {
        printf("skipped: no pseudo-terminal of type %s\n", term);
        return false;
    }
    sandbox_enter();
    terminal->slave = open(ptsname(terminal->master), O_RDWR | O_NOCTTY);
    ioctl(terminal->slave, TIOCSWINSZ, &size);
    ck_assert_int_eq(tcgetattr(terminal->slave, &terminal->found), 0);
    fflush(NULL);
    terminal->child = fork();
    if (terminal->child == 0) {
        close(terminal->master);
        for (int descriptor = 0; descriptor <= STDERR_FILENO; descriptor++)
            dup2(terminal->slave, descriptor);
        setenv("TERM", term, 1);
        unsetenv("NO_COLOR");
    }
    return true;
}

static void become_ricotty(const char *target)
{
    execl("./ricotty", "ricotty", target, (char *)NULL);
    _exit(127);
}

static bool launch(struct terminal *terminal, const char *term, const char *target)
{
    if (!fork_on_terminal(terminal, term, usual_size))
        return false;
    if (terminal->child == 0)
        become_ricotty(target);
    return true;
}

static bool read_some(struct terminal *terminal, int patience)
{
    char bytes[4096];
    if (poll(&(struct pollfd){terminal->master, POLLIN, 0}, 1, patience) <= 0)
        return false;
    ssize_t count = read(terminal->master, bytes, sizeof bytes);
    for (ssize_t i = 0; i < count; i++)
        buffer_add(&terminal->output, bytes + i, bytes[i] != '\0'); /* NULs are padding */
    return count > 0;
}

static void expect(struct terminal *terminal, const char *keys, const char *text)
{
    size_t from = terminal->output.size;
    ck_assert_int_ge(write(terminal->master, keys, strlen(keys)), 0);
    while (!strstr(buffer_text(&terminal->output) + from, text))
        ck_assert_msg(read_some(terminal, PATIENCE_MS), "never saw '%s'", text);
}

static int await_exit(struct terminal *terminal)
{
    int status;
    for (int waited = 0; wait4(terminal->child, &status, WNOHANG, &terminal->usage) == 0;
         waited += 10) {
        EXPECT(waited < PATIENCE_MS, "it never ended");
        read_some(terminal, 10);
    }
    while (read_some(terminal, 0))
        continue;
    return status;
}

static void finish(struct terminal *terminal)
{
    close(terminal->master);
    close(terminal->slave);
    buffer_free(&terminal->output);
    sandbox_leave();
}

static void assert_restored(const struct terminal *terminal)
{
    struct termios now;
    tcgetattr(terminal->slave, &now);
    ck_assert(now.c_lflag == terminal->found.c_lflag && now.c_iflag == terminal->found.c_iflag);
    const char *since_mouse = strstr(terminal->output.bytes, "\033[?1003h");
    static const char *const undone[] = {"?1000l", "?1003l", "?1006l", "?2004l", "?25h", "?1049l"};
    for (size_t i = 0; i < COUNT_OF(undone); i++)
        ck_assert_msg(since_mouse && strstr(since_mouse, undone[i]), "no %s", undone[i]);
}

START_TEST(every_way_out_restores_the_terminal)
{
    static const int signals[] = {0, SIGTERM, SIGINT, SIGQUIT, SIGHUP, SIGABRT};
    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        struct terminal terminal;
        if (!launch(&terminal, "xterm-256color", "bricks"))
            return;
        expect(&terminal, "", "\033[?1003h");
        if (signals[i])
            kill(terminal.child, signals[i]);
        else
            expect(&terminal, "q", "");
        ck_assert_int_eq(await_exit(&terminal) == 0, signals[i] == 0);
        assert_restored(&terminal);
        finish(&terminal);
    }
}
END_TEST

START_TEST(it_ends_when_the_terminal_closes_in_menu_play_or_pause)
{
    static const char *const cases[][2] = {{"", "Quit"}, {"\r\r ", "Bricks"}, {"\r\r p", "Paused"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct terminal terminal;
        if (!launch(&terminal, "vt100", NULL))
            return;
        expect(&terminal, "", "\033[?1003h");
        if (*cases[i][0])
            expect(&terminal, cases[i][0], cases[i][1]);
        /* It is not the program's controlling terminal, so no SIGHUP comes to the rescue. */
        close(terminal.master);
        terminal.master = -1;
        ck_assert(WIFEXITED(await_exit(&terminal)));
        finish(&terminal);
    }
}
END_TEST

START_TEST(the_screen_is_never_cleared_after_the_first_frame)
{
    struct terminal terminal;
    if (!launch(&terminal, "xterm-256color", NULL))
        return;
    expect(&terminal, "", "Quit");
    size_t from = terminal.output.size;
    expect(&terminal, "\r\r", "Bricks");
    expect(&terminal, " p", "Paused");
    ck_assert_ptr_null(strstr(terminal.output.bytes + from, "\033[2J"));
    expect(&terminal, "qqq", "");
    ck_assert_int_eq(await_exit(&terminal), 0);
    finish(&terminal);
}
END_TEST

START_TEST(a_terminal_that_takes_no_output_never_keeps_it_from_saving_and_ending)
{
    struct terminal terminal;
    if (!launch(&terminal, "xterm-256color", "bricks"))
        return;
    expect(&terminal, " ", "Bricks");
    /* A frame of this size is more than a terminal holds, and nobody reads it. */
    ioctl(terminal.slave, TIOCSWINSZ, &(struct winsize){.ws_row = 500, .ws_col = 1000});
    kill(terminal.child, SIGWINCH);
    for (int waited = 0;
         poll(&(struct pollfd){terminal.slave, POLLOUT, 0}, 1, 0) != 0 || !*sandbox_read(SAVED);
         waited += 10) {
        EXPECT(waited < PATIENCE_MS, "the terminal never filled up, or the run was never saved");
        ck_assert_int_eq(write(terminal.master, " ", 1), 1);
        poll(NULL, 0, 10);
    }
    kill(terminal.child, SIGTERM);
    for (int waited = 0; waitpid(terminal.child, NULL, WNOHANG) == 0; waited += 10) {
        EXPECT(waited < PATIENCE_MS, "it never ended");
        poll(NULL, 0, 10);
    }
    struct termios now;
    tcgetattr(terminal.slave, &now);
    ck_assert(now.c_lflag == terminal.found.c_lflag);
    finish(&terminal);
}
END_TEST

static bool has_sent_repeat(const struct terminal *terminal)
{
    for (const char *at = terminal->output.bytes; (at = strstr(at, "\033[")); at++)
        if (at[2 + strspn(at + 2, TEXT_DIGITS)] == 'b')
            return true;
    return false;
}

START_TEST(from_start_through_resume_to_exit_it_sends_no_repeat_and_spares_the_palette)
{
    static const char *const cases[][2] = {{"xterm-256color", "\033]104"}, {"linux", "\033]R"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct terminal terminal;
        if (!launch(&terminal, cases[i][0], "bricks"))
            return;
        expect(&terminal, "", "\033[?1000h");
        assert_contains(terminal.output.bytes, "+--------------------");
        kill(terminal.child, SIGCONT);
        expect(&terminal, "", "Paused");
        expect(&terminal, "q", "");
        ck_assert_int_eq(await_exit(&terminal), 0);
        ck_assert(!has_sent_repeat(&terminal));
        ck_assert_ptr_null(strstr(terminal.output.bytes, cases[i][1]));
        finish(&terminal);
    }
}
END_TEST

START_TEST(a_huge_window_costs_little_memory_however_it_is_claimed)
{
    enum { AT_START, BY_RESIZE, BY_ENVIRONMENT, WAYS, MOST_KIB = 32 * 1024 };
    static const struct winsize huge = {.ws_row = 4000, .ws_col = 4000};
    for (int way = 0; way < WAYS; way++) {
        struct terminal terminal;
        if (!fork_on_terminal(&terminal, "xterm-256color", way == AT_START ? huge : usual_size))
            return;
        if (terminal.child == 0) {
            setenv("LINES", way == BY_ENVIRONMENT ? "4000" : "", 1);
            setenv("COLUMNS", way == BY_ENVIRONMENT ? "4000" : "", 1);
            become_ricotty("bricks");
        }
        expect(&terminal, "", "Bricks");
        ioctl(terminal.slave, TIOCSWINSZ, &huge);
        kill(terminal.child, SIGWINCH);
        expect(&terminal, "", "\033[1;135r");
        kill(terminal.child, SIGCONT);
        expect(&terminal, "", "Paused");
        expect(&terminal, "q", "\033[r");
        ck_assert_int_eq(await_exit(&terminal), 0);
#ifndef __SANITIZE_ADDRESS__
        ck_assert_int_lt(terminal.usage.ru_maxrss, MOST_KIB);
#endif
        finish(&terminal);
    }
}
END_TEST

START_TEST(a_terminal_of_no_fixed_size_is_not_taken_for_xterm)
{
    struct terminal terminal;
    if (!launch(&terminal, "dumb", NULL))
        return;
    expect(&terminal, "", "cannot move its cursor");
    ck_assert_int_ne(await_exit(&terminal), 0);
    finish(&terminal);
}
END_TEST

START_TEST(control_l_repaints)
{
    struct terminal terminal;
    if (!launch(&terminal, "xterm-256color", NULL))
        return;
    expect(&terminal, "", "\033[?1003h");
    expect(&terminal, "\f", "Quit");
    expect(&terminal, "q", "");
    ck_assert_int_eq(await_exit(&terminal), 0);
    finish(&terminal);
}
END_TEST

/* Screens that misbehave, for the real loop to run in the child. */
static int calls;

static void ask_for_too_much(struct screen *screen, struct app *unused, struct key key)
{
    (void)screen, (void)unused, (void)key;
    free(memory_reserve(NULL, &(size_t){0}, SIZE_MAX / 2, 1));
}

/* Each takes longer than a burst may, and a signal comes during the third. */
static void work_slowly(void)
{
    poll(NULL, 0, calls == 0 ? 300 : 40);
    if (++calls == 3)
        raise(SIGTERM);
}

static void take_key_slowly(struct screen *screen, struct app *unused, struct key key)
{
    (void)screen, (void)unused, (void)key;
    work_slowly();
}

static void tick_slowly(struct screen *screen, struct app *unused)
{
    (void)screen, (void)unused;
    work_slowly();
}

static bool is_always_moving(const struct screen *screen)
{
    return screen != NULL;
}

static void draw_nothing(struct screen *screen, struct app *unused, const struct canvas *blank,
                         struct footer *footer)
{
    (void)screen, (void)unused, (void)blank, (void)footer;
}

/* The child's exit status is `calls`. */
static bool launch_screen(struct terminal *terminal, struct screen_type type)
{
    if (!fork_on_terminal(terminal, "xterm-256color", usual_size))
        return false;
    if (terminal->child != 0)
        return true;
    start();
    type.draw = draw_nothing;
    struct screen *screen = memory_zeroed(1, sizeof *screen);
    screen->type = &type;
    app_push(&app, screen);
    loop_run(&app, (struct loop_options){0});
    _exit(calls);
}

START_TEST(a_signal_waits_for_no_backlog_of_keys_or_ticks)
{
    static const struct screen_type types[] = {
        {.key = take_key_slowly}, {.tick = tick_slowly, .is_moving = is_always_moving}};
    for (size_t i = 0; i < COUNT_OF(types); i++) {
        struct terminal terminal;
        if (!launch_screen(&terminal, types[i]))
            return;
        expect(&terminal, "", "\033[?1003h");
        expect(&terminal, types[i].key ? "cccccccccccccccccccc" : "", "");
        int status = await_exit(&terminal);
        ck_assert(WIFEXITED(status));
        ck_assert_int_eq(WEXITSTATUS(status), 3);
        finish(&terminal);
    }
}
END_TEST

START_TEST(running_out_of_memory_is_said_on_the_restored_terminal)
{
    struct terminal terminal;
    if (!launch_screen(&terminal, (struct screen_type){.key = ask_for_too_much}))
        return;
    expect(&terminal, "", "\033[?1003h");
    expect(&terminal, "x", "ricotty: error: out of memory\r\n");
    int status = await_exit(&terminal);
    ck_assert(WIFEXITED(status) && WEXITSTATUS(status) == 1);
    assert_restored(&terminal);
    ck_assert_ptr_null(strchr(strstr(terminal.output.bytes, "out of memory"), '\033'));
    finish(&terminal);
}
END_TEST

SUITE(pty, a_terminal_of_no_fixed_size_is_not_taken_for_xterm, control_l_repaints,
      a_signal_waits_for_no_backlog_of_keys_or_ticks,
      running_out_of_memory_is_said_on_the_restored_terminal,
      from_start_through_resume_to_exit_it_sends_no_repeat_and_spares_the_palette,
      a_huge_window_costs_little_memory_however_it_is_claimed,
      a_terminal_that_takes_no_output_never_keeps_it_from_saving_and_ending,
      every_way_out_restores_the_terminal, it_ends_when_the_terminal_closes_in_menu_play_or_pause,
      the_screen_is_never_cleared_after_the_first_frame)
