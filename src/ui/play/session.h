/* A person at play, and the steps that ticks (play.c), keys (keys.c) and drawing (draw.c)
 * share. */
#ifndef RICOTTY_UI_PLAY_SESSION_H
#define RICOTTY_UI_PLAY_SESSION_H

#include "ui/play/card.h"
#include "ui/play/hint.h"
#include "ui/play/pause.h"
#include "ui/play/race.h"
#include "ui/play/reloader.h"
#include "ui/play/steering.h"
#include "ui/playfield/playfield.h"
#include "ui/screens.h"
#include "ui/widgets/menu.h"

/* What stands over the game and stops it. */
enum question {
    QUESTION_NONE,
    QUESTION_COST,    /* an action would cost the run its score or its rank */
    QUESTION_REPLACE, /* the course has a saved run */
    QUESTION_TAKEN,   /* the run has been continued in another window */
};

struct session {
    struct screen screen;
    struct setup *setup;
    struct run run;
    struct play_options options;
    struct steering steering;
    struct playfield playfield;
    struct saved_run saved;
    int ticks_unsaved;
    enum rank saved_rank;
    enum steering_choice steering_choice;
    int columns;      /* of the window at its zoom, once it has been drawn in */
    struct key mouse; /* where it last was */
    struct reloader reloader;
    struct race race;
    struct attempt parade; /* a win, played again with the failures before it; or zeroed */
    struct hint hint;      /* until the player next presses a button */
    bool accepts_rewind;   /* the player has been asked, where one asking does for all attempts */
    bool seems_absent;     /* it paused itself, after a life was lost with no key */
    bool is_giving_way;    /* this screen closes with the one above it */
    bool is_choosing;      /* the screen above this one is that of the choices */
    struct pause_menu pause_menu;
    enum question question;
    enum action asked_for;     /* with QUESTION_COST */
    struct phrase about_saved; /* with QUESTION_REPLACE */
    struct menu question_menu;
    bool is_rewinding;    /* the game stands still where the rewind left it */
    uint64_t last_rewind; /* by the app's clock */

    /* The level has ended, and that has been entered in the store. */
    bool is_over;
    struct card card;
    uint64_t last_button; /* by the app's clock; the level's end counts as one */
};

enum after_card { AFTER_NEXT_LEVEL, AFTER_AGAIN, AFTER_NEW_GAME, AFTER_ENDING, AFTER_EDITOR };

/* What Enter leads to, once the level has ended. */
enum after_card session_after_card(const struct session *session);

/* Releases every key. */
void session_let_go(struct session *session);
/* That, and drops any hint, after a jump in time. */
void session_settle_in(struct session *session);

/* Call these when the run has begun a new attempt, and after anything that may have ended one. */
void session_open_level(struct session *session, struct app *app);
void session_notice_end(struct session *session, struct app *app);
/* The same as the first for a run that has been continued. */
void session_open_resumed(struct session *session, struct app *app);
/* Puts QUESTION_REPLACE if the course has a saved run, and takes it back if it no longer has. */
void session_ask_before_replacing(struct session *session, struct app *app);

/* Tells of levels that the run has had to pass over. */
void session_show_faults(struct session *session, struct app *app);
/* From that level, or the first after it that loads. */
void session_new_game(struct session *session, struct app *app, size_t level);

/* Whether the run is still this process's. If not, the player is told, and nothing more is kept. */
bool session_check_own(struct session *session);
/* Enters the score as it stands. */
void session_keep_score(struct session *session, struct app *app);
/* Without `syncs` it is quick enough for any tick. */
void session_save(struct session *session, struct app *app, bool syncs);
/* Both of those, or for a game that is finished its last score. */
void session_keep_all(struct session *session, struct app *app);

/* In a race, what follows the end of an attempt: the next at once, or the parade. One tick. */
void session_follow_end(struct session *session, struct app *app);
void session_end_parade(struct session *session);

/* Hooks of the screen. */
void session_pause(struct screen *screen, struct app *app);
void session_key(struct screen *screen, struct app *app, struct key key);
void session_draw(struct screen *screen, struct app *app, const struct canvas *canvas,
                  struct footer *footer);

/* Whether the clock has yet to start. */
static inline bool session_is_waiting(const struct session *session)
{
    return run_ranking(&session->run) == RANKING_LEVEL_TIME && run_play(&session->run)->tick == 0;
}

/* A lost race has no card: the next attempt begins as soon as the puff is over. */
static inline bool session_retries_itself(const struct session *session)
{
    return run_ranking(&session->run) == RANKING_LEVEL_TIME &&
           run_status(&session->run) == RUN_GAME_OVER;
}

/* Choices start a new game, so they are on offer only where that costs nothing. */
static inline bool session_may_choose(const struct session *session)
{
    const struct run *run = &session->run;
    bool is_timed = run_ranking(run) == RANKING_LEVEL_TIME;
    return run->game->choices_title && run->course->purpose != PURPOSE_DAILY &&
           (!run_was_played(run) || run_status(run) >= RUN_GAME_OVER ||
            (is_timed && session->is_over));
}

#endif
