/* From a saved run's file to a run that can go on. A file that turns out to be at fault on the way
 * is set aside; one that only the player's own tuning or theme stands in the way of is not. */
#ifndef RICOTTY_STORE_RESUMPTION_H
#define RICOTTY_STORE_RESUMPTION_H

#include "store/setup.h"
#include "store/table_file.h"

struct resumption {
    const char *folder; /* borrowed */
    struct phrase name;
    struct setup *setup; /* whoever takes it over with the run sets this to NULL */
    struct run run;
};

/* For the file `name` in `folder`, with the player's remembered choices. Returns false, with
 * nothing to close, after reporting why. */
bool resumption_open(struct resumption *resumption, const char *folder, const char *name,
                     struct setup_source source, const struct table_file *choices,
                     struct diagnostics *diag);
/* As run_catch_up(). */
enum run_catch_up resumption_catch_up(struct resumption *resumption, uint32_t ticks,
                                      struct diagnostics *diag);
void resumption_close(struct resumption *resumption);

#endif
