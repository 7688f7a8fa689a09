#include <stdio.h>

#include "games/brawl/actor.h"
#include "games/brawl/camera.h"
#include "games/brawl/combat.h"
#include "games/brawl/items.h"
#include "keyboard.h"
#include "run/solve.h"
#include "support.h"

#define STILL ((struct input){0})
#define RIGHT ((struct input){.dx = 1})
#define PRESS(button) ((struct input){.buttons = (button)})
#define HEAD "game\tbrawl\nsize\t300\t9\n"

static const char *const hero_ids[] = {"ash", "jin", "bruna"};
static struct table_top *top;
static struct brawl *state;
static struct actor *hero;

static void open_street(const char *text, const char *tuning)
{
    if (top)
        top_close(top);
    top = top_open(text, tuning, 1);
    state = top->run.attempt.state;
    hero = state->actors;
}

/* The hero at column 30 of row 4, and the first enemy that far ahead and so many rows off. Enemies
 * take no turns, and the first is stunned for a while so that it stands still. */
static struct actor *face(const char *enemies, double ahead, int rows, const char *tuning)
{
    open_street(
        text_format(
            HEAD "crowd.attackers\t0\nplace\t*\t30\t4\nwave\t0\tlock\t%s\nwave\t290\topen\tthug\n",
            enemies)
            .text,
        tuning);
    top_step(top, STILL, 1);
    struct actor *enemy = &state->actors[1];
    enemy->x = hero->x + to_fixed(ahead);
    enemy->row = 4 + rows;
    enemy->facing = -1;
    enemy->doing = DOING_HURT;
    enemy->timer = -60;
    return enemy;
}

static void tap(enum button button, int then_wait)
{
    top_step(top, PRESS((uint8_t)button), 1);
    top_step(top, STILL, then_wait);
}

START_TEST(a_blow_needs_reach_facing_and_depth)
{
    static const double cases[][3] = {{6, 0, 5},  {6.1, 0, 0}, {-4, 0, 0}, {4, 1, 5},
                                      {4, -1, 5}, {4, 2, 0},   {4, -2, 0}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct actor *enemy = face("thug", cases[i][0], (int)cases[i][1], NULL);
        tap(BUTTON_A, 12);
        ck_assert_int_eq(30 - enemy->health, (int)cases[i][2]);
    }
}
END_TEST

START_TEST(a_jump_evades_a_blow_that_lands_on_one_who_stands)
{
    for (int jumps = 0; jumps <= 1; jumps++) {
        struct actor *enemy = face("thug", 5, 0, NULL);
        brawl_start_move(
            enemy,
            ((const struct street *)top->run.level->layout)->cast.enemies[enemy->kind].move.index);
        top_step(top, STILL, 25);
        tap(jumps ? BUTTON_B : 0, 30);
        ck_assert_int_eq(hero->health, jumps ? 100 : 92);
    }
}
END_TEST

START_TEST(every_heros_jump_attack_connects_at_the_apex)
{
    for (size_t i = 0; i < COUNT_OF(hero_ids); i++) {
        struct actor *enemy = face("thug", 5, 0, text_format("hero.id=%s", hero_ids[i]).text);
        const struct street *street = top->run.level->layout;
        const struct hero *kind = brawl_hero(state, street);
        tap(BUTTON_B,
            kind->jump_ticks / 2 - street->cast.moves[kind->jump_attack.index].startup - 2);
        top_step(top, PRESS(BUTTON_A), 1);
        for (int tick = 0; tick < 10 && enemy->health == 30; tick++)
            top_step(top, STILL, 1);
        ck_assert_int_lt(enemy->health, 30);
        ck_assert_int_eq(brawl_height(state, street, hero), kind->jump_height);
    }
}
END_TEST

START_TEST(a_chain_advances_only_on_a_hit_and_its_end_floors)
{
    for (int is_near = 0; is_near <= 1; is_near++) {
        struct actor *enemy = face("thug", is_near ? 5 : 12, 0, NULL);
        int16_t moves[3];
        for (int i = 0; i < 3; i++) {
            tap(BUTTON_A, 5);
            moves[i] = hero->move;
            top_step(top, STILL, 12);
        }
        ck_assert_int_eq(moves[0] != moves[1] && moves[1] != moves[2], is_near);
        ck_assert_int_eq(enemy->health, is_near ? 10 : 30);
        ck_assert_int_eq(brawl_is_down(enemy), is_near);
        tap(BUTTON_C, 30);
        ck_assert_int_eq(hero->health, 100);
    }
}
END_TEST

START_TEST(the_special_hits_both_sides_and_costs_health_once)
{
    struct actor *enemy = face("thug\tthug", 5, 0, NULL);
    state->actors[2] = *enemy;
    state->actors[2].x = hero->x - FIXED(6);
    tap(BUTTON_C, 20);
    ck_assert(enemy->health == 16 && state->actors[2].health == 16 && hero->health == 92);
}
END_TEST

START_TEST(a_grab_allows_knees_and_a_throw_that_floors_others)
{
    struct actor *enemy = face("shield\tthug", 6, 0, NULL);
    int32_t health = enemy->health;
    top_step(top, RIGHT, 12);
    ck_assert(top_count(top, "grab") == 1 && enemy->doing == DOING_HELD);
    tap(BUTTON_A, 24);
    ck_assert(enemy->health == health - 6 && enemy->doing == DOING_HELD);
    state->actors[2] = (struct actor){
        .x = hero->x - FIXED(14), .row = 4, .health = 30, .doing = DOING_HURT, .timer = -60};
    top_step(top, (struct input){.dx = -1, .buttons = BUTTON_A}, 1);
    top_step(top, STILL, 35);
    ck_assert(top_count(top, "throw") == 1 && top_count(top, "knockdown") == 2);
    ck_assert(enemy->health == health - 24 && enemy->x < hero->x && state->actors[2].health < 30);

    enemy = face("thug", 4, 0, NULL);
    top_step(top, RIGHT, 4);
    top_step(top, STILL, 80);
    ck_assert_int_eq(enemy->doing, DOING_HELD);
    top_step(top, STILL, 12);
    ck_assert_int_eq(enemy->doing, DOING_NOTHING);
}
END_TEST

START_TEST(crates_give_weapons_that_wear_out_and_food_heals)
{
    struct actor *enemy = face("baron", 30, 0, NULL);
    struct fight fight = {state, top->run.level->layout, NULL};
    const struct cast *cast = &fight.street->cast;
    brawl_drop(&fight, cast_find(cast, CAST_PICKUPS, "crate_pipe"), 0, hero->x + FIXED(2), 4);
    tap(BUTTON_A, 25);
    tap(BUTTON_A, 1);
    ck_assert_int_eq(state->hero.weapon, cast_find(cast, CAST_PICKUPS, "pipe"));
    for (int use = 0; use < 8; use++) {
        ck_assert_int_ne(state->hero.weapon, CAST_NONE);
        *enemy = (struct actor){.kind = enemy->kind,
                                .x = hero->x + FIXED(9),
                                .row = 4,
                                .health = 99,
                                .doing = DOING_HURT};
        tap(BUTTON_A, 40);
    }
    ck_assert_int_eq(state->hero.weapon, CAST_NONE);
    hero->health = 50;
    brawl_drop(&fight, cast_find(cast, CAST_PICKUPS, "apple"), 0, hero->x, 4);
    tap(BUTTON_A, 1);
    ck_assert_int_eq(hero->health, 75);
    state->hero.weapon = (int16_t)cast_find(cast, CAST_PICKUPS, "knife");
    brawl_floor(&fight, hero, 1);
    ck_assert(state->hero.weapon == CAST_NONE && state->item_count == 1);
}
END_TEST

START_TEST(the_camera_locks_never_goes_back_and_is_clamped_after_a_new_width)
{
    open_street(HEAD "crowd.attackers\t0\nwave\t100\tlock\tthug\nwave\t299\topen\tthug\n", NULL);
    top_step(top, RIGHT, 290);
    fixed locked = state->camera;
    state->actors[1].row = 0;
    state->hero.grab_wait = 900;
    top_step(top, RIGHT, 300);
    ck_assert(state->camera == locked && hero->x < locked + FIXED(80) &&
              hero->x > locked + FIXED(75));
    top_step(top, (struct input){.dx = -1}, 400);
    ck_assert(state->camera == locked && hero->x > locked);
    attempt_command(&top->run.attempt, COMMAND_DESTROY_ALL, NULL);
    top_step(top, RIGHT, 900);
    ck_assert(state->camera == FIXED(220) && state->next_wave == 2);
    run_fit_view(&top->run, 200);
    ck_assert_int_eq(state->camera, FIXED(220));
    run_unrank(&top->run, RANK_REWIND);
    run_fit_view(&top->run, 200);
    ck_assert_int_eq(state->camera, FIXED(100));
}
END_TEST

static struct crowd random_crowd(struct rng *rng)
{
    struct crowd crowd = {
        .hero_x = FIXED(100), .left = FIXED(60), .right = FIXED(140), .spacing = FIXED_ONE};
    crowd.rows = rng_between(rng, 2, BRAWL_MOST_ROWS);
    crowd.hero_row = rng_between(rng, 0, crowd.rows - 1);
    crowd.attackers = rng_between(rng, 1, 4);
    crowd.count = rng_between(rng, 2, CROWD_MOST);
    for (int i = 0; i < crowd.count; i++) {
        crowd.members[i] = (struct crowd_member){
            .x = rng_between(rng, FIXED(50), FIXED(190)), .range = FIXED(5), .is_able = true};
        crowd.members[i].cooldown = rng_between(rng, -50, 50);
    }
    return crowd;
}

START_TEST(any_crowd_fills_both_sides_and_waits_off_the_heros_row)
{
    struct rng rng = {1};
    for (int round = 0; round < 5000; round++) {
        struct crowd crowd = random_crowd(&rng);
        struct crowd_slot slots[CROWD_MOST];
        int committed[2] = {0, 0};
        int on_right = 0;
        crowd_plan(&crowd, slots);
        for (int i = 0; i < crowd.count; i++) {
            committed[slots[i].x > crowd.hero_x] += slots[i].is_committed;
            on_right += slots[i].x > crowd.hero_x;
            EXPECT(slots[i].row >= 0 && slots[i].row < crowd.rows &&
                       (slots[i].is_committed || slots[i].row != crowd.hero_row),
                   "round %d", round);
        }
        EXPECT(committed[0] + committed[1] <= crowd.attackers &&
                   abs(committed[0] - committed[1]) <= 1,
               "round %d", round);
        EXPECT(abs(2 * on_right - crowd.count) <= 1, "round %d is lopsided", round);
    }
}
END_TEST

START_TEST(in_a_real_fight_everyone_gets_a_turn_and_the_plan_does_not_flicker)
{
    for (int attackers = 1; attackers <= 4; attackers++) {
        open_street(HEAD "crowd.damage\t0\nplace\t*"
                         "\t60\t4\nwave\t0\tlock\tthug\tthug\theavy\tthug\tshield\tthug\tthrower\n",
                    text_format("crowd.attackers=%d", attackers).text);
        int changed_at[BRAWL_MOST_ACTORS] = {0};
        bool was_committed[BRAWL_MOST_ACTORS] = {false};
        for (int tick = 100; tick < 4000; tick++) {
            top_step(top, STILL, 1);
            int committed = 0;
            for (int i = 1; i < state->actor_count; i++) {
                committed += state->actors[i].is_committed;
                if (state->actors[i].is_committed == was_committed[i])
                    continue;
                EXPECT(tick - changed_at[i] > 20, "enemy %d flickered at %d", i, tick);
                changed_at[i] = tick;
                was_committed[i] = !was_committed[i];
            }
            EXPECT(committed <= attackers, "too many at %d", tick);
        }
        for (int i = 1; i < state->actor_count; i++)
            ck_assert_int_ge(state->actors[i].swings, 2);
    }
}
END_TEST

static const char *diagnose_with(const char *name, const char *table, const char *street)
{
    static struct diagnostics diag;
    diag_free(&diag);
    struct source cast[] = {
        source_of(name, table), source_of("imp.txt", ":stand\n @\n/|\\\n"), {0}};
    level_free(level_load(&(struct course){games_all[3], .cast = cast}, source_of("f", street),
                          &(struct layers){0}, &diag));
    return diag_text(&diag);
}

#define MOVES                                                                                 \
    "chain\tid\tstartup\tactive\trecovery\tdamage\treach\tdepth\theight\tstop\tfloors\tboth_" \
    "sides\tinvulnerable\tdash\tshot\tcost\tlimb\n"
#define FRAMES "\t4\t4\t8\t5\t6\t1\t1\t3\tno\tno\tno\t0\t0\t0\tfist\n"
#define ENEMIES                                                        \
    "id\tname\tsprite\thead\ttint\thealth\tspeed\tclimb\tmove\tother_" \
    "move\tguard\tarmour\tboss\tpoints\tdrops\n"
#define STREET HEAD "wave\t9\tlock\tthug\n"

START_TEST(each_refusal_names_its_cell_and_a_cast_can_be_added_to)
{
    assert_contains(diagnose(HEAD "wave\t9\tlock\tthug\tthuf\n"),
                    "cell E3: unknown enemy 'thuf'; did you mean 'thug'?");
    assert_contains(diagnose(HEAD "wave\t300\tlock\tthug\n"),
                    "cell B3: this wave is past the street's end");
    assert_contains(diagnose("game\tbrawl\nsize\t300\t1\nwave\t9\tlock\tthug\n"),
                    "cell C2: the floor has no depth");
    assert_contains(diagnose(HEAD), "cell A1: the street has no waves");
    assert_contains(diagnose(STREET "hero.id\tzed\n"), "unknown hero 'zed'");
    assert_contains(diagnose(STREET "backdrop\t../x\n"), "cell B4: there is no ../x.txt");
    assert_contains(diagnose_with("moves.tsv", MOVES "a\ta" FRAMES, STREET),
                    "moves.tsv:2:1: error: cell A2: the move 'a' chains into itself");
    assert_contains(diagnose_with("moves.tsv", MOVES "jab\tfinisher" FRAMES, STREET),
                    "'finisher' chains into itself");
    assert_contains(diagnose_with("moves.tsv", "id\tstartpu\n", STREET),
                    "cell B1: unknown column 'startpu'");
    assert_contains(diagnose_with("moves.tsv", "reach\n", STREET), "the column 'id' is missing");
    ck_assert_str_eq(diagnose_with("enemies.tsv",
                                   ENEMIES "imp\tImp\timp\ti\tred\t9\t9\t3\tjab\t\tno\tno\tno\t5\n",
                                   HEAD "wave\t9\tlock\timp\n"),
                     "");
}
END_TEST

START_TEST(every_hero_can_clear_the_first_street)
{
    for (size_t i = 0; i < COUNT_OF(hero_ids); i++) {
        open_street("brawl", text_format("hero.id=%s", hero_ids[i]).text);
        ck_assert_int_eq(top->run.rank, RANK_RANKED);
        ck_assert(solve_level(&top->run, (struct solve_options){0}).is_won);
    }
}
END_TEST

START_TEST(walking_right_and_mashing_does_not_clear_the_last_street)
{
    for (int rhythm = 2; rhythm <= 32; rhythm *= 2) {
        open_street(classic_of(games_all[3])->levels[3].bytes, NULL);
        for (int tick = 0; tick < 20 * 3600 && state->play.outcome == OUTCOME_PLAYING; tick++)
            top_step(top, (struct input){.dx = 1, .buttons = tick % rhythm ? 0 : BUTTON_A}, 1);
        ck_assert_int_ne(state->play.outcome, OUTCOME_WON);
    }
}
END_TEST

/* A key every quarter of a second: line up with the nearest enemy, face it, keep hitting, and step
 * out of the way of a charge. All is seen late, except which way the player has last turned. */
static enum action late_key(const struct brawl *seen, int tick, int facing)
{
    const struct actor *me = seen->actors;
    const struct actor *foe = NULL;
    for (const struct actor *other = me + 1; other < me + seen->actor_count; other++)
        if (!brawl_is_down(other) &&
            (!foe || int_abs(other->x - me->x) + FIXED(9) * !other->is_committed <
                         int_abs(foe->x - me->x) + FIXED(9) * !foe->is_committed))
            foe = other;
    if (!foe)
        return seen->actor_count == 1 ? ACTION_RIGHT : ACTION_STOP;
    fixed gap = foe->x - me->x;
    if (foe->doing == DOING_MOVE && foe->timer < 30 && foe->row == me->row &&
        int_abs(gap) > FIXED(10))
        return me->row > 0 ? ACTION_UP : ACTION_DOWN;
    if (tick % 30 == 0 && abs(foe->row - me->row) > 1)
        return foe->row < me->row ? ACTION_UP : ACTION_DOWN;
    if (int_sign(gap) != facing || (tick % 30 == 0 && int_abs(gap) > FIXED(8)))
        return gap < 0 ? ACTION_LEFT : ACTION_RIGHT;
    return int_abs(gap) < FIXED(14) ? ACTION_A : ACTION_NONE;
}

START_TEST(a_late_player_with_plain_keys_clears_the_first_street)
{
    enum { SEEDS = 10 };
    static struct brawl seen[KEYBOARD_LATE_TICKS];
    int cleared = 0;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        top = top_open("brawl", NULL, seed);
        state = top->run.attempt.state;
        struct steering steering = {.style = STEERING_WALK};
        for (int tick = 0; tick < 10 * 3600 && state->play.outcome == OUTCOME_PLAYING; tick++) {
            if (tick >= KEYBOARD_LATE_TICKS && tick % 15 == 0)
                steering_press(&steering, late_key(&seen[tick % KEYBOARD_LATE_TICKS], tick,
                                                   state->actors->facing));
            top_step(top, steering_next(&steering), 1);
            if (state->play.halts)
                steering_halt(&steering);
            seen[tick % KEYBOARD_LATE_TICKS] = *state;
        }
        cleared += state->play.outcome == OUTCOME_WON;
        top_close(top);
    }
    printf("brawl: the late player cleared street 1 for %d of %d seeds\n", cleared, SEEDS);
    fflush(stdout);
    ck_assert_int_ge(cleared, SEEDS - 1);
}
END_TEST

START_TEST(a_vertical_tap_is_one_row_and_a_walk_stops_in_range_until_a_fresh_press)
{
    struct actor *enemy = face("thug", 16, 1, NULL);
    struct steering steering = {.style = STEERING_WALK};
    enemy->timer = -600;
    steering_press(&steering, ACTION_DOWN);
    for (int tick = 0; tick < 160; tick++) {
        if ((tick < 70 && keyboard_sends(tick)) || tick == 120)
            steering_press(&steering, ACTION_RIGHT);
        top_step(top, steering_next(&steering), 1);
        if (state->play.halts)
            steering_halt(&steering);
        ck_assert_int_eq(hero->row, 5);
        if (tick == 119)
            ck_assert(enemy->doing == DOING_HURT && enemy->x - hero->x > FIXED(5) &&
                      enemy->x - hero->x <= FIXED(6));
    }
    ck_assert_int_eq(enemy->doing, DOING_HELD);
}
END_TEST

SUITE(brawl, a_blow_needs_reach_facing_and_depth, a_jump_evades_a_blow_that_lands_on_one_who_stands,
      every_heros_jump_attack_connects_at_the_apex,
      a_chain_advances_only_on_a_hit_and_its_end_floors,
      the_special_hits_both_sides_and_costs_health_once,
      a_grab_allows_knees_and_a_throw_that_floors_others,
      crates_give_weapons_that_wear_out_and_food_heals,
      the_camera_locks_never_goes_back_and_is_clamped_after_a_new_width,
      any_crowd_fills_both_sides_and_waits_off_the_heros_row,
      in_a_real_fight_everyone_gets_a_turn_and_the_plan_does_not_flicker,
      each_refusal_names_its_cell_and_a_cast_can_be_added_to, every_hero_can_clear_the_first_street,
      walking_right_and_mashing_does_not_clear_the_last_street,
      a_late_player_with_plain_keys_clears_the_first_street,
      a_vertical_tap_is_one_row_and_a_walk_stops_in_range_until_a_fresh_press)
