/* Hashes of what decides play, and of nothing else: a file keeps its fingerprint when it is saved
 * with other padding, quotes, line ends, comments, title, author or colours. Score tables are known
 * by these, so they can never change. */
#ifndef RICOTTY_RUN_FINGERPRINT_H
#define RICOTTY_RUN_FINGERPRINT_H

#include "run/course.h"

/* Of a level under its course's tuning. `files` is a bundle of the level and its whole cast. */
uint64_t fingerprint_level(const struct course *course, const struct source *files);
/* Of all of a course's levels in their order, with its tuning and cast. */
uint64_t fingerprint_course(const struct course *course);

#endif
