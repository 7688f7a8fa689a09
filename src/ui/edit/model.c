#include "ui/edit/model.h"

struct setup *model_setup(struct setup_source source, const struct course *surroundings,
                          struct source text, struct diagnostics *diag)
{
    struct course course;
    course_copy(&course, surroundings);
    bundle_add(&course.levels, text);
    course.count = 1;
    return setup_open_course(source, course, diag);
}

bool model_load(struct model *model, struct setup_source source, const struct course *surroundings,
                struct source text, struct diagnostics *diag)
{
    struct model fresh = {.setup = model_setup(source, surroundings, text, diag)};
    if (!fresh.setup || !setup_start(fresh.setup, &fresh.run, 0, 1, diag)) {
        setup_free(fresh.setup);
        return false;
    }
    model_close(model);
    *model = fresh;
    return true;
}

void model_close(struct model *model)
{
    if (model->setup)
        run_close(&model->run);
    setup_free(model->setup);
    *model = (struct model){0};
}
