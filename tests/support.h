/* What the suites share. Every helper asserts that it succeeded. */
#ifndef RICOTTY_TESTS_SUPPORT_H
#define RICOTTY_TESTS_SUPPORT_H

#include <check.h>
#include <stdlib.h>
#include <string.h>

#include "exercise.h"
#include "games/games.h"
#include "run/survey.h"
#include "store/setup.h"
#include "store/store.h"

/* A suite adds itself before main() starts, so none that is linked can be left out. */
#define SUITE(name, ...)                                              \
    __attribute__((constructor)) static void add_##name##_suite(void) \
    {                                                                 \
        const TTest *tests[] = {__VA_ARGS__};                         \
        main_add_suite(support_suite(#name, tests, COUNT_OF(tests))); \
    }

void main_add_suite(Suite *suite);
Suite *support_suite(const char *name, const TTest *const *tests, size_t count);

/* Unlike ck_assert(), it does not log each pass, so it is quick enough for property tests. */
#define EXPECT(condition, ...)         \
    do {                               \
        if (!(condition))              \
            ck_abort_msg(__VA_ARGS__); \
    } while (0)

void assert_contains(const char *text, const char *part);

double to_real(fixed value);
fixed to_fixed(double value);
struct vec vec_of(double x, double y);
struct source source_of(const char *name, const char *text);

/* A game's shipped courses, which last for good. */
const struct course *classic_of(const struct game *game);
const struct course *arcade_of(const struct game *game);
/* As `playtest` sees an arcade level, from 1. The level must have medals, and no warning. */
struct survey survey_arcade(const char *game, size_t level, const char *player,
                            enum difficulty difficulty);
/* What a lone level of that game is laid over. */
#define BUILT_IN(of_game) (&(struct course){.game = (of_game)})

/* A run with what it borrows. It lives on the heap. */
struct table_top {
    struct course course;
    struct layers layers;
    struct run run;
    struct events events; /* of all the ticks of the last top_step() */
};

/* On a level's text, or on classic if `level` is a game's name. `tuning` is INI, or NULL. */
struct table_top *top_open(const char *level, const char *tuning, uint64_t seed);
void top_close(struct table_top *top);
void top_step(struct table_top *top, struct input input, int ticks);
int top_count(const struct table_top *top, const char *event_name);
uint64_t top_hash(const struct table_top *top);

/* Those of every board, for score_list_free(); and only how many they are. */
struct score_list all_scores(struct store *store);
size_t count_scores(struct store *store);

/* A path in the source tree, to be freed. That is $srcdir, or else the folder above this one. */
char *support_source_path(const char *name);

/* What loading a level says. The text lasts until the next call. */
const char *diagnose(const char *level);

/* Makes an empty folder under the current one, points HOME at it, and clears the XDG variables. */
void sandbox_enter(void);
void sandbox_leave(void);
struct phrase sandbox_path(const char *name);
void sandbox_write(const char *name, const char *text);
/* While it is full, no file takes another byte. Check's own log is a file, so assert nothing. */
void sandbox_set_disk_full(bool is_full);
/* The text lasts until the next call; "" if there is no such file. */
const char *sandbox_read(const char *name);

#endif
