/* Runs the suites. CK_RUN_SUITE or CK_RUN_CASE in the environment picks one. */
#include "support.h"

static SRunner *runner;

void main_add_suite(Suite *suite)
{
    if (!runner)
        runner = srunner_create(NULL);
    srunner_add_suite(runner, suite);
}

int main(void)
{
    srunner_run_all(runner, CK_ENV);
    int is_good = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    return is_good ? EXIT_SUCCESS : EXIT_FAILURE;
}
