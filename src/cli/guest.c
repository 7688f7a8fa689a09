/* `ricotty --kiosk`: one guest's visit, from the door to the last word. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <syslog.h>
#include <time.h>

#include "cli/cli.h"
#include "kiosk/admission.h"
#include "store/access.h"
#include "store/rulings.h"
#include "store/telling.h"
#include "term/loop.h"
#include "ui/screens.h"

#define USUAL_IDLE_SECONDS 600

struct guest {
    struct arguments *arguments;
    struct admission admission;
    struct sitting sitting;
};

void cli_log(enum severity severity, const char *line)
{
    static const int priorities[] = {
        [SEVERITY_NOTE] = LOG_INFO, [SEVERITY_WARNING] = LOG_WARNING, [SEVERITY_ERROR] = LOG_ERR};
    openlog("ricotty", LOG_PID, LOG_USER);
    syslog(priorities[severity], "%s", line);
}

static void come_in(struct guest *guest)
{
    struct app *app = &guest->sitting.app;
    const char *line = getenv("SSH_CONNECTION");
    guest->sitting.store.disk_cap = (uint64_t)guest->admission.rules.limits.disk_each << 20;
    telling_log(&guest->arguments->home, SEVERITY_NOTE, "joined%s%.*s", line ? " from " : "",
                line ? (int)strcspn(line, " ") : 0, line ? line : "");
    app->course = guest->arguments->course;
    title_open(app);
    /* With --player the title screen comes first, as scripts expect. */
    if (!guest->arguments->player)
        lobby_open(app);
}

static struct phrase claim_name(void *context, const char *name)
{
    struct guest *guest = context;
    struct phrase refusal = admission_claim(&guest->admission, name);
    if (*refusal.text)
        return refusal;
    store_close(&guest->sitting.store);
    cli_open_store(&guest->sitting, guest->arguments, guest->admission.name);
    guest->sitting.app.trouble_shown = 0;
    come_in(guest);
    return refusal;
}

/* "" if the guest knows why it has ended. */
static const char *explain_end(const struct guest *guest)
{
    struct diagnostics unwanted = {0};
    bool is_dismissed = guest->admission.presence.is_dismissed;
    bool is_banned = is_dismissed && rulings_is_banned(guest->arguments->home.shared,
                                                       guest->admission.name, &unwanted);
    diag_free(&unwanted);
    if (is_dismissed)
        return is_banned ? ADMISSION_BANNED : "The operator has ended your visit.";
    return guest->sitting.ending_signal == SIGTERM ? "The arcade is closing." : "";
}

static void see_off(const struct guest *guest, time_t arrival)
{
    const char *why = explain_end(guest);
    int ending_signal = guest->sitting.ending_signal;
    if (*guest->admission.name)
        telling_log(&guest->arguments->home, SEVERITY_NOTE, "left after %ld s%s%s",
                    (long)(time(NULL) - arrival), ending_signal || *why ? ": " : "",
                    guest->admission.presence.is_dismissed ? "dismissed"
                    : ending_signal                        ? strsignal(ending_signal)
                                                           : "");
    if (*why)
        cli_say_last(text_format("%s %s\n", why,
                                 guest->sitting.has_kept_runs ? "Your run is kept."
                                                              : "Your run could not be saved.")
                         .text);
}

static enum status play(struct guest *guest)
{
    struct arguments *arguments = guest->arguments;
    struct sitting *sitting = &guest->sitting;
    time_t arrival = time(NULL);
    cli_sit_down(sitting, arguments, guest->admission.name);
    sitting->app.presence = &guest->admission.presence;
    if (*guest->admission.name)
        come_in(guest);
    else
        welcome_open(&sitting->app, claim_name, guest);
    sitting->ending_signal = loop_run(
        &sitting->app, (struct loop_options){true, arguments->idle_seconds ? arguments->idle_seconds
                                                                           : USUAL_IDLE_SECONDS});
    enum status status = cli_get_up(sitting, STATUS_OK);
    see_off(guest, arrival);
    return status;
}

enum status cli_host_guest(struct arguments *arguments)
{
    /* A guest must not choose which files ncurses reads. */
    static const char *const variables[] = {"TERMINFO", "TERMINFO_DIRS", "TERMCAP", "TERMPATH",
                                            "HOME"};
    for (size_t i = 0; i < COUNT_OF(variables); i++)
        unsetenv(variables[i]);
    struct guest guest = {.arguments = arguments};
    if (!access_act_as_owner(&arguments->home, &arguments->diag)) {
        telling_log(&arguments->home, SEVERITY_ERROR, "%s", diag_text(&arguments->diag));
        diag_free(&arguments->diag);
        cli_say_last(ADMISSION_OUT_OF_ORDER "\n");
        return STATUS_FAILED;
    }
    struct phrase refusal = admission_open(&guest.admission, &arguments->home, arguments->player,
                                           getenv("SSH_USER_AUTH"));
    if (*refusal.text)
        fprintf(stderr, "%s\n", refusal.text);
    enum status status = *refusal.text ? STATUS_FAILED : play(&guest);
    /* Only now, since whoever has dismissed the guest waits for all to be written. */
    admission_close(&guest.admission);
    cli_end_by_signal(&guest.sitting);
    return status;
}
