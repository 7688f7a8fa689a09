#include "data/level_grid.h"

#include <string.h>

#include "base/number.h"
#include "data/tile_text.h"

struct ruler {
    const struct level_file *file;
    struct diagnostics *diag;
    const struct row *rows;
    int count; /* to the last that is not blank */
    int most_columns, most_rows;
    const char *limit; /* where those two come from */
};

size_t level_grid_find_start(const struct sheet *sheet, const struct level_format *format)
{
    size_t marker = sheet_find_row(sheet, "grid");
    if (marker < sheet->count)
        return marker + 1;
    size_t start = 0;
    while (start < sheet->count && !(sheet->rows[start].count &&
                                     tile_text_is_one(format, row_cell(&sheet->rows[start], 0))))
        start++;
    return start;
}

/* Without a 'grid' row they may have been meant as the top of the grid. */
static void warn_of_blanks_above(const struct level_file *file, struct diagnostics *diag)
{
    size_t first = file->grid_start;
    while (first > 0 && file->sheet->rows[first - 1].count == 0)
        first--;
    size_t count = file->grid_start - first;
    if (count == 0 || file->grid_start == file->sheet->count)
        return;
    struct location location = row_location(&file->sheet->rows[first], 0);
    if (count == 1)
        diag_warn(diag, location,
                  "a blank row above the grid is ignored; put a row that says 'grid' above it to "
                  "keep it, or in its place");
    else
        diag_warn(diag, location,
                  "%zu blank rows above the grid are ignored; to keep them, put a row that says "
                  "'grid' above them",
                  count);
}

/* Only of the first, as a spreadsheet may write every number so. */
static void warn_of_decimal_comma(const struct ruler *ruler)
{
    for (const struct row *row = ruler->rows; row < ruler->rows + ruler->count; row++) {
        for (size_t i = 0; i < row->count; i++) {
            int32_t tile;
            if (!strchr(row->cells[i], ',') ||
                number_parse_int(row->cells[i], 0, 99, &tile) != NUMBER_OK)
                continue;
            diag_warn(ruler->diag, row_location(row, i),
                      "'%s' is read as the one tile %d, since this file's cells are separated by "
                      "%s",
                      text_excerpt(row->cells[i]).text, tile,
                      sheet_separator_name(ruler->file->sheet->separator));
            return;
        }
    }
}

/* Returns the width of the widest row. */
static int check_width(const struct ruler *ruler)
{
    int widest = 0;
    for (int i = 0; i < int_min(ruler->count, ruler->most_rows); i++) {
        const struct row *row = &ruler->rows[i];
        if ((int)row->count > ruler->most_columns && widest <= ruler->most_columns)
            diag_error(ruler->diag, row_location(row, row->count - 1),
                       "the grid is wider than the %d tiles that %s", ruler->most_columns,
                       ruler->limit);
        widest = int_max(widest, (int)row->count);
    }
    return widest;
}

static void warn_of_blanks_inside(const struct ruler *ruler)
{
    for (int i = 0; i < int_min(ruler->count, ruler->most_rows); i++)
        if (ruler->rows[i].count == 0 && (i == 0 || ruler->rows[i - 1].count != 0))
            diag_warn(ruler->diag, row_location(&ruler->rows[i], 0),
                      "a blank row inside the grid is kept as empty tiles; put '.' in it if that "
                      "is meant");
}

static void check_height(const struct ruler *ruler)
{
    int filled = 0;
    const struct row *blank = NULL;
    for (int i = ruler->count; i-- > 0;) {
        filled += ruler->rows[i].count > 0;
        blank = ruler->rows[i].count ? blank : &ruler->rows[i];
    }
    if (ruler->count > ruler->most_rows && filled <= ruler->most_rows) {
        diag_error(ruler->diag, row_location(blank, 0),
                   "a blank row counts as a row of tiles, and makes the grid taller than the %d "
                   "that %s; remove it",
                   ruler->most_rows, ruler->limit);
        return;
    }
    warn_of_blanks_inside(ruler);
    if (ruler->count > ruler->most_rows)
        diag_error(ruler->diag, row_location(&ruler->rows[ruler->most_rows], 0),
                   "the grid is taller than the %d tiles that %s", ruler->most_rows, ruler->limit);
}

void level_grid_measure(struct level_file *file, const struct level_format *format,
                        struct diagnostics *diag)
{
    bool has_size = file->rows > 0;
    struct ruler ruler = {.file = file,
                          .diag = diag,
                          .rows = file->sheet->rows + file->grid_start,
                          .count = (int)(file->sheet->count - file->grid_start),
                          .most_columns = has_size ? file->columns : format->most_columns,
                          .most_rows = has_size ? file->rows : format->most_rows,
                          .limit = has_size ? "its 'size' row gives" : "are this game's limit"};
    while (ruler.count > 0 && ruler.rows[ruler.count - 1].count == 0)
        ruler.count--;
    warn_of_blanks_above(file, diag);
    warn_of_decimal_comma(&ruler);
    int widest = check_width(&ruler);
    check_height(&ruler);
    if (!has_size) {
        file->columns = int_min(widest, ruler.most_columns);
        file->rows = int_min(ruler.count, ruler.most_rows);
    }
}
