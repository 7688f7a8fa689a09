/* `ricotty tuning`: the tuning in force, as INI that loads back. */
#include <stdio.h>
#include <stdlib.h>

#include "cli/cli.h"

enum status command_tuning(struct arguments *arguments)
{
    struct bench bench;
    enum status status = bench_open(&bench, arguments);
    if (status == STATUS_OK) {
        const struct game *game = bench.run.game;
        /* A course's own tuning is that from before any of its levels has had a say. */
        bool is_of_level =
            bench.run.course->kind == COURSE_LONE_LEVEL || (arguments->given & OPTION_LEVEL);
        struct diagnostics reported = {0};
        void *plain = layers_load_tuning(bench.run.course, &bench.setup->layers, &reported);
        struct buffer text = {0};
        buffer_format(&text, "; Tuning of %s on %s. See ricotty-tuning(5).\n", game->name,
                      difficulty_names[layers_difficulty(&bench.setup->layers, bench.run.course)]);
        field_write_ini(game->tuning, is_of_level ? bench.run.level->tuning : plain, &text);
        fputs(buffer_text(&text), stdout);
        buffer_free(&text);
        diag_free(&reported);
        free(plain);
    }
    bench_close(&bench);
    return status;
}
