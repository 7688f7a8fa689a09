#include "data/level_file.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "data/field.h"
#include "data/level_grid.h"
#include "data/tile_text.h"

/* What people put after a key where a tab belongs. */
#define NOT_TABS " =:;,"

enum key {
    KEY_GAME,
    KEY_NUMBER,
    KEY_TITLE,
    KEY_AUTHOR,
    KEY_DESCRIPTION,
    KEY_BASE,
    KEY_SIZE,
    KEY_GRID,
    KEY_WORLD, /* from here on they may have no value */
    KEY_MEDALS,
    KEY_NOTES,
    KEY_LICENSE,
    KEY_LICENCE,
};
static const char *const common_keys[] = {"game",  "number",  "title",   "author", "description",
                                          "base",  "size",    "grid",    "world",  "medals",
                                          "notes", "license", "licence", NULL};

const char *const medal_names[] = {"none", "bronze", "silver", "gold", "author", NULL};

struct reader {
    struct level_file *file;
    const struct level_format *format;
    struct level_settings settings;
    struct diagnostics *diag;
    struct buffer title, author, description, world;
};

const struct row *level_file_find_game(const struct sheet *sheet)
{
    size_t index = sheet_find_row(sheet, "game");
    return index < sheet->count ? &sheet->rows[index] : NULL;
}

const struct row *level_file_peek(const struct sheet *sheet, const char *key)
{
    for (size_t i = sheet_find_row(sheet, "grid"); i-- > 0;)
        if (sheet->rows[i].count > 1 && text_equals_nocase(row_cell(&sheet->rows[i], 0), key))
            return &sheet->rows[i];
    return NULL;
}

bool level_file_is_key(const struct level_format *format, const char *word)
{
    return text_index_nocase(common_keys, word) >= 0 ||
           (format && text_index_nocase(format->keys, word) >= 0);
}

bool level_file_is_first_key(const char *key)
{
    static const char *const keys[] = {
        "game", "number", "title", "author", "description", "size", "grid",  "paddle", "gravity",
        "par",  "goal",   "queue", "order",  "backdrop",    "wave", "place", NULL};
    return strchr(key, '.') || text_index_nocase(keys, key) >= 0;
}

char level_file_find_sign(const char *cell)
{
    const char *end = cell + strcspn(cell, NOT_TABS);
    const char *next = text_after_blanks(end);
    /* After a space it may be the value itself, as in "glyph.paddle ===". */
    bool is_value = next > end && (text_word_size(next) > 1 || !next[1]);
    return (char)(*next && strchr(NOT_TABS, *next) && !is_value ? *next : 0);
}

static void reject_sign(const struct sheet *sheet, const struct row *row, const char *key,
                        struct diagnostics *diag)
{
    char sign = level_file_find_sign(row_cell(row, 0));
    if (sign == ',' || sign == ';')
        diag_error(diag, row_location(row, 0),
                   "'%s' is followed by '%c', but elsewhere this file has %s between cells; use "
                   "one or the other throughout",
                   key, sign, sheet_separator_name(sheet->separator));
    else
        diag_error(diag, row_location(row, 0),
                   "'%s' is followed by '%c', not a tab; put its value alone in the next cell", key,
                   sign);
}

bool level_file_reject_signed_game(const struct sheet *sheet, struct diagnostics *diag)
{
    for (size_t i = 0; i < sheet->count; i++) {
        const char *cell = row_cell(&sheet->rows[i], 0);
        if (text_starts_with_nocase(cell, "game") && strcspn(cell, NOT_TABS) == strlen("game") &&
            level_file_find_sign(cell)) {
            reject_sign(sheet, &sheet->rows[i], "game", diag);
            return true;
        }
    }
    return false;
}

static struct phrase describe_joint(const struct sheet *sheet, char joint)
{
    return text_format("these tiles have %s between them, but elsewhere this file has %s between "
                       "cells; use one or the other throughout",
                       sheet_separator_name(joint), sheet_separator_name(sheet->separator));
}

static struct suggestion suggest_key(const struct reader *reader, const char *typed)
{
    struct suggestion suggestion = {.typed = typed};
    suggestion_offer_all(&suggestion, common_keys);
    suggestion_offer_all(&suggestion, reader->format->keys);
    reader->settings.suggest(reader->settings.context, &suggestion);
    return suggestion;
}

void level_add_author(struct buffer *out, const char *text)
{
    char *copy = memory_copy_text(text);
    char *rest = copy;
    for (char *open; (open = strchr(rest, '['));) {
        char *middle = strstr(open, "](");
        char *close = middle ? strchr(middle, ')') : NULL;
        if (!close)
            break;
        *open = *middle = '\0';
        buffer_add_printable(out, rest);
        buffer_add_printable(out, open + 1);
        rest = close + 1;
    }
    buffer_add_printable(out, rest);
    free(copy);
}

static void read_size(struct reader *reader, const struct row *row)
{
    int32_t columns;
    int32_t rows;
    bool has_width = field_parse_int_cell(row, 1, "size's width", 1, reader->format->most_columns,
                                          &columns, reader->diag);
    bool has_height = field_parse_int_cell(row, 2, "size's height", 1, reader->format->most_rows,
                                           &rows, reader->diag);
    if (has_width && has_height) {
        reader->file->columns = columns;
        reader->file->rows = rows;
    }
}

static void read_medals(struct reader *reader, const struct row *row)
{
    bool is_timed = reader->format->is_timed;
    int32_t *marks = reader->file->info.marks;
    for (size_t medal = MEDAL_BRONZE; medal < MEDAL_END; medal++) {
        struct phrase name = text_format("the %s medal", medal_names[medal]);
        struct field points = {name.text, 0, FIELD_TYPE_INT, 1, 999999999, .unit = "points"};
        struct field seconds = {name.text,       0,           FIELD_TYPE_FIXED,
                                FIXED_TENTHS(1), FIXED(3600), .unit = "s"};
        if (!field_parse_cell(is_timed ? &seconds : &points, row, medal, &marks[medal],
                              reader->diag))
            return;
        if (is_timed)
            marks[medal] = fixed_to_ticks(marks[medal]);
        if (medal > MEDAL_BRONZE &&
            (is_timed ? marks[medal] > marks[medal - 1] : marks[medal] < marks[medal - 1]))
            diag_error(reader->diag, row_location(row, medal),
                       "%s is easier than %s; the order is bronze, silver, gold, author", name.text,
                       medal_names[medal - 1]);
    }
}

static void read_common(struct reader *reader, const struct row *row, enum key key)
{
    if (key == KEY_NOTES)
        return;
    row_ends_by(row,
                key == KEY_MEDALS ? MEDAL_END
                : key == KEY_SIZE ? 3
                : key == KEY_GRID ? 1
                                  : 2,
                reader->diag);
    const char *value = row_cell(row, 1);
    switch (key) {
    case KEY_GAME:
        if (!text_equals_nocase(value, row_cell(level_file_find_game(reader->file->sheet), 1)))
            diag_error(reader->diag, row_location(row, 1), "an earlier row names another game");
        break;
    case KEY_NUMBER:
        field_parse_int_cell(row, 1, "number", 1, LEVEL_MOST_NUMBER, &reader->file->info.number,
                             reader->diag);
        break;
    case KEY_TITLE:
        buffer_free(&reader->title);
        buffer_add_printable(&reader->title, value);
        break;
    case KEY_AUTHOR:
        buffer_free(&reader->author);
        level_add_author(&reader->author, value);
        break;
    case KEY_DESCRIPTION:
        if (reader->description.size)
            buffer_add_text(&reader->description, "\n");
        buffer_add_printable(&reader->description, value);
        break;
    case KEY_SIZE:
        read_size(reader, row);
        break;
    case KEY_WORLD:
        buffer_free(&reader->world);
        buffer_add_printable(&reader->world, value);
        break;
    case KEY_MEDALS:
        read_medals(reader, row);
        break;
    case KEY_BASE: /* it decides what the other rows are laid over, so it was read before them */
    case KEY_GRID:
    case KEY_NOTES:
    case KEY_LICENSE:
    case KEY_LICENCE:
        break;
    }
}

/* Format 1 passes over such a row as it does over prose, which matters only if a grid follows or
 * none is needed. */
static void reject_joined_row(const struct reader *reader, const struct row *row, char joint)
{
    const struct level_file *file = reader->file;
    struct phrase cause = describe_joint(file->sheet, joint);
    if (file->grid_start == file->sheet->count && !level_file_find_row(file, "size"))
        diag_error(reader->diag, row_location(row, 0), "%s", cause.text);
    else
        diag_warn(reader->diag, row_location(row, 0), "this row is ignored: %s", cause.text);
}

static void warn_of_prose(const struct reader *reader, const struct row *row,
                          const struct suggestion *first_word)
{
    const char *key = first_word->nearest.text;
    bool may_be_row = first_word->distance == 0 && !text_equals(key, "game");
    diag_warn(
        reader->diag, row_location(row, 0), "'%s' is neither a key nor a tile, and is ignored%s",
        text_excerpt(row_cell(row, 0)).text,
        may_be_row ? text_format("; for a '%s' row, put a tab after that word", key).text : "");
}

/* A row above the grid whose first cell is no key. */
static void reject_row(struct reader *reader, const struct row *row)
{
    const struct level_format *format = reader->format;
    const char *cell = row_cell(row, 0);
    struct location location = row_location(row, 0);
    struct phrase first_word = text_format("%.*s", (int)strcspn(cell, NOT_TABS), cell);
    struct suggestion for_word = suggest_key(reader, first_word.text);
    bool may_be_key = row->count > 1 || level_file_is_first_key(for_word.nearest.text);
    bool is_slip = may_be_key && text_equals(first_word.text, cell) && for_word.distance <= 1;
    char joint = tile_text_find_joint(format, cell);

    if (tile_text_is_one(format, cell) ||
        (for_word.distance > 0 && tile_tally_is_row(tile_text_count_words(format, cell)))) {
        diag_error(reader->diag, location, "a row above the 'grid' row must start with a key");
    } else if (for_word.distance == 0 && may_be_key && level_file_find_sign(cell)) {
        reject_sign(reader->file->sheet, row, for_word.nearest.text, reader->diag);
    } else if (row->count == 1 && joint) {
        reject_joined_row(reader, row, joint);
    } else if (row->count == 1 && !is_slip) {
        warn_of_prose(reader, row, &for_word);
    } else {
        struct suggestion for_cell = suggest_key(reader, cell);
        bool may_be_grid = row->count > 2 && tile_text_is_one(format, row_cell(row, 2));
        diag_unknown(reader->diag, location, may_be_grid ? "tile or key" : "key", &for_cell);
    }
}

static void warn_if_repeated(struct reader *reader, const struct row *row)
{
    for (size_t line = row->line - 1; line > 0; line--) {
        const struct row *earlier = &reader->file->sheet->rows[line - 1];
        if (text_equals_nocase(row_cell(earlier, 0), row_cell(row, 0))) {
            diag_warn(reader->diag, row_location(row, 0),
                      "'%s' is also on line %u; this later one wins", row_cell(row, 0),
                      (unsigned)earlier->line);
            return;
        }
    }
}

static void read_metadata_row(struct reader *reader, const struct row *row)
{
    const char *key = row_cell(row, 0);
    int common = text_index_nocase(common_keys, key);
    if (common > KEY_GRID && row->count == 1) {
        diag_warn(reader->diag, row_location(row, 0), "'%s' has no value, and is ignored", key);
    } else if (common >= 0) {
        read_common(reader, row, (enum key)common);
    } else if (text_index_nocase(reader->format->keys, key) < 0) {
        if (!*key || suggest_key(reader, key).distance != 0) {
            reject_row(reader, row);
            return;
        }
        struct setting setting = {key, row_cell(row, 1), row_location(row, 0),
                                  row_location(row, 1)};
        setting_warn_of_quotes(&setting, reader->diag);
        if (row_ends_by(row, 2, reader->diag))
            reader->settings.apply(reader->settings.context, &setting, reader->diag);
    }
    const char *const *list_keys = reader->format->list_keys;
    if (common != KEY_DESCRIPTION && common != KEY_NOTES &&
        (!list_keys || text_index_nocase(list_keys, key) < 0))
        warn_if_repeated(reader, row);
}

static void read_metadata(struct reader *reader)
{
    const struct level_file *file = reader->file;
    size_t count = 0;
    for (size_t i = 0; i < file->grid_start; i++) {
        count += file->sheet->rows[i].count > 0;
        if (count <= LEVEL_MOST_METADATA)
            continue;
        diag_error(reader->diag, row_location(&file->sheet->rows[i], 0),
                   "a level has at most %d rows above its grid", LEVEL_MOST_METADATA);
        return;
    }
    for (size_t i = 0; i < file->grid_start; i++)
        if (file->sheet->rows[i].count)
            read_metadata_row(reader, &file->sheet->rows[i]);
}

static void title_from_name(struct buffer *title, const char *file)
{
    const char *name = source_base_name(file);
    const char *dot = strrchr(name, '.');
    int size = (int)(dot && dot > name ? (size_t)(dot - name) : strlen(name));
    buffer_add_printable(title, text_format("%.*s", size, name).text);
}

void level_file_parse(struct level_file *file, const struct sheet *sheet,
                      const struct level_format *format, struct level_settings settings,
                      struct diagnostics *diag)
{
    *file = (struct level_file){.sheet = sheet};
    struct reader reader = {.file = file, .format = format, .settings = settings, .diag = diag};
    file->grid_start = level_grid_find_start(sheet, format);
    read_metadata(&reader);
    level_grid_measure(file, format, diag);

    if (reader.title.size == 0)
        title_from_name(&reader.title, sheet->file);
    file->info.title = buffer_take(&reader.title);
    file->info.author = buffer_take(&reader.author);
    file->info.description = buffer_take(&reader.description);
    file->info.world = buffer_take(&reader.world);
}

const struct row *level_file_find_row(const struct level_file *file, const char *key)
{
    for (size_t i = file->grid_start; i-- > 0;)
        if (text_equals_nocase(row_cell(&file->sheet->rows[i], 0), key))
            return &file->sheet->rows[i];
    return NULL;
}

const struct row *level_file_next_row(const struct level_file *file, const char *key,
                                      const struct row *row)
{
    for (size_t i = row ? row->line : 0; i < file->grid_start; i++)
        if (text_equals_nocase(row_cell(&file->sheet->rows[i], 0), key))
            return &file->sheet->rows[i];
    return NULL;
}

void level_file_read_value(const struct level_file *file, const struct field *field, int32_t *value,
                           struct diagnostics *diag)
{
    const struct row *row = level_file_find_row(file, field->key);
    if (row && row_ends_by(row, 2, diag))
        field_parse_cell(field, row, 1, value, diag);
}

bool level_file_take_only(struct location *first, struct location location, const char *name,
                          struct diagnostics *diag)
{
    if (first->line) {
        diag_error(diag, location, "a second %s; the first is in %s", name,
                   diag_cell_name(*first).text);
        return false;
    }
    *first = location;
    return true;
}

const char *level_file_tile(const struct level_file *file, int column, int row)
{
    size_t index = file->grid_start + (size_t)row;
    if (index >= file->sheet->count)
        return "";
    const char *cell = row_cell(&file->sheet->rows[index], (size_t)column);
    return strcmp(cell, ".") == 0 ? "" : cell;
}

struct location level_file_tile_location(const struct level_file *file, int column, int row)
{
    return (struct location){file->sheet->file, (uint32_t)file->grid_start + (uint32_t)row + 1,
                             (uint32_t)column + 1, true};
}

void level_file_reject_tile(const struct level_file *file, int column, int row,
                            const struct level_format *format, const char *hint,
                            struct diagnostics *diag)
{
    const char *cell = level_file_tile(file, column, row);
    struct location location = level_file_tile_location(file, column, row);
    char joint = tile_text_find_joint(format, cell);
    if (column == 0 && level_file_is_key(format, cell))
        diag_error(diag, location, "the '%s' row belongs above the grid, which starts on line %zu",
                   cell, file->grid_start + 1);
    else if (joint)
        diag_error(diag, location, "%s", describe_joint(file->sheet, joint).text);
    else if (!format->is_tile(cell) && tile_tally_is_row(tile_text_count_characters(format, cell)))
        diag_error(
            diag, location,
            "'%s' is several tiles with nothing between them; put a tab or a space after each",
            text_excerpt(cell).text);
    else
        diag_error(diag, location, "unknown tile '%s'; %s", text_excerpt(cell).text, hint);
}

void level_info_free(struct level_info *info)
{
    free(info->title);
    free(info->world);
    free(info->author);
    free(info->description);
    *info = (struct level_info){0};
}

static void ignore_setting(void *context, const struct setting *setting, struct diagnostics *diag)
{
    (void)context, (void)setting, (void)diag;
}

static void suggest_itself(void *context, struct suggestion *suggestion)
{
    (void)context;
    suggestion_offer(suggestion, suggestion->typed);
}

void level_file_parse_shape(struct level_file *file, const struct sheet *sheet,
                            const struct level_format *format)
{
    struct diagnostics unwanted = {0};
    level_file_parse(file, sheet, format,
                     (struct level_settings){ignore_setting, suggest_itself, NULL}, &unwanted);
    level_info_free(&file->info);
    diag_free(&unwanted);
}
