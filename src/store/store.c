#include "store/store.h"

#include <stdlib.h>

#include "store/audit.h"
#include "store/library.h"
#include "store/lock.h"
#include "store/replays.h"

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
}

static void save_table(struct store *store, struct table_file *table)
{
    struct diagnostics diag = {0};
    table_file_save(table, store->home->data, &diag);
    store_keep_trouble(store, &diag);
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
    if (store->has_scored)
        audit_trim_replays(&store->scores, store->replay_cap);
    if (store->scores.unwritten_count)
        diag_error(&store->trouble, (struct location){.file = "ricotty"},
                   "scores that could not be written: %zu", store->scores.unwritten_count);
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

static int lock_own_folder(struct store *store)
{
    struct diagnostics diag = {0};
    int lock = lock_take(store->home->data, LOCK_BRIEF_WAIT, &diag);
    store_keep_trouble(store, &diag);
    return lock;
}

void store_forget_run(struct store *store, const struct run *run, struct claim *claim)
{
    int lock = lock_own_folder(store);
    struct phrase name = replays_saved_name(run->course);
    struct diagnostics unwanted = {0};
    struct recording saved;
    if (replays_load(store->home->data, name.text, store->games, &saved, &unwanted)) {
        if (recording_last(&saved)->game_id == run->game_id && claim_take(claim, store->home))
            home_remove(store->home->data, name.text);
        recording_free(&saved);
    }
    diag_free(&unwanted);
    lock_release(lock);
}

static void keep_as(struct store *store, struct run *run, const char *name)
{
    struct diagnostics diag = {0};
    replays_keep(store->home->data, name, store->games, run_recording(run), run->first_segment,
                 &diag);
    store_keep_trouble(store, &diag);
}

void store_keep_last(struct store *store, struct run *run)
{
    if (run_was_played(run))
        keep_as(store, run, REPLAYS_LAST);
}

bool store_save_run(struct store *store, struct run *run, struct claim *claim)
{
    if (run_status(run) >= RUN_GAME_OVER)
        store_forget_run(store, run, claim);
    if (run_status(run) >= RUN_GAME_OVER || (!run_was_played(run) && run->recording.count == 1))
        return !run_was_played(run) || !claim_is_lost(claim, store->home);
    int lock = lock_own_folder(store);
    bool is_ours = claim_take(claim, store->home);
    if (is_ours)
        keep_as(store, run, replays_saved_name(run->course).text);
    lock_release(lock);
    return is_ours;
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
