/* `ricotty check` for INI files: tuning, themes, settings, and those of a course. */
#include <stdlib.h>
#include <string.h>

#include "cli/cli.h"
#include "data/inifile.h"
#include "kiosk/house_rules.h"
#include "store/config.h"
#include "store/course_folder.h"

enum ini_kind { INI_TUNING, INI_THEME, INI_KIOSK, INI_CONFIG };

static void check_ini_as(enum ini_kind kind, const struct game *game, struct source source,
                         struct diagnostics *diag)
{
    struct layers layers = {0};
    const struct course built_in = {.game = game};
    if (kind == INI_TUNING) {
        layers.files[LAYER_TUNING] = source;
        free(layers_load_tuning(&built_in, &layers, diag));
    } else if (kind == INI_THEME) {
        struct theme theme;
        layers.files[LAYER_THEME] = source;
        layers_load_theme(&theme, (struct foundation){.course = &built_in}, &layers, diag);
    } else if (kind == INI_KIOSK) {
        struct house_rules rules;
        house_rules_parse(&rules, true, source, diag);
    } else {
        struct config config;
        config_parse(&config, source, diag);
    }
}

/* How many of a file's keys each reading of it would know. */
struct tally {
    const struct game *game;
    int known[INI_CONFIG + 1];
};

static void count_key(void *context, const struct setting *setting, struct diagnostics *diag)
{
    struct tally *tally = context;
    struct theme theme = {.name_of_game_style = tally->game->drawing->style_name};
    (void)diag;
    tally->known[INI_TUNING] += 2 * (field_find(tally->game->tuning, setting->key) != NULL);
    if (theme_nearly_owns_key(&theme, setting->key))
        tally->known[INI_THEME] += 1 + (theme_find(&theme, strchr(setting->key, '.') + 1) >= 0);
    tally->known[INI_KIOSK] += 2 * text_starts_with_nocase(setting->key, "limits.");
    if (field_find(config_fields, setting->key) || text_starts_with_nocase(setting->key, "keys.") ||
        text_equals_nocase(setting->key, "format"))
        tally->known[INI_CONFIG] += 2;
}

/* An INI file does not say what it is for, so it is taken as what knows the most of its keys. A
 * game's name in its path settles a tie. */
static struct phrase check_ini(struct source source, struct diagnostics *diag)
{
    static const char *const kinds[] = {"tuning", "theme", "a kiosk's limits", "settings"};
    game_list best_game = games_all;
    enum ini_kind best_kind = INI_TUNING;
    int best = -1;
    for (game_list game = games_all; *game; game++) {
        struct tally tally = {.game = *game};
        struct diagnostics unwanted = {0};
        inifile_parse(source, count_key, &tally, &unwanted);
        diag_free(&unwanted);
        for (enum ini_kind kind = INI_TUNING; kind <= INI_CONFIG; kind++) {
            int fit = 2 * tally.known[kind] + (strstr(source.name, (*game)->name) != NULL);
            if (fit > best) {
                best = fit;
                best_game = game;
                best_kind = kind;
            }
        }
    }
    check_ini_as(best_kind, *best_game, source, diag);
    if (best_kind >= INI_KIOSK)
        return text_format("%s", kinds[best_kind]);
    return text_format("%s %s", (*best_game)->name, kinds[best_kind]);
}

/* The difficulty comes after a course's tuning.ini, which surprises an author who has not read so.
 */
struct overruling {
    const struct game *game;
    const void *normal, *other;
    const char *difficulty;
    const struct source *own; /* the course's file for that difficulty, or NULL */
    const struct field *field;
    bool is_own;
};

static void find_own_key(void *context, const struct setting *setting, struct diagnostics *diag)
{
    struct overruling *overruling = context;
    (void)diag;
    overruling->is_own |= text_equals_nocase(setting->key, overruling->field->key);
}

static void note_if_overruled(void *context, const struct setting *setting,
                              struct diagnostics *diag)
{
    struct overruling *overruling = context;
    const struct field *field = overruling->field =
        field_find(overruling->game->tuning, setting->key);
    if (!field || field_is_same(field, overruling->normal, overruling->other))
        return;
    struct diagnostics unwanted = {0};
    overruling->is_own = false;
    if (overruling->own)
        inifile_parse(*overruling->own, find_own_key, overruling, &unwanted);
    diag_free(&unwanted);
    if (!overruling->is_own)
        diag_note(diag, setting->key_location,
                  "on %s, the base makes %s %s; to choose for yourself, set it in %s.ini too",
                  overruling->difficulty, field->key, field_show(field, overruling->other).text,
                  overruling->difficulty);
}

/* Loads all that the course's INI files go into. */
static void check_course_layers(const struct course *course, struct diagnostics *diag)
{
    const struct source *tuning = bundle_find(course->files, "tuning.ini");
    void *normal =
        layers_load_tuning(course, &(struct layers){.difficulty = DIFFICULTY_NORMAL}, diag);
    for (enum difficulty difficulty = DIFFICULTY_EASY; difficulty <= DIFFICULTY_HARD;
         difficulty++) {
        const char *name = difficulty_names[difficulty];
        void *other = layers_load_tuning(course, &(struct layers){.difficulty = difficulty}, diag);
        struct overruling overruling = {
            course->game, normal, other, name,
            .own = bundle_find(course->files, text_format("%s.ini", name).text)};
        if (tuning)
            inifile_parse(*tuning, note_if_overruled, &overruling, diag);
        free(other);
    }
    free(normal);
    struct theme theme;
    layers_load_theme(&theme, (struct foundation){.course = course},
                      &(struct layers){.palette = PALETTE_COLOURBLIND}, diag);
}

static struct phrase check_course_file(const char *path, const char *folder,
                                       struct diagnostics *diag)
{
    struct diagnostics all = {0};
    struct course course;
    enum folder_status status = course_open_folder(&course, games_all, folder, &all);
    struct phrase what = text_format("course, with no levels yet");
    if (status == FOLDER_LOOSE && text_equals_nocase(source_base_name(path), COURSE_INFO_FILE))
        diag_take_of_file(diag, &all, *folder ? folder : ".");
    if (course.game) {
        check_course_layers(&course, &all);
        what = text_format("%s course, %zu level%s", course.game->name, course.count,
                           course.count == 1 ? "" : "s");
    }
    if (course.game && !text_equals_nocase(source_base_name(path), COURSE_INFO_FILE))
        what = text_format("%s %s", course.game->name,
                           text_starts_with_nocase(source_base_name(path), "theme") ? "theme"
                                                                                    : "tuning");
    diag_take_of_file(diag, &all, path);
    diag_free(&all);
    course_close(&course);
    return what;
}

static bool has_levels(const char *folder)
{
    struct diagnostics unwanted = {0};
    struct paths levels = {0};
    course_list_levels(games_all, folder, &levels, &unwanted);
    bool has_any = levels.count > 0;
    paths_free(&levels);
    diag_free(&unwanted);
    return has_any;
}

struct phrase check_ini_file(const char *path, struct diagnostics *diag)
{
    struct phrase what = {""};
    struct source source;
    if (!file_read(path, SOURCE_MOST_BYTES, &source, diag))
        return what;
    char *folder = file_folder_of(path);
    bool is_beside_levels = course_owns_file(path) && has_levels(folder);
    if (text_equals_nocase(source_base_name(path), COURSE_INFO_FILE) ||
        (is_beside_levels && course_folder_has_info(folder))) {
        what = check_course_file(path, folder, diag);
    } else {
        what = check_ini(source, diag);
        if (!course_owns_file(path) && course_folder_has_info(folder))
            diag_note(diag, (struct location){.file = path},
                      "the course does not use it, but only tuning.ini, easy.ini, hard.ini, "
                      "theme.ini and theme-colourblind.ini");
        if (is_beside_levels)
            diag_note(diag, (struct location){.file = path},
                      "the levels beside it do not use it, as the folder has no " COURSE_INFO_FILE);
    }
    free(folder);
    source_free(&source);
    return what;
}
