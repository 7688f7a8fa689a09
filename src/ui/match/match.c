/* The screen of a match: how it opens and closes, and what a tick does. */
#include "ui/match/match.h"

#include "base/memory.h"
#include "peer/offers.h"
#include "store/replays.h"

static bool is_steered(const struct screen *screen)
{
    enum match_phase phase = match_phase((const struct match *)screen);
    return phase == PHASE_COUNT || phase == PHASE_PLAY;
}

static bool is_moving(const struct screen *screen)
{
    const struct match *match = (const struct match *)screen;
    return is_steered(screen) || (match->is_over && playfield_is_moving(&match->playfield));
}

static struct input steer(struct match *match, int seat)
{
    struct steering *steering = &match->steering[seat];
    /* The tile under a still mouse changes as the view scrolls. */
    if (steering->has_pointer && match->playfield.view.scrolls)
        steering_follow_mouse(steering, &match->playfield.view, match->mouse);
    return steering_next(steering);
}

static struct input ask_bot(struct match *match, int seat)
{
    const struct run *run = &match->run;
    if (!match->pilot)
        match->pilot = pilot_new(run->game, match->bot, seat, run->attempt.segment->seed, 0);
    return pilot_next(match->pilot, run->attempt.state, run->level->layout);
}

static void gather_inputs(struct match *match, bool is_played, struct input inputs[SEATS])
{
    if (match_shares_steering(match)) {
        inputs[match->run.game->match->whose_turn(match->run.attempt.state) == 1] = steer(match, 0);
        return;
    }
    for (int seat = 0; seat < SEATS; seat++)
        if (match->seat == seat || match->seat == SEAT_NEITHER)
            inputs[seat] = steer(match, seat);
        else if (match->bot && is_played)
            inputs[seat] = ask_bot(match, seat);
        else if (!match->bot && !match->link.is_guest)
            inputs[seat] = link_next_input(&match->link);
}

void match_obey_parting(struct match *match, struct app *app)
{
    if (!*match->parting.text || !app_is_on_top(app, &match->screen) || app->closing)
        return;
    app_notify(app, match->parting.text);
    app_pop(app);
}

static void on_tick(struct screen *screen, struct app *app)
{
    struct match *match = (struct match *)screen;
    playfield_tick(&match->playfield);
    if (!is_steered(screen))
        return;
    match->countdown -= match->countdown > 0;
    bool is_played = !match->countdown && !playfield_is_holding(&match->playfield);
    struct input inputs[SEATS] = {0};
    gather_inputs(match, is_played, inputs);
    if (match->link.is_guest) {
        link_send_input(&match->link, match->seat, inputs[match->seat]);
    } else if (is_played) {
        attempt_step_seats(&match->run.attempt, inputs,
                           playfield_begin(&match->playfield, &match->run.attempt));
        match_show_tick(match, app);
        if (++match->ticks_unsaved >= SAVED_RUN_GAP_TICKS)
            match_save(match, app, false);
    }
    match_obey_parting(match, app);
}

static void on_key(struct screen *screen, struct app *app, struct key key)
{
    match_key(screen, app, key);
    match_follow_moods((struct match *)screen, app);
    match_obey_parting((struct match *)screen, app);
}

static void on_interrupt(struct screen *screen, struct app *app)
{
    match_pause((struct match *)screen, app);
}

static const struct theme *theme_of(const struct screen *screen)
{
    return &((const struct match *)screen)->run.level->theme;
}

static struct stage stage_of(struct screen *screen)
{
    struct match *match = (struct match *)screen;
    enum match_phase phase = match_phase(match);
    return (struct stage){phase == PHASE_JOINING ? NULL : &match->run, phase < PHASE_COUNT,
                          match->link.peer.state == PEER_OPEN ? match->link.heard.watchers : 0};
}

/* The player may have changed the palette in the settings. */
static void on_uncover(struct screen *screen, struct app *app)
{
    struct match *match = (struct match *)screen;
    setup_repaint(match->setup, &match->run, app->request.palette);
    match_obey_parting(match, app);
}

static void on_close(struct screen *screen, struct app *app)
{
    struct match *match = (struct match *)screen;
    bool was_played = match_phase(match) != PHASE_JOINING && !saved_run_is_taken(&match->saved);
    if (match->is_leaving)
        peer_close_with(&match->link.peer, FAREWELL_LEFT);
    link_close(&match->link);
    if (was_played && !match->is_over)
        match_keep_all(match, app);
    store_leave_run(app->store, &match->saved);
    if (match->record_path)
        replays_export(match->record_path, run_recording(&match->run), &app->failure);
    pilot_free(match->pilot);
    playfield_free(&match->playfield);
    run_close(&match->run);
    setup_free(match->setup);
}

static struct match *push_match(struct app *app, struct setup *setup, struct run run)
{
    static const struct screen_type type = {.key = on_key,
                                            .draw = match_draw,
                                            .theme = theme_of,
                                            .is_moving = is_moving,
                                            .tick = on_tick,
                                            .is_steered = is_steered,
                                            .interrupt = on_interrupt,
                                            .prepare = match_prepare,
                                            .attend = match_attend,
                                            .stage = stage_of,
                                            .uncover = on_uncover,
                                            .close = on_close};
    struct match *match = memory_zeroed(1, sizeof *match);
    match->screen.type = &type;
    match->setup = setup;
    match->run = run;
    match->saved = saved_run_none(app->store->home->data);
    match->stand_in = SKILL_ORDINARY;
    match_read_choices(match);
    app_push(app, &match->screen);
    return match;
}

static void take_seats(struct match *match, struct app *app, struct company company)
{
    if (company.kind == COMPANY_KEYBOARD)
        match->seat = SEAT_NEITHER;
    else if (!*match->sitters[match->seat].name)
        match->sitters[match->seat] = sitter_of(app->store->player, false);
    if (company.kind == COMPANY_BOT)
        match_seat_bot(match, company.bot);
    match->is_remote = company.kind == COMPANY_TERMINAL;
    if (match->is_remote) {
        match->link.absence = ABSENCE_NOT_YET;
        match->link.awaited = match->sitters[match_other_seat(match)];
    }
    match_open_level(match, app);
}

static struct match *start_match(struct app *app, struct setup *setup, size_t level,
                                 struct diagnostics *diag)
{
    struct run run;
    if (!setup_start(setup, &run, level, app_next_seed(app), diag)) {
        setup_free(setup);
        return NULL;
    }
    run.game_id = rng_next(&app->chance);
    return push_match(app, setup, run);
}

bool match_open(struct app *app, struct setup *setup, struct play_options options,
                struct diagnostics *diag)
{
    if (options.company.kind == COMPANY_TERMINAL)
        setup_drop_tuning(setup);
    struct match *match = start_match(app, setup, options.level, diag);
    if (!match)
        return false;
    match->record_path = options.record_path;
    take_seats(match, app, options.company);
    return true;
}

/* As it was when the match was saved. */
static struct company find_company(const struct run *run, const char *player, int *seat)
{
    const struct sitter *sitters = run->attempt.segment->sitters;
    const struct player *bots = run->game->playtest->players;
    *seat = sitters[0].is_bot ||
            (!sitters[1].is_bot && text_equals(sitters[1].name, sitter_of(player, false).name));
    const struct sitter *other = &sitters[seat_rival(*seat)];
    if (!other->is_bot)
        return (struct company){*other->name ? COMPANY_TERMINAL : COMPANY_KEYBOARD, NULL};
    enum skill skill = SKILL_EXPERT;
    while (skill > SKILL_NOVICE && !text_equals(other->name, match_name_bot(&bots[skill]).name))
        skill--;
    return (struct company){COMPANY_BOT, &bots[skill]};
}

void match_continue(struct app *app, struct setup *setup, struct run run, struct saved_run saved)
{
    struct match *match = push_match(app, setup, run);
    struct company company = find_company(&run, app->store->player, &match->seat);
    if (company.kind == COMPANY_TERMINAL)
        setup_drop_tuning(setup);
    for (int seat = 0; seat < SEATS; seat++)
        match->sitters[seat] = run.attempt.segment->sitters[seat];
    match->saved = saved;
    match->run.is_paused = false;
    take_seats(match, app, company);
    match_save(match, app, true); /* whoever had it must leave it alone from now on */
    match_notice_end(match, app);
}

static struct setup *open_offered(struct app *app, const struct offer *offer,
                                  struct diagnostics *diag)
{
    struct setup_source source = app_setup_source(app);
    struct request request = *source.request;
    request.is_for_two = true;
    request.difficulty = offer->difficulty;
    source.request = &request;
    struct setup *setup = setup_open_named(source, offer->game, offer->course, diag);
    if (setup && setup->course.edition != offer->course_edition) {
        diag_error(diag, (struct location){.file = "ricotty"},
                   "the course '%s' has been changed since that game was opened", offer->course);
        setup_free(setup);
        return NULL;
    }
    if (setup)
        setup_drop_tuning(setup);
    return setup;
}

void match_join(struct app *app, const struct offer *offer)
{
    if (!offer->is_of_this_edition) {
        app_notify(app, MATCH_OTHER_EDITION);
        return;
    }
    struct diagnostics diag = {0};
    struct setup *setup = open_offered(app, offer, &diag);
    struct match *match = setup ? start_match(app, setup, 0, &diag) : NULL;
    if (match) {
        struct link *link = &match->link;
        match->is_remote = true;
        match->seat = 1;
        link_connect(
            link,
            door_knock(home_of_scores(app->store->home), OFFERS_FOLDER, offer->door, app->now),
            true);
        peer_allow(&link->peer, ALLOWANCE_HISTORY);
        peer_send(&link->peer, (struct message){MESSAGE_HELLO, .hello.caller = sitter_of(
                                                                   app->store->player, false)});
    } else {
        app_report(app, &diag);
    }
    diag_free(&diag);
}

bool match_rejoin(struct app *app, uint64_t game_id)
{
    struct offers offers;
    offers_list(&offers, app->store->home, app->games, app->store->player);
    for (const struct offer *offer = offers.items; offer < offers.items + offers.count; offer++) {
        if (offer->is_of_this_edition && offer->game_id == game_id) {
            match_join(app, offer);
            return true;
        }
    }
    return false;
}
