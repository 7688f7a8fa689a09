/* The moves, enemies and scoring that the course `arcade` adds. */
#include "games/brawl/actor.h"
#include "games/brawl/ring.h"
#include "games/brawl/scoring.h"
#include "games/brawl/threats.h"
#include "keyboard.h"
#include "ui/play/steering.h"

#define IDLE "crowd.attackers 0"
#define TAP_TICKS 9 /* between two presses of one finger */

static const char *const heroes[] = {"ash", "jin", "bruna"};

static void stun(struct actor *enemy)
{
    enemy->doing = DOING_HURT;
    enemy->timer = -600;
}

/* For a move that no cast has. Each ring has a cast of its own. */
static struct fight_move *move_to_change(const struct ring *ring, const char *id)
{
    struct cast *cast = (struct cast *)&ring->street->cast;
    return &cast->moves[cast_find(cast, CAST_MOVES, id)];
}

static bool jab_hurts(const char *enemy, double ahead)
{
    struct ring ring = ring_open(enemy, ahead, IDLE);
    int32_t health = ring.enemy->health;
    stun(ring.enemy);
    top_step(ring.top, PRESS(BUTTON_A), 1);
    top_step(ring.top, STILL, 20);
    bool hurts = ring.enemy->health < health;
    top_close(ring.top);
    return hurts;
}

START_TEST(a_jab_that_reaches_a_broad_chest_lands)
{
    ck_assert(jab_hurts("bull", 10.9) && !jab_hurts("bull", 11.1));
    ck_assert(jab_hurts("thug", 7.9) && !jab_hurts("thug", 8.1));
}
END_TEST

/* Presses Right in those ticks, as a plain terminal would, and says whether the hero dashed. */
static bool dashes(bool (*presses)(int tick))
{
    struct ring ring = ring_open("thug", -30, IDLE);
    struct steering steering = {.style = STEERING_WALK, .x.since_press = 30};
    bool has_dashed = false;
    for (int tick = 0; tick < 70; tick++) {
        if (presses(tick))
            steering_press(&steering, ACTION_RIGHT);
        top_step(ring.top, steering_next(&steering), 1);
        has_dashed |= brawl_is_dashing(ring.state, ring.street);
    }
    top_close(ring.top);
    return has_dashed;
}

static bool taps_twice(int tick)
{
    return tick == 0 || tick == TAP_TICKS;
}

static bool repeats_unevenly(int tick)
{
    return keyboard_sends(tick) && (tick < 40 || tick > 48);
}

START_TEST(with_plain_keys_two_taps_dash_and_a_held_key_does_not)
{
    ck_assert(dashes(taps_twice));
    ck_assert(!dashes(keyboard_sends));
    ck_assert(!dashes(repeats_unevenly));
}
END_TEST

START_TEST(a_hit_finds_one_who_is_only_behind_and_a_tap_back_turns_a_chain)
{
    struct ring ring = ring_open("thug thug", -6, IDLE);
    stun(ring.enemy);
    top_step(ring.top, PRESS(BUTTON_A), 1);
    ck_assert(ring_is_doing(&ring, ring.hero, "elbow"));
    top_close(ring.top);

    ring = ring_open("thug thug", -6, IDLE);
    ring.enemy[1].x = ring.hero->x + FIXED(7);
    ring.enemy[1].row = ring.hero->row;
    stun(ring.enemy);
    stun(ring.enemy + 1);
    ring_await(&ring, PRESS(BUTTON_A), "hit");
    ring_await(&ring, (struct input){.dx = -1, .buttons = BUTTON_A}, "knockdown");
    ck_assert(ring.enemy[0].doing == DOING_FALLING && ring.enemy[1].doing == DOING_HURT);
    top_close(ring.top);
}
END_TEST

START_TEST(each_heros_chain_launches_and_a_jab_can_follow_for_a_fifth_of_a_second)
{
    for (size_t i = 0; i < COUNT_OF(heroes); i++) {
        int chances = 0;
        for (int wait = 20; wait < 70; wait++) {
            struct ring ring =
                ring_open("thug", 8, text_format(IDLE "/hero.id %s", heroes[i]).text);
            stun(ring.enemy);
            ring_await(&ring, PRESS(BUTTON_A), "knockdown");
            top_step(ring.top, STILL, wait);
            top_step(ring.top, PRESS(BUTTON_A), 1);
            top_step(ring.top, STILL, 30);
            chances += top_count(ring.top, "juggled");
            top_close(ring.top);
        }
        EXPECT(chances >= 12, "%s has %d ticks", heroes[i], chances);
    }
}
END_TEST

START_TEST(the_special_costs_health_even_if_it_misses_and_never_the_last)
{
    struct ring ring = ring_open("thug", 30, IDLE);
    top_step(ring.top, PRESS(BUTTON_C), 600);
    ck_assert(ring.hero->health == ASH_HEALTH % 10 && ring.hero->doing == DOING_NOTHING);
    top_close(ring.top);
}
END_TEST

START_TEST(a_lancer_spears_a_jump_kick_and_lets_a_plain_jump_be)
{
    for (int kicks = 0; kicks <= 1; kicks++) {
        struct ring ring = ring_open("lancer", 13, IDLE);
        top_step(ring.top, (struct input){.dx = 1, .buttons = BUTTON_B}, 1);
        top_step(ring.top, kicks ? PRESS(BUTTON_A) : STILL, 1);
        top_step(ring.top, STILL, 70);
        ck_assert_int_eq(ring.hero->health < ASH_HEALTH, kicks);
        ck_assert_int_eq(ring.enemy->health, 46);
        top_close(ring.top);
    }
}
END_TEST

START_TEST(a_heavy_is_open_only_after_his_blow_and_cannot_be_held)
{
    struct ring ring = ring_open("heavy", 8, "");
    ring_await_wind_up(&ring);
    ring_await(&ring, PRESS(BUTTON_A), "blocked");
    ck_assert(ring.enemy->health == 72 - 2 && ring_is_doing(&ring, ring.enemy, "smash"));
    ring.hero->row += 2;
    top_step(ring.top, STILL, 60);
    ring.hero->row -= 1;
    ring_await(&ring, PRESS(BUTTON_A), "hit");
    ck_assert(ring.enemy->doing == DOING_HURT && ring.hero->health == ASH_HEALTH);
    top_close(ring.top);

    ring = ring_open("heavy", 6, IDLE);
    ring.enemy->row_wait = 600;
    ring_await(&ring, RIGHT, "grab");
    ck_assert_int_lt(ring_await(&ring, (struct input){.dx = 1, .buttons = BUTTON_A}, "shoved"), 8);
    ck_assert_int_eq(ring.hero->doing, DOING_HURT);
    top_close(ring.top);
}
END_TEST

START_TEST(a_sweeper_rises_kicking_at_one_who_stands_over_him)
{
    for (int is_near = 0; is_near <= 1; is_near++) {
        struct ring ring = ring_open("sweeper", is_near ? 6 : 14, IDLE);
        brawl_begin(ring.enemy, DOING_RISING);
        top_step(ring.top, STILL, 20);
        ck_assert_int_eq(ring_is_doing(&ring, ring.enemy, "trip"), is_near);
        top_close(ring.top);
    }
}
END_TEST

START_TEST(a_wrestlers_grab_is_broken_by_four_presses_and_hurts_if_it_is_not)
{
    for (int presses = 3; presses <= 4; presses++) {
        struct ring ring = ring_open("wrestler", 8, "");
        ring_await(&ring, STILL, "seized");
        for (int i = 0; i < 2 * presses; i++)
            top_step(ring.top, i % 2 ? STILL : PRESS(BUTTON_B), 4);
        top_step(ring.top, STILL, 95);
        ck_assert_int_eq(ring.hero->health, presses == 4 ? ASH_HEALTH : ASH_HEALTH - 22);
        top_close(ring.top);
    }
}
END_TEST

START_TEST(what_is_healed_or_called_in_earns_no_points)
{
    struct ring ring = ring_open("thug medic", 6, IDLE);
    stun(ring.enemy);
    ring.enemy->health = 20;
    ring_await(&ring, STILL, "healed");
    ring_await(&ring, PRESS(BUTTON_A), "hit");
    ck_assert(ring.enemy->health == 35 - 6 && ring.state->play.score == 0);
    top_close(ring.top);

    ring = ring_open("baron", 20, IDLE);
    top_step(ring.top, STILL, 60);
    ck_assert(ring.state->actor_count == 3 && ring.enemy[1].unpaid == ring.enemy[1].health);
    top_close(ring.top);
}
END_TEST

START_TEST(a_boss_changes_once_at_half_health)
{
    struct ring ring = ring_open("viper", 20, "");
    ring.enemy->health = 150;
    ring_await(&ring, STILL, "phase");
    ck_assert_str_eq(brawl_enemy(ring.street, ring.enemy)->figure.id, "viper_2");
    top_step(ring.top, STILL, 300);
    ck_assert_int_eq(top_count(ring.top, "phase"), 0);
    top_close(ring.top);
}
END_TEST

START_TEST(a_combo_multiplies_points_until_the_hero_is_hit_and_points_earn_lives)
{
    struct ring ring = ring_open("thug", 6, "combo.step 10/hero.extra_life 300");
    stun(ring.enemy);
    ring_await(&ring, PRESS(BUTTON_A), "knockdown");
    ck_assert_int_eq(ring.state->play.score, 60 + 60 + 2 * 100);
    ck_assert(ring.state->tally.combo == 3 && ring.state->play.lives == 4);
    ring_await(&ring, STILL, "hit");
    ck_assert(ring.state->tally.combo == 0 && brawl_multiplier(ring.state) == 1);
    top_close(ring.top);
}
END_TEST

/* It starts that late, and presses one key at a time. */
static void obey(const struct ring *ring, enum remedy remedy, int late_ticks)
{
    top_step(ring->top, STILL, late_ticks);
    if (remedy == REMEDY_JUMP)
        top_step(ring->top, PRESS(BUTTON_B), 1);
    if (remedy == REMEDY_HIT)
        top_step(ring->top, PRESS(BUTTON_A), 1);
    for (int row = 0;
         remedy == REMEDY_MOVE && row <= brawl_move_of(ring->street, ring->enemy)->depth; row++) {
        top_step(ring->top, (struct input){.dy = -1}, 1);
        top_step(ring->top, STILL, TAP_TICKS - 1);
    }
}

static bool survives(int move, const char *enemy, const char *hero, bool obeys)
{
    struct ring ring = ring_open(enemy, 7.75, text_format(IDLE "/hero.id %s", hero).text);
    const struct fight_move *blow = &ring.street->cast.moves[move];
    int32_t health = ring.hero->health;
    ring.enemy->aim_x = ring.hero->x;
    ring.enemy->aim_row = ring.hero->row;
    ring.enemy->x += blow->reach < 8 && (blow->dash || blow->shot) ? FIXED(4) : 0;
    brawl_start_move(ring.enemy, move);
    uint32_t end = ring.state->play.tick + (uint32_t)(blow->startup + blow->active) + 20;
    if (obeys)
        obey(&ring, brawl_remedy_for(ring.state, ring.street, ring.enemy),
             KEYBOARD_LATE_TICKS +
                 (blow->height < FIXED_ONE && (blow->dash || blow->shot) ? 14 : 0));
    top_step(ring.top, STILL, (int)(end - ring.state->play.tick));
    bool is_unhurt = ring.hero->health == health && ring.hero->doing != DOING_HELD;
    top_close(ring.top);
    return is_unhurt;
}

/* The moves that an enemy of the course can come to, as a set. */
static void gather(const struct cast *cast, struct ref move, bool *is_used)
{
    for (int i = move.index; i != CAST_NONE && !is_used[i]; i = cast->moves[i].then.index)
        is_used[i] = true;
}

START_TEST(every_call_can_be_obeyed_350_ms_late_and_must_be)
{
    struct ring model = ring_open("thug", 9, "");
    const struct cast *cast = &model.street->cast;
    int tried = 0;
    for (const struct enemy *enemy = cast->enemies;
         enemy < cast->enemies + cast->counts[CAST_ENEMIES]; enemy++) {
        bool is_used[CAST_MOST_ROWS] = {false};
        const struct ref moves[] = {enemy->move, enemy->other_move, enemy->third_move,
                                    enemy->on_rising, enemy->entrance};
        for (size_t i = 0; i < COUNT_OF(moves); i++)
            gather(cast, moves[i], is_used);
        for (int move = 0; move < cast->counts[CAST_MOVES]; move++) {
            if (!is_used[move] || cast_works_afar(&cast->moves[move]))
                continue;
            /* A boss would go on to other moves, so one who takes turns stands in for it. */
            const char *who = enemy->aloof ? "heavy" : enemy->figure.id;
            const char *hero = heroes[tried++ % 3];
            EXPECT(survives(move, who, hero, true) && !survives(move, who, hero, false),
                   "%s's %s on %s", enemy->figure.id, cast->moves[move].id, hero);
        }
    }
    ck_assert_int_gt(tried, 40);
    top_close(model.top);
}
END_TEST

static bool was_marked(const struct threats *threats, const struct actor *hero, const char *move)
{
    for (const struct threat *threat = threats->items; threat < threats->items + threats->count;
         threat++)
        if (text_equals(threat->move->id, move) && zone_holds(threat->zone, hero->x, hero->row))
            return true;
    return false;
}

START_TEST(a_hero_who_stands_still_is_hit_only_on_a_mark)
{
    static const char *const waves[] = {"thug heavy runner thrower", "shield sweeper lancer bomber",
                                        "bull captain", "viper rivet", "frost baron"};
    struct rng rng = {18};
    int blows = 0;
    for (int round = 0; round < 20; round++) {
        struct ring ring = ring_open(
            waves[round % 5], 20, "crowd.damage 0.1/traffic 0 200 5 train 700/vent 30 7 press 300");
        for (int tick = 0; tick < 1500; tick++) {
            struct threats threats;
            struct actor was = *ring.hero;
            brawl_list_threats(ring.state, ring.street, &threats);
            top_step(ring.top,
                     tick % 200 < 20 ? (struct input){.dx = (int8_t)(round % 2 ? 1 : -1),
                                                      .dy = (int8_t)rng_between(&rng, -1, 1)}
                                     : STILL,
                     1);
            if (ring.hero->health >= was.health || tick % 200 < 40 || was.doing != DOING_NOTHING)
                continue;
            const char *move = ring.street->cast.moves[ring.state->hero.last_blow].id;
            EXPECT(was_marked(&threats, &was, move), "round %d, tick %d: %s", round, tick, move);
            blows++;
        }
        top_close(ring.top);
    }
    ck_assert_int_gt(blows, 100);
}
END_TEST

START_TEST(one_in_mid_leap_cannot_be_grabbed)
{
    struct ring ring = ring_open("thug", 10, "");
    move_to_change(&ring, "punch")->leaps = true;
    ring_await_wind_up(&ring);
    top_step(ring.top, STILL, 38);
    ck_assert(ring.enemy->lift > 0 && ring.enemy->x - ring.hero->x < FIXED(5));
    top_step(ring.top, RIGHT, 2);
    ck_assert_int_eq(ring.enemy->doing, DOING_MOVE);
    top_close(ring.top);
}
END_TEST

START_TEST(one_who_leaps_and_shoots_marks_the_row_that_it_lands_on)
{
    struct ring ring = ring_open("thrower", 20, "");
    struct threats threats;
    move_to_change(&ring, "dart")->leaps = true;
    ring.enemy->row = 1;
    ring_await_wind_up(&ring);
    brawl_list_threats(ring.state, ring.street, &threats);
    ck_assert(threats.count == 1 && threats.items->zone.top == ring.hero->row);
    top_close(ring.top);
}
END_TEST

START_TEST(a_move_that_works_from_afar_throws_no_unmarked_shot)
{
    struct ring ring = ring_open("bomber", 20, "");
    move_to_change(&ring, "lob")->shot = 20;
    ring_await_wind_up(&ring);
    top_step(ring.top, STILL, 35);
    ck_assert(ring.state->blast_count == 1 && ring.state->shot_count == 0);
    top_close(ring.top);
}
END_TEST

START_TEST(a_blow_from_more_rows_off_than_a_jab_reaches_does_not_call_hit)
{
    struct ring ring = ring_open("thug", 7, "");
    ring_await_wind_up(&ring);
    ck_assert_int_eq(brawl_remedy_for(ring.state, ring.street, ring.enemy), REMEDY_HIT);
    move_to_change(&ring, "punch")->depth = 2;
    ck_assert_int_eq(brawl_remedy_for(ring.state, ring.street, ring.enemy), REMEDY_MOVE);
    top_close(ring.top);
}
END_TEST

START_TEST(one_who_is_called_in_makes_its_entrance)
{
    struct ring ring = ring_open("baron", 20, IDLE);
    const struct cast *cast = &ring.street->cast;
    move_to_change(&ring, "whistle")->calls.index = cast_find(cast, CAST_ENEMIES, "viper");
    top_step(ring.top, STILL, 40);
    ck_assert(ring.state->actor_count == 3 && ring_is_doing(&ring, ring.enemy + 1, "lunge"));
    top_close(ring.top);
}
END_TEST

START_TEST(each_step_of_the_score_earns_a_life_but_a_cheat_earns_none)
{
    struct ring ring = ring_open("thug", 6, "hero.extra_life 20");
    ring_await(&ring, PRESS(BUTTON_A), "hit");
    ck_assert(ring.state->play.score == 60 && ring.state->play.lives == 3 + 3);
    attempt_command(&ring.top->run.attempt, COMMAND_DESTROY_ALL, NULL);
    ck_assert(ring.state->actor_count == 1 && ring.state->play.lives == 3 + 3);
    top_close(ring.top);
}
END_TEST

static void assert_new_hash(const struct ring *ring, uint64_t *hash)
{
    ck_assert(top_hash(ring->top) != *hash);
    *hash = top_hash(ring->top);
}

START_TEST(the_hash_covers_what_the_course_adds_to_the_state)
{
    struct ring ring = ring_open("viper", 20, IDLE);
    struct brawl *state = ring.state;
    state->blast_count = state->shot_count = 1;
    uint64_t hash = top_hash(ring.top);
    ring.enemy->next++;
    assert_new_hash(&ring, &hash);
    ring.enemy->lift_from++;
    assert_new_hash(&ring, &hash);
    ring.enemy->has_changed = true;
    assert_new_hash(&ring, &hash);
    ring.enemy->is_called = true;
    assert_new_hash(&ring, &hash);
    state->hero.captor++;
    assert_new_hash(&ring, &hash);
    state->hero.tapped_dx++;
    assert_new_hash(&ring, &hash);
    state->tally.damage_taken++;
    assert_new_hash(&ring, &hash);
    state->tally.combo++;
    assert_new_hash(&ring, &hash);
    state->tally.best_combo++;
    assert_new_hash(&ring, &hash);
    state->blasts->move++;
    assert_new_hash(&ring, &hash);
    state->shots->owner = OWNER_STREET;
    assert_new_hash(&ring, &hash);
    top_close(ring.top);
}
END_TEST

START_TEST(a_boss_who_is_struck_on_its_way_in_cannot_be_pinned_at_the_edge)
{
    struct ring ring = ring_open("baron", 8, "");
    fixed right = ring.state->camera + FIXED(80);
    ring.enemy->x = right - FIXED(2);
    ring.enemy->is_in_view = false;
    ring.enemy->health--;
    for (int tick = 0; tick < 20; tick++) {
        brawl_begin(ring.enemy, DOING_HURT);
        ring.enemy->timer = 0;
        top_step(ring.top, STILL, 1);
    }
    ck_assert(ring.enemy->is_in_view && ring.enemy->x <= right - FIXED(10));
    top_close(ring.top);
}
END_TEST

SUITE(brawl_arcade, a_jab_that_reaches_a_broad_chest_lands,
      a_boss_who_is_struck_on_its_way_in_cannot_be_pinned_at_the_edge,
      with_plain_keys_two_taps_dash_and_a_held_key_does_not,
      a_hit_finds_one_who_is_only_behind_and_a_tap_back_turns_a_chain,
      each_heros_chain_launches_and_a_jab_can_follow_for_a_fifth_of_a_second,
      the_special_costs_health_even_if_it_misses_and_never_the_last,
      a_lancer_spears_a_jump_kick_and_lets_a_plain_jump_be,
      a_heavy_is_open_only_after_his_blow_and_cannot_be_held,
      a_sweeper_rises_kicking_at_one_who_stands_over_him,
      a_wrestlers_grab_is_broken_by_four_presses_and_hurts_if_it_is_not,
      what_is_healed_or_called_in_earns_no_points, a_boss_changes_once_at_half_health,
      a_combo_multiplies_points_until_the_hero_is_hit_and_points_earn_lives,
      every_call_can_be_obeyed_350_ms_late_and_must_be,
      a_hero_who_stands_still_is_hit_only_on_a_mark, one_in_mid_leap_cannot_be_grabbed,
      one_who_leaps_and_shoots_marks_the_row_that_it_lands_on,
      a_move_that_works_from_afar_throws_no_unmarked_shot,
      a_blow_from_more_rows_off_than_a_jab_reaches_does_not_call_hit,
      one_who_is_called_in_makes_its_entrance,
      each_step_of_the_score_earns_a_life_but_a_cheat_earns_none,
      the_hash_covers_what_the_course_adds_to_the_state)
