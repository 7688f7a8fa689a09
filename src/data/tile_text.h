/* What the text of one cell amounts to in a game's tiles, where a person typed several into it. */
#ifndef RICOTTY_DATA_TILE_TEXT_H
#define RICOTTY_DATA_TILE_TEXT_H

#include "data/level_file.h"

/* One tile, "." or nothing. */
bool tile_text_is_one(const struct level_format *format, const char *cell);

struct tile_tally {
    size_t parts, tiles;
};

/* Of its words. A tile's own blanks, as in "B: n", part nothing. */
struct tile_tally tile_text_count_words(const struct level_format *format, const char *cell);
/* Of its characters but blanks. It has no tiles unless the game's levels can be typed as pictures.
 */
struct tile_tally tile_text_count_characters(const struct level_format *format, const char *cell);

/* Whether it has two tiles or more, and little else. */
static inline bool tile_tally_is_row(struct tile_tally tally)
{
    return tally.tiles >= 2 && tally.tiles * 4 >= tally.parts * 3;
}

/* The comma or semicolon that stands between the tiles of such a row, or 0. */
char tile_text_find_joint(const struct level_format *format, const char *cell);

#endif
