#include "store/progress.h"

#include <inttypes.h>
#include <string.h>

#include "run/fingerprint.h"
#include "store/board.h"

#define COURSE_KEY "course"

struct cleared {
    char game[16];
    char level[64];
};

static const struct field progress_columns[] = {
    FIELD_TEXT(struct cleared, game, 1, ""),
    FIELD_TEXT(struct cleared, level, 1, ""),
    {0},
};

const struct table_file_format progress_format = {
    "progress.tsv", "ricotty-progress", 1, {progress_columns, sizeof(struct cleared)}, 2};

struct record_row {
    char game[16];
    char level[64];
    enum difficulty difficulty;
    int32_t best;
    enum medal medal;
};

static const struct field record_columns[] = {
    FIELD_TEXT(struct record_row, game, 1, ""),
    FIELD_TEXT(struct record_row, level, 1, ""),
    FIELD_WORD(struct record_row, difficulty, difficulty_names, ""),
    FIELD_INT(struct record_row, best, 0, INT32_MAX, "", ""),
    FIELD_WORD(struct record_row, medal, medal_names, ""),
    {0},
};

const struct table_file_format records_format = {
    "records.tsv", "ricotty-records", 1, {record_columns, sizeof(struct record_row)}, 3};

struct choice {
    char game[16 + COURSE_NAME_SIZE];
    char key[48];
    char value[48];
};

static const struct field choice_columns[] = {
    FIELD_TEXT(struct choice, game, 1, ""),
    FIELD_TEXT(struct choice, key, 1, ""),
    FIELD_TEXT(struct choice, value, 1, ""),
    {0},
};

const struct table_file_format choices_format = {
    "choices.tsv", "ricotty-choices", 1, {choice_columns, sizeof(struct choice)}, 2};

static struct cleared cleared_as(const struct course *course, const char *id)
{
    struct cleared cleared;
    field_fit_text(cleared.game, sizeof cleared.game, course->game->name);
    field_fit_key(cleared.level, sizeof cleared.level, id);
    return cleared;
}

/* In a course, a level stays cleared while its author goes on polishing it. */
static struct cleared cleared_of(const struct course *course, const struct source *level)
{
    if (course_is_classic(course))
        return cleared_as(course, course_level_id(level));
    if (course->kind == COURSE_LONE_LEVEL)
        return cleared_as(course,
                          text_format("lone-%016" PRIx64,
                                      fingerprint_level(course, (struct source[]){*level, {0}}))
                              .text);
    char mark = course->kind == COURSE_SHIPPED ? '/' : ':';
    return cleared_as(course,
                      text_format("%s%c%s", course->name, mark, course_level_id(level)).text);
}

void progress_mark_cleared(struct table_file *progress, const struct course *course,
                           const struct source *level)
{
    struct cleared cleared = cleared_of(course, level);
    table_file_put(progress, &cleared);
}

static bool has_old_ids(const struct table_file *progress, const struct game *game)
{
    const struct cleared *all = progress->all.items;
    for (size_t i = 0; i < progress->all.count; i++)
        if (board_is_old_id(all[i].level) && text_equals(all[i].game, game->name))
            return true;
    return false;
}

bool progress_is_cleared(const struct table_file *progress, const struct course *course,
                         const struct source *level)
{
    struct cleared cleared = cleared_of(course, level);
    if (table_file_find(progress, &cleared))
        return true;
    /* Format 1 marked a level by its text, and knew no course.ini that could change its play. */
    if (course->kind == COURSE_SHIPPED || bundle_count(course->files) ||
        !has_old_ids(progress, course->game))
        return false;
    cleared = cleared_as(course, board_old_id_of_file(level).text);
    return table_file_find(progress, &cleared) != NULL;
}

size_t progress_count_cleared(const struct table_file *progress, const struct course *course)
{
    size_t count = 0;
    for (size_t i = 0; i < course->count; i++)
        count += progress_is_cleared(progress, course, &course->levels[i]);
    return count;
}

static struct record_row row_for(const struct course *course, const struct source *level,
                                 enum difficulty difficulty)
{
    struct cleared id = cleared_of(course, level);
    struct record_row row = {.difficulty = difficulty};
    memcpy(row.game, id.game, sizeof row.game);
    memcpy(row.level, id.level, sizeof row.level);
    return row;
}

struct record records_find(const struct table_file *records, const struct course *course,
                           const struct source *level, enum difficulty difficulty)
{
    struct record_row key = row_for(course, level, difficulty);
    const struct record_row *row = table_file_find(records, &key);
    return row ? (struct record){row->best, row->medal} : (struct record){0};
}

void records_enter(struct table_file *records, const struct course *course,
                   const struct source *level, enum difficulty difficulty,
                   const struct result *result)
{
    struct record old = records_find(records, course, level, difficulty);
    struct record_row row = row_for(course, level, difficulty);
    row.best =
        old.best && result_matches(result, old.best, result->value) ? old.best : result->value;
    row.medal = result_medal(result) > old.medal ? result_medal(result) : old.medal;
    if (row.best != old.best || row.medal != old.medal)
        table_file_put(records, &row);
}

int records_count_stars(const struct table_file *records, const struct course *course,
                        enum difficulty difficulty)
{
    int stars = 0;
    for (size_t i = 0; i < course->count; i++)
        stars += (int)records_find(records, course, &course->levels[i], difficulty).medal;
    return stars;
}

/* A course with a course.ini may have to earn its choices, so it keeps its own. */
static struct phrase owner_of_choices(const struct course *course)
{
    bool has_own = !course_is_classic(course) && bundle_find(course->files, COURSE_INFO_FILE);
    return text_format("%s%s%s", course->game->name, has_own ? "/" : "",
                       has_own ? course->name : "");
}

static struct choice choice_of(const char *owner, const char *key, const char *value)
{
    struct choice choice;
    field_fit_text(choice.game, sizeof choice.game, owner);
    field_fit_text(choice.key, sizeof choice.key, key);
    field_fit_text(choice.value, sizeof choice.value, value);
    return choice;
}

void choices_set_tuning(struct table_file *choices, const struct course *course, const void *tuning)
{
    for (const struct field *field = course->game->tuning; field->key; field++) {
        struct choice choice =
            choice_of(owner_of_choices(course).text, field->key, field_show(field, tuning).text);
        if (game_offers_choice(course->game, field))
            table_file_put(choices, &choice);
    }
}

void choices_write_tuning(const struct table_file *choices, const struct course *course,
                          struct buffer *ini)
{
    const struct choice *all = choices->all.items;
    struct choice own = choice_of(owner_of_choices(course).text, "", "");
    for (size_t i = 0; i < choices->all.count; i++)
        if (text_equals(all[i].game, own.game) && !text_equals(all[i].key, COURSE_KEY))
            buffer_format(ini, "%s = %s\n", all[i].key, all[i].value);
}

void choices_set_course(struct table_file *choices, const struct course *course)
{
    struct choice choice = choice_of(course->game->name, COURSE_KEY, course->name);
    table_file_put(choices, &choice);
}

const char *choices_course(const struct table_file *choices, const struct game *game)
{
    struct choice key = choice_of(game->name, COURSE_KEY, "");
    const struct choice *choice = table_file_find(choices, &key);
    return choice ? choice->value : NULL;
}

int records_most_stars(const struct course *course)
{
    return (int)course->count * (course_is_classic(course) ? MEDAL_GOLD : MEDAL_AUTHOR);
}
