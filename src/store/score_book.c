#include "store/score_book.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/hash.h"
#include "base/memory.h"
#include "store/lock.h"
#include "store/replays.h"
#include "store/score_file.h"

#define PENDING "pending"
/* Each costs a pass over the table. */
#define FEW_PENDING 4
/* A pending replay that has had no row for this long has lost its writer. */
#define ORPHAN_SECONDS 600

struct alias {
    char old[BOARD_COURSE_SIZE], course[BOARD_COURSE_SIZE];
};

struct unwritten {
    struct score score;
    struct buffer replay;
};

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

static struct phrase kept_name(const struct score *score)
{
    return file_name(score, REPLAYS_FOLDER, text_format("=%d", score->value).text, "replay");
}

static struct phrase pending_name(const struct score *score, const char *ending)
{
    return file_name(score, PENDING, text_format("%s=%d", score->player, score->value).text,
                     ending);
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

static const char *find_alias(const struct score_book *book, const char *old)
{
    for (size_t i = book->alias_count; i-- > 0;)
        if (text_equals(book->aliases[i].old, old))
            return book->aliases[i].course;
    return NULL;
}

static void add_alias(struct score_book *book, const char *old, const char *course)
{
    if (find_alias(book, old))
        return;
    book->aliases = memory_reserve(book->aliases, &book->alias_capacity, book->alias_count + 1,
                                   sizeof *book->aliases);
    struct alias *alias = &book->aliases[book->alias_count++];
    field_fit_text(alias->old, sizeof alias->old, old);
    field_fit_text(alias->course, sizeof alias->course, course);
}

/* The row's replay holds its level, however that has been saved since. */
static void learn_alias(struct score_book *book, const struct score_reader *reader)
{
    struct diagnostics unwanted = {0};
    struct score score;
    struct recording recording;
    struct phrase name = score_reader_parse(reader, &score, &unwanted)
                             ? score_book_find_replay(book, &score)
                             : (struct phrase){""};
    if (*name.text && replays_load(book->folder, name.text, book->games, &recording, &unwanted)) {
        if (text_equals(board_old_id(recording_last(&recording)->files).text, score.filed_as))
            add_alias(book, score.filed_as, board_of(&recording).course);
        recording_free(&recording);
    }
    diag_free(&unwanted);
}

struct query {
    const struct board *board; /* or NULL for all */
    bool is_sample;
};

/* What the course of the row in hand is called today; "" if the query has no use for the row. */
static struct phrase course_of_row(struct score_book *book, const struct score_reader *reader,
                                   struct query query)
{
    const char *course = score_reader_course(reader);
    if (query.board && !text_equals(score_reader_game(reader), query.board->game))
        return (struct phrase){""};
    if (board_is_old_id(course) && (!query.board || board_may_be_old(query.board))) {
        if (!find_alias(book, course))
            learn_alias(book, reader);
        course = find_alias(book, course) ? find_alias(book, course) : course;
    }
    if (query.board && !text_equals(course, query.board->course))
        return (struct phrase){""};
    return text_format("%s", *course ? course : " "); /* a row with none is to be warned of */
}

static bool read_file(struct score_book *book, const char *name, struct query query,
                      struct score_list *list, struct diagnostics *diag)
{
    if (!book->folder)
        return true;
    struct score_reader reader;
    char *path = file_join(book->folder, name);
    bool is_sound = score_reader_open(&reader, path, diag);
    uint64_t last_board = 0;
    bool is_wanted = false;
    struct phrase course = {""};
    while (is_sound && score_reader_next(&reader)) {
        /* The rows of a board mostly stand together, with the best, which keeps its replay, first.
         */
        uint64_t board = score_reader_board_hash(&reader);
        if (board != last_board) {
            course = course_of_row(book, &reader, query);
            is_wanted = *course.text;
        }
        last_board = board;
        struct score score;
        if (!is_wanted || !score_reader_parse(&reader, &score, diag))
            continue;
        field_fit_text(score.board.course, sizeof score.board.course, course.text);
        is_wanted = !query.board || board_compare(&score.board, query.board) == 0;
        if (is_wanted)
            score_list_add(list, &score);
        is_wanted &= !query.is_sample;
    }
    score_reader_close(&reader);
    free(path);
    return is_sound;
}

static void read_pending(struct score_book *book, struct query query, struct score_list *list)
{
    struct diagnostics unwanted = {0};
    struct paths names = {0};
    home_list(book->folder, PENDING, ".tsv", &names);
    for (size_t i = 0; i < names.count; i++)
        read_file(book, names.items[i], query, list, &unwanted);
    for (size_t i = 0; i < list->count; i++)
        list->items[i].offset = 0;
    paths_free(&names);
    diag_free(&unwanted);
}

/* Pending scores are read first, so that one on its way into the table is not missed. */
static bool read_all(struct score_book *book, struct query query, struct score_list *list,
                     struct diagnostics *diag)
{
    struct score_list pending = {0};
    read_pending(book, query, &pending);
    for (size_t i = 0; i < book->unwritten_count; i++)
        if (!query.board || board_compare(&book->unwritten[i].score.board, query.board) == 0)
            score_list_add(&pending, &book->unwritten[i].score);
    bool is_sound = read_file(book, SCORE_FILE_NAME, query, list, diag);
    scores_sort(list);
    for (size_t i = 0; i < pending.count; i++)
        scores_enter(list, &pending.items[i], NULL);
    score_list_free(&pending);
    return is_sound;
}

bool score_book_read(struct score_book *book, const struct board *board, struct score_list *list,
                     struct diagnostics *diag)
{
    return read_all(book, (struct query){.board = board}, list, diag);
}

bool score_book_read_for(struct score_book *book, const struct recording *recording,
                         struct score_list *list, struct diagnostics *diag)
{
    struct board board = board_of(recording);
    /* So a table whose replays are gone is found too, for as long as the file is as it was. */
    if (board_may_be_old(&board))
        add_alias(book, board_old_id(recording_last(recording)->files).text, board.course);
    return score_book_read(book, &board, list, diag);
}

bool score_book_sample(struct score_book *book, struct score_list *list, struct diagnostics *diag)
{
    bool is_sound = read_all(book, (struct query){.is_sample = true}, list, diag);
    size_t kept = 0;
    for (size_t i = 0, count; i < list->count; i += count) {
        count = scores_count_from(list, i);
        list->items[kept++] = list->items[i];
    }
    list->count = kept;
    return is_sound;
}

static void remove_replays(const struct score_book *book, const struct score_list *scores)
{
    for (size_t i = 0; i < scores->count; i++) {

        struct phrase name = score_book_find_replay(book, &scores->items[i]);
        if (*name.text)
            home_remove(book->folder, name.text);
    }
}

static bool change_table(const struct score_book *book, const struct score *added,
                         const struct score_list *removed, struct diagnostics *diag)
{
    char *path = file_join(book->folder, SCORE_FILE_NAME);
    bool is_done = (!added && !removed->count) || score_file_change(path, added, removed, diag);
    if (is_done)
        remove_replays(book, removed);
    free(path);
    return is_done;
}

bool score_book_remove(struct score_book *book, const struct score_list *scores,
                       struct diagnostics *diag)
{
    return change_table(book, NULL, scores, diag);
}

/* Under the lock. Each step can be done again, so a kill between two of them does no harm. */
static bool move_into_table(struct score_book *book, const struct score *score,
                            struct diagnostics *diag)
{
    struct score_list table = {0};
    struct score_list dropped = {0};
    struct phrase pending = pending_name(score, "replay");
    struct phrase kept = kept_name(score);
    bool is_done =
        read_file(book, SCORE_FILE_NAME, (struct query){.board = &score->board}, &table, diag);
    scores_sort(&table);
    size_t standing = is_done ? scores_enter(&table, score, &dropped) : 0;
    bool is_new = standing && table.items[standing - 1].offset == 0;
    if (standing && home_size(book->folder, pending.text))
        is_done = home_move(book->folder, pending.text, kept.text, diag);
    is_done = is_done && change_table(book, is_new ? score : NULL, &dropped, diag);
    if (is_done && !standing) {
        home_remove(book->folder, pending.text);
        home_remove(book->folder, kept.text);
    }
    if (is_done)
        home_remove(book->folder, pending_name(score, "tsv").text);
    score_list_free(&dropped);
    score_list_free(&table);
    return is_done;
}

/* The row comes last, so it never stands without its replay. */
static bool write_pending(const struct score_book *book, const struct unwritten *unwritten,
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
        read_pending(book, (struct query){0}, &pending);
    size_t moved = 0;
    while (moved < pending.count && moved < most &&
           move_into_table(book, &pending.items[moved], diag))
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
    home_list(book->folder, PENDING, ".tsv", &names);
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
        struct unwritten *unwritten = &book->unwritten[i];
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
    char *pending = file_join(book->folder, PENDING);
    struct paths replays = {0};
    file_sweep_drafts(book->folder);
    file_sweep_drafts(pending);
    home_list(book->folder, PENDING, ".replay", &replays);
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

size_t score_book_enter(struct score_book *book, const struct score *score,
                        const struct recording *recording, size_t first, struct diagnostics *diag)
{
    struct score_list table = {0};
    score_book_read_for(book, recording, &table, diag);
    bool is_there = has_score(book, &table, score);
    size_t standing = scores_enter(&table, score, NULL);
    score_list_free(&table);

    if (standing && !is_there) {
        struct unwritten unwritten = {.score = *score};
        if (!replay_write_scored(recording, first, score->player, &unwritten.replay))
            replays_report_too_long(kept_name(score).text, diag);
        book->unwritten = memory_reserve(book->unwritten, &book->unwritten_capacity,
                                         book->unwritten_count + 1, sizeof unwritten);
        book->unwritten[book->unwritten_count++] = unwritten;
        score_book_catch_up(book, diag);
    }
    return standing;
}
