/* `ricotty playtest`: how levels go for a fallible model player. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/number.h"
#include "cli/cli.h"
#include "run/survey.h"

#define USUAL_RUNS 20
#define ENDLESS_LEVELS_SHOWN 12
#define TITLE_COLUMNS 22

struct test {
    struct arguments *arguments;
    const struct setup *setup;
    const struct game *game;
    struct lineup lineup;
    int32_t runs;
};

static void show_progress(const struct test *test, const char *what, int32_t run)
{
    if (isatty(STDERR_FILENO))
        fprintf(stderr, "%-40s\r",
                run < test->runs ? text_format("%s: run %d of %d", what, run + 1, test->runs).text
                                 : "");
}

static bool is_timed(const struct test *test)
{
    return course_ranking(&test->setup->course) == RANKING_LEVEL_TIME;
}

static bool is_contest(const struct test *test)
{
    return test->game->match && !test->game->match->is_cooperative;
}

static struct phrase tenths(int32_t top, int32_t bottom)
{
    int32_t value = (top * 10 + bottom / 2) / bottom;
    return text_format("%d.%d", value / 10, value % 10);
}

static void print_heading(const struct test *test)
{
    const struct course *course = &test->setup->course;
    const struct game_playtest *playtest = test->game->playtest;
    printf("%s, %s%s%s: %d runs by '%s', who %s\n", test->game->name,
           course->kind == COURSE_LONE_LEVEL ? "" : course->info.title,
           course->kind == COURSE_LONE_LEVEL ? "" : ", ",
           difficulty_names[layers_difficulty(&test->setup->layers, course)], test->runs,
           test->lineup.players[0]->name, test->lineup.players[0]->about);
    if (test->game->match)
        printf("  with '%s' in the second seat%s\n", test->lineup.players[1]->name,
               is_contest(test) ? "; wins are the first seat's and the second's" : "");
    for (const struct gauge *gauge = playtest->gauges; gauge->name; gauge++)
        printf("  %s: %s\n", gauge->name, gauge->about);
    printf("\n%-*s %7s %7s %6s %7s", TITLE_COLUMNS + 3, "level", "wins", "time",
           playtest_most_tries(&test->setup->course) > 1 ? "tries" : "lost",
           is_timed(test) ? "golds" : "score");
    for (const struct gauge *gauge = playtest->gauges; gauge->name; gauge++)
        printf(" %6s", gauge->name);
    putchar('\n');
}

static void print_figures(const struct test *test, const struct run *run,
                          const struct survey *survey)
{
    const struct game_playtest *playtest = test->game->playtest;
    printf(
        "%2zu %-*s %7s %6ss %6s %7d", run->index + 1, TITLE_COLUMNS,
        text_shorten(run->level->info.title, TITLE_COLUMNS).text,
        (is_contest(test) ? text_format("%d:%d", survey->seat_wins[0], survey->seat_wins[1])
                          : text_format("%d/%d", survey->wins, survey->runs))
            .text,
        number_format_seconds((uint32_t)survey->ticks).text,
        tenths(playtest_most_tries(&test->setup->course) > 1 ? survey->tries : survey->lives_lost,
               survey->runs)
            .text,
        is_timed(test) ? survey->golds : survey->value);
    for (int i = 0; playtest->gauges[i].name; i++) {
        enum gauge_unit unit = playtest->gauges[i].unit;
        printf(
            " %6s",
            unit == GAUGE_TICKS
                ? text_format("%ss", number_format_seconds((uint32_t)survey->gauges[i]).text).text
                : text_format("%d%s", survey->gauges[i], unit == GAUGE_SHARE ? "%" : "").text);
    }
    putchar('\n');
}

static void print_advice(const struct test *test, const struct level *level,
                         const struct survey *survey)
{
    struct buffer line = {0};
    for (enum medal medal = MEDAL_BRONZE; medal < MEDAL_END && survey->wins && !is_contest(test);
         medal++)
        buffer_format(&line, "%s %s", medal == MEDAL_BRONZE ? "; medals" : "",
                      is_timed(test) ? number_format_seconds((uint32_t)survey->marks[medal]).text
                                     : text_format("%d", survey->marks[medal]).text);
    for (const struct cause *cause = survey->causes;
         cause < survey->causes + SURVEY_MOST_CAUSES && cause->count; cause++) {
        buffer_format(&line, "; %s x%d near %s", text_shorten(cause->name, TITLE_COLUMNS).text,
                      cause->count, level_name_place(level, cause->place).text);
    }
    if (survey->given_up)
        buffer_format(&line, "; gave up x%d after %u s", survey->given_up,
                      test->game->playtest->most_seconds);
    if (line.size)
        printf("    %s\n", line.bytes + 1);
    buffer_free(&line);
}

static bool test_level(const struct test *test, size_t index)
{
    struct arguments *arguments = test->arguments;
    struct run run;
    bool is_open = setup_start(test->setup, &run, index, arguments->seed, &arguments->diag);
    cli_flush(arguments);
    if (!is_open)
        return false;
    struct trial *trials = memory_zeroed((size_t)test->runs, sizeof *trials);
    for (int32_t i = 0; i <= test->runs; i++) {
        show_progress(test, text_format("level %zu", index + 1).text, i);
        if (i < test->runs)
            trials[i] = playtest_level(&run, test->lineup, arguments->seed + (uint64_t)i);
    }
    struct survey survey = survey_of(test->game, trials, test->runs);
    print_figures(test, &run, &survey);
    print_advice(test, run.level, &survey);
    free(trials);
    run_close(&run);
    return true;
}

/* With score and lives carried on: how many runs get past each world, or else each level. */
static void test_whole_runs(const struct test *test)
{
    const struct course *course = &test->setup->course;
    struct diagnostics reported = {0};
    struct run run;
    int32_t *passed = memory_zeroed(course->count, sizeof *passed);
    setup_start(test->setup, &run, 0, test->arguments->seed, &reported);
    for (int32_t i = 0; i <= test->runs; i++) {
        show_progress(test, "whole course", i);
        size_t cleared = i < test->runs ? playtest_course(&run, test->lineup,
                                                          test->arguments->seed + (uint64_t)i)
                                        : 0;
        while (cleared > 0)
            passed[--cleared]++;
    }
    printf("\nwhole runs, from level 1\n");
    for (size_t i = 0; i < course->count && (i == 0 || passed[i - 1]); i++) {
        struct phrase world = level_find_world(course->levels[i]);
        if (!*world.text || !passed[i] || i + 1 == course->count ||
            !text_equals(world.text, level_find_world(course->levels[i + 1]).text))
            printf("%7s pass level %zu%s%s\n", text_format("%d/%d", passed[i], test->runs).text,
                   i + 1, *world.text ? ", " : "", world.text);
    }
    run_close(&run);
    diag_free(&reported);
    free(passed);
}

static enum status test_course(struct test test)
{
    struct arguments *arguments = test.arguments;
    const struct course *course = &test.setup->course;
    bool is_one = arguments->given & OPTION_LEVEL;
    bool is_sound = true;
    size_t end = course->count;
    if (course->purpose == PURPOSE_ENDLESS && end > ENDLESS_LEVELS_SHOWN)
        end = ENDLESS_LEVELS_SHOWN;
    print_heading(&test);
    for (size_t i = (size_t)arguments->level - 1; i < (is_one ? (size_t)arguments->level : end);
         i++)
        is_sound &= test_level(&test, i);
    if (is_sound && !is_one && course->count > 1 && course_ranking(course) == RANKING_CAMPAIGN)
        test_whole_runs(&test);
    return is_sound ? STATUS_OK : STATUS_FAILED;
}

enum status command_playtest(struct arguments *arguments)
{
    struct setup *setup;
    enum status status = cli_open_target(arguments, arguments->words[0], &setup);
    if (status != STATUS_OK)
        return status;
    const struct game *game = setup->course.game;
    struct test test = {arguments, setup, game,
                        .runs = arguments->runs ? arguments->runs : USUAL_RUNS};
    const struct player **players = test.lineup.players;
    status = cli_find_player(arguments, game, OPTION_AS, arguments->model_player, &players[0]);
    if (status == STATUS_OK)
        status = cli_find_player(arguments, game, OPTION_BOT, arguments->bot, &players[1]);
    if (status == STATUS_OK)
        status = test_course(test);
    setup_free(setup);
    return status;
}
