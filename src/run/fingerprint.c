#include "run/fingerprint.h"

#include "base/hash.h"
#include "base/number.h"
#include "data/inifile.h"
#include "data/table.h"
#include "draw/theme.h"
#include "run/cast_files.h"
#include "run/level_sheet.h"

/* As a replay would hold it, and with 20.0 the same as 20. */
static uint64_t hash_word(uint64_t hash, const char *word)
{
    fixed value;
    if (number_parse_fixed(word, -INT32_MAX, INT32_MAX, &value) == NUMBER_OK)
        return hash_int(hash_int(hash, 1), value);
    while (*word) {
        uint32_t character = text_next_character(&word);
        hash =
            hash_int(hash, text_is_printable(character) ? (int32_t)text_to_lower(character) : '?');
    }
    return hash_int(hash, 0);
}

static uint64_t hash_row(uint64_t hash, const struct row *row)
{
    for (size_t i = 0; i < row->count; i++)
        hash = hash_word(hash, row->cells[i]);
    return row->count ? hash_int(hash, '\n') : hash;
}

static bool shapes_play(const struct row *row)
{
    /* The board names the game, and the size is hashed as it was measured. */
    static const char *const passed_over[] = {"game",        "size",   "title",   "author",
                                              "description", "notes",  "license", "licence",
                                              "world",       "medals", "story",   NULL};
    return row->count > 1 && text_index_nocase(passed_over, row->cells[0]) < 0 &&
           !theme_owns_key(row->cells[0]);
}

static uint64_t hash_tile(uint64_t hash, const struct level_format *format, const char *cell)
{
    return hash_word(hash, format->without_look ? format->without_look(cell).text : cell);
}

static uint64_t hash_level(uint64_t hash, const struct game *game, struct source source)
{
    struct diagnostics unwanted = {0};
    struct sheet sheet;
    if (level_sheet_parse(&sheet, source, ONLY_GAME(game), &unwanted)) {
        struct level_file file;
        level_file_parse_shape(&file, &sheet, &game->format);
        for (size_t i = 0; i < file.grid_start; i++)
            if (shapes_play(&sheet.rows[i]))
                hash = hash_row(hash, &sheet.rows[i]);
        hash = hash_int(hash_int(hash, file.columns), file.rows);
        for (int row = 0; row < file.rows; row++)
            for (int column = 0; column < file.columns; column++)
                hash = hash_tile(hash, &game->format, level_file_tile(&file, column, row));
        sheet_free(&sheet);
    }
    diag_free(&unwanted);
    return hash;
}

/* As if it had no title and no columns of notes. */
static uint64_t hash_table(uint64_t hash, const struct sheet *sheet)
{
    size_t header = sheet_find_cell(sheet, "id");
    for (size_t i = header; i < sheet->count; i++) {
        const struct row *row = &sheet->rows[i];
        size_t count = row->count;
        while (count > 0 &&
               (!*row->cells[count - 1] || table_is_notes(&sheet->rows[header], count - 1)))
            count--;
        for (size_t column = 0; column < count; column++)
            if (!table_is_notes(&sheet->rows[header], column))
                hash = hash_word(hash, row->cells[column]);
        hash = count ? hash_int(hash, '\n') : hash;
    }
    return hash;
}

/* Its tables only: art is no part of the rules. */
static uint64_t hash_cast(uint64_t hash, const struct source *cast)
{
    struct diagnostics unwanted = {0};
    for (; cast && cast->name; cast++) {
        struct sheet sheet;
        if (text_ends_with_nocase(cast->name, ".txt") || !sheet_parse(&sheet, *cast, &unwanted))
            continue;
        hash = hash_table(hash, &sheet);
        sheet_free(&sheet);
    }
    diag_free(&unwanted);
    return hash;
}

struct tuning_hasher {
    uint64_t hash;
    const char *file;
};

static void hash_setting(void *context, const struct setting *setting, struct diagnostics *diag)
{
    struct tuning_hasher *hasher = context;
    (void)diag;
    hasher->hash =
        hash_word(hash_word(hash_text(hasher->hash, hasher->file), setting->key), setting->value);
}

static uint64_t hash_tuning(const struct course *course)
{
    static const char *const names[] = {"tuning.ini", "easy.ini", "hard.ini"};
    struct diagnostics unwanted = {0};
    bool has_base = course->info.base && *course->info.base &&
                    !text_equals_nocase(course->info.base, COURSE_CLASSIC);
    struct tuning_hasher hasher = {.hash = has_base ? hash_word(HASH_START, course->info.base)
                                                    : HASH_START};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const struct source *file = bundle_find(course->files, names[i]);
        hasher.file = names[i];
        if (file)
            inifile_parse(*file, hash_setting, &hasher, &unwanted);
    }
    diag_free(&unwanted);
    return hasher.hash;
}

uint64_t fingerprint_level(const struct course *course, const struct source *files)
{
    return hash_cast(hash_level(hash_tuning(course), course->game, files[0]), files + 1);
}

uint64_t fingerprint_course(const struct course *course)
{
    uint64_t hash = hash_tuning(course);
    for (size_t i = 0; i < course->count; i++)
        hash = hash_level(hash, course->game, course->levels[i]);
    struct source *cast = NULL;
    cast_files_add(&cast, course);
    hash = hash_cast(hash, cast);
    bundle_free(cast);
    return hash;
}
