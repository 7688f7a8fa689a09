/* The levels that bricks makes for itself. */
#include "games/bricks/bricks.h"
#include "games/bricks/generate/draft.h"
#include "run/solve.h"
#include "support.h"

#define FIRST_DAY 20800

/* To be freed. */
static char *text_of(struct recipe recipe)
{
    struct buffer text = {0};
    bricks_game.generator->write(recipe, &text);
    return buffer_take(&text);
}

static struct table_top *open_level(struct recipe recipe)
{
    char *text = text_of(recipe);
    EXPECT(!*diagnose(text), "%s%s", diagnose(text), text);
    struct table_top *top = top_open(text, NULL, recipe.seed);
    free(text);
    return top;
}

START_TEST(every_level_is_sound_and_leaves_the_paddle_room)
{
    for (int seed = 0; seed < 300; seed++) {
        struct table_top *top =
            open_level((struct recipe){PURPOSE_NONE, (uint64_t)seed, 0, seed % 11 * 10});
        const struct bricks *state = top->run.attempt.state;
        const struct level_info *info = &top->run.level->info;
        EXPECT(state->required_left >= 40, "seed %d", seed);
        EXPECT(info->marks[MEDAL_BRONZE] > 0 && *info->world && *info->description, "seed %d",
               seed);
        for (int i = DRAFT_ROWS * BRICKS_SIDE; i < BRICKS_TILES; i++)
            EXPECT(!state->codes[i], "seed %d", seed);
        top_close(top);
    }
}
END_TEST

START_TEST(a_day_is_the_same_twice_and_no_level_of_a_month_repeats)
{
    enum { STAGES = 3, LEVELS = 30 * STAGES };
    char *texts[LEVELS];
    ck_assert_int_eq(bricks_game.generator->daily_levels, STAGES);
    for (int i = 0; i < LEVELS; i++) {
        struct recipe recipe = {PURPOSE_DAILY, (uint64_t)(FIRST_DAY + i / STAGES), i % STAGES,
                                RECIPE_NORMAL};
        char *again = text_of(recipe);
        texts[i] = text_of(recipe);
        ck_assert_str_eq(texts[i], again);
        for (int before = 0; before < i; before++)
            EXPECT(!text_equals(texts[before], again), "levels %d and %d", before, i);
        free(again);
    }
    for (int i = 0; i < LEVELS; i++)
        free(texts[i]);
}
END_TEST

START_TEST(each_endless_level_has_a_faster_ball_and_every_fifth_a_boss)
{
    fixed speed = 0;
    for (int32_t stage = 0; stage < bricks_game.generator->endless_levels; stage++) {
        struct table_top *top =
            open_level((struct recipe){PURPOSE_ENDLESS, 1, stage, RECIPE_NORMAL});
        const struct bricks *state = top->run.attempt.state;
        EXPECT(state->rail_speed > speed && (state->boss_health > 0) == (stage % 5 == 4),
               "stage %d", stage);
        speed = state->rail_speed;
        top_close(top);
    }
}
END_TEST

START_TEST(the_bot_wins_a_day)
{
    for (int32_t stage = 0; stage < bricks_game.generator->daily_levels; stage++) {
        struct table_top *top =
            open_level((struct recipe){PURPOSE_DAILY, FIRST_DAY, stage, RECIPE_NORMAL});
        EXPECT(solve_level(&top->run, (struct solve_options){0}).is_won, "stage %d", stage);
        top_close(top);
    }
}
END_TEST

SUITE(bricks_generate, every_level_is_sound_and_leaves_the_paddle_room,
      a_day_is_the_same_twice_and_no_level_of_a_month_repeats,
      each_endless_level_has_a_faster_ball_and_every_fifth_a_boss, the_bot_wins_a_day)
