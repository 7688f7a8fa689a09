#include "data/typed_grid.h"

#include <ctype.h>
#include <string.h>

#include "data/level_grid.h"
#include "data/tile_text.h"

struct grid {
    const struct level_format *format;
    const struct row *first, *end;
};

static struct grid grid_from(const struct sheet *sheet, size_t start,
                             const struct level_format *format)
{
    return (struct grid){format, sheet->rows + start, sheet->rows + sheet->count};
}

static bool has_words(const char *cell)
{
    return cell[text_word_size(cell)] != '\0';
}

static bool is_spaced(const struct level_format *format, const char *cell)
{
    if (!has_words(cell))
        return false;
    struct tile_tally tally = tile_text_count_words(format, cell);
    return tally.parts > 1 && tally.tiles > (format->is_tile(cell) ? 1 : 0);
}

/* The tiles that only a picture would explain, less those that stand apart. */
static int weigh_as_picture(const struct level_format *format, const struct row *row)
{
    if (row->count != 1)
        return -(int)row->count;
    struct tile_tally words = tile_text_count_words(format, row->cells[0]);
    struct tile_tally characters = tile_text_count_characters(format, row->cells[0]);
    bool is_drawn = words.tiles < words.parts && tile_tally_is_row(characters);
    return is_drawn ? (int)characters.tiles - 2 * (int)words.tiles : -(int)words.tiles;
}

/* One row cannot tell: "#   #" is two tiles or five. */
static bool is_picture(struct grid grid)
{
    int weight = 0;
    for (const struct row *row = grid.first; row < grid.end; row++)
        weight += weigh_as_picture(grid.format, row);
    return weight > 0;
}

static bool starts_with_word(const char *cell)
{
    size_t letters = 0;
    while (isalpha((unsigned char)cell[letters]))
        letters++;
    return letters >= strlen("par");
}

/* A rule of '#' may stand above the metadata, so only the lines below the last word count. */
static size_t find_picture(const struct sheet *sheet, const struct level_format *format)
{
    size_t start = sheet->count;
    for (size_t i = sheet->count; i-- > 0 && !starts_with_word(row_cell(&sheet->rows[i], 0));)
        if (sheet->rows[i].count)
            start = i;
    return is_picture(grid_from(sheet, start, format)) ? start : sheet->count;
}

size_t typed_grid_find_start(const struct sheet *sheet, const struct level_format *format)
{
    size_t start = level_grid_find_start(sheet, format);
    if (sheet_find_row(sheet, "grid") < sheet->count)
        return start;
    size_t picture = start < sheet->count ? sheet->count : find_picture(sheet, format);
    if (picture < sheet->count)
        return picture;
    for (size_t i = 0; i < start; i++) {
        const char *cell = row_cell(&sheet->rows[i], 0);
        if (!starts_with_word(cell) && tile_tally_is_row(tile_text_count_words(format, cell)))
            return i;
    }
    return start;
}

static size_t indent_of(const char *line)
{
    return (size_t)(text_width(line) - text_width(text_after_blanks(line)));
}

/* The indent that the rows of one cell share, as all that is pasted from a manual has one. */
static size_t find_margin(struct recut *recut, struct grid grid)
{
    size_t margin = SIZE_MAX;
    for (const struct row *row = grid.first; row < grid.end; row++)
        if (row->count == 1 && indent_of(recut_line(recut, row)) < margin)
            margin = indent_of(recut_line(recut, row));
    return margin;
}

static void split_picture_row(struct recut *recut, const struct row *row, size_t margin)
{
    for (size_t i = margin; i < indent_of(recut_line(recut, row)); i++)
        recut_add(recut, row, "", 0);
    for (const char *next = row->cells[0]; *next;) {
        const char *tile = next;
        text_next_character(&next);
        recut_add(recut, row, tile, (size_t)(next - tile));
    }
}

/* "12" is one tile or two, and "K2" too. Such a row is left whole, to be refused. */
static bool has_long_tile(const struct level_format *format, const char *cell)
{
    for (; cell[0] && cell[1]; cell++)
        if (isalnum((unsigned char)cell[0]) &&
            (isdigit((unsigned char)cell[1]) || cell[1] == ':') &&
            format->is_tile((char[]){cell[0], cell[1], '\0'}))
            return true;
    return false;
}

static void split_picture(struct recut *recut, struct grid grid)
{
    size_t margin = find_margin(recut, grid);
    for (const struct row *row = grid.first; row < grid.end; row++)
        if (row->count == 1 && !has_long_tile(grid.format, row->cells[0]) &&
            tile_text_count_characters(grid.format, row->cells[0]).tiles)
            split_picture_row(recut, row, margin);
}

/* Returns whether it had spaces between tiles. */
static bool split_spaced_row(struct recut *recut, const struct row *row,
                             const struct level_format *format)
{
    size_t first = 0;
    while (first < row->count && !is_spaced(format, row->cells[first]))
        first++;
    if (first == row->count)
        return false;
    if (first == 0 && row->count > 1 && recut_may_be_one_text(recut, row)) {
        recut_add_words(recut, row, recut_line(recut, row));
        return true;
    }
    for (size_t i = 0; i < row->count; i++) {
        if (is_spaced(format, row->cells[i]))
            recut_add_words(recut, row, row->cells[i]);
        else
            recut_add(recut, row, row->cells[i], strlen(row->cells[i]));
    }
    return true;
}

/* The least that a tile starts after the one before it, and the most spaces before any. */
struct spacing {
    size_t pitch, gap;
};

static struct spacing measure_spacing(const char *line, size_t margin)
{
    struct spacing spacing = {SIZE_MAX, indent_of(line) - margin};
    for (const char *word = text_after_blanks(line); *word;) {
        size_t size = text_word_size(word);
        size_t gap = strspn(word + size, " ");
        word = text_after_blanks(word + size);
        if (*word && size + gap < spacing.pitch)
            spacing.pitch = size + gap;
        if (*word && gap > spacing.gap)
            spacing.gap = gap;
    }
    return spacing;
}

/* Where tabs were turned into spaces, empty cells have become wide gaps. */
static void warn_of_gap(struct recut *recut, struct grid grid, struct diagnostics *diag)
{
    size_t margin = find_margin(recut, grid);
    struct spacing all = {SIZE_MAX, 0};
    const struct row *widest = NULL;
    for (const struct row *row = grid.first; row < grid.end; row++) {
        if (row->count != 1)
            continue;
        struct spacing spacing = measure_spacing(recut_line(recut, row), margin);
        widest = spacing.gap > all.gap ? row : widest;
        all.gap = spacing.gap > all.gap ? spacing.gap : all.gap;
        all.pitch = spacing.pitch < all.pitch ? spacing.pitch : all.pitch;
    }
    if (widest && all.gap >= all.pitch)
        diag_warn(diag, row_location(widest, 0),
                  "spaces only separate tiles, so the wide gap in this row is closed up; put '.' "
                  "for each empty tile");
}

void typed_grid_split(struct recut *recut, size_t start, const struct level_format *format,
                      struct diagnostics *diag)
{
    struct grid grid = grid_from(recut->sheet, start, format);
    if (is_picture(grid)) {
        split_picture(recut, grid);
        return;
    }
    bool has_spaces = false;
    for (const struct row *row = grid.first; row < grid.end; row++)
        has_spaces |= split_spaced_row(recut, row, format);
    if (has_spaces)
        warn_of_gap(recut, grid, diag);
}
