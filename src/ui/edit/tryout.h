/* Trying the level: by hand, by the solver, and by a model player. The last two work a slice at a
 * time. */
#ifndef RICOTTY_UI_EDIT_TRYOUT_H
#define RICOTTY_UI_EDIT_TRYOUT_H

#include "run/search.h"
#include "run/survey.h"
#include "ui/edit/easel.h"

#define TRYOUT_RUNS 20

enum tryout_task { TRYOUT_IDLE, TRYOUT_SOLVING, TRYOUT_SOLVED, TRYOUT_TESTING, TRYOUT_TESTED };

/* A zeroed struct is idle. */
struct tryout {
    enum tryout_task task;
    uint64_t revision;  /* of the work that it is about */
    struct extent size; /* of that, in tiles */
    struct model model;
    struct search search;
    struct phrase verdict;
    struct tile *route;
    size_t route_count, route_capacity;
    bool is_stuck; /* where the route ends */
    struct trial trials[TRYOUT_RUNS];
    int32_t trial_count;
    struct survey survey;
};

/* Each says so if the level has errors. `from` may be NULL, for its own start. */
void tryout_play(const struct work *work, struct app *app, const struct tile *from);
void tryout_solve(struct tryout *tryout, const struct work *work, struct app *app);
void tryout_test(struct tryout *tryout, const struct work *work, struct app *app);

/* Also forgets its results. */
void tryout_stop(struct tryout *tryout);
/* One tick, which stops it if the work has changed. */
void tryout_tick(struct tryout *tryout, const struct work *work);

/* What Enter does with a result: shows the solver's try, or takes the medals. NULL for nothing. */
const char *tryout_offer(const struct tryout *tryout);
void tryout_accept(struct tryout *tryout, struct work *work, struct app *app);

void tryout_draw(const struct tryout *tryout, const struct easel *easel);

#endif
