#include "store/audit.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "run/fingerprint.h"
#include "run/replayer.h"
#include "store/replays.h"
#include "store/score_file.h"
#include "store/table_file.h"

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
    struct level *level =
        index < course->count
            ? level_load(course, course->levels[index],
                         &(struct layers){.difficulty = segment->difficulty}, &unwanted)
            : NULL;
    bool is_same =
        level &&
        fingerprint_level(course, level->files) == fingerprint_level(course, segment->files) &&
        (!course_is_classic(course) || (size_t)segment->level_number == index + 1);
    for (const struct field *field = course->game->tuning; field->key && is_same; field++)
        is_same = field->is_choice || field_is_same(field, level->tuning, segment->tuning);
    level_free(level);
    diag_free(&unwanted);
    return is_same;
}

struct rename {
    char old[RECORDING_NAME_SIZE], new[RECORDING_NAME_SIZE];
};

static const struct field rename_columns[] = {
    FIELD_TEXT(struct rename, old, 1, ""),
    FIELD_TEXT(struct rename, new, 1, ""),
    {0},
};

static const struct table_file_format renames_format = {
    "renames.tsv", "ricotty-renames", 1, {rename_columns, sizeof(struct rename)}, 2};

/* The renames stand in the order that they happened. */
static bool is_same_player(const char *folder, const char *then, const char *now,
                           struct diagnostics *diag)
{
    struct table_file renames = {.format = &renames_format};
    bool is_same = text_equals(then, now);
    if (!is_same)
        table_file_load(&renames, folder, diag);
    const struct rename *all = renames.all.items;
    for (size_t i = 0; i < renames.all.count && !is_same; i++) {
        then = text_equals(all[i].old, then) ? all[i].new : then;
        is_same = text_equals(then, now);
    }
    table_file_free(&renames);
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
    if (board_compare(&board, &score->board) != 0 || board.is_timed != score->board.is_timed)
        return "its replay is of another game, level, difficulty or loadout";
    if (last->level_number != score->level)
        return "its replay ends on another level";
    if (recording->format > 1 && !is_same_player(folder, recording->player, score->player, diag))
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

enum audit_result audit_score(const struct score_book *book, const struct score *score,
                              struct diagnostics *diag)
{
    struct phrase name = score_book_find_replay(book, score);
    struct recording recording;
    if (!*name.text) {
        diag_note(diag, (struct location){.file = SCORE_FILE_NAME}, "%s has no replay",
                  score_describe(score).text);
        return AUDIT_NO_REPLAY;
    }
    const char *fault = "its replay cannot be read";
    if (replays_load(book->folder, name.text, book->games, &recording, diag)) {
        struct replayer replayer = {.recording = &recording};
        fault = find_false_claim(book->folder, &recording, score, diag);
        fault = fault ? fault : find_fault(&replayer, score, diag);
        replayer_close(&replayer);
        recording_free(&recording);
    }
    if (fault)
        diag_error(diag, (struct location){.file = name.text}, "%s: %s", score_describe(score).text,
                   fault);
    return fault ? AUDIT_FAILED : AUDIT_SOUND;
}
