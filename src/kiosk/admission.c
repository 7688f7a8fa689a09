#include "kiosk/admission.h"

#include <string.h>

#include "kiosk/roster.h"
#include "store/lock.h"
#include "store/rulings.h"
#include "store/telling.h"

#define MOST_NAMELESS 30 /* sessions */

static void log_faults(const struct admission *admission, struct diagnostics *diag)
{
    if (diag->count)
        telling_log(admission->home, SEVERITY_ERROR, "%s", diag_text(diag));
    diag_free(diag);
}

static struct phrase refuse(const struct admission *admission, const char *why, struct phrase words)
{
    telling_log(admission->home, SEVERITY_WARNING, "refused: %s", why);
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

/* A key or a --player line may still have a name from before a rename. */
static struct phrase take_current_name(struct admission *admission, const char *name,
                                       struct diagnostics *diag)
{
    const char *folder = admission->home->shared;
    struct phrase current = rulings_find_current_name(folder, name, diag);
    if (!home_is_player_name(current.text))
        current = text_format("%s", name);
    bool is_half_moved = !text_equals(current.text, name) &&
                         home_written_at(folder, text_format(HOME_PLAYERS "/%s", name).text);
    take_name(admission, current.text);
    return is_half_moved ? refuse(admission, "a rename was cut short; run it again",
                                  text_format(ADMISSION_OUT_OF_ORDER))
                         : (struct phrase){""};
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
    if (rules->limits.sessions || rules->limits.sessions_each || !*admission->name)
        visits_list(&visits, folder);
    /* Those who have no name yet must not keep out those who have. */
    size_t nameless = visits_count_of(&visits, "");
    size_t all = visits.count - (*admission->name ? nameless : 0);
    size_t own = *admission->name ? visits_count_of(&visits, admission->name) : 0;
    visits_free(&visits);
    if (*admission->name && rulings_is_banned(folder, admission->name, diag))
        return refuse(admission, "banned", text_format(ADMISSION_BANNED));
    if (is_over(own, rules->limits.sessions_each))
        return refuse(admission, "limits.sessions_each",
                      text_format("Sorry, you are here already, and may have only %d session%s at "
                                  "once.\nLeave one; or if its line has dropped, give it a minute.",
                                  rules->limits.sessions_each,
                                  rules->limits.sessions_each == 1 ? "" : "s"));
    if (is_over(all, rules->limits.sessions) || (!*admission->name && nameless > MOST_NAMELESS))
        return refuse(admission, "limits.sessions",
                      text_format("Sorry, the arcade is full. Please try again a little later."));
    return (struct phrase){""};
}

/* With a row of it unread, any name might be somebody's. */
static struct phrase check_newcomer(const struct admission *admission, const struct roster *roster)
{
    if (!roster->is_sound)
        return refuse(admission, ROSTER_FILE " is damaged", text_format(ADMISSION_OUT_OF_ORDER));
    if (roster_count_newcomers(roster) < admission->rules.limits.new_names)
        return (struct phrase){""};
    return refuse(
        admission, "limits.new_names",
        text_format(admission->rules.limits.new_names
                        ? "Sorry, the arcade has had all the new players that it takes in "
                          "an hour.\nPlease try again later."
                        : "Sorry, the arcade is not taking new players."));
}

/* Under the roster's lock. */
static struct phrase recognise(struct admission *admission, const char *player,
                               struct diagnostics *diag)
{
    struct roster roster;
    roster_load(&roster, admission->home->shared, diag);
    const struct member *member = player ? NULL : roster_find_key(&roster, &admission->key);
    struct phrase refusal = player || member
                                ? take_current_name(admission, player ? player : member->name, diag)
                                : check_newcomer(admission, &roster);
    if (player && roster_find_walk_in(&roster, player))
        telling_log(admission->home, SEVERITY_WARNING,
                    "--player gives a name that somebody has walked in under");
    roster_free(&roster);
    return refusal;
}

static struct phrase enter(struct admission *admission, const char *player,
                           struct diagnostics *diag)
{
    int lock;
    file_make_folder(admission->home->shared, 0777, diag);
    house_rules_load(&admission->rules, !player, admission->home->shared, diag);
    if (!roster_lock(admission->home->shared, &lock, diag))
        return refuse(admission, "the names are locked", text_format(ADMISSION_OUT_OF_ORDER));
    struct phrase refusal = recognise(admission, player, diag);
    if (!*refusal.text) {
        presence_open(&admission->presence, admission->home->shared, admission->name, diag);
        admission->presence.crowd = admission->rules.limits.crowd;
    }
    lock_release(lock);
    return *refusal.text ? refusal : check_guest(admission, diag);
}

struct phrase admission_open(struct admission *admission, struct home *home, const char *player,
                             const char *auth_path)
{
    struct diagnostics diag = {0};
    *admission = (struct admission){.home = home};
    struct phrase refusal =
        player || ssh_key_load_own(auth_path, &admission->key, &diag)
            ? enter(admission, player, &diag)
            : refuse(admission, "no key in SSH_USER_AUTH; sshd needs ExposeAuthInfo yes",
                     text_format("Sorry, this arcade knows its guests by their SSH key, and was "
                                 "given none.\nIts operator should see ricotty-kiosk(7)."));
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
    if (text_ends_with_nocase(name, "..")) /* as a longer name does, where it is cut short */
        return "A name cannot end in two dots.";
    return text_starts_with_nocase(name, "bot-") ? "That is one of the bot's names." : NULL;
}

static struct phrase add_newcomer(const struct admission *admission, struct roster *roster,
                                  const char *name, struct diagnostics *diag)
{
    const char *folder = admission->home->shared;
    struct paths names = {0};
    struct phrase refusal = check_newcomer(admission, roster);
    roster_list_names(roster, folder, &names, diag);
    if (diag->errors && !*refusal.text)
        refusal =
            refuse(admission, "not all names can be read", text_format(ADMISSION_OUT_OF_ORDER));
    for (size_t i = 0; i < names.count && !*refusal.text; i++)
        if (text_equals_nocase(names.items[i], name))
            refusal = text_format(
                "That name is taken. Try another; or if it is yours, come back with your own key.");
    paths_free(&names);
    if (*refusal.text)
        return refusal;
    roster_add(roster, name, &admission->key, ORIGIN_WALK_IN);
    return roster_save(roster, folder, diag)
               ? refusal
               : refuse(admission, "a name cannot be saved", text_format(ADMISSION_OUT_OF_ORDER));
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
    telling_log(admission->home, SEVERITY_NOTE, "is a new name");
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
                                : text_format(ADMISSION_OUT_OF_ORDER);
    lock_release(lock);
    log_faults(admission, &diag);
    return refusal;
}

void admission_close(struct admission *admission)
{
    presence_close(&admission->presence);
}
