#include "ui/edit/work.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "edit/template.h"
#include "store/workshop.h"

static void load_stand_in(struct work *work, struct app *app)
{
    const struct game *game = work->document.game;
    struct diagnostics unwanted = {0};
    struct buffer text = {0};
    struct course bare;
    struct home nowhere = {0};
    struct request plain = {.difficulty = DIFFICULTY_NORMAL, .palette = app->request.palette};
    template_write_level(game, COURSE_ARCADE, &text);
    struct source template = {"template", text.bytes, text.size};
    course_open_lone(&bare, game, NULL);
    if (!model_load(&work->model, app_setup_source(app), &work->surroundings, template, &unwanted))
        model_load(&work->model, (struct setup_source){app->games, &nowhere, &plain}, &bare,
                   template, &unwanted);
    course_close(&bare);
    buffer_free(&text);
    diag_free(&unwanted);
}

static void check(struct work *work, struct app *app)
{
    diag_free(&work->faults);
    work->is_sound = model_load(&work->model, app_setup_source(app), &work->surroundings,
                                work->document.source, &work->faults);
    if (!work->model.setup)
        load_stand_in(work, app);
    work->tiles.count = 0;
    work_editing(work)->list_tiles(work->model.run.level->layout, &work->tiles);
    work->revision++;
}

static uint64_t hash_bundle(uint64_t hash, const struct source *bundle)
{
    for (; bundle && bundle->name; bundle++)
        hash = hash_bytes(hash_text(hash, bundle->name), bundle->bytes, bundle->size);
    return hash;
}

/* Returns whether they have changed. A fault in them is told again by loading the level. */
static bool read_surroundings(struct work *work)
{
    struct diagnostics unwanted = {0};
    char *folder = file_folder_of(work_path(work));
    uint64_t before = work->surroundings_hash;
    course_close(&work->surroundings);
    course_open_lone(&work->surroundings, work->document.game, NULL);
    course_read_surroundings(&work->surroundings, folder, &unwanted);
    work->surroundings_hash =
        hash_bundle(hash_bundle(HASH_START, work->surroundings.files), work->surroundings.cast);
    free(folder);
    diag_free(&unwanted);
    return work->surroundings_hash != before;
}

static void remember(struct source *kept, struct source text)
{
    struct source copy = source_copy(text);
    source_free(kept);
    *kept = copy;
}

bool work_open(struct work *work, struct app *app, const struct game *game, const char *path,
               struct source text, struct diagnostics *diag)
{
    struct buffer template = {0};
    template_write_level(game, COURSE_ARCADE, &template);
    bool is_read = workshop_read_level(
        &work->document, game,
        text.name ? text : (struct source){path, template.bytes, template.size}, diag);
    buffer_free(&template);
    if (!is_read)
        return false;
    if (text.name)
        remember(&work->on_disk, text);
    remember(&work->saved, work->document.source);
    history_note(&work->history, work->document.source, false);
    work->is_backed_up = true;
    read_surroundings(work);
    check(work, app);
    return true;
}

void work_close(struct work *work)
{
    model_close(&work->model);
    course_close(&work->surroundings);
    diag_free(&work->faults);
    source_free(&work->saved);
    source_free(&work->on_disk);
    history_free(&work->history);
    document_close(&work->document);
}

void work_note_change(struct work *work, struct app *app, bool amends)
{
    if (source_has_bytes_of(work->history.texts[work->history.present], work->document.source))
        return;
    history_note(&work->history, work->document.source, amends);
    work->is_backed_up = false;
    check(work, app);
}

static bool read_text(struct work *work, struct app *app, struct source text)
{
    struct diagnostics diag = {0};
    text.name = work_path(work);
    bool is_read = workshop_read_level(&work->document, work->document.game, text, &diag);
    if (!is_read)
        app_report(app, &diag);
    diag_free(&diag);
    return is_read;
}

void work_take(struct work *work, struct app *app, struct source text)
{
    if (read_text(work, app, text))
        work_note_change(work, app, false);
}

bool work_step(struct work *work, struct app *app, int step)
{
    const struct source *text = history_step(&work->history, step);
    if (!text || !read_text(work, app, *text))
        return false;
    work->is_backed_up = false;
    check(work, app);
    return true;
}

bool work_is_unsaved(const struct work *work)
{
    return !source_has_bytes_of(work->saved, work->document.source);
}

bool work_save(struct work *work, struct app *app)
{
    struct diagnostics diag = {0};
    struct source text = work->document.source;
    struct buffer bytes = buffer_over(text.bytes, text.size);
    char *folder = file_folder_of(text.name);
    bool is_saved = (!*folder || file_make_folder(folder, 0777, &diag)) &&
                    file_replace(text.name, &bytes, FILE_BY_UMASK, &diag);
    if (is_saved) {
        remember(&work->on_disk, text);
        remember(&work->saved, text);
        work_back_up(work, app, &diag);
    } else {
        app_report(app, &diag);
    }
    free(folder);
    diag_free(&diag);
    return is_saved;
}

bool work_back_up(struct work *work, struct app *app, struct diagnostics *diag)
{
    work->is_backed_up = true;
    if (work_is_unsaved(work))
        return workshop_keep_unsaved(app->store->home, work_path(work), work->document.source,
                                     diag);
    workshop_drop_unsaved(app->store->home, work_path(work));
    return true;
}

/* A file is missing or empty for a moment while some programs save it. */
bool work_was_overtaken(const struct work *work, struct source *text)
{
    struct diagnostics unwanted = {0};
    *text = (struct source){0};
    bool is_new =
        file_read_if_present(work_path(work), SOURCE_MOST_BYTES, text, &unwanted) == FILE_READ &&
        text->size && !source_has_bytes_of(*text, work->on_disk);
    if (!is_new)
        source_free(text);
    diag_free(&unwanted);
    return is_new;
}

bool work_catch_up(struct work *work, struct app *app, struct source text, bool adopts)
{
    struct source mine = source_copy(work->document.source);
    bool is_text = read_text(work, app, text);
    remember(&work->on_disk, text);
    remember(&work->saved, is_text ? work->document.source : text);
    work->is_backed_up = false;
    work_note_change(work, app, false);
    if (!adopts)
        work_take(work, app, mine);
    source_free(&mine);
    return is_text;
}

void work_look_around(struct work *work, struct app *app)
{
    if (read_surroundings(work))
        check(work, app);
}

const struct diagnostic *work_fault_on(const struct work *work, size_t line)
{
    for (const struct diagnostic *fault = work->faults.items;
         fault < work->faults.items + work->faults.count; fault++)
        if (fault->location.line == line + 1 && text_equals(fault->location.file, work_path(work)))
            return fault;
    return NULL;
}

const struct swatch *work_swatch_for(const struct work *work, const char *cell)
{
    const struct swatch *best = NULL;
    for (const struct swatch *swatch = work->tiles.items;
         swatch < work->tiles.items + work->tiles.count; swatch++)
        if (tiles_is_kind(cell, swatch->cell) &&
            (!best || strlen(swatch->cell) > strlen(best->cell)))
            best = swatch;
    return best;
}
