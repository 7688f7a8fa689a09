#include "store/score_file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/hash.h"
#include "base/memory.h"
#include "store/file.h"
#include "store/table_file.h"

#define FORMAT_NAME "ricotty-scores"
#define FORMAT_VERSION 1
#define FIRST_LINE FORMAT_NAME "\t1\n"
/* A table in another form has to be read whole. */
#define MOST_CONVERTED_BYTES ((size_t)64 << 20)
/* What offsets count from in such a table, as 0 stands for a score that is in none. */
#define CONVERTED_START 1
/* Up to here, writing the table afresh takes no time, and leaves no blank lines in it. */
#define SMALL_BYTES (128 << 10)

#define TEXT_AT(key, member, shortest)                                  \
    {                                                                   \
        key, offsetof(struct score, member), FIELD_TYPE_TEXT, shortest, \
            sizeof(((struct score *)0)->member) - 1, .unit = ""         \
    }

enum column { GAME, COURSE, DIFFICULTY, CHOICES, UNIT, TITLE, PLAYER, VALUE, LEVEL, DATE, RUN };

static const char *const units[] = {"points", "ticks", NULL};

static const struct field columns[SCORE_FILE_COLUMNS] = {
    TEXT_AT("game", board.game, 1),
    TEXT_AT("course", filed_as, 1),
    {"difficulty", offsetof(struct score, board.difficulty), FIELD_TYPE_WORD,
     .words = difficulty_names},
    TEXT_AT("choices", choices, 0),
    {"unit", offsetof(struct score, board.is_timed), FIELD_TYPE_WORD, .words = units},
    TEXT_AT("title", title, 0),
    TEXT_AT("player", player, 0),
    FIELD_INT(struct score, value, 0, PLAY_MOST_SCORE, "", ""),
    FIELD_INT(struct score, level, 1, 9999, "", ""),
    TEXT_AT("date", date, 0),
    TEXT_AT("run", run, 0),
};

static bool read_line(struct score_reader *reader)
{
    ssize_t size = reader->file ? getline(&reader->line, &reader->line_capacity, reader->file) : -1;
    reader->offset = reader->next_offset;
    reader->next_offset += size > 0 ? size : 0;
    reader->row.line++;
    return size > 0;
}

static bool is_blank(const char *line)
{
    return (unsigned char)*line <= ' ' && line[strspn(line, " \t\r\n")] == '\0';
}

static void split_line(struct score_reader *reader)
{
    struct row *row = &reader->row;
    char *end = reader->line + strlen(reader->line);
    while (end > reader->line && (end[-1] == '\n' || end[-1] == '\r'))
        *--end = '\0';
    row->count = 0;
    for (char *cell = reader->line; cell;) {
        if (row->count == reader->cell_capacity)
            row->cells = memory_reserve(row->cells, &reader->cell_capacity, row->count + 1,
                                        sizeof *row->cells);
        if (*cell == '"') {
            row->cells[row->count++] = sheet_take_cell(&cell, '\t');
            continue;
        }
        row->cells[row->count++] = cell;
        cell = strchr(cell, '\t');
        if (cell)
            *cell++ = '\0';
    }
}

bool score_reader_next(struct score_reader *reader)
{
    while (read_line(reader)) {
        if (!is_blank(reader->line)) {
            split_line(reader);
            return true;
        }
    }
    return false;
}

static void write_cells(const struct row *row, struct buffer *out)
{
    for (size_t i = 0; i < row->count; i++) {
        struct buffer cell = {0};
        buffer_add_printable(&cell, row->cells[i]);
        buffer_add_text(out, i ? "\t" : "");
        sheet_add_cell(out, buffer_text(&cell));
        buffer_free(&cell);
    }
    buffer_add_text(out, "\n");
}

/* The row's count if it has none of that name. */
static size_t find_column(const struct row *row, enum column column)
{
    size_t at = 0;
    while (at < row->count &&
           !text_equals_nocase(text_trim((char *)row->cells[at]), columns[column].key))
        at++;
    return at;
}

static bool is_heading(const struct row *row)
{
    return find_column(row, GAME) < row->count && find_column(row, DIFFICULTY) < row->count;
}

static bool is_format_row(const struct row *row)
{
    return text_equals_nocase(row_cell(row, 0), FORMAT_NAME);
}

static bool is_other_than_format(const struct row *row)
{
    return row->count && !is_format_row(row);
}

static struct row *find_row(const struct sheet *sheet, bool (*is_wanted)(const struct row *))
{
    for (size_t i = 0; i < sheet->count; i++)
        if (is_wanted(&sheet->rows[i]))
            return &sheet->rows[i];
    return NULL;
}

static bool use_own_heading(struct score_reader *reader)
{
    for (size_t i = 0; i < SCORE_FILE_COLUMNS; i++) {
        reader->columns[i] = i;
        buffer_format(&reader->heading, "%s%c", columns[i].key,
                      i + 1 < SCORE_FILE_COLUMNS ? '\t' : '\n');
    }
    reader->column_count = SCORE_FILE_COLUMNS;
    return true;
}

static bool read_heading(struct score_reader *reader, const struct row *row,
                         struct diagnostics *diag)
{
    write_cells(row, &reader->heading);
    reader->column_count = row->count;
    for (enum column column = GAME; column <= RUN; column++) {
        reader->columns[column] = find_column(row, column);
        if (reader->columns[column] == row->count) {
            diag_error(diag, row_location(row, row->count), "the column '%s' is missing",
                       columns[column].key);
            return false;
        }
    }
    return true;
}

/* Sorting moves the two rows at the top among the others, and people delete the first. Both become
 * blank lines, so that the others keep their numbers. */
static bool take_sheet(struct score_reader *reader, const struct sheet *sheet,
                       struct diagnostics *diag)
{
    struct row *format = find_row(sheet, is_format_row);
    const struct row *heading = find_row(sheet, is_heading);
    const struct sheet *start = format ? &(struct sheet){.rows = format, .count = 1} : sheet;
    if ((format || !heading) && !table_file_check_format(start, FORMAT_NAME, FORMAT_VERSION, diag))
        return false;
    heading = heading ? heading : find_row(sheet, is_other_than_format);
    if (!heading)
        return use_own_heading(reader);
    for (const struct row *row = sheet->rows; row < sheet->rows + sheet->count; row++)
        write_cells(row == format || row == heading ? &(struct row){0} : row, &reader->converted);
    reader->file = fmemopen(reader->converted.bytes, reader->converted.size, "r");
    return (reader->file || file_fail(reader->path, "read it", diag)) &&
           read_heading(reader, heading, diag);
}

/* Excel's plain "text" is in the system's code page, so a byte that is not UTF-8 is taken for
 * Latin-1. The bytes end with a NUL. */
static void add_as_utf8(struct buffer *out, const char *bytes, size_t size)
{
    const char *sound = bytes;
    for (const char *at = bytes; at < bytes + size;) {
        const char *next = at;
        uint8_t byte = (uint8_t)*at;
        if (byte < 0x80 || text_next_character(&next)) {
            at = byte < 0x80 ? at + 1 : next;
            continue;
        }
        buffer_add(out, sound, (size_t)(at - sound));
        buffer_add(out, (char[]){(char)(0xc0 | byte >> 6), (char)(0x80 | (byte & 0x3f))}, 2);
        sound = ++at;
    }
    buffer_add(out, sound, (size_t)(bytes + size - sound));
}

/* Reads the table as any sheet is read, and goes on with it in the form that is written here. */
static bool convert(struct score_reader *reader, struct diagnostics *diag)
{
    struct source source;
    if (!file_read(reader->path, MOST_CONVERTED_BYTES, &source, diag))
        return false;
    struct buffer text = {0};
    bool is_utf16 = strspn(source.bytes, "\xfe\xff") >= 2;
    (is_utf16 ? buffer_add : add_as_utf8)(&text, source.bytes, source.size);
    source_free(&source);

    /* A line break in a note is a fault of a sheet, but here it costs at most its row. */
    struct diagnostics faults = {0};
    struct sheet sheet;
    bool is_text =
        sheet_parse(&sheet, (struct source){reader->path, text.bytes, text.size}, &faults);
    if (!is_text)
        diag_append(diag, &faults);
    bool is_read = is_text && take_sheet(reader, &sheet, diag);
    sheet_free(&sheet);
    diag_free(&faults);
    buffer_free(&text);
    return is_read;
}

/* If so, its heading is the row in hand. */
static bool starts_as_written(struct score_reader *reader)
{
    char start[sizeof FIRST_LINE] = "";
    return fread(start, 1, sizeof start - 1, reader->file) > 0 && text_equals(start, FIRST_LINE) &&
           fseek(reader->file, 0, SEEK_SET) == 0 && read_line(reader) &&
           score_reader_next(reader) && is_heading(&reader->row);
}

bool score_reader_open(struct score_reader *reader, const char *path, struct diagnostics *diag)
{
    *reader = (struct score_reader){.path = path, .row.file = path};
    buffer_add_text(&reader->heading, FIRST_LINE);
    reader->file = fopen(path, "rb");
    if (!reader->file)
        return (errno == ENOENT || errno == ENOTDIR || file_fail(path, "read it", diag)) &&
               use_own_heading(reader);
    if (starts_as_written(reader))
        return read_heading(reader, &reader->row, diag);
    fclose(reader->file);
    reader->file = NULL;
    reader->row.line = 0;
    reader->next_offset = CONVERTED_START;
    return convert(reader, diag);
}

void score_reader_close(struct score_reader *reader)
{
    if (reader->file)
        fclose(reader->file);
    buffer_free(&reader->converted);
    buffer_free(&reader->heading);
    free(reader->line);
    free(reader->row.cells);
    *reader = (struct score_reader){0};
}

static const char *cell_of(const struct score_reader *reader, enum column column)
{
    return row_cell(&reader->row, reader->columns[column]);
}

/* The first test spares nearly every row the second. */
static bool has_cell(const struct score_reader *reader, enum column column, const char *text)
{
    const char *cell = cell_of(reader, column);
    return text_equals(cell, text) ||
           (strchr(cell, ' ') && text_equals(text_trim((char *)cell), text));
}

bool score_reader_is_of_game(const struct score_reader *reader, const char *game)
{
    return has_cell(reader, GAME, game);
}

const char *score_reader_course(const struct score_reader *reader)
{
    const char *cell = cell_of(reader, COURSE);
    return strchr(cell, ' ') ? text_trim((char *)cell) : cell;
}

bool score_reader_has_terms_of(const struct score_reader *reader, const struct board *board)
{
    const char *difficulty = difficulty_names[board->difficulty];
    return (has_cell(reader, DIFFICULTY, difficulty) ||
            text_equals_nocase(cell_of(reader, DIFFICULTY), difficulty)) &&
           (!board->is_timed || has_cell(reader, CHOICES, board->choices));
}

bool score_reader_value(const struct score_reader *reader, int32_t *value, struct diagnostics *diag)
{
    enum { SAFE_DIGITS = 9 };
    const char *cell = cell_of(reader, VALUE);
    int length = 0;
    for (*value = 0; length < SAFE_DIGITS && cell[length] >= '0' && cell[length] <= '9'; length++)
        *value = *value * 10 + (cell[length] - '0');
    if (length && !cell[length])
        return true;
    struct score score;
    bool is_good = score_reader_parse(reader, &score, diag);
    *value = score.value;
    return is_good;
}

bool score_reader_return_to(struct score_reader *reader, int64_t offset, uint32_t line)
{
    int64_t start = reader->converted.size ? CONVERTED_START : 0;
    reader->next_offset = offset;
    reader->row.line = line - 1;
    return fseeko(reader->file, (off_t)(offset - start), SEEK_SET) == 0 &&
           score_reader_next(reader) && reader->offset == offset;
}

uint64_t score_reader_board_hash(const struct score_reader *reader)
{
    uint64_t hash = HASH_START;
    for (enum column column = GAME; column <= CHOICES; column++)
        hash = hash_text(hash, cell_of(reader, column));
    return hash;
}

/* A score is whole, so "1,050", "1.050" and "1 050" can only be thousands. */
static void drop_thousands_marks(char *text)
{
    char *out = text;
    for (const char *in = text; *in; in++) {
        const char *next = in;
        bool is_mark = in > text && strchr(",.' ", text_to_ascii(text_next_character(&next)));
        if (is_mark && strspn(next, TEXT_DIGITS) == strlen("000"))
            in = next;
        *out++ = *in;
    }
    *out = '\0';
}

bool score_reader_parse(const struct score_reader *reader, struct score *score,
                        struct diagnostics *diag)
{
    struct diagnostics faults = {0};
    *score = (struct score){.offset = reader->offset};
    for (enum column column = GAME; column <= RUN && !faults.errors; column++) {
        struct phrase copy = {""};
        strncat(copy.text, cell_of(reader, column), sizeof copy.text - 1);
        char *text = text_trim(copy.text);
        if (column == VALUE)
            drop_thousands_marks(text);
        if (column == DATE)
            text[strcspn(text, " T")] = '\0';
        if (column == TITLE || column == DATE) /* only for people, so anything will do */
            field_fit_text((char *)score + columns[column].offset, (size_t)columns[column].high + 1,
                           text);
        else
            field_store(&columns[column], text, row_location(&reader->row, reader->columns[column]),
                        score, &faults);
    }
    memcpy(score->board.course, score->filed_as, sizeof score->filed_as);
    field_fit_text(score->board.choices, sizeof score->choices,
                   score->board.is_timed ? score->choices : "");
    const struct diagnostic *fault = diag_first_error(&faults);
    bool is_good = fault == NULL;
    if (fault)
        diag_warn(diag, fault->location, "%s (the row is kept, but left out of its table)",
                  fault->cause);
    diag_free(&faults);
    return is_good;
}

static void write_score(const struct score_reader *reader, const struct score *score,
                        struct buffer *out)
{
    for (size_t at = 0; at < reader->column_count; at++) {
        for (size_t i = 0; i < SCORE_FILE_COLUMNS; i++)
            if (reader->columns[i] == at)
                buffer_add_text(out, field_show(&columns[i], score).text);
        buffer_add_text(out, at + 1 < reader->column_count ? "\t" : "\n");
    }
}

static bool is_removed(const struct score_list *removed, int64_t offset)
{
    for (size_t i = 0; i < removed->count; i++)
        if (removed->items[i].offset == offset)
            return true;
    return false;
}

static bool write_afresh(struct score_reader *reader, const struct buffer *added,
                         const struct score_list *removed, struct diagnostics *diag)
{
    struct buffer text = {0};
    buffer_add_text(&text, reader->heading.bytes);
    while (read_line(reader)) {
        if (is_blank(reader->line) || is_removed(removed, reader->offset))
            continue;
        buffer_add(&text, reader->line, strcspn(reader->line, "\n"));
        buffer_add_text(&text, "\n");
    }
    buffer_add_text(&text, buffer_text(added));
    bool is_done = !(reader->file && ferror(reader->file))
                       ? file_replace(reader->path, &text, FILE_AS_FOLDER, diag)
                       : file_fail(reader->path, "read it", diag);
    buffer_free(&text);
    return is_done;
}

/* Readers pass over a line of spaces, and one write cannot be cut short by a kill. */
static bool blank_out(struct score_reader *reader, int descriptor, int64_t offset)
{
    if (fseeko(reader->file, (off_t)offset, SEEK_SET) != 0 || !read_line(reader))
        return false;
    size_t size = strcspn(reader->line, "\n");
    memset(reader->line, ' ', size);
    return pwrite(descriptor, reader->line, size, (off_t)offset) == (ssize_t)size;
}

static bool write_in_place(struct score_reader *reader, int descriptor, const struct buffer *added,
                           const struct score_list *removed, struct diagnostics *diag)
{
    off_t end = lseek(descriptor, 0, SEEK_END);
    char last = '\n';
    struct buffer text = {0};
    bool is_done = pread(descriptor, &last, 1, end - 1) == 1;
    buffer_format(&text, "%s%s", last == '\n' ? "" : "\n", buffer_text(added));
    is_done = is_done && file_append(descriptor, &text);
    for (size_t i = 0; i < removed->count && is_done; i++)
        is_done = blank_out(reader, descriptor, removed->items[i].offset);
    buffer_free(&text);
    return (is_done && file_sync(descriptor)) || file_fail(reader->path, "write it", diag);
}

bool score_file_change(const char *path, const struct score *added,
                       const struct score_list *removed, struct diagnostics *diag)
{
    struct score_reader reader;
    struct buffer row = {0};
    struct stat status;
    bool is_done = score_reader_open(&reader, path, diag);
    if (is_done && added)
        write_score(&reader, added, &row);

    /* Removing alone is the host's doing, and takes the chance to close up the blank lines. */
    bool is_large = is_done && added && reader.file && !reader.converted.size &&
                    fstat(fileno(reader.file), &status) == 0 && status.st_size > SMALL_BYTES;
    int descriptor = is_large ? open(path, O_RDWR | O_CLOEXEC) : -1;
    if (descriptor >= 0) {
        is_done = write_in_place(&reader, descriptor, &row, removed, diag);
        close(descriptor);
    } else if (is_done) {
        is_done = write_afresh(&reader, &row, removed, diag);
    }
    buffer_free(&row);
    score_reader_close(&reader);
    return is_done;
}

bool score_file_rename(const char *path, const char *old, const char *new, struct diagnostics *diag)
{
    struct score_reader reader;
    struct buffer text = {0};
    bool is_done = score_reader_open(&reader, path, diag);
    buffer_add_text(&text, reader.heading.bytes);
    while (is_done && score_reader_next(&reader)) {
        if (has_cell(&reader, PLAYER, old))
            reader.row.cells[reader.columns[PLAYER]] = new;
        write_cells(&reader.row, &text);
    }
    is_done = is_done &&
              (!(reader.file && ferror(reader.file)) || file_fail(path, "read it", diag)) &&
              file_replace(path, &text, FILE_AS_FOLDER, diag);
    buffer_free(&text);
    score_reader_close(&reader);
    return is_done;
}

void score_file_list_players(const char *path, struct paths *names, struct diagnostics *diag)
{
    struct score_reader reader;
    for (bool is_open = score_reader_open(&reader, path, diag);
         is_open && score_reader_next(&reader);) {
        struct phrase name = text_format("%s", cell_of(&reader, PLAYER));
        if (!names->count || !text_equals(names->items[names->count - 1], text_trim(name.text)))
            paths_add(names, text_trim(name.text));
    }
    score_reader_close(&reader);
}
