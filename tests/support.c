#include "support.h"

#include <ftw.h>
#include <math.h>
#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>

#include "base/memory.h"

/* Some thirty times what the slowest test takes under the sanitizers: a loop fails, and a slow
 * machine does not. CK_TIMEOUT_MULTIPLIER in the environment stretches it. */
#define HANG_SECONDS 600

Suite *support_suite(const char *name, const TTest *const *tests, size_t count)
{
    Suite *suite = suite_create(name);
    for (size_t i = 0; i < count; i++) {
        TCase *one = tcase_create(tests[i]->name);
        tcase_set_timeout(one, HANG_SECONDS);
        if (text_ends_with_nocase(name, "_pace"))
            tcase_set_tags(one, "pace");
        tcase_add_test(one, tests[i]);
        suite_add_tcase(suite, one);
    }
    return suite;
}

void assert_contains(const char *text, const char *part)
{
    ck_assert_msg(strstr(text, part), "'%s' is not in: %.1900s", part, text);
}

double to_real(fixed value)
{
    return (double)value / FIXED_ONE;
}

fixed to_fixed(double value)
{
    return (fixed)lround(value * FIXED_ONE);
}

struct vec vec_of(double x, double y)
{
    return (struct vec){to_fixed(x), to_fixed(y)};
}

struct source source_of(const char *name, const char *text)
{
    return (struct source){name, text, strlen(text)};
}

static const struct course *shipped_course(const struct game *game, const char *name)
{
    static struct course courses[16];
    struct course *course = courses;
    while (course->game && !(course->game == game && text_equals(course->name, name)))
        course++;
    if (!course->game)
        ck_assert(course_open_shipped(course, game, name));
    return course;
}

const struct course *classic_of(const struct game *game)
{
    return shipped_course(game, COURSE_CLASSIC);
}

const struct course *arcade_of(const struct game *game)
{
    return shipped_course(game, COURSE_ARCADE);
}

struct survey survey_arcade(const char *game, size_t level, const char *player,
                            enum difficulty difficulty)
{
    enum { RUNS = 20 };
    static struct trial trials[RUNS];
    struct diagnostics diag = {0};
    struct layers layers = {.difficulty = difficulty};
    struct run run;
    ck_assert_msg(
        run_open(&run, arcade_of(game_find(games_all, game)), &layers, level - 1, 1, &diag), "%s",
        diag_text(&diag));
    ck_assert_str_eq(diag_text(&diag), "");
    ck_assert_int_gt(run.level->info.marks[MEDAL_AUTHOR], 0);
    for (int i = 0; i < RUNS; i++)
        trials[i] = playtest_level(&run, lineup_alone(run.game, player), 1 + (uint64_t)i);
    struct survey survey = survey_of(run.game, trials, RUNS);
    run_close(&run);
    diag_free(&diag);
    return survey;
}

struct table_top *top_open(const char *level, const char *tuning, uint64_t seed)
{
    struct diagnostics diag = {0};
    struct table_top *top = memory_zeroed(1, sizeof *top);
    struct source source = source_of("test.tsv", level);
    top->layers.difficulty = DIFFICULTY_NORMAL;
    if (tuning)
        top->layers.files[LAYER_TUNING] = source_copy(source_of("test.ini", tuning));
    const struct game *game = game_find(games_all, level);
    if (game)
        course_copy(&top->course, classic_of(game));
    else
        course_open_lone(&top->course, level_find_game(games_all, source, &diag), &source);
    EXPECT(top->course.game && run_open(&top->run, &top->course, &top->layers, 0, seed, &diag),
           "%s", diag_text(&diag));
    diag_free(&diag);
    return top;
}

void top_close(struct table_top *top)
{
    run_close(&top->run);
    course_close(&top->course);
    source_free(&top->layers.files[LAYER_TUNING]);
    free(top);
}

void top_step(struct table_top *top, struct input input, int ticks)
{
    top->events.count = 0;
    for (int i = 0; i < ticks; i++)
        run_step(&top->run, input, &top->events);
}

int top_count(const struct table_top *top, const char *event_name)
{
    int count = 0;
    for (size_t i = 0; i < top->events.count; i++)
        count += strcmp(top->events.items[i].kind->name, event_name) == 0;
    return count;
}

uint64_t top_hash(const struct table_top *top)
{
    return attempt_describe(&top->run.attempt, NULL);
}

struct score_list all_scores(struct store *store)
{
    struct diagnostics unwanted = {0};
    struct score_list list = {0};
    score_book_read(&store->scores, NULL, &list, &unwanted);
    diag_free(&unwanted);
    return list;
}

size_t count_scores(struct store *store)
{
    struct score_list list = all_scores(store);
    size_t count = list.count;
    score_list_free(&list);
    return count;
}

char *support_source_path(const char *name)
{
    const char *source = getenv("srcdir");
    return file_join(source ? source : "..", name);
}

const char *diagnose(const char *level)
{
    static struct diagnostics diag;
    diag_free(&diag);
    struct source source = source_of("f", level);
    const struct game *game = level_find_game(games_all, source, &diag);
    if (game)
        level_free(level_load(BUILT_IN(game), source, &(struct layers){0}, &diag));
    return diag_text(&diag);
}

static char sandbox[] = "sandbox-XXXXXX";

void sandbox_enter(void)
{
    memcpy(strchr(sandbox, '-') + 1, "XXXXXX", sizeof "XXXXXX");
    ck_assert_ptr_nonnull(mkdtemp(sandbox));
    setenv("HOME", sandbox, 1);
    setenv("XDG_DATA_DIRS", "/nonexistent", 1);
    unsetenv("XDG_CONFIG_HOME");
    unsetenv("XDG_DATA_HOME");
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

void sandbox_leave(void)
{
    ck_assert_int_eq(nftw(sandbox, remove_entry, 8, FTW_DEPTH | FTW_PHYS), 0);
}

struct phrase sandbox_path(const char *name)
{
    return text_format("%s/%s", sandbox, name);
}

void sandbox_write(const char *name, const char *text)
{
    struct diagnostics diag = {0};
    ck_assert(home_write(sandbox, name, &(struct buffer){(char *)text, strlen(text), 0}, &diag));
}

void sandbox_set_disk_full(bool is_full)
{
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = is_full ? 0 : limit.rlim_max;
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &limit);
}

const char *sandbox_read(const char *name)
{
    static struct source file;
    struct diagnostics diag = {0};
    source_free(&file);
    return home_read(sandbox, name, SOURCE_MOST_BYTES, &file, &diag) == FILE_READ ? file.bytes : "";
}
