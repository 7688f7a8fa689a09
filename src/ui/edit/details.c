/* The form for the rows above a level's grid, but for its tuning. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "ui/edit/ask.h"
#include "ui/edit/editor.h"
#include "ui/edit/form.h"

#define NOTE_ROWS 3

static const struct row_kind common_rows[] = {
    {"title", "what the level is called", "", true},
    {"author", "who made it", "", true},
    {"description", "a line for the player, shown under the level", "", true},
    {"world", "the part of its course that it belongs to", "", true},
    {"number", "its place in its course, 1 to 9999", "1", false},
    {"medals", "bronze, silver, gold and the author's, in points or seconds; y suggests them", "",
     false},
    {"base", "arcade or classic: the rules, look and cast that it starts from", "arcade", false},
    {"license", "on what terms others may use it", "", true},
    {"notes", "for authors; no player sees them", "", true},
    {0},
};

/* For a row that the level has, and that is none of those. */
static const struct row_kind other_row = {"", "its cells, with spaces between them", "", false};
/* The same for a setting, whose one value may hold spaces, as a colour on another does. */
static const struct row_kind setting_row = {"", "its value; see ricotty-tuning(5)", "", true};

/* A row of the level, or one to add. */
struct entry_line {
    const struct row_kind *kind;
    size_t line;
};

struct details {
    struct form form;
    struct tile cursor;
    struct entry_line *entries;
    size_t count, capacity;
};

static void add_entry(struct details *details, const struct row_kind *kind, size_t line)
{
    details->entries = memory_reserve(details->entries, &details->capacity, details->count + 1,
                                      sizeof *details->entries);
    details->entries[details->count++] = (struct entry_line){kind, line};
}

static const char *key_on(const struct details *details, size_t line)
{
    return row_cell(&details->form.work->document.sheet.rows[line], 0);
}

static void list_kind(struct details *details, const struct row_kind *kind)
{
    const struct document *document = &details->form.work->document;
    const char *const *list_keys = document->game->format.list_keys;
    size_t before = details->count;
    for (size_t line = 0; line < document->grid_start; line++)
        if (text_equals_nocase(key_on(details, line), kind->key))
            add_entry(details, kind, line);
    if (details->count == before || (list_keys && text_index_nocase(list_keys, kind->key) >= 0))
        add_entry(details, kind, DOCUMENT_NO_LINE);
}

/* A row that has a fault is always here, so that it can be mended. */
static bool is_shown_elsewhere(const struct details *details, size_t line)
{
    const struct work *work = details->form.work;
    const char *key = key_on(details, line);
    const char *place_key = work_editing(work)->place_key;
    for (size_t i = 0; i < details->count; i++)
        if (details->entries[i].line == line)
            return true;
    return !work_fault_on(work, line) &&
           (!*key || field_find(work->document.game->tuning, key) ||
            text_index_nocase((const char *[]){"game", "grid", "size", place_key, NULL}, key) >= 0);
}

static void list_entries(struct details *details)
{
    const struct work *work = details->form.work;
    details->count = 0;
    for (const struct row_kind *kind = common_rows; kind->key; kind++)
        list_kind(details, kind);
    for (const struct row_kind *kind = work_editing(work)->rows; kind->key; kind++)
        list_kind(details, kind);
    for (size_t line = 0; line < work->document.grid_start; line++)
        if (!is_shown_elsewhere(details, line))
            add_entry(details, strchr(key_on(details, line), '.') ? &setting_row : &other_row,
                      line);
    details->form.menu.selected = int_min(details->form.menu.selected, (int)details->count - 1);
}

static struct entry_line chosen(const struct details *details)
{
    return details->entries[details->form.menu.selected];
}

static const char *key_of(const struct details *details, struct entry_line entry)
{
    return entry.line == DOCUMENT_NO_LINE ? entry.kind->key : key_on(details, entry.line);
}

static void remove_chosen(struct details *details, struct app *app)
{
    if (chosen(details).line == DOCUMENT_NO_LINE)
        return;
    document_remove_row(&details->form.work->document, chosen(details).line);
    work_note_change(details->form.work, app, false);
    list_entries(details);
}

static void set_values(void *context, struct app *app, const char *values)
{
    struct details *details = context;
    struct document *document = &details->form.work->document;
    struct entry_line entry = chosen(details);
    /* Writing the same values again could still change the row's cells. */
    if (document_has_values(document, entry.line, values))
        return;
    if (!*values) {
        remove_chosen(details, app);
        return;
    }
    char *key = memory_copy_text(key_of(details, entry));
    document_set_row(document, entry.line, (struct new_row){key, values, entry.kind->is_text});
    free(key);
    work_note_change(details->form.work, app, false);
    list_entries(details);
}

static void write_example(const struct details *details, const char *example, struct buffer *out)
{
    for (; *example; example++)
        if (*example == '@' || *example == '&')
            buffer_format(out, "%d",
                          *example == '@' ? details->cursor.column : details->cursor.row);
        else
            buffer_add(out, example, 1);
}

static void change(struct details *details, struct app *app)
{
    struct work *work = details->form.work;
    struct entry_line entry = chosen(details);
    struct buffer values = {0};
    if (entry.line == DOCUMENT_NO_LINE)
        write_example(details, entry.kind->example, &values);
    else
        document_values(&work->document, entry.line, &values);
    if (entry.line != DOCUMENT_NO_LINE && document_wave_column(&work->document, entry.line) >= 0)
        muster_open(app, work, entry.line);
    else
        ask_text(app, (struct text_question){key_of(details, entry), entry.kind->about,
                                             buffer_text(&values), NULL, set_values, details});
    buffer_free(&values);
}

static void on_key(struct screen *screen, struct app *app, struct key key)
{
    struct details *details = (struct details *)screen;
    bool removes = key.code == 'x' || key.code == KEY_CODE_DELETE;
    enum menu_result result =
        removes ? MENU_NOTHING : menu_key(&details->form.menu, (int)details->count, key);
    if (removes)
        remove_chosen(details, app);
    else if (result == MENU_CHOSEN)
        change(details, app);
    else if (result == MENU_BACK)
        app_pop(app);
}

static struct menu_item list_entry(const void *context, int index)
{
    const struct details *details = context;
    struct entry_line entry = details->entries[index];
    struct buffer values = {0};
    bool is_absent = entry.line == DOCUMENT_NO_LINE;
    bool is_more = is_absent && index > 0 && details->entries[index - 1].kind == entry.kind;
    const struct diagnostic *fault =
        is_absent ? NULL : work_fault_on(details->form.work, entry.line);
    if (!is_absent)
        document_values(&details->form.work->document, entry.line, &values);
    struct menu_item item = {
        .label = text_format("%-12s %s", text_shorten(key_of(details, entry), TILE_TEXT_SIZE).text,
                             is_more ? "(one more)"
                                     : text_shorten(buffer_text(&values), GAME_COLUMNS).text),
        .value = text_format("%s", !fault                              ? ""
                                   : fault->severity == SEVERITY_ERROR ? "error"
                                                                       : "warning"),
        .is_dim = is_absent};
    buffer_free(&values);
    return item;
}

static void draw(struct screen *screen, struct app *app, const struct canvas *canvas,
                 struct footer *footer)
{
    struct details *details = (struct details *)screen;
    struct canvas box = form_box(canvas, "Details");
    struct canvas list = canvas_part(&box, (struct rect){0, 0, box.columns, box.rows - NOTE_ROWS});
    (void)app;
    menu_draw(&details->form.menu, (int)details->count, list_entry, details, &list);
    struct entry_line entry = chosen(details);
    const struct diagnostic *fault =
        entry.line == DOCUMENT_NO_LINE ? NULL : work_fault_on(details->form.work, entry.line);
    canvas_paragraph(&box, list.rows + 1, fault ? fault->cause : entry.kind->about,
                     fault ? STYLE_DANGER : STYLE_QUIET);
    footer_add(footer, "Up/Down", "choose");
    footer_add(footer, "Enter", "change");
    footer_add(footer, "x", "remove");
    footer_add(footer, "Esc", "done");
}

static void on_uncover(struct screen *screen, struct app *app)
{
    (void)app;
    list_entries((struct details *)screen);
}

static void on_close(struct screen *screen, struct app *app)
{
    (void)app;
    free(((struct details *)screen)->entries);
}

void details_open(struct app *app, struct work *work, struct tile cursor)
{
    static const struct screen_type type = {
        .key = on_key, .draw = draw, .theme = form_theme, .uncover = on_uncover, .close = on_close};
    struct details *details = memory_zeroed(1, sizeof *details);
    details->form = (struct form){.screen = {&type}, .work = work};
    details->cursor = cursor;
    list_entries(details);
    app_push(app, &details->form.screen);
}
