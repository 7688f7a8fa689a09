/* `ricotty kiosk`: what the operator of a hosted arcade does. */
#include <inttypes.h>
#include <stdio.h>

#include "cli/cli.h"
#include "kiosk/backup.h"
#include "kiosk/inspection.h"
#include "kiosk/office.h"
#include "kiosk/visits.h"
#include "store/access.h"
#include "store/rulings.h"
#include "store/telling.h"

#define MOST_KEY_BYTES ((size_t)16 << 20)

/* Each action gets the words after its name, and has found the player that the first one names. */
struct order {
    struct arguments *arguments;
    const char *folder;
    char **words;
    struct phrase typed, player; /* the second has had any change of name since */
    struct source keys;
    struct diagnostics *diag;
};

static const char *plural(size_t count)
{
    return count == 1 ? "" : "s";
}

/* To the operator, and to the log. */
static void announce(const struct order *order, struct phrase deed)
{
    puts(deed.text);
    telling_log(&order->arguments->home, SEVERITY_NOTE, "operator: %s", deed.text);
}

static void check(struct order *order)
{
    struct inspection found = inspection_run(order->folder, games_all, order->diag);
    unsigned faults = order->diag->errors + order->diag->warnings;
    printf("Players: %zu; keys: %zu; scores: %zu; MiB used: %" PRIu64 "; MiB free: %" PRIu64
           "\n%s\n",
           found.players, found.keys, found.scores, (found.used + (1 << 20) - 1) >> 20,
           found.free >> 20, faults ? text_format("To mend: %u", faults).text : "All is well.");
}

static void who(struct order *order)
{
    struct visits visits = {0};
    visits_list(&visits, order->folder);
    if (!visits.count)
        puts("Nobody is here.");
    else
        printf("%-16s %7s  %-20s  %-7s  %8s  %s\n", "Player", "Process", "Since", "Version",
               "Watchers", "Doing");
    for (const struct visit *each = visits.items; each < visits.items + visits.count; each++) {
        struct phrase doing = !*each->name                      ? text_format("choosing a name")
                              : !visit_is_of_this_edition(each) ? text_format("unknown")
                              : *each->game.text
                                  ? text_format("%s: %s", each->game.text, each->doing)
                                  : text_format("not playing");
        printf("%-16s %7d  %-20s  %-7s  %8s  %s\n", *each->name ? each->name : "-", each->process,
               each->since.text, each->edition.text,
               each->watchers == WIRE_NO_WATCHERS ? "refused"
                                                  : text_format("%d", each->watchers).text,
               doing.text);
    }
    visits_free(&visits);
}

static void kick(struct order *order)
{
    size_t ended = visits_dismiss(order->folder, order->player.text, order->diag);
    if (ended)
        announce(order, text_format("Ended %zu session%s of %s.", ended, plural(ended),
                                    order->player.text));
    else if (!order->diag->errors)
        diag_error(order->diag, (struct location){.file = "ricotty"}, "%s is not here",
                   order->player.text);
}

static void ban(struct order *order)
{
    size_t ended;
    if (office_ban(order->folder, order->player.text, &ended, order->diag))
        announce(order, text_format("Banned %s, and ended %zu session%s. Their scores stay until "
                                    "`scores --remove`.",
                                    order->player.text, ended, plural(ended)));
}

static void unban(struct order *order)
{
    if (office_unban(order->folder, order->player.text, order->diag))
        announce(order, text_format("%s may come in again.", order->player.text));
}

static void change_name(struct order *order)
{
    const char *name = order->words[1];
    if (!home_is_player_name(name))
        diag_error(order->diag, (struct location){.file = "ricotty"},
                   "a name is " HOME_NAME_RULE ", not '%s'", text_excerpt(name).text);
    else if (office_rename(order->folder, games_all, order->typed.text, name, order->diag))
        announce(order, text_format("%s is now %s.", order->typed.text, name));
}

static void adopt(struct order *order)
{
    struct adoption adoption;
    office_adopt(order->folder, order->keys, &adoption, order->diag);
    announce(order,
             text_format("Keys bound: %zu; known already: %zu", adoption.bound, adoption.known));
}

static void back_up(struct order *order)
{
    size_t count;
    if (backup_make(order->folder, order->words[0], &count, order->diag))
        announce(order, text_format("Backed up %zu file%s.", count, plural(count)));
}

static const struct kiosk_action {
    const char *name, *operands, *summary;
    void (*run)(struct order *order);
    int word_count;
    enum { ONLY_READS, WRITES_AS_OWNER, NEEDS_PLAYER, NEEDS_KEYS } needs;
} actions[] = {
    {"check", "", "look for faults of ownership, space and files", check, 0, ONLY_READS},
    {"who", "", "list the sessions", who, 0, WRITES_AS_OWNER},
    {"kick", "NAME", "end a player's sessions; their runs are kept", kick, 1, NEEDS_PLAYER},
    {"ban", "NAME", "the same, and keep them out", ban, 1, NEEDS_PLAYER},
    {"unban", "NAME", "let them in again", unban, 1, NEEDS_PLAYER},
    {"rename", "OLD NEW", "change a name, with its keys, scores and files", change_name, 2,
     NEEDS_PLAYER},
    {"adopt", "KEYS_FILE", "bind the --player names of an authorized_keys file to their keys",
     adopt, 1, NEEDS_KEYS},
    {"backup", "NEW_DIR", "copy the arcade, even while people play", back_up, 1, ONLY_READS},
};

void cli_print_kiosk_actions(void)
{
    printf("\nACTION is one of:\n");
    for (size_t i = 0; i < COUNT_OF(actions); i++)
        printf("    %-20s %s\n", text_format("%s %s", actions[i].name, actions[i].operands).text,
               actions[i].summary);
}

bool cli_check_data(struct arguments *arguments)
{
    bool is_there = !arguments->data_path || file_is_folder(arguments->data_path);
    if (!is_there)
        diag_error(&arguments->diag, (struct location){.file = arguments->data_path},
                   "there is no such folder");
    return is_there;
}

/* NULL after reporting bad usage. */
static const struct kiosk_action *find_action(struct arguments *arguments)
{
    struct suggestion suggestion = {.typed = arguments->words[0]};
    for (const struct kiosk_action *action = actions; action < actions + COUNT_OF(actions);
         action++) {
        suggestion_offer(&suggestion, action->name);
        if (!text_equals(action->name, suggestion.typed))
            continue;
        if (arguments->word_count == 1 + action->word_count && arguments->data_path)
            return action;
        cli_usage_error(arguments, "that is: ricotty kiosk --data DIR %s%s%s", action->name,
                        *action->operands ? " " : "", action->operands);
        return NULL;
    }
    diag_unknown(&arguments->diag, (struct location){.file = "ricotty"}, "action", &suggestion);
    return NULL;
}

/* The keys may be for root's eyes only, so they are read first. */
static bool prepare(struct order *order, const struct kiosk_action *action)
{
    if (action->needs == NEEDS_KEYS &&
        !file_read(order->words[0], MOST_KEY_BYTES, &order->keys, order->diag))
        return false;
    if (action->needs != ONLY_READS && !access_act_as_owner(&order->arguments->home, order->diag))
        return false;
    if (action->needs != NEEDS_PLAYER)
        return true;
    struct diagnostics unwanted = {0};
    bool is_found = office_find_player(order->folder, order->words[0], &order->typed, order->diag);
    order->player = rulings_find_current_name(order->folder, order->typed.text, &unwanted);
    diag_free(&unwanted);
    return is_found;
}

enum status command_kiosk(struct arguments *arguments)
{
    const struct kiosk_action *action = find_action(arguments);
    if (!action)
        return STATUS_USAGE;
    struct order order = {arguments, arguments->data_path, arguments->words + 1,
                          .diag = &arguments->diag};
    if (cli_check_data(arguments) && prepare(&order, action))
        action->run(&order);
    if (order.diag->is_systems_fault)
        telling_log(&arguments->home, SEVERITY_ERROR, "%s", diag_text(order.diag));
    source_free(&order.keys);
    return arguments->diag.errors ? STATUS_FAILED : STATUS_OK;
}
