#include "games/merge/generate/generate.h"

#include <assert.h>
#include <string.h>

#include "data/shipped.h"
#include "games/merge/generate/goal.h"

#define NARROW_ROWS 9
#define WIDE_ROWS 11
#define GRAND_ORDER 8
/* A table is a column shorter for each so much of difficulty. */
#define DIFFICULTY_PER_COLUMN 30

/* The arcade's last table, laid over that course in place of having a number in it. */
static void write_endless(struct buffer *text)
{
    const struct source *table = shipped_find("merge/arcade", "25-infinity.tsv");
    assert(table);
    const char *number = strstr(table->bytes, "\nnumber\t");
    assert(number);
    buffer_add(text, table->bytes, (size_t)(number - table->bytes));
    buffer_format(text, "\nbase\tarcade%s", strchr(number + 1, '\n'));
}

static void write_words(struct baize *baize, const struct idea *idea)
{
    const char *epithet = RNG_PICK(&baize->rng, idea->world->epithets);
    const char *name = RNG_PICK(&baize->rng, idea->names);
    blueprint_add_words(&baize->blueprint, epithet, name, idea->world->name, idea->hint);
}

static void write_goal_table(struct recipe recipe, struct buffer *text)
{
    const struct idea *idea = &merge_ideas[recipe_choose_idea(recipe, 1, MERGE_IDEAS)];
    struct rng rng = recipe_rng(recipe);
    bool is_wide = rng_chance(&rng, 40);
    /* A larger last order takes more room. */
    bool is_grand = idea->last_order < GRAND_ORDER && rng_chance(&rng, 40);
    int columns = idea->columns + is_grand - is_wide -
                  (recipe.difficulty - RECIPE_NORMAL) / DIFFICULTY_PER_COLUMN;
    struct baize baize = baize_open(rng, columns, is_wide ? WIDE_ROWS : NARROW_ROWS);
    write_words(&baize, idea);
    idea->draw(&baize);
    merge_write_goal(&baize, idea, idea->last_order + is_grand, recipe.difficulty);
    if (idea->climb)
        blueprint_add_row(&baize.blueprint, "dispenser.climb\t%d", idea->climb);
    blueprint_finish(&baize.blueprint, text);
}

static void write_table(struct recipe recipe, struct buffer *text)
{
    if (recipe.purpose == PURPOSE_ENDLESS)
        write_endless(text);
    else
        write_goal_table(recipe, text);
}

const struct game_generator merge_generator = {
    .daily_levels = 1, .endless_levels = 1, .write = write_table};
