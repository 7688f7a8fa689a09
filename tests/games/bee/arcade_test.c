/* The rules that the course `arcade` adds. */
#include <math.h>

#include "games/bee/beams.h"
#include "games/bee/body.h"
#include "games/bee/ground.h"
#include "games/bee/medals.h"
#include "games/bee/missiles.h"
#include "games/bee/queen.h"
#include "games/bee/spawners.h"
#include "support.h"

#define STILL ((struct input){0})
#define RIGHT ((struct input){.dx = 1})
#define LEFT ((struct input){.dx = -1})
#define TEN ". . . . . . . . . . "

static struct table_top *top;
static struct bee *state;
static const struct bee_level *level;

/* Spaces stand for tabs and '/' for the end of a row. */
static const char *level_text(const char *rows, const char *map)
{
    static struct buffer text;
    buffer_free(&text);
    buffer_format(&text, "game bee/base arcade/%s/grid/%s", rows, map);
    for (char *letter = text.bytes; *letter; letter++)
        *letter = (char)(*letter == ' ' ? '\t' : *letter == '/' ? '\n' : *letter);
    return text.bytes;
}

static void open_map(const char *rows, const char *map)
{
    if (top)
        top_close(top);
    top = top_open(level_text(rows, map), NULL, 1);
    state = top->run.attempt.state;
    level = top->run.level->layout;
}

static bool is_flying(void)
{
    return state->play.outcome == OUTCOME_PLAYING;
}

static enum medal medal_earned(void)
{
    struct result result = attempt_result(&top->run.attempt);
    return result_medal(&result);
}

START_TEST(gold_takes_all_the_pollen)
{
    open_map("medals 9 8 7 0.1", "P . . * . P . G");
    top_step(top, RIGHT, 60);
    ck_assert(state->play.outcome == OUTCOME_WON && medal_earned() == MEDAL_SILVER);
    open_map("medals 9 8 7 0.1", "P . . * . P . G");
    top_step(top, LEFT, 20);
    top_step(top, RIGHT, 90);
    ck_assert(state->play.outcome == OUTCOME_WON && medal_earned() == MEDAL_GOLD);
}
END_TEST

START_TEST(a_door_opens_with_all_the_keys_of_its_number)
{
    open_map("", "K2 . . K2 . . * . . K . D2 . G");
    top_step(top, RIGHT, 90);
    ck_assert(top_count(top, "key_taken") == 1 && state->place.x < FIXED(11));
    top_step(top, LEFT, 60);
    ck_assert(top_count(top, "key_taken") == 1 && top_count(top, "door_opened") == 0);
    top_step(top, LEFT, 30);
    ck_assert(top_count(top, "door_opened") == 1 && top_count(top, "goal_opened") == 1);
    top_step(top, RIGHT, 150);
    ck_assert_int_eq(state->play.outcome, OUTCOME_WON);
}
END_TEST

START_TEST(teleport_has_a_range_and_a_wait_and_cannot_skip_a_key)
{
    struct input click = {.buttons = BUTTON_A, .has_pointer = true, .pointer = vec_of(13.5, 0.5)};
    open_map("upgrades.primary teleport", "K . . * . . . . . . . . . G");
    top_step(top, click, 1);
    ck_assert_double_eq_tol(to_real(state->place.x), 7.5, 0.2);
    top_step(top, STILL, 1);
    top_step(top, click, 1);
    ck_assert_int_eq(top_count(top, "teleported"), 0);
    top_step(top, RIGHT, 120);
    ck_assert(state->place.x > FIXED(13) && is_flying());
}
END_TEST

START_TEST(a_missile_keeps_its_speed_and_turns_no_faster_than_its_rate)
{
    struct rng rng = {17};
    for (int round = 0; round < 20; round++) {
        open_map("missile.period 0.5/missile.turn 90",
                 "M " TEN TEN "/././././././" TEN ". . *////////G");
        for (int tick = 0; tick < 400 && is_flying(); tick++) {
            struct missile was = state->missiles[0];
            int count = state->missile_count;
            top_step(top,
                     (struct input){.dx = (int8_t)rng_between(&rng, -1, 1),
                                    .dy = (int8_t)rng_between(&rng, -1, 1)},
                     1);
            if (!count || state->missiles[0].age != was.age + 1 || !state->missile_count)
                continue;
            struct vec moved = vec_sub(state->missiles[0].place, was.place);
            double turn = asin(to_real(vec_dot(vec_perpendicular(was.heading), vec_unit(moved))));
            EXPECT(fabs(to_real(vec_length(moved)) * 60 - 5.8) < 0.05 && fabs(turn) < 0.028,
                   "round %d, tick %d", round, tick);
        }
        ck_assert_int_eq(state->fate, FATE_MISSILE);
    }
}
END_TEST

START_TEST(a_launcher_flashes_first_and_never_fires_from_near_or_far)
{
    open_map("", "M . . . * " TEN TEN TEN "G");
    top_step(top, STILL, 300);
    ck_assert_int_eq(top_count(top, "fired"), 0);
    open_map("", "M " TEN TEN "* G");
    top_step(top, STILL, 300);
    ck_assert_int_eq(top_count(top, "fired"), 0);
    open_map("", "M " TEN "* G");
    int flashes = 0;
    for (; !state->missile_count; top_step(top, STILL, 1))
        flashes += bee_is_launcher_flashing(state, level, 0);
    ck_assert_int_ge(flashes, 20);
}
END_TEST

START_TEST(a_missile_breaks_a_whole_weak_wall)
{
    open_map("", "M . . . . . W . * . G/. . . . . . W . . . ./. . . . . . W . . W .");
    top_step(top, STILL, 150);
    ck_assert_int_eq(top_count(top, "wall_broken"), 3);
    ck_assert_int_eq(bee_tile_now(state, level, (struct tile){6, 2}), BEE_EMPTY);
    ck_assert_int_eq(bee_tile_now(state, level, (struct tile){9, 2}), BEE_WEAK_WALL);
}
END_TEST

START_TEST(a_lured_missile_wrecks_a_launcher_for_good)
{
    open_map("missile.range 20", "M " TEN "M . . * G");
    top_step(top, STILL, 200);
    ck_assert_int_eq(top_count(top, "launcher_wrecked"), 1);
    ck_assert(is_flying() && bee_is_wrecked(state, 1) && !bee_is_wrecked(state, 0));
}
END_TEST

START_TEST(a_beam_warns_for_over_half_a_second_before_it_burns)
{
    open_map("", "B:e . . . * . ./G");
    int warned = 0;
    for (; is_flying(); top_step(top, STILL, 1))
        warned += bee_ray(state, level, 0, 0).glow == GLOW_WARNING;
    ck_assert(state->fate == FATE_LASER && warned > 30);
    open_map("", "B:e . # . * . ./G");
    top_step(top, STILL, 600);
    ck_assert(is_flying());
}
END_TEST

START_TEST(a_turning_beam_comes_round_the_way_that_its_cell_says)
{
    open_map("", ". . . . G/R:n:1 . . . *");
    top_step(top, STILL, 600);
    ck_assert(state->fate == FATE_LASER && state->play.tick > 100 && state->play.tick <= 120);
    open_map("", ". . . . G/R:n:-1 . . . *");
    top_step(top, STILL, 600);
    ck_assert(state->fate == FATE_LASER && state->play.tick > 340 && state->play.tick <= 360);
}
END_TEST

START_TEST(wind_adds_to_the_bees_own_speed)
{
    open_map("", "* > > > > > > > > > > > > > > > > > G");
    top_step(top, RIGHT, 30);
    ck_assert_double_eq_tol(to_real(state->velocity.x), 10.5, 0.01);
    top_step(top, STILL, 10);
    ck_assert_double_eq_tol(to_real(state->velocity.x), 3.5, 0.01);
}
END_TEST

START_TEST(a_nest_wakes_when_passed_and_lets_out_its_whole_swarm)
{
    open_map("nest.count 100", "* " TEN TEN TEN TEN TEN "G/" TEN "././" TEN "N/././.");
    top_step(top, STILL, 120);
    ck_assert(!state->nests[0].is_awake);
    top_step(top, RIGHT, 300);
    ck_assert(top_count(top, "nest_woke") == 1 && state->missile_count == 100);
}
END_TEST

static void wound_queen(void)
{
    state->missiles[state->missile_count++] = (struct missile){
        .place = bee_queen_place(state, level, 0), .heading = {FIXED_ONE, 0}, .age = 100};
    top_step(top, STILL, 50);
}

START_TEST(the_queen_falls_to_her_own_missiles_in_three_phases)
{
    open_map("queen.health 3/queen.period 30/queen.sway 0",
             "* G/././././././././././././" TEN TEN "Q " TEN "/././././.");
    for (int phase = 1; phase <= QUEEN_PHASES; phase++) {
        ck_assert(bee_queen_phase(state) == phase && !bee_is_goal_open(state, level));
        wound_queen();
        ck_assert_int_eq(top_count(top, "queen_hit"), 1);
    }
    ck_assert_int_eq(top_count(top, "queen_beaten"), 1);
    top_step(top, RIGHT, 30);
    ck_assert_int_eq(state->play.outcome, OUTCOME_WON);
}
END_TEST

START_TEST(a_beaten_queen_leaves_no_beam_and_no_warning)
{
    open_map("queen.health 3/queen.period 30/queen.sway 0/missile.period 60/missile.range "
             "0/missile.nearest 0",
             "* G/././././././././././././" TEN TEN "Q " TEN "/././././M . N");
    for (int phase = 1; phase < QUEEN_PHASES; phase++)
        wound_queen();
    state->missile_clock = FIXED(55 * TICKS_PER_SECOND);
    ck_assert(bee_is_launcher_flashing(state, level, 0) && bee_is_nest_stirring(state, level, 0));
    wound_queen();
    ck_assert(!bee_is_queen_alive(state, level));
    ck_assert(!bee_is_launcher_flashing(state, level, 0) && !bee_is_nest_stirring(state, level, 0));
    state->tuning.queen.health = 9;
    ck_assert_int_eq(bee_count_rays(state, level), 0);
}
END_TEST

START_TEST(a_bee_that_grows_in_mid_flight_is_pushed_out_of_a_door)
{
    open_map("bee.radius 0.1", "K . . . * D G");
    top_step(top, RIGHT, 30);
    state->tuning.bee.radius = to_fixed(0.45);
    game_command(top->run.game, state, level, COMMAND_RETUNE, NULL);
    ck_assert_double_eq_tol(to_real(state->place.x), 4.55, 0.01);
}
END_TEST

START_TEST(a_queen_whom_no_missile_can_hurt_is_refused)
{
    assert_contains(diagnose(level_text("missile.life 1", "* G . . . . Q")), "missile.life");
    ck_assert_str_eq(diagnose(level_text("missile.life 1.5", "* G . . . . Q")), "");
    ck_assert_str_eq(diagnose(level_text("missile.life 1", "* G")), "");
}
END_TEST

START_TEST(a_heading_keeps_its_length_however_far_it_may_turn)
{
    struct vec heading = {FIXED_ONE, 0};
    for (int step = 0; step < 20; step++) {
        heading = bee_turn_toward(heading, vec_negate(heading), FIXED_TENTHS(24));
        ck_assert_double_eq_tol(to_real(vec_length(heading)), 1, 0.2);
    }
}
END_TEST

START_TEST(medal_times_allow_for_upgrades)
{
    open_map("medals 40 30 20 10/upgrades.primary double_speed/allowance.double_speed 0.75",
             "* . G");
    ck_assert_int_eq(bee_medal_ticks(state, level, MEDAL_GOLD), 15 * TICKS_PER_SECOND);
}
END_TEST

START_TEST(a_fault_in_a_new_tile_names_its_cell)
{
    static const char *const cases[][2] = {
        {"* G B:up", "cell C5: 'B:up' has a bad way"},
        {"* G B:n:2", "'B:n:2' has a bad delay"},
        {"* G B:n:0:1", "too many parts"},
        {"* G B:n:0::1", "too many parts"},
        {"* G R:n:1:2::3", "too many parts"},
        {"* G R:n:0", "a bad turn"},
        {"* G R:n:1:7", "a bad number of arms"},
        {"* G D3 K", "cell C5: this door never opens"},
        {"* G W", "cell C5: this weak wall never falls"},
        {"* G D K", "cell D5: this is walled off, or behind a door"},
        {"* G Q Q", "cell D5"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_contains(diagnose(level_text("", cases[i][0])), cases[i][1]);
}
END_TEST

SUITE(bee_arcade, gold_takes_all_the_pollen, a_door_opens_with_all_the_keys_of_its_number,
      teleport_has_a_range_and_a_wait_and_cannot_skip_a_key,
      a_missile_keeps_its_speed_and_turns_no_faster_than_its_rate,
      a_launcher_flashes_first_and_never_fires_from_near_or_far, a_missile_breaks_a_whole_weak_wall,
      a_lured_missile_wrecks_a_launcher_for_good,
      a_beam_warns_for_over_half_a_second_before_it_burns,
      a_turning_beam_comes_round_the_way_that_its_cell_says, wind_adds_to_the_bees_own_speed,
      a_nest_wakes_when_passed_and_lets_out_its_whole_swarm,
      the_queen_falls_to_her_own_missiles_in_three_phases,
      a_beaten_queen_leaves_no_beam_and_no_warning,
      a_bee_that_grows_in_mid_flight_is_pushed_out_of_a_door,
      a_queen_whom_no_missile_can_hurt_is_refused,
      a_heading_keeps_its_length_however_far_it_may_turn, medal_times_allow_for_upgrades,
      a_fault_in_a_new_tile_names_its_cell)
