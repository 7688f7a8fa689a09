#include "ui/menus/options.h"

#include "ui/widgets/widgets.h"

struct option_text options_at(const struct level *level, int index)
{
    return level->game->list_option(level->layout, level->tuning, index);
}

int options_count(const struct level *level)
{
    int count = 0;
    while (options_at(level, count).value)
        count++;
    return count;
}

int options_find(const struct level *level, const char *value)
{
    int index = options_count(level) - 1;
    while (index >= 0 && !text_equals_nocase(options_at(level, index).value, value))
        index--;
    return index;
}

int options_find_chosen(const struct level *level, const struct field *field, const void *tuning)
{
    return int_max(0, options_find(level, field_show(field, tuning).text));
}

struct phrase options_label(struct option_text option)
{
    return widget_label(option.label ? option.label : option.value);
}

int32_t options_count_stars(const struct store *store, const struct course *course)
{
    int32_t stars = course->kind == COURSE_LONE_LEVEL ? INT32_MAX : 0;
    for (enum difficulty difficulty = 0; difficulty <= DIFFICULTY_HARD; difficulty++)
        stars = int_max(stars, records_count_stars(&store->records, course, difficulty));
    return stars;
}

bool options_are_earned(const struct store *store, const struct run *run)
{
    for (const struct field *field = run->game->tuning; field->key; field++) {
        if (!game_offers_choice(run->game, field))
            continue;
        int chosen = options_find_chosen(run->level, field, run->attempt.segment->tuning);
        int32_t price = options_at(run->level, chosen).stars;
        if (price && price > options_count_stars(store, run->course))
            return false;
    }
    return true;
}

struct phrase options_newly_earned(const struct store *store, const struct run *run,
                                   int32_t new_stars)
{
    if (!run->game->list_option || new_stars <= 0)
        return (struct phrase){""};
    int32_t stars = options_count_stars(store, run->course);
    for (int i = 0; i < options_count(run->level); i++) {
        struct option_text option = options_at(run->level, i);
        if (option.stars <= stars && option.stars > stars - new_stars)
            return options_label(option);
    }
    return (struct phrase){""};
}
