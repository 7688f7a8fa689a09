/* The rules that the course `arcade` turns on. */
#include "draw/drawing.h"
#include "games/merge/launcher.h"
#include "games/merge/spheres.h"
#include "support.h"

#define STILL ((struct input){0})
#define SHOOT ((struct input){.buttons = BUTTON_A})
#define SETTLE_TICKS (6 * TICKS_PER_SECOND)

static struct table_top *top;
static struct merge *state;
static const struct merge_level *level;

/* An empty table of 18 x 9, with the launcher at (1.5, 4.5) and the line at x = 2.5. */
static void open_table(const char *rows)
{
    struct buffer text = {0};
    buffer_format(&text, "game\tmerge\nbase\tarcade\nsize\t18\t9\n%sgrid\n.\n.\n.\n.\n.\t*\t|\n",
                  rows);
    if (top)
        top_close(top);
    top = top_open(text.bytes, NULL, 1);
    state = top->run.attempt.state;
    level = top->run.level->layout;
    buffer_free(&text);
}

static void put(int tier, double x, double y)
{
    merge_add(state, tier, vec_of(x, y), (struct vec){0});
}

static void shoot(int tier)
{
    state->loaded = (uint8_t)tier;
    top_step(top, SHOOT, 1);
    top_step(top, STILL, SETTLE_TICKS);
}

START_TEST(a_shot_meets_the_sphere_that_its_guide_shows)
{
    struct rng rng = {7};
    int banked = 0;
    for (int i = 0; i < 300; i++) {
        open_table("order\t13\n");
        put(3, to_real(rng_between(&rng, FIXED(7), FIXED(14))),
            to_real(rng_between(&rng, FIXED(1), FIXED(8))));
        state->loaded = 3;
        state->angle = rng_between(&rng, -FIXED(54), FIXED(54));
        struct path path = merge_guide(state, level);
        if (!merge_path_is_true(state, path, 3))
            continue;
        banked += path.bank.x != path.from.x;
        shoot(3);
        EXPECT(top_count(top, "merged") == 1 && state->angle == 0, "shot %d", i);
    }
    ck_assert_int_gt(banked, 15);
}
END_TEST

START_TEST(the_guide_promises_a_merge_only_where_no_tick_can_skip_it)
{
    int promised = 0;
    int grazes = 0;
    for (int i = 0; i < 40; i++) {
        open_table("order\t13\n");
        put(1, 6 + i * 0.07, 4.5);
        state->discs[0].place.y += FIXED_ONE + state->tuning.merge.reach - (i + 1) * 50;
        state->loaded = 1;
        struct path path = merge_guide(state, level);
        ck_assert_int_eq(path.target, 0);
        bool is_true = merge_path_is_true(state, path, 1);
        shoot(1);
        EXPECT(!is_true || top_count(top, "merged") == 1, "shot %d", i);
        promised += is_true;
        grazes += top_count(top, "merged") == 0;
    }
    ck_assert(promised > 15 && grazes > 0);
}
END_TEST

START_TEST(the_guide_ends_at_a_twin_that_is_only_passed_within_reach)
{
    open_table("order\t13\n");
    put(1, 9, 5.53);
    put(2, 12, 5.3);
    state->loaded = 1;
    ck_assert_int_eq(merge_guide(state, level).target, 0);
    state->loaded = state->spheres[0].tier = 2;
    state->discs[0].place.y = FIXED(7);
    ck_assert_int_eq(merge_guide(state, level).target, 1);
}
END_TEST

START_TEST(a_press_of_b_swaps_once_and_never_with_an_empty_hand)
{
    open_table("goal\t1\nqueue\t4\t2\norder\t13\n");
    top_step(top, (struct input){.buttons = BUTTON_B}, 30);
    ck_assert(state->loaded == 2 && state->next == 4 && top_count(top, "swapped") == 1);
    top_step(top, SHOOT, 1);
    top_step(top, (struct input){.buttons = BUTTON_B}, 1);
    ck_assert(state->loaded == 4 && state->next == 0);
}
END_TEST

static void set_off_chain(const char *rows)
{
    open_table(rows);
    put(1, 8.5, 4.5);
    put(2, 9.5, 2.8);
    put(3, 11.3, 2.2);
    shoot(1);
}

START_TEST(each_link_of_a_chain_multiplies_its_points)
{
    set_off_chain("order\t13\n");
    ck_assert(state->count == 1 && state->spheres[0].tier == 4);
    ck_assert_int_eq(top_count(top, "chain"), 2);
    ck_assert_int_eq(state->play.score, 20 * (2 * 1 + 3 * 2 + 4 * 3));
}
END_TEST

START_TEST(a_new_sphere_leaps_even_with_no_wait)
{
    set_off_chain("order\t13\nmerge.wait\t0\n");
    ck_assert_int_eq(top_count(top, "chain"), 2);
}
END_TEST

START_TEST(a_miss_brings_the_line_in_and_a_shot_with_no_twin_is_free)
{
    open_table("order\t13\n");
    put(2, 16, 1);
    state->streak = 3;
    shoot(5);
    ck_assert(state->creep == 0 && state->streak == 3);
    shoot(2);
    ck_assert(state->creep == FIXED_ONE && state->streak == 0 && top_count(top, "miss") == 1);
    put(1, 6, 4.5);
    shoot(1);
    ck_assert(state->creep == FIXED_ONE - state->tuning.line.hit && state->streak == 1);
}
END_TEST

START_TEST(a_shot_that_is_later_pushed_into_its_twin_is_still_a_miss)
{
    open_table("order\t13\n");
    put(8, 8, 4.5);
    put(1, 16, 1);
    state->loaded = 1;
    top_step(top, SHOOT, 1);
    top_step(top, STILL, 40);
    ck_assert_int_eq(top_count(top, "miss"), 1);
    merge_add(state, 1, vec_add(state->discs[2].place, vec_of(0, 1)), (struct vec){0});
    top_step(top, STILL, 5);
    ck_assert(top_count(top, "merged") == 1 && state->streak == 0);
}
END_TEST

START_TEST(a_shot_that_knocks_the_order_in_is_no_miss)
{
    for (int order = 4; order <= 5; order++) {
        open_table(text_format("order\t%d\t13\n", order).text);
        put(3, 7, 4.5);
        put(3, 8.8, 4.5);
        put(2, 16, 1);
        state->streak = 3;
        shoot(2);
        ck_assert_int_eq(top_count(top, "merged"), 1);
        ck_assert_int_eq(top_count(top, "order_filled"), order == 4);
        ck_assert_int_eq(state->streak, order == 4 ? 3 : 0);
    }
}
END_TEST

START_TEST(seven_hits_earn_a_star_that_raises_any_sphere)
{
    open_table("order\t13\n");
    state->streak = 6;
    put(2, 12, 4.5);
    shoot(2);
    ck_assert(state->next == MERGE_STAR && top_count(top, "star_earned") == 1);
    put(7, 7, 4.5);
    shoot(MERGE_STAR);
    ck_assert(state->count == 2 && state->spheres[1].tier == 8);
}
END_TEST

START_TEST(a_puzzle_promises_no_star_and_comes_to_rest)
{
    open_table("goal\t1\nqueue\t2\t1\t1\norder\t13\n");
    state->streak = 6;
    put(2, 12, 4.5);
    shoot(2);
    ck_assert(state->streak == 7 && top_count(top, "star_earned") == 0);
    ck_assert(state->play.is_at_rest);
}
END_TEST

START_TEST(a_hint_marks_a_star_as_a_star)
{
    open_table("order\t13\n");
    put(MERGE_STAR, 9, 4.5);
    struct canvas canvas = canvas_new((struct extent){GAME_COLUMNS, GAME_ROWS});
    canvas.theme = &top->run.level->theme;
    canvas_clear(&canvas);
    struct scene scene = run_scene(&top->run.attempt);
    scene.hint = state;
    top->run.game->drawing->draw(state, level, &scene, &canvas);
    struct buffer text = {0};
    for (int i = 0; i < canvas.columns * canvas.rows; i++)
        buffer_format(&text, "%c",
                      (char)canvas_at(&canvas, i % canvas.columns, i / canvas.columns)->glyph);
    assert_contains(text.bytes, ">*<");
    buffer_free(&text);
    canvas_free(&canvas);
}
END_TEST

START_TEST(a_won_puzzle_pays_for_its_spare_spheres)
{
    open_table("goal\t1\nqueue\t2\t1\t1\norder\t3\n");
    put(2, 9, 4.5);
    shoot(2);
    ck_assert_int_eq(state->play.outcome, OUTCOME_WON);
    ck_assert_int_eq(state->play.score, 3 * 20 + 3 * 100 + 2 * 1000);
}
END_TEST

SUITE(merge_arcade, a_shot_meets_the_sphere_that_its_guide_shows,
      the_guide_promises_a_merge_only_where_no_tick_can_skip_it,
      a_shot_that_knocks_the_order_in_is_no_miss,
      the_guide_ends_at_a_twin_that_is_only_passed_within_reach,
      a_press_of_b_swaps_once_and_never_with_an_empty_hand,
      each_link_of_a_chain_multiplies_its_points, a_new_sphere_leaps_even_with_no_wait,
      a_miss_brings_the_line_in_and_a_shot_with_no_twin_is_free,
      a_shot_that_is_later_pushed_into_its_twin_is_still_a_miss,
      seven_hits_earn_a_star_that_raises_any_sphere, a_puzzle_promises_no_star_and_comes_to_rest,
      a_hint_marks_a_star_as_a_star, a_won_puzzle_pays_for_its_spare_spheres)
