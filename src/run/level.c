#include "run/level.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "data/inifile.h"
#include "data/shipped.h"

const char *const difficulty_names[] = {"easy", "normal", "hard", NULL};
const char *const palette_names[] = {"default", "colourblind", NULL};

struct tuner {
    const struct game *game;
    void *tuning;
};

static void apply_tuning(void *context, const struct setting *setting, struct diagnostics *diag)
{
    struct tuner *tuner = context;
    field_apply(tuner->game->tuning, tuner->tuning, setting, diag);
}

static void apply_file(const struct source *file, setting_handler *handler, void *context,
                       struct diagnostics *diag)
{
    if (file && file->name)
        inifile_parse(*file, handler, context, diag);
}

static void *load_stock_tuning(const struct game *game, enum difficulty difficulty,
                               struct diagnostics *diag)
{
    struct tuner tuner = {game, memory_zeroed(1, game->tuning_size)};
    struct phrase changes = text_format("%s.ini", difficulty_names[difficulty]);
    apply_file(shipped_find(game->name, "tuning.ini"), apply_tuning, &tuner, diag);
    apply_file(shipped_find(game->name, changes.text), apply_tuning, &tuner, diag);
    return tuner.tuning;
}

static void apply_tuning_files(struct tuner tuner, const struct layers *layers,
                               struct diagnostics *diag)
{
    apply_file(&layers->files[LAYER_USER_TUNING], apply_tuning, &tuner, diag);
    apply_file(&layers->files[LAYER_TUNING], apply_tuning, &tuner, diag);
}

static void apply_overrides(struct tuner tuner, const struct layers *layers,
                            struct diagnostics *diag)
{
    for (size_t i = 0; i < layers->override_count; i++)
        apply_tuning(&tuner, &layers->overrides[i], diag);
}

static struct phrase find_fault(struct tuner tuner, const void *level)
{
    return tuner.game->find_tuning_fault ? tuner.game->find_tuning_fault(tuner.tuning, level)
                                         : (struct phrase){""};
}

static void check_whole(struct tuner tuner, const void *level, const char *file,
                        struct diagnostics *diag)
{
    struct phrase fault = find_fault(tuner, level);
    if (*fault.text)
        diag_error(diag, (struct location){file, 1, 1, false}, "%s", fault.text);
}

void *level_load_tuning(const struct game *game, const struct layers *layers,
                        struct diagnostics *diag)
{
    struct tuner tuner = {game, load_stock_tuning(game, layers->difficulty, diag)};
    apply_tuning_files(tuner, layers, diag);
    apply_overrides(tuner, layers, diag);
    const char *file = layers->files[LAYER_TUNING].name;
    check_whole(tuner, NULL, file ? file : "tuning", diag);
    return tuner.tuning;
}

void level_load_theme(struct theme *theme, const struct game *game, const struct layers *layers,
                      struct diagnostics *diag)
{
    *theme = (struct theme){.name_of_game_style = game ? game->drawing->style_name : NULL};
    const char *folders[] = {"common", game ? game->name : NULL};
    struct phrase variant = text_format("theme-%s.ini", palette_names[layers->palette]);
    for (size_t i = 0; i < COUNT_OF(folders) && folders[i]; i++) {
        apply_file(shipped_find(folders[i], "theme.ini"), theme_apply, theme, diag);
        apply_file(shipped_find(folders[i], variant.text), theme_apply, theme, diag);
    }
    apply_file(&layers->files[LAYER_USER_THEME], theme_apply, theme, diag);
    apply_file(&layers->files[LAYER_THEME], theme_apply, theme, diag);
}

/* Takes a level's own "section.key" rows. */
struct level_rows {
    struct level *level;
    void *stock_tuning;
    enum palette palette;
};

static void apply_level_row(void *context, const struct setting *setting, struct diagnostics *diag)
{
    struct level_rows *rows = context;
    struct level *level = rows->level;
    if (theme_owns_key(setting->key)) {
        /* An author's colours never undo a palette that a player needs. */
        struct theme unused = level->theme;
        bool is_kept =
            rows->palette == PALETTE_DEFAULT || text_starts_with_nocase(setting->key, "glyph.");
        theme_apply(is_kept ? &level->theme : &unused, setting, diag);
        return;
    }
    const struct field *field = field_apply(level->game->tuning, level->tuning, setting, diag);
    if (field)
        field_copy(field, rows->stock_tuning, level->tuning);
}

static void suggest_level_row(void *context, struct suggestion *suggestion)
{
    const struct level *level = ((struct level_rows *)context)->level;
    field_suggest(level->game->tuning, suggestion);
    theme_suggest(&level->theme, suggestion);
}

static const struct game *game_of_sheet(game_list games, const struct sheet *sheet,
                                        struct diagnostics *diag)
{
    const struct row *row = level_file_find_game(sheet);
    if (!row && level_file_reject_spaced_game(sheet, diag))
        return NULL;
    for (game_list game = games; !row && *game; game++)
        if ((*game)->is_default)
            return *game;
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
    if (!sheet_parse(&sheet, source, diag))
        return NULL;
    const struct game *game = game_of_sheet(games, &sheet, diag);
    sheet_free(&sheet);
    return game;
}

static bool is_dictated(const struct field *field, const struct level_file *file,
                        const struct layers *layers)
{
    for (size_t i = 0; i < layers->override_count; i++)
        if (text_equals_nocase(layers->overrides[i].key, field->key))
            return true;
    return level_file_find_row(file, field->key) != NULL;
}

/* A remembered choice gives way to the level's rows, to --set, to a file that changes the built-in
 * value, and to a level that cannot take it. */
static void apply_choices(struct level *level, const struct level_file *file,
                          const struct layers *layers)
{
    const struct game *game = level->game;
    struct diagnostics ignored = {0};
    void *plain = load_stock_tuning(game, layers->difficulty, &ignored);
    struct tuner chosen = {game, memory_copy(level->tuning, game->tuning_size)};
    inifile_parse((struct source){"", layers->choices, strlen(layers->choices)}, apply_tuning,
                  &chosen, &ignored);
    for (const struct field *field = game->tuning; field->key; field++)
        if (!field->is_choice || is_dictated(field, file, layers) ||
            !field_is_same(field, level->tuning, plain))
            field_copy(field, chosen.tuning, level->tuning);
    if (!*find_fault(chosen, level->layout).text)
        memcpy(level->tuning, chosen.tuning, game->tuning_size);
    free(chosen.tuning);
    free(plain);
    diag_free(&ignored);
}

static void read_level(struct level *level, const struct sheet *sheet, const struct layers *layers,
                       struct diagnostics *diag)
{
    const struct game *game = level->game;
    struct level_rows rows = {level, load_stock_tuning(game, layers->difficulty, diag),
                              layers->palette};
    level->tuning = memory_copy(rows.stock_tuning, game->tuning_size);
    apply_tuning_files((struct tuner){game, level->tuning}, layers, diag);
    level_load_theme(&level->theme, game, layers, diag);

    struct phrase note = text_format("read as a %s level, since it has no 'game' row", game->name);
    diag->remark = level_file_find_game(sheet) ? NULL : note.text;
    struct level_file file;
    level_file_parse(&file, sheet, &game->format,
                     (struct level_settings){apply_level_row, suggest_level_row, &rows}, diag);
    file.cast = level->files + 1;
    level->info = file.info;
    level->size = (struct extent){file.columns, file.rows};
    level->grid_line = file.grid_start + 1;
    level->layout = memory_zeroed(1, game->level_size);
    game->load(level->layout, &file, diag);

    diag->remark = NULL;

    struct tuner tuner = {game, level->tuning};
    apply_overrides(tuner, layers, diag);
    if (!layers->is_tuning_recorded)
        check_whole(tuner, level->layout, sheet->file, diag);
    if (layers->choices)
        apply_choices(level, &file, layers);
    level->is_stock = true;
    for (const struct field *field = game->tuning; field->key; field++)
        level->is_stock &=
            field->is_choice || field_is_same(field, level->tuning, rows.stock_tuning);
    free(rows.stock_tuning);
}

struct level *level_load(const struct game *game, struct source source, const struct layers *layers,
                         struct diagnostics *diag)
{
    unsigned errors = diag->errors;
    struct sheet sheet;
    if (!sheet_parse(&sheet, source, diag))
        return NULL;
    struct level *level = memory_zeroed(1, sizeof *level);
    level->game = game;
    bundle_add(&level->files, source);
    struct phrase cast = text_format("%s/cast/", game->name);
    for (const struct source *file = shipped_files; file->name && !layers->is_cast_whole; file++)
        if (text_starts_with_nocase(file->name, cast.text))
            bundle_add(&level->files, *file);
    bundle_add_all(&level->files, layers->cast);
    if (game_of_sheet((const struct game *[]){game, NULL}, &sheet, diag))
        read_level(level, &sheet, layers, diag);
    sheet_free(&sheet);
    if (diag->errors == errors)
        return level;
    level_free(level);
    return NULL;
}

struct level *level_load_whole(const struct game *game, const struct source *files,
                               const struct layers *layers, struct diagnostics *diag)
{
    struct layers whole = *layers;
    whole.cast = files + 1;
    whole.is_cast_whole = whole.is_tuning_recorded = true;
    return level_load(game, files[0], &whole, diag);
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
