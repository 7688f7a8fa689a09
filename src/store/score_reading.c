#include "store/score_reading.h"

#include <stdlib.h>

#include "base/memory.h"
#include "store/replays.h"
#include "store/score_file.h"

struct alias {
    char old[BOARD_COURSE_SIZE], course[BOARD_COURSE_SIZE];
};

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

/* What the course of the row in hand is called today. The rows of a board mostly stand together,
 * with the best, which keeps its replay, first; so only the first of those is asked for it. */
static const char *course_of_row(struct score_book *book, const struct score_reader *reader,
                                 uint64_t *last_asked)
{
    const char *course = score_reader_course(reader);
    if (!board_is_old_id(course))
        return course;
    if (!find_alias(book, course) && score_reader_board_hash(reader) != *last_asked) {
        *last_asked = score_reader_board_hash(reader);
        learn_alias(book, reader);
    }
    const char *alias = find_alias(book, course);
    return alias ? alias : course;
}

static void read_every_board(struct score_book *book, struct score_reader *reader, bool is_sample,
                             struct score_list *list, struct diagnostics *diag)
{
    uint64_t last_asked = 0;
    uint64_t sampled = 0;
    while (score_reader_next(reader)) {
        struct score score;
        if ((is_sample && score_reader_board_hash(reader) == sampled) ||
            !score_reader_parse(reader, &score, diag))
            continue;
        field_fit_text(score.board.course, sizeof score.board.course,
                       course_of_row(book, reader, &last_asked));
        score_list_add(list, &score);
        sampled = is_sample ? score_reader_board_hash(reader) : 0;
    }
}

/* A row that has not been parsed. */
struct candidate {
    int64_t offset;
    int32_t merit; /* the higher, the better */
    uint32_t line;
};

/* A heap, with the best first. */
struct candidates {
    struct candidate *items;
    size_t count, capacity;
};

static bool is_better(struct candidate a, struct candidate b)
{
    return a.merit != b.merit ? a.merit > b.merit : a.offset < b.offset;
}

static void sink(struct candidates *heap, size_t at)
{
    struct candidate *items = heap->items;
    struct candidate sinking = items[at];
    for (size_t child; (child = 2 * at + 1) < heap->count; at = child) {
        child += child + 1 < heap->count && is_better(items[child + 1], items[child]);
        if (!is_better(items[child], sinking))
            break;
        items[at] = items[child];
    }
    items[at] = sinking;
}

static struct candidate take_best(struct candidates *heap)
{
    struct candidate best = heap->items[0];
    heap->items[0] = heap->items[--heap->count];
    sink(heap, 0);
    return best;
}

static bool is_row_of(struct score_book *book, const struct score_reader *reader,
                      const struct board *board, uint64_t *last_asked)
{
    if (!score_reader_is_of_game(reader, board->game))
        return false;
    const char *course = board_may_be_old(board) ? course_of_row(book, reader, last_asked)
                                                 : score_reader_course(reader);
    return text_equals(course, board->course) && score_reader_has_terms_of(reader, board);
}

/* Parsing is most of a row's cost, so it is left to the rows that make the table. */
static void read_one_board(struct score_book *book, struct score_reader *reader,
                           const struct board *board, struct score_list *list,
                           struct diagnostics *diag)
{
    struct candidates heap = {0};
    uint64_t last_asked = 0;
    while (score_reader_next(reader)) {
        int32_t value;
        if (!is_row_of(book, reader, board, &last_asked) ||
            !score_reader_value(reader, &value, diag))
            continue;
        heap.items = memory_reserve(heap.items, &heap.capacity, heap.count + 1, sizeof *heap.items);
        heap.items[heap.count++] =
            (struct candidate){reader->offset, board->is_timed ? -value : value, reader->row.line};
    }
    for (size_t i = heap.count / 2; i-- > 0;)
        sink(&heap, i);
    for (size_t taken = 0; heap.count && taken < SCORES_PER_BOARD;) {
        struct candidate best = take_best(&heap);
        struct score score;
        if (!score_reader_return_to(reader, best.offset, best.line) ||
            !score_reader_parse(reader, &score, diag))
            continue;
        field_fit_text(score.board.course, sizeof score.board.course, board->course);
        score_list_add(list, &score);
        taken++;
    }
    free(heap.items);
}

struct query {
    const struct board *board; /* or NULL for all */
    bool is_sample;
};

static bool read_file(struct score_book *book, const char *name, struct query query,
                      struct score_list *list, struct diagnostics *diag)
{
    if (!book->folder)
        return true;
    struct score_reader reader;
    char *path = file_join(book->folder, name);
    bool is_sound = score_reader_open(&reader, path, diag);
    if (is_sound && query.board)
        read_one_board(book, &reader, query.board, list, diag);
    else if (is_sound)
        read_every_board(book, &reader, query.is_sample, list, diag);
    score_reader_close(&reader);
    free(path);
    return is_sound;
}

bool score_book_read_table(struct score_book *book, const struct board *board,
                           struct score_list *list, struct diagnostics *diag)
{
    bool is_sound = read_file(book, SCORE_FILE_NAME, (struct query){.board = board}, list, diag);
    scores_sort(list);
    return is_sound;
}

static void read_pending(struct score_book *book, const struct board *board,
                         struct score_list *list, struct diagnostics *diag)
{
    struct paths names = {0};
    home_list(book->folder, SCORE_BOOK_PENDING, ".tsv", &names);
    for (size_t i = 0; i < names.count; i++)
        read_file(book, names.items[i], (struct query){.board = board}, list, diag);
    for (size_t i = 0; i < list->count; i++)
        list->items[i].offset = 0;
    paths_free(&names);
}

void score_book_read_pending(struct score_book *book, const struct board *board,
                             struct score_list *list)
{
    struct diagnostics unwanted = {0};
    read_pending(book, board, list, &unwanted);
    diag_free(&unwanted);
}

void score_book_check_pending(struct score_book *book, struct diagnostics *diag)
{
    struct score_list list = {0};
    read_pending(book, NULL, &list, diag);
    score_list_free(&list);
}

void score_book_add_waiting(const struct score_book *book, const struct board *board,
                            const struct score_list *pending, struct score_list *list)
{
    for (size_t i = 0; i < pending->count; i++)
        scores_enter(list, &pending->items[i], NULL);
    for (size_t i = 0; i < book->unwritten_count; i++)
        if (!board || board_compare(&book->unwritten[i].score.board, board) == 0)
            scores_enter(list, &book->unwritten[i].score, NULL);
}

static bool read_all(struct score_book *book, struct query query, struct score_list *list,
                     struct diagnostics *diag)
{
    struct score_list pending = {0};
    score_book_read_pending(book, query.board, &pending);
    bool is_sound = read_file(book, SCORE_FILE_NAME, query, list, diag);
    scores_sort(list);
    score_book_add_waiting(book, query.board, &pending, list);
    score_list_free(&pending);
    return is_sound;
}

bool score_book_read(struct score_book *book, const struct board *board, struct score_list *list,
                     struct diagnostics *diag)
{
    return read_all(book, (struct query){.board = board}, list, diag);
}

/* So a table whose replays are gone is found too, for as long as the file is as it was. */
struct board score_book_board_of(struct score_book *book, const struct recording *recording)
{
    struct board board = board_of(recording);
    if (board_may_be_old(&board))
        add_alias(book, board_old_id(recording_last(recording)->files).text, board.course);
    return board;
}

bool score_book_read_for(struct score_book *book, const struct recording *recording,
                         struct score_list *list, struct diagnostics *diag)
{
    struct board board = score_book_board_of(book, recording);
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
