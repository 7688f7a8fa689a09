/* Runs the suites. CK_RUN_SUITE or CK_RUN_CASE in the environment picks one. */
#include <check.h>
#include <stdlib.h>

/* clang-format off */
#define SUITES(X) \
    X(base) \
    X(physics) \
    X(level) \
    X(ini) \
    X(ball) \
    X(bricks) \
    X(catalogue) \
    X(free_paddle) \
    X(bricks_arcade) \
    X(bricks_pace) \
    X(late_player) \
    X(bee) \
    X(bee_picture) \
    X(bee_arcade) \
    X(bee_pace) \
    X(merge) \
    X(merge_arcade) \
    X(merge_pace) \
    X(brawl) \
    X(cast) \
    X(brawl_picture) \
    X(brawl_arcade) \
    X(brawl_hazard) \
    X(brawl_pace) \
    X(bricks_duo) \
    X(bricks_generate) \
    X(merge_duo) \
    X(merge_generate) \
    X(bee_duo) \
    X(bee_generate) \
    X(brawl_duo) \
    X(brawl_generate) \
    X(games) \
    X(soak) \
    X(run) \
    X(replay) \
    X(search) \
    X(store) \
    X(fixture) \
    X(steering) \
    X(app) \
    X(decoder) \
    X(layout) \
    X(cadence) \
    X(still) \
    X(pacer) \
    X(thrift) \
    X(pty) \
    X(fuzz) \
    X(course_menu) \
    X(course) \
    X(score_book) \
    X(saved_run) \
    X(keeping) \
    X(picture) \
    X(medals) \
    X(race) \
    X(document) \
    X(editor) \
    X(import) \
    X(match) \
    X(daily) \
    X(lobby) \
    X(admission)
/* clang-format on */

#define DECLARE(name) Suite *name##_suite(void);
SUITES(DECLARE)

int main(void)
{
    SRunner *runner = srunner_create(NULL);
#define ADD(name) srunner_add_suite(runner, name##_suite());
    SUITES(ADD)
    srunner_run_all(runner, CK_ENV);
    int is_good = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    return is_good ? EXIT_SUCCESS : EXIT_FAILURE;
}
