/* The lines of `ricotty sim`, which ricotty(6) lists, carried out on a run. */
#ifndef RICOTTY_RUN_SCRIPT_H
#define RICOTTY_RUN_SCRIPT_H

#include "run/run.h"

#define SCRIPT_LONGEST_LINE 1000

struct script {
    struct run *run;
    struct layers *layers; /* the run's; `set` adds to its overrides */

    struct input inputs[SEATS];
    int seat;             /* whose input the next lines give */
    struct buffer events; /* as JSON, since the last `state` */
    struct setting *overrides;
    size_t borrowed_overrides; /* those of the command line */
};

void script_open(struct script *script, struct run *run, struct layers *layers);
void script_close(struct script *script);

/* Carries out one line, which it cuts up, and adds any answer to `out`. `location` is where the
 * line starts. Returns false after reporting a bad one. */
bool script_line(struct script *script, char *line, struct location location, struct buffer *out,
                 struct diagnostics *diag);

/* Adds the state as one line of JSON. `events` is the inside of its list of them. */
void script_write_state(const struct attempt *attempt, const char *events, struct buffer *out);

#endif
