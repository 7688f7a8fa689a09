/* A level's text, made ready to draw and to try. */
#ifndef RICOTTY_UI_EDIT_MODEL_H
#define RICOTTY_UI_EDIT_MODEL_H

#include "store/setup.h"

/* A zeroed struct is closed. */
struct model {
    struct setup *setup;
    struct run run;
};

/* A setup for the text as a lone level in those surroundings, which are copied; or NULL. */
struct setup *model_setup(struct setup_source source, const struct course *surroundings,
                          struct source text, struct diagnostics *diag);

/* Returns false, and leaves it as it was, after reporting every fault. */
bool model_load(struct model *model, struct setup_source source, const struct course *surroundings,
                struct source text, struct diagnostics *diag);
void model_close(struct model *model);

#endif
