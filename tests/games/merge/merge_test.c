#include <math.h>

#include "games/merge/launcher.h"
#include "games/merge/line.h"
#include "games/merge/orders.h"
#include "games/merge/spheres.h"
#include "support.h"

#define STILL ((struct input){0})
#define SHOOT ((struct input){.buttons = BUTTON_A})

static struct table_top *top;
static struct merge *state;

/* An empty table of 20 x 12, with the line at x = 3.5, that orders only the last tier. */
static void open_table(const char *rows)
{
    struct buffer text = {0};
    buffer_format(
        &text, "game\tmerge\nsize\t20\t12\norder\t13\n%sgrid\n.\n.\n.\n.\n.\n.\t*\t.\t|\n", rows);
    if (top)
        top_close(top);
    top = top_open(text.bytes, NULL, 1);
    state = top->run.attempt.state;
    buffer_free(&text);
}

static void put(int tier, double x, double y, double vx, double vy)
{
    merge_add(state, tier, vec_of(x, y), vec_of(vx, vy));
}

START_TEST(radius_and_mass_follow_their_formulas)
{
    open_table("");
    for (int tier = 1; tier <= MERGE_TIERS; tier++) {
        double radius = 0.5 * pow(1.21, tier - 1);
        put(tier, 10, 6, 0, 0);
        ck_assert_double_eq_tol(to_real(state->discs[tier - 1].radius), radius, 0.0001);
        ck_assert_double_eq_tol(to_real(state->discs[tier - 1].lightness),
                                pow(tier, 0.8) / pow(radius, 3), 0.0001);
    }
}
END_TEST

START_TEST(the_dispenser_keeps_its_odds_and_shows_what_is_next)
{
    static const int percent[] = {0, 35, 30, 20, 10, 5};
    int counts[MERGE_TIERS + 1] = {0};
    open_table("");
    while (state->shots < 4000) {
        uint8_t next = state->next;
        counts[state->loaded]++;
        top_step(top, SHOOT, 24);
        EXPECT(top_count(top, "shot") == 1 && state->loaded == next, "shot %d", state->shots);
        EXPECT(state->discs[0].velocity.y == 0 && state->discs[0].velocity.x > 0, "not straight");
        state->count = 0;
    }
    for (int tier = 1; tier <= MERGE_TIERS; tier++)
        ck_assert_int_le(abs(counts[tier] - (tier <= 5 ? 40 * percent[tier] : 0)),
                         tier <= 5 ? 90 : 0);
}
END_TEST

START_TEST(an_early_press_is_buffered_and_a_blocked_one_does_nothing)
{
    open_table("");
    top_step(top, SHOOT, 1);
    top_step(top, STILL, 10);
    top_step(top, SHOOT, 1);
    top_step(top, STILL, 100);
    ck_assert_int_eq(state->shots, 2);
    ck_assert_uint_eq(state->take_back_tick, 11);
    put(1, 2, 5.5, 0, 0);
    top_step(top, SHOOT, 30);
    ck_assert(merge_is_blocked(state, top->run.level->layout) && state->shots == 2);
}
END_TEST

START_TEST(two_alike_merge_at_their_midpoint_with_their_mean_velocity)
{
    open_table("table.damping\t0.1\n");
    put(3, 10, 5, 2, 3);
    put(3, 11.5, 5, 2, -1);
    top_step(top, STILL, 1);
    ck_assert(state->count == 1 && state->spheres[0].tier == 4 && state->play.score == 400);
    ck_assert(vec_is_within(state->discs[0].place, vec_of(10.75 + 2 / 60.0, 5 + 1 / 60.0), 8));
    ck_assert(vec_is_within(state->discs[0].velocity, vec_of(2, 1), to_fixed(0.01)));
    open_table("");
    put(1, 10, 5, 0, 0);
    put(1, 11.08, 5, 0, 0);
    top_step(top, STILL, 60);
    ck_assert_int_eq(state->count, 2);
}
END_TEST

START_TEST(of_three_that_touch_the_nearest_or_oldest_two_merge)
{
    for (int is_tie = 0; is_tie <= 1; is_tie++) {
        open_table("");
        put(1, 9, 5, 0, 0);
        put(1, 10.0625, 5, 0, 0);
        put(1, is_tie ? 11.125 : 11.0625, 5, 0, 0);
        top_step(top, STILL, 1);
        ck_assert(state->count == 2 && state->spheres[0].tier == 1 && state->spheres[1].tier == 2);
        ck_assert_int_eq(state->discs[0].place.x, to_fixed(is_tie ? 11.125 : 9));
    }
}
END_TEST

START_TEST(a_chain_waits_between_merges_and_two_13s_stay)
{
    open_table("");
    put(1, 10, 5, 0, 0);
    put(1, 11, 5, 0, 0);
    put(2, 10.5, 6.2, 0, 0);
    top_step(top, STILL, 21);
    ck_assert_int_eq(top_count(top, "merged"), 1);
    top_step(top, STILL, 1);
    ck_assert(top_count(top, "merged") == 1 && state->play.score == 500);
    open_table("");
    put(13, 5, 6, 0, 0);
    put(13, 14.8, 6, 0, 0);
    top_step(top, STILL, 60);
    ck_assert_int_eq(state->count, 2);
}
END_TEST

START_TEST(only_a_merge_fills_an_order_which_pays_and_can_win)
{
    open_table("order\t3\t4\ngoal\t2\n");
    put(3, 15, 9, 0, 0);
    top_step(top, STILL, 5);
    ck_assert_int_eq(state->filled, 0);
    put(2, 10, 5, 0, 0);
    put(2, 11.2, 5, 0, 0);
    top_step(top, STILL, 1);
    ck_assert(state->count == 1 && state->order == 4 && state->play.score == 300 + 1500);
    put(3, 16.4, 9, 0, 0);
    top_step(top, STILL, 1);
    ck_assert_int_eq(state->play.outcome, OUTCOME_WON);
}
END_TEST

START_TEST(orders_start_from_3_to_6_and_climb_to_their_most)
{
    unsigned first = 0;
    for (uint64_t seed = 0; seed < 40; seed++) {
        struct table_top *classic = top_open("merge", NULL, seed);
        struct merge *merge = classic->run.attempt.state;
        first |= 1U << merge->order;
        for (int i = 0; i < 12; i++)
            merge_fill_order(merge, classic->run.level->layout, (struct vec){0}, NULL);
        ck_assert_int_eq(merge->order, 8);
        top_close(classic);
    }
    ck_assert_uint_eq(first, 0x78);
}
END_TEST

START_TEST(the_line_gives_a_second_and_a_half_and_forgives_a_sphere_that_leaves)
{
    open_table("");
    top_step(top, STILL, 200);
    put(1, 3.4, 1, 0, 0);
    top_step(top, STILL, 80);
    state->discs[0].velocity.x = FIXED(3);
    merge_retune(state);
    top_step(top, STILL, 5);
    state->discs[0] =
        (struct disc){.place = vec_of(3.4, 1), .radius = FIXED_HALF, .lightness = FIXED(8)};
    top_step(top, STILL, 90);
    ck_assert_int_eq(state->play.outcome, OUTCOME_PLAYING);
    top_step(top, STILL, 1);
    ck_assert_int_eq(state->play.outcome, OUTCOME_LOST);
    put(2, 10, 5, 0, 0);
    run_cheat(&top->run, CHEAT_TOGGLE, NULL);
    ck_assert(state->play.outcome == OUTCOME_PLAYING && state->count == 1);
}
END_TEST

START_TEST(a_puzzle_is_lost_when_its_last_shot_has_settled)
{
    open_table("queue\t1\t7\ngoal\t1\n");
    top_step(top, SHOOT, 40);
    ck_assert(state->shots == 2 && state->spheres[1].tier == 7 &&
              state->play.outcome == OUTCOME_PLAYING);
    top_step(top, SHOOT, 900);
    ck_assert(state->play.outcome == OUTCOME_LOST && state->is_out_of_shots);
}
END_TEST

static double worst_overlap(void)
{
    double worst = 0;
    for (int i = 0; i < state->count; i++)
        for (int j = 0; j < i; j++)
            worst = fmax(
                worst, to_real(state->discs[i].radius + state->discs[j].radius -
                               vec_length(vec_sub(state->discs[i].place, state->discs[j].place))));
    return worst;
}

START_TEST(a_sphere_born_in_a_crowd_makes_room_and_throws_nothing)
{
    open_table("merge.wait\t5\n");
    for (int i = 0; i < 12; i++) {
        int ring = i / 6;
        put(1 + i % 3, 12 + (1.3 + ring * 1.4) * cos(i * M_PI / 3),
            6 + (1.3 + ring * 1.4) * sin(i * M_PI / 3), 0, 0);
        state->spheres[i].wait = 300;
    }
    put(7, 12, 6, 0, 0);
    top_step(top, STILL, 30);
    ck_assert_double_lt(worst_overlap(), 0.01);
    for (int i = 0; i < state->count; i++)
        ck_assert(vec_is_zero(state->discs[i].velocity) &&
                  vec_is_within(state->discs[i].place, vec_of(12, 6), FIXED(5)));
}
END_TEST

/* Shoots from a random place every second and a half. Returns the ticks that it lasts. */
static uint32_t shoot_at_random(struct rng *rng, int shots)
{
    const struct merge_level *level = top->run.level->layout;
    for (int shot = 0; shot < shots && state->play.outcome == OUTCOME_PLAYING; shot++) {
        struct input input = {.has_pointer = true,
                              .pointer = {0, rng_between(rng, 0, FIXED(level->rows))}};
        for (int tick = 0; tick < 90; tick++) {
            input.buttons = tick == 5 ? BUTTON_A : 0;
            top_step(top, input, 1);
            for (int i = 0; i < state->count; i++) {
                struct vec place = state->discs[i].place;
                EXPECT(
                    place.x > 0 && place.x < FIXED(level->columns) && place.y > 0 &&
                        place.y < FIXED(level->rows) &&
                        !level->walls[fixed_floor(place.y) * level->columns + fixed_floor(place.x)],
                    "%s: a sphere left the table", top->run.level->info.title);
            }
        }
    }
    return state->play.tick;
}

START_TEST(on_every_table_a_pile_stays_inside_and_comes_to_perfect_rest)
{
    top = top_open("merge", "line.grace = 30", 1);
    struct rng rng = {1};
    do {
        state = top->run.attempt.state;
        shoot_at_random(&rng, 50);
        top_step(top, STILL, 15 * TICKS_PER_SECOND);
        struct merge before = *state;
        top_step(top, STILL, 120);
        ck_assert_mem_eq(before.discs, state->discs, sizeof before.discs);
        ck_assert_msg(worst_overlap() < 0.05, "%s: %f", top->run.level->info.title,
                      worst_overlap());
    } while (run_next_level(&top->run));
    ck_assert_uint_eq(top->run.index, 9);
}
END_TEST

START_TEST(shots_from_one_spot_do_not_stack_into_a_line)
{
    top = top_open("merge", NULL, 1);
    top_step(top, SHOOT, 60 * 60);
    ck_assert_int_gt(((struct merge *)top->run.attempt.state)->shots, 30);
}
END_TEST

START_TEST(random_shooting_loses_in_minutes)
{
    enum { GAMES = 5 };
    uint32_t mean = 0;
    for (uint64_t seed = 1; seed <= GAMES; seed++) {
        top = top_open("merge", NULL, seed);
        state = top->run.attempt.state;
        mean += shoot_at_random(&(struct rng){seed}, 1000) / GAMES;
        ck_assert_int_eq(state->play.outcome, OUTCOME_LOST);
        top_close(top);
    }
    ck_assert_uint_lt(mean, 6 * 3600);
}
END_TEST

START_TEST(a_launcher_with_no_room_ends_the_game_and_nothing_merges_through_a_wall)
{
    top = top_open("game\tmerge\nsize\t5\t3\ngoal\t1\nqueue\t5\t5\n.\n.\t*\t|\t6\n", NULL, 1);
    top_step(top, SHOOT, 200);
    ck_assert_int_eq(run_status(&top->run), RUN_GAME_OVER);
    top_close(top);
    top = top_open("game\tmerge\nsize\t20\t9\n.\n.\n.\n.\n.\t*\t|\t.\t.\t.\t.\t.\t7\t#\t7\n", NULL,
                   1);
    top_step(top, STILL, 60);
    ck_assert_int_eq(top_count(top, "merged"), 0);
}
END_TEST

START_TEST(a_bad_table_names_its_cell)
{
    assert_contains(diagnose("game\tmerge\n*\t.\n"), "no loss line");
    assert_contains(diagnose("game\tmerge\n|\t*\n"), "cell A2: the loss line must be to the right");
    assert_contains(diagnose("game\tmerge\n*\t|\n.\t.\t|\n"),
                    "cell C3: the loss line must keep to one column");
    assert_contains(diagnose("game\tmerge\n*\t|\t14\n"), "cell C2: unknown tile '14'");
    assert_contains(diagnose("game\tmerge\nqueue\t1\tx\n*\t|\n"), "cell C2: 'x' is not a number");
    assert_contains(diagnose("game\tmerge\nsize\t9\t3\n.\n*\t|\t.\t2\t3\n"),
                    "warning: cell E4: this sphere overlaps what is in D4");
}
END_TEST

SUITE(merge, a_launcher_with_no_room_ends_the_game_and_nothing_merges_through_a_wall,
      radius_and_mass_follow_their_formulas, the_dispenser_keeps_its_odds_and_shows_what_is_next,
      an_early_press_is_buffered_and_a_blocked_one_does_nothing,
      two_alike_merge_at_their_midpoint_with_their_mean_velocity,
      of_three_that_touch_the_nearest_or_oldest_two_merge,
      a_chain_waits_between_merges_and_two_13s_stay,
      only_a_merge_fills_an_order_which_pays_and_can_win,
      orders_start_from_3_to_6_and_climb_to_their_most,
      the_line_gives_a_second_and_a_half_and_forgives_a_sphere_that_leaves,
      a_puzzle_is_lost_when_its_last_shot_has_settled,
      a_sphere_born_in_a_crowd_makes_room_and_throws_nothing,
      on_every_table_a_pile_stays_inside_and_comes_to_perfect_rest,
      shots_from_one_spot_do_not_stack_into_a_line, random_shooting_loses_in_minutes,
      a_bad_table_names_its_cell)
