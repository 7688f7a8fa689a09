#include "ui/play/reloader.h"

#define LOOK_TICKS 6

void reloader_start(struct reloader *reloader, const struct setup *setup)
{
    *reloader = (struct reloader){.loaded = setup_hash_files(setup)};
    reloader->seen = reloader->loaded;
}

void reloader_free(struct reloader *reloader)
{
    buffer_free(&reloader->errors);
    buffer_free(&reloader->warnings);
}

/* Those that are not in play, but that the author may just have saved. */
static void check_other_levels(const struct setup *setup, const struct run *run,
                               struct diagnostics *diag)
{
    for (size_t i = 0; i < setup->course.count; i++)
        if (i != run->index)
            level_add_errors(&setup->course, i, &setup->layers, diag);
}

bool reloader_tick(struct reloader *reloader, struct setup *setup, struct run *run)
{
    if (++reloader->ticks < LOOK_TICKS)
        return false;
    reloader->ticks = 0;
    /* A file is missing or half written for a moment during a save, so it must be seen twice. */
    uint64_t before = reloader->seen;
    reloader->seen = setup_hash_files(setup);
    if (reloader->seen != before || reloader->seen == reloader->loaded)
        return false;
    reloader->loaded = reloader->seen;

    struct diagnostics diag = {0};
    bool is_good = setup_reload(setup, run, &diag);
    if (is_good)
        check_other_levels(setup, run, &diag);
    reloader_free(reloader);
    buffer_add_text(is_good ? &reloader->warnings : &reloader->errors, diag_text(&diag));
    diag_free(&diag);
    return is_good;
}
