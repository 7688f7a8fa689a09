/* The tables that merge makes for itself. */
#include "games/merge/generate/ideas.h"
#include "games/merge/merge.h"
#include "games/merge/path.h"
#include "games/merge/spheres.h"
#include "rules/generator.h"
#include "run/solve.h"
#include "support.h"

#define SEEDS (40 * MERGE_IDEAS)

/* To be freed. */
static char *text_of(enum purpose purpose, int seed, int32_t difficulty)
{
    struct buffer text = {0};
    merge_game.generator->write((struct recipe){purpose, (uint64_t)seed, 0, difficulty}, &text);
    return buffer_take(&text);
}

static struct table_top *open_table(enum purpose purpose, int seed, int32_t difficulty)
{
    char *text = text_of(purpose, seed, difficulty);
    EXPECT(!*diagnose(text), "seed %d at %d: %s%s", seed, difficulty, diagnose(text), text);
    struct table_top *top = top_open(text, NULL, (uint64_t)seed);
    free(text);
    return top;
}

static int32_t matter_ordered(const struct merge_level *level)
{
    int32_t matter = 0;
    for (int i = 0; i < level->orders.count; i++)
        matter += baize_matter_of(level->orders.tiers[i]);
    return matter;
}

/* Past the furniture alone, by one shot. */
static bool reaches_far_end(struct merge *state, const struct merge_level *level)
{
    while (state->count && state->spheres[state->count - 1].tier)
        merge_remove(state, state->count - 1);
    for (fixed y = 0; y < FIXED(level->rows); y += FIXED_ONE / 4)
        for (fixed angle = -FIXED(18); angle <= FIXED(18); angle += FIXED(6))
            if (merge_trace(state, level, (struct aim){MERGE_DISPENSED_TIERS, y, angle}).end.x >
                FIXED(level->columns - 4))
                return true;
    return false;
}

START_TEST(every_table_is_sound_and_open_and_its_orders_rise)
{
    for (int seed = 0; seed < SEEDS; seed++) {
        struct table_top *top = open_table(PURPOSE_NONE, seed, seed % 5 * 25);
        const struct merge_level *level = top->run.level->layout;
        const struct level_info *info = &top->run.level->info;
        EXPECT(level->goal >= 2 && level->goal == level->orders.count, "seed %d", seed);
        for (int i = 1; i < level->goal; i++)
            EXPECT(level->orders.tiers[i] >= level->orders.tiers[i - 1], "seed %d", seed);
        EXPECT(info->marks[MEDAL_BRONZE] > 0 && *info->world, "seed %d", seed);
        top_step(top, (struct input){0}, 30);
        EXPECT(run_play(&top->run)->is_at_rest && !run_play(&top->run)->score, "seed %d", seed);
        EXPECT(reaches_far_end(top->run.attempt.state, level), "seed %d", seed);
        top_close(top);
    }
}
END_TEST

START_TEST(a_day_is_the_same_twice_and_unlike_the_rest_of_its_season)
{
    enum { FIRST = 20800, DAYS = 90 };
    char *texts[DAYS];
    for (int day = 0; day < DAYS; day++) {
        char *again = text_of(PURPOSE_DAILY, FIRST + day, RECIPE_NORMAL);
        texts[day] = text_of(PURPOSE_DAILY, FIRST + day, RECIPE_NORMAL);
        ck_assert_str_eq(texts[day], again);
        for (int before = 0; before < day; before++)
            EXPECT(!text_equals(texts[before], again), "days %d and %d", before, day);
        free(again);
    }
    for (int day = 0; day < DAYS; day++)
        free(texts[day]);
}
END_TEST

START_TEST(a_harder_table_asks_for_more_in_less_room)
{
    for (int seed = 0; seed < MERGE_IDEAS; seed++) {
        struct table_top *easy = open_table(PURPOSE_NONE, seed, RECIPE_EASY);
        struct table_top *hard = open_table(PURPOSE_NONE, seed, RECIPE_HARD);
        const struct merge_level *roomy = easy->run.level->layout;
        const struct merge_level *tight = hard->run.level->layout;
        EXPECT(tight->columns < roomy->columns && matter_ordered(tight) > matter_ordered(roomy),
               "seed %d", seed);
        top_close(easy);
        top_close(hard);
    }
}
END_TEST

START_TEST(endless_is_the_last_table_of_the_arcade_whatever_the_seed)
{
    const struct course *arcade = arcade_of(&merge_game);
    char *first = text_of(PURPOSE_ENDLESS, 1, RECIPE_NORMAL);
    char *second = text_of(PURPOSE_ENDLESS, 2, RECIPE_NORMAL);
    ck_assert_str_eq(first, second);
    ck_assert_str_eq(diagnose(first), "");
    assert_contains(first, "\nbase\tarcade\n");
    assert_contains(first, strstr(arcade->levels[arcade->count - 1].bytes, "\ntitle\t"));
    free(first);
    free(second);
}
END_TEST

START_TEST(the_bot_wins_some)
{
    for (int seed = 0; seed < 2; seed++) {
        struct table_top *top = open_table(PURPOSE_NONE, seed, RECIPE_EASY);
        EXPECT(solve_level(&top->run, (struct solve_options){0}).is_won, "seed %d", seed);
        top_close(top);
    }
}
END_TEST

SUITE(merge_generate, every_table_is_sound_and_open_and_its_orders_rise,
      a_day_is_the_same_twice_and_unlike_the_rest_of_its_season,
      a_harder_table_asks_for_more_in_less_room,
      endless_is_the_last_table_of_the_arcade_whatever_the_seed, the_bot_wins_some)
