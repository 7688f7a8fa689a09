#include "ui/edit/gallery.h"

#include "ui/edit/easel.h"

#define SITTER_COLUMNS 20
#define SITTER_ROWS 10
#define SAMPLE_COLUMNS 6
#define NOTE_ROWS 1

static struct menu_item list_swatch(const void *context, int index)
{
    const struct swatch *swatch = &((const struct swatches *)context)->items[index];
    bool is_named = text_equals(swatch->cell, swatch->name);
    return (struct menu_item){.label = text_format("%-14s%s", swatch->name, swatch->effect),
                              .value = text_format("%s", is_named ? "" : swatch->cell)};
}

void gallery_draw(struct menu *menu, const struct swatches *swatches, const struct work *work,
                  const struct canvas *canvas)
{
    const struct game_editing *editing = work_editing(work);
    int columns = canvas->columns - (editing->draw_sitter ? SITTER_COLUMNS : 0);
    struct canvas list =
        canvas_part(canvas, (struct rect){SAMPLE_COLUMNS, 0, columns - SAMPLE_COLUMNS,
                                          canvas->rows - NOTE_ROWS});
    menu_draw(menu, swatches->count, list_swatch, swatches, &list);
    for (int row = 0; row < list.rows && menu->first + row < swatches->count; row++)
        easel_draw_swatch(canvas, 1, row, int_max(2, editing->tile_columns),
                          &swatches->items[menu->first + row]);
    if (!swatches->count)
        return;
    /* The list may have had to cut it short. */
    const struct swatch *chosen = &swatches->items[menu->selected];
    canvas_text(canvas, 0, list.rows, text_format("%s: %s", chosen->name, chosen->effect).text,
                STYLE_VALUE);
    struct canvas sitter =
        canvas_part(canvas, (struct rect){columns, 0, SITTER_COLUMNS, SITTER_ROWS});
    if (editing->draw_sitter)
        editing->draw_sitter(work->model.run.level->layout, chosen->cell, &sitter);
}
