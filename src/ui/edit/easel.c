#include "ui/edit/easel.h"

#include "draw/slab.h"

#define MARGIN_COLUMNS 6
#define MARGIN_ROWS 2

void easel_free(struct easel *easel)
{
    canvas_free(&easel->picture);
}

/* In the picture. */
static struct rect cells_of(const struct easel *easel, struct tile tile)
{
    const struct view *view = &easel->view;
    struct vec from = view_to_cells(view, (struct vec){FIXED(tile.column), FIXED(tile.row)});
    struct vec to = view_to_cells(view, (struct vec){FIXED(tile.column + 1), FIXED(tile.row + 1)});
    return (struct rect){view->field.column + fixed_round(from.x),
                         view->field.row + fixed_round(from.y),
                         int_max(1, fixed_round(to.x) - fixed_round(from.x)),
                         int_max(1, fixed_round(to.y) - fixed_round(from.y))};
}

int easel_draw_swatch(const struct canvas *canvas, int column, int row, int columns,
                      const struct swatch *swatch)
{
    if (*swatch->sample)
        return canvas_text(canvas, column + int_max(0, columns - text_width(swatch->sample)) / 2,
                           row, swatch->sample, swatch->style);
    slab_draw(canvas, (struct rect){column, row, columns, 1}, swatch->style, swatch->style);
    return column + columns;
}

static void open_picture(struct easel *easel, const struct work *work, struct extent size)
{
    canvas_free(&easel->picture);
    easel->picture = canvas_new(size);
    easel->picture.theme = &work->model.run.level->theme;
    canvas_clear(&easel->picture);
}

/* The size at which a tile is as small as it can be. */
static struct extent least_size(const struct work *work)
{
    struct extent size = work->document.tiles.size;
    return (struct extent){size.columns * work_editing(work)->tile_columns + 2, size.rows + 2};
}

static void draw_as_played(struct easel *easel, const struct work *work)
{
    const struct run *run = &work->model.run;
    struct extent whole = run->game->drawing->whole_size(run->level->layout);
    struct extent least = least_size(work);
    struct extent fitting = {int_clamp(easel->room.columns, least.columns, whole.columns),
                             int_clamp(easel->room.rows, least.rows, whole.rows)};
    open_picture(easel, work, least.columns < whole.columns ? fitting : whole);
    struct scene scene = run_scene(&run->attempt);
    scene.framing = FRAMING_WHOLE;
    easel->view =
        run->game->drawing->draw(run->attempt.state, run->level->layout, &scene, &easel->picture);
}

static void draw_as_swatches(struct easel *easel, const struct work *work)
{
    const struct tiles *tiles = &work->document.tiles;
    int columns = work_editing(work)->tile_columns;
    open_picture(easel, work, least_size(work));
    easel->view = (struct view){.field = {1, 1, tiles->size.columns * columns, tiles->size.rows},
                                .scale = {FIXED(columns), FIXED_ONE}};
    canvas_frame(&easel->picture, canvas_area(&easel->picture), STYLE_FRAME);
    for (struct tile tile = {0, 0}; tile.row < tiles->size.rows; tile.row++) {
        for (tile.column = 0; tile.column < tiles->size.columns; tile.column++) {
            const char *cell = tiles_at(tiles, tile);
            const struct swatch *swatch = *cell ? work_swatch_for(work, cell) : NULL;
            struct rect cells = cells_of(easel, tile);
            if (swatch)
                easel_draw_swatch(&easel->picture, cells.column, cells.row, columns, swatch);
            else if (*cell)
                canvas_text(
                    &easel->picture, cells.column, cells.row,
                    text_format("%.*s", columns, text_shorten(cell, TILE_TEXT_SIZE).text).text,
                    STYLE_VALUE);
        }
    }
}

/* So that an empty place can be counted. Where tiles are one cell wide, only some get one. */
static void dot_empty_tiles(const struct easel *easel, const struct work *work)
{
    enum { NARROW_STRIDE = 5 };
    const struct tiles *tiles = &work->document.tiles;
    int stride = work_editing(work)->tile_columns > 1 ? 1 : NARROW_STRIDE;
    for (struct tile tile = {0, 0}; tile.row < tiles->size.rows; tile.row++) {
        for (tile.column = 0; tile.column < tiles->size.columns; tile.column += stride) {
            struct rect cells = cells_of(easel, tile);
            struct tile at = {cells.column + (cells.columns - 1) / 2,
                              cells.row + (cells.rows - 1) / 2};
            const struct cell *cell = canvas_at(&easel->picture, at.column, at.row);
            if (cell && cell->glyph == ' ' && cell->is_scenery && !*tiles_at(tiles, tile))
                canvas_ink(&easel->picture, at.column, at.row, '.', STYLE_STAR);
        }
    }
}

static int scroll_to(int scroll, int first, int size, int margin, int shown, int whole)
{
    margin = int_min(margin, (shown - size) / 2);
    return int_clamp(int_clamp(scroll, first + size + margin - shown, first - margin), 0,
                     int_max(0, whole - shown));
}

void easel_draw(struct easel *easel, const struct work *work, struct tile focus,
                const struct canvas *pane)
{
    if (easel->revision != work->revision || easel->room.columns != pane->columns ||
        easel->room.rows != pane->rows) {
        easel->revision = work->revision;
        easel->room = (struct extent){pane->columns, pane->rows};
        (work->is_sound ? draw_as_played : draw_as_swatches)(easel, work);
        dot_empty_tiles(easel, work);
    }
    struct rect cells = cells_of(easel, focus);
    easel->pane = *pane;
    easel->scroll = (struct tile){
        scroll_to(easel->scroll.column, cells.column, cells.columns,
                  easel->is_pointed ? 0 : MARGIN_COLUMNS, pane->columns, easel->picture.columns),
        scroll_to(easel->scroll.row, cells.row, cells.rows, easel->is_pointed ? 0 : MARGIN_ROWS,
                  pane->rows, easel->picture.rows)};
    for (int row = 0; row < pane->rows; row++) {
        for (int column = 0; column < pane->columns; column++) {
            const struct cell *cell =
                canvas_at(&easel->picture, easel->scroll.column + column, easel->scroll.row + row);
            if (cell)
                *canvas_at(pane, column, row) = *cell;
        }
    }
}

static struct rect cells_in_pane(const struct easel *easel, struct tile tile)
{
    struct rect cells = cells_of(easel, tile);
    cells.column -= easel->scroll.column;
    cells.row -= easel->scroll.row;
    return cells;
}

void easel_highlight(const struct easel *easel, struct tile tile, unsigned style)
{
    struct rect cells = cells_in_pane(easel, tile);
    for (int i = 0; i < cells.columns * cells.rows; i++) {
        struct tile at = {cells.column + i % cells.columns, cells.row + i / cells.columns};
        struct cell *cell = canvas_at(&easel->pane, at.column, at.row);
        const struct cell *plain = canvas_at(&easel->picture, at.column + easel->scroll.column,
                                             at.row + easel->scroll.row);
        if (!cell || !plain)
            continue;
        canvas_restyle(&easel->pane, at.column, at.row, style);
        /* Without colour, that is all that tells it from a solid tile. */
        cell->emphasis = plain->emphasis & EMPHASIS_SOLID ? EMPHASIS_BOLD : EMPHASIS_SOLID;
    }
}

void easel_write(const struct easel *easel, struct tile tile, const char *text, unsigned style)
{
    struct rect cells = cells_in_pane(easel, tile);
    canvas_text(&easel->pane, cells.column + int_max(0, cells.columns - text_width(text)) / 2,
                cells.row + (cells.rows - 1) / 2, text, style);
}

bool easel_find_tile(const struct easel *easel, const struct work *work, struct key mouse,
                     struct tile *tile)
{
    const struct canvas *pane = &easel->pane;
    struct tile at = {mouse.column - pane->left, mouse.row - pane->top};
    if (at.column < 0 || at.column >= pane->columns || at.row < 0 || at.row >= pane->rows)
        return false;
    struct vec place =
        view_to_tiles(&easel->view, at.column + easel->scroll.column - easel->view.field.column,
                      at.row + easel->scroll.row - easel->view.field.row);
    *tile = (struct tile){fixed_floor(place.x), fixed_floor(place.y)};
    return place.x >= 0 && place.y >= 0 && tile->column < work->document.tiles.size.columns &&
           tile->row < work->document.tiles.size.rows;
}
