#include "run/level_sheet.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "data/typed_grid.h"
#include "draw/drawing.h"

struct splitter {
    struct recut recut;
    const struct game *game;      /* NULL if it is not known */
    const struct row *typed_game; /* the 'game' row, if it has spaces for its tab */
};

static struct phrase first_word_of(const char *text)
{
    return text_format("%.*s", (int)text_word_size(text), text);
}

static const char *after_first_word(const char *text)
{
    return text_after_blanks(text + text_word_size(text));
}

static bool starts_with_capital(const struct row *row)
{
    return isupper((unsigned char)*row_cell(row, 0));
}

/* "Game over" is a title, but "game brick" is a slip that has to be reported as one. */
static const struct row *find_typed_game(const struct sheet *sheet, game_list games)
{
    const struct row *slip = NULL;
    for (const struct row *row = sheet->rows; row < sheet->rows + sheet->count; row++) {
        const char *cell = row_cell(row, 0);
        if (!text_starts_with_nocase(cell, "game") || text_word_size(cell) != strlen("game") ||
            level_file_find_sign(cell))
            continue;
        if (game_find(games, after_first_word(cell)))
            return row;
        if (!slip && (!starts_with_capital(row) || !*games))
            slip = row;
    }
    return slip;
}

const struct game *level_sheet_default_game(game_list games)
{
    while (*games && !(*games)->is_default)
        games++;
    return *games;
}

static void find_game(struct splitter *splitter, game_list games)
{
    const struct row *row = level_file_find_game(splitter->recut.sheet);
    const struct row *typed = row ? NULL : find_typed_game(splitter->recut.sheet, games);
    splitter->typed_game = typed;
    splitter->game = row     ? game_find(games, row_cell(row, 1))
                     : typed ? game_find(games, after_first_word(row_cell(typed, 0)))
                             : level_sheet_default_game(games);
}

static bool is_setting(const struct game *game, const char *key)
{
    if (!game || !strchr(key, '.'))
        return false;
    struct suggestion suggestion = {.typed = key};
    field_suggest(game->tuning, &suggestion);
    theme_suggest(&(struct theme){.name_of_game_style = game->drawing->style_name}, &suggestion);
    return suggestion.distance == 0;
}

/* Prose starts with a key's word too, as "Size matters" does. The 'game' row shows how this author
 * types keys. */
static bool is_typed_row(const struct splitter *splitter, const struct row *row, const char *key)
{
    const struct game *game = splitter->game;
    const struct row *model = splitter->typed_game;
    if (text_equals_nocase(key, "game"))
        return row == model;
    if (is_setting(game, key))
        return true;
    if (!level_file_is_key(game ? &game->format : NULL, key) || text_equals_nocase(key, "grid"))
        return false;
    if (starts_with_capital(row))
        return model && starts_with_capital(model);
    return model || level_file_is_first_key(key);
}

static bool takes_text(const char *key)
{
    static const char *const keys[] = {"title",   "author",  "description", "world",    "notes",
                                       "license", "licence", "story",       "backdrop", NULL};
    return strchr(key, '.') || text_index_nocase(keys, key) >= 0;
}

static void add_text(struct recut *recut, const struct row *row, const char *text)
{
    char *copy = memory_copy_text(text);
    const char *unquoted = sheet_take_cell(&(char *){copy}, '\n');
    recut_add(recut, row, unquoted, strlen(unquoted));
    free(copy);
}

static void split_metadata_row(struct splitter *splitter, const struct row *row)
{
    struct recut *recut = &splitter->recut;
    const char *text = row_cell(row, 0);
    if (!*after_first_word(text) || level_file_find_sign(text))
        return;
    struct phrase key = first_word_of(text);
    if (!is_typed_row(splitter, row, key.text))
        return;
    bool is_whole_line = (row->count > 1 || (splitter->typed_game && takes_text(key.text))) &&
                         recut_may_be_one_text(recut, row);
    if (is_whole_line)
        text = text_after_blanks(recut_line(recut, row));
    recut_add(recut, row, key.text, strlen(key.text));
    if (takes_text(key.text))
        add_text(recut, row, after_first_word(text));
    else
        recut_add_words(recut, row, after_first_word(text));
    for (size_t i = 1; i < row->count && !is_whole_line; i++)
        recut_add(recut, row, row->cells[i], strlen(row->cells[i]));
}

bool level_sheet_parse(struct sheet *sheet, struct source source, game_list games,
                       struct diagnostics *diag)
{
    if (!sheet_parse(sheet, source, diag))
        return false;
    struct splitter splitter = {.recut = {.sheet = sheet, .source = source}};
    find_game(&splitter, games);
    const struct level_format *format = splitter.game ? &splitter.game->format : NULL;
    size_t grid_start = format ? typed_grid_find_start(sheet, format) : sheet->count;
    for (size_t i = 0; i < grid_start; i++)
        split_metadata_row(&splitter, &sheet->rows[i]);
    if (format)
        typed_grid_split(&splitter.recut, grid_start, format, diag);
    recut_close(&splitter.recut);
    return true;
}
