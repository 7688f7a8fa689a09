#include "draw/still.h"

#include <string.h>

#include "draw/picture.h"

void still_free(struct still *still)
{
    buffer_free(&still->facts);
    canvas_free(&still->cells);
}

/* Compares the facts with those kept from `*place` on, and keeps them in their stead. */
static bool take_facts(struct buffer *kept, size_t *place, const struct fact *facts, size_t count)
{
    bool is_same = true;
    for (const struct fact *fact = facts; fact < facts + count; fact++) {
        if (kept->size - *place < fact->size ||
            memcmp(buffer_text(kept) + *place, fact->bytes, fact->size) != 0) {
            kept->size = *place;
            buffer_add(kept, fact->bytes, fact->size);
            is_same = false;
        }
        *place += fact->size;
    }
    return is_same;
}

/* If it is not, the still is left with the new facts and with cells of glyph 0. */
static bool is_current(struct still *still, const struct picture *picture,
                       struct still_subject subject)
{
    const struct canvas *field = &picture->field;
    const struct fact common[] = {FACT(*field->theme), FACT(field->look),    FACT(field->columns),
                                  FACT(field->rows),   FACT(picture->scale), FACT(picture->origin)};
    size_t place = 0;
    bool is_same = take_facts(&still->facts, &place, common, COUNT_OF(common));
    if (take_facts(&still->facts, &place, subject.facts, subject.fact_count) && is_same)
        return true;
    canvas_free(&still->cells);
    still->cells = canvas_new((struct extent){field->columns, field->rows});
    return false;
}

static void copy_cells(const struct canvas *to, const struct canvas *from)
{
    for (int row = 0; row < to->rows && to->columns; row++)
        memcpy(canvas_at(to, 0, row), canvas_at(from, 0, row),
               (size_t)to->columns * sizeof(struct cell));
}

void still_draw_ground(struct still *still, struct picture *picture, struct still_subject subject)
{
    if (still && is_current(still, picture, subject)) {
        copy_cells(&picture->field, &still->cells);
        return;
    }
    subject.draw(subject.context);
    /* Shapes that have not settled are not in the cells yet. */
    if (still && picture->mosaic.count)
        still_free(still);
    else if (still)
        copy_cells(&still->cells, &picture->field);
}

static void lay_over(const struct canvas *to, const struct canvas *from)
{
    for (int row = 0; row < to->rows; row++) {
        const struct cell *cell = canvas_at(from, 0, row);
        struct cell *under = canvas_at(to, 0, row);
        for (int left = to->columns; left > 0; left--, cell++, under++)
            if (cell->glyph)
                *under = *cell;
    }
}

void still_draw_over(struct still *still, struct picture *picture, struct still_subject subject)
{
    /* In blocks, a shape that covers part of a cell mixes with what is there. */
    if (!still || picture_is_fine(picture)) {
        subject.draw(subject.context);
        return;
    }
    if (!is_current(still, picture, subject)) {
        struct canvas field = picture->field;
        picture->field.cells = still->cells.cells;
        picture->field.stride = still->cells.stride;
        subject.draw(subject.context);
        picture->field = field;
    }
    lay_over(&picture->field, &still->cells);
}
