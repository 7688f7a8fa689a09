/* What a street has of its own: pits, ice, belts, traffic and barrels. */
#include "games/brawl/combat.h"
#include "games/brawl/ground.h"
#include "games/brawl/ring.h"

#define IDLE "crowd.attackers 0/"

static void knock(const struct ring *ring, struct actor *actor)
{
    brawl_floor(&(struct fight){ring->state, ring->street, NULL}, actor, 1);
}

START_TEST(nobody_walks_into_a_pit_but_anyone_can_be_knocked_in)
{
    struct ring ring = ring_open("thug", -20, IDLE "pit 48 4 10 5");
    top_step(ring.top, RIGHT, 60);
    ck_assert(ring.hero->x < FIXED(48) && ring.hero->x > FIXED(47) && ring.state->play.halts);
    knock(&ring, ring.hero);
    ring_await(&ring, STILL, "fell");
    ck_assert(ring.hero->health == ASH_HEALTH - 20 &&
              !brawl_hazard_at(ring.street, HAZARD_PIT, ring.hero->x, ring.hero->row));
    ring.enemy->x = FIXED(46);
    ring.enemy->row = 6;
    knock(&ring, ring.enemy);
    ring_await(&ring, STILL, "fell");
    ck_assert_int_eq(top_count(ring.top, "defeated"), 1);
    top_close(ring.top);
}
END_TEST

START_TEST(an_enemy_finds_its_way_round_any_pit)
{
    struct rng rng = {5};
    for (int round = 0; round < 60; round++) {
        int top = rng_between(&rng, 0, 6);
        int rows = rng_between(&rng, 7 - top, 11 - top);
        struct ring ring = ring_open(
            "thug", 36, text_format("pit %d %d 14 %d", rng_between(&rng, 42, 60), top, rows).text);
        top_step(ring.top, STILL, 600);
        EXPECT(ring.hero->health < ASH_HEALTH && ring.enemy->health == 40, "round %d", round);
        top_close(ring.top);
    }
}
END_TEST

START_TEST(a_body_on_ice_slides_into_those_far_off)
{
    for (int has_ice = 0; has_ice <= 1; has_ice++) {
        struct ring ring = ring_open("thug thug", 5, has_ice ? IDLE "ice 42 5 40 3" : IDLE);
        ring.enemy[1] = (struct actor){.kind = ring.enemy->kind,
                                       .x = FIXED(70),
                                       .row = 6,
                                       .health = 40,
                                       .doing = DOING_HURT,
                                       .timer = -600};
        knock(&ring, ring.enemy);
        top_step(ring.top, STILL, 70);
        ck_assert_int_eq(ring.enemy[1].health < 40, has_ice);
        top_close(ring.top);
    }
}
END_TEST

START_TEST(a_belt_carries_and_one_with_a_period_only_for_a_third_of_it)
{
    struct ring ring = ring_open("thug", -30, IDLE "belt 0 0 200 12 6");
    top_step(ring.top, STILL, 179);
    ck_assert_double_eq_tol(to_real(ring.hero->x), 40.5 + 18, 0.2);
    top_close(ring.top);
    ring = ring_open("thug", -30, IDLE "belt 0 0 200 12 6 180");
    top_step(ring.top, STILL, 179);
    ck_assert_double_eq_tol(to_real(ring.hero->x), 40.5 + 6, 0.2);
    top_close(ring.top);
}
END_TEST

START_TEST(a_train_spares_nobody_on_its_rows_not_even_a_shield)
{
    struct ring ring = ring_open("shield", 20, IDLE "traffic 0 200 5 train 200");
    ring.enemy->doing = DOING_HURT;
    ring.enemy->timer = -600;
    top_step(ring.top, STILL, 380);
    ck_assert(ring.hero->health == ASH_HEALTH - 24 && ring.enemy->health == 50 - 2 * 24);
    top_close(ring.top);
}
END_TEST

START_TEST(a_barrel_that_is_hit_rolls_through_a_whole_row)
{
    struct ring ring = ring_open("shield thug", 20, IDLE "place barrel 46 6");
    ring.enemy[1].x = FIXED(70);
    ring.enemy[1].row = 6;
    for (int i = 0; i < 2; i++) {
        ring.enemy[i].doing = DOING_HURT;
        ring.enemy[i].timer = -600;
    }
    top_step(ring.top, PRESS(BUTTON_A), 1);
    top_step(ring.top, STILL, 60);
    ck_assert(top_count(ring.top, "knockdown") == 2 && ring.hero->health == ASH_HEALTH);
    top_close(ring.top);
}
END_TEST

START_TEST(a_fault_in_a_hazard_names_its_cell)
{
    static const char *const cases[][2] = {
        {"pit 35 4 10 5", "cell B5: the hero starts in this pit"},
        {"pit 60 0 10 6/pit 65 6 10 6", "cell B6: this pit leaves no row"},
        {"pit 50 5 50 2/pit 60 0 9 5/pit 80 7 9 5", "cell B7: this pit leaves no row"},
        {"pit 295 0 10 2", "cell D5: '10' is out of range; the width takes 1 to 5"},
        {"ice 60 10 10 3", "the depth takes 1 to 2"},
        {"belt 60 1 10 3", "cell F5"},
        {"vent 60 1 pres 100", "cell D5: unknown move 'pres'; did you mean 'press'?"},
        {"vent 60 1 train 100", "suits only traffic"},
        {"traffic 0 90 1 press 100", "cell E5: traffic needs a move with a shot"},
        {"storm 90 80 bolt 100", "the last column takes 90 to 299"},
        {"storm 0 80 bolt 100 7", "cell F5"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_contains(diagnose(ring_text(cases[i][0])), cases[i][1]);
}
END_TEST

START_TEST(a_body_on_ice_comes_to_rest_against_a_belt)
{
    struct ring ring = ring_open("thug", 5, IDLE "ice 42 0 60 12/belt 55 0 10 12 -30");
    knock(&ring, ring.enemy);
    top_step(ring.top, STILL, 45);
    ck_assert_int_eq(ring.enemy->doing, DOING_LYING);
    top_close(ring.top);
}
END_TEST

START_TEST(a_belt_that_outruns_an_enemy_does_not_keep_it_out_of_reach)
{
    for (int speed = -30; speed <= 30; speed += 60) {
        struct ring ring =
            ring_open("thug thug thug", 5, text_format(IDLE "belt 0 0 300 12 %d", speed).text);
        top_step(ring.top, STILL, 300);
        for (int i = 0; i < 3; i++)
            ck_assert(ring.enemy[i].x > ring.state->camera &&
                      ring.enemy[i].x < ring.state->camera + FIXED(80));
        top_close(ring.top);
    }
}
END_TEST

SUITE(brawl_hazard, nobody_walks_into_a_pit_but_anyone_can_be_knocked_in,
      an_enemy_finds_its_way_round_any_pit, a_body_on_ice_slides_into_those_far_off,
      a_belt_carries_and_one_with_a_period_only_for_a_third_of_it,
      a_train_spares_nobody_on_its_rows_not_even_a_shield,
      a_barrel_that_is_hit_rolls_through_a_whole_row, a_fault_in_a_hazard_names_its_cell,
      a_body_on_ice_comes_to_rest_against_a_belt,
      a_belt_that_outruns_an_enemy_does_not_keep_it_out_of_reach)
