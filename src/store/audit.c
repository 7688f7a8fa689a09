#include "store/audit.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "run/replayer.h"
#include "store/replays.h"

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

/* What is wrong with the run, or NULL. */
static const char *find_fault(struct replayer *replayer, const struct score *score,
                              struct diagnostics *diag)
{
    const struct recording *recording = replayer->recording;
    struct board board = board_of(recording);
    if (board_may_be_old(&board) &&
        text_equals(board_old_id(recording_last(recording)->files).text, score->board.course))
        memcpy(board.course, score->board.course, sizeof board.course);
    if (board_compare(&board, &score->board) != 0)
        return "its replay is of another game, level, difficulty or loadout";
    struct carry carry = {0};
    const struct play *play = NULL;
    for (size_t i = 0; i < recording->count; i++) {
        if (!is_fair(recording->segments[i], carry, score))
            return "its replay is not that of a ranked run";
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
    if (!*name.text)
        return AUDIT_NO_REPLAY;
    if (!replays_load(book->folder, name.text, book->games, &recording, diag))
        return AUDIT_FAILED;
    struct replayer replayer = {.recording = &recording};
    const char *fault = find_fault(&replayer, score, diag);
    if (fault)
        diag_error(diag, (struct location){.file = name.text}, "%s's score of %d in %s: %s",
                   score->player, score->value, score_board_name(score).text, fault);
    replayer_close(&replayer);
    recording_free(&recording);
    return fault ? AUDIT_FAILED : AUDIT_SOUND;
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

void audit_trim_replays(struct score_book *book, uint64_t most_bytes)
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
