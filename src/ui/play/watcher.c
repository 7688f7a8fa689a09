#include "ui/play/watcher.h"

#define LOOK_TICKS 6

void watcher_start(struct watcher *watcher, const struct setup *setup)
{
    *watcher = (struct watcher){.loaded = setup_hash_files(setup)};
    watcher->seen = watcher->loaded;
}

void watcher_free(struct watcher *watcher)
{
    buffer_free(&watcher->errors);
    buffer_free(&watcher->warnings);
}

/* Those that are not in play, but that the author may just have saved. */
static void check_other_levels(const struct setup *setup, const struct run *run,
                               struct diagnostics *diag)
{
    for (size_t i = 0; i < setup->course.count; i++)
        if (i != run->index)
            level_add_errors(&setup->course, i, &setup->layers, diag);
}

bool watcher_tick(struct watcher *watcher, struct setup *setup, struct run *run)
{
    if (++watcher->ticks < LOOK_TICKS)
        return false;
    watcher->ticks = 0;
    /* A file is missing or half written for a moment during a save, so it must be seen twice. */
    uint64_t before = watcher->seen;
    watcher->seen = setup_hash_files(setup);
    if (watcher->seen != before || watcher->seen == watcher->loaded)
        return false;
    watcher->loaded = watcher->seen;

    struct diagnostics diag = {0};
    bool is_good = setup_reload(setup, run, &diag);
    if (is_good)
        check_other_levels(setup, run, &diag);
    watcher_free(watcher);
    buffer_add_text(is_good ? &watcher->warnings : &watcher->errors, diag_text(&diag));
    diag_free(&diag);
    return is_good;
}
