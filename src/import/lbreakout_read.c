#include "import/lbreakout_read.h"

#include <string.h>

#define LEVEL_HEADING "Level:"
#define BRICKS_HEADING "Bricks:"
#define BONUS_HEADING "Bonus:"
#define VERSION_START "Version:"
/* In characters, each of which takes up to two bytes of a phrase. */
#define LONGEST_NAME 78

/* Without its line end and the blanks before that. */
struct line {
    const char *bytes;
    size_t size;
};

static size_t measure_line(const struct lbreakout_reader *reader)
{
    const char *at = reader->rest;
    while (at < reader->end && *at != '\n' && *at != '\r')
        at++;
    return (size_t)(at - reader->rest);
}

static struct line peek_line(const struct lbreakout_reader *reader)
{
    struct line line = {reader->rest, measure_line(reader)};
    while (line.size && (line.bytes[line.size - 1] == ' ' || line.bytes[line.size - 1] == '\t'))
        line.size--;
    return line;
}

static void pass_line(struct lbreakout_reader *reader)
{
    reader->rest += measure_line(reader);
    reader->rest += reader->rest < reader->end && *reader->rest == '\r';
    reader->rest += reader->rest < reader->end && *reader->rest == '\n';
    reader->location.line++;
}

static bool starts_with(struct line line, const char *start)
{
    return line.size >= strlen(start) && memcmp(line.bytes, start, strlen(start)) == 0;
}

static bool is_at(const struct lbreakout_reader *reader, const char *heading)
{
    struct line line = peek_line(reader);
    return line.size == strlen(heading) && starts_with(line, heading);
}

static void pass_to_level(struct lbreakout_reader *reader)
{
    while (reader->rest < reader->end && !is_at(reader, LEVEL_HEADING))
        pass_line(reader);
}

static struct phrase decode(struct line line)
{
    struct buffer text = {0};
    buffer_add_text(&text, "");
    for (size_t i = 0; i < line.size && i < LONGEST_NAME; i++)
        buffer_add_character(&text, line.bytes[i] ? (uint8_t)line.bytes[i] : '?');
    struct phrase name = text_format("%s", text_trim(text.bytes));
    buffer_free(&text);
    return name;
}

static bool fail_for_lack_of(struct lbreakout_reader *reader, const char *what)
{
    if (reader->rest == reader->end)
        diag_error(reader->importer->diag, reader->location, "expected %s, but the file ends",
                   what);
    else
        diag_error(reader->importer->diag, reader->location, "expected %s, not '%s'", what,
                   text_excerpt(decode(peek_line(reader)).text).text);
    return false;
}

static bool read_heading(struct lbreakout_reader *reader, const char *heading)
{
    if (!is_at(reader, heading))
        return fail_for_lack_of(reader, text_format("'%s'", heading).text);
    pass_line(reader);
    return true;
}

static bool read_name(struct lbreakout_reader *reader, const char *what, struct phrase *name)
{
    if (reader->rest == reader->end || is_at(reader, LEVEL_HEADING))
        return fail_for_lack_of(reader, what);
    *name = decode(peek_line(reader));
    pass_line(reader);
    return true;
}

static void note_overhang(const struct lbreakout_reader *reader, struct line line)
{
    struct location location = reader->location;
    location.column = LBREAKOUT_COLUMNS + 1;
    if (line.size > LBREAKOUT_COLUMNS)
        importer_note_once(reader->importer, location,
                           "a row has %d tiles, so what follows them is left out",
                           LBREAKOUT_COLUMNS);
}

static bool read_grid(struct lbreakout_reader *reader, const char *heading,
                      struct lbreakout_grid *grid)
{
    if (!read_heading(reader, heading))
        return false;
    grid->first_line = reader->location.line;
    for (int row = 0; row < LBREAKOUT_ROWS; row++) {
        struct line line = peek_line(reader);
        if (line.size < LBREAKOUT_COLUMNS)
            return fail_for_lack_of(reader, text_format("row %d of %d, with %d tiles", row + 1,
                                                        LBREAKOUT_ROWS, LBREAKOUT_COLUMNS)
                                                .text);
        memcpy(grid->marks[row], line.bytes, LBREAKOUT_COLUMNS);
        note_overhang(reader, line);
        pass_line(reader);
    }
    return true;
}

static void pass_blank_lines(struct lbreakout_reader *reader)
{
    while (reader->rest < reader->end && peek_line(reader).size == 0)
        pass_line(reader);
}

struct lbreakout_reader lbreakout_open(struct importer *importer, struct source source)
{
    struct lbreakout_reader reader = {
        importer, source.bytes, source.bytes + source.size, {source.name, 1, 1, false}};
    pass_blank_lines(&reader);
    if (starts_with(peek_line(&reader), VERSION_START))
        pass_line(&reader);
    return reader;
}

bool lbreakout_recognise(struct source source)
{
    struct lbreakout_reader reader = lbreakout_open(NULL, source);
    pass_blank_lines(&reader);
    if (is_at(&reader, LEVEL_HEADING))
        return true;
    pass_to_level(&reader);
    while (reader.rest < reader.end && !is_at(&reader, BRICKS_HEADING))
        pass_line(&reader);
    return reader.rest < reader.end;
}

enum lbreakout_status lbreakout_read(struct lbreakout_reader *reader, struct lbreakout_level *level)
{
    pass_blank_lines(reader);
    if (reader->rest == reader->end)
        return LBREAKOUT_END;
    level->origin = reader->location;
    if (read_heading(reader, LEVEL_HEADING) && read_name(reader, "the author", &level->author) &&
        read_name(reader, "the title", &level->title) &&
        read_grid(reader, BRICKS_HEADING, &level->bricks) &&
        read_grid(reader, BONUS_HEADING, &level->bonuses))
        return LBREAKOUT_LEVEL;
    pass_to_level(reader);
    return LBREAKOUT_FAULTY;
}

struct location lbreakout_locate(const struct lbreakout_level *level,
                                 const struct lbreakout_grid *grid, int column, int row)
{
    return (struct location){level->origin.file, grid->first_line + (uint32_t)row,
                             (uint32_t)column + 1, false};
}
