/* `ricotty show`: a level as it is drawn, between rulers. */
#include <stdio.h>
#include <string.h>

#include "cli/cli.h"
#include "run/level_sheet.h"

#define MARGIN 8

/* The game's own keys, tuning and theme, as they were written. */
static void print_other_rows(const struct level *level)
{
    static const char *const shown[] = {"game",        "number", "title", "author",
                                        "description", "size",   NULL};
    struct diagnostics repeated = {0};
    struct sheet sheet;
    if (level_sheet_parse(&sheet, *level->files, ONLY_GAME(level->game), &repeated)) {
        for (size_t i = 0; i < sheet.count && sheet.rows[i].line < level->grid_line; i++) {
            const struct row *row = &sheet.rows[i];
            if (row->count < 2 || text_index_nocase(shown, row->cells[0]) >= 0)
                continue;
            struct buffer line = {0};
            buffer_add_printable(&line,
                                 text_format("%-12s", text_format("%s:", row->cells[0]).text).text);
            for (size_t column = 1; column < row->count; column++) {
                buffer_add_text(&line, " ");
                buffer_add_printable(&line, row->cells[column]);
            }
            puts(buffer_text(&line));
            buffer_free(&line);
        }
        sheet_free(&sheet);
    }
    diag_free(&repeated);
}

static void print_metadata(const struct course *course, const struct level *level)
{
    const struct level_info *info = &level->info;
    printf("game:        %s\n", level->game->name);
    if (!course_is_classic(course) && course->kind != COURSE_LONE_LEVEL)
        printf("course:      %s\n", course->info.title);
    if (info->number)
        printf("number:      %d\n", info->number);
    printf("title:       %s\n", info->title);
    if (*info->author)
        printf("author:      %s\n", info->author);
    for (const char *line = info->description; *line;) {
        int size = (int)strcspn(line, "\n");
        printf("description: %.*s\n", size, line);
        line += size + (line[size] != '\0');
    }
    print_other_rows(level);
    printf("size:        %d x %d\n\n", level->size.columns, level->size.rows);
}

static struct vec cell_of_tile(const struct view *view, int column, int row)
{
    struct vec corner = view_to_cells(view, (struct vec){FIXED(column), FIXED(row)});
    return (struct vec){view->field.column + fixed_round(corner.x),
                        view->field.row + fixed_round(corner.y)};
}

/* One line of column names, as close together as they fit. */
static void print_ruler(const struct level *level, const struct view *view, bool uses_letters)
{
    static const int strides[] = {1, 2, 5, 10};
    int last = level->size.columns;
    int widest = text_width(uses_letters ? diag_column_name((uint32_t)last).text
                                         : text_format("%d", last - 1).text);
    size_t choice = 0;
    while (choice + 1 < COUNT_OF(strides) && strides[choice] * view->scale.x <= FIXED(widest))
        choice++;
    int printed = printf("%-*s", MARGIN, uses_letters ? "line" : "    y/x") - MARGIN;
    for (int column = 0; column < last; column += strides[choice]) {
        int at = cell_of_tile(view, column, 0).x;
        if (at >= printed)
            printed += printf("%*s%s", at - printed, "",
                              uses_letters ? diag_column_name((uint32_t)column + 1).text
                                           : text_format("%d", column).text);
    }
    putchar('\n');
}

static void print_picture(const struct level *level, const struct view *view,
                          const struct canvas *canvas)
{
    int tile_row = 0;
    for (int row = 0; row < canvas->rows; row++) {
        struct buffer line = {0};
        while (tile_row < level->size.rows && cell_of_tile(view, 0, tile_row).y < row)
            tile_row++;
        if (tile_row < level->size.rows && cell_of_tile(view, 0, tile_row).y == row)
            buffer_format(&line, "%3zu %3d ", level->grid_line + (size_t)tile_row, tile_row);
        else
            buffer_format(&line, "%*s", MARGIN, "");
        canvas_row_text(canvas, row, &line);
        puts(buffer_text(&line));
        buffer_free(&line);
    }
}

static void print_level(const struct run *run, enum look look)
{
    const struct attempt *attempt = &run->attempt;
    const struct level *level = attempt->level;
    struct canvas canvas = canvas_new(level->game->drawing->whole_size(level->layout));
    canvas.theme = &level->theme;
    canvas.look = look;
    canvas_clear(&canvas);
    struct scene scene = run_scene(attempt);
    scene.framing = FRAMING_WHOLE;
    struct view view = level->game->drawing->draw(attempt->state, level->layout, &scene, &canvas);
    print_metadata(run->course, level);
    print_ruler(level, &view, true);
    print_ruler(level, &view, false);
    print_picture(level, &view, &canvas);
    canvas_free(&canvas);
}

enum status command_show(struct arguments *arguments)
{
    struct bench bench;
    enum status status = bench_open(&bench, arguments);
    cli_flush(arguments);
    if (status == STATUS_OK)
        print_level(&bench.run, arguments->look);
    bench_close(&bench);
    return status;
}
