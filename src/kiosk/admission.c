#include "kiosk/admission.h"

#include <string.h>

#include "kiosk/roster.h"
#include "store/lock.h"
#include "store/rulings.h"

#define OUT_OF_ORDER "Sorry, the arcade is out of order. Its operator has been told."

static void log_faults(const struct admission *admission, struct diagnostics *diag)
{
    if (diag->count)
        home_log(admission->home, SEVERITY_ERROR, "%s", diag_text(diag));
    diag_free(diag);
}

static struct phrase refuse(const struct admission *admission, const char *why, struct phrase words)
{
    home_log(admission->home, SEVERITY_WARNING, "refused: %s", why);
    return words;
}

static void take_name(struct admission *admission, const char *name)
{
    struct home *home = admission->home;
    struct home before = *home;
    field_fit_text(admission->name, sizeof admission->name, name);
    home_find_hosted(home, before.shared, name);
    home->log = before.log;
    home_free(&before);
}

static bool is_over(size_t count, int32_t limit)
{
    return limit && count > (size_t)limit;
}

/* This session's door is open by now, so that of two who come at once at least one sees the other.
 */
static struct phrase check_guest(const struct admission *admission, struct diagnostics *diag)
{
    const char *folder = admission->home->shared;
    const struct house_rules *rules = &admission->rules;
    struct visits visits = {0};
    if (rules->limits.sessions || rules->limits.sessions_each)
        visits_list(&visits, folder);
    size_t all = visits.count;
    size_t own = *admission->name ? visits_count_of(&visits, admission->name) : 0;
    visits_free(&visits);
    if (*admission->name && rulings_is_banned(folder, admission->name, diag))
        return refuse(admission, "banned", text_format(ADMISSION_BANNED));
    if (is_over(own, rules->limits.sessions_each))
        return refuse(admission, "limits.sessions_each",
                      text_format("Sorry, you are here already, and may have only %d session%s at "
                                  "once. Leave one; or if its line has dropped, give it a minute.",
                                  rules->limits.sessions_each,
                                  rules->limits.sessions_each == 1 ? "" : "s"));
    if (is_over(all, rules->limits.sessions))
        return refuse(admission, "limits.sessions",
                      text_format("Sorry, the arcade is full. Please try again a little later."));
    return (struct phrase){""};
}

/* With a row of it unread, any name might be somebody's. */
static struct phrase check_newcomer(const struct admission *admission, const struct roster *roster)
{
    if (!roster->is_sound)
        return refuse(admission, ROSTER_FILE " is damaged", text_format(OUT_OF_ORDER));
    if (roster_count_newcomers(roster) < admission->rules.limits.new_names)
        return (struct phrase){""};
    return refuse(
        admission, "limits.new_names",
        text_format(admission->rules.limits.new_names
                        ? "Sorry, the arcade has had all the new players that it takes in "
                          "an hour. Please try again later."
                        : "Sorry, the arcade is not taking new players."));
}

/* Under the roster's lock. */
static struct phrase recognise(struct admission *admission, struct diagnostics *diag)
{
    struct roster roster;
    roster_load(&roster, admission->home->shared, diag);
    const struct member *member = roster_find_key(&roster, &admission->key);
    struct phrase refusal = member ? (struct phrase){""} : check_newcomer(admission, &roster);
    if (member)
        take_name(admission, member->name);
    roster_free(&roster);
    return refusal;
}

static struct phrase enter(struct admission *admission, bool is_walk_in, struct diagnostics *diag)
{
    int lock;
    file_make_folder(admission->home->shared, 0777, diag);
    house_rules_load(&admission->rules, is_walk_in, admission->home->shared, diag);
    if (!roster_lock(admission->home->shared, &lock, diag))
        return refuse(admission, "the names are locked", text_format(OUT_OF_ORDER));
    struct phrase refusal = is_walk_in ? recognise(admission, diag) : (struct phrase){""};
    if (!*refusal.text)
        presence_open(&admission->presence, admission->home->shared, admission->name, diag);
    lock_release(lock);
    return *refusal.text ? refusal : check_guest(admission, diag);
}

struct phrase admission_open(struct admission *admission, struct home *home, const char *player,
                             const char *auth_path)
{
    struct diagnostics diag = {0};
    *admission = (struct admission){.home = home};
    if (player)
        take_name(admission, player);
    struct phrase refusal =
        player || ssh_key_load_own(auth_path, &admission->key, &diag)
            ? enter(admission, !player, &diag)
            : refuse(admission, "no key in SSH_USER_AUTH; sshd needs ExposeAuthInfo yes",
                     text_format("Sorry, this arcade knows its guests by their SSH key, and was "
                                 "given none. Its operator should see ricotty-kiosk(7)."));
    log_faults(admission, &diag);
    return refusal;
}

/* It starts with a letter, so that no spreadsheet takes it for a number or a date. */
static const char *find_fault_in_name(const char *name)
{
    uint32_t first = text_to_lower((unsigned char)*name);
    if (first < 'a' || first > 'z')
        return "A name starts with a letter.";
    if (!home_is_player_name(name) || strlen(name) > ADMISSION_LONGEST_NAME)
        return "A name has up to 12 letters, digits, '_', '-' and '.'.";
    return text_starts_with_nocase(name, "bot-") ? "That is one of the bot's names." : NULL;
}

static struct phrase add_newcomer(const struct admission *admission, struct roster *roster,
                                  const char *name, struct diagnostics *diag)
{
    const char *folder = admission->home->shared;
    struct paths names = {0};
    struct phrase refusal = check_newcomer(admission, roster);
    roster_list_names(roster, folder, &names, diag);
    for (size_t i = 0; i < names.count && !*refusal.text; i++)
        if (text_equals_nocase(names.items[i], name))
            refusal = text_format("That name is taken. Try another.");
    paths_free(&names);
    if (*refusal.text)
        return refusal;
    roster_add(roster, name, &admission->key, ORIGIN_WALK_IN);
    return roster_save(roster, folder, diag)
               ? refusal
               : refuse(admission, "a name cannot be saved", text_format(OUT_OF_ORDER));
}

/* Under the roster's lock. The key may have got a name meanwhile, in another window. */
static struct phrase claim(struct admission *admission, const char *name, struct diagnostics *diag)
{
    struct roster roster;
    roster_load(&roster, admission->home->shared, diag);
    struct phrase refusal =
        roster_find_key(&roster, &admission->key)
            ? text_format("Your key has just been given a name. Leave, and come back.")
            : add_newcomer(admission, &roster, name, diag);
    roster_free(&roster);
    if (*refusal.text)
        return refusal;
    take_name(admission, name);
    presence_rename(&admission->presence, name);
    home_log(admission->home, SEVERITY_NOTE, "is a new name");
    return refusal;
}

struct phrase admission_claim(struct admission *admission, const char *name)
{
    struct diagnostics diag = {0};
    int lock = -1;
    const char *fault = find_fault_in_name(name);
    struct phrase refusal = fault ? text_format("%s", fault)
                            : roster_lock(admission->home->shared, &lock, &diag)
                                ? claim(admission, name, &diag)
                                : text_format(OUT_OF_ORDER);
    lock_release(lock);
    log_faults(admission, &diag);
    return refusal;
}

void admission_close(struct admission *admission)
{
    presence_close(&admission->presence);
}
