#include "store/shelf.h"

#include <stdlib.h>

#include "base/memory.h"
#include "store/scores.h"

static void add_level(struct shelf *shelf, struct source source, bool is_shipped)
{
    struct diagnostics unwanted = {0};
    struct setup *setup =
        setup_open(shelf->game, is_shipped ? NULL : &source, &(struct request){0}, NULL, &unwanted);
    struct level *level = setup ? level_load(shelf->game, source, &setup->layers, &unwanted) : NULL;
    setup_free(setup);
    shelf->levels =
        memory_reserve(shelf->levels, &shelf->capacity, shelf->count + 1, sizeof *shelf->levels);
    shelf->levels[shelf->count++] = (struct shelved){
        source_copy(source),
        memory_copy_text(level ? level->info.title : source_base_name(source.name)),
        level_id(&source, is_shipped), is_shipped, level == NULL};
    level_free(level);
    diag_free(&unwanted);
}

static void add_file(struct shelf *shelf, game_list games, const char *path)
{
    struct diagnostics unwanted = {0};
    struct source source;
    if (!setup_is_in_cast(path) && file_read(path, SOURCE_MOST_BYTES, &source, &unwanted)) {
        const struct game *game = level_find_game(games, source, &unwanted);
        if (!game || game == shelf->game)
            add_level(shelf, source, false);
        source_free(&source);
    }
    diag_free(&unwanted);
}

void shelf_load(struct shelf *shelf, game_list games, const struct game *game,
                const struct home *home)
{
    *shelf = (struct shelf){.game = game};
    struct course campaign = setup_campaign(game);
    for (size_t i = 0; i < campaign.count; i++)
        add_level(shelf, campaign.levels[i], true);

    /* Most of these folders do not exist, and that is no fault. */
    struct diagnostics unwanted = {0};
    struct paths paths = {0};
    for (size_t i = 0; i < home->level_folders.count; i++)
        file_list(home->level_folders.items[i], setup_level_endings, &paths, &unwanted);
    for (size_t i = 0; i < paths.count; i++)
        add_file(shelf, games, paths.items[i]);
    paths_free(&paths);
    diag_free(&unwanted);
}

void shelf_free(struct shelf *shelf)
{
    for (size_t i = 0; i < shelf->count; i++) {
        source_free(&shelf->levels[i].source);
        free(shelf->levels[i].title);
    }
    free(shelf->levels);
    *shelf = (struct shelf){0};
}
