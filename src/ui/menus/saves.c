#include "ui/menus/saves.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/number.h"
#include "store/replays.h"

static void add_save(struct saves *saves, const struct app *app, const char *name)
{
    struct save save = {saved_run_game(app->games, name), text_format("%s", name),
                        home_written_at(app->store->home->data, name)};
    if (!save.game)
        return;
    saves->items = memory_reserve(saves->items, &saves->capacity, saves->count + 1, sizeof save);
    size_t index = saves->count++;
    for (; index > 0 && saves->items[index - 1].time < save.time; index--)
        saves->items[index] = saves->items[index - 1];
    saves->items[index] = save;
}

void saves_list(struct saves *saves, const struct app *app)
{
    struct paths names = {0};
    saves->count = 0;
    home_list(app->store->home->data, SAVED_RUN_FOLDER, SAVED_RUN_ENDING, &names);
    for (size_t i = 0; i < names.count; i++)
        add_save(saves, app, names.items[i]);
    paths_free(&names);
    if (saves->count)
        saves_choose(saves, app, 0);
}

struct phrase saves_describe(const struct recording *recording)
{
    const struct segment *last = recording_last(recording);
    struct phrase level =
        recording->course->kind == COURSE_LONE_LEVEL
            ? text_excerpt(last->files->name)
            : text_format("%s, level %d of %d", text_excerpt(recording->course->info.title).text,
                          last->level_number, last->level_count);
    return text_format("%s on %s%s, %s in.", level.text, difficulty_names[last->difficulty],
                       recording->game->match ? ", for two" : "",
                       number_format_clock(last->ticks).text);
}

void saves_choose(struct saves *saves, const struct app *app, int index)
{
    struct diagnostics unwanted = {0};
    struct recording recording;
    saves->chosen = int_wrap(index, (int32_t)saves->count);
    saves->about = text_format("This saved run cannot be read. Enter says why.");
    if (replays_load(app->store->home->data, saves->items[saves->chosen].name.text, app->games,
                     &recording, &unwanted)) {
        saves->about = saves_describe(&recording);
        recording_free(&recording);
    }
    diag_free(&unwanted);
}

void saves_free(struct saves *saves)
{
    free(saves->items);
    *saves = (struct saves){0};
}
