/* What is kept of a match: its saved run, its score and its replay. */
#include "store/replays.h"
#include "ui/match/match.h"

/* The player's saved match on this course, if no process holds it; else "". */
static struct phrase find_save(const struct match *match, const struct app *app, bool *is_this_game,
                               bool *is_precious)
{
    const char *folder = app->store->home->data;
    struct phrase name = saved_run_find(folder, match->run.course);
    struct diagnostics unwanted = {0};
    struct recording saved;
    *is_this_game = false;
    *is_precious = true;
    if (*name.text && replays_load(folder, name.text, app->games, &saved, &unwanted)) {
        *is_this_game = recording_last(&saved)->game_id == match->run.game_id;
        *is_precious = !*is_this_game && match_is_cooperative(match) && saved.count > 1;
        recording_free(&saved);
    }
    diag_free(&unwanted);
    return name;
}

/* The other player is waiting, so nobody is asked. A campaign that has come some way is kept beside
 * the new one, and any other saved match gives way to it. */
static void aim_save(struct match *match, const struct app *app)
{
    bool is_this_game, is_precious;
    struct phrase name = find_save(match, app, &is_this_game, &is_precious);
    if (!is_precious)
        saved_run_aim_at(&match->saved, name.text, false);
}

void match_forget_save(struct match *match, struct app *app)
{
    bool is_this_game, is_precious;
    saved_run_close(&match->saved);
    struct phrase name = find_save(match, app, &is_this_game, &is_precious);
    if (is_this_game)
        home_remove(app->store->home->data, name.text);
}

void match_save(struct match *match, struct app *app, bool syncs)
{
    match->ticks_unsaved = 0;
    if (match->link.is_guest || match_is_finished(match) || !run_was_played(&match->run))
        return;
    if (saved_run_is_taken(&match->saved)) {
        match->parting = text_format("This match has been continued in another window.");
        return;
    }
    if (match->saved.state == SAVED_RUN_NONE && !saved_run_is_behind(&match->saved))
        aim_save(match, app);
    store_save_run(app->store, &match->saved, &match->run, syncs);
}

void match_keep_all(struct match *match, struct app *app)
{
    if (match_is_finished(match)) {
        match->card.standing = store_end_run(app->store, &match->saved, &match->run);
    } else {
        match_save(match, app, true);
        match->card.standing = store_add_score(app->store, &match->run);
    }
    store_keep_last(app->store, &match->run);
}
