#include "import/brkrs.h"

#include <stdlib.h>

#include "base/number.h"
#include "games/bricks/bricks.h"
#include "import/ron.h"
#include "import/sketch.h"
#include "run/course.h"

#define TYPE_NAME "LevelDefinition"
#define MOST_GRAVITY FIXED(30) /* u/s^2 */

struct reader {
    struct importer *importer;
    struct ron ron;
    struct sketch sketch;
    bool has_matrix, is_cropped;
};

bool brkrs_recognise(struct source source)
{
    struct diagnostics unwanted = {0};
    char *text = source_decode(source, &unwanted);
    struct ron ron = ron_open(text ? text : "", source.name, &unwanted);
    bool is_ron = ron_take_name(&ron, TYPE_NAME) ||
                  (ron_take(&ron, '(') && *ron_read_word(&ron, "").text && ron_take(&ron, ':'));
    free(text);
    diag_free(&unwanted);
    return is_ron;
}

static int32_t read_whole(struct ron *ron, const char *what)
{
    struct location location = ron->location;
    struct phrase word = ron_read_word(ron, what);
    int32_t value = 0;
    if (number_parse_int(word.text, 0, INT32_MAX, &value) != NUMBER_OK)
        ron_fail(ron, location, "%s must be a whole number from 0, not '%s'", what,
                 text_excerpt(word.text).text);
    return value;
}

static void read_number(struct reader *reader)
{
    struct location location = reader->ron.location;
    int32_t number = read_whole(&reader->ron, "the level's number");
    buffer_format(&reader->sketch.metadata, "title\tLevel %d\n", number);
    if (number >= 1 && number <= LEVEL_MOST_NUMBER)
        buffer_format(&reader->sketch.metadata, "number\t%d\n", number);
    else if (!reader->ron.has_failed)
        importer_note_once(reader->importer, location,
                           "a level whose number is not 1 to %d gets none, and comes last",
                           LEVEL_MOST_NUMBER);
}

static fixed read_pull(struct reader *reader)
{
    struct location location = reader->ron.location;
    struct phrase word = ron_read_word(&reader->ron, "a number");
    fixed pull = 0;
    enum number_status status = number_parse_fixed(word.text, -MOST_GRAVITY, MOST_GRAVITY, &pull);
    if (status == NUMBER_OUT_OF_RANGE) {
        importer_note_once(reader->importer, location, "gravity beyond %d becomes %d",
                           fixed_floor(MOST_GRAVITY), fixed_floor(MOST_GRAVITY));
        return *word.text == '-' ? -MOST_GRAVITY : MOST_GRAVITY;
    }
    if (status != NUMBER_OK)
        ron_fail(&reader->ron, location, "gravity must be a number, not '%s'",
                 text_excerpt(word.text).text);
    return pull;
}

static void read_gravity(struct reader *reader)
{
    enum { DOWN, UNUSED, LEFT, AXES };
    struct ron *ron = &reader->ron;
    struct location location = ron->location;
    fixed pulls[AXES] = {0};
    size_t count = 0;
    ron_expect(ron, '(');
    for (; ron_has_item(ron, ')', count); count++) {
        if (count == DOWN || count == LEFT)
            pulls[count] = read_pull(reader);
        else
            ron_skip_value(ron);
    }
    if (count != AXES)
        ron_fail(ron, location, "gravity takes %d numbers, not %zu", AXES, count);
    buffer_format(&reader->sketch.metadata, "gravity\t%s\t%s\n",
                  number_format_fixed(pulls[DOWN]).text, number_format_fixed(-pulls[LEFT]).text);
}

static void read_author(struct reader *reader)
{
    struct buffer author = {0};
    ron_read_string(&reader->ron, &author);
    for (size_t i = 0; i < author.size; i++)
        if (author.bytes[i] == '\n')
            author.bytes[i] = ' ';
    sketch_add_text(&reader->sketch, "author", buffer_text(&author));
    buffer_free(&author);
}

static void read_description(struct reader *reader)
{
    struct buffer description = {0};
    ron_read_string(&reader->ron, &description);
    char *text = buffer_take(&description);
    char *rest = text;
    for (const char *line; (line = source_next_line(&rest));)
        sketch_add_text(&reader->sketch, "description", line);
    free(text);
}

static void read_tile(struct reader *reader, int column, int row)
{
    struct sketch *sketch = &reader->sketch;
    struct location location = reader->ron.location;
    int32_t code = read_whole(&reader->ron, "a tile's code");
    if (column < sketch->columns && row < sketch->rows) {
        sketch_set_brick(sketch, reader->importer, column, row, code, location);
    } else if (code && !reader->is_cropped) {
        reader->is_cropped = true;
        diag_warn(reader->importer->diag, location,
                  "the field is %d x %d tiles, so this tile and any others outside it are left out",
                  sketch->columns, sketch->rows);
    }
}

static void read_matrix(struct reader *reader)
{
    struct ron *ron = &reader->ron;
    reader->has_matrix = true;
    ron_expect(ron, '[');
    for (int row = 0; ron_has_item(ron, ']', (size_t)row); row++) {
        ron_expect(ron, '[');
        for (int column = 0; ron_has_item(ron, ']', (size_t)column); column++)
            read_tile(reader, column, row);
    }
}

static const struct field_reader {
    const char *name;
    void (*read)(struct reader *reader);
} field_readers[] = {
    {"number", read_number},           {"gravity", read_gravity}, {"author", read_author},
    {"description", read_description}, {"matrix", read_matrix},
};

/* `seen` has a bit for each of the readers. */
static void read_value(struct reader *reader, const char *name, struct location location,
                       unsigned *seen)
{
    for (size_t i = 0; i < COUNT_OF(field_readers); i++) {
        if (!text_equals(field_readers[i].name, name))
            continue;
        if (*seen & 1U << i)
            ron_fail(&reader->ron, location, "'%s' is given twice", name);
        *seen |= 1U << i;
        field_readers[i].read(reader);
        return;
    }
    ron_skip_value(&reader->ron);
    if (!reader->ron.has_failed)
        importer_note_once(reader->importer, location, "'%s' has no counterpart, and is left out",
                           text_excerpt(name).text);
}

static void read_field(struct reader *reader, unsigned *seen)
{
    struct ron *ron = &reader->ron;
    struct location location = ron->location;
    struct phrase name = ron_read_word(ron, "a field's name");
    ron_expect(ron, ':');
    if (ron_take_name(ron, "None"))
        return;
    bool is_wrapped = ron_take_name(ron, "Some");
    if (is_wrapped)
        ron_expect(ron, '(');
    read_value(reader, name.text, location, seen);
    if (is_wrapped) {
        ron_take(ron, ',');
        ron_expect(ron, ')');
    }
}

static bool read_level(struct reader *reader)
{
    struct ron *ron = &reader->ron;
    unsigned seen = 0;
    ron_take_name(ron, TYPE_NAME);
    ron_expect(ron, '(');
    for (size_t count = 0; ron_has_item(ron, ')', count); count++)
        read_field(reader, &seen);
    if (!reader->has_matrix)
        ron_fail(ron, reader->sketch.origin, "there is no 'matrix', so this is no level of brkrs");
    return ron_end(ron);
}

void brkrs_import(struct importer *importer, struct source source, struct imported *imported)
{
    char *text = source_decode(source, importer->diag);
    if (!text)
        return;
    const struct level_format *format = &bricks_game.format;
    struct reader reader = {.importer = importer,
                            .ron = ron_open(text, source.name, importer->diag)};
    /* Classic has brkrs's own rules, such as bombs that kill. */
    reader.sketch = sketch_open(&bricks_game, COURSE_CLASSIC, reader.ron.location,
                                format->most_columns, format->most_rows);
    buffer_add_text(&reader.sketch.metadata, "paddle\tfree\n");
    if (read_level(&reader))
        sketch_deliver_lone(&reader.sketch, imported, importer->diag);
    sketch_close(&reader.sketch);
    free(text);
}
