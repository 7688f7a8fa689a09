#include "ui/edit/painting.h"

void painting_take_tiles(struct editor *editor, struct app *app, struct tiles *tiles, bool amends)
{
    uint64_t revision = editor->work.revision;
    document_set_tiles(&editor->work.document, tiles);
    work_note_change(&editor->work, app, amends);
    editor->stroke_revision =
        amends || editor->work.revision != revision ? editor->work.revision : 0;
}

void painting_stroke(struct editor *editor, struct app *app, struct tile from,
                     struct paintbrush brush, bool goes_on)
{
    struct tiles tiles = document_copy_tiles(&editor->work.document);
    tiles_line(&tiles, from, editor->cursor, brush);
    painting_take_tiles(editor, app, &tiles,
                        goes_on && editor->stroke_revision == editor->work.revision);
}

/* Copies the half that the tile is in onto the other half. What there is only one of stays. */
static void mirror_half(struct editor *editor, struct tiles *tiles, enum axis axis)
{
    struct tiles turned = document_copy_tiles(&editor->work.document);
    bool is_across = axis == AXIS_ACROSS;
    int size = is_across ? tiles->size.columns : tiles->size.rows;
    bool is_first_half = 2 * (is_across ? editor->cursor.column : editor->cursor.row) < size;
    tiles_flip(&turned, axis);
    for (struct tile tile = {0, 0}; tile.row < tiles->size.rows; tile.row++) {
        for (tile.column = 0; tile.column < tiles->size.columns; tile.column++) {
            int past_middle = 2 * (is_across ? tile.column : tile.row) + 1 - size;
            const struct swatch *old = work_swatch_for(&editor->work, tiles_at(tiles, tile));
            const struct swatch *image = work_swatch_for(&editor->work, tiles_at(&turned, tile));
            if (past_middle && (past_middle > 0) == is_first_half && !(old && old->is_single))
                tiles_put(tiles, tile, image && image->is_single ? "" : tiles_at(&turned, tile));
        }
    }
    tiles_free(&turned);
}

static void mirror(struct editor *editor, struct tiles *tiles, struct rect area, enum axis axis)
{
    if (area.columns == 1 && area.rows == 1) {
        mirror_half(editor, tiles, axis);
        return;
    }
    struct tiles part = tiles_cut(tiles, area);
    tiles_flip(&part, axis);
    tiles_paste(tiles, &part, (struct tile){area.column, area.row});
    tiles_free(&part);
}

static void finish_tool(struct editor *editor, struct app *app, struct paintbrush brush)
{
    struct tiles tiles = document_copy_tiles(&editor->work.document);
    struct rect area = tiles_span(editor->anchor, editor->cursor);
    enum tool tool = editor->tool;
    editor->tool = TOOL_NONE;
    if (tool == TOOL_LINE) {
        tiles_line(&tiles, editor->anchor, editor->cursor, brush);
    } else if (tool == TOOL_BOX || tool == TOOL_BLOCK) {
        tiles_box(&tiles, area, tool == TOOL_BLOCK, brush);
    } else if (tool == TOOL_COPY) {
        tiles_free(&editor->clip);
        editor->clip = tiles_cut(&tiles, area);
        editor->message =
            text_format("Copied %d x %d. v pastes it at the cursor.", area.columns, area.rows);
        if (!*brush.cell)
            tiles_box(&tiles, area, true, PAINTING_ERASER);
    } else {
        mirror(editor, &tiles, area, tool == TOOL_MIRROR ? AXIS_ACROSS : AXIS_DOWN);
    }
    painting_take_tiles(editor, app, &tiles, false);
}

void painting_apply(struct editor *editor, struct app *app, struct paintbrush brush)
{
    if (editor->tool)
        finish_tool(editor, app, brush);
    else
        painting_stroke(editor, app, editor->cursor, brush, false);
}

void painting_take_tool(struct editor *editor, struct app *app, enum tool tool)
{
    if (editor->tool == tool) {
        finish_tool(editor, app, painting_brush(editor));
        return;
    }
    editor->anchor = editor->tool ? editor->anchor : editor->cursor;
    editor->tool = tool;
    editor->is_pen_down = false;
}

void painting_fill_or_paste(struct editor *editor, struct app *app, bool fills)
{
    struct tiles tiles = document_copy_tiles(&editor->work.document);
    if (fills)
        tiles_fill(&tiles, editor->cursor, painting_brush(editor));
    else if (editor->clip.cells)
        tiles_paste(&tiles, &editor->clip, editor->cursor);
    else
        editor->message = text_format("Nothing has been copied: c marks what to copy.");
    painting_take_tiles(editor, app, &tiles, false);
}
