#include "ui/edit/tryout.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/number.h"
#include "run/replay.h"
#include "run/solve.h"
#include "ui/screens.h"
#include "ui/slice.h"

#define MODEL_PLAYER "ordinary"

static bool may_try(const struct work *work, struct app *app)
{
    if (!work->is_sound)
        app_notify(
            app, text_format("It cannot be played yet: %s", diag_first_error(&work->faults)->cause)
                     .text);
    return work->is_sound;
}

void tryout_play(const struct work *work, struct app *app, const struct tile *from)
{
    struct diagnostics diag = {0};
    struct document moved = {0};
    if (!from && !may_try(work, app))
        return;
    document_open(&moved, work->document.game, work->document.source, &work->document.sheet);
    if (from)
        document_start_at(&moved, *from);
    struct setup *setup =
        model_setup(app_setup_source(app), &work->surroundings, moved.source, &diag);
    if (!setup || !play_open(app, setup, (struct play_options){.is_trial = true}, &diag))
        app_notify(
            app,
            text_format("It cannot be played from here: %s", diag_first_error(&diag)->cause).text);
    document_close(&moved);
    diag_free(&diag);
}

void tryout_stop(struct tryout *tryout)
{
    search_close(&tryout->search);
    model_close(&tryout->model);
    free(tryout->route);
    *tryout = (struct tryout){0};
}

static bool begin(struct tryout *tryout, const struct work *work, struct app *app,
                  enum tryout_task task)
{
    struct diagnostics repeated = {0};
    tryout_stop(tryout);
    if (may_try(work, app) && model_load(&tryout->model, app_setup_source(app), &work->surroundings,
                                         work->document.source, &repeated))
        tryout->task = task;
    tryout->revision = work->revision;
    tryout->size = work->document.tiles.size;
    diag_free(&repeated);
    return tryout->task == task;
}

void tryout_solve(struct tryout *tryout, const struct work *work, struct app *app)
{
    if (begin(tryout, work, app, TRYOUT_SOLVING))
        solve_begin(&tryout->search, &tryout->model.run, 0);
}

void tryout_test(struct tryout *tryout, const struct work *work, struct app *app)
{
    begin(tryout, work, app, TRYOUT_TESTING);
}

static struct tile tile_at(struct vec place)
{
    return (struct tile){fixed_floor(place.x), fixed_floor(place.y)};
}

static void add_to_route(struct tryout *tryout, const struct attempt *attempt)
{
    struct standing standing =
        attempt->level->game->editing->stand(attempt->state, attempt->level->layout);
    struct tile tile = tile_at(standing.place);
    const struct tile *last = tryout->route_count ? &tryout->route[tryout->route_count - 1] : NULL;
    if (!standing.has_place || (last && last->column == tile.column && last->row == tile.row))
        return;
    tryout->route = memory_reserve(tryout->route, &tryout->route_capacity, tryout->route_count + 1,
                                   sizeof *tryout->route);
    tryout->route[tryout->route_count++] = tile;
}

static void trace_route(struct tryout *tryout)
{
    struct run *run = &tryout->model.run;
    struct attempt again;
    attempt_seal(&run->attempt);
    attempt_open(&again, run->level, run->attempt.segment);
    while (run->game->editing->has_route && attempt_advance(&again, NULL))
        add_to_route(tryout, &again);
    attempt_close(&again);
    if (tryout->is_stuck)
        add_to_route(tryout, &run->attempt);
}

static void solve_some(struct tryout *tryout)
{
    struct run *run = &tryout->model.run;
    struct search *search = &tryout->search;
    uint64_t budget = search_usual_budget(run->game);
    for (struct slice slice = slice_begin(); !search_has_won(search) && search->steps < budget;) {
        search_work(search, SLICE_TICKS);
        if (slice_has_time(slice))
            continue;
        tryout->verdict =
            text_format("Searching: %d%% of the way, with %d%% of the effort spent",
                        search->progress * 100 / RATING_WON, (int)(search->steps * 100 / budget));
        return;
    }
    struct solution solution = solve_finish(search, run);
    tryout->task = TRYOUT_SOLVED;
    tryout->is_stuck = !solution.is_won;
    tryout->verdict = solution.is_won
                          ? text_format("It can be won, in %s s of play.",
                                        number_format_seconds(solution.ticks).text)
                          : text_format("No win found: %s.", solve_describe_rest(run).text);
    trace_route(tryout);
}

static struct phrase list_medals(const struct tryout *tryout)
{
    struct phrase list = {""};
    for (enum medal medal = MEDAL_BRONZE; medal < MEDAL_END; medal++) {
        int32_t mark = tryout->survey.marks[medal];
        list = text_format("%s%s%s", list.text, *list.text ? " " : "",
                           run_ranking(&tryout->model.run) == RANKING_LEVEL_TIME
                               ? number_format_seconds((uint32_t)mark).text
                               : text_format("%d", mark).text);
    }
    return list;
}

static struct phrase sum_up(const struct tryout *tryout)
{
    const struct survey *survey = &tryout->survey;
    struct phrase losses =
        survey->causes->count
            ? text_format("lives lost: %d (%s)", survey->lives_lost, survey->causes->name)
        : survey->given_up ? text_format("gave up %d times", survey->given_up)
                           : text_format("no losses");
    if (!survey->wins)
        return text_format("Won 0 of %d; %s.", survey->runs, losses.text);
    return text_format("Won %d of %d in %s s; %s. Medals %s", survey->wins, survey->runs,
                       number_format_seconds((uint32_t)survey->ticks).text, losses.text,
                       list_medals(tryout).text);
}

static void test_one(struct tryout *tryout)
{
    struct run *run = &tryout->model.run;
    tryout->trials[tryout->trial_count] = playtest_level(run, lineup_alone(run->game, MODEL_PLAYER),
                                                         1 + (uint64_t)tryout->trial_count);
    tryout->verdict = text_format("An ordinary player is trying it: run %d of %d",
                                  ++tryout->trial_count, TRYOUT_RUNS);
    if (tryout->trial_count < TRYOUT_RUNS)
        return;
    tryout->task = TRYOUT_TESTED;
    tryout->survey = survey_of(run->game, tryout->trials, TRYOUT_RUNS);
    tryout->verdict = sum_up(tryout);
}

void tryout_tick(struct tryout *tryout, const struct work *work)
{
    if (tryout->task != TRYOUT_IDLE && tryout->revision != work->revision)
        tryout_stop(tryout);
    if (tryout->task == TRYOUT_SOLVING)
        solve_some(tryout);
    if (tryout->task == TRYOUT_TESTING)
        test_one(tryout);
}

const char *tryout_offer(const struct tryout *tryout)
{
    if (tryout->task == TRYOUT_SOLVED)
        return tryout->is_stuck ? "watch its best try" : "watch it";
    return tryout->task == TRYOUT_TESTED && tryout->survey.wins ? "take these medals" : NULL;
}

/* The screen that plays it wants a recording of its own, which is what a replay's text gives. */
static void watch(struct tryout *tryout, struct app *app)
{
    struct diagnostics diag = {0};
    struct buffer text = {0};
    struct recording recording;
    if (!replay_write(run_recording(&tryout->model.run), 0, &text))
        app_notify(app, "That is too long to play back.");
    else if (replay_read(&recording, app->games,
                         (struct source){"the solver's try", text.bytes, text.size},
                         &diag) == REPLAY_BROKEN ||
             !playback_open(app, &recording, &diag))
        app_report(app, &diag);
    buffer_free(&text);
    diag_free(&diag);
}

void tryout_accept(struct tryout *tryout, struct work *work, struct app *app)
{
    if (tryout->task == TRYOUT_SOLVED) {
        watch(tryout, app);
        return;
    }
    document_set(&work->document, (struct new_row){"medals", list_medals(tryout).text, false});
    work_note_change(work, app, false);
    tryout_stop(tryout);
}

/* A ball is lost just outside the field. */
static struct tile tile_of_loss(const struct tryout *tryout, const struct loss *loss)
{
    struct tile tile = tile_at(loss->place);
    return (struct tile){int_clamp(tile.column, 0, tryout->size.columns - 1),
                         int_clamp(tile.row, 0, tryout->size.rows - 1)};
}

static int count_losses_at(const struct tryout *tryout, struct tile tile)
{
    int count = 0;
    for (const struct trial *trial = tryout->trials; trial < tryout->trials + tryout->trial_count;
         trial++) {
        for (int i = 0; i < int_min(trial->lives_lost, PLAYTEST_MOST_LOSSES); i++) {
            struct tile at = tile_of_loss(tryout, &trial->losses[i]);
            count += at.column == tile.column && at.row == tile.row;
        }
    }
    return count;
}

void tryout_draw(const struct tryout *tryout, const struct easel *easel)
{
    for (size_t i = 0; i < tryout->route_count; i++)
        easel_write(easel, tryout->route[i],
                    tryout->is_stuck && i + 1 == tryout->route_count ? "X" : "o",
                    tryout->is_stuck && i + 1 == tryout->route_count ? STYLE_BADGE : STYLE_GOOD);
    for (const struct trial *trial = tryout->trials; trial < tryout->trials + tryout->trial_count;
         trial++) {
        for (int i = 0; i < int_min(trial->lives_lost, PLAYTEST_MOST_LOSSES); i++) {
            struct tile tile = tile_of_loss(tryout, &trial->losses[i]);
            int count = count_losses_at(tryout, tile);
            easel_write(easel, tile,
                        count == 1  ? "x"
                        : count > 9 ? "x+"
                                    : text_format("x%d", count).text,
                        STYLE_BADGE);
        }
    }
}
