#include "store/kit.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "data/shipped.h"

#define CAST_FOLDER "cast"
#define MOST_CAST_FILES 200

const char *const kit_level_endings[] = {".tsv", ".csv", NULL};

struct course kit_campaign(const struct game *game)
{
    struct course course = {.game = game, .is_campaign = true};
    struct phrase folder = text_format("%s/", game->name);
    /* A level's name starts with its number, so the levels stand together in the sorted list. */
    for (const struct source *file = shipped_files; file->name; file++) {
        if (!text_starts_with(file->name, folder.text) ||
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

bool kit_is_in_cast(const char *path)
{
    char *folder = memory_copy(path, (size_t)(source_base_name(path) - path));
    bool is_in_cast =
        strcmp(folder, CAST_FOLDER "/") == 0 || text_ends_with(folder, "/" CAST_FOLDER "/");
    free(folder);
    return is_in_cast;
}

/* The files of the cast folder beside the kit's lone level. */
static struct paths list_cast(const struct kit *kit, struct diagnostics *diag)
{
    static const char *const endings[] = {".tsv", ".csv", ".txt", NULL};
    struct paths paths = {0};
    const char *level = kit->level.name;
    if (!level || !kit->course.game->has_cast || kit->layers.is_cast_whole)
        return paths;
    struct buffer folder = {0};
    buffer_format(&folder, "%.*s" CAST_FOLDER, (int)(source_base_name(level) - level), level);
    if (file_is_folder(folder.bytes))
        file_list_top(folder.bytes, endings, &paths, diag);
    if (paths.count > MOST_CAST_FILES) {
        diag_error(diag, (struct place){.file = folder.bytes}, "a cast has at most %d files",
                   MOST_CAST_FILES);
        paths_free(&paths);
    }
    buffer_free(&folder);
    return paths;
}

static void read_cast(struct kit *kit, struct diagnostics *diag)
{
    struct paths paths = list_cast(kit, diag);
    for (size_t i = 0; i < paths.count; i++) {
        struct source file = {0};
        if (file_read(paths.items[i], SOURCE_MOST_BYTES, &file, diag))
            bundle_add(&kit->cast, file);
        source_free(&file);
    }
    kit->layers.cast = kit->cast;
    paths_free(&paths);
}

static bool read_layers(struct kit *kit, struct diagnostics *diag)
{
    unsigned errors = diag->errors;
    struct source *files = kit->layers.files;
    read_cast(kit, diag);
    for (enum layer layer = 0; layer < LAYER_COUNT; layer++) {
        const char *path = kit->layer_paths[layer];
        if (path && (layer == LAYER_TUNING || layer == LAYER_THEME))
            file_read(path, SOURCE_MOST_BYTES, &files[layer], diag);
        else if (path)
            file_read_if_present(path, SOURCE_MOST_BYTES, &files[layer], diag);
    }
    return diag->errors == errors;
}

struct kit *kit_open(const struct game *game, const struct source *level,
                     const struct request *request, const struct home *home,
                     struct diagnostics *diag)
{
    struct kit *kit = memory_zeroed(1, sizeof *kit);
    kit->layers = (struct layers){.difficulty = request->difficulty,
                                  .palette = request->palette,
                                  .overrides = request->overrides,
                                  .override_count = request->override_count};
    kit->layer_paths[LAYER_USER_TUNING] = user_path(home, game, ".ini");
    kit->layer_paths[LAYER_USER_THEME] = user_path(home, game, "-theme.ini");
    if (request->tuning_path)
        kit->layer_paths[LAYER_TUNING] = memory_copy_text(request->tuning_path);
    if (request->theme_path)
        kit->layer_paths[LAYER_THEME] = memory_copy_text(request->theme_path);

    if (level)
        kit->level = source_copy(*level);
    kit->course = level ? (struct course){game, &kit->level, 1, false, NULL} : kit_campaign(game);
    kit->course.layers = &kit->layers;
    if (read_layers(kit, diag))
        return kit;
    kit_free(kit);
    return NULL;
}

struct kit *kit_open_recorded(const struct recording *recording, struct request request,
                              const struct home *home, struct diagnostics *diag)
{
    const struct segment *last = recording->segments[recording->count - 1];
    request.difficulty = last->difficulty;
    struct kit *kit = kit_open(recording->game, NULL, &request, home, diag);
    if (kit && !recording->is_campaign) {
        kit->level = source_copy(*last->level);
        kit->course = (struct course){recording->game, &kit->level, 1, false, &kit->layers};
        bundle_add_all(&kit->cast, last->level + 1);
        kit->layers.cast = kit->cast;
        kit->layers.is_cast_whole = true;
    }
    return kit;
}

static void free_files(struct kit *kit)
{
    for (enum layer layer = 0; layer < LAYER_COUNT; layer++)
        source_free(&kit->layers.files[layer]);
    source_free(&kit->level);
    bundle_free(kit->cast);
}

void kit_free(struct kit *kit)
{
    if (!kit)
        return;
    free_files(kit);
    for (enum layer layer = 0; layer < LAYER_COUNT; layer++)
        free(kit->layer_paths[layer]);
    free(kit->choices);
    free(kit);
}

void kit_choose(struct kit *kit, const char *choices)
{
    free(kit->choices);
    kit->layers.choices = kit->choices = memory_copy_text(choices);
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

uint64_t kit_fingerprint(const struct kit *kit)
{
    uint64_t hash = hash_file(HASH_START, kit->level.name);
    for (enum layer layer = 0; layer < LAYER_COUNT; layer++)
        hash = hash_file(hash, kit->layer_paths[layer]);
    struct diagnostics unwanted = {0};
    struct paths cast = list_cast(kit, &unwanted);
    for (size_t i = 0; i < cast.count; i++)
        hash = hash_file(hash_bytes(hash, cast.items[i], strlen(cast.items[i])), cast.items[i]);
    paths_free(&cast);
    diag_free(&unwanted);
    return hash;
}

bool kit_reload(struct kit *kit, struct run *run, struct diagnostics *diag)
{
    struct kit before = *kit;
    kit->level = (struct source){0};
    kit->cast = NULL;
    memset(kit->layers.files, 0, sizeof kit->layers.files);
    bool has_level =
        !before.level.name || file_read(before.level.name, SOURCE_MOST_BYTES, &kit->level, diag);
    bool is_good = read_layers(kit, diag) && has_level && run_reload(run, diag);
    free_files(is_good ? &before : kit);
    if (!is_good)
        *kit = before;
    return is_good;
}
