/* What is kept of a match: its saved run, its score and its replay. */
#include "store/replays.h"
#include "ui/match/match.h"

/* A campaign that has lasted this long is worth keeping beside a new one. */
#define PRECIOUS_TICKS (30 * TICKS_PER_SECOND)

/* How the player's saved match on this course stands to the one in play. */
enum kinship { SAVE_IS_EARLIER_COPY, SAVE_IS_TRIFLE, SAVE_IS_PRECIOUS };

/* One that is missing, held by a process or unreadable counts as precious, and so is left alone. */
static enum kinship weigh_save(const struct match *match, const struct app *app, const char *name)
{
    const struct run *run = &match->run;
    struct diagnostics unwanted = {0};
    struct recording saved;
    enum kinship kinship = SAVE_IS_PRECIOUS;
    if (*name && replays_load(app->store->home->data, name, app->games, &saved, &unwanted)) {
        uint64_t ticks = recording_count_ticks(&saved, 0, saved.count);
        if (recording_last(&saved)->game_id != run->game_id)
            kinship =
                match_is_cooperative(match) && ticks >= PRECIOUS_TICKS ? kinship : SAVE_IS_TRIFLE;
        else if (ticks <= run_count_ticks(run))
            kinship = SAVE_IS_EARLIER_COPY;
        recording_free(&saved);
    }
    diag_free(&unwanted);
    return kinship;
}

/* The other player is waiting, so nobody is asked. What is precious is kept beside the new one. */
static void aim_save(struct match *match, const struct app *app)
{
    struct phrase name = saved_run_find(app->store->home->data, match->run.course);
    if (weigh_save(match, app, name.text) != SAVE_IS_PRECIOUS)
        saved_run_aim_at(&match->saved, name.text, false);
}

void match_forget_save(const struct match *match, const struct app *app)
{
    struct phrase name = saved_run_find(app->store->home->data, match->run.course);
    if (weigh_save(match, app, name.text) == SAVE_IS_EARLIER_COPY)
        home_remove(app->store->home->data, name.text);
}

void match_save(struct match *match, struct app *app, bool syncs)
{
    match->ticks_unsaved = 0;
    bool has_host = match->link.is_guest && !match->link.absence;
    if (has_host || match_is_finished(match) || !run_was_played(&match->run))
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
