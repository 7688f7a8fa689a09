/* What the editor shows: the level, the palette beside it, and a line about what is going on. */
#include "ui/edit/editor.h"
#include "ui/widgets/footer.h"

#define PANEL_WIDTH 18
#define SHELF_ROW 5
#define SAMPLE_COLUMNS 4

static void mark_faults(const struct editor *editor)
{
    const struct diagnostics *faults = &editor->work.faults;
    struct tile tile;
    for (const struct diagnostic *fault = faults->items; fault < faults->items + faults->count;
         fault++)
        if (document_locate(&editor->work.document, fault->location, &tile))
            easel_highlight(&editor->easel, tile,
                            fault->severity == SEVERITY_ERROR ? STYLE_BADGE : STYLE_KEY);
}

/* What the tool in hand would paint. */
static void mark_tool(const struct editor *editor)
{
    struct paintbrush brush = {"x", false};
    struct rect area = tiles_span(editor->anchor, editor->cursor);
    struct tile corner = {area.column, area.row};
    struct tiles shape =
        tiles_new(&(struct game_editing){0}, (struct extent){area.columns, area.rows});
    if (editor->tool == TOOL_LINE)
        tiles_line(
            &shape,
            (struct tile){editor->anchor.column - corner.column, editor->anchor.row - corner.row},
            (struct tile){editor->cursor.column - corner.column, editor->cursor.row - corner.row},
            brush);
    else
        tiles_box(&shape, (struct rect){0, 0, area.columns, area.rows}, editor->tool != TOOL_BOX,
                  brush);
    for (struct tile tile = {0, 0}; tile.row < area.rows; tile.row++)
        for (tile.column = 0; tile.column < area.columns; tile.column++)
            if (*tiles_at(&shape, tile))
                easel_highlight(&editor->easel,
                                (struct tile){corner.column + tile.column, corner.row + tile.row},
                                STYLE_SELECTED);
    tiles_free(&shape);
}

static void draw_shelf(struct editor *editor, const struct canvas *shelf)
{
    const struct swatches *tiles = &editor->work.tiles;
    int chosen = editor_brush_index(editor);
    bool is_wide =
        work_editing(&editor->work)->tile_columns == 1; /* its things are wider than a tile */
    int first = int_clamp(editor->first_on_shelf, chosen - shelf->rows + 2, chosen - 1);
    editor->first_on_shelf = first = int_clamp(first, 0, int_max(0, tiles->count - shelf->rows));
    editor->shelf =
        (struct rect){shelf->left, shelf->top, shelf->columns, int_min(shelf->rows, tiles->count)};
    for (int row = 0; row < editor->shelf.rows; row++) {
        const struct swatch *swatch = &tiles->items[first + row];
        struct canvas sample = canvas_part(shelf, (struct rect){1, row, SAMPLE_COLUMNS, 1});
        bool is_chosen = first + row == chosen;
        bool is_typed = is_chosen && !text_equals(swatch->cell, editor->brush.cell);
        canvas_text(shelf, 0, row, is_chosen ? ">" : "", STYLE_HEADING);
        easel_draw_swatch(&sample, 0, 0, int_max(2, work_editing(&editor->work)->tile_columns),
                          swatch);
        canvas_text(
            shelf, 2 + (is_wide ? SAMPLE_COLUMNS : work_editing(&editor->work)->tile_columns), row,
            is_typed ? editor->brush.cell : swatch->name, is_chosen ? STYLE_SELECTED : STYLE_TEXT);
    }
}

static struct phrase name_cursor(const struct editor *editor)
{
    const struct document *document = &editor->work.document;
    struct tile cursor = editor->cursor;
    if (work_editing(&editor->work)->place_key)
        return text_format("%d,%d", cursor.column, cursor.row);
    return diag_cell_name(
        (struct location){.line = (uint32_t)document->grid_start + (uint32_t)cursor.row + 1,
                          .column = (uint32_t)cursor.column + 1});
}

static void draw_panel(struct editor *editor, const struct canvas *panel)
{
    const struct work *work = &editor->work;
    const struct diagnostics *faults = &work->faults;
    const char *cell = tiles_at(&work->document.tiles, editor->cursor);
    bool is_unsaved = work_is_unsaved(work) || !work->on_disk.name;
    canvas_text(panel, 0, 0, text_shorten(source_base_name(work_path(work)), panel->columns).text,
                STYLE_HEADING);
    canvas_text(panel, 0, 1, is_unsaved ? "not saved" : "saved",
                is_unsaved ? STYLE_VALUE : STYLE_QUIET);
    canvas_text(
        panel, 0, 2,
        faults->errors
            ? text_format("%u error%s", faults->errors, faults->errors > 1 ? "s" : "").text
        : faults->warnings
            ? text_format("%u warning%s", faults->warnings, faults->warnings > 1 ? "s" : "").text
            : "no faults",
        faults->errors     ? STYLE_DANGER
        : faults->warnings ? STYLE_KEY
                           : STYLE_QUIET);
    canvas_text(panel, canvas_text(panel, 0, 3, name_cursor(editor).text, STYLE_QUIET) + 1, 3, cell,
                STYLE_VALUE);
    struct canvas shelf =
        canvas_part(panel, (struct rect){0, SHELF_ROW, panel->columns, panel->rows - SHELF_ROW});
    draw_shelf(editor, &shelf);
}

/* The one at the cursor, or else the first error, or else the first. */
static const struct diagnostic *fault_to_tell(const struct editor *editor)
{
    const struct diagnostics *faults = &editor->work.faults;
    struct tile tile;
    for (const struct diagnostic *fault = faults->items; fault < faults->items + faults->count;
         fault++)
        if (document_locate(&editor->work.document, fault->location, &tile) &&
            tile.column == editor->cursor.column && tile.row == editor->cursor.row)
            return fault;
    return faults->errors ? diag_first_error(faults) : faults->count ? faults->items : NULL;
}

static void draw_status(const struct editor *editor, const struct canvas *line)
{
    static const char *const tools[] = {
        [TOOL_LINE] = "Line: move to its other end.",
        [TOOL_BOX] = "Box: move to the opposite corner.",
        [TOOL_BLOCK] = "Filled box: move to the opposite corner.",
        [TOOL_COPY] = "Copy: move to the opposite corner.",
        [TOOL_MIRROR] =
            "Mirror: Space copies this half to the other side; or mark a part to turn over.",
        [TOOL_FLIP] = "Flip: Space copies this half up or down; or mark a part to turn over."};
    const struct diagnostic *fault = fault_to_tell(editor);
    struct phrase text = text_format("%s: %s", editor->brush.name, editor->brush.effect);
    unsigned style = STYLE_VALUE;
    if (*editor->message.text) {
        text = editor->message;
    } else if (editor->tool) {
        text = text_format("%s", tools[editor->tool]);
    } else if (editor->tryout.task != TRYOUT_IDLE) {
        text = editor->tryout.verdict;
    } else if (fault) {
        text = text_format("%s", fault->cause);
        style = fault->severity == SEVERITY_ERROR ? STYLE_DANGER : STYLE_KEY;
    } else {
        style = STYLE_QUIET;
    }
    canvas_text(line, 1, 0, text_shorten(text.text, line->columns - 1).text, style);
}

static void name_keys(const struct editor *editor, struct footer *footer)
{
    const char *offer = tryout_offer(&editor->tryout);
    footer->badge = editor->is_pen_down ? "PEN DOWN" : NULL;
    if (editor->tool) {
        footer_add(footer, "Arrows", "move");
        footer_add(footer, "Space", editor->tool == TOOL_COPY ? "copy" : "done");
        if (editor->tool <= TOOL_COPY)
            footer_add(footer, "x", editor->tool == TOOL_COPY ? "cut" : "erase it");
        footer_add(footer, "Esc", "never mind");
        return;
    }
    if (offer)
        footer_add(footer, "Enter", offer);
    if (editor->tryout.task != TRYOUT_IDLE || editor->is_pen_down)
        footer_add(footer, "Esc", editor->is_pen_down ? "lift" : "clear");
    footer_add(footer, "Space", "paint");
    footer_add(footer, "x", "erase");
    if (editor->work.faults.count)
        footer_add(footer, "n", "fault");
    else
        footer_add(footer, "Tab", "tiles");
    if (work_editing(&editor->work)->wave_key)
        footer_add(footer, "w", "wave");
    footer_add(footer, "p", "play");
    footer_add(footer, "s", "save");
    footer_add(footer, "?", "more");
    footer_add(footer, "q", "leave");
    footer_add(footer, "u", "undo");
    footer_add(footer, "e", "details");
}

void editor_draw(struct screen *screen, struct app *app, const struct canvas *canvas,
                 struct footer *footer)
{
    struct editor *editor = (struct editor *)screen;
    int rows = canvas->rows - 1;
    struct canvas pane =
        canvas_part(canvas, (struct rect){0, 0, canvas->columns - PANEL_WIDTH, rows});
    struct canvas panel =
        canvas_part(canvas, (struct rect){pane.columns + 1, 0, PANEL_WIDTH - 1, rows});
    struct canvas line = canvas_part(canvas, (struct rect){0, rows, canvas->columns, 1});
    (void)app;
    editor_keep_cursor_inside(editor);
    easel_draw(&editor->easel, &editor->work, editor->cursor, &pane);
    tryout_draw(&editor->tryout, &editor->easel);
    mark_faults(editor);
    if (editor->tool)
        mark_tool(editor);
    easel_highlight(&editor->easel, editor->cursor, STYLE_SELECTED);
    draw_panel(editor, &panel);
    draw_status(editor, &line);
    name_keys(editor, footer);
}
