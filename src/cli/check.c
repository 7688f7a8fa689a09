/* `ricotty check`: every fault of levels, tuning, themes and settings. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/cli.h"
#include "data/inifile.h"
#include "data/shipped.h"

enum ini_kind { INI_TUNING, INI_THEME, INI_CONFIG };

static void check_ini_as(enum ini_kind kind, const struct game *game, struct source source,
                         struct diagnostics *diag)
{
    struct layers layers = {0};
    if (kind == INI_TUNING) {
        layers.files[LAYER_TUNING] = source;
        free(level_load_tuning(game, &layers, diag));
    } else if (kind == INI_THEME) {
        struct theme theme;
        layers.files[LAYER_THEME] = source;
        level_load_theme(&theme, game, &layers, diag);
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
    if (theme_owns_key(setting->key))
        tally->known[INI_THEME] += 1 + (theme_find(&theme, strchr(setting->key, '.') + 1) >= 0);
    if (field_find(config_fields, setting->key) || text_starts_with_nocase(setting->key, "keys.") ||
        text_equals_nocase(setting->key, "format"))
        tally->known[INI_CONFIG] += 2;
}

/* An INI file does not say what it is for, so it is taken as what knows the most of its keys. A
 * game's name in its path settles a tie. */
static struct phrase check_ini(struct source source, struct diagnostics *diag)
{
    static const char *const kinds[] = {"tuning", "theme", "settings"};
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
    if (best_kind == INI_CONFIG)
        return text_format("%s", kinds[best_kind]);
    return text_format("%s %s", *best_game ? (*best_game)->name : "", kinds[best_kind]);
}

/* A cast is checked whole, by loading the game's template as if it lay beside that folder. */
static struct phrase check_cast(struct arguments *arguments, const char *path)
{
    const struct game *game = game_find(games_all, "brawl");
    struct source street = *shipped_find("templates", "brawl.tsv");
    struct buffer name = {0};
    int folder = (int)(source_base_name(path) - path) - 1;
    buffer_format(&name, "%.*stemplate", folder - (int)strlen("cast"), path);
    street.name = name.bytes;
    struct diagnostics all = {0};
    struct source file = {0};
    struct setup *setup = file_read(path, SOURCE_MOST_BYTES, &file, &all)
                              ? setup_open(game, &street, &(struct request){0}, NULL, &all)
                              : NULL;
    if (setup)
        level_free(level_load(game, street, &setup->layers, &all));
    /* Each file answers only for its own faults. */
    for (size_t i = 0; i < all.count; i++)
        if (!setup || text_equals(all.items[i].location.file, path))
            diag_add(&arguments->diag, &all.items[i]);
    setup_free(setup);
    source_free(&file);
    diag_free(&all);
    buffer_free(&name);
    return text_format("%s cast", game->name);
}

static enum status check_file(struct arguments *arguments, const char *path)
{
    struct phrase what = {""};
    enum status status = STATUS_OK;
    if (text_ends_with_nocase(path, ".txt") && setup_is_in_cast(path)) {
        diag_error(&arguments->diag, (struct location){.file = path},
                   "art is checked with the street or table that names it");
    } else if (setup_is_in_cast(path)) {
        what = check_cast(arguments, path);
    } else if (text_ends_with_nocase(path, ".ini")) {
        struct source source;
        if (file_read(path, SOURCE_MOST_BYTES, &source, &arguments->diag)) {
            what = check_ini(source, &arguments->diag);
            source_free(&source);
        }
    } else {
        struct bench bench = {0};
        status = cli_open_file(arguments, path, &bench.setup);
        if (status == STATUS_OK && bench_start(&bench, arguments) == STATUS_OK)
            what = text_format("%s level, %d x %d", bench.run.course.game->name,
                               bench.run.level->size.columns, bench.run.level->size.rows);
        bench_close(&bench);
    }
    bool is_good = arguments->diag.errors == 0;
    cli_flush(arguments);
    if (is_good)
        cli_print_result(path, text_format("ok (%s)", what.text).text);
    return is_good ? STATUS_OK : status == STATUS_USAGE ? status : STATUS_FAILED;
}

enum status command_check(struct arguments *arguments)
{
    static const char *const endings[] = {".tsv", ".csv", ".ini", NULL};
    return cli_for_each_file(arguments, endings, check_file);
}
