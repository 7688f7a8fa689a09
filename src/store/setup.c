#include "store/setup.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "data/shipped.h"

#define CAST_FOLDER "cast"
#define MOST_CAST_FILES 200

const char *const setup_level_endings[] = {".tsv", ".csv", NULL};

struct course setup_campaign(const struct game *game)
{
    struct course course = {.game = game, .is_campaign = true};
    struct phrase folder = text_format("%s/", game->name);
    /* A level's name starts with its number, so the levels stand together in the sorted list. */
    for (const struct source *file = shipped_files; file->name; file++) {
        if (!text_starts_with_nocase(file->name, folder.text) ||
            strspn(file->name + strlen(folder.text), "0123456789") == 0)
            continue;
        if (course.count++ == 0)
            course.levels = file;
    }
    return course;
}

static char *user_path(const struct home *home, const struct game *game, const char *ending)
{
    if (!home || !home->config)
        return NULL;
    return file_join(home->config, text_format("%s%s", game->name, ending).text);
}

bool setup_is_in_cast(const char *path)
{
    char *folder = memory_copy(path, (size_t)(source_base_name(path) - path));
    bool is_in_cast =
        strcmp(folder, CAST_FOLDER "/") == 0 || text_ends_with_nocase(folder, "/" CAST_FOLDER "/");
    free(folder);
    return is_in_cast;
}

/* The files of the cast folder beside the setup's lone level. */
static struct paths list_cast(const struct setup *setup, struct diagnostics *diag)
{
    static const char *const endings[] = {".tsv", ".csv", ".txt", NULL};
    struct paths paths = {0};
    const char *level = setup->level.name;
    if (!level || !setup->course.game->cast_tables || setup->layers.is_cast_whole)
        return paths;
    struct buffer folder = {0};
    buffer_format(&folder, "%.*s" CAST_FOLDER, (int)(source_base_name(level) - level), level);
    if (file_is_folder(folder.bytes))
        file_list_top(folder.bytes, endings, &paths, diag);
    if (paths.count > MOST_CAST_FILES) {
        diag_error(diag, (struct location){.file = folder.bytes}, "a cast has at most %d files",
                   MOST_CAST_FILES);
        paths_free(&paths);
    }
    buffer_free(&folder);
    return paths;
}

static void read_cast(struct setup *setup, struct diagnostics *diag)
{
    struct paths paths = list_cast(setup, diag);
    for (size_t i = 0; i < paths.count; i++) {
        struct source file = {0};
        if (file_read(paths.items[i], SOURCE_MOST_BYTES, &file, diag))
            bundle_add(&setup->cast, file);
        source_free(&file);
    }
    setup->layers.cast = setup->cast;
    paths_free(&paths);
}

static bool read_layers(struct setup *setup, struct diagnostics *diag)
{
    unsigned errors = diag->errors;
    struct source *files = setup->layers.files;
    read_cast(setup, diag);
    for (enum layer layer = 0; layer < LAYER_COUNT; layer++) {
        const char *path = setup->layer_paths[layer];
        if (path && (layer == LAYER_TUNING || layer == LAYER_THEME))
            file_read(path, SOURCE_MOST_BYTES, &files[layer], diag);
        else if (path)
            file_read_if_present(path, SOURCE_MOST_BYTES, &files[layer], diag);
    }
    return diag->errors == errors;
}

struct setup *setup_open(const struct game *game, const struct source *level,
                         const struct request *request, const struct home *home,
                         struct diagnostics *diag)
{
    struct setup *setup = memory_zeroed(1, sizeof *setup);
    setup->layers = (struct layers){.difficulty = request->difficulty,
                                    .palette = request->palette,
                                    .overrides = request->overrides,
                                    .override_count = request->override_count};
    setup->layer_paths[LAYER_USER_TUNING] = user_path(home, game, ".ini");
    setup->layer_paths[LAYER_USER_THEME] = user_path(home, game, "-theme.ini");
    if (request->tuning_path)
        setup->layer_paths[LAYER_TUNING] = memory_copy_text(request->tuning_path);
    if (request->theme_path)
        setup->layer_paths[LAYER_THEME] = memory_copy_text(request->theme_path);

    if (level)
        setup->level = source_copy(*level);
    setup->course =
        level ? (struct course){game, &setup->level, 1, false, NULL} : setup_campaign(game);
    setup->course.layers = &setup->layers;
    if (read_layers(setup, diag))
        return setup;
    setup_free(setup);
    return NULL;
}

struct setup *setup_open_recorded(const struct recording *recording, struct request request,
                                  const struct home *home, struct diagnostics *diag)
{
    const struct segment *last = recording->segments[recording->count - 1];
    request.difficulty = last->difficulty;
    struct setup *setup = setup_open(recording->game, NULL, &request, home, diag);
    if (setup && !recording->is_campaign) {
        setup->level = source_copy(*last->files);
        setup->course = (struct course){recording->game, &setup->level, 1, false, &setup->layers};
        bundle_add_all(&setup->cast, last->files + 1);
        setup->layers.cast = setup->cast;
        setup->layers.is_cast_whole = true;
    }
    return setup;
}

static void free_files(struct setup *setup)
{
    for (enum layer layer = 0; layer < LAYER_COUNT; layer++)
        source_free(&setup->layers.files[layer]);
    source_free(&setup->level);
    bundle_free(setup->cast);
}

void setup_free(struct setup *setup)
{
    if (!setup)
        return;
    free_files(setup);
    for (enum layer layer = 0; layer < LAYER_COUNT; layer++)
        free(setup->layer_paths[layer]);
    free(setup->choices);
    free(setup);
}

void setup_choose(struct setup *setup, const char *choices)
{
    free(setup->choices);
    setup->layers.choices = setup->choices = memory_copy_text(choices);
}

/* Times and sizes miss two saves in one second, and the files are small, so they are just read. */
static uint64_t hash_file(uint64_t hash, const char *path)
{
    struct diagnostics unwanted = {0};
    struct source source = {0};
    if (path)
        hash = hash_int(hash, file_read(path, SOURCE_MOST_BYTES, &source, &unwanted));
    hash = hash_bytes(hash, source.bytes, source.size);
    source_free(&source);
    diag_free(&unwanted);
    return hash;
}

uint64_t setup_fingerprint(const struct setup *setup)
{
    uint64_t hash = hash_file(HASH_START, setup->level.name);
    for (enum layer layer = 0; layer < LAYER_COUNT; layer++)
        hash = hash_file(hash, setup->layer_paths[layer]);
    struct diagnostics unwanted = {0};
    struct paths cast = list_cast(setup, &unwanted);
    for (size_t i = 0; i < cast.count; i++)
        hash = hash_file(hash_bytes(hash, cast.items[i], strlen(cast.items[i])), cast.items[i]);
    paths_free(&cast);
    diag_free(&unwanted);
    return hash;
}

bool setup_reload(struct setup *setup, struct run *run, struct diagnostics *diag)
{
    struct setup before = *setup;
    setup->level = (struct source){0};
    setup->cast = NULL;
    memset(setup->layers.files, 0, sizeof setup->layers.files);
    bool has_level =
        !before.level.name || file_read(before.level.name, SOURCE_MOST_BYTES, &setup->level, diag);
    bool is_good = read_layers(setup, diag) && has_level && run_reload(run, diag);
    free_files(is_good ? &before : setup);
    if (!is_good)
        *setup = before;
    return is_good;
}
