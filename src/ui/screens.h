/* The screens of the app. Each function pushes one; those that can fail report why and do not. */
#ifndef RICOTTY_UI_SCREENS_H
#define RICOTTY_UI_SCREENS_H

#include "ui/app.h"

void title_open(struct app *app);
/* The courses of one game, or of all if that is NULL. */
void courses_open(struct app *app, const struct game *game);
/* The levels of that course, then the game's lone ones. What goes wrong is shown as a notice. */
void levels_open(struct app *app, const struct game *game, const char *course, bool offers_courses);
/* Lone levels of any games. It takes over the paths, of which there is at least one. */
void levels_open_lone(struct app *app, struct paths paths);
void settings_open(struct app *app);
void bindings_open(struct app *app);
void scoreboard_open(struct app *app);
void daily_open(struct app *app);

/* These three are for a kiosk. */
void lobby_open(struct app *app);
/* Watches that session. What goes wrong is shown as a notice. */
void live_open(struct app *app, const struct visit *visit);
/* Asks a new guest for a name. `claim` returns why they cannot have it; or else "", having pushed
 * the screens that follow. */
typedef struct phrase name_claimer(void *context, const char *name);
void welcome_open(struct app *app, name_claimer *claim, void *context);

/* For the choices of the level's game, such as upgrades. It borrows the level. */
void choices_open(struct app *app, const struct run *run);

/* `game` may be NULL, for the keys alone. It borrows the attempt, whose level it explains, unless
 * that is NULL. */
void help_open(struct app *app, const struct game *game, const struct attempt *attempt);

/* Who is in the second seat. */
struct company {
    enum { COMPANY_KEYBOARD, COMPANY_BOT, COMPANY_TERMINAL } kind;
    const struct player *bot;
};

struct play_options {
    size_t level;            /* where in the course to start */
    const char *record_path; /* or NULL */
    bool watches;            /* reload the setup's files when they change */
    bool is_trial;           /* an author's, from the editor: nothing of it is kept */
    struct company company;  /* of a match */
};

/* Takes over the setup, also on failure. */
bool play_open(struct app *app, struct setup *setup, struct play_options options,
               struct diagnostics *diag);

/* From the start of that course. What goes wrong is shown as a notice. */
void play_open_named(struct app *app, const struct game *game, const char *course);

/* Goes on, paused, with the saved run of that name. What goes wrong is shown as a notice. */
bool resume_open(struct app *app, const char *name, const char *record_path);
/* The same in place of a new game, which learns from `*has_continued` that play has begun. */
bool resume_open_instead(struct app *app, const char *name, const char *record_path,
                         bool *has_continued);
/* Its last step. Takes over the setup, the run, which has caught up, and its file. */
void play_continue(struct app *app, struct setup *setup, struct run run, struct saved_run saved,
                   const char *record_path);

/* Choosing a game for two, and who plays it. */
void pairing_open(struct app *app);
/* As play_open() and play_continue(), for a setup for two. */
bool match_open(struct app *app, struct setup *setup, struct play_options options,
                struct diagnostics *diag);
void match_continue(struct app *app, struct setup *setup, struct run run, struct saved_run saved);
/* Takes the open seat at another terminal. What goes wrong is shown as a notice. */
struct offer;
void match_join(struct app *app, const struct offer *offer);
/* The same if that game is still going on there, which it says. */
bool match_rejoin(struct app *app, uint64_t game_id);

/* It borrows both, from a run that has won its course's last level. */
struct card;
void ending_open(struct app *app, const struct run *run, const struct card *card);

/* The bot plays. Takes over the setup, also on failure. */
bool demo_open(struct app *app, struct setup *setup, struct play_options options,
               struct diagnostics *diag);

/* Takes over the recording, also on failure. */
bool playback_open(struct app *app, struct recording *recording, struct diagnostics *diag);

/* The same for a replay in the data folder; what goes wrong is shown as a notice. */
void playback_open_kept(struct app *app, const char *folder, const char *name);
void playback_open_score(struct app *app, const struct score *score);

enum editor_opening { EDITOR_OPENED, EDITOR_FAILED, EDITOR_NEEDS_GAME };
/* For a level's file. One that is missing or empty starts as the template of `game`, which may be
 * NULL. */
enum editor_opening editor_open(struct app *app, const char *path, const struct game *game,
                                struct diagnostics *diag);
/* An author's folder, which may be missing. `game` is for its first level, or NULL to ask. */
void folder_open(struct app *app, const char *path, const struct game *game);

#endif
