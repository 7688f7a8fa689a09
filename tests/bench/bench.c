/* `make bench`: what a tick and a search cost on each shipped level. Names on the command line
 * choose games, `circles` for the disc solver, `keeping` for saves and scores, or `foreign` for
 * random levels like those of brkrs.
 */
#include <stdio.h>
#include <sys/resource.h>

#include "../games/bricks/foreign.h"
#include "games/games.h"
#include "measures.h"
#include "run/search.h"
#include "run/solve.h"
#include "store/setup.h"

#define TICKS_TO_TIME 200000

/* Plays the win again and again from its inputs, as the search does: with no events or hashes. */
static double time_tick(const struct run *run)
{
    const struct segment *won = run->attempt.segment;
    struct segment start = *won;
    start.count = 0;
    double spent = 0;
    uint32_t ticks = 0;
    for (; ticks < TICKS_TO_TIME; ticks += won->ticks) {
        struct attempt attempt;
        attempt_open(&attempt, run->level, &start);
        struct input input = {0};
        size_t next = 0;
        spent -= cpu_seconds();
        for (uint32_t tick = 0; tick < won->ticks; tick++) {
            for (; next < won->count && won->entries[next].tick <= tick; next++)
                if (won->entries[next].kind == ENTRY_INPUT)
                    input = won->entries[next].input;
            game_step(run->game, attempt.state, run->level->layout, input, NULL);
        }
        spent += cpu_seconds();
        attempt_close(&attempt);
    }
    return spent / ticks;
}

static bool measure_level(const struct course *course, size_t index)
{
    struct diagnostics diag = {0};
    struct layers layers = {.difficulty = DIFFICULTY_NORMAL};
    struct run run;
    bool is_won = run_open(&run, course, &layers, index, 1, &diag);
    double start = cpu_seconds();
    is_won = is_won && solve_level(&run, (struct solve_options){0}).is_won;
    printf("%-36s %s in %6.2f s of CPU", course->levels[index].name, is_won ? "solved" : "FAILED",
           cpu_seconds() - start);
    double tick = is_won ? time_tick(&run) : 0;
    if (is_won)
        printf("; a tick takes %5.2f us, %6.0f times real time", tick * 1e6,
               1 / (tick * TICKS_PER_SECOND));
    putchar('\n');
    run_close(&run);
    diag_free(&diag);
    return is_won;
}

static void measure_foreign(void)
{
    enum { LEVELS = 40 };
    int won = 0;
    for (int seed = 1; seed <= LEVELS; seed++) {
        struct buffer text = {0};
        foreign_level((uint64_t)seed, &text);
        struct phrase name = text_format("foreign %d", seed);
        struct source level = {name.text, text.bytes, text.size};
        struct course course;
        course_open_lone(&course, game_find(games_all, "bricks"), &level);
        won += measure_level(&course, 0);
        course_close(&course);
        buffer_free(&text);
    }
    printf("foreign levels: %d of %d solved\n", won, LEVELS);
}

static bool is_chosen(const char *name, char **argv)
{
    return !argv[1] || text_index_nocase((const char *const *)argv + 1, name) >= 0;
}

int main(int argc, char **argv)
{
    bool is_good = argc > 0;
    if (is_chosen("circles", argv))
        circles_measure();
    if (is_chosen("keeping", argv))
        keeping_measure();
    for (game_list game = games_all; *game; game++) {
        for (const char *const *name = course_shipped_names; *name; name++) {
            struct course course;
            course_open_shipped(&course, *game, *name);
            for (size_t i = 0; i < course.count && is_chosen((*game)->name, argv); i++)
                is_good &= measure_level(&course, i);
            course_close(&course);
        }
    }
    if (is_chosen("foreign", argv))
        measure_foreign();
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    printf("peak memory: %ld MiB\n", usage.ru_maxrss / 1024);
    return !is_good;
}
