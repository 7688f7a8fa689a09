#include "store/store.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/memory.h"
#include "store/access.h"
#include "store/library.h"
#include "store/lock.h"
#include "store/replays.h"
#include "store/resumption.h"
#include "store/rulings.h"
#include "store/telling.h"

static void log_trouble(struct store *store, const struct diagnostics *diag)
{
    for (size_t i = 0; i < diag->count && store->home->log; i++) {
        if (diag->items[i].severity != SEVERITY_ERROR ||
            diag_contains(&store->logged, &diag->items[i]))
            continue;
        struct diagnostics one = {0};
        diag_add(&one, &diag->items[i]);
        diag_add(&store->logged, &diag->items[i]);
        telling_log(store->home, SEVERITY_ERROR, "%s", diag_text(&one));
        diag_free(&one);
    }
}

/* One failure to write stands for all: a full disk would otherwise be news for every file. */
void store_keep_trouble(struct store *store, struct diagnostics *diag)
{
    const struct diagnostic *first = diag_first_error(diag);
    log_trouble(store, diag);
    if (first && !diag_contains(&store->trouble, first) &&
        !(diag->is_systems_fault && store->has_failed_to_write)) {
        bool is_for_operator = diag->is_systems_fault && store->home->shared;
        diag_error(&store->trouble,
                   is_for_operator ? (struct location){.file = "ricotty"} : first->location, "%s%s",
                   is_for_operator ? "the arcade has trouble with its disk, and its operator has "
                                     "been told"
                                   : first->cause,
                   diag->is_systems_fault ? " (play goes on, but may not be saved)" : "");
        store->has_failed_to_write |= diag->is_systems_fault;
    }
    diag_free(diag);
}

/* Whether the player's folder may grow by that much. If not, they are told. */
static bool has_room(struct store *store, int64_t growth)
{
    if (!store->disk_cap || growth < 0 ||
        file_measure_folder(store->home->data) + (uint64_t)growth < store->disk_cap)
        return true;
    struct diagnostics diag = {0};
    diag_error(&diag, (struct location){.file = "ricotty"},
               "sorry, your %" PRIu64 " MiB here are full, so this run is not saved, though its "
               "score is; finish or replace a saved run to make room",
               store->disk_cap >> 20);
    store_keep_trouble(store, &diag);
    return false;
}

/* The file `ended`, which may be "", stays until the score is safe. */
static size_t add_last_score(struct store *store, struct run *run, const char *ended,
                             bool has_whole_run)
{
    size_t standing = store_add_score(store, run);
    struct score score = score_of(run, store->player);
    if (*ended && !store->scores.unwritten_count)
        home_remove(store->home->data, ended);
    else if (*ended && has_whole_run)
        score_list_add(&store->covered, &score);
    return standing;
}

static void enter_ended_run(struct store *store, const char *name)
{
    struct diagnostics diag = {0};
    struct resumption resumption;
    struct setup_source as_recorded = {store->games, &(struct home){0}, &(struct request){0}};
    if (resumption_open(&resumption, store->home->data, name, as_recorded, &store->choices,
                        &diag)) {
        if (resumption_catch_up(&resumption, UINT32_MAX, &diag) == CATCH_UP_DONE)
            add_last_score(store, &resumption.run, name, true);
        resumption_close(&resumption);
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

/* Also before a result is entered, as another window may have done better meanwhile. */
static void load_table(struct store *store, struct table_file *table)
{
    struct diagnostics diag = {0};
    table_file_load(table, store->home->data, &diag);
    store_keep_trouble(store, &diag);
}

void store_open(struct store *store, const struct home *home, game_list games, const char *player)
{
    *store = (struct store){.home = home,
                            .player = player,
                            .games = games,
                            .scores = score_book_open(home_of_scores(home), games),
                            .replay_cap = (uint64_t)SCORE_BOOK_USUAL_CAP_MIB << 20,
                            .progress.format = &progress_format,
                            .records.format = &records_format,
                            .choices.format = &choices_format,
                            .dailies.format = &dailies_format};
    struct diagnostics diag = {0};
    access_prepare(home, &diag);
    store_keep_trouble(store, &diag);
    config_load(&store->config, home, &diag);
    store_keep_trouble(store, &diag);
    load_table(store, &store->progress);
    load_table(store, &store->records);
    load_table(store, &store->choices);
    load_table(store, &store->dailies);
    recover(store);
}

static void save_table(struct store *store, struct table_file *table, int patience)
{
    struct diagnostics diag = {0};
    table_file_save(table, store->home->data, patience, &diag);
    store_keep_trouble(store, &diag);
}

static void write_last_replay(struct store *store)
{
    struct diagnostics diag = {0};
    if (store->last_replay.size &&
        home_write(store->home->data, REPLAYS_LAST, &store->last_replay, &diag))
        buffer_free(&store->last_replay);
    store_keep_trouble(store, &diag);
}

static void write_left_runs(struct store *store)
{
    struct diagnostics diag = {0};
    size_t kept = 0;
    for (size_t i = 0; i < store->left_count; i++) {
        struct saved_run *saved = &store->left_runs[i];
        if (saved_run_is_behind(saved) && !saved_run_flush(saved, true, &diag))
            store->left_runs[kept++] = *saved;
        else
            saved_run_close(saved);
    }
    store->is_run_unsaved = kept > 0;
    store->left_count = kept;
    store_keep_trouble(store, &diag);
}

bool store_is_behind(const struct store *store)
{
    return store->scores.is_behind || store->left_count || store->last_replay.size ||
           store->progress.unsaved.count || store->records.unsaved.count ||
           store->choices.unsaved.count || store->dailies.unsaved.count;
}

/* The most precious first, as there may be room for only some. */
void store_catch_up(struct store *store)
{
    struct diagnostics diag = {0};
    score_book_catch_up(&store->scores, &diag);
    store_keep_trouble(store, &diag);
    write_left_runs(store);
    save_table(store, &store->dailies, LOCK_BRIEF_WAIT);
    save_table(store, &store->records, LOCK_BRIEF_WAIT);
    save_table(store, &store->progress, LOCK_BRIEF_WAIT);
    save_table(store, &store->choices, LOCK_BRIEF_WAIT);
    write_last_replay(store);
}

static void report_lost(struct store *store, const char *what)
{
    struct diagnostics diag = {0};
    diag_error(&diag, (struct location){.file = "ricotty"}, "%s could not be written, and is lost",
               what);
    store_keep_trouble(store, &diag);
}

static bool is_covered(const struct store *store, const struct score *score)
{
    for (size_t i = 0; i < store->covered.count; i++)
        if (score_is_same_run(&store->covered.items[i], score))
            return true;
    return false;
}

static void give_up_scores(struct store *store)
{
    struct score_list bare = {0};
    struct score_list left = {0};
    score_book_write_bare(&store->scores, &bare, &left);
    for (size_t i = 0; i < bare.count; i++)
        if (!is_covered(store, &bare.items[i]))
            report_lost(store,
                        text_format("the replay of %s", score_describe(&bare.items[i]).text).text);
    for (size_t i = 0; i < left.count; i++)
        if (!is_covered(store, &left.items[i]))
            report_lost(store, score_describe(&left.items[i]).text);
    score_list_free(&bare);
    score_list_free(&left);
}

void store_finish(struct store *store)
{
    store_catch_up(store);
    if (store->has_scored) {
        sweep_drafts(store->scores.folder, REPLAYS_FOLDER);
        score_book_trim_replays(&store->scores, store->replay_cap);
    }
    give_up_scores(store);
    for (size_t i = 0; i < store->left_count; i++) {
        const struct game *game = saved_run_game(store->games, store->left_runs[i].stem.text);
        report_lost(store, text_format("the latest play of your run of %s", game->name).text);
    }
    if (store->progress.unsaved.count)
        report_lost(store, "the record of the levels that you have just cleared");
    if (store->records.unsaved.count)
        report_lost(store, "your latest best result or medal");
    if (store->dailies.unsaved.count)
        report_lost(store, "your result in the daily");
    if (store->last_replay.size)
        report_lost(store, "the replay of your last run");
}

void store_close(struct store *store)
{
    score_book_close(&store->scores);
    for (size_t i = 0; i < store->left_count; i++)
        saved_run_close(&store->left_runs[i]);
    free(store->left_runs);
    buffer_free(&store->last_replay);
    score_list_free(&store->covered);
    table_file_free(&store->progress);
    table_file_free(&store->records);
    table_file_free(&store->choices);
    table_file_free(&store->dailies);
    buffer_free(&store->choices_ini);
    diag_free(&store->trouble);
    diag_free(&store->logged);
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
    bool is_contest = run->game->match && !run->game->match->is_cooperative;
    if (run->rank != RANK_RANKED || score.value == 0 || is_contest)
        return 0;
    struct diagnostics diag = {0};
    size_t standing = rulings_bar_score(store->scores.folder, &score, &diag)
                          ? 0
                          : score_book_enter(&store->scores, &score, run_recording(run),
                                             run->first_segment, &diag);
    if (standing)
        telling_log(store->home, SEVERITY_NOTE, "scored %s%s in %s: number %zu",
                    score_value(&score).text, score.board.is_timed ? " s" : "",
                    score_board_name(&score).text, standing);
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
    if (!run_was_played(run))
        return;
    struct diagnostics diag = {0};
    buffer_free(&store->last_replay);
    if (!replay_write(run_recording(run), run->first_segment, &store->last_replay))
        replays_report_too_long(REPLAYS_LAST, &diag);
    if (!has_room(store, (int64_t)store->last_replay.size -
                             (int64_t)home_size(store->home->data, REPLAYS_LAST)))
        buffer_free(&store->last_replay);
    store_keep_trouble(store, &diag);
    write_last_replay(store);
}

void store_save_run(struct store *store, struct saved_run *saved, struct run *run, bool syncs)
{
    struct diagnostics diag = {0};
    if (!run_was_played(run) && saved->state != SAVED_RUN_TO_CONTINUE)
        return;
    /* Taking another's place is the way to make room, so that is always allowed. */
    bool replaces = saved->state == SAVED_RUN_OWN ? saved->game_id != run->game_id
                                                  : saved->state != SAVED_RUN_NONE;
    store->is_run_refused = !replaces && !has_room(store, 0);
    if (!store->is_run_refused)
        saved_run_write(saved, run, syncs, &diag);
    store_keep_trouble(store, &diag);
}

void store_leave_run(struct store *store, struct saved_run *saved)
{
    if (!saved_run_is_behind(saved)) {
        saved_run_close(saved);
        return;
    }
    store->left_runs = memory_reserve(store->left_runs, &store->left_capacity,
                                      store->left_count + 1, sizeof *saved);
    store->left_runs[store->left_count++] = *saved;
    store->is_run_unsaved = true;
    *saved = saved_run_none(saved->folder);
}

/* The saved run stands in for the score meanwhile, since adding to a file and renaming it mostly
 * work even on a full disk. One that is behind gives only the score that it had reached. */
size_t store_end_run(struct store *store, struct saved_run *saved, struct run *run)
{
    if (saved->state != SAVED_RUN_NONE)
        store_save_run(store, saved, run, false);
    bool has_whole_run = !saved_run_is_behind(saved) && !store->is_run_refused;
    struct phrase ended = saved_run_end(saved, run);
    return saved_run_is_taken(saved) ? 0 : add_last_score(store, run, ended.text, has_whole_run);
}

void store_mark_cleared(struct store *store, const struct run *run)
{
    progress_mark_cleared(&store->progress, run->course, run->level->files);
    save_table(store, &store->progress, LOCK_BRIEF_WAIT);
}

void store_keep_record(struct store *store, const struct run *run, const struct result *result)
{
    load_table(store, &store->records);
    records_enter(&store->records, run->course, run->level->files, run->attempt.segment->difficulty,
                  result);
    save_table(store, &store->records, LOCK_BRIEF_WAIT);
}

void store_keep_daily(struct store *store, const struct run *run, const struct result *result)
{
    load_table(store, &store->dailies);
    dailies_enter(&store->dailies, run, result);
    store->daily_day = run->course->day;
    save_table(store, &store->dailies, LOCK_BRIEF_WAIT);
}

struct record store_record(struct store *store, const struct run *run)
{
    enum difficulty difficulty = run->attempt.segment->difficulty;
    struct record record =
        records_find(&store->records, run->course, run->level->files, difficulty);
    if (record.best || board_is_for_campaign(run->course) ||
        !progress_is_cleared(&store->progress, run->course, run->level->files) ||
        (bundle_count(run->course->files) && !course_is_classic(run->course)))
        return record;

    /* Format 1 kept no records, but where a level has its own table the player's best is there. */
    struct diagnostics unwanted = {0};
    struct score_list table = {0};
    struct result result = attempt_result(&run->attempt);
    score_book_read_for(&store->scores, &run->recording, &table, &unwanted);
    struct score own = score_of(run, store->player);
    result.value = 0;
    for (size_t i = 0; i < table.count && !result.value; i++)
        if (text_equals(table.items[i].player, own.player))
            result.value = table.items[i].value;
    result.is_passed = true;
    if (result.value)
        store_keep_record(store, run, &result);
    score_list_free(&table);
    diag_free(&unwanted);
    return records_find(&store->records, run->course, run->level->files, difficulty);
}

void store_choose(struct store *store, const struct course *course, const void *tuning)
{
    choices_set_tuning(&store->choices, course, tuning);
    save_table(store, &store->choices, LOCK_BRIEF_WAIT);
}

const char *store_choices(struct store *store, const struct course *course)
{
    buffer_free(&store->choices_ini);
    choices_write_tuning(&store->choices, course, &store->choices_ini);
    return buffer_text(&store->choices_ini);
}

void store_choose_course(struct store *store, const struct course *course)
{
    const char *known = choices_course(&store->choices, course->game);
    if (known && text_equals(known, course->name))
        return;
    choices_set_course(&store->choices, course);
    save_table(store, &store->choices, 0);
}

struct phrase store_course(const struct store *store, const struct game *game)
{
    char *folder = NULL;
    const char *name = choices_course(&store->choices, game);
    bool is_there = name && library_find(store->games, store->home, game, name, &folder);
    free(folder);
    return text_format("%s", is_there ? name : course_usual_name(game));
}
