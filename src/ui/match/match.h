/* Two players at one game, and the steps that its files share.
 *
 * Play goes on only while both are in the mood for it. Between terminals one process, the host,
 * steps the game, and the other, the guest, sends its inputs and follows the host's feed. Both have
 * the whole run, so whichever is left can go on as the host. */
#ifndef RICOTTY_UI_MATCH_MATCH_H
#define RICOTTY_UI_MATCH_MATCH_H

#include "run/pilot.h"
#include "ui/match/link.h"
#include "ui/play/card.h"
#include "ui/play/pause.h"
#include "ui/play/steering.h"
#include "ui/playfield/playfield.h"
#include "ui/screens.h"
#include "ui/widgets/menu.h"

#define MATCH_OTHER_EDITION                                                                    \
    "That game is in another version of ricotty. Leave and come back, and both will have the " \
    "same."
#define MATCH_COUNTS 3
#define MATCH_COUNT_TICKS 30

enum match_phase {
    PHASE_JOINING, /* the guest is catching up */
    PHASE_ALONE,   /* nobody is in the other seat */
    PHASE_MENU,    /* the player has paused */
    PHASE_READY,   /* it waits until both want to play */
    PHASE_COUNT,
    PHASE_PLAY,
    PHASE_OVER,
};

enum alone_line { ALONE_WAIT, ALONE_BOT, ALONE_LEAVE, ALONE_LINES };

struct match {
    struct screen screen;
    struct setup *setup;
    struct run run;
    struct playfield playfield;
    struct saved_run saved;
    int ticks_unsaved;
    const char *record_path; /* or NULL */

    int seat; /* the player's; SEAT_NEITHER if both are at this keyboard */
    struct sitter sitters[SEATS];
    struct word choices[SEATS]; /* for the next game */
    int32_t wins[SEATS];
    struct steering steering[SEATS];
    struct key mouse;

    const struct player *bot; /* NULL unless it has the other seat */
    struct pilot *pilot;      /* made when it is first needed in a level */
    enum skill stand_in;      /* the strength on offer while the other seat is empty */
    bool is_remote;           /* the other seat is, or was, at another terminal */
    struct link link;

    enum mood mood;
    bool shows_menu;
    struct pause_menu pause_menu;
    struct menu alone_menu;
    int countdown;        /* ticks */
    bool is_over;         /* the level has ended, and that has been entered */
    uint64_t last_button; /* by the app's clock; the level's end counts as one */
    bool has_seen_ending;
    struct card card;
    bool is_leaving;       /* by the player's own wish */
    struct phrase parting; /* if set, why the screen has to close as soon as it is on top */
};

/* match.c */

/* Closes the screen, if it has a parting and is on top. */
void match_obey_parting(struct match *match, struct app *app);

/* rounds.c */

enum match_phase match_phase(const struct match *match);
enum mood match_other_mood(const struct match *match);
/* Whether nothing has been played of the game, so that choices are still open. */
bool match_is_fresh(const struct match *match);
/* Releases every key. */
void match_let_go(struct match *match, const struct app *app);
void match_pause(struct match *match, struct app *app);

/* Returns false if there is no such level, or it does not load. */
bool match_new_game(struct match *match, struct app *app, const struct game_start *start);
bool match_next_level(struct match *match, struct app *app);
/* Makes those of the game in play the choices, for its later levels and the next game. */
void match_read_choices(struct match *match);
/* Takes up the level that the run is in. */
void match_open_level(struct match *match, struct app *app);
/* For the host, after any change of mood: starts what both are ready for. */
void match_follow_moods(struct match *match, struct app *app);
/* Shows what the last tick did, and enters the end of a level. */
void match_show_tick(struct match *match, struct app *app);
void match_notice_end(struct match *match, struct app *app);

void match_seat(struct match *match, int seat, struct sitter sitter);
/* NULL takes the bot out of the other seat. */
void match_seat_bot(struct match *match, const struct player *bot);

/* keeping.c */

/* A guest saves only while the host is absent. Without `syncs` it is quick enough for any tick. */
void match_save(struct match *match, struct app *app, bool syncs);
/* That and the score; or for a game that is finished, its last score and its replay. */
void match_keep_all(struct match *match, struct app *app);
/* Removes the player's earlier copy of a game that goes on with another host. */
void match_forget_save(const struct match *match, const struct app *app);

/* company.c */

/* Hooks of the screen. */
void match_prepare(struct screen *screen, struct app *app, struct waits *waits);
enum stir match_attend(struct screen *screen, struct app *app, const struct waits *ready);
/* Makes this process the host, and sends away any other that is still on the line. */
void match_take_over(struct match *match);
void match_lose_partner(struct match *match, struct app *app, enum absence why);
/* What the guest and the host both have to take. Returns false for any other message. */
bool match_hear(struct match *match, struct app *app, const struct message *message);

/* guest.c */

/* Takes what the host has said, for at most a slice of time. */
enum stir match_follow_host(struct match *match, struct app *app);

/* keys.c and draw.c */

void match_key(struct screen *screen, struct app *app, struct key key);
void match_draw(struct screen *screen, struct app *app, const struct canvas *canvas,
                struct footer *footer);

static inline int match_other_seat(const struct match *match)
{
    return seat_rival(match->seat);
}

static inline struct sitter match_name_bot(const struct player *bot)
{
    return sitter_of(text_format("Bot-%s", bot->name).text, true);
}

static inline bool match_is_cooperative(const struct match *match)
{
    return match->run.game->match->is_cooperative;
}

/* Whether the level that has ended was the last of its game. */
static inline bool match_is_finished(const struct match *match)
{
    return match_is_cooperative(match) ? run_is_finished(&match->run)
                                       : run_play(&match->run)->outcome != OUTCOME_PLAYING;
}

/* Whether the two at the keyboard take turns, and so have one steering between them. */
static inline bool match_shares_steering(const struct match *match)
{
    return match->seat == SEAT_NEITHER && match->run.game->match->whose_turn;
}

/* Whether they steer at once instead; see steering_start_latched(). */
static inline bool match_is_latched(const struct match *match)
{
    return match->seat == SEAT_NEITHER && !match_shares_steering(match);
}

#endif
