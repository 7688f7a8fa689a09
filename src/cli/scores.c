/* `ricotty scores`: the score tables. */
#include <stdio.h>
#include <string.h>

#include "cli/cli.h"

static bool is_wanted(const struct arguments *arguments, const struct game *game,
                      const struct board *board)
{
    return (!game || strcmp(board->game, game->name) == 0) &&
           (!(arguments->given & OPTION_DIFFICULTY) ||
            board->difficulty == arguments->request.difficulty);
}

enum status command_scores(struct arguments *arguments)
{
    const struct game *game = NULL;
    if (arguments->word_count && cli_find_game(arguments, arguments->words[0], &game) != STATUS_OK)
        return STATUS_USAGE;
    struct ledger ledger = {.format = &scores_format};
    if (!ledger_load(&ledger, &arguments->home, &arguments->diag))
        return STATUS_FAILED;

    bool has_any = false;
    for (const struct score *best = NULL; (best = scores_next_board(&ledger, best));) {
        if (!is_wanted(arguments, game, &best->board))
            continue;
        printf("%s%s\n%s\n", has_any ? "\n" : "", score_board_name(best).text,
               score_heading(best).text);
        size_t count;
        const struct score *scores = scores_of(&ledger, &best->board, &count);
        for (size_t i = 0; i < count; i++)
            puts(score_line(&scores[i], i + 1).text);
        has_any = true;
    }
    if (!has_any)
        puts("No scores yet.");
    ledger_free(&ledger);
    return STATUS_OK;
}
