/* Runs each fuzz target on its files in cases/, with no need of libFuzzer. */
#include <stdio.h>

#include "fuzz/targets.h"
#include "support.h"

START_TEST(every_target_survives_its_cases)
{
    for (const struct fuzz_target *target = fuzz_targets; target->name; target++) {
        struct diagnostics diag = {0};
        struct paths paths = {0};
        char *folder = support_source_path(text_format("tests/fuzz/cases/%s", target->name).text);
        file_list(folder, (const char *[]){"", NULL}, &paths, &diag);
        ck_assert_msg(paths.count > 0, "%s has no cases", target->name);
        for (size_t i = 0; i < paths.count; i++) {
            struct source input;
            ck_assert(file_read(paths.items[i], SOURCE_MOST_BYTES, &input, &diag));
            for (int pass = 0; pass < 2; pass++) {
                fuzz_is_thorough = pass;
                target->run((struct source){"fuzz", input.bytes, input.size});
            }
            source_free(&input);
        }
        paths_free(&paths);
        free(folder);
    }
}
END_TEST

SUITE(fuzz, every_target_survives_its_cases)
