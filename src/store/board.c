#include "store/board.h"

#include <inttypes.h>
#include <string.h>

#include "base/date.h"
#include "base/hash.h"
#include "run/fingerprint.h"
#include "run/replay.h"

#define CAMPAIGN "campaign"
#define LONE_PREFIX "lone-"
#define TWO_PREFIX "two-"
#define OLD_PREFIX "level-"

struct phrase board_old_id_of_file(const struct source *level)
{
    return text_format(OLD_PREFIX "%016" PRIx64, replay_file_hash(level));
}

struct phrase board_old_id(const struct source *files)
{
    if (!files[1].name)
        return board_old_id_of_file(files);
    uint64_t hash = HASH_START;
    for (const struct source *file = files; file->name; file++) {
        struct phrase id = board_old_id_of_file(file);
        hash = hash_bytes(hash, id.text, strlen(id.text));
    }
    return text_format(OLD_PREFIX "%016" PRIx64, hash);
}

bool board_is_old_id(const char *course)
{
    return strncmp(course, OLD_PREFIX, strlen(OLD_PREFIX)) == 0 && !strchr(course, '/');
}

bool board_may_be_old(const struct board *board)
{
    return text_starts_with_nocase(board->course, LONE_PREFIX) && !strchr(board->course, '/');
}

struct phrase board_list_choices(const struct game *game, const void *tuning)
{
    struct phrase list = {""};
    for (const struct field *field = game->tuning; field->key; field++) {
        struct phrase value = field_show(field, tuning);
        if (!game_offers_choice(game, field) || text_equals_nocase(value.text, "none"))
            continue;
        bool is_later = strcmp(value.text, list.text) > 0;
        list = text_format("%s%s%s", is_later ? list.text : value.text, *list.text ? " " : "",
                           is_later ? value.text : list.text);
    }
    return list;
}

bool board_is_for_campaign(const struct course *course)
{
    return course->kind != COURSE_LONE_LEVEL && course_ranking(course) == RANKING_CAMPAIGN;
}

static struct phrase name_within_course(const struct course *course, const struct source *files)
{
    if (course->kind == COURSE_SHIPPED)
        return text_format("%s", board_is_for_campaign(course) ? CAMPAIGN : course_level_id(files));
    if (board_is_for_campaign(course))
        return text_format(CAMPAIGN "-%016" PRIx64, course->edition);
    return text_format(LONE_PREFIX "%016" PRIx64, fingerprint_level(course, files));
}

/* A level that stands alone in a plain folder plays just as it would anywhere else. */
static bool has_own_boards(const struct course *course)
{
    return course->kind != COURSE_LONE_LEVEL &&
           (board_is_for_campaign(course) || bundle_count(course->files) > 0);
}

bool board_has_bot(const struct recording *recording)
{
    bool has_bot = false;
    for (size_t i = recording->count; i-- > 0;) {
        const struct segment *segment = recording->segments[i];
        has_bot |= segment->has_bot;
        if (segment->carry.lives == 0)
            break; /* this is where the game began */
    }
    return has_bot;
}

bool board_is_daily(const struct board *board, int32_t *day)
{
    int32_t unwanted;
    return text_starts_with_nocase(board->course, COURSE_DAILY "/") &&
           date_parse(source_base_name(board->course), day ? day : &unwanted);
}

bool board_is_for_two(const struct board *board)
{
    return text_starts_with_nocase(source_base_name(board->course), TWO_PREFIX);
}

struct board board_of_daily(const struct game *game, int32_t day)
{
    struct board board = {.difficulty = DIFFICULTY_NORMAL,
                          .is_timed = game->ranking == RANKING_LEVEL_TIME};
    field_fit_text(board.game, sizeof board.game, game->name);
    field_fit_key(board.course, sizeof board.course,
                  text_format(COURSE_DAILY "/%s", date_format(day).text).text);
    return board;
}

struct board board_of(const struct recording *recording)
{
    const struct game *game = recording->game;
    const struct course *course = recording->course;
    if (course->purpose == PURPOSE_DAILY)
        return board_of_daily(game, course->day);
    const struct segment *segment = recording_last(recording);
    struct board board = {.difficulty = segment->difficulty,
                          .is_timed = course_ranking(course) == RANKING_LEVEL_TIME};
    struct phrase name = name_within_course(course, segment->files);
    if (game->match)
        name = text_format("%s%s", board_has_bot(recording) ? "bot-" : TWO_PREFIX, name.text);
    if (has_own_boards(course) && !course_is_classic(course))
        name = text_format("%s/%s", course->name, name.text);
    field_fit_text(board.game, sizeof board.game, game->name);
    field_fit_key(board.course, sizeof board.course, name.text);
    if (board.is_timed && !course->purpose)
        field_fit_text(board.choices, sizeof board.choices,
                       board_list_choices(game, segment->tuning).text);
    return board;
}

static bool is_of_a_level(const struct board *board, const struct course *course)
{
    bool is_found = false;
    for (size_t i = 0; i < course->count && !is_found; i++) {
        struct source *files = NULL;
        bundle_add(&files, course->levels[i]);
        layers_add_cast(&files, (struct foundation){.course = course});
        is_found = text_equals(board->course, name_within_course(course, files).text);
        bundle_free(files);
    }
    return is_found;
}

bool board_is_of_course(const struct board *board, const struct course *course)
{
    const char *name = board->course;
    if (!text_equals(board->game, course->game->name))
        return false;
    int32_t day;
    if (course->purpose == PURPOSE_DAILY)
        return board_is_daily(board, &day) && day == course->day;
    if (course_is_classic(course))
        return text_equals(name, CAMPAIGN) || course_find_level(course, name) < course->count;
    if (!has_own_boards(course))
        return is_of_a_level(board, course);
    return strncmp(name, course->name, strlen(course->name)) == 0 &&
           name[strlen(course->name)] == '/';
}

int board_compare(const struct board *a, const struct board *b)
{
    int order = strcmp(a->game, b->game);
    order = order ? order : strcmp(a->course, b->course);
    order = order ? order : (int)a->difficulty - (int)b->difficulty;
    return order ? order : strcmp(a->choices, b->choices);
}
