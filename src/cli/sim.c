/* `ricotty sim`: headless play over standard input and output. */
#include <stdio.h>

#include "cli/cli.h"
#include "run/script.h"
#include "store/replays.h"

/* Reads a line without its end. One that is too long, or holds a NUL, is reported. */
static bool read_line(char line[SCRIPT_LONGEST_LINE + 1], struct location location,
                      struct diagnostics *diag)
{
    size_t size = 0;
    int byte;
    while ((byte = getchar()) != EOF && byte != '\n') {
        if (size == SCRIPT_LONGEST_LINE || byte == '\0') {
            location.column = (uint32_t)size + 1;
            diag_error(diag, location, "a line is text of at most %d bytes", SCRIPT_LONGEST_LINE);
            return false;
        }
        line[size++] = (char)byte;
    }
    line[size - (size > 0 && line[size - 1] == '\r')] = '\0';
    return size > 0 || byte != EOF;
}

static void obey_input(struct bench *bench, struct diagnostics *diag)
{
    struct script script;
    script_open(&script, &bench->run, &bench->setup->layers);
    char line[SCRIPT_LONGEST_LINE + 1];
    struct location location = {"<stdin>", 1, 1, false};
    for (; !diag->errors && !ferror(stdout) && read_line(line, location, diag); location.line++) {
        struct buffer answer = {0};
        script_line(&script, line, location, &answer, diag);
        if (answer.size) {
            fputs(answer.bytes, stdout);
            fflush(stdout);
        }
        buffer_free(&answer);
    }
    script_close(&script);
}

enum status command_sim(struct arguments *arguments)
{
    if (arguments->record_path && !replays_can_export(arguments->record_path, &arguments->diag))
        return STATUS_FAILED;
    struct bench bench;
    enum status status = bench_open(&bench, arguments);
    if (status == STATUS_OK)
        status = cli_check_levels(arguments, bench.setup);
    cli_flush(arguments);
    if (status == STATUS_OK) {
        obey_input(&bench, &arguments->diag);
        if (arguments->record_path)
            replays_export(arguments->record_path, run_recording(&bench.run), &arguments->diag);
        status = arguments->diag.errors ? STATUS_FAILED : STATUS_OK;
    }
    bench_close(&bench);
    return status;
}
