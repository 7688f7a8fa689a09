#include "run/layers.h"

#include <stdio.h>

#include "base/memory.h"
#include "data/inifile.h"
#include "data/shipped.h"
#include "run/cast_files.h"

const char *const difficulty_names[] = {"easy", "normal", "hard", NULL};
const char *const palette_names[] = {"default", "colourblind", NULL};

enum storey { STOREY_BUILT_IN, STOREY_BASE, STOREY_COURSE, STOREYS };

/* The folder under levels/ of one of the two shipped storeys; "" if it adds nothing. */
static struct phrase folder_of(struct foundation foundation, enum storey storey)
{
    const struct course *course = foundation.course;
    const char *base = foundation.base ? foundation.base : course->info.base;
    if (storey == STOREY_BUILT_IN)
        return course_shipped_folder(course->game, COURSE_CLASSIC);
    if (!base || !*base || text_equals_nocase(base, COURSE_CLASSIC))
        return (struct phrase){""};
    return course_shipped_folder(course->game, base);
}

static const struct source *find_file(struct foundation foundation, enum storey storey,
                                      const char *name)
{
    if (storey != STOREY_COURSE)
        return shipped_find(folder_of(foundation, storey).text, name);
    return course_is_classic(foundation.course) ? NULL
                                                : bundle_find(foundation.course->files, name);
}

static void parse_if_there(const struct source *file, setting_handler *handler, void *context,
                           struct diagnostics *diag)
{
    if (file && file->name)
        inifile_parse(*file, handler, context, diag);
}

struct tuner {
    const struct game *game;
    void *tuning;
};

static void apply_tuning(void *context, const struct setting *setting, struct diagnostics *diag)
{
    struct tuner *tuner = context;
    field_apply(tuner->game->tuning, tuner->tuning, setting, diag);
}

void layers_apply_file(const struct game *game, void *tuning, const struct source *file,
                       struct diagnostics *diag)
{
    parse_if_there(file, apply_tuning, &(struct tuner){game, tuning}, diag);
}

void *layers_stock_tuning(struct foundation foundation, enum difficulty difficulty,
                          struct diagnostics *diag)
{
    const struct game *game = foundation.course->game;
    void *tuning = memory_zeroed(1, game->tuning_size);
    struct phrase changes = text_format("%s.ini", difficulty_names[difficulty]);
    for (enum storey storey = 0; storey < STOREYS; storey++)
        layers_apply_file(game, tuning, find_file(foundation, storey, "tuning.ini"), diag);
    for (enum storey storey = 0; storey < STOREYS; storey++)
        layers_apply_file(game, tuning, find_file(foundation, storey, changes.text), diag);
    return tuning;
}

void *layers_built_in_tuning(const struct game *game)
{
    struct diagnostics none = {0};
    void *tuning = layers_stock_tuning(
        (struct foundation){.course = &(struct course){.game = game}}, DIFFICULTY_NORMAL, &none);
    diag_free(&none);
    return tuning;
}

void layers_apply_files(const struct game *game, void *tuning, const struct layers *layers,
                        struct diagnostics *diag)
{
    layers_apply_file(game, tuning, &layers->files[LAYER_USER_TUNING], diag);
    layers_apply_file(game, tuning, &layers->files[LAYER_TUNING], diag);
}

void layers_apply_overrides(const struct game *game, void *tuning, const struct layers *layers,
                            struct diagnostics *diag)
{
    for (size_t i = 0; i < layers->override_count; i++)
        field_apply(game->tuning, tuning, &layers->overrides[i], diag);
}

struct phrase layers_find_fault(const struct game *game, const void *tuning, const void *layout)
{
    return game->find_tuning_fault ? game->find_tuning_fault(tuning, layout) : (struct phrase){""};
}

void *layers_load_tuning(const struct course *course, const struct layers *layers,
                         struct diagnostics *diag)
{
    void *tuning = layers_stock_tuning((struct foundation){.course = course},
                                       layers_difficulty(layers, course), diag);
    layers_apply_files(course->game, tuning, layers, diag);
    layers_apply_overrides(course->game, tuning, layers, diag);

    const struct source *blamed = layers->files[LAYER_TUNING].name
                                      ? &layers->files[LAYER_TUNING]
                                      : bundle_find(course->files, "tuning.ini");
    struct phrase fault = layers_find_fault(course->game, tuning, NULL);
    if (*fault.text)
        diag_error(diag, (struct location){blamed ? blamed->name : "tuning", 1, 1, false}, "%s",
                   fault.text);
    return tuning;
}

void layers_apply_authors_look(struct theme *theme, enum palette palette,
                               const struct setting *setting, struct diagnostics *diag)
{
    if (palette == PALETTE_DEFAULT || !theme_is_colour_key(setting->key)) {
        theme_apply(theme, setting, diag);
    } else {
        struct theme unused = *theme;
        theme_apply(&unused, setting, diag);
    }
}

struct painter {
    struct theme *theme;
    enum palette palette;
};

static void apply_look(void *context, const struct setting *setting, struct diagnostics *diag)
{
    struct painter *painter = context;
    layers_apply_authors_look(painter->theme, painter->palette, setting, diag);
}

void layers_load_theme(struct theme *theme, struct foundation foundation,
                       const struct layers *layers, struct diagnostics *diag)
{
    const struct course *course = foundation.course;
    struct phrase variant = text_format("theme-%s.ini", palette_names[layers->palette]);
    *theme =
        (struct theme){.name_of_game_style = course ? course->game->drawing->style_name : NULL};
    snprintf(theme->world, sizeof theme->world, "%s", foundation.world ? foundation.world : "");
    parse_if_there(shipped_find("common", "theme.ini"), theme_apply, theme, diag);
    parse_if_there(shipped_find("common", variant.text), theme_apply, theme, diag);
    for (enum storey storey = 0; storey < STOREYS && course; storey++) {
        struct painter painter = {theme,
                                  storey == STOREY_BUILT_IN ? PALETTE_DEFAULT : layers->palette};
        parse_if_there(find_file(foundation, storey, "theme.ini"), apply_look, &painter, diag);
        parse_if_there(find_file(foundation, storey, variant.text), theme_apply, theme, diag);
    }
    parse_if_there(&layers->files[LAYER_USER_THEME], theme_apply, theme, diag);
    parse_if_there(&layers->files[LAYER_THEME], theme_apply, theme, diag);
}

void layers_add_cast(struct source **bundle, struct foundation foundation)
{
    const struct course *course = foundation.course;
    for (enum storey storey = 0; storey < STOREY_COURSE && !course->is_cast_whole; storey++)
        shipped_add_folder(
            bundle, text_format("%s/" COURSE_CAST_FOLDER, folder_of(foundation, storey).text).text,
            "");
    if (!course_is_classic(course))
        cast_files_add(bundle, course);
}
