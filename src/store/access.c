#include "store/access.h"

#include <errno.h>
#include <fcntl.h>
#include <grp.h>
#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "store/replays.h"
#include "store/saved_run.h"
#include "store/score_book.h"

/* The status of the folder, or of the nearest one above it that exists. */
static bool find_nearest(const char *folder, struct stat *status)
{
    char *path = memory_copy_text(folder);
    char *slash;
    while (stat(path, status) != 0 && (slash = strrchr(path, '/')))
        *slash = '\0';
    bool is_found = stat(path, status) == 0;
    free(path);
    return is_found;
}

bool access_act_as_owner(const struct home *home, struct diagnostics *diag)
{
    const char *folder = home_of_scores(home);
    struct stat status;
    if (geteuid() != 0 || !folder || !find_nearest(folder, &status) || status.st_uid == 0)
        return true;
    const struct passwd *owner = getpwuid(status.st_uid);
    gid_t group = owner ? owner->pw_gid : status.st_gid;
    return ((owner ? initgroups(owner->pw_name, group) : setgroups(0, NULL)) == 0 &&
            setgid(group) == 0 && setuid(status.st_uid) == 0) ||
           file_fail(folder, "act as its owner", diag);
}

static bool is_for_group(const struct stat *outer)
{
    return outer->st_uid == 0 && outer->st_gid != 0 && (outer->st_mode & S_IWGRP);
}

/* The command that makes all of the folder usable, by its group or else by `user`; to be freed. */
static char *write_cure(const char *folder, uid_t user)
{
    struct buffer cure = {0};
    struct stat outer = {0};
    stat(folder, &outer);
    const struct group *group = getgrgid(outer.st_gid);
    const struct passwd *account = getpwuid(user);
    if (is_for_group(&outer))
        buffer_format(&cure, "chgrp -R %s '%s' && chmod -R g+rwX '%s'",
                      group ? group->gr_name : text_format("%u", (unsigned)outer.st_gid).text,
                      folder, folder);
    else
        buffer_format(&cure, "chown -R %s '%s' && chmod -R u+rwX '%s'",
                      account ? account->pw_name : text_format("%u", (unsigned)user).text, folder,
                      folder);
    return cure.bytes;
}

/* The folder `name` in `folder`, which may be NULL. One that is not there passes. */
static bool check_folder(const struct home *home, const char *folder, const char *name, int needs,
                         struct diagnostics *diag)
{
    if (!folder)
        return true;
    char *path = *name ? file_join(folder, name) : memory_copy_text(folder);
    bool is_shut = file_is_folder(path) && faccessat(AT_FDCWD, path, needs, AT_EACCESS) != 0 &&
                   errno == EACCES;
    if (is_shut) {
        char *cure = write_cure(home->shared ? home->shared : folder, geteuid());
        diag_error(diag, (struct location){.file = path},
                   "this account may not use this folder; root can mend that with: %s", cure);
        diag->is_systems_fault = true;
        free(cure);
    }
    free(path);
    return !is_shut;
}

void access_prepare(const struct home *home, struct diagnostics *diag)
{
    enum { READ = R_OK | X_OK, WRITE = READ | W_OK };
    const char *scores = home_of_scores(home);
    /* The reason for a failure is best told by the checks. */
    struct diagnostics faults = {0};
    if (home->shared && home->data && file_make_folder(home->shared, 0777, &faults))
        file_make_folder(home->data, FILE_MODE_OF_PARENT, &faults);
    if (check_folder(home, scores, "", WRITE, diag) &&
        (!faults.errors || check_folder(home, home->shared, HOME_PLAYERS, WRITE, diag)) &&
        check_folder(home, home->data, "", WRITE, diag) &&
        check_folder(home, home->config, "", READ, diag) &&
        check_folder(home, home->data, SAVED_RUN_FOLDER, WRITE, diag) &&
        check_folder(home, scores, SCORE_BOOK_PENDING, WRITE, diag) &&
        check_folder(home, scores, REPLAYS_FOLDER, WRITE, diag))
        diag_append(diag, &faults);
    diag_free(&faults);
}

/* Files are replaced by renaming, so it is enough that they can be read. */
static bool is_roots_alone(const struct stat *inner, const struct stat *outer)
{
    mode_t needs = S_ISDIR(inner->st_mode) ? S_IRWXO : S_IROTH;
    mode_t has = inner->st_mode | (inner->st_gid == outer->st_gid ? inner->st_mode >> 3 : 0);
    return inner->st_uid == 0 && (has & needs) != needs;
}

struct survey_of_access {
    const char *kiosk;
    struct stat outer;
    struct diagnostics *diag;
};

/* Levels are the host's, and the lock mends itself. */
static bool warn_if_roots(void *context, const char *path, const struct stat *status)
{
    struct survey_of_access *survey = context;
    const char *name = source_base_name(path);
    if (*name == '.' || text_equals(name, "levels") || text_equals(name, "lock"))
        return false;
    if (!is_roots_alone(status, &survey->outer))
        return true;
    char *cure = write_cure(survey->kiosk, survey->outer.st_uid);
    diag_warn(survey->diag, (struct location){.file = path},
              "this is root's, and the players cannot use it; mend that with: %s", cure);
    free(cure);
    return false;
}

static bool has_owner(const struct stat *outer)
{
    return outer->st_uid != 0 || is_for_group(outer);
}

void access_warn_of_roots_files(const char *kiosk, struct diagnostics *diag)
{
    struct diagnostics unwanted = {0};
    struct survey_of_access survey = {.kiosk = kiosk, .diag = diag};
    if (stat(kiosk, &survey.outer) == 0 && has_owner(&survey.outer))
        file_walk(kiosk, warn_if_roots, &survey, &unwanted);
    diag_free(&unwanted);
}

/* For whom the folder is: its owner, or its group. */
static bool is_usable(const struct stat *inner, const struct stat *outer, mode_t needs)
{
    bool is_theirs =
        is_for_group(outer) ? inner->st_gid == outer->st_gid : inner->st_uid == outer->st_uid;
    int shift = is_theirs && !is_for_group(outer) ? 6 : inner->st_gid == outer->st_gid ? 3 : 0;
    return (inner->st_mode >> shift & needs) == needs;
}

static bool report_if_unusable(void *context, const char *path, const struct stat *status)
{
    struct survey_of_access *survey = context;
    char *levels = file_join(survey->kiosk, "levels");
    bool is_only_read = strncmp(path, levels, strlen(levels)) == 0 || !S_ISDIR(status->st_mode);
    mode_t needs =
        S_IROTH | (S_ISDIR(status->st_mode) ? S_IXOTH : 0) | (is_only_read ? 0 : S_IWOTH);
    free(levels);
    if (is_usable(status, &survey->outer, needs) || text_equals(source_base_name(path), "lock") ||
        text_equals(source_base_name(path), "lost+found"))
        return true;
    char *cure = write_cure(survey->kiosk, survey->outer.st_uid);
    diag_error(survey->diag, (struct location){.file = path},
               "the players cannot use this; mend that with: %s", cure);
    free(cure);
    return false;
}

void access_check_kiosk(const char *kiosk, struct diagnostics *diag)
{
    struct diagnostics unwanted = {0};
    struct survey_of_access survey = {.kiosk = kiosk, .diag = diag};
    struct location location = {.file = kiosk};
    if (stat(kiosk, &survey.outer) != 0)
        return;
    if (survey.outer.st_mode & S_IWOTH)
        diag_warn(diag, location,
                  "every account on this machine may write here; mend that with: chmod -R o-w '%s'",
                  kiosk);
    if (!has_owner(&survey.outer))
        diag_warn(diag, location,
                  "this is root's, so only root can play; give it to the guests' account with: "
                  "chown -R arcade '%s'",
                  kiosk);
    else if (report_if_unusable(&survey, kiosk, &survey.outer))
        file_walk(kiosk, report_if_unusable, &survey, &unwanted);
    diag_free(&unwanted);
}
