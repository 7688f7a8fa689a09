/* One function for each parser, which takes any bytes and aborts if a promise is broken. libFuzzer
 * calls them through entry.c, and the suite `fuzz` calls them on what it has found. */
#ifndef RICOTTY_TESTS_FUZZ_TARGETS_H
#define RICOTTY_TESTS_FUZZ_TARGETS_H

#include "data/source.h"

struct fuzz_target {
    const char *name; /* NULL ends the list */
    void (*run)(struct source input);
};

/* Playing long, drawing and replaying cost far more than reading, so most inputs get only a glance,
 * and a few, by their hash, get everything. Setting this gives every input everything. */
extern bool fuzz_is_thorough;

extern const struct fuzz_target fuzz_targets[];

#endif
