/* `ricotty scores`: printing, verifying and pruning the score tables. */
#include <stdio.h>
#include <string.h>

#include "cli/cli.h"
#include "store/audit.h"

static bool is_wanted(const struct arguments *arguments, const struct game *game,
                      const struct board *board)
{
    return (!game || strcmp(board->game, game->name) == 0) &&
           (!(arguments->given & OPTION_DIFFICULTY) ||
            board->difficulty == arguments->request.difficulty);
}

static void print_tables(const struct arguments *arguments, const struct game *game,
                         const struct table_file *table)
{
    bool has_any = false;
    for (const struct score *best = NULL; (best = scores_next_board(table, best));) {
        if (!is_wanted(arguments, game, &best->board))
            continue;
        printf("%s%s\n%s\n", has_any ? "\n" : "", score_board_name(best).text,
               score_heading(best).text);
        size_t count = scores_count_from(table, best);
        for (size_t i = 0; i < count; i++)
            puts(score_line(&best[i], i + 1).text);
        has_any = true;
    }
    if (!has_any)
        puts("No scores yet.");
}

static void verify_all(struct arguments *arguments, const struct game *game,
                       const struct table_file *table, const struct home *home)
{
    const struct score *all = table->records;
    size_t counts[AUDIT_FAILED + 1] = {0};
    for (size_t i = 0; i < table->count; i++)
        if (is_wanted(arguments, game, &all[i].board))
            counts[audit_score(home, games_all, &all[i], &arguments->diag)]++;
    printf("Scores verified: %zu; failed: %zu; without a replay: %zu\n", counts[AUDIT_SOUND],
           counts[AUDIT_FAILED], counts[AUDIT_NO_REPLAY]);
}

static void remove_player(struct arguments *arguments, const struct game *game,
                          struct table_file *table, const struct home *home)
{
    struct paths replays = {0};
    for (size_t i = table->count; i-- > 0;) {
        const struct score *score = (const struct score *)table->records + i;
        if (strcmp(score->player, arguments->player) != 0 ||
            !is_wanted(arguments, game, &score->board))
            continue;
        paths_add(&replays, score_replay_name(score).text);
        table_file_remove(table, i);
    }
    table_file_save(table, home, &arguments->diag);
    for (size_t i = 0; i < replays.count && !table->is_unsaved; i++)
        home_remove(home->data, replays.items[i]);
    if (replays.count == 0)
        diag_error(&arguments->diag, (struct location){.file = "ricotty"}, "'%s' has no scores%s%s",
                   arguments->player, game ? " in " : "", game ? game->name : "");
    else if (!table->is_unsaved)
        printf("Scores removed: %zu\n", replays.count);
    paths_free(&replays);
}

enum status command_scores(struct arguments *arguments)
{
    const struct game *game = NULL;
    if (arguments->word_count && cli_find_game(arguments, arguments->words[0], &game) != STATUS_OK)
        return STATUS_USAGE;
    if (arguments->data_path && !file_is_folder(arguments->data_path)) {
        diag_error(&arguments->diag, (struct location){.file = arguments->data_path},
                   "there is no such folder");
        return STATUS_FAILED;
    }
    struct home home = home_of_scores(&arguments->home);
    struct table_file table = {.format = &scores_format};
    bool removes = arguments->given & OPTION_REMOVE;
    int lock = removes ? home_lock(&home) : -1;
    bool is_sound = table_file_load(&table, &home, &arguments->diag);
    if (is_sound && removes)
        remove_player(arguments, game, &table, &home);
    home_unlock(lock);
    if (is_sound && (arguments->given & OPTION_VERIFY))
        verify_all(arguments, game, &table, &home);
    else if (is_sound && !removes)
        print_tables(arguments, game, &table);
    table_file_free(&table);
    return arguments->diag.errors ? STATUS_FAILED : STATUS_OK;
}
