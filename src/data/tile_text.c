#include "data/tile_text.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

bool tile_text_is_one(const struct level_format *format, const char *cell)
{
    return !*cell || text_equals(cell, ".") || format->is_tile(cell);
}

struct tile_tally tile_text_count_words(const struct level_format *format, const char *cell)
{
    struct tile_tally tally = {0};
    char *copy = memory_copy_text(cell);
    char *rest = copy;
    bool goes_on = false;
    for (const char *word; (word = text_next_word(&rest));) {
        if (!goes_on && *word != ':') {
            tally.parts++;
            tally.tiles += tile_text_is_one(format, word);
        }
        goes_on = text_ends_with_nocase(word, ":") && format->is_tile(word);
    }
    free(copy);
    return tally;
}

struct tile_tally tile_text_count_characters(const struct level_format *format, const char *cell)
{
    struct tile_tally tally = {0};
    /* Where a wall is a '#', the other tiles are single characters too, or nearly all. */
    bool has_pictures = format->is_tile("#");
    for (; *(cell = text_after_blanks(cell)); text_next_character(&cell)) {
        tally.parts++;
        tally.tiles += has_pictures && tile_text_is_one(format, (char[]){*cell, '\0'});
    }
    return tally;
}

char tile_text_find_joint(const struct level_format *format, const char *cell)
{
    char joint = strchr(cell, ';') ? ';' : ',';
    if (!strchr(cell, joint))
        return 0;
    struct tile_tally tally = {0};
    char *copy = memory_copy_text(cell);
    for (char *rest = copy; rest; tally.parts++)
        tally.tiles += tile_text_is_one(format, sheet_take_cell(&rest, joint));
    free(copy);
    return (char)(tile_tally_is_row(tally) ? joint : 0);
}
