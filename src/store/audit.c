#include "store/audit.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "run/fingerprint.h"
#include "run/replayer.h"
#include "store/replays.h"
#include "store/rulings.h"
#include "store/score_file.h"

static bool is_fair(const struct segment *segment, struct carry carry, const struct score *score)
{
    for (size_t i = 0; i < segment->count; i++) {
        const struct entry *entry = &segment->entries[i];
        if (entry->kind == ENTRY_SET ||
            (entry->kind == ENTRY_COMMAND && entry->command != COMMAND_MOVE_ON))
            return false;
    }
    return segment->rank == RANK_RANKED && segment->difficulty == score->board.difficulty &&
           segment->carry.score == carry.score && segment->carry.lives == carry.lives;
}

/* Only a shipped course has levels and tuning to compare with. Others are taken on trust. */
static bool is_as_shipped(const struct course *course, const struct segment *segment)
{
    struct diagnostics unwanted = {0};
    size_t index = course_find_level(course, course_level_id(segment->files));
    uint64_t seed = run_seed_of(course, segment);
    struct layers layers = {.difficulty = segment->difficulty};
    struct level *level = level_load_dealt(course, index, seed, &layers, &unwanted);
    bool is_same =
        level && seed == course_seed(course, seed) &&
        fingerprint_level(course, level->files) == fingerprint_level(course, segment->files) &&
        (!course_is_classic(course) || (size_t)segment->level_number == index + 1);
    for (const struct field *field = course->game->tuning; field->key && is_same; field++)
        is_same = (field->is_choice && course->purpose != PURPOSE_DAILY) ||
                  field_is_same(field, level->tuning, segment->tuning);
    level_free(level);
    diag_free(&unwanted);
    return is_same;
}

/* What the row says that its replay does not, or NULL. */
static const char *find_false_claim(const char *folder, const struct recording *recording,
                                    const struct score *score, struct diagnostics *diag)
{
    const struct segment *last = recording_last(recording);
    struct board board = board_of(recording);
    if (board_may_be_old(&board) &&
        text_equals(board_old_id(last->files).text, score->board.course))
        memcpy(board.course, score->board.course, sizeof board.course);
    if (board_compare(&board, &score->board) != 0 || board.is_timed != score->board.is_timed ||
        (*score->choices &&
         !text_equals(score->choices, board_list_choices(recording->game, last->tuning).text)))
        return "its replay is of another game, level, difficulty or loadout";
    if (last->level_number != score->level)
        return "its replay ends on another level";
    if (!text_equals(score_run_name(last->game_id).text, score->run))
        return "its replay is of another run";
    if (recording->format > 1 &&
        !rulings_is_same_player(folder, recording->player, score->player, diag))
        return "its replay is another player's";
    return NULL;
}

/* What is wrong with the run, or NULL. */
static const char *find_fault(struct replayer *replayer, const struct score *score,
                              struct diagnostics *diag)
{
    const struct recording *recording = replayer->recording;
    struct carry carry = {0};
    const struct play *play = NULL;
    for (size_t i = 0; i < recording->count; i++) {
        if (!is_fair(recording->segments[i], carry, score))
            return "its replay is not that of a ranked run";
        if (recording->course->kind == COURSE_SHIPPED &&
            !is_as_shipped(recording->course, recording->segments[i]))
            return "its replay's level or tuning is not that of its course and difficulty";
        if (!replayer_go_to(replayer, i, diag))
            return "its replay's level does not load";
        while (attempt_advance(&replayer->attempt, NULL))
            continue;
        if (replayer->attempt.has_diverged)
            return "its replay does not play out as recorded";
        play = attempt_play(&replayer->attempt);
        carry = (struct carry){play->score, play->lives};
    }
    bool is_equal = play && (score->board.is_timed ? play->outcome == OUTCOME_WON &&
                                                         (int32_t)play->tick == score->value
                                                   : play->score == score->value);
    return is_equal ? NULL : "its replay gives another result";
}

/* `name` is that of its replay, or "". */
static enum audit_result audit_against(const struct score_book *book, const struct score *score,
                                       const char *name, struct diagnostics *diag)
{
    struct recording recording;
    if (!*name) {
        diag_note(diag, (struct location){.file = SCORE_FILE_NAME}, "%s has no replay",
                  score_describe(score).text);
        return AUDIT_NO_REPLAY;
    }
    const char *fault = "its replay cannot be read";
    if (replays_load(book->folder, name, book->games, &recording, diag)) {
        struct replayer replayer = {.recording = &recording};
        fault = find_false_claim(book->folder, &recording, score, diag);
        fault = fault ? fault : find_fault(&replayer, score, diag);
        replayer_close(&replayer);
        recording_free(&recording);
    }
    if (fault)
        diag_error(diag, (struct location){.file = name}, "%s: %s", score_describe(score).text,
                   fault);
    return fault ? AUDIT_FAILED : AUDIT_SOUND;
}

enum audit_result audit_score(const struct score_book *book, const struct score *score,
                              struct diagnostics *diag)
{
    return audit_against(book, score, score_book_find_replay(book, score).text, diag);
}

/* A replay that no row leads to. */
struct stray {
    struct phrase name, run;
    char player[RECORDING_NAME_SIZE]; /* "" in format 1 */
};

struct audit {
    const struct score_book *book;
    struct score_list rows; /* of all boards, by run, player and place in the file */
    struct stray *strays;
    size_t stray_count;
};

static int compare_runs(const struct score *a, const struct score *b)
{
    int order = strcmp(a->run, b->run);
    order = order ? order : strcmp(a->player, b->player);
    /* Rows that name no run are alike only in what they show. */
    if (!order && !*a->run) {
        order = board_compare(&a->board, &b->board);
        order = order ? order : a->value - b->value;
        order = order ? order : strcmp(a->date, b->date);
    }
    return order;
}

static int compare_rows(const void *first, const void *second)
{
    const struct score *a = first;
    const struct score *b = second;
    int order = compare_runs(a, b);
    return order ? order : (a->offset > b->offset) - (a->offset < b->offset);
}

static void add_stray(struct audit *audit, const char *name)
{
    struct diagnostics unwanted = {0};
    struct recording recording;
    if (replays_load(audit->book->folder, name, audit->book->games, &recording, &unwanted)) {
        struct stray *stray = &audit->strays[audit->stray_count++];
        stray->name = text_format("%s", name);
        stray->run = score_run_name(recording_last(&recording)->game_id);
        memcpy(stray->player, recording.player, sizeof stray->player);
        recording_free(&recording);
    }
    diag_free(&unwanted);
}

static void find_strays(struct audit *audit)
{
    struct paths names = {0};
    home_list(audit->book->folder, REPLAYS_FOLDER, ".replay", &names);
    bool *is_claimed = memory_zeroed(names.count, sizeof *is_claimed);
    for (size_t i = 0; i < audit->rows.count && names.count; i++) {
        struct phrase name = score_book_find_replay(audit->book, &audit->rows.items[i]);
        size_t found = paths_find_sorted(&names, name.text);
        if (found < names.count)
            is_claimed[found] = true;
    }
    audit->strays = memory_zeroed(names.count, sizeof *audit->strays);
    for (size_t i = 0; i < names.count; i++)
        if (!is_claimed[i])
            add_stray(audit, names.items[i]);
    free(is_claimed);
    paths_free(&names);
}

/* It is of the row's run, or else it has the name that the row would give it but for its run. */
static bool is_stray_of(const struct audit *audit, const struct stray *stray,
                        const struct score *score)
{
    if (text_equals(stray->run.text, score->run))
        return true;
    if (*stray->player && !text_equals(stray->player, score->player))
        return false;
    struct score mended = *score;
    field_fit_text(mended.run, sizeof mended.run, stray->run.text);
    return text_equals(score_book_find_replay(audit->book, &mended).text, stray->name.text);
}

/* A replay's name comes from its row's cells, so a row that was changed seems to have none. `run`
 * is the first of the rows of its run and player. */
static struct phrase find_replay(const struct audit *audit, const struct score *score,
                                 const struct score *run)
{
    const struct score *end = audit->rows.items + audit->rows.count;
    struct phrase name = score_book_find_replay(audit->book, score);
    for (; !*name.text && run < end && compare_runs(run, score) == 0; run++)
        name = score_book_find_replay(audit->book, run);
    for (size_t i = 0; !*name.text && i < audit->stray_count; i++)
        if (is_stray_of(audit, &audit->strays[i], score))
            name = audit->strays[i].name;
    return name;
}

static enum audit_result audit_row(const struct audit *audit, const struct score *score,
                                   struct diagnostics *diag)
{
    /* A pending score is in no table yet, and its run's last replay may not have left. */
    const struct score *row = score->offset ? bsearch(score, audit->rows.items, audit->rows.count,
                                                      sizeof *score, compare_rows)
                                            : NULL;
    if (!row)
        return audit_score(audit->book, score, diag);
    while (row > audit->rows.items && compare_runs(--row, score) == 0) {
        if (row->value != score->value || board_compare(&row->board, &score->board) != 0)
            continue;
        diag_error(diag, (struct location){.file = SCORE_FILE_NAME}, "%s: it is there twice",
                   score_describe(score).text);
        return AUDIT_FAILED;
    }
    row += compare_runs(row, score) != 0;
    return audit_against(audit->book, score, find_replay(audit, score, row).text, diag);
}

struct audit_counts audit_scores(const struct score_book *book, const struct score_list *all,
                                 const struct score_list *wanted, struct diagnostics *diag)
{
    struct audit_counts counts = {{0}};
    if (!wanted->count)
        return counts;
    struct audit audit = {.book = book, .rows = score_list_copy(all)};
    qsort(audit.rows.items, audit.rows.count, sizeof *audit.rows.items, compare_rows);
    find_strays(&audit);
    for (size_t i = 0; i < wanted->count; i++)
        counts.of[audit_row(&audit, &wanted->items[i], diag)]++;
    free(audit.strays);
    score_list_free(&audit.rows);
    return counts;
}
