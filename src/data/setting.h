/* One "key = value", wherever it was written: an INI file, a level's row, or the command line. */
#ifndef RICOTTY_DATA_SETTING_H
#define RICOTTY_DATA_SETTING_H

#include "base/diag.h"

struct setting {
    const char *key; /* "section.name" */
    const char *value;
    struct location key_location, value_location;
};

/* Takes one setting and reports what is wrong with it. The strings last only for the call. */
typedef void setting_handler(void *context, const struct setting *setting,
                             struct diagnostics *diag);

/* Warns if the value is in single or curly quotes, which are part of it. */
void setting_warn_of_quotes(const struct setting *setting, struct diagnostics *diag);

#endif
