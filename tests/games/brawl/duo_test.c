/* Brawl for two. */
#include "base/memory.h"
#include "games/brawl/camera.h"
#include "games/brawl/duo/state.h"
#include "games/brawl/ring.h"

#define SECONDS(count) ((count)*TICKS_PER_SECOND)
#define CALM "crowd.attackers 0/" /* nobody but the aloof takes a swing */

struct pair {
    struct table_top *top;
    struct brawl_duo *duo;
    struct brawl *state;
    const struct street *street;
    struct actor *first, *second, *enemy;
};

static const struct game *game_for_two(void)
{
    return game_find(games_all, "brawl")->for_two;
}

static void step(const struct pair *pair, struct input first, struct input second, int ticks)
{
    pair->top->events.count = 0;
    for (int i = 0; i < ticks; i++)
        run_step_seats(&pair->top->run, (struct input[]){first, second}, &pair->top->events);
}

/* As ring_text(): the first stands at column 40 of row 6, and the second 9 columns ahead. */
static struct pair open_pair(const char *rows)
{
    struct diagnostics diag = {0};
    struct table_top *top = memory_zeroed(1, sizeof *top);
    struct source source = source_of("test.tsv", ring_text(rows));
    top->layers.difficulty = DIFFICULTY_NORMAL;
    course_open_lone(&top->course, game_for_two(), &source);
    EXPECT(run_open(&top->run, &top->course, &top->layers, 0, 1, &diag), "%s", diag_text(&diag));
    diag_free(&diag);
    struct brawl *state = top->run.attempt.state;
    struct pair pair = {top,
                        top->run.attempt.state,
                        state,
                        top->run.level->layout,
                        state->actors,
                        &state->partner.actor,
                        state->actors + 1};
    step(&pair, STILL, STILL, 1);
    return pair;
}

/* With only the first of the wave, on the heroes' row. */
static struct pair open_duel(const char *rows, int column)
{
    struct pair pair = open_pair(rows);
    pair.state->actor_count = 2;
    pair.enemy->x = FIXED(column);
    pair.enemy->row = pair.first->row;
    return pair;
}

static int await(const struct pair *pair, struct input first, struct input second,
                 const char *event)
{
    for (int ticks = 1; ticks <= SECONDS(20); ticks++) {
        step(pair, first, second, 1);
        if (top_count(pair->top, event))
            return ticks;
    }
    ck_abort_msg("no %s", event);
}

static void knock_out(struct actor *hero)
{
    hero->health = 0;
    brawl_begin(hero, DOING_LYING);
}

/* An ordinary bot has that seat, and the other stands still. Returns whether the event came. */
static bool let_bot_play(const struct pair *pair, int seat, int ticks, const char *event)
{
    struct pilot *pilot =
        pilot_new(game_for_two(), pilot_find_player(game_for_two(), "ordinary"), seat, 1, 0);
    bool has_come = false;
    for (int i = 0; i < ticks && !has_come; i++) {
        struct input input = pilot_next(pilot, pair->state, pair->street);
        step(pair, seat == 0 ? input : STILL, seat == 1 ? input : STILL, 1);
        has_come = top_count(pair->top, event);
    }
    pilot_free(pilot);
    return has_come;
}

START_TEST(each_has_its_own_hero_keys_and_halts)
{
    struct pair pair = open_pair("hero.id jin/partner.id bruna");
    ck_assert_str_eq(pair.street->cast.heroes[pair.first->kind].figure.id, "jin");
    ck_assert_str_eq(pair.street->cast.heroes[pair.second->kind].figure.id, "bruna");
    ck_assert_int_eq(pair.second->health,
                     pair.street->cast.heroes[pair.second->kind].figure.health);
    step(&pair, LEFT, PRESS(BUTTON_A), 1);
    ck_assert(pair.first->x < pair.street->start_x && pair.first->doing == DOING_NOTHING);
    ck_assert(pair.second->x == pair.street->start_x + BRAWL_PARTNER_START &&
              pair.second->doing == DOING_MOVE);
    ck_assert(!game_for_two()->match->halts(pair.state, 0));
    ck_assert(game_for_two()->match->halts(pair.state, 1));
    top_close(pair.top);
}
END_TEST

START_TEST(no_blow_or_barrel_hurts_a_partner)
{
    struct pair pair = open_pair("place barrel 44 6");
    pair.second->x = FIXED(47);
    int32_t health = pair.second->health;
    await(&pair, PRESS(BUTTON_A), STILL, "crate_broken");
    step(&pair, PRESS(BUTTON_C), STILL, SECONDS(2));
    ck_assert_int_eq(pair.second->health, health);
    ck_assert_int_eq(pair.second->doing, DOING_NOTHING);
    top_close(pair.top);
}
END_TEST

START_TEST(a_blow_and_a_hazard_hit_both_who_stand_on_the_mark)
{
    static const char *const streets[] = {"wave 0 lock heavy", CALM "wave 0 lock bomber"};
    for (size_t i = 0; i < COUNT_OF(streets); i++) {
        struct pair pair = open_duel(streets[i], 60);
        pair.second->x = pair.first->x;
        await(&pair, STILL, STILL, "hit");
        ck_assert(pair.duo->seats[0].health_lost > 0);
        ck_assert_int_eq(pair.duo->seats[0].health_lost, pair.duo->seats[1].health_lost);
        top_close(pair.top);
    }
}
END_TEST

START_TEST(the_crowd_is_larger_and_splits_until_one_is_down)
{
    struct pair pair = open_pair(CALM "wave 0 lock thug thug thug thug");
    ck_assert_int_eq(pair.state->actor_count - 1, 6);
    pair.second->x = FIXED(70);
    for (int expected = 3; expected >= 0; expected -= 3) {
        step(&pair, STILL, STILL, SECONDS(3));
        int after_second = 0;
        for (int i = 1; i < pair.state->actor_count; i++)
            after_second += pair.state->actors[i].seat;
        ck_assert_int_eq(after_second, expected);
        knock_out(pair.second);
    }
    top_close(pair.top);
}
END_TEST

START_TEST(standing_by_saves_a_life_and_takes_longer_each_time)
{
    struct pair pair = open_pair("");
    pair.second->x = FIXED(46);
    for (int time = 1; time <= 2; time++) {
        knock_out(pair.second);
        ck_assert_int_eq(await(&pair, STILL, STILL, "helped_up"), SECONDS(time));
        ck_assert_int_eq(pair.second->health, 18);
    }
    ck_assert_int_eq(pair.state->play.lives, 3);
    struct verdict verdict = game_judge(game_for_two(), pair.state, pair.street);
    ck_assert_str_eq(verdict.lines[3].label, "Rescues");
    ck_assert_str_eq(verdict.lines[3].figures[0].text, "2");
    top_close(pair.top);
}
END_TEST

START_TEST(waiting_costs_a_life_but_never_the_last)
{
    struct pair pair = open_pair("");
    pair.second->x = FIXED(70);
    knock_out(pair.first);
    ck_assert_int_gt(await(&pair, STILL, STILL, "life_lost"), SECONDS(9));
    ck_assert(pair.state->play.lives == 2 && pair.first->health == ASH_HEALTH);
    knock_out(pair.first);
    knock_out(pair.second);
    step(&pair, STILL, STILL, 1);
    ck_assert(pair.state->play.lives == 1 && pair.first->health && pair.second->health);
    knock_out(pair.first);
    step(&pair, STILL, STILL, SECONDS(30));
    ck_assert(pair.state->play.outcome == OUTCOME_PLAYING && brawl_is_out(pair.first));
    await(&pair, RIGHT, STILL, "helped_up"); /* it has crawled there */
    knock_out(pair.first);
    knock_out(pair.second);
    step(&pair, STILL, STILL, 1);
    ck_assert_int_eq(pair.state->play.outcome, OUTCOME_LOST);
    top_close(pair.top);
}
END_TEST

START_TEST(the_bot_breaks_a_grab_and_helps_up_in_either_seat)
{
    for (int seat = 0; seat < SEATS; seat++) {
        struct pair pair = open_duel("wave 0 lock wrestler", 30);
        struct actor *bot = seat ? pair.second : pair.first;
        struct actor *other = seat ? pair.first : pair.second;
        other->x = FIXED(40);
        bot->x = FIXED(65);
        await(&pair, STILL, STILL, "seized");
        ck_assert(let_bot_play(&pair, seat, SECONDS(4), "broke_free"));
        ck_assert_int_eq(pair.duo->seats[!seat].health_lost, 0);
        knock_out(other);
        ck_assert(let_bot_play(&pair, seat, SECONDS(10), "helped_up"));
        ck_assert_int_eq(pair.duo->seats[seat].rescues, 2);
        top_close(pair.top);
    }
}
END_TEST

START_TEST(the_bot_waits_and_leaves_food_to_the_needier)
{
    struct pair pair = open_pair("place apple 55 6");
    pair.first->health = 20;
    pair.second->health = 40;
    ck_assert(!let_bot_play(&pair, 1, SECONDS(10), "picked_up"));
    ck_assert_int_eq(pair.second->x, pair.street->start_x + BRAWL_PARTNER_START);
    pair.first->health = ASH_HEALTH;
    ck_assert(let_bot_play(&pair, 1, SECONDS(3), "picked_up"));
    top_close(pair.top);
}
END_TEST

START_TEST(the_view_waits_for_a_straggler_and_then_tows_it_past_pits)
{
    for (int leader = 0; leader < SEATS; leader++) {
        struct pair pair = open_pair("pit 100 5 20 4");
        struct actor *straggler = leader ? pair.first : pair.second;
        struct input inputs[SEATS] = {0};
        fixed start = straggler->x;
        (leader ? pair.second : pair.first)->row = 1;
        inputs[leader] = RIGHT;
        step(&pair, inputs[0], inputs[1], SECONDS(4));
        ck_assert_int_eq(straggler->x, start);
        await(&pair, inputs[0], inputs[1], "wave_started");
        ck_assert_int_gt(straggler->x, pair.state->camera);
        ck_assert_int_eq(pair.duo->seats[!leader].health_lost, 0);
        top_close(pair.top);
    }
}
END_TEST

/* Adds all rows of that seat's screen. */
static const char *draw(const struct pair *pair, int seat, struct buffer *text)
{
    struct scene scene = run_scene(&pair->top->run.attempt);
    struct canvas canvas = canvas_new((struct extent){GAME_COLUMNS, GAME_ROWS});
    scene.seat = seat;
    scene.names[0] = "Ann";
    scene.names[1] = "Bob";
    canvas.theme = &pair->top->run.level->theme;
    canvas_clear(&canvas);
    game_for_two()->drawing->draw(pair->state, pair->street, &scene, &canvas);
    for (int row = 0; row < canvas.rows; row++)
        canvas_row_text(&canvas, row, text);
    canvas_free(&canvas);
    return buffer_text(text);
}

START_TEST(two_of_one_kind_are_told_apart_without_colour)
{
    struct pair pair = open_pair("hero.id ash/partner.id ash");
    for (int seat = SEAT_NEITHER; seat < SEATS; seat++) {
        struct buffer text = {0};
        const char *screen = draw(&pair, seat, &text);
        const char *parts[] = {"1 Ann", "2 Bob", "(1)", "(2)"};
        for (size_t i = 0; i < COUNT_OF(parts); i++)
            assert_contains(screen, parts[i]);
        ck_assert((strstr(screen, "you") != NULL) == (seat != SEAT_NEITHER));
        buffer_free(&text);
    }
    top_close(pair.top);
}
END_TEST

START_TEST(help_is_asked_for_only_while_one_can_give_it)
{
    struct pair pair = open_pair("");
    struct buffer text = {0};
    knock_out(pair.second);
    assert_contains(draw(&pair, SEAT_NEITHER, &text), "Ann: stand by Bob to help");
    assert_contains(draw(&pair, 0, &text), "Stand by Bob to help them up");
    assert_contains(draw(&pair, 1, &text), "Crawl to Ann");
    assert_contains(buffer_text(&text), "HELP!");
    buffer_free(&text);
    knock_out(pair.first);
    assert_contains(draw(&pair, 0, &text), "down");
    ck_assert(!strstr(buffer_text(&text), "help") && !strstr(buffer_text(&text), "HELP"));
    buffer_free(&text);
    top_close(pair.top);
}
END_TEST

static void soak(struct run *run, struct rng *rng)
{
    const struct brawl *state = run->attempt.state;
    const struct street *street = run->level->layout;
    for (int round = 0; round < 400 && run_status(run) == RUN_PLAYING; round++) {
        struct input inputs[SEATS];
        for (int seat = 0; seat < SEATS; seat++) {
            inputs[seat] = random_input(rng);
            inputs[seat] = rng_chance(rng, 30) ? RIGHT : inputs[seat];
        }
        for (int held = rng_between(rng, 1, 30); held > 0; held--)
            run_step_seats(run, inputs, NULL);
        EXPECT(state->actors->seat == 0 && state->partner.actor.seat == 1, "round %d", round);
        for (int seat = 0; seat < SEATS; seat++) {
            const struct actor *hero = duo_hero(state, seat);
            EXPECT(hero->x > state->camera && hero->x < brawl_view_right(state, street) &&
                       hero->row >= 0 && hero->row < street->depth && hero->health >= 0,
                   "round %d", round);
        }
        if (round % 40 == 0)
            exercise_drawing(&run->attempt);
    }
    exercise_replay(run);
}

START_TEST(random_keys_lose_nobody_on_any_street_and_replay)
{
    static const char *const names[] = {"classic", "arcade", COURSE_ENDLESS};
    struct rng rng = {1};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        struct course course;
        ck_assert(course_open_shipped(&course, game_for_two(), names[i]));
        for (size_t level = 0; level < course.count && level < 6; level++) {
            struct diagnostics diag = {0};
            struct layers layers = {.difficulty = DIFFICULTY_NORMAL};
            struct run run;
            ck_assert(run_open(&run, &course, &layers, level, 1, &diag));
            soak(&run, &rng);
            run_close(&run);
        }
        course_close(&course);
    }
}
END_TEST

SUITE(brawl_duo, each_has_its_own_hero_keys_and_halts, no_blow_or_barrel_hurts_a_partner,
      a_blow_and_a_hazard_hit_both_who_stand_on_the_mark,
      the_crowd_is_larger_and_splits_until_one_is_down,
      standing_by_saves_a_life_and_takes_longer_each_time, waiting_costs_a_life_but_never_the_last,
      the_bot_breaks_a_grab_and_helps_up_in_either_seat,
      the_bot_waits_and_leaves_food_to_the_needier,
      the_view_waits_for_a_straggler_and_then_tows_it_past_pits,
      two_of_one_kind_are_told_apart_without_colour, help_is_asked_for_only_while_one_can_give_it,
      random_keys_lose_nobody_on_any_street_and_replay)
