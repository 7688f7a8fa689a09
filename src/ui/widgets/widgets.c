#include "ui/widgets/widgets.h"
#include "draw/picture.h"
#include "draw/slab.h"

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

void widget_word(const struct canvas *canvas, struct rect over, const char *text)
{
    struct canvas box = widget_dialog(canvas, over, (struct extent){text_width(text) + 4, 1}, "");
    canvas_text_centred(&box, 0, text, STYLE_HEADING);
}

struct spread widget_spread(const struct canvas *canvas, int list_columns, int about_rows,
                            const char *title)
{
    struct canvas page = canvas_part(
        canvas, canvas_centre(canvas, (struct extent){3 * GAME_COLUMNS, 3 * GAME_ROWS}));
    int list_rows = page.rows - about_rows;
    return (struct spread){
        widget_box(&page, (struct rect){1, 0, list_columns, list_rows}, title),
        canvas_part(&page, (struct rect){2, list_rows, list_columns - 2, about_rows}),
        canvas_part(
            &page, (struct rect){list_columns + 2, 0, page.columns - list_columns - 3, page.rows})};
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
    static const char letters[] = "ACEGIMORTVYDHN";
    static const char *const shapes[] = {
        ".#. #.# ### #.# #.# ",      "### #.. #.. #.. ### ",      "### #.. ##. #.. ### ",
        "#### #... #.## #..# #### ", "### .#. .#. .#. ### ",      "#...# ##.## #.#.# #...# #...# ",
        "### #.# #.# #.# ### ",      "### #.# ##. #.# #.# ",      "### .#. .#. .#. .#. ",
        "#.# #.# #.# #.# .#. ",      "#.# #.# ### .#. .#. ",      "##. #.# #.# #.# ##. ",
        "#.# #.# ### #.# #.# ",      "#..# ##.# #.## #..# #..# ",
    };
    const char *found = strchr(letters, letter);
    return found ? shapes[found - letters] : ". . . . . ";
}

static int bricks_across(const char *shape)
{
    return (int)strcspn(shape, " ");
}

void widget_banner(const struct canvas *canvas, int row, const char *text, struct extent brick)
{
    int gap = int_min(brick.columns, 2 * brick.rows);
    int width = -gap;
    for (const char *letter = text; *letter; letter++)
        width += bricks_across(shape_of(*letter)) * brick.columns + gap;
    int column = (canvas->columns - width) / 2;
    canvas_fill(canvas, (struct rect){column - 1, row, width + 2, BANNER_ROWS * brick.rows}, ' ',
                STYLE_TEXT);
    for (; *text; text++) {
        const char *shape = shape_of(*text);
        int across = bricks_across(shape);
        for (int i = 0; shape[i]; i++) {
            int y = i / (across + 1);
            struct rect area = {column + i % (across + 1) * brick.columns, row + y * brick.rows,
                                brick.columns, brick.rows};
            if (shape[i] == '#' && brick.columns < 3)
                canvas_fill(canvas, area, canvas->look == LOOK_ASCII ? '#' : ' ',
                            STYLE_LOGO_1 + (unsigned)y);
            else if (shape[i] == '#')
                slab_draw(canvas, area, STYLE_LOGO_1 + (unsigned)y, STYLE_LOGO_1 + (unsigned)y);
        }
        column += across * brick.columns + gap;
    }
}

int widget_zoom(const struct canvas *canvas)
{
    return int_max(1, int_min(canvas->columns / GAME_COLUMNS, canvas->rows / GAME_ROWS));
}

static unsigned style_of(enum medal medal)
{
    return medal == MEDAL_NONE ? STYLE_QUIET : STYLE_BRONZE + medal - MEDAL_BRONZE;
}

void widget_stars(const struct canvas *canvas, int column, int row, enum medal medal)
{
    for (int i = 0; i < STARS_COLUMNS; i++)
        canvas_ink(canvas, column + i, row, i < (int)medal ? '*' : '.',
                   i < (int)medal ? style_of(medal) : STYLE_QUIET);
}

void widget_mark(const struct canvas *canvas, int row, const struct result *result,
                 enum medal medal)
{
    widget_stars(canvas, 0, row, medal);
    canvas_text(
        canvas, STARS_COLUMNS + 1, row,
        text_format("%s at %s", medal_names[medal], result_show(result, result->marks[medal]).text)
            .text,
        STYLE_KEY);
}

void widget_medal(const struct canvas *canvas, enum medal medal)
{
    struct picture picture;
    struct view view = {.field = canvas_area(canvas), .scale = {FIXED(2), FIXED_ONE}};
    picture_open(&picture, canvas, &view, (struct vec){FIXED_ONE, FIXED_ONE});
    struct vec centre = {FIXED(canvas->columns) / 4, FIXED(canvas->rows) / 2};
    fixed radius = int_min(centre.x, centre.y) - FIXED_TENTHS(3);
    static const char *const faces[] = {"", " * ", " ** ", " *** ", " **** "};
    picture_disc(&picture, (struct circle){centre, radius}, (struct brush){style_of(medal), 0});
    picture_text(&picture, centre, faces[medal], (struct brush){style_of(medal), 0});
    picture_settle(&picture);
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
