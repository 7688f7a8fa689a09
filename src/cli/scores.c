/* `ricotty scores`: printing, verifying and pruning the score tables. */
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "cli/cli.h"
#include "store/access.h"
#include "store/audit.h"
#include "store/calendar.h"
#include "store/lock.h"
#include "store/telling.h"

/* Leaves in the list what the command line asks for. */
static void narrow(const struct arguments *arguments, const struct game *game,
                   struct setup *const *courses, struct score_list *list)
{
    size_t kept = 0;
    for (size_t first = 0, count; first < list->count; first += count) {
        const struct board *board = &list->items[first].board;
        bool is_wanted = !arguments->course;
        for (struct setup *const *setup = courses; *setup; setup++)
            is_wanted |= board_is_of_course(board, &(*setup)->course);
        is_wanted &= (!game || text_equals(board->game, game->name)) &&
                     (!(arguments->given & OPTION_DIFFICULTY) ||
                      board->difficulty == arguments->request.difficulty);
        count = scores_count_from(list, first);
        for (size_t i = 0; i < count && is_wanted; i++)
            list->items[kept++] = list->items[first + i];
    }
    list->count = kept;
}

static void keep_wanted(struct arguments *arguments, const struct game *game,
                        struct score_list *list)
{
    size_t count = 0;
    while (games_all[count])
        count++;
    struct setup **courses = memory_zeroed(count + 1, sizeof(struct setup *));
    struct setup **free_slot = courses;
    struct diagnostics unwanted = {0};
    struct setup_source source = {games_all, &arguments->home, &arguments->request};
    for (game_list each = games_all; *each && arguments->course; each++)
        if ((*free_slot = setup_open_named(source, *each, arguments->course, &unwanted)))
            free_slot++;

    narrow(arguments, game, courses, list);
    while (free_slot > courses)
        setup_free(*--free_slot);
    free(courses);
    diag_free(&unwanted);
}

static void print_tables(const struct score_list *list)
{
    for (size_t first = 0, count; first < list->count; first += count) {
        const struct score *best = &list->items[first];
        printf("%s%s\n%s\n", first ? "\n" : "", score_board_name(best).text,
               score_heading(best).text);
        count = scores_count_from(list, first);
        for (size_t i = 0; i < count; i++)
            puts(score_line(&best[i], i + 1).text);
    }
    if (list->count == 0)
        puts("No scores yet.");
}

void cli_print_dailies(const struct table_file *dailies, int32_t day, const char *lead)
{
    struct buffer summary = {0};
    dailies_write_summary(dailies, games_all, day, &summary);
    if (summary.size)
        printf("%s%s", lead, summary.bytes);
    buffer_free(&summary);
}

static void print_own_dailies(struct arguments *arguments)
{
    const struct request *request = &arguments->request;
    struct table_file dailies = {.format = &dailies_format};
    table_file_load(&dailies, arguments->home.data, &arguments->diag);
    cli_print_dailies(&dailies, request->has_day ? request->day : calendar_today(), "\n");
    table_file_free(&dailies);
}

static void verify(struct arguments *arguments, const struct game *game,
                   const struct score_book *book, const struct score_list *all)
{
    struct score_list wanted = score_list_copy(all);
    keep_wanted(arguments, game, &wanted);
    struct audit_counts counts = audit_scores(book, all, &wanted, &arguments->diag);
    printf("Scores verified: %zu; failed: %zu; without a replay: %zu\n", counts.of[AUDIT_SOUND],
           counts.of[AUDIT_FAILED], counts.of[AUDIT_NO_REPLAY]);
    score_list_free(&wanted);
}

static void announce_removal(const struct arguments *arguments, size_t count)
{
    printf("Scores removed: %zu\n", count);
    telling_log(&arguments->home, SEVERITY_NOTE, "operator: removed %zu of %s's scores", count,
                arguments->player);
}

static void remove_player(struct arguments *arguments, const struct game *game,
                          struct score_book *book)
{
    struct diagnostics *diag = &arguments->diag;
    struct score_list list = {0};
    int lock = score_book_settle(book, LOCK_BRIEF_WAIT, diag);
    if (lock < 0 && !diag->errors) {
        diag_note(diag, (struct location){.file = book->folder},
                  "another process has this folder locked; waiting up to %d s",
                  LOCK_LONG_WAIT / 1000);
        cli_flush(arguments);
        lock = score_book_settle(book, LOCK_LONG_WAIT, diag);
    }
    if (lock < 0 && !diag->errors)
        diag_error(diag, (struct location){.file = book->folder},
                   "another process keeps this folder locked");
    if (lock >= 0 && score_book_read(book, NULL, &list, diag)) {
        keep_wanted(arguments, game, &list);
        struct phrase hint = {""};
        for (size_t i = 0; i < list.count; i++)
            if (text_equals_nocase(list.items[i].player, arguments->player))
                hint = text_format(", but '%s' has", list.items[i].player);
        size_t count = 0;
        for (size_t i = 0; i < list.count; i++)
            if (text_equals(list.items[i].player, arguments->player) && list.items[i].offset)
                list.items[count++] = list.items[i];
        list.count = count;
        if (count == 0)
            diag_error(diag, (struct location){.file = "ricotty"}, "'%s' has no scores%s%s%s",
                       arguments->player, game ? " in " : "", game ? game->name : "", hint.text);
        else if (score_book_remove(book, &list, diag))
            announce_removal(arguments, count);
    }
    lock_release(lock);
    score_list_free(&list);
}

enum status command_scores(struct arguments *arguments)
{
    const struct game *game = NULL;
    if (arguments->word_count && cli_find_game(arguments, arguments->words[0], &game) != STATUS_OK)
        return STATUS_USAGE;
    if (!cli_check_data(arguments))
        return STATUS_FAILED;
    if (cli_check_course(arguments, game) != STATUS_OK)
        return STATUS_USAGE;

    if (arguments->data_path)
        access_warn_of_roots_files(arguments->data_path, &arguments->diag);
    struct score_book book = score_book_open(home_of_scores(&arguments->home), games_all);
    struct score_list list = {0};
    bool removes = arguments->given & OPTION_REMOVE;
    bool verifies = arguments->given & OPTION_VERIFY;
    if (removes && access_act_as_owner(&arguments->home, &arguments->diag))
        remove_player(arguments, game, &book);
    /* Pending scores count even if the table cannot be read. */
    bool has_scores = (verifies || !removes) &&
                      (score_book_read(&book, NULL, &list, &arguments->diag) || list.count);
    if (has_scores && verifies) {
        verify(arguments, game, &book, &list);
    } else if (has_scores) {
        keep_wanted(arguments, game, &list);
        print_tables(&list);
        if (arguments->course && text_equals_nocase(arguments->course, COURSE_DAILY))
            print_own_dailies(arguments);
    }
    score_list_free(&list);
    score_book_close(&book);
    return arguments->diag.errors ? STATUS_FAILED : STATUS_OK;
}
