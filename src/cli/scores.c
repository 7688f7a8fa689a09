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

    const struct score *all = ledger.records;
    size_t place = 0;
    for (size_t i = 0; i < ledger.count; i++) {
        if (!is_wanted(arguments, game, &all[i].board))
            continue;
        if (i == 0 || !board_equals(&all[i].board, &all[i - 1].board)) {
            printf("%s%s\n%s\n", place ? "\n" : "", score_board_name(&all[i]).text,
                   score_heading(&all[i]).text);
            place = 0;
        }
        puts(score_line(&all[i], ++place).text);
    }
    if (place == 0)
        puts("No scores yet.");
    ledger_free(&ledger);
    return STATUS_OK;
}
