/* The options of every command, in one table. */
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/date.h"
#include "base/memory.h"
#include "base/number.h"
#include "cli/cli.h"

/* In the order of the bits of `enum flag`. */
static const struct {
    const char *name, *operand, *help;
} table[] = {
    {"course", "NAME", "which of the game's courses, such as classic, daily or endless"},
    {"level", "N", "start at this level of a course"},
    {"seed", "N", "the same seed gives the same game"},
    {"difficulty", "LEVEL", "easy, normal or hard"},
    {"tuning", "FILE", "lay this INI file over the tuning"},
    {"set", "SECTION.KEY=VALUE", "change one tuning value; may be repeated"},
    {"theme", "NAME|FILE", "default, colourblind, or an INI file to lay over the theme"},
    {"look", "LOOK", "ascii, or blocks for a UTF-8 terminal"},
    {"watch", NULL, "reload the level, tuning and theme whenever they are saved"},
    {"record", "FILE", "write the run to this replay file"},
    {"budget", "STEPS", "give up the search after this many ticks"},
    {"verify", NULL, "play the replay, or every score's, without a terminal and check it"},
    {"into", "DIR", "write the levels and their other files into this folder"},
    {"hold", "TICKS", "search as a slower player, who keeps each input this long"},
    {"runs", "N", "how many runs to play of each level; 20 unless given"},
    {"as", "PLAYER", "novice, ordinary, expert, or one of the game's lazy players"},
    {"kiosk", NULL, "the menu for a guest over SSH; see ricotty-kiosk(7)"},
    {"data", "DIR", "the folder of a hosted arcade"},
    {"player", "NAME", "the guest's name, in place of the one that goes with their key"},
    {"idle", "SECONDS", "end a guest's visit after this long with no key"},
    {"replay-cap", "MIB", "the most that the scores' replays may fill"},
    {"remove", "NAME", "drop this player's scores"},
    {"game", "GAME", "the game that a new level, or a map from Tiled, is for"},
    {"players", "N", "1, or 2 for the game's two-player mode"},
    {"bot", "STRENGTH", "the second player is the bot: novice, ordinary or expert"},
    {"date", "YYYY-MM-DD", "the daily of another day, which is not ranked"},
    {"random", NULL, "generate a whole level from --seed and --difficulty"},
    {"help", NULL, "print this, or a command's own help"},
    {"version", NULL, "print the version"},
};

/* getopt_long() returns this plus a place in the table, clear of all characters. */
#define FIRST_CODE 256

struct phrase options_name(unsigned set)
{
    size_t index = 0;
    while (index + 1 < COUNT_OF(table) && !(set & 1U << index))
        index++;
    return text_format("--%s", table[index].name);
}

void options_print(unsigned set)
{
    for (size_t i = 0; i < COUNT_OF(table); i++)
        if (set & 1U << i)
            printf(
                "  --%-21s %s\n",
                text_format("%s %s", table[i].name, table[i].operand ? table[i].operand : "").text,
                table[i].help);
}

static bool add_override(struct arguments *arguments, char *text)
{
    char *sign = strchr(text, '=');
    if (!sign) {
        cli_usage_error(arguments, "--set takes SECTION.KEY=VALUE, not '%s'", text);
        return false;
    }
    *sign = '\0';
    struct location location = {.file = "--set"};
    ((struct setting *)arguments->request.overrides)[arguments->request.override_count++] =
        (struct setting){text_trim(text), text_trim(sign + 1), location, location};
    return true;
}

static bool refuse(struct arguments *arguments, enum flag option, const char *wanted,
                   const char *text)
{
    cli_usage_error(arguments, "%s takes %s, not '%s'", options_name(option).text, wanted, text);
    return false;
}

static bool take_int(struct arguments *arguments, enum flag option, const char *text, int32_t low,
                     int32_t high, int32_t *value)
{
    return number_parse_int(text, low, high, value) == NUMBER_OK ||
           refuse(arguments, option, text_format("%d to %d", low, high).text, text);
}

/* A palette's name, or else a file. */
static bool take_theme(struct arguments *arguments, enum flag option, const char *text)
{
    int index = text_index_nocase(palette_names, text);
    arguments->has_palette |= index >= 0;
    if (index >= 0)
        arguments->request.palette = (enum palette)index;
    else
        arguments->request.theme_path = text;
    return index >= 0 || strpbrk(text, "./") || file_exists(text) ||
           refuse(arguments, option, "default, colourblind or a file", text);
}

static bool take_text(struct arguments *arguments, enum flag option, const char *text,
                      const char *wanted, const char **value)
{
    *value = text;
    return *text || refuse(arguments, option, wanted, text);
}

/* The options of a hosted arcade, and those that have no value. */
static bool take_hosting_option(struct arguments *arguments, enum flag option, const char *text)
{
    switch (option) {
    case OPTION_DATA:
        return take_text(arguments, option, text, "a folder", &arguments->data_path);
    case OPTION_PLAYER:
    case OPTION_REMOVE:
        arguments->player = text;
        return option == OPTION_REMOVE || home_is_player_name(text) ||
               refuse(arguments, option, HOME_NAME_RULE, text);
    case OPTION_IDLE:
        return take_int(arguments, option, text, 1, 86400, &arguments->idle_seconds);
    case OPTION_REPLAY_CAP:
        return take_int(arguments, option, text, 0, 1000000, &arguments->replay_cap_mib);
    default:
        return true;
    }
}

/* The options of the authors' commands. */
static bool take_tool_option(struct arguments *arguments, enum flag option, const char *text)
{
    switch (option) {
    case OPTION_RECORD:
        return take_text(arguments, option, text, "a file", &arguments->record_path);
    case OPTION_INTO:
        return take_text(arguments, option, text, "a folder", &arguments->into_path);
    case OPTION_GAME:
        return *text ? cli_find_game(arguments, text, &arguments->game) == STATUS_OK
                     : refuse(arguments, option, "a game", text);
    case OPTION_HOLD:
        return take_int(arguments, option, text, STROKE_LEAST_TICKS, 600, &arguments->hold);
    case OPTION_RUNS:
        return take_int(arguments, option, text, 1, 10000, &arguments->runs);
    case OPTION_AS:
        arguments->model_player = text;
        return true;
    case OPTION_BUDGET:
        return (number_parse_u64(text, 10, &arguments->budget) && arguments->budget > 0) ||
               refuse(arguments, option, "a whole number from 1", text);
    default:
        return take_hosting_option(arguments, option, text);
    }
}

/* The options for two players and for the daily. */
static bool take_mode_option(struct arguments *arguments, enum flag option, const char *text)
{
    struct request *request = &arguments->request;
    int32_t players = 1;
    switch (option) {
    case OPTION_PLAYERS:
        if (!take_int(arguments, option, text, 1, SEATS, &players))
            return false;
        request->is_for_two = players == SEATS;
        return true;
    case OPTION_BOT:
        return take_text(arguments, option, text, "a strength", &arguments->bot);
    case OPTION_DATE:
        request->has_day = true;
        return date_parse(text, &request->day) ||
               refuse(arguments, option, "a date from 1970 on, as YYYY-MM-DD", text);
    default:
        return take_tool_option(arguments, option, text);
    }
}

static bool take_option(struct arguments *arguments, enum flag option, char *text)
{
    int index;
    arguments->given |= option;
    switch (option) {
    case OPTION_COURSE:
        return take_text(arguments, option, text, "a name", &arguments->course);
    case OPTION_LEVEL:
        return take_int(arguments, option, text, 1, 9999, &arguments->level);
    case OPTION_SEED:
        return number_parse_u64(text, 10, &arguments->seed) ||
               refuse(arguments, option, "a whole number from 0", text);
    case OPTION_DIFFICULTY:
        index = text_index_nocase(difficulty_names, text);
        arguments->request.difficulty = (enum difficulty)int_max(index, 0);
        return index >= 0 || refuse(arguments, option, "easy, normal or hard", text);
    case OPTION_TUNING:
        if (arguments->request.tuning_path)
            return refuse(arguments, option, "one file only", text);
        arguments->request.tuning_path = text;
        return true;
    case OPTION_SET:
        return add_override(arguments, text);
    case OPTION_THEME:
        return take_theme(arguments, option, text);
    case OPTION_LOOK:
        index = text_index_nocase(look_names, text);
        arguments->look = (enum look)int_max(index, 0);
        return index >= 0 || refuse(arguments, option, "ascii or blocks", text);
    default:
        return take_mode_option(arguments, option, text);
    }
}

/* getopt_long() takes the start of a name too, which a new option could make ambiguous in scripts
 * that already use it. */
static bool is_spelled_out(const char *typed, int code)
{
    return code < FIRST_CODE || strcspn(typed + 2, "=") == strlen(table[code - FIRST_CODE].name);
}

/* Moves the words that are no options to the front of `argv`. */
static bool take_all(struct arguments *arguments, int argc, char **argv)
{
    enum { WORD = 1 };
    struct option specs[COUNT_OF(table) + 1] = {0};
    for (size_t i = 0; i < COUNT_OF(table); i++)
        specs[i] =
            (struct option){table[i].name, table[i].operand ? required_argument : no_argument, NULL,
                            FIRST_CODE + (int)i};
    opterr = 0;
    arguments->words = argv + 1;
    /* The '-' lets options follow words even under POSIXLY_CORRECT. */
    for (int at = optind, code; (code = getopt_long(argc, argv, "-:h", specs, NULL)) != -1;
         at = optind) {
        if (code == WORD) {
            arguments->words[arguments->word_count++] = optarg;
        } else if (code == ':' || code == '?' || !is_spelled_out(argv[at], code)) {
            cli_usage_error(arguments, code == ':' ? "%s needs a value" : "unknown option '%s'",
                            text_excerpt(argv[at]).text);
            return false;
        } else if (!take_option(arguments,
                                code == 'h' ? OPTION_HELP : (enum flag)(1U << (code - FIRST_CODE)),
                                optarg)) {
            return false;
        }
    }
    while (optind < argc)
        arguments->words[arguments->word_count++] = argv[optind++];
    return true;
}

static bool check_together(struct arguments *arguments)
{
    bool is_daily = arguments->course && text_equals_nocase(arguments->course, COURSE_DAILY);
    if (arguments->bot && !(arguments->given & OPTION_PLAYERS))
        arguments->request.is_for_two = true;
    if (arguments->bot && !arguments->request.is_for_two)
        cli_usage_error(arguments, "--bot takes the second seat, so it goes with --players 2");
    else if (arguments->request.has_day && !is_daily)
        cli_usage_error(arguments, "--date goes with --course daily");
    else if (is_daily && arguments->request.is_for_two)
        cli_usage_error(arguments, "the daily is for one player");
    return !arguments->diag.errors;
}

bool options_parse(struct arguments *arguments, int argc, char **argv)
{
    *arguments = (struct arguments){.request.difficulty = DIFFICULTY_NORMAL, .seed = 1, .level = 1};
    arguments->request.overrides = memory_zeroed((size_t)argc, sizeof(struct setting));
    if (!take_all(arguments, argc, argv))
        return false;
    if (!check_together(arguments))
        return false;
    if (arguments->data_path)
        home_find_hosted(&arguments->home, arguments->data_path,
                         arguments->given & OPTION_PLAYER ? arguments->player : NULL);
    else
        home_find(&arguments->home);
    arguments->home.log = arguments->data_path ? cli_log : NULL;
    return true;
}

void options_free(struct arguments *arguments)
{
    free((struct setting *)arguments->request.overrides);
    home_free(&arguments->home);
    diag_free(&arguments->diag);
}
