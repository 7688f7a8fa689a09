#include "store/setup.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "run/fingerprint.h"
#include "store/calendar.h"
#include "store/library.h"

static char *user_path(const struct home *home, const struct game *game, const char *ending)
{
    if (!home->config)
        return NULL;
    return file_join(home->config, text_format("%s%s", game->name, ending).text);
}

static bool read_layers(struct setup *setup, struct diagnostics *diag)
{
    unsigned errors = diag->errors;
    struct source *files = setup->layers.files;
    for (enum layer layer = 0; layer < LAYER_COUNT; layer++) {
        const char *path = setup->layer_paths[layer];
        if (path && (layer == LAYER_TUNING || layer == LAYER_THEME))
            file_read(path, SOURCE_MOST_BYTES, &files[layer], diag);
        else if (path)
            file_read_if_present(path, SOURCE_MOST_BYTES, &files[layer], diag);
    }
    return diag->errors == errors;
}

struct setup *setup_open_course(struct setup_source source, struct course course,
                                struct diagnostics *diag)
{
    const struct request *request = source.request;
    struct setup *setup = memory_zeroed(1, sizeof *setup);
    setup->course = course;
    if (request->is_for_two && course.game->for_two)
        setup->course.game = course.game->for_two;
    setup->games = source.games;
    setup->layers = (struct layers){.difficulty = request->difficulty,
                                    .palette = request->palette,
                                    .overrides = request->overrides,
                                    .override_count = request->override_count};
    setup->layer_paths[LAYER_USER_TUNING] = user_path(source.home, course.game, ".ini");
    setup->layer_paths[LAYER_USER_THEME] = user_path(source.home, course.game, "-theme.ini");
    if (request->tuning_path)
        setup->layer_paths[LAYER_TUNING] = memory_copy_text(request->tuning_path);
    if (request->theme_path)
        setup->layer_paths[LAYER_THEME] = memory_copy_text(request->theme_path);
    if (read_layers(setup, diag))
        return setup;
    setup_free(setup);
    return NULL;
}

/* Close the course even on failure. */
static bool read_course(struct course *course, game_list games, const char *path,
                        struct diagnostics *diag)
{
    if (!file_is_folder(path))
        return course_open_level(course, games, path, diag);
    if (course_open_folder(course, games, path, diag) != FOLDER_COURSE)
        return false;
    course->edition = fingerprint_course(course);
    return true;
}

struct setup *setup_open_path(struct setup_source source, const char *path,
                              struct diagnostics *diag)
{
    struct course course;
    if (!read_course(&course, source.games, path, diag)) {
        course_close(&course);
        return NULL;
    }
    struct setup *setup = setup_open_course(source, course, diag);
    if (setup)
        setup->path = memory_copy_text(path);
    return setup;
}

struct setup *setup_open_named(struct setup_source source, const struct game *game,
                               const char *name, struct diagnostics *diag)
{
    char *folder;
    struct course course;
    struct setup *setup = NULL;
    if (source.request->is_for_two && game->for_two)
        game = game->for_two;
    name = name ? name : course_usual_name(game);
    if (!library_find(source.games, source.home, game, name, &folder))
        diag_error(diag, (struct location){.file = "ricotty"}, "%s has no course '%s'", game->name,
                   text_excerpt(name).text);
    else if (folder)
        setup = setup_open_path(source, folder, diag);
    else if (course_open_shipped(&course, game, name))
        setup = setup_open_course(source, course, diag);
    if (setup && folder)
        course_rename(&setup->course, name); /* the library may have had to make it unique */
    if (setup) {
        setup->is_installed = !setup->course.purpose;
        setup->course.day = source.request->has_day ? source.request->day : calendar_today();
    }
    free(folder);
    return setup;
}

struct setup *setup_open_recorded(struct setup_source source, const struct recording *recording,
                                  struct diagnostics *diag)
{
    const struct segment *last = recording_last(recording);
    struct course course;
    course_copy(&course, recording->course);
    if (course.count == 0) {
        bundle_add(&course.levels, *last->files);
        bundle_add_all(&course.cast, last->files + 1);
        course.count = 1;
        course.is_cast_whole = true;
    }
    struct setup *setup = setup_open_course(source, course, diag);
    if (setup) {
        char *folder = NULL;
        setup->layers.difficulty = last->difficulty;
        setup->is_installed =
            course.kind != COURSE_LONE_LEVEL && !course.purpose &&
            library_find(source.games, source.home, course.game, course.name, &folder);
        free(folder);
    }
    return setup;
}

static void free_files(struct setup *setup)
{
    for (enum layer layer = 0; layer < LAYER_COUNT; layer++)
        source_free(&setup->layers.files[layer]);
    course_close(&setup->course);
}

void setup_free(struct setup *setup)
{
    if (!setup)
        return;
    free_files(setup);
    for (enum layer layer = 0; layer < LAYER_COUNT; layer++)
        free(setup->layer_paths[layer]);
    free(setup->choices);
    free(setup->path);
    free(setup);
}

bool setup_start(const struct setup *setup, struct run *run, size_t index, uint64_t seed,
                 struct diagnostics *diag)
{
    return run_open(run, &setup->course, &setup->layers, index, seed, diag);
}

void setup_choose(struct setup *setup, const char *choices)
{
    free(setup->choices);
    setup->layers.choices = setup->choices = memory_copy_text(choices);
}

bool setup_repaint(struct setup *setup, struct run *run, enum palette palette)
{
    if (setup->layers.palette == palette)
        return false;
    setup->layers.palette = palette;
    run_repaint(run);
    return true;
}

void setup_drop_tuning(struct setup *setup)
{
    for (enum layer layer = LAYER_USER_TUNING; layer <= LAYER_TUNING; layer++)
        source_free(&setup->layers.files[layer]);
    setup->layers.override_count = 0;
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

static struct paths list_course_files(const struct setup *setup)
{
    struct diagnostics unwanted = {0};
    struct paths paths = {0};
    if (setup->path && setup->course.kind == COURSE_FOLDER) {
        course_list_levels(setup->games, setup->path, &paths, &unwanted);
        course_list_surroundings(setup->course.game, setup->path, &paths);
    } else if (setup->path) {
        char *folder = file_folder_of(setup->path);
        paths_add(&paths, setup->path);
        course_list_surroundings(setup->course.game, folder, &paths);
        free(folder);
    }
    diag_free(&unwanted);
    return paths;
}

uint64_t setup_hash_files(const struct setup *setup)
{
    uint64_t hash = HASH_START;
    for (enum layer layer = 0; layer < LAYER_COUNT; layer++)
        hash = hash_file(hash, setup->layer_paths[layer]);
    struct paths paths = list_course_files(setup);
    for (size_t i = 0; i < paths.count; i++)
        hash = hash_file(hash_text(hash, paths.items[i]), paths.items[i]);
    paths_free(&paths);
    return hash;
}

/* The run goes on in its game, and under its name, whatever the files now say. */
static bool read_course_again(struct setup *setup, const struct course *before,
                              struct diagnostics *diag)
{
    if (!setup->path) {
        course_copy(&setup->course, before);
        return true;
    }
    bool is_read = read_course(&setup->course, setup->games, setup->path, diag);
    setup->course.game = before->game;
    memcpy(setup->course.name, before->name, sizeof before->name);
    return is_read;
}

bool setup_reload(struct setup *setup, struct run *run, struct diagnostics *diag)
{
    struct setup before = *setup;
    memset(setup->layers.files, 0, sizeof setup->layers.files);
    bool has_course = read_course_again(setup, &before.course, diag);
    bool is_good = read_layers(setup, diag) && has_course && run_reload(run, diag);
    free_files(is_good ? &before : setup);
    if (!is_good)
        *setup = before;
    return is_good;
}
