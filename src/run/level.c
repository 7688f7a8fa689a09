#include "run/level.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "run/cast_files.h"
#include "run/level_sheet.h"

struct loader {
    struct level *level;
    struct foundation foundation;
    const struct layers *layers;
    bool is_recorded;
    void *plain_tuning; /* before the level's rows and the player's files */
    void *stock_tuning; /* with the level's rows */
};

static void apply_level_row(void *context, const struct setting *setting, struct diagnostics *diag)
{
    struct loader *loader = context;
    struct level *level = loader->level;
    if (theme_owns_key(setting->key)) {
        layers_apply_authors_look(&level->theme, loader->layers->palette, setting, diag);
        return;
    }
    const struct field *field = field_apply(level->game->tuning, level->tuning, setting, diag);
    if (field)
        field_copy(field, loader->stock_tuning, level->tuning);
}

static void suggest_level_row(void *context, struct suggestion *suggestion)
{
    const struct level *level = ((struct loader *)context)->level;
    field_suggest(level->game->tuning, suggestion);
    theme_suggest(&level->theme, suggestion);
}

const struct game *level_find_game_of_sheet(game_list games, const struct sheet *sheet,
                                            struct diagnostics *diag)
{
    const struct row *row = level_file_find_game(sheet);
    if (!row && level_file_reject_signed_game(sheet, diag))
        return NULL;
    if (!row && level_sheet_default_game(games))
        return level_sheet_default_game(games);
    if (!row) {
        diag_error(diag, (struct location){sheet->file, 1, 1, true},
                   "there is no 'game' row; start the file with 'game', a tab, and %s",
                   game_names(games).text);
        return NULL;
    }
    const struct game *game = game_find(games, row_cell(row, 1));
    if (!game)
        diag_error(diag, row_location(row, 1), "unknown game '%s'; it must be %s",
                   text_excerpt(row_cell(row, 1)).text, game_names(games).text);
    return game;
}

const struct game *level_find_game(game_list games, struct source source, struct diagnostics *diag)
{
    struct sheet sheet;
    struct diagnostics said = {0};
    const struct game *game = level_sheet_parse(&sheet, source, games, &said)
                                  ? level_find_game_of_sheet(games, &sheet, &said)
                                  : NULL;
    /* Loading the level would say the rest again. */
    if (!game)
        diag_append(diag, &said);
    diag_free(&said);
    sheet_free(&sheet);
    return game;
}

static bool is_of_game(const struct game *game, const struct sheet *sheet, struct diagnostics *diag)
{
    const struct row *row = level_file_find_game(sheet);
    if (!row || text_equals_nocase(row_cell(row, 1), game->name))
        return level_find_game_of_sheet(ONLY_GAME(game), sheet, diag) != NULL;
    diag_error(diag, row_location(row, 1),
               "the game here must be %s, not '%s'; a course holds one game's levels", game->name,
               text_excerpt(row_cell(row, 1)).text);
    return false;
}

static bool is_dictated(const struct field *field, const struct level_file *file,
                        const struct layers *layers)
{
    for (size_t i = 0; i < layers->override_count; i++)
        if (text_equals_nocase(layers->overrides[i].key, field->key))
            return true;
    return level_file_find_row(file, field->key) != NULL;
}

/* A remembered choice gives way to the level's rows, to --set, to a file that changes the course's
 * value, and to a level that cannot take it. */
static void apply_choices(const struct loader *loader, const struct level_file *file)
{
    struct level *level = loader->level;
    const struct game *game = level->game;
    const char *choices = loader->layers->choices;
    struct diagnostics ignored = {0};
    void *chosen = memory_copy(level->tuning, game->tuning_size);
    layers_apply_file(game, chosen, &(struct source){"", choices, strlen(choices)}, &ignored);
    for (const struct field *field = game->tuning; field->key; field++)
        if (!field->is_choice || is_dictated(field, file, loader->layers) ||
            !field_is_same(field, level->tuning, loader->plain_tuning))
            field_copy(field, chosen, level->tuning);
    if (!*layers_find_fault(game, chosen, level->layout).text)
        memcpy(level->tuning, chosen, game->tuning_size);
    free(chosen);
    diag_free(&ignored);
}

static void finish_tuning(const struct loader *loader, const struct level_file *file,
                          struct diagnostics *diag)
{
    struct level *level = loader->level;
    const struct game *game = level->game;
    layers_apply_overrides(game, level->tuning, loader->layers, diag);
    struct phrase fault = layers_find_fault(game, level->tuning, level->layout);
    if (*fault.text && !loader->is_recorded)
        diag_error(diag, (struct location){file->sheet->file, 1, 1, false}, "%s", fault.text);
    if (loader->layers->choices && loader->foundation.course->purpose != PURPOSE_DAILY)
        apply_choices(loader, file);

    level->is_stock = true;
    for (const struct field *field = game->tuning; field->key; field++)
        level->is_stock &=
            field->is_choice || field_is_same(field, level->tuning, loader->stock_tuning);
}

static void read_level(struct loader *loader, const struct sheet *sheet, struct diagnostics *diag)
{
    struct level *level = loader->level;
    const struct game *game = level->game;
    loader->plain_tuning = layers_stock_tuning(
        loader->foundation, layers_difficulty(loader->layers, loader->foundation.course), diag);
    loader->stock_tuning = memory_copy(loader->plain_tuning, game->tuning_size);
    level->tuning = memory_copy(loader->plain_tuning, game->tuning_size);
    layers_apply_files(game, level->tuning, loader->layers, diag);
    layers_load_theme(&level->theme, loader->foundation, loader->layers, diag);

    struct phrase remark =
        text_format("read as a %s level, since it has no 'game' row", game->name);
    diag->remark = level_file_find_game(sheet) ? NULL : remark.text;
    struct level_file file;
    level_file_parse(&file, sheet, &game->format,
                     (struct level_settings){apply_level_row, suggest_level_row, loader}, diag);
    file.cast = level->files + 1;
    level->info = file.info;
    level->size = (struct extent){file.columns, file.rows};
    level->grid_line = file.grid_start + 1;
    level->has_grid = file.grid_start < file.sheet->count;
    level->layout = memory_zeroed(1, game->level_size);
    game->load(level->layout, &file, diag);
    diag->remark = NULL;

    finish_tuning(loader, &file, diag);
    free(loader->plain_tuning);
    free(loader->stock_tuning);
}

/* Takes over the bundle. */
static struct level *load(struct loader loader, struct source *files, struct diagnostics *diag)
{
    const struct course *course = loader.foundation.course;
    unsigned errors = diag->errors;
    struct level *level = loader.level = memory_zeroed(1, sizeof *level);
    level->game = course->game;
    level->ranking = course_ranking(course);
    level->is_endless = course->purpose == PURPOSE_ENDLESS && course->count > 1;
    level->files = files;
    if (course->kind != COURSE_LONE_LEVEL)
        level->course_title = text_format("%s", course->info.title);

    struct sheet sheet;
    if (level_sheet_parse(&sheet, *files, ONLY_GAME(course->game), diag) &&
        is_of_game(course->game, &sheet, diag)) {
        const struct row *base = level_file_peek(&sheet, "base");
        if (base && course_check_base(course->game, row_cell(base, 1), row_location(base, 1), diag))
            loader.foundation.base = row_cell(base, 1);
        const struct row *world = level_file_peek(&sheet, "world");
        loader.foundation.world = world ? row_cell(world, 1) : NULL;
        if (!loader.is_recorded)
            layers_add_cast(&level->files, loader.foundation);
        read_level(&loader, &sheet, diag);
        cast_files_restore_names(course, diag);
    }
    sheet_free(&sheet);
    if (diag->errors == errors)
        return level;
    level_free(level);
    return NULL;
}

struct level *level_load(const struct course *course, struct source source,
                         const struct layers *layers, struct diagnostics *diag)
{
    struct source *files = NULL;
    bundle_add(&files, source);
    return load((struct loader){.foundation.course = course, .layers = layers}, files, diag);
}

struct level *level_load_recorded(const struct course *course, const struct source *files,
                                  const struct layers *layers, struct diagnostics *diag)
{
    struct source *copy = NULL;
    bundle_add_all(&copy, files);
    return load((struct loader){.foundation.course = course, .layers = layers, .is_recorded = true},
                copy, diag);
}

struct level *level_load_dealt(const struct course *course, size_t index, uint64_t seed,
                               const struct layers *layers, struct diagnostics *diag)
{
    if (index >= course->count)
        return NULL;
    struct source source = course_deal(course, index, seed);
    struct level *level = level_load(course, source, layers, diag);
    source_free(&source);
    return level;
}

void level_free(struct level *level)
{
    if (!level)
        return;
    bundle_free(level->files);
    level_info_free(&level->info);
    free(level->layout);
    free(level->tuning);
    free(level);
}

void level_add_errors(const struct course *course, size_t index, const struct layers *layers,
                      struct diagnostics *diag)
{
    struct diagnostics faults = {0};
    level_free(level_load(course, course->levels[index], layers, &faults));
    for (size_t i = 0; i < faults.count; i++)
        if (faults.items[i].severity == SEVERITY_ERROR && !diag_contains(diag, &faults.items[i]))
            diag_add(diag, &faults.items[i]);
    diag_free(&faults);
}

struct phrase level_find_world(struct source source)
{
    struct diagnostics unwanted = {0};
    struct sheet sheet;
    const struct row *row = level_sheet_parse(&sheet, source, ONLY_GAME(NULL), &unwanted)
                                ? level_file_peek(&sheet, "world")
                                : NULL;
    struct phrase world = text_shorten(row ? row_cell(row, 1) : "", THEME_WORLD_SIZE - 1);
    sheet_free(&sheet);
    diag_free(&unwanted);
    return world;
}

struct phrase level_name_place(const struct level *level, struct vec place)
{
    int column = int_clamp(fixed_floor(place.x), 0, int_max(0, level->size.columns - 1));
    int row = int_clamp(fixed_floor(place.y), 0, int_max(0, level->size.rows - 1));
    if (!level->has_grid)
        return text_format("column %d", column);
    return diag_cell_name((struct location){.line = (uint32_t)level->grid_line + (uint32_t)row,
                                            .column = (uint32_t)column + 1});
}
