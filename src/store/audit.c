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
    if (!board_equals(&board, &score->board))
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

enum audit_result audit_score(const struct home *home, game_list games, const struct score *score,
                              struct diagnostics *diag)
{
    struct phrase name = score_replay_name(score);
    struct recording recording;
    if (!home_size(home->data, name.text))
        return AUDIT_NO_REPLAY;
    if (!replays_load(home, name.text, games, &recording, diag))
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

void audit_trim_replays(const struct home *home, const struct table_file *scores,
                        uint64_t most_bytes)
{
    const struct score *all = scores->records;
    uint64_t *sizes = memory_zeroed(scores->count, sizeof *sizes);
    uint64_t total = 0;
    for (size_t i = 0; i < scores->count; i++)
        total += sizes[i] = home_size(home->data, score_replay_name(&all[i]).text);
    for (size_t place = SCORES_PER_BOARD; place-- > 0 && total > most_bytes;) {
        for (const struct score *best = NULL;
             total > most_bytes && (best = scores_next_board(scores, best));) {
            if (place >= scores_count_from(scores, best))
                continue;
            home_remove(home->data, score_replay_name(best + place).text);
            total -= sizes[(size_t)(best - all) + place];
        }
    }
    free(sizes);
}
