/* The form for a level's own tuning. */
#include <stdlib.h>

#include "base/memory.h"
#include "ui/edit/ask.h"
#include "ui/edit/editor.h"
#include "ui/edit/form.h"

#define NOTE_ROWS 3
#define FINE_SPAN 2 /* a range up to this wide turns by hundredths */

struct dials {
    struct form form;
    const struct field *fields;
    int count;
};

static const struct field *chosen(const struct dials *dials)
{
    return &dials->fields[dials->form.menu.selected];
}

/* As the level's own row has it, or else as it is in force. */
static struct phrase value_of(const struct dials *dials, const struct field *field)
{
    const struct work *work = dials->form.work;
    size_t line = document_find(&work->document, field->key);
    return line == DOCUMENT_NO_LINE ? field_show(field, work->model.run.level->tuning)
                                    : text_excerpt(row_cell(&work->document.sheet.rows[line], 1));
}

static void set_value(void *context, struct app *app, const char *value)
{
    struct dials *dials = context;
    struct document *document = &dials->form.work->document;
    size_t line = document_find(document, chosen(dials)->key);
    if (*value)
        document_set_row(document, line, (struct new_row){chosen(dials)->key, value, true});
    else if (line != DOCUMENT_NO_LINE)
        document_remove_row(document, line);
    work_note_change(dials->form.work, app, false);
}

/* A tuning with that value stored in it, to be freed. */
static void *try_value(const struct dials *dials, const char *value, struct diagnostics *diag)
{
    const struct level *level = dials->form.work->model.run.level;
    void *tuning = memory_copy(level->tuning, level->game->tuning_size);
    field_store(chosen(dials), value, (struct location){.file = ""}, tuning, diag);
    return tuning;
}

static struct phrase check_value(void *context, const char *value)
{
    struct diagnostics diag = {0};
    if (*value)
        free(try_value(context, value, &diag));
    struct phrase fault = text_format("%s", diag.errors ? diag_first_error(&diag)->cause : "");
    diag_free(&diag);
    return fault;
}

/* By a round step, as fine as its range calls for. */
static int32_t turned(const struct field *field, int32_t value, int way)
{
    if (field->type != FIELD_TYPE_FIXED)
        return int_clamp(value + way, field->low, field->high);
    int32_t span = fixed_floor(field->high) - fixed_floor(field->low);
    int32_t steps_in_one = span > FINE_SPAN * 10 ? 1 : span > FINE_SPAN ? 10 : 100;
    int32_t steps = fixed_round(value * steps_in_one) + way;
    return int_clamp(fixed_scale(FIXED_ONE, steps, steps_in_one), field->low, field->high);
}

static void turn(struct dials *dials, struct app *app, int way)
{
    const struct field *field = chosen(dials);
    struct diagnostics unwanted = {0};
    void *tuning = try_value(dials, value_of(dials, field).text, &unwanted);
    if (field->type == FIELD_TYPE_WORD)
        field_cycle(field, tuning, way);
    else if (field->type != FIELD_TYPE_TEXT)
        field_set(field, tuning, turned(field, field_get(field, tuning), way));
    set_value(dials, app, field_show(field, tuning).text);
    free(tuning);
    diag_free(&unwanted);
}

static struct phrase explain(const struct field *field)
{
    return text_format("%s: %s.", field->help, field_range(field).text);
}

static void on_key(struct screen *screen, struct app *app, struct key key)
{
    struct dials *dials = (struct dials *)screen;
    bool removes = key.code == 'x' || key.code == KEY_CODE_DELETE;
    enum menu_result result =
        removes ? MENU_NOTHING : menu_key(&dials->form.menu, dials->count, key);
    const struct field *field = chosen(dials);
    if (removes)
        set_value(dials, app, "");
    else if (result == MENU_CHOSEN)
        ask_text(app, (struct text_question){field->key, explain(field).text,
                                             value_of(dials, field).text, check_value, set_value,
                                             dials});
    else if (result == MENU_LESS || result == MENU_MORE)
        turn(dials, app, result == MENU_LESS ? -1 : 1);
    else if (result == MENU_BACK)
        app_pop(app);
}

static struct menu_item list_dial(const void *context, int index)
{
    const struct dials *dials = context;
    const struct field *field = &dials->fields[index];
    bool is_own = document_find(&dials->form.work->document, field->key) != DOCUMENT_NO_LINE;
    return (struct menu_item){.label = text_format("%-24s %-10s %s", field->key,
                                                   value_of(dials, field).text,
                                                   field->unit ? field->unit : ""),
                              .value = text_format("%s", is_own ? "this level's" : ""),
                              .is_dim = !is_own};
}

static void draw(struct screen *screen, struct app *app, const struct canvas *canvas,
                 struct footer *footer)
{
    struct dials *dials = (struct dials *)screen;
    const struct work *work = dials->form.work;
    struct canvas box = form_box(canvas, "Tuning");
    struct canvas list = canvas_part(&box, (struct rect){0, 0, box.columns, box.rows - NOTE_ROWS});
    const struct diagnostic *fault = work->is_sound ? NULL : diag_first_error(&work->faults);
    (void)app;
    menu_draw(&dials->form.menu, dials->count, list_dial, dials, &list);
    canvas_text(&box, 0, list.rows, fault ? fault->cause : "", STYLE_DANGER);
    canvas_paragraph(&box, list.rows + 1, explain(chosen(dials)).text, STYLE_TEXT);
    footer_add(footer, "Left/Right", "less, more");
    footer_add(footer, "Enter", "type");
    footer_add(footer, "x", "back to the course's");
    footer_add(footer, "Esc", "done");
}

void dials_open(struct app *app, struct work *work)
{
    static const struct screen_type type = {.key = on_key, .draw = draw, .theme = form_theme};
    struct dials *dials = memory_zeroed(1, sizeof *dials);
    dials->form = (struct form){.screen = {&type}, .work = work};
    dials->fields = work->document.game->tuning;
    while (dials->fields[dials->count].key)
        dials->count++;
    app_push(app, &dials->form.screen);
}
