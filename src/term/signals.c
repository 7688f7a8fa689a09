#include "term/signals.h"

#include <stddef.h>
#include <unistd.h>

#include "base/util.h"
#include "term/display.h"

static const int deferred[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT, SIGWINCH};
static const int fatal[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT};

static volatile sig_atomic_t ending, is_resized, wants_suspend, is_continued;
static sigset_t waiting_mask;

static void note_signal(int number)
{
    if (number == SIGWINCH)
        is_resized = 1;
    else if (number == SIGTSTP)
        wants_suspend = 1;
    else if (number == SIGCONT)
        is_continued = 1;
    else
        ending = number;
}

static void handle(int number, void (*handler)(int))
{
    struct sigaction action = {.sa_handler = handler};
    sigemptyset(&action.sa_mask);
    sigaction(number, &action, NULL);
}

static void die_tidily(int number)
{
    display_rescue();
    handle(number, SIG_DFL);
    raise(number);
}

void signals_catch(void)
{
    sigset_t blocked;
    sigemptyset(&blocked);
    for (size_t i = 0; i < COUNT_OF(deferred); i++) {
        sigaddset(&blocked, deferred[i]);
        handle(deferred[i], note_signal);
    }
    sigprocmask(SIG_BLOCK, &blocked, &waiting_mask);
    for (size_t i = 0; i < COUNT_OF(deferred); i++)
        sigdelset(&waiting_mask, deferred[i]);
    for (size_t i = 0; i < COUNT_OF(fatal); i++)
        handle(fatal[i], die_tidily);
    /* A file-size limit then gives an error to report, like a full disk. */
    handle(SIGXFSZ, SIG_IGN);
}

void signals_release(void)
{
    sigprocmask(SIG_SETMASK, &waiting_mask, NULL);
    for (size_t i = 0; i < COUNT_OF(deferred); i++)
        handle(deferred[i], deferred[i] == SIGHUP ? SIG_IGN : SIG_DFL);
}

const sigset_t *signals_waiting_mask(void)
{
    return &waiting_mask;
}

void signals_let_in(void)
{
    sigset_t blocked;
    sigprocmask(SIG_SETMASK, &waiting_mask, &blocked);
    sigprocmask(SIG_SETMASK, &blocked, NULL);
}

struct signals signals_take(void)
{
    struct signals taken = {ending, is_resized, wants_suspend, is_continued};
    is_resized = wants_suspend = is_continued = 0;
    return taken;
}

void signals_suspend(void)
{
    handle(SIGTSTP, SIG_DFL);
    raise(SIGTSTP);
    signals_let_in();
    handle(SIGTSTP, note_signal);
    is_continued = 0;
}
