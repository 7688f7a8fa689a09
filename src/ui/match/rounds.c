/* The course of a match: who is ready, and how its games and levels begin and end. */
#include "ui/match/match.h"

enum mood match_other_mood(const struct match *match)
{
    if (!match->is_remote || match->bot)
        return match->mood;
    return match->link.absence ? MOOD_PAUSED : match->link.heard.mood;
}

enum match_phase match_phase(const struct match *match)
{
    if (match->link.is_guest && !match->link.is_live)
        return PHASE_JOINING;
    /* A result stays in sight, whoever has left. */
    if (match->is_over && (match->mood == MOOD_PAUSED || !match->link.absence || match->bot))
        return PHASE_OVER;
    if (match->link.absence && !match->bot)
        return PHASE_ALONE;
    if (match->mood != MOOD_PLAYING || match_other_mood(match) != MOOD_PLAYING)
        return match->shows_menu ? PHASE_MENU : PHASE_READY;
    return match->countdown ? PHASE_COUNT : PHASE_PLAY;
}

bool match_is_fresh(const struct match *match)
{
    const struct run *run = &match->run;
    return run_play(run)->tick == 0 && run->first_segment + 1 == run->recording.count;
}

void match_let_go(struct match *match, const struct app *app)
{
    enum steering_style style = match->run.game->steering;
    for (int seat = 0; seat < SEATS; seat++)
        match->steering[seat] = match_is_latched(match)
                                    ? steering_start_latched(style)
                                    : steering_start(style, app->store->config.input.steering);
    if (match->link.is_guest && match->link.is_live)
        link_send_input(&match->link, match->seat, (struct input){0});
}

static void wind_countdown(struct match *match, const struct app *app)
{
    match->countdown = MATCH_COUNTS * MATCH_COUNT_TICKS;
    match_let_go(match, app);
}

void match_pause(struct match *match, struct app *app)
{
    enum match_phase phase = match_phase(match);
    if (phase == PHASE_COUNT || phase == PHASE_PLAY) {
        match->shows_menu = true;
        match->pause_menu = (struct pause_menu){.hides_retry = true};
        match_save(match, app, true);
    }
    if (phase != PHASE_ALONE)
        match->mood = MOOD_PAUSED;
    wind_countdown(match, app);
}

void match_seat(struct match *match, int seat, struct sitter sitter)
{
    match->sitters[seat] = sitter;
    /* One who comes after the end has had no part in it. */
    if (run_play(&match->run)->outcome == OUTCOME_PLAYING)
        attempt_seat(&match->run.attempt, seat, sitter);
}

static void drop_pilot(struct match *match)
{
    pilot_free(match->pilot);
    match->pilot = NULL;
}

void match_seat_bot(struct match *match, const struct player *bot)
{
    drop_pilot(match);
    match->bot = bot;
    if (bot)
        match_seat(match, match_other_seat(match), match_name_bot(bot));
}

void match_open_level(struct match *match, struct app *app)
{
    struct run *run = &match->run;
    run_recording(run); /* a feed reads the game's name from its segment */
    for (int seat = 0; seat < SEATS && !match->link.is_guest; seat++)
        match_seat(match, seat, match->sitters[seat]);
    drop_pilot(match);
    match->is_over = match->has_seen_ending = false;
    if (match->mood != MOOD_PAUSED)
        match->mood = MOOD_PLAYING;
    wind_countdown(match, app);
    playfield_clear(&match->playfield);
    diag_free(&run->faults);
}

static void choose(struct match *match, const struct word choices[SEATS])
{
    const char *const *keys = match->run.game->match->choice_keys;
    struct buffer ini = {0};
    for (int seat = 0; seat < SEATS; seat++)
        if (keys[seat] && *choices[seat].text)
            buffer_format(&ini, "%s = %s\n", keys[seat], choices[seat].text);
    setup_choose(match->setup, buffer_text(&ini));
    buffer_free(&ini);
}

void match_read_choices(struct match *match)
{
    for (int seat = 0; seat < SEATS; seat++)
        match->choices[seat] =
            feed_find_choice(match->run.game, match->run.attempt.segment->tuning, seat);
    choose(match, match->choices);
}

bool match_new_game(struct match *match, struct app *app, const struct game_start *start)
{
    choose(match, start->choices);
    if (!run_new_game(&match->run, (size_t)start->index, start->seed))
        return false;
    match->run.game_id = start->game_id;
    match_open_level(match, app);
    return true;
}

bool match_next_level(struct match *match, struct app *app)
{
    if (!match_is_cooperative(match) || run_status(&match->run) != RUN_LEVEL_WON ||
        !run_next_level(&match->run))
        return false;
    match_open_level(match, app);
    return true;
}

/* From that level, or the first after it that loads. */
static void start_game(struct match *match, struct app *app, size_t index)
{
    struct game_start start = {.seed = app_next_seed(app),
                               .game_id = rng_next(&app->chance),
                               .choices = {match->choices[0], match->choices[1]}};
    for (size_t ahead = 0; ahead < match->run.course->count; ahead++) {
        start.index = (int32_t)((index + ahead) % match->run.course->count);
        if (match_new_game(match, app, &start))
            return;
    }
}

static void go_on(struct match *match, struct app *app, bool is_again)
{
    const struct run *run = &match->run;
    if (!match_is_finished(match)) {
        if (match_next_level(match, app))
            return;
        match_keep_all(match, app); /* it has turned out to be the end */
    }
    if (is_again)
        start_game(match, app, run->index);
    else if (match_is_cooperative(match))
        start_game(match, app, run_status(run) == RUN_GAME_OVER ? run_find_restart(run) : 0);
    else
        start_game(match, app, run->index + 1);
}

static bool has_new_choices(const struct match *match)
{
    const struct run *run = &match->run;
    for (int seat = 0; seat < SEATS; seat++)
        if (!text_equals(match->choices[seat].text,
                         feed_find_choice(run->game, run->attempt.segment->tuning, seat).text))
            return true;
    return false;
}

static bool wants_more(enum mood mood)
{
    return mood == MOOD_NEXT || mood == MOOD_AGAIN;
}

void match_follow_moods(struct match *match, struct app *app)
{
    enum mood other = match_other_mood(match);
    if (match->mood != MOOD_PLAYING || other != MOOD_PLAYING)
        wind_countdown(match, app);
    if (match->link.is_guest)
        return;
    if (match->is_over && wants_more(match->mood) && wants_more(other))
        go_on(match, app, match->mood == MOOD_AGAIN || other == MOOD_AGAIN);
    if (match_phase(match) != PHASE_COUNT || !match_is_fresh(match) || !has_new_choices(match))
        return;
    start_game(match, app, match->run.index);
    match_read_choices(match); /* the level may have refused one */
}

void match_notice_end(struct match *match, struct app *app)
{
    const struct run *run = &match->run;
    if (match->is_over || run_play(run)->outcome == OUTCOME_PLAYING)
        return;
    match->is_over = true;
    match->last_button = app->now;
    match->mood = MOOD_PAUSED;
    match->shows_menu = false;
    int winner = game_judge(run->game, run->attempt.state, run->level->layout).winner;
    if (winner != SEAT_NEITHER && !match->link.is_guest)
        match->wins[winner]++;
    match->card = (struct card){.result = attempt_result(&run->attempt)};
    if (match_is_cooperative(match))
        match->card.best = store_best_score(app->store, run).value;
    match_keep_all(match, app);
    card_read_table(&match->card, app->store, run);
}

static bool halts(const struct match *match, int seat)
{
    const struct game_match *rules = match->run.game->match;
    return rules->halts && rules->halts(match->run.attempt.state, seat);
}

void match_show_tick(struct match *match, struct app *app)
{
    playfield_end(&match->playfield, &match->run.attempt, app);
    if (playfield_is_holding(&match->playfield))
        match_let_go(match, app);
    for (int seat = 0; seat < SEATS; seat++)
        if (halts(match, seat))
            steering_halt(&match->steering[seat]);
    match_notice_end(match, app);
}
