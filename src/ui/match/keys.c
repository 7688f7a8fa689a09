/* What keys do in a match. */
#include "ui/match/key_sets.h"
#include "ui/match/match.h"
#include "ui/menus/options.h"

static void leave(struct match *match, struct app *app)
{
    match->is_leaving = true;
    app_pop(app);
}

/* At one keyboard, q lies beside a player's keys, so it leaves only from a pause. */
static void steer_both(struct match *match, struct app *app, struct key key)
{
    int seat = key_sets_find(&key);
    if (match_shares_steering(match) && key.kind >= KEY_MOTION) {
        steering_follow_mouse(&match->steering[0], &match->playfield.view, key);
        seat = 0;
    }
    if (seat != SEAT_NEITHER)
        steering_take_key(&match->steering[match_shares_steering(match) ? 0 : seat], key);
    else if (key.action == ACTION_PAUSE && key.kind == KEY_PRESS)
        match_pause(match, app);
}

static void steer(struct match *match, struct app *app, struct key key)
{
    struct steering *steering = &match->steering[match->seat];
    if (key.kind >= KEY_MOTION) {
        match->mouse = key;
        steering_follow_mouse(steering, &match->playfield.view, key);
    }
    if (key.action == ACTION_PAUSE && key.kind == KEY_PRESS)
        match_pause(match, app);
    else
        steering_take_key(steering, key);
}

static void open_help(struct match *match, struct app *app)
{
    match_pause(match, app);
    match->mood = MOOD_PAUSED; /* nothing may begin under another screen */
    help_open(app, match->run.game, &match->run.attempt);
}

static void get_ready(struct match *match)
{
    match->shows_menu = false;
    match->mood = MOOD_PLAYING;
}

static void use_menu(struct match *match, struct app *app, struct key key)
{
    enum pause_line line = pause_menu_key(&match->pause_menu, key);
    if (line == PAUSE_RESUME)
        get_ready(match);
    else if (line == PAUSE_SETTINGS)
        settings_open(app);
    else if (line == PAUSE_HELP)
        open_help(match, app);
    else if (line == PAUSE_LEAVE)
        leave(match, app);
}

static void change_choice(struct match *match, int seat, int step)
{
    const struct level *level = match->run.level;
    if (!level->game->match->choice_keys[seat])
        return;
    int count = options_count(level);
    int chosen = int_max(0, options_find(level, match->choices[seat].text));
    if (count)
        match->choices[seat] = wire_word(options_at(level, int_wrap(chosen + step, count)).value);
}

/* Sideways is one's own, and up and down the bot's. */
static void use_choices(struct match *match, struct key key)
{
    int seat = match->seat == SEAT_NEITHER ? key_sets_find(&key) : match->seat;
    if (seat == SEAT_NEITHER || key.kind != KEY_PRESS)
        return;
    if (key.action == ACTION_LEFT || key.action == ACTION_RIGHT)
        change_choice(match, seat, key.action == ACTION_LEFT ? -1 : 1);
    else if (match->bot && (key.action == ACTION_UP || key.action == ACTION_DOWN))
        change_choice(match, match_other_seat(match), key.action == ACTION_UP ? -1 : 1);
}

/* A button may still be held or hammered from play, so it is Enter that moves on. */
static bool is_enter(struct key key)
{
    return key.code == KEY_CODE_ENTER || (key.kind == KEY_CLICK && key.button == MOUSE_LEFT);
}

static void use_ready_card(struct match *match, struct app *app, struct key key)
{
    if (is_enter(key) ||
        (key.action == ACTION_PAUSE && match->mood != MOOD_PLAYING && key.code != KEY_CODE_ESCAPE))
        get_ready(match);
    else if (key.action == ACTION_PAUSE)
        match_pause(match, app);
    else if (match_is_fresh(match) && match->mood != MOOD_PLAYING)
        use_choices(match, key);
}

static void use_result(struct match *match, struct app *app, struct key key)
{
    /* At one keyboard Enter is a button too, so it counts only after a rest. */
    bool is_rested = app->now - match->last_button >= CARD_REST_MS;
    bool is_button = key.kind == KEY_CLICK || match->seat == SEAT_NEITHER;
    if (is_enter(key) && is_button && !is_rested) {
        match->last_button = app->now;
    } else if (is_enter(key) && match_is_cooperative(match) && !match->has_seen_ending &&
               run_status(&match->run) == RUN_VICTORY) {
        match->has_seen_ending = true;
        match->mood = MOOD_PAUSED;
        ending_open(app, &match->run, &match->card);
    } else if (is_enter(key)) {
        match->mood = MOOD_NEXT;
    } else if (key.action == ACTION_RETRY && match_is_finished(match) && is_rested) {
        match->mood = MOOD_AGAIN;
    }
    match->alone_menu.selected = ALONE_WAIT;
}

static void use_alone_card(struct match *match, struct app *app, struct key key)
{
    enum menu_result result = menu_key(&match->alone_menu, ALONE_LINES, key);
    if (match->alone_menu.selected == ALONE_BOT && (result == MENU_LESS || result == MENU_MORE))
        match->stand_in = (enum skill)int_wrap(
            (int32_t)match->stand_in + (result == MENU_LESS ? -1 : 1), SKILL_EXPERT + 1);
    if (result != MENU_CHOSEN || !is_enter(key))
        return;
    if (match->alone_menu.selected == ALONE_LEAVE) {
        leave(match, app);
    } else if (match->alone_menu.selected == ALONE_BOT) {
        match_take_over(match);
        match_seat_bot(match, &match->run.game->playtest->players[match->stand_in]);
    }
}

static void use_card(struct match *match, struct app *app, struct key key)
{
    switch (match_phase(match)) {
    case PHASE_ALONE:
        use_alone_card(match, app, key);
        break;
    case PHASE_MENU:
        use_menu(match, app, key);
        break;
    case PHASE_READY:
        use_ready_card(match, app, key);
        break;
    case PHASE_OVER:
        use_result(match, app, key);
        break;
    case PHASE_JOINING:
    case PHASE_COUNT:
    case PHASE_PLAY:
        break;
    }
}

void match_key(struct screen *screen, struct app *app, struct key key)
{
    struct match *match = (struct match *)screen;
    bool is_playing = app_is_steered(app);
    bool is_press = key.kind == KEY_PRESS;
    if (key.kind == KEY_BLUR && match->is_remote && !match->bot)
        match_let_go(match, app); /* the other terminal may be the next window */
    else if (key.kind == KEY_BLUR)
        match_pause(match, app);
    else if (is_press && key.action == ACTION_HELP)
        open_help(match, app);
    else if (is_playing && match->seat == SEAT_NEITHER)
        steer_both(match, app, key);
    else if (is_press && key.action == ACTION_LEAVE)
        leave(match, app);
    else if (is_playing)
        steer(match, app, key);
    else
        use_card(match, app, key);
}
