/* A level file as rows of cells, also where it was typed with spaces or as a picture. */
#ifndef RICOTTY_RUN_LEVEL_SHEET_H
#define RICOTTY_RUN_LEVEL_SHEET_H

#include "rules/game.h"

/* A list of one game, or of none for NULL. */
#define ONLY_GAME(one) ((const struct game *[]){(one), NULL})

/* As sheet_parse(), and in its place before level_file_parse(): each key, value and tile gets a
 * cell of its own, and each line is still one row. If the file is for none of the games, only the
 * rows that all games share are split. */
bool level_sheet_parse(struct sheet *sheet, struct source source, game_list games,
                       struct diagnostics *diag);

/* The game of a file that has no 'game' row, or NULL. */
const struct game *level_sheet_default_game(game_list games);

#endif
