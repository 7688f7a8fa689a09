/* The list of commands, and the way from a command line to one of them. */
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/cli.h"

#define TUNABLE (OPTION_DIFFICULTY | OPTION_TUNING | OPTION_SET)
#define IN_COURSE (OPTION_COURSE | OPTION_LEVEL | OPTION_DATE)
#define FOR_TWO (OPTION_PLAYERS | OPTION_BOT)
#define THEMED (TUNABLE | OPTION_SEED | OPTION_THEME)
#define DRAWN (THEMED | OPTION_LOOK)

static const struct command_entry {
    const char *name, *operands, *summary;
    enum status (*run)(struct arguments *);
    int fewest_words, most_words;
    unsigned options;
} commands[] = {
    {"", "", "the menu", command_menu, 0, 0,
     DRAWN | OPTION_COURSE | OPTION_KIOSK | OPTION_DATA | OPTION_PLAYER | OPTION_IDLE |
         OPTION_REPLAY_CAP},
    {"play", "TARGET", "straight into play; the word 'play' may be left out", command_play, 1, 1,
     DRAWN | IN_COURSE | FOR_TWO | OPTION_WATCH | OPTION_RECORD},
    {"demo", "TARGET", "watch the bot play", command_demo, 1, 1, DRAWN | IN_COURSE | OPTION_RECORD},
    {"replay", "FILE", "play a recording back", command_replay, 1, 1,
     OPTION_VERIFY | OPTION_THEME | OPTION_LOOK},
    {"edit", "FILE|DIR", "paint, try and save levels; a missing one is new", command_edit, 1, 1,
     TUNABLE | OPTION_THEME | OPTION_LOOK | OPTION_GAME},
    {"new", "GAME", "print a small level to start from, or a generated one", command_new, 1, 1,
     OPTION_COURSE | OPTION_INTO | OPTION_RANDOM | OPTION_SEED | OPTION_DIFFICULTY | OPTION_LEVEL |
         OPTION_DATE},
    {"import", "FILE...", "convert levels of brkrs, LBreakout2 or Tiled", command_import, 1,
     INT_MAX, OPTION_INTO | OPTION_GAME},
    {"solve", "TARGET|DIR...", "search for a win", command_solve, 1, INT_MAX,
     TUNABLE | OPTION_SEED | IN_COURSE | OPTION_RECORD | OPTION_BUDGET | OPTION_HOLD},
    {"playtest", "TARGET", "see how levels go for a fallible model player", command_playtest, 1, 1,
     TUNABLE | OPTION_SEED | IN_COURSE | FOR_TWO | OPTION_RUNS | OPTION_AS},
    {"check", "FILE|DIR...", "validate levels, courses, tuning and themes", command_check, 1,
     INT_MAX, THEMED},
    {"show", "TARGET", "print a level as it is drawn", command_show, 1, 1,
     DRAWN | IN_COURSE | OPTION_PLAYERS},
    {"sim", "TARGET", "play over standard input and output", command_sim, 1, 1,
     TUNABLE | OPTION_SEED | IN_COURSE | OPTION_PLAYERS | OPTION_RECORD},
    {"tuning", "TARGET", "print the tuning in force as INI", command_tuning, 1, 1,
     TUNABLE | IN_COURSE | OPTION_PLAYERS},
    {"scores", "[GAME]", "print the score tables", command_scores, 0, 1,
     OPTION_COURSE | OPTION_DATE | OPTION_DIFFICULTY | OPTION_DATA | OPTION_VERIFY | OPTION_REMOVE},
    {"kiosk", "ACTION", "look after a hosted arcade; see ricotty-kiosk(7)", command_kiosk, 1,
     INT_MAX, OPTION_DATA},
};

static const struct command_entry *find_command(const char *name)
{
    for (size_t i = 1; i < COUNT_OF(commands); i++)
        if (strcmp(commands[i].name, name) == 0)
            return &commands[i];
    return NULL;
}

static void print_help(const struct command_entry *named)
{
    if (named) {
        printf("Usage: ricotty %s %s [OPTION]...\n  %s\n", named->name, named->operands,
               named->summary);
    } else {
        printf("Usage: ricotty [COMMAND] [OPTION]...\nAn arcade for the terminal.\n\n");
        for (size_t i = 0; i < COUNT_OF(commands); i++)
            printf("  %-22s %s\n",
                   i ? text_format("%s %s", commands[i].name, commands[i].operands).text : "(none)",
                   commands[i].summary);
    }
    if (named && named->run == command_kiosk)
        cli_print_kiosk_actions();
    else
        printf("\nGAME is %s. TARGET is a GAME, a level file or a folder.\n",
               game_names(games_all).text);
    printf("\n");
    options_print(named ? named->options | OPTION_HELP : UINT_MAX);
    printf("\nExit status: 0 success, 1 a bad file or no win, 2 bad usage. See ricotty(6).\n");
}

/* A word that is no command is a TARGET, unless it can only be a slip. */
static enum status check_bare_target(struct arguments *arguments)
{
    const char *word = arguments->words[0];
    if (game_find(games_all, word) || strpbrk(word, "./") || file_exists(word))
        return STATUS_OK;
    struct suggestion suggestion = {.typed = word};
    for (size_t i = 1; i < COUNT_OF(commands); i++)
        suggestion_offer(&suggestion, commands[i].name);
    for (game_list game = games_all; *game; game++)
        suggestion_offer(&suggestion, (*game)->name);
    diag_unknown(&arguments->diag, (struct location){.file = "ricotty"}, "command or game",
                 &suggestion);
    return STATUS_USAGE;
}

/* Each file that needs `import` gets one error that says so, in place of one for every line, and
 * the command goes on with the other words. */
static enum status run_without_foreign_files(const struct command_entry *command,
                                             struct arguments *arguments)
{
    int kept = 0;
    for (int i = 0; i < arguments->word_count; i++) {
        char *word = arguments->words[i];
        if (game_find(games_all, word) || !import_reject_foreign(word, &arguments->diag))
            arguments->words[kept++] = word;
    }
    if (kept == arguments->word_count)
        return command->run(arguments);
    arguments->word_count = kept;
    cli_flush(arguments);
    return kept && command->run(arguments) == STATUS_USAGE ? STATUS_USAGE : STATUS_FAILED;
}

static enum status run_command(const struct command_entry *command, struct arguments *arguments)
{
    const char *name = *command->name ? command->name : "the menu";
    unsigned unwanted = arguments->given & ~command->options;
    if (unwanted)
        return cli_usage_error(arguments, "%s does not apply to %s", options_name(unwanted).text,
                               name);
    if (arguments->word_count < command->fewest_words)
        return cli_usage_error(arguments, "%s needs %s", name, command->operands);
    if (arguments->word_count > command->most_words)
        return cli_usage_error(arguments, "%s takes only %s, so '%s' is one too many", name,
                               command->operands, arguments->words[command->most_words]);
    bool takes_levels = command->run != command_import && command->run != command_kiosk;
    return takes_levels ? run_without_foreign_files(command, arguments) : command->run(arguments);
}

static enum status dispatch(struct arguments *arguments)
{
    if (arguments->word_count && strcmp(arguments->words[0], "help") == 0) {
        arguments->given |= OPTION_HELP;
        arguments->words++;
        arguments->word_count--;
    }
    const struct command_entry *named =
        arguments->word_count ? find_command(arguments->words[0]) : NULL;
    if (arguments->given & OPTION_HELP) {
        print_help(named || !arguments->word_count ? named : find_command("play"));
        return STATUS_OK;
    }
    if (arguments->given & OPTION_VERSION) {
        printf("ricotty %s\n", PACKAGE_VERSION);
        return STATUS_OK;
    }
    if (named) {
        arguments->words++;
        arguments->word_count--;
        return run_command(named, arguments);
    }
    if (arguments->word_count == 0)
        return run_command(&commands[0], arguments);
    enum status status = check_bare_target(arguments);
    return status == STATUS_OK ? run_command(find_command("play"), arguments) : status;
}

int main(int argc, char **argv)
{
    struct arguments arguments;
    enum status status =
        options_parse(&arguments, argc, argv) ? dispatch(&arguments) : STATUS_USAGE;
    if (fflush(stdout) != 0 || ferror(stdout)) {
        diag_error(&arguments.diag, (struct location){.file = "ricotty"},
                   "cannot write the output");
        status = STATUS_FAILED;
    }
    cli_flush(&arguments);
    if (status == STATUS_USAGE)
        fputs("Try 'ricotty --help'.\n", stderr);
    options_free(&arguments);
    return (int)status;
}
