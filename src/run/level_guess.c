#include "run/level_guess.h"

#include <stdlib.h>
#include <string.h>

#include "data/level_grid.h"
#include "run/level_sheet.h"

/* Notes may quote a level, but not at their very top. */
static bool starts_as_level(const struct sheet *sheet, const struct row *game_row, game_list games)
{
    int prose = 0;
    for (const struct row *row = sheet->rows; row < game_row; row++)
        prose += row->count == 1;
    const struct game *game = game_find(games, row_cell(game_row, 1));
    if (prose > 1 || !game)
        return !*games;
    return sheet->separator == '\t' || level_grid_find_start(sheet, &game->format) < sheet->count ||
           level_file_peek(sheet, "size");
}

/* The game that needs no 'game' row needs a start and a goal. Only tabs tell it from a sketch. */
static bool has_start_and_goal(const struct sheet *sheet)
{
    return sheet->separator == '\t' && sheet_find_cell(sheet, "*") < sheet->count &&
           sheet_find_cell(sheet, "G") < sheet->count;
}

/* As where a title in another encoding comes before all that would tell. */
static bool stops_in_metadata(const struct sheet *sheet, struct source source)
{
    struct diagnostics unwanted = {0};
    char *text = source_decode(source, &unwanted);
    bool is_whole = text != NULL;
    free(text);
    diag_free(&unwanted);
    return !is_whole && sheet->separator == '\t' &&
           level_file_is_key(NULL, row_cell(&sheet->rows[sheet->count - 1], 0));
}

bool level_guess_is_level(game_list games, struct source source)
{
    struct diagnostics unwanted = {0};
    struct sheet sheet;
    char *text = source_decode_start(source);
    level_sheet_parse(&sheet, (struct source){source.name, text, strlen(text)}, games, &unwanted);
    const struct row *game_row = level_file_find_game(&sheet);
    bool is_level = game_row ? starts_as_level(&sheet, game_row, games)
                             : has_start_and_goal(&sheet) || stops_in_metadata(&sheet, source);
    sheet_free(&sheet);
    free(text);
    diag_free(&unwanted);
    return is_level;
}
