#include "store/resumption.h"

#include "store/progress.h"
#include "store/saved_run.h"

static bool has_players_files(const struct layers *layers)
{
    for (enum layer layer = 0; layer < LAYER_COUNT; layer++)
        if (layers->files[layer].name)
            return true;
    return layers->override_count > 0;
}

static bool resume_run(struct resumption *resumption, struct recording *recording,
                       const struct table_file *choices, struct diagnostics *diag)
{
    struct setup *setup = resumption->setup;
    struct buffer ini = {0};
    choices_write_tuning(choices, &setup->course, &ini);
    setup_choose(setup, buffer_text(&ini));
    buffer_free(&ini);

    struct diagnostics faults = {0};
    bool is_open = run_resume(&resumption->run, &setup->course, &setup->layers, recording, &faults);
    if (!is_open && has_players_files(&setup->layers))
        diag_append(diag, &faults);
    else if (!is_open)
        saved_run_set_aside(resumption->folder, resumption->name.text, &faults, diag);
    diag_free(&faults);
    return is_open;
}

bool resumption_open(struct resumption *resumption, const char *folder, const char *name,
                     struct setup_source source, const struct table_file *choices,
                     struct diagnostics *diag)
{
    *resumption = (struct resumption){.folder = folder, .name = text_format("%s", name)};
    struct recording recording;
    if (!saved_run_load_or_set_aside(folder, name, source.games, &recording, diag))
        return false;
    resumption->setup = setup_open_recorded(source, &recording, diag);
    bool is_open = resumption->setup && resume_run(resumption, &recording, choices, diag);
    recording_free(&recording);
    if (!is_open)
        resumption_close(resumption);
    return is_open;
}

enum run_catch_up resumption_catch_up(struct resumption *resumption, uint32_t ticks,
                                      struct diagnostics *diag)
{
    struct diagnostics faults = {0};
    enum run_catch_up status = run_catch_up(&resumption->run, ticks, &faults);
    if (status == CATCH_UP_FAILED)
        saved_run_set_aside(resumption->folder, resumption->name.text, &faults, diag);
    diag_free(&faults);
    return status;
}

void resumption_close(struct resumption *resumption)
{
    if (resumption->setup)
        run_close(&resumption->run);
    setup_free(resumption->setup);
    resumption->setup = NULL;
}
