#include "run/course.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "base/number.h"
#include "data/inifile.h"
#include "data/shipped.h"

const char *const course_shipped_names[] = {COURSE_ARCADE, COURSE_CLASSIC, NULL};
static const char *const reserved_names[] = {COURSE_ARCADE,  COURSE_CLASSIC, COURSE_DAILY,
                                             COURSE_ENDLESS, COURSE_VERSUS,  NULL};

enum info_key {
    INFO_TITLE,
    INFO_AUTHOR,
    INFO_DESCRIPTION,
    INFO_LICENSE,
    INFO_BASE,
    INFO_ENDING,
    INFO_KEYS
};

static const char *const info_keys[] = {"course.title",
                                        "course.author",
                                        "course.description",
                                        "course.license",
                                        "course.base",
                                        "course.ending",
                                        NULL};

struct info_reader {
    const struct game *game;
    struct buffer values[INFO_KEYS];
};

struct phrase course_shipped_folder(const struct game *game, const char *name)
{
    return text_format("%s/%s", game->name, name);
}

bool course_check_base(const struct game *game, const char *name, struct location location,
                       struct diagnostics *diag)
{
    if (text_index_nocase(course_shipped_names, name) >= 0 &&
        (!game || shipped_find(course_shipped_folder(game, name).text, COURSE_INFO_FILE)))
        return true;
    diag_error(diag, location,
               "unknown base '%s'; it must be a built-in course: " COURSE_ARCADE
               " or " COURSE_CLASSIC,
               text_excerpt(name).text);
    return false;
}

static void take_info(void *context, const struct setting *setting, struct diagnostics *diag)
{
    struct info_reader *reader = context;
    /* It has only the one section, so that need not be named. */
    struct phrase name =
        text_format("%s%s", strchr(setting->key, '.') ? "" : "course.", setting->key);
    int key = text_equals_nocase(name.text, "course.licence")
                  ? INFO_LICENSE
                  : text_index_nocase(info_keys, name.text);
    if (key < 0) {
        struct suggestion suggestion = {.typed = name.text};
        suggestion_offer_all(&suggestion, info_keys);
        if (reader->game && field_find(reader->game->tuning, setting->key))
            diag_error(diag, setting->key_location, "'%s' is tuning, and belongs in tuning.ini",
                       setting->key);
        else
            diag_unknown(diag, setting->key_location, "key", &suggestion);
        return;
    }
    buffer_free(&reader->values[key]);
    if (key == INFO_AUTHOR)
        level_add_author(&reader->values[key], setting->value);
    else if (key != INFO_BASE || !*setting->value ||
             course_check_base(reader->game, setting->value, setting->value_location, diag))
        buffer_add_printable(&reader->values[key], setting->value);
    for (size_t i = 0; key == INFO_ENDING && i < reader->values[key].size; i++)
        if (reader->values[key].bytes[i] == '|')
            reader->values[key].bytes[i] = '\n';
}

static void course_info_free(struct course_info *info)
{
    free(info->title);
    free(info->author);
    free(info->description);
    free(info->license);
    free(info->base);
    free(info->ending);
    *info = (struct course_info){0};
}

void course_read_info(struct course *course, struct diagnostics *diag)
{
    struct info_reader reader = {.game = course->game};
    struct buffer *values = reader.values;
    const struct source *file = bundle_find(course->files, COURSE_INFO_FILE);
    if (file)
        inifile_parse_prose(*file, take_info, &reader, diag);
    if (values[INFO_TITLE].size == 0)
        buffer_add_text(&values[INFO_TITLE], course->name);
    course_info_free(&course->info);
    course->info = (struct course_info){
        buffer_take(&values[INFO_TITLE]),       buffer_take(&values[INFO_AUTHOR]),
        buffer_take(&values[INFO_DESCRIPTION]), buffer_take(&values[INFO_LICENSE]),
        buffer_take(&values[INFO_BASE]),        buffer_take(&values[INFO_ENDING])};
}

static void read_info_quietly(struct course *course)
{
    struct diagnostics unwanted = {0};
    course_read_info(course, &unwanted);
    diag_free(&unwanted);
}

void course_set_name(struct course *course, const char *name)
{
    field_fit_key(course->name, sizeof course->name, name);
}

void course_rename(struct course *course, const char *name)
{
    course_set_name(course, name);
    read_info_quietly(course);
}

/* `solve` has always printed classic's levels as GAME/FILE, and scripts match on that. */
static void drop_folder_from_names(struct course *course)
{
    for (size_t i = 0; i < course->count; i++) {
        struct phrase name =
            text_format("%s/%s", course->game->name, course_level_id(&course->levels[i]));
        free((char *)course->levels[i].name);
        course->levels[i].name = memory_copy_text(name.text);
    }
}

bool course_is_reserved(const char *name)
{
    return text_index_nocase(reserved_names, name) >= 0;
}

static void name_generated_levels(struct course *course)
{
    const struct game_generator *generator = course->game->generator;
    int32_t count =
        course->purpose == PURPOSE_DAILY ? generator->daily_levels : generator->endless_levels;
    for (int32_t i = 1; i <= count; i++)
        bundle_add(
            &course->levels,
            (struct source){text_format("%s/%s/%02d.tsv", course->game->name, course->name, i).text,
                            "", 0});
}

struct source course_deal(const struct course *course, size_t index, uint64_t seed)
{
    if (!course->purpose)
        return source_copy(course->levels[index]);
    struct buffer text = {0};
    course->game->generator->write(
        (struct recipe){course->purpose, course_seed(course, seed), (int32_t)index, RECIPE_NORMAL},
        &text);
    struct source level =
        source_copy((struct source){course->levels[index].name, text.bytes, text.size});
    buffer_free(&text);
    return level;
}

bool course_open_shipped(struct course *course, const struct game *game, const char *name)
{
    int index = text_index_nocase(reserved_names, name);
    struct phrase folder = course_shipped_folder(game, name);
    *course = (struct course){.game = game, .kind = COURSE_SHIPPED};
    course->purpose = text_equals_nocase(name, COURSE_DAILY)     ? PURPOSE_DAILY
                      : text_equals_nocase(name, COURSE_ENDLESS) ? PURPOSE_ENDLESS
                                                                 : PURPOSE_NONE;
    if (index < 0 || !shipped_find(folder.text, COURSE_INFO_FILE) ||
        (course->purpose && !game->generator) ||
        (text_equals_nocase(name, COURSE_VERSUS) && !game->match))
        return false;
    course_set_name(course, reserved_names[index]);
    if (course->purpose)
        name_generated_levels(course);
    else /* Their names start with their numbers, so the list has them in order. */
        shipped_add_folder(&course->levels, folder.text, ".tsv");
    course->count = bundle_count(course->levels);
    shipped_add_folder(&course->files, folder.text, ".ini");
    shipped_add_folder(&course->cast, text_format("%s/" COURSE_CAST_FOLDER, folder.text).text, "");
    if (course_is_classic(course))
        drop_folder_from_names(course);
    read_info_quietly(course);
    return true;
}

const char *course_usual_name(const struct game *game)
{
    if (game->match)
        return game->match->course;
    struct source *levels = NULL;
    shipped_add_folder(&levels, course_shipped_folder(game, COURSE_ARCADE).text, ".tsv");
    bool has_arcade = bundle_count(levels) > 0;
    bundle_free(levels);
    return has_arcade ? COURSE_ARCADE : COURSE_CLASSIC;
}

void course_open_lone(struct course *course, const struct game *game, const struct source *level)
{
    *course = (struct course){.game = game, .count = level != NULL};
    if (level)
        bundle_add(&course->levels, *level);
    read_info_quietly(course);
}

void course_copy(struct course *to, const struct course *from)
{
    *to = *from;
    to->info = (struct course_info){0};
    to->levels = to->files = to->cast = NULL;
    bundle_add_all(&to->levels, from->levels);
    bundle_add_all(&to->files, from->files);
    bundle_add_all(&to->cast, from->cast);
    read_info_quietly(to);
}

void course_close(struct course *course)
{
    course_info_free(&course->info);
    bundle_free(course->levels);
    bundle_free(course->files);
    bundle_free(course->cast);
    *course = (struct course){0};
}

size_t course_find_level(const struct course *course, const char *id)
{
    size_t index = 0;
    while (index < course->count && !text_equals(course_level_id(&course->levels[index]), id))
        index++;
    return index;
}

/* It follows from the id alone, so adding or moving other levels changes nothing. A name that
 * starts with a number gives what classic's levels have always had. */
uint64_t course_level_salt(const struct course *course, const char *id)
{
    uint64_t number;
    if (course->kind == COURSE_LONE_LEVEL && bundle_count(course->files) == 0)
        return 0;
    if (!number_parse_u64(text_format("%.*s", (int)strspn(id, TEXT_DIGITS), id).text, 10, &number))
        return hash_text(HASH_START, id);
    return UINT64_C(0xd1342543de82ef95) * (number - 1);
}
