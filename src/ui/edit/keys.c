/* What keys and the mouse do in the editor. */
#include <stdlib.h>
#include <string.h>

#include "base/number.h"
#include "ui/edit/ask.h"
#include "ui/edit/painting.h"

#define PAGE_COLUMNS 10
#define WAVE_REACH 8 /* columns to the right of a wave in which the cursor is on it */

static void take_brush(void *context, struct app *app, const char *cell)
{
    struct editor *editor = context;
    const struct swatch *like = work_swatch_for(&editor->work, cell);
    (void)app;
    editor->brush = like ? swatch_of(cell, like->sample, like->style, like->name, like->effect)
                         : swatch_of(cell, "?", STYLE_VALUE, cell, "no tile of the palette");
    editor->brush.is_single = like && like->is_single;
}

static void pick_up(struct editor *editor, struct app *app)
{
    const char *cell = tiles_at(&editor->work.document.tiles, editor->cursor);
    if (*cell)
        take_brush(editor, app, cell);
    else
        editor->message = text_format("There is no tile here to take. x erases.");
}

static void turn_brush(struct editor *editor, int step)
{
    editor->brush =
        editor->work.tiles
            .items[int_wrap(editor_brush_index(editor) + step, editor->work.tiles.count)];
}

static struct phrase check_cell(void *context, const char *text)
{
    (void)context;
    return !*text || strpbrk(text, " \"") || strlen(text) >= TILE_TEXT_SIZE
               ? text_format("A tile is one short word.")
               : (struct phrase){""};
}

static void paint_typed(void *context, struct app *app, const char *cell)
{
    take_brush(context, app, cell);
    painting_apply(context, app, painting_brush(context));
}

static bool read_size(const struct editor *editor, const char *text, struct extent *size)
{
    const struct level_format *format = &editor->work.document.game->format;
    struct phrase words = text_format("%s", text);
    char *rest = words.text;
    for (char *times; (times = strpbrk(words.text, "xX,"));)
        *times = ' ';
    const char *columns = text_next_word(&rest);
    const char *rows = text_next_word(&rest);
    return columns && rows && !text_next_word(&rest) &&
           number_parse_int(columns, 1, format->most_columns, &size->columns) == NUMBER_OK &&
           number_parse_int(rows, 1, format->most_rows, &size->rows) == NUMBER_OK;
}

static struct phrase check_size(void *context, const char *text)
{
    return read_size(context, text, &(struct extent){0})
               ? (struct phrase){""}
               : text_format("Give two numbers within those ranges.");
}

static void resize(void *context, struct app *app, const char *text)
{
    struct editor *editor = context;
    struct extent size = {1, 1};
    read_size(editor, text, &size);
    struct tiles tiles =
        tiles_cut(&editor->work.document.tiles, (struct rect){0, 0, size.columns, size.rows});
    painting_take_tiles(editor, app, &tiles, false);
}

static void ask_size(struct editor *editor, struct app *app)
{
    const struct level_format *format = &editor->work.document.game->format;
    struct extent size = editor->work.document.tiles.size;
    if (work_editing(&editor->work)->is_size_fixed)
        editor->message =
            text_format("This game's field is always %d x %d.", size.columns, size.rows);
    else
        ask_text(app,
                 (struct text_question){"Size",
                                        text_format("Columns, 1 to %d, and rows, 1 to %d. It grows "
                                                    "and shrinks at the right and the bottom.",
                                                    format->most_columns, format->most_rows)
                                            .text,
                                        text_format("%d %d", size.columns, size.rows).text,
                                        check_size, resize, editor});
}

static void open_wave(struct editor *editor, struct app *app)
{
    struct document *document = &editor->work.document;
    const struct game_editing *editing = work_editing(&editor->work);
    size_t found = DOCUMENT_NO_LINE;
    for (size_t line = 0; line < document->grid_start; line++) {
        int32_t column = document_wave_column(document, line);
        found = column >= 0 && column <= editor->cursor.column &&
                        editor->cursor.column < column + WAVE_REACH
                    ? line
                    : found;
    }
    if (found == DOCUMENT_NO_LINE) {
        found = document_add_row(
            document, (struct new_row){editing->wave_key,
                                       text_format("%d lock", editor->cursor.column).text, false});
        work_note_change(&editor->work, app, false);
    }
    muster_open(app, &editor->work, found);
}

static void go_to_fault(struct editor *editor, struct app *app)
{
    struct diagnostics *faults = &editor->work.faults;
    struct diagnostics one = {0};
    if (!faults->count) {
        editor->message = text_format("It has no faults.");
        return;
    }
    const struct diagnostic *fault = &faults->items[editor->fault++ % faults->count];
    struct tile tile;
    if (document_locate(&editor->work.document, fault->location, &tile))
        editor->cursor = tile;
    diag_add(&one, fault);
    app_report(app, &one);
    diag_free(&one);
}

static void step_history(struct editor *editor, struct app *app, int step)
{
    if (!work_step(&editor->work, app, step))
        editor->message = text_format("There is nothing to %s.", step < 0 ? "undo" : "redo");
    editor->is_pen_down = false;
}

static bool move_cursor(struct editor *editor, struct app *app, int code)
{
    struct tile from = editor->cursor;
    struct tile *cursor = &editor->cursor;
    if (code < KEY_CODE_UP || code > KEY_CODE_PAGE_DOWN)
        return false;
    cursor->column += (code == KEY_CODE_RIGHT) - (code == KEY_CODE_LEFT) +
                      PAGE_COLUMNS * ((code == KEY_CODE_PAGE_DOWN) - (code == KEY_CODE_PAGE_UP));
    cursor->row += (code == KEY_CODE_DOWN) - (code == KEY_CODE_UP);
    cursor->column = code == KEY_CODE_HOME ? 0 : code == KEY_CODE_END ? INT32_MAX : cursor->column;
    editor_keep_cursor_inside(editor);
    if (editor->is_pen_down)
        painting_stroke(editor, app, from, painting_brush(editor), true);
    return true;
}

static enum tool tool_of_key(int code)
{
    static const int codes[] = {[TOOL_LINE] = 'l', [TOOL_BOX] = 'b',    [TOOL_BLOCK] = 'B',
                                [TOOL_COPY] = 'c', [TOOL_MIRROR] = 'm', [TOOL_FLIP] = 'M'};
    for (size_t tool = TOOL_LINE; tool < COUNT_OF(codes); tool++)
        if (codes[tool] == code)
            return (enum tool)tool;
    return TOOL_NONE;
}

static bool use_paint_key(struct editor *editor, struct app *app, int code)
{
    enum tool tool = tool_of_key(code);
    if (tool) {
        painting_take_tool(editor, app, tool);
    } else if (code == ' ' || code == KEY_CODE_ENTER) {
        painting_apply(editor, app, painting_brush(editor));
    } else if (code == 'x' || code == KEY_CODE_DELETE || code == KEY_CODE_BACKSPACE) {
        painting_apply(editor, app, PAINTING_ERASER);
    } else if (code == 'd') {
        editor->tool = TOOL_NONE;
        editor->is_pen_down = !editor->is_pen_down;
        if (editor->is_pen_down)
            painting_apply(editor, app, painting_brush(editor));
    } else if (code == 'f' || code == 'v') {
        painting_fill_or_paste(editor, app, code == 'f');
    } else if (code == '[' || code == ']') {
        turn_brush(editor, code == '[' ? -1 : 1);
    } else if (code == 'u' || code == 'r') {
        step_history(editor, app, code == 'u' ? -1 : 1);
    } else {
        return false;
    }
    return true;
}

static void use_command(struct editor *editor, struct app *app, int code)
{
    struct work *work = &editor->work;
    switch (code) {
    case KEY_CODE_TAB:
        picker_open(app, work, &editor->brush);
        break;
    case 'i':
        pick_up(editor, app);
        break;
    case 't':
        ask_text(app, (struct text_question){
                          "Type a tile",
                          "As the file has it. It is painted here, and becomes the brush.",
                          tiles_at(&work->document.tiles, editor->cursor), check_cell, paint_typed,
                          editor});
        break;
    case 'z':
        ask_size(editor, app);
        break;
    case 'e':
        details_open(app, work, editor->cursor);
        break;
    case 'g':
        dials_open(app, work);
        break;
    case 'w':
        if (work_editing(work)->wave_key)
            open_wave(editor, app);
        break;
    case 'n':
        go_to_fault(editor, app);
        break;
    case 'p':
    case 'P':
        tryout_play(work, app, code == 'P' ? &editor->cursor : NULL);
        break;
    case 'o':
        tryout_solve(&editor->tryout, work, app);
        break;
    case 'y':
        tryout_test(&editor->tryout, work, app);
        break;
    case 's':
        editor_save(editor, app);
        break;
    case '?':
        editor_help_open(app, work);
        break;
    case 'q':
        editor_leave(editor, app);
        break;
    default:
        break;
    }
}

static void use_mouse(struct editor *editor, struct app *app, struct key key)
{
    struct tile from = editor->cursor;
    struct tile tile;
    struct rect shelf = editor->shelf;
    bool is_click = key.kind == KEY_CLICK;
    struct paintbrush brush = key.button == MOUSE_RIGHT ? PAINTING_ERASER : painting_brush(editor);
    if (is_click && key.button >= MOUSE_WHEEL_UP) {
        turn_brush(editor, key.button == MOUSE_WHEEL_UP ? -1 : 1);
    } else if (is_click && key.column >= shelf.column && key.row >= shelf.row &&
               key.row < shelf.row + shelf.rows) {
        editor->brush = editor->work.tiles.items[int_min(
            editor->first_on_shelf + key.row - shelf.row, editor->work.tiles.count - 1)];
    } else if ((is_click || key.is_dragged || editor->tool) &&
               easel_find_tile(&editor->easel, &editor->work, key, &tile)) {
        editor->cursor = tile;
        editor->easel.is_pointed = true;
        if (key.button == MOUSE_MIDDLE)
            pick_up(editor, app);
        else if (is_click)
            painting_apply(editor, app, brush);
        else if (!editor->tool)
            painting_stroke(editor, app, from, brush, true);
    }
}

void editor_key(struct screen *screen, struct app *app, struct key key)
{
    struct editor *editor = (struct editor *)screen;
    editor_keep_cursor_inside(editor);
    if (key.kind != KEY_MOTION || key.is_dragged) {
        editor->message = (struct phrase){""};
        editor->idle_ticks = 0;
        app_dismiss_notice(app);
    }
    if (key.kind != KEY_PRESS) {
        use_mouse(editor, app, key);
        return;
    }
    editor->easel.is_pointed = false;
    if (key.code == KEY_CODE_ESCAPE) {
        editor->tool = TOOL_NONE;
        editor->is_pen_down = false;
        tryout_stop(&editor->tryout);
    } else if (key.code == KEY_CODE_ENTER && !editor->tool && tryout_offer(&editor->tryout)) {
        if (editor->tryout.task == TRYOUT_TESTED)
            editor->message = text_format("The level has those medals now. e shows them.");
        tryout_accept(&editor->tryout, &editor->work, app);
    } else if (!move_cursor(editor, app, key.code) && !use_paint_key(editor, app, key.code)) {
        use_command(editor, app, key.code);
    }
    /* Under another screen the editor gets no ticks, and a trial may go on for long. */
    if (!app_is_on_top(app, screen))
        editor_back_up(screen, app);
}
