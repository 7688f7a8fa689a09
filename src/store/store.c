#include "store/store.h"

#include <string.h>

#include "store/audit.h"
#include "store/replays.h"

struct cleared {
    char game[16];
    char level[64];
};

static const struct field progress_columns[] = {
    FIELD_TEXT(struct cleared, game, 1, ""),
    FIELD_TEXT(struct cleared, level, 1, ""),
    {0},
};

const struct table_file_format progress_format = {
    "progress.tsv", "ricotty-progress", 1, {progress_columns, sizeof(struct cleared)}, NULL};

struct choice {
    char game[16];
    char key[48];
    char value[48];
};

static const struct field choice_columns[] = {
    FIELD_TEXT(struct choice, game, 1, ""),
    FIELD_TEXT(struct choice, key, 1, ""),
    FIELD_TEXT(struct choice, value, 1, ""),
    {0},
};

const struct table_file_format choices_format = {
    "choices.tsv", "ricotty-choices", 1, {choice_columns, sizeof(struct choice)}, NULL};

/* Keeps the first error of `diag`, unless it was met before, and frees `diag`. One failure to
 * write stands for all: a full disk would otherwise be news for every file. */
static void keep_trouble(struct store *store, struct diagnostics *diag)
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

static const struct home *home_of(const struct store *store, const struct table_file *table)
{
    return table == &store->scores ? &store->shared : store->home;
}

void store_refresh_scores(struct store *store)
{
    struct diagnostics diag = {0};
    if (!store->scores.is_unsaved)
        table_file_load(&store->scores, &store->shared, &diag);
    keep_trouble(store, &diag);
}

void store_open(struct store *store, const struct home *home, game_list games, const char *player)
{
    *store = (struct store){.home = home,
                            .player = player,
                            .games = games,
                            .shared = home_of_scores(home),
                            .replay_cap = (uint64_t)AUDIT_USUAL_CAP_MIB << 20,
                            .scores.format = &scores_format,
                            .progress.format = &progress_format,
                            .choices.format = &choices_format};
    struct diagnostics diag = {0};
    config_load(&store->config, home, &diag);
    keep_trouble(store, &diag);
    struct table_file *tables[] = {&store->scores, &store->progress, &store->choices};
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        table_file_load(tables[i], home_of(store, tables[i]), &diag);
        keep_trouble(store, &diag);
    }
}

/* One change to a table that other processes may be changing too. */
struct change {
    struct table_file *table;
    int lock;
    bool is_writable;
    struct diagnostics diag;
};

static struct change begin_change(const struct store *store, struct table_file *table)
{
    struct change change = {.table = table, .lock = home_lock(home_of(store, table))};
    change.is_writable = table_file_load(table, home_of(store, table), &change.diag);
    return change;
}

static void end_change(struct store *store, struct change *change)
{
    if (change->is_writable)
        table_file_save(change->table, home_of(store, change->table), &change->diag);
    home_unlock(change->lock);
    keep_trouble(store, &change->diag);
}

void store_close(struct store *store)
{
    table_file_free(&store->scores);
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
    keep_trouble(store, &diag);
}

size_t store_add_score(struct store *store, struct run *run)
{
    struct score score = score_of(run, store->player);
    if (run->rank != RANK_RANKED || score.value == 0)
        return 0;
    struct change change = begin_change(store, &store->scores);
    struct score dropped = {0};
    size_t place = scores_enter(&store->scores, &score, &dropped);
    if (change.is_writable && store->scores.is_unsaved) {
        replays_keep(&store->shared, score_replay_name(&score).text, store->games,
                     run_recording(run), run->first_segment, &change.diag);
        audit_trim_replays(&store->shared, &store->scores, store->replay_cap);
    }
    end_change(store, &change);
    if (dropped.value && !store->scores.is_unsaved)
        home_remove(store->shared.data, score_replay_name(&dropped).text);
    return place;
}

void store_forget_run(struct store *store, const struct run *run, struct claim *claim)
{
    int lock = home_lock(store->home);
    struct phrase name = replays_saved_name(run->course.game, run->course.is_campaign);
    struct diagnostics unwanted = {0};
    struct recording saved;
    if (replays_load(store->home, name.text, store->games, &saved, &unwanted)) {
        if (saved.segments[saved.count - 1]->game_id == run->game_id &&
            claim_take(claim, store->home))
            home_remove(store->home->data, name.text);
        recording_free(&saved);
    }
    diag_free(&unwanted);
    home_unlock(lock);
}

static void keep_as(struct store *store, struct run *run, const char *name)
{
    struct diagnostics diag = {0};
    replays_keep(store->home, name, store->games, run_recording(run), run->first_segment, &diag);
    keep_trouble(store, &diag);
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
    int lock = home_lock(store->home);
    bool is_ours = claim_take(claim, store->home);
    if (is_ours)
        keep_as(store, run, replays_saved_name(run->course.game, run->course.is_campaign).text);
    home_unlock(lock);
    return is_ours;
}

bool store_is_cleared(const struct store *store, const struct game *game, const char *level_id)
{
    const struct cleared *all = store->progress.records;
    for (size_t i = 0; i < store->progress.count; i++)
        if (strcmp(all[i].game, game->name) == 0 && strcmp(all[i].level, level_id) == 0)
            return true;
    return false;
}

void store_mark_cleared(struct store *store, const struct run *run)
{
    struct cleared cleared;
    field_fit_text(cleared.game, sizeof cleared.game, run->course.game->name);
    field_fit_text(cleared.level, sizeof cleared.level,
                   level_id(run->level->files, run->course.is_campaign).text);
    struct change change = begin_change(store, &store->progress);
    if (!store_is_cleared(store, run->course.game, cleared.level))
        table_file_insert(&store->progress, store->progress.count, &cleared);
    end_change(store, &change);
}

void store_choose(struct store *store, const struct game *game, const void *tuning)
{
    struct change change = begin_change(store, &store->choices);
    for (size_t i = store->choices.count; i-- > 0;)
        if (strcmp(((const struct choice *)store->choices.records)[i].game, game->name) == 0)
            table_file_remove(&store->choices, i);
    for (const struct field *field = game->tuning; field->key; field++) {
        struct choice choice;
        field_fit_text(choice.game, sizeof choice.game, game->name);
        field_fit_text(choice.key, sizeof choice.key, field->key);
        field_fit_text(choice.value, sizeof choice.value, field_show(field, tuning).text);
        if (field->is_choice)
            table_file_insert(&store->choices, store->choices.count, &choice);
    }
    end_change(store, &change);
}

const char *store_choices(struct store *store, const struct game *game)
{
    const struct choice *all = store->choices.records;
    buffer_free(&store->choices_ini);
    for (size_t i = 0; i < store->choices.count; i++)
        if (strcmp(all[i].game, game->name) == 0)
            buffer_format(&store->choices_ini, "%s = %s\n", all[i].key, all[i].value);
    return buffer_text(&store->choices_ini);
}
