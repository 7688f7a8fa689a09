#include "store/score_book.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/hash.h"
#include "base/memory.h"
#include "store/lock.h"
#include "store/replays.h"
#include "store/rulings.h"
#include "store/score_file.h"
#include "store/score_reading.h"

/* Each costs a pass over the table. */
#define FEW_PENDING 4
/* A pending replay that has had no row for this long has lost its writer. */
#define ORPHAN_SECONDS 600

struct score_book score_book_open(const char *folder, game_list games)
{
    return (struct score_book){.folder = folder, .games = games};
}

void score_book_close(struct score_book *book)
{
    for (size_t i = 0; i < book->unwritten_count; i++)
        buffer_free(&book->unwritten[i].replay);
    free(book->unwritten);
    free(book->aliases);
    *book = (struct score_book){0};
}

/* A hash, as the score is untrusted. Format 1 had the player for `last`. With the value there
 * instead, a run that improves never writes over the replay of the row that still stands. */
static struct phrase file_name(const struct score *score, const char *folder, const char *last,
                               const char *ending)
{
    const char *parts[] = {score->board.game,
                           score->filed_as,
                           score->board.choices,
                           difficulty_names[score->board.difficulty],
                           last,
                           score->run};
    uint64_t hash = HASH_START;
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        hash = hash_text(hash, parts[i]);
    return text_format("%s/%016" PRIx64 ".%s", folder, hash, ending);
}

/* Two who played together have one run and one value, but a replay each. */
static struct phrase kept_name(const struct score *score)
{
    const char *owner = board_is_for_two(&score->board) ? score->player : "";
    return file_name(score, REPLAYS_FOLDER, text_format("%s=%d", owner, score->value).text,
                     "replay");
}

static struct phrase pending_name(const struct score *score, const char *ending)
{
    return file_name(score, SCORE_BOOK_PENDING,
                     text_format("%s=%d", score->player, score->value).text, ending);
}

struct phrase score_book_find_replay(const struct score_book *book, const struct score *score)
{
    /* In the order that a replay moves in, so that one on its way is not missed. */
    struct phrase name = pending_name(score, "replay");
    if (score->offset || !home_size(book->folder, name.text))
        name = kept_name(score);
    if (!home_size(book->folder, name.text))
        name = file_name(score, REPLAYS_FOLDER, score->player, "replay");
    return home_size(book->folder, name.text) ? name : (struct phrase){""};
}

static void remove_replays(const struct score_book *book, const struct score_list *scores)
{
    for (size_t i = 0; i < scores->count; i++) {
        struct phrase name = score_book_find_replay(book, &scores->items[i]);
        if (*name.text)
            home_remove(book->folder, name.text);
    }
}

/* The replays go first. One that a kill left behind could be taken for that of a forged row. */
static bool change_table(const struct score_book *book, const struct score *added,
                         const struct score_list *removed, struct diagnostics *diag)
{
    char *path = file_join(book->folder, SCORE_FILE_NAME);
    remove_replays(book, removed);
    bool is_done = (!added && !removed->count) || score_file_change(path, added, removed, diag);
    free(path);
    return is_done;
}

bool score_book_remove(struct score_book *book, const struct score_list *scores,
                       struct diagnostics *diag)
{
    return rulings_remove_runs(book->folder, scores, diag) &&
           change_table(book, NULL, scores, diag);
}

/* Some replays have names that follow from the player's. */
bool score_book_rename(struct score_book *book, const char *old, const char *new,
                       struct diagnostics *diag)
{
    struct score_list all = {0};
    bool is_done = score_book_read_table(book, NULL, &all, diag);
    bool has_scores = false;
    for (size_t i = 0; i < all.count && is_done; i++) {
        struct score *score = &all.items[i];
        if (!text_equals(score->player, old))
            continue;
        has_scores = true;
        struct phrase before = score_book_find_replay(book, score);
        field_fit_text(score->player, sizeof score->player, new);
        if (*before.text)
            is_done = home_move(book->folder, before.text, kept_name(score).text, diag);
    }
    char *path = file_join(book->folder, SCORE_FILE_NAME);
    is_done = is_done && (!has_scores || score_file_rename(path, old, new, diag));
    free(path);
    score_list_free(&all);
    return is_done;
}

/* Under the lock, which the score's `table` was read under too. Each step can be done again, so a
 * kill between two of them does no harm. */
static bool move_into_table(struct score_book *book, const struct score *score,
                            struct score_list *table, struct diagnostics *diag)
{
    struct score_list dropped = {0};
    struct phrase pending = pending_name(score, "replay");
    struct phrase kept = kept_name(score);
    size_t standing = scores_enter(table, score, &dropped);
    bool is_new = standing && table->items[standing - 1].offset == 0;
    bool is_done = !standing || !home_size(book->folder, pending.text) ||
                   home_move(book->folder, pending.text, kept.text, diag);
    is_done = is_done && change_table(book, is_new ? score : NULL, &dropped, diag);
    if (is_done && !standing) {
        home_remove(book->folder, pending.text);
        home_remove(book->folder, kept.text);
    }
    if (is_done)
        home_remove(book->folder, pending_name(score, "tsv").text);
    score_list_free(&dropped);
    return is_done;
}

static bool read_and_move(struct score_book *book, const struct score *score,
                          struct diagnostics *diag)
{
    struct score_list table = {0};
    bool is_done = score_book_read_table(book, &score->board, &table, diag) &&
                   move_into_table(book, score, &table, diag);
    score_list_free(&table);
    return is_done;
}

/* The row comes last, so it never stands without its replay. */
static bool write_pending(const struct score_book *book, const struct unwritten_score *unwritten,
                          struct diagnostics *diag)
{
    const struct score *score = &unwritten->score;
    struct phrase row = pending_name(score, "tsv");
    if (!home_make_folder(book->folder, row.text, diag) ||
        (unwritten->replay.size &&
         !home_write(book->folder, pending_name(score, "replay").text, &unwritten->replay, diag)))
        return false;
    char *path = file_join(book->folder, row.text);
    bool is_written =
        file_exists(path) || score_file_change(path, score, &(struct score_list){0}, diag);
    free(path);
    return is_written;
}

/* Returns the lock, if it was taken and nothing is left pending. */
static int move_pending(struct score_book *book, size_t most, int patience,
                        struct diagnostics *diag)
{
    struct score_list pending = {0};
    int lock = lock_take(book->folder, patience, diag);
    if (lock >= 0)
        score_book_read_pending(book, NULL, &pending);
    size_t moved = 0;
    while (moved < pending.count && moved < most &&
           read_and_move(book, &pending.items[moved], diag))
        moved++;
    if (moved < pending.count) {
        lock_release(lock);
        lock = -1;
    }
    score_list_free(&pending);
    return lock;
}

static void write_unwritten(struct score_book *book, struct diagnostics *diag)
{
    while (book->unwritten_count &&
           write_pending(book, &book->unwritten[book->unwritten_count - 1], diag))
        buffer_free(&book->unwritten[--book->unwritten_count].replay);
}

void score_book_catch_up(struct score_book *book, struct diagnostics *diag)
{
    struct paths names = {0};
    write_unwritten(book, diag);
    home_list(book->folder, SCORE_BOOK_PENDING, ".tsv", &names);
    int lock = names.count ? move_pending(book, FEW_PENDING, LOCK_BRIEF_WAIT, diag) : -1;
    book->is_behind = book->unwritten_count || (names.count && lock < 0);
    lock_release(lock);
    paths_free(&names);
}

int score_book_settle(struct score_book *book, int patience, struct diagnostics *diag)
{
    write_unwritten(book, diag);
    return move_pending(book, SIZE_MAX, patience, diag);
}

void score_book_write_bare(struct score_book *book, struct score_list *bare,
                           struct score_list *left)
{
    struct diagnostics unwanted = {0};
    for (size_t i = 0; i < book->unwritten_count; i++) {
        struct unwritten_score *unwritten = &book->unwritten[i];
        buffer_free(&unwritten->replay);
        score_list_add(write_pending(book, unwritten, &unwanted) ? bare : left, &unwritten->score);
    }
    book->unwritten_count = 0;
    diag_free(&unwanted);
}

void score_book_sweep(const struct score_book *book)
{
    if (!book->folder)
        return;
    char *pending = file_join(book->folder, SCORE_BOOK_PENDING);
    struct paths replays = {0};
    file_sweep_drafts(book->folder);
    file_sweep_drafts(pending);
    home_list(book->folder, SCORE_BOOK_PENDING, ".replay", &replays);
    for (size_t i = 0; i < replays.count; i++) {
        const char *name = replays.items[i];
        struct phrase row = text_format("%.*s.tsv", (int)strcspn(name, "."), name);
        if (!home_written_at(book->folder, row.text) &&
            home_written_at(book->folder, name) < time(NULL) - ORPHAN_SECONDS)
            home_remove(book->folder, name);
    }
    paths_free(&replays);
    free(pending);
}

/* With its replay, unless that could no longer be the row's. */
static bool has_score(const struct score_book *book, const struct score_list *table,
                      const struct score *score)
{
    for (size_t i = 0; i < book->unwritten_count; i++)
        if (score_is_same_run(&book->unwritten[i].score, score) &&
            book->unwritten[i].score.value == score->value)
            return true;
    for (size_t i = 0; i < table->count; i++) {
        const struct score *row = &table->items[i];
        if (score_is_same_run(row, score) && row->value == score->value)
            return row->level != score->level || *score_book_find_replay(book, row).text;
    }
    return false;
}

/* It takes the place of the run's earlier score, if the disk has not taken that either. */
static void add_unwritten(struct score_book *book, const struct score *score,
                          const struct recording *recording, size_t first, struct diagnostics *diag)
{
    size_t at = 0;
    while (at < book->unwritten_count && !score_is_same_run(&book->unwritten[at].score, score))
        at++;
    if (at < book->unwritten_count)
        buffer_free(&book->unwritten[at].replay);
    else
        book->unwritten = memory_reserve(book->unwritten, &book->unwritten_capacity,
                                         ++book->unwritten_count, sizeof *book->unwritten);
    book->unwritten[at] = (struct unwritten_score){.score = *score};
    if (!replay_write_scored(recording, first, score->player, &book->unwritten[at].replay))
        replays_report_too_long(kept_name(score).text, diag);
}

/* The lock is taken first, so that one reading of the table gives the standing and the change. */
size_t score_book_enter(struct score_book *book, const struct score *score,
                        const struct recording *recording, size_t first, struct diagnostics *diag)
{
    struct board board = score_book_board_of(book, recording);
    struct score_list pending = {0};
    struct score_list table = {0};
    int lock = lock_take(book->folder, LOCK_BRIEF_WAIT, diag);
    score_book_read_pending(book, &board, &pending);
    bool is_sound = score_book_read_table(book, &board, &table, diag);
    struct score_list all = score_list_copy(&table);
    score_book_add_waiting(book, &board, &pending, &all);
    bool is_there = has_score(book, &all, score);
    size_t standing = scores_enter(&all, score, NULL);

    if (standing && !is_there) {
        add_unwritten(book, score, recording, first, diag);
        write_unwritten(book, diag);
        book->is_behind |= lock < 0 || !is_sound || book->unwritten_count ||
                           !move_into_table(book, score, &table, diag);
    }
    lock_release(lock);
    score_list_free(&all);
    score_list_free(&table);
    score_list_free(&pending);
    return standing;
}

static uint64_t size_of_replays(const char *folder)
{
    struct paths names = {0};
    uint64_t total = 0;
    home_list(folder, REPLAYS_FOLDER, ".replay", &names);
    for (size_t i = 0; i < names.count; i++)
        total += home_size(folder, names.items[i]);
    paths_free(&names);
    return total;
}

void score_book_trim_replays(struct score_book *book, uint64_t most_bytes)
{
    struct diagnostics unwanted = {0};
    struct score_list all = {0};
    uint64_t total = size_of_replays(book->folder);
    if (total > most_bytes)
        score_book_read(book, NULL, &all, &unwanted);

    size_t *standings = memory_zeroed(all.count, sizeof *standings);
    size_t lowest = 0;
    for (size_t i = 1; i < all.count; i++) {
        bool is_same = board_compare(&all.items[i].board, &all.items[i - 1].board) == 0;
        standings[i] = is_same ? standings[i - 1] + 1 : 0;
        lowest = standings[i] > lowest ? standings[i] : lowest;
    }
    for (size_t standing = lowest + 1; standing-- > 0 && total > most_bytes;) {
        for (size_t i = 0; i < all.count && total > most_bytes; i++) {
            if (standings[i] != standing || !all.items[i].offset)
                continue;
            struct phrase name = score_book_find_replay(book, &all.items[i]);
            uint64_t size = *name.text ? home_size(book->folder, name.text) : 0;
            if (size)
                home_remove(book->folder, name.text);
            total -= size < total ? size : total;
        }
    }
    free(standings);
    score_list_free(&all);
    diag_free(&unwanted);
}
