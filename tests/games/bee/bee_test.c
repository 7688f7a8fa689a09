#include <math.h>

#include "games/bee/body.h"
#include "games/bee/lasers.h"
#include "games/bee/medals.h"
#include "games/bee/teleport.h"
#include "run/solve.h"
#include "support.h"

#define STILL ((struct input){0})
#define RIGHT ((struct input){.dx = 1})

static struct table_top *top;
static struct bee *state;

/* One character a tile, with '/' between rows. 'L' fires at `radians`. */
static void open_map(const char *map, double radians, const char *tuning)
{
    struct buffer text = {0};
    for (; *map; map++) {
        if (*map == 'L')
            buffer_format(&text, "L:%f\t", radians);
        else
            buffer_format(&text, *map == '/' ? "\n" : "%c\t", *map);
    }
    if (top)
        top_close(top);
    top = top_open(text.bytes, tuning, 1);
    state = top->run.attempt.state;
    buffer_free(&text);
}

#define LONG_ROW ".............................."
#define ARENA                                                                                      \
    "M" LONG_ROW "/." LONG_ROW "/." LONG_ROW "/." LONG_ROW "/" LONG_ROW "*/./././././././././././" \
    "G"

static enum medal medal_of(const struct table_top *game)
{
    struct result result = attempt_result(&game->run.attempt);
    return result_medal(&result);
}

START_TEST(a_missile_flies_at_constant_speed_straight_at_the_bee)
{
    open_map(ARENA, 0, "game.pace = 1");
    top_step(top, STILL, 59);
    ck_assert_int_eq(state->missile_count, 0);
    top_step(top, STILL, 1);
    ck_assert_int_eq(top_count(top, "fired"), 1);
    int ticks = 0;
    for (; state->play.outcome == OUTCOME_PLAYING; ticks++) {
        struct vec from = state->missiles[0].place;
        top_step(top, (struct input){.dy = (int8_t)(ticks / 30 % 2 ? -1 : 1)}, 1);
        struct vec moved = vec_sub(state->missiles[0].place, from);
        struct vec sight = vec_sub(state->place, from);
        ck_assert_double_eq_tol(to_real(vec_length(moved)), 12.5 / 60, 0.0001);
        ck_assert_double_eq_tol(atan2(moved.y, moved.x), atan2(sight.y, sight.x), 0.0005);
    }
    ck_assert(ticks > 100 && state->fate == FATE_MISSILE);
}
END_TEST

START_TEST(laser_angles_run_anticlockwise_from_the_right)
{
    static const double cases[][3] = {{0, 1, 0},        {1.57, 0, -1},      {3.14, -1, 0},
                                      {-1.57, 0, 1},    {0.5, .878, -.479}, {2, -.416, -.909},
                                      {4, -.654, .757}, {5.5, .709, .706}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        open_map("*G/./...L.../././.", cases[i][0], NULL);
        struct vec direction = ((struct bee_level *)top->run.level->layout)->lasers[0].direction;
        ck_assert_double_eq_tol(to_real(direction.x), cases[i][1], 0.002);
        ck_assert_double_eq_tol(to_real(direction.y), cases[i][2], 0.002);
    }
}
END_TEST

START_TEST(a_beam_advances_kills_and_is_stopped_by_a_wall)
{
    open_map("L.........*/G", 0, "game.pace = 1");
    top_step(top, STILL, 6);
    ck_assert_int_eq(top_count(top, "fired"), 1);
    top_step(top, STILL, 600);
    /* Fired at 0.1 s, its nose has 10 - 0.5 - 1/3 tiles to go. */
    ck_assert(state->fate == FATE_LASER && state->play.tick == 6 + 59);
    open_map("L....#....*/G..........", 0, "game.pace = 1");
    top_step(top, STILL, 600);
    ck_assert(state->fate == FATE_NONE && top_count(top, "shot_blocked") > 90);
}
END_TEST

START_TEST(walls_stop_traps_kill_and_death_comes_before_the_goal)
{
    open_map("*.#./..#./..#./...G", 0, NULL);
    top_step(top, (struct input){.dx = 1, .dy = 1}, 200);
    ck_assert_int_eq(state->play.outcome, OUTCOME_WON);
    open_map("*.#./...G", 0, "wall.deadly = on");
    top_step(top, RIGHT, 200);
    ck_assert_int_eq(state->fate, FATE_WALL);
    open_map("*..T/...G", 0, NULL);
    state->place.y = FIXED(1);
    top_step(top, RIGHT, 200);
    ck_assert(state->fate == FATE_TRAP && state->play.outcome == OUTCOME_LOST);
    run_cheat(&top->run, CHEAT_TOGGLE, NULL);
    ck_assert(state->play.outcome == OUTCOME_PLAYING && state->place.x == FIXED_HALF);
}
END_TEST

START_TEST(keys_give_one_speed_and_the_pointer_more_with_distance)
{
    static const double reaches[][2] = {{1.875, 0.5}, {3.75, 1}, {20, 1}};
    open_map(ARENA, 0, NULL);
    top_step(top, (struct input){.dx = -1, .dy = 1}, 1);
    ck_assert_double_eq_tol(to_real(vec_length(state->velocity)), 15.625 / 2, 0.001);
    for (size_t i = 0; i < COUNT_OF(reaches); i++) {
        struct vec pointer = vec_sub(state->place, vec_of(reaches[i][0], 0));
        top_step(top, (struct input){.has_pointer = true, .pointer = pointer}, 1);
        ck_assert_double_eq_tol(to_real(state->velocity.x), -15.625 / 2 * reaches[i][1], 0.001);
    }
}
END_TEST

START_TEST(each_passive_upgrade_acts_from_either_slot)
{
    open_map("*" LONG_ROW "G", 0, "upgrades.secondary = double_speed\nupgrades.primary = shrink");
    top_step(top, RIGHT, 60);
    ck_assert_double_eq_tol(to_real(state->place.x), 0.5 + 15.625, 0.01);
    ck_assert_double_eq_tol(to_real(bee_radius(state)), 1.0 / 6, 0.001);
    ck_assert_int_eq(top->run.rank, RANK_RANKED);
    open_map(ARENA, 0, "upgrades.primary = slow_enemies");
    top_step(top, STILL, 240);
    ck_assert_int_eq(top_count(top, "fired"), 2);
    ck_assert_double_eq_tol(
        to_real(vec_length(vec_sub(state->missiles[0].place, vec_of(0.5, 0.5)))), 6.25, 0.01);
    assert_contains(diagnose("upgrades.primary\tshrink\nupgrades.secondary\tshrink\n*\tG"),
                    "must differ");
}
END_TEST

START_TEST(teleport_passes_walls_never_lands_in_one_and_must_cool_down)
{
    struct input jump = {.buttons = BUTTON_B};
    open_map("*.##.......##.....G", 0, "upgrades.secondary = teleport");
    top_step(top, (struct input){.buttons = BUTTON_A}, 1);
    ck_assert_int_eq(state->place.x, FIXED_HALF);
    top_step(top, jump, 1);
    ck_assert(state->place.x == to_fixed(6.5) && top_count(top, "teleported") == 1);
    top_step(top, STILL, 5);
    top_step(top, jump, 1);
    ck_assert_int_eq(state->place.x, to_fixed(6.5));
    top_step(top, STILL, 60);
    top_step(top, jump, 1);
    ck_assert_double_eq_tol(to_real(state->place.x), 10.6, 0.07);
    top_step(top, STILL, 60);
    top_step(top,
             (struct input){.buttons = BUTTON_B, .has_pointer = true, .pointer = vec_of(4000, 0.5)},
             1);
    ck_assert_int_eq(state->play.outcome, OUTCOME_WON);
}
END_TEST

START_TEST(nothing_crosses_a_wall_at_the_greatest_speed)
{
    struct rng rng = {1};
    open_map("*...#.M./..#.#.../.#..#.L./....#..G", 3,
             "game.pace=2\nbee.speed=40\nmissile.speed=28\nlaser.speed=28\nmissile.period=0.1\n"
             "upgrades.primary=double_speed\nupgrades.secondary=shrink");
    for (int i = 0; i < 5000; i++) {
        top_step(top, random_input(&rng), 3);
        EXPECT(state->play.outcome == OUTCOME_PLAYING && state->place.x < FIXED(4) &&
                   state->place.x > 0 &&
                   bee_tile_at(top->run.level->layout, bee_tile_of(state->place)) != BEE_WALL,
               "move %d", i);
        for (int j = 0; j < state->missile_count; j++)
            EXPECT(state->missiles[j].place.x >= FIXED(5), "a missile crossed");
    }
}
END_TEST

START_TEST(a_bad_level_names_its_cell)
{
    assert_contains(
        diagnose("#\tG\n"),
        "f:1:1: error: cell A1: the grid has no start; put a * in it (read as a bee level");
    assert_contains(diagnose("game\tbee\n*\t.\n"),
                    "cell A2: the grid has no goal; put a G in it\n");
    assert_contains(diagnose("*\tG\nL:abc\n"), "cell A2: 'L:abc' has a bad angle");
    assert_contains(diagnose("*\tG\nL:180\n"), "error: cell A2: 'L:180' looks like degrees");
    assert_contains(diagnose("*\tG\nL:400deg\n"), "cell A2: 'L:400deg' has a bad angle");
    assert_contains(diagnose("*\tG\tZ\n"), "cell C1: unknown tile 'Z'");
    assert_contains(diagnose("*\tG\t*\n"), "cell C1: a second start; the first is in A1");
    assert_contains(diagnose("*\t#\tG\n"), "warning: cell C1: the goal is walled off");
    ck_assert_str_eq(diagnose("*;g;l:1,57;m;t\n"), "");
}
END_TEST

START_TEST(the_largest_level_plays_and_a_larger_one_is_refused)
{
    struct buffer text = {0};
    for (int i = 0; i < BEE_MOST_TILES; i++)
        buffer_format(&text, "%c%c",
                      i == 0                    ? '*'
                      : i == BEE_MOST_TILES - 1 ? 'G'
                      : i / 256 > 250 && i % 2  ? 'M'
                                                : '.',
                      (i + 1) % LEVEL_MOST_TILES ? '\t' : '\n');
    top = top_open(text.bytes, NULL, 1);
    top_step(top, STILL, 400);
    ck_assert_int_eq(((struct bee *)top->run.attempt.state)->missile_count, BEE_MOST_MISSILES);
    buffer_add_text(&text, ".\n");
    assert_contains(diagnose(text.bytes), "taller than the 256 tiles");
    buffer_free(&text);
}
END_TEST

START_TEST(the_first_four_levels_are_won_by_a_slow_hand_and_medals_follow_par)
{
    top = top_open("bee", NULL, 1);
    for (int level = 0; level < 4; level++) {
        ck_assert(solve_level(&top->run, (struct solve_options){.least_ticks = 24}).is_won);
        state = top->run.attempt.state;
        ck_assert_int_eq(medal_of(top), MEDAL_GOLD);
        state->tuning.game.pace = to_fixed(0.7);
        ck_assert_int_eq(medal_of(top), MEDAL_SILVER);
        ck_assert(run_next_level(&top->run) && top->run.rank == RANK_RANKED);
    }
}
END_TEST

START_TEST(a_lasers_angle_may_be_in_degrees)
{
    struct table_top *game = top_open("*\tG\nL:90" TEXT_DEGREE "\tL:180 deg\n", NULL, 1);
    const struct laser *lasers = ((const struct bee_level *)game->run.level->layout)->lasers;
    ck_assert_int_eq(lasers[0].direction.y, -FIXED_ONE);
    ck_assert_int_eq(lasers[1].direction.x, -FIXED_ONE);
    top_close(game);
}
END_TEST

SUITE(bee, a_lasers_angle_may_be_in_degrees, a_missile_flies_at_constant_speed_straight_at_the_bee,
      laser_angles_run_anticlockwise_from_the_right, a_beam_advances_kills_and_is_stopped_by_a_wall,
      walls_stop_traps_kill_and_death_comes_before_the_goal,
      keys_give_one_speed_and_the_pointer_more_with_distance,
      each_passive_upgrade_acts_from_either_slot,
      teleport_passes_walls_never_lands_in_one_and_must_cool_down,
      nothing_crosses_a_wall_at_the_greatest_speed, a_bad_level_names_its_cell,
      the_largest_level_plays_and_a_larger_one_is_refused,
      the_first_four_levels_are_won_by_a_slow_hand_and_medals_follow_par)
