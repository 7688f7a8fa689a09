#include "store/store.h"

#include <stdlib.h>

#include "store/audit.h"
#include "store/library.h"

#include "store/replays.h"
#include "store/setup.h"

/* One failure to write stands for all: a full disk would otherwise be news for every file. */
void store_keep_trouble(struct store *store, struct diagnostics *diag)
{
    const struct diagnostic *first = diag_first_error(diag);
    if (first && !diag_contains(&store->trouble, first) &&
        !(diag->is_systems_fault && store->has_failed_to_write)) {
        diag_error(&store->trouble, first->location, "%s%s", first->cause,
                   diag->is_systems_fault ? " (play goes on, but may not be saved)" : "");
        store->has_failed_to_write |= diag->is_systems_fault;
    }
    diag_free(diag);
}

static void enter_ended_run(struct store *store, const char *name)
{
    struct diagnostics diag = {0};
    struct recording recording;
    if (saved_run_load(store->home->data, name, store->games, &recording, &diag)) {
        struct setup *setup = setup_open_recorded(
            (struct setup_source){store->games, &(struct home){0}, &(struct request){0}},
            &recording, &diag);
        struct run run;
        if (setup && run_resume(&run, &setup->course, &setup->layers, &recording, &diag)) {
            if (run_catch_up(&run, UINT32_MAX, &diag) == CATCH_UP_DONE)
                store_add_score(store, &run);
            run_close(&run);
        }
        setup_free(setup);
        recording_free(&recording);
        if (!store->scores.unwritten_count)
            home_remove(store->home->data, name);
    }
    store_keep_trouble(store, &diag);
}

static void sweep_drafts(const char *folder, const char *inner)
{
    char *path = folder ? file_join(folder, inner) : NULL;
    if (path)
        file_sweep_drafts(path);
    free(path);
}

/* Finishes what a process that was killed, or that met a full disk, left undone. */
static void recover(struct store *store)
{
    struct paths ended = {0};
    sweep_drafts(store->home->config, "");
    sweep_drafts(store->home->data, "");
    sweep_drafts(store->home->data, SAVED_RUN_FOLDER);
    score_book_sweep(&store->scores);
    home_list(store->home->data, SAVED_RUN_FOLDER, SAVED_RUN_ENDED, &ended);
    for (size_t i = 0; i < ended.count; i++)
        enter_ended_run(store, ended.items[i]);
    paths_free(&ended);
    store_catch_up(store);
}

void store_open(struct store *store, const struct home *home, game_list games, const char *player)
{
    *store = (struct store){.home = home,
                            .player = player,
                            .games = games,
                            .scores = score_book_open(home_of_scores(home), games),
                            .replay_cap = (uint64_t)AUDIT_USUAL_CAP_MIB << 20,
                            .progress.format = &progress_format,
                            .choices.format = &choices_format};
    struct diagnostics diag = {0};
    config_load(&store->config, home, &diag);
    store_keep_trouble(store, &diag);
    table_file_load(&store->progress, home->data, &diag);
    store_keep_trouble(store, &diag);
    table_file_load(&store->choices, home->data, &diag);
    store_keep_trouble(store, &diag);
    recover(store);
}

static void save_table(struct store *store, struct table_file *table)
{
    struct diagnostics diag = {0};
    table_file_save(table, store->home->data, &diag);
    store_keep_trouble(store, &diag);
}

bool store_is_behind(const struct store *store)
{
    return store->scores.is_behind || store->progress.unsaved.count || store->choices.unsaved.count;
}

void store_catch_up(struct store *store)
{
    struct diagnostics diag = {0};
    score_book_catch_up(&store->scores, &diag);
    store_keep_trouble(store, &diag);
    save_table(store, &store->progress);
    save_table(store, &store->choices);
}

void store_finish(struct store *store)
{
    store_catch_up(store);
    if (store->has_scored) {
        sweep_drafts(store->scores.folder, REPLAYS_FOLDER);
        audit_trim_replays(&store->scores, store->replay_cap);
    }
    size_t left = score_book_write_bare(&store->scores);
    struct paths ended = {0};
    home_list(store->home->data, SAVED_RUN_FOLDER, SAVED_RUN_ENDED, &ended);
    if (left > ended.count && store->scores.folder)
        diag_error(&store->trouble, (struct location){.file = "ricotty"},
                   "there was no way to keep %zu of your scores", left - ended.count);
    paths_free(&ended);
}

void store_close(struct store *store)
{
    score_book_close(&store->scores);
    table_file_free(&store->progress);
    table_file_free(&store->choices);
    buffer_free(&store->choices_ini);
    diag_free(&store->trouble);
}

void store_configure(struct store *store, const struct config *config)
{
    struct diagnostics diag = {0};
    config_save(config, &store->config, store->home, &diag);
    store->config = *config;
    store_keep_trouble(store, &diag);
}

size_t store_add_score(struct store *store, struct run *run)
{
    struct score score = score_of(run, store->player);
    if (run->rank != RANK_RANKED || score.value == 0)
        return 0;
    struct diagnostics diag = {0};
    size_t standing =
        score_book_enter(&store->scores, &score, run_recording(run), run->first_segment, &diag);
    store->has_scored |= standing > 0;
    store_keep_trouble(store, &diag);
    return standing;
}

struct score store_best_score(struct store *store, const struct run *run)
{
    struct diagnostics diag = {0};
    struct score_list table = {0};
    score_book_read_for(&store->scores, &run->recording, &table, &diag);
    struct score best = table.count ? table.items[0] : (struct score){0};
    score_list_free(&table);
    store_keep_trouble(store, &diag);
    return best;
}

void store_keep_last(struct store *store, struct run *run)
{
    struct diagnostics diag = {0};
    if (run_was_played(run))
        replays_keep_last(store->home->data, run_recording(run), run->first_segment, &diag);
    store_keep_trouble(store, &diag);
}

void store_save_run(struct store *store, struct saved_run *saved, struct run *run, bool syncs)
{
    struct diagnostics diag = {0};
    if (run_was_played(run) || saved->state == SAVED_RUN_TO_CONTINUE)
        store->is_run_unsaved = !saved_run_write(saved, run, syncs, &diag) && diag.errors;
    store_keep_trouble(store, &diag);
}

/* The saved run stands in for the score meanwhile, since adding to a file and renaming it mostly
 * work even on a full disk. */
size_t store_end_run(struct store *store, struct saved_run *saved, struct run *run)
{
    if (saved->state != SAVED_RUN_NONE)
        store_save_run(store, saved, run, false);
    struct phrase ended = saved_run_end(saved, run);
    size_t standing = store_add_score(store, run);
    if (*ended.text && !store->scores.unwritten_count)
        home_remove(store->home->data, ended.text);
    store->is_run_unsaved = false;
    return standing;
}

void store_mark_cleared(struct store *store, const struct run *run)
{
    progress_mark_cleared(&store->progress, run->course, run->level->files);
    save_table(store, &store->progress);
}

void store_choose(struct store *store, const struct game *game, const void *tuning)
{
    choices_set_tuning(&store->choices, game, tuning);
    save_table(store, &store->choices);
}

const char *store_choices(struct store *store, const struct game *game)
{
    buffer_free(&store->choices_ini);
    choices_write_tuning(&store->choices, game, &store->choices_ini);
    return buffer_text(&store->choices_ini);
}

void store_choose_course(struct store *store, const struct course *course)
{
    choices_set_course(&store->choices, course);
    save_table(store, &store->choices);
}

struct phrase store_course(const struct store *store, const struct game *game)
{
    char *folder = NULL;
    const char *name = choices_course(&store->choices, game);
    bool is_there = name && library_find(store->games, store->home, game, name, &folder);
    free(folder);
    return text_format("%s", is_there ? name : course_usual_name(game));
}
