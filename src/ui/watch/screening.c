#include "ui/watch/screening.h"

bool screening_open(struct screening *screening, const struct app *app, struct recording *recording,
                    struct diagnostics *diag)
{
    *screening =
        (struct screening){.recording = *recording,
                           .setup = setup_open_recorded(app_setup_source(app), recording, diag)};
    if (!screening->setup)
        return false;
    const struct layers *own = &screening->setup->layers;
    struct layers themes = {.palette = own->palette,
                            .files = {[LAYER_USER_THEME] = own->files[LAYER_USER_THEME],
                                      [LAYER_THEME] = own->files[LAYER_THEME]}};
    return replayer_open(&screening->replayer, &screening->recording, themes, diag);
}

void screening_close(struct screening *screening)
{
    replayer_close(&screening->replayer);
    recording_free(&screening->recording);
    setup_free(screening->setup);
    screening->setup = NULL;
}
