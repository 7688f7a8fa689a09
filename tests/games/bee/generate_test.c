/* The levels that bee makes for itself, and the lives and score of its endless course. */
#include "games/bee/bee.h"
#include "games/bee/generate/generate.h"
#include "games/bee/pickups.h"
#include "games/bee/route.h"
#include "games/bee/tour.h"
#include "run/solve.h"
#include "support.h"

#define FIRST_DAY 20808 /* a round of the ideas starts with it */
#define RIGHT ((struct input){.dx = 1})
#define STILL ((struct input){0})
#define LIVES "[lives]\nstart = 2\nmost = 3\n[score]\nflower = 1000\npollen = 100\nsecond = 10\n"
#define HEAD "game\tbee\nbase\tarcade\nmedals\t9\t8\t7\t6\ngrid\n"
#define FIVE ".\t.\t.\t.\t.\t"

/* To be freed. */
static char *text_of(struct recipe recipe)
{
    struct buffer text = {0};
    bee_game.generator->write(recipe, &text);
    return buffer_take(&text);
}

static struct recipe daily(int day)
{
    return (struct recipe){PURPOSE_DAILY, (uint64_t)(FIRST_DAY + day), 0, RECIPE_NORMAL};
}

static struct table_top *open_recipe(struct recipe recipe)
{
    char *text = text_of(recipe);
    EXPECT(!*diagnose(text), "%s%s", diagnose(text), text);
    struct table_top *top = top_open(text, NULL, 1);
    free(text);
    return top;
}

static void check_sound(struct recipe recipe)
{
    struct table_top *top = open_recipe(recipe);
    const struct bee_level *level = top->run.level->layout;
    const int32_t *marks = level->medal_ticks;
    int seed = (int)recipe.seed;
    int grains = bee_count_pickups(level->pollen);
    EXPECT(grains >= 2 && grains <= 4 && level->launcher_count >= 2, "seed %d", seed);
    EXPECT(*top->run.level->info.world && *top->run.level->info.description, "seed %d", seed);
    for (enum medal medal = MEDAL_SILVER; medal < MEDAL_END; medal++)
        EXPECT(marks[medal] > 0 && marks[medal] < marks[medal - 1], "seed %d", seed);
    /* A way through one thorn or wall would cost more than this allows. */
    EXPECT(bee_way_left(level, level->start, 0, FIXED_ONE) < (int64_t)300 * BEE_STRAIGHT_COST,
           "seed %d", seed);
    top_step(top, STILL, TICKS_PER_SECOND / 2);
    EXPECT(run_play(&top->run)->outcome == OUTCOME_PLAYING, "seed %d", seed);
    top_close(top);
}

START_TEST(every_idea_is_sound_at_every_difficulty)
{
    for (int seed = 0; seed < 3 * BEE_IDEAS; seed++)
        check_sound((struct recipe){PURPOSE_NONE, (uint64_t)seed, 0, seed / BEE_IDEAS * 50});
    for (int stage = 0; stage < bee_game.generator->endless_levels; stage += 4)
        check_sound((struct recipe){PURPOSE_ENDLESS, 7, stage, RECIPE_NORMAL});
}
END_TEST

START_TEST(a_day_is_the_same_twice_and_its_grid_is_its_own)
{
    enum { DAYS = 5 * BEE_IDEAS };
    char *texts[DAYS];
    for (int day = 0; day < DAYS; day++) {
        texts[day] = text_of(daily(day));
        for (int other = 0; other < day; other++)
            EXPECT(strcmp(strstr(texts[day], "\ngrid"), strstr(texts[other], "\ngrid")) != 0,
                   "days %d and %d", other, day);
    }
    char *again = text_of(daily(0));
    ck_assert_str_eq(again, texts[0]);
    free(again);
    for (int day = 0; day < DAYS; day++)
        free(texts[day]);
}
END_TEST

START_TEST(the_ghost_of_gold_flies_from_the_start_to_the_flower)
{
    enum { SPOTS = 50 };
    for (int day = 0; day < BEE_IDEAS; day++) {
        struct table_top *top = open_recipe(daily(day));
        const struct bee_level *level = top->run.level->layout;
        struct spot spots[SPOTS];
        int32_t seconds = level->medal_ticks[MEDAL_GOLD] / TICKS_PER_SECOND;
        EXPECT(seconds >= 22 && seconds <= 34, "day %d: %d s", day, seconds);
        bee_game.plot(level, MEDAL_GOLD, spots, SPOTS);
        ck_assert(vec_is_within(spots[0].place, level->start, FIXED_HALF));
        ck_assert_int_eq(bee_tile_at(level, bee_tile_of(spots[SPOTS - 1].place)), BEE_GOAL);
        top_close(top);
    }
}
END_TEST

START_TEST(the_solver_wins_a_short_one)
{
    struct table_top *top = open_recipe((struct recipe){PURPOSE_ENDLESS, 1, 0, RECIPE_NORMAL});
    ck_assert(solve_level(&top->run, (struct solve_options){.least_ticks = 18}).is_won);
    top_close(top);
}
END_TEST

START_TEST(with_lives_a_crash_costs_one_and_the_last_ends_the_game)
{
    struct table_top *top = top_open(HEAD "*\t" FIVE FIVE "T\tG\n" FIVE FIVE ".\t.\t.\n", LIVES, 1);
    const struct bee *bee = top->run.attempt.state;
    top_step(top, RIGHT, 2 * TICKS_PER_SECOND);
    ck_assert_int_eq(top_count(top, "life_lost"), 1);
    ck_assert_int_eq(bee->play.lives, 1);
    ck_assert(bee->play.outcome == OUTCOME_PLAYING && bee->place.x < FIXED(6));
    top_step(top, RIGHT, 3 * TICKS_PER_SECOND);
    ck_assert_int_eq(bee->play.outcome, OUTCOME_LOST);
    exercise_replay(&top->run);
    top_close(top);
}
END_TEST

START_TEST(pollen_and_speed_score_and_waiting_costs_nothing)
{
    struct table_top *top = top_open(HEAD "*\t" FIVE "P\t" FIVE "P\t.\tG\n", LIVES, 1);
    const struct play *play = run_play(&top->run);
    top_step(top, STILL, 20 * TICKS_PER_SECOND);
    top_step(top, RIGHT, 3 * TICKS_PER_SECOND);
    ck_assert_int_eq(play->outcome, OUTCOME_WON);
    ck_assert_int_eq(play->lives, 3);
    /* The flight takes 1.9 s of bronze's 9. */
    ck_assert_int_eq(play->score, 100 + 200 + 1000 + 71);
    top_close(top);
}
END_TEST

START_TEST(endless_turns_lives_on_and_ranks_points)
{
    struct diagnostics diag = {0};
    struct layers layers = {.difficulty = DIFFICULTY_NORMAL};
    struct course course;
    struct run run;
    ck_assert(course_open_shipped(&course, &bee_game, COURSE_ENDLESS));
    ck_assert(run_open(&run, &course, &layers, 0, 1, &diag));
    ck_assert_int_eq(run_play(&run)->lives, 5);
    struct result result = attempt_result(&run.attempt);
    ck_assert(!result.is_timed && !result.marks[MEDAL_BRONZE]);
    run_close(&run);
    course_close(&course);
    diag_free(&diag);
}
END_TEST

SUITE(bee_generate, every_idea_is_sound_at_every_difficulty,
      a_day_is_the_same_twice_and_its_grid_is_its_own,
      the_ghost_of_gold_flies_from_the_start_to_the_flower, the_solver_wins_a_short_one,
      with_lives_a_crash_costs_one_and_the_last_ends_the_game,
      pollen_and_speed_score_and_waiting_costs_nothing, endless_turns_lives_on_and_ranks_points)
