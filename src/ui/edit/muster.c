/* One wave: where it starts, whether it locks, and who is in it. */
#include <string.h>

#include "base/memory.h"
#include "ui/edit/editor.h"
#include "ui/edit/form.h"
#include "ui/edit/gallery.h"

#define HEAD_ROWS 4
#define COLUMN_STEP 5

enum { CELL_COLUMN = 1, CELL_KIND, CELL_FIRST_MEMBER };

struct muster {
    struct form form;
    size_t line;
    struct swatches crowd;
};

/* How it is to differ. */
struct change {
    int shift;
    bool toggles, drops_last;
    const char *added; /* or NULL */
};

static const struct row *row_of(const struct muster *muster)
{
    return &muster->form.work->document.sheet.rows[muster->line];
}

static bool locks(const struct muster *muster)
{
    return text_equals_nocase(row_cell(row_of(muster), CELL_KIND), "lock");
}

static void list_members(const struct row *row, size_t end, struct buffer *out)
{
    for (size_t cell = CELL_FIRST_MEMBER; cell < end; cell++) {
        buffer_add_text(out, " ");
        buffer_add_printable(out, row_cell(row, cell));
    }
}

static void rewrite(struct muster *muster, struct app *app, struct change change)
{
    struct work *work = muster->form.work;
    struct document *document = &work->document;
    struct buffer values = {0};
    int32_t column =
        int_min(document_wave_column(document, muster->line), document->tiles.size.columns);
    buffer_format(&values, "%d %s",
                  int_clamp(column + change.shift, 0, document->tiles.size.columns - 1),
                  locks(muster) != change.toggles ? "lock" : "open");
    list_members(row_of(muster), row_of(muster)->count - change.drops_last, &values);
    buffer_format(&values, " %s", change.added ? change.added : "");
    muster->line =
        document_set_row(document, muster->line,
                         (struct new_row){work_editing(work)->wave_key, values.bytes, false});
    work_note_change(work, app, false);
    buffer_free(&values);
}

/* A wave with nobody in it is no wave. */
static void leave(struct muster *muster, struct app *app, bool removes)
{
    struct work *work = muster->form.work;
    if (removes || row_of(muster)->count <= CELL_FIRST_MEMBER) {
        document_remove_row(&work->document, muster->line);
        work_note_change(work, app, false);
    }
    app_pop(app);
}

static void on_key(struct screen *screen, struct app *app, struct key key)
{
    struct muster *muster = (struct muster *)screen;
    if (key.code == KEY_CODE_BACKSPACE || key.code == 'o') {
        rewrite(muster, app,
                (struct change){.toggles = key.code == 'o', .drops_last = key.code != 'o'});
        return;
    }
    enum menu_result result =
        key.code == 'x' ? MENU_BACK : menu_key(&muster->form.menu, muster->crowd.count, key);
    if (result == MENU_BACK)
        leave(muster, app, key.code == 'x');
    else if (result == MENU_CHOSEN)
        rewrite(muster, app,
                (struct change){.added = muster->crowd.items[muster->form.menu.selected].cell});
    else if (result != MENU_NOTHING)
        rewrite(muster, app,
                (struct change){.shift = result == MENU_LESS ? -COLUMN_STEP : COLUMN_STEP});
}

static void draw(struct screen *screen, struct app *app, const struct canvas *canvas,
                 struct footer *footer)
{
    struct muster *muster = (struct muster *)screen;
    const struct row *row = row_of(muster);
    const struct diagnostic *fault = work_fault_on(muster->form.work, muster->line);
    struct canvas box = form_box(canvas, "Wave");
    struct canvas head = canvas_part(&box, (struct rect){0, 0, box.columns, HEAD_ROWS - 1});
    struct canvas list =
        canvas_part(&box, (struct rect){0, HEAD_ROWS, box.columns, box.rows - HEAD_ROWS});
    struct buffer members = {0};
    (void)app;
    list_members(row, row->count, &members);
    canvas_text(&head, 0, 0,
                text_format("From column %.9s. %s", row_cell(row, CELL_COLUMN),
                            locks(muster) ? "The street is locked until it is beaten."
                                          : "The hero may walk on.")
                    .text,
                STYLE_TEXT);
    canvas_paragraph(&head, 1, members.size ? members.bytes + 1 : "Nobody yet.", STYLE_VALUE);
    canvas_text(&box, 0, HEAD_ROWS - 1, fault && members.size ? fault->cause : "", STYLE_DANGER);
    gallery_draw(&muster->form.menu, &muster->crowd, muster->form.work, &list);
    buffer_free(&members);
    footer_add(footer, "Enter", "add");
    footer_add(footer, "Backspace", "drop");
    footer_add(footer, "Left/Right", "move");
    footer_add(footer, "o", locks(muster) ? "open" : "lock");
    footer_add(footer, "x", "delete");
    footer_add(footer, "Esc", "done");
}

void muster_open(struct app *app, struct work *work, size_t line)
{
    static const struct screen_type type = {.key = on_key, .draw = draw, .theme = form_theme};
    struct muster *muster = memory_zeroed(1, sizeof *muster);
    muster->form = (struct form){.screen = {&type}, .work = work};
    muster->line = line;
    work_editing(work)->list_crowd(work->model.run.level->layout, &muster->crowd);
    app_push(app, &muster->form.screen);
}
