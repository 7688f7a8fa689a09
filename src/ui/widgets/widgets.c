#include "ui/widgets/widgets.h"

#include <string.h>

#define MOST_NOTICE_ROWS 6

struct canvas widget_page(const struct canvas *canvas)
{
    return canvas_part(canvas, canvas_centre(canvas, (struct extent){GAME_COLUMNS, GAME_ROWS}));
}

struct canvas widget_box(const struct canvas *canvas, struct rect area, const char *title)
{
    canvas_fill(canvas, area, ' ', STYLE_TEXT);
    canvas_frame(canvas, area, STYLE_FRAME);
    struct canvas top =
        canvas_part(canvas, (struct rect){area.column + 2, area.row, area.columns - 4, 1});
    if (*title)
        canvas_text_centred(&top, 0, text_format(" %s ", title).text, STYLE_HEADING);
    return canvas_part(
        canvas, (struct rect){area.column + 2, area.row + 1, area.columns - 4, area.rows - 2});
}

struct canvas widget_dialog(const struct canvas *canvas, struct rect over, struct extent inside,
                            const char *title)
{
    struct rect area = {0, 0, inside.columns + 4, inside.rows + 2};
    area.column = over.column + (over.columns - area.columns) / 2;
    area.row = over.row + (over.rows - area.rows) / 2;
    area.column = int_max(0, int_min(area.column, canvas->columns - area.columns));
    area.row = int_max(0, int_min(area.row, canvas->rows - area.rows));
    return widget_box(canvas, area, title);
}

void widget_notice(const struct canvas *canvas, const char *text)
{
    struct canvas lines =
        canvas_part(canvas, (struct rect){2, 1, canvas->columns - 4, MOST_NOTICE_ROWS});
    /* Drawn once to learn its height, and again in a box of that height. */
    int rows = canvas_paragraph(&lines, 0, text, STYLE_DANGER);
    lines = widget_box(canvas, (struct rect){0, 0, canvas->columns, rows + 2}, "");
    canvas_paragraph(&lines, 0, text, STYLE_DANGER);
}

/* The rows of each letter, one after another, with a space after each row. */
static const char *shape_of(char letter)
{
    static const char letters[] = "ACEGIMORTVY";
    static const char *const shapes[] = {
        ".#. #.# ### #.# #.# ",      "### #.. #.. #.. ### ", "### #.. ##. #.. ### ",
        "#### #... #.## #..# #### ", "### .#. .#. .#. ### ", "#...# ##.## #.#.# #...# #...# ",
        "### #.# #.# #.# ### ",      "### #.# ##. #.# #.# ", "### .#. .#. .#. .#. ",
        "#.# #.# #.# #.# .#. ",      "#.# #.# ### .#. .#. ",
    };
    const char *found = strchr(letters, letter);
    return found ? shapes[found - letters] : ". . . . . ";
}

static int bricks_across(const char *shape)
{
    return (int)strcspn(shape, " ");
}

void widget_banner(const struct canvas *canvas, int row, const char *text, int brick_columns)
{
    enum { GAP = 2 };
    int width = -GAP;
    for (const char *letter = text; *letter; letter++)
        width += bricks_across(shape_of(*letter)) * brick_columns + GAP;
    int column = (canvas->columns - width) / 2;
    for (; *text; text++) {
        const char *shape = shape_of(*text);
        int across = bricks_across(shape);
        for (int y = 0; y < BANNER_ROWS; y++)
            for (int x = 0; x < across; x++)
                if (shape[y * (across + 1) + x] == '#')
                    canvas_stretch(canvas, column + x * brick_columns, row + y, brick_columns,
                                   STYLE_LOGO_1 + (unsigned)y);
        column += across * brick_columns + GAP;
    }
}

struct phrase widget_label(const char *key)
{
    struct phrase label = text_format("%s", key);
    for (char *mark = label.text; (mark = strchr(mark, '_'));)
        *mark = ' ';
    if (*label.text >= 'a' && *label.text <= 'z')
        *label.text = (char)(*label.text - 'a' + 'A');
    return label;
}
