#include "games/merge/draw/editing.h"

#include "games/merge/state.h"
#include "games/merge/style.h"

static void list_tiles(const void *level, struct swatches *swatches)
{
    static const struct swatch fixtures[] = {
        {"#", "##", MERGE_STYLE_BLOCK, "wall", "spheres bounce off it", false},
        {"O", "()", MERGE_STYLE_BUMPER, "bumper", "round, springy and fixed", false},
        {"~", "~", MERGE_STYLE_ROUGH, "rough cloth", "slows a sphere", false},
        {"*", "=>", STYLE_VALUE, "launcher", "slides along its column", true},
        {"|", ":", MERGE_STYLE_LINE, "loss line", "one column, to the right of the launcher",
         false},
    };
    (void)level;
    for (int tier = 1; tier < MERGE_STAR; tier++) {
        struct phrase number = text_format("%d", tier);
        swatches_add(swatches,
                     swatch_of(number.text, number.text, merge_tier_style(tier),
                               text_format("sphere %d", tier).text,
                               tier + 1 < MERGE_STAR
                                   ? text_format("two that touch make a %d", tier + 1).text
                                   : "the largest"));
    }
    for (size_t i = 0; i < COUNT_OF(fixtures); i++)
        swatches_add(swatches, fixtures[i]);
}

static struct standing stand(const void *state, const void *level)
{
    const struct merge *merge = state;
    int32_t goal = ((const struct merge_level *)level)->goal;
    return (struct standing){.rest = text_format("%d of %d orders are filled, and the next is a %d",
                                                 merge->filled, goal ? goal : MERGE_ENDLESS_GOAL,
                                                 merge->order)};
}

static const char *const unturned[] = {NULL};

static const struct row_kind rows[] = {
    {"goal", "how many orders win, or none for an endless table", "3", false},
    {"order", "the tiers that are ordered, 2 to 13, in turn; random ones follow", "3 4", false},
    {"queue", "a puzzle's spheres: up to 64 tiers, 1 to 13", "2 2", false},
    {0},
};

static const struct id_legend ids = {.tiles = {"#", "1", "2", "3", "4", "5", "6", "7", "8", "9",
                                               "10", "11", "12", "13", "*", "|", "O", "~"},
                                     .stand_in = "#"};

const struct game_editing merge_editing = {.list_tiles = list_tiles,
                                           .mirrors = {unturned, unturned},
                                           .tile_columns = 2,
                                           .ids = &ids,
                                           .rows = rows,
                                           .start = "*",
                                           .start_rule = START_IN_COLUMN,
                                           .stand = stand};
