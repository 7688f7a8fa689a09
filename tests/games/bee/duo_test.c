/* Bee for two. */
#include "draw/drawing.h"
#include "games/bee/bee.h"
#include "games/bee/duo/state.h"
#include "games/bee/ground.h"
#include "support.h"

#define STILL ((struct input){0})
#define RIGHT ((struct input){.dx = 1})
#define TEN ". . . . . . . . . . "
#define FORTY TEN TEN TEN TEN

static struct table_top *top;
static struct bee_race *race;
static const struct racer *first, *second;

static void begin(void)
{
    if (top)
        top_close(top);
    top = calloc(1, sizeof *top);
    top->layers.difficulty = DIFFICULTY_NORMAL;
}

static void open_run(size_t level)
{
    struct diagnostics diag = {0};
    EXPECT(run_open(&top->run, &top->course, &top->layers, level, 1, &diag), "%s",
           diag_text(&diag));
    race = top->run.attempt.state;
    first = &race->racers[0];
    second = &race->racers[1];
    diag_free(&diag);
}

/* Spaces stand for tabs and '/' for the end of a row. */
static void open_map(const char *rows, const char *map)
{
    struct buffer text = {0};
    buffer_format(&text, "game bee/base arcade/%s/grid/%s", rows, map);
    for (char *letter = text.bytes; *letter; letter++)
        *letter = (char)(*letter == ' ' ? '\t' : *letter == '/' ? '\n' : *letter);
    struct source source = source_of("test.tsv", text.bytes);
    begin();
    course_open_lone(&top->course, bee_game.for_two, &source);
    open_run(0);
    buffer_free(&text);
}

static void open_course(const char *name, size_t level)
{
    begin();
    ck_assert(course_open_shipped(&top->course, bee_game.for_two, name));
    open_run(level);
}

static void press(struct input one, struct input two, int ticks)
{
    top->events.count = 0;
    while (ticks-- > 0)
        run_step_seats(&top->run, (struct input[SEATS]){one, two}, &top->events);
}

static struct verdict verdict(void)
{
    return game_judge(top->run.game, race, top->run.level->layout);
}

/* The text lasts until the next call. */
static const char *screen_of(int seat, struct extent size)
{
    static struct buffer text;
    struct canvas canvas = canvas_new(size);
    struct scene scene = run_scene(&top->run.attempt);
    canvas.theme = &top->run.level->theme;
    scene.seat = seat;
    scene.names[0] = "Ann";
    scene.names[1] = "Bob";
    canvas_clear(&canvas);
    top->run.game->drawing->draw(race, top->run.level->layout, &scene, &canvas);
    buffer_free(&text);
    for (int row = 0; row < size.rows; row++)
        canvas_row_text(&canvas, row, &text);
    canvas_free(&canvas);
    return text.bytes;
}

START_TEST(the_first_to_the_flower_wins_and_equal_flights_tie)
{
    for (int winner = SEAT_NEITHER; winner < SEATS; winner++) {
        open_map("", "* " TEN "G");
        press(winner == 0 ? RIGHT : STILL, winner == 1 ? RIGHT : STILL, 1);
        ck_assert_int_eq(verdict().winner, SEAT_NEITHER);
        press(RIGHT, RIGHT, 200);
        ck_assert_int_eq(race->play.outcome, OUTCOME_WON);
        ck_assert_int_eq(verdict().winner, winner);
    }
}
END_TEST

START_TEST(a_crash_sets_only_that_bee_back_and_no_shield_crosses_thorns)
{
    open_map("", "* " TEN TEN "T G");
    while (!first->crashes)
        press(RIGHT, STILL, 1);
    ck_assert_int_eq(top_count(top, "crashed"), 1);
    ck_assert_int_eq(top->events.items[0].seat, 1);
    ck_assert(top->run.game->match->halts(race, 0) && !top->run.game->match->halts(race, 1));
    fixed crash = first->bee.place.x;
    press(RIGHT, STILL, TICKS_PER_SECOND);
    ck_assert(crash - first->bee.place.x > FIXED(6) && crash - first->bee.place.x < FIXED(8));
    ck_assert(race->play.outcome == OUTCOME_PLAYING && !second->crashes);

    open_map("", "* T G");
    press(RIGHT, STILL, 10 * TICKS_PER_SECOND);
    ck_assert(first->crashes > 5 && race->play.outcome == OUTCOME_PLAYING);
}
END_TEST

START_TEST(a_laser_that_has_shut_the_way_starts_again_after_a_crash)
{
    open_map("laser.speed 1", "# # # # L:270deg #/# # # # . #/# # # # . #/# # # # . #/* . . . . G");
    press(STILL, STILL, 6 * TICKS_PER_SECOND);
    press(RIGHT, STILL, 5 * TICKS_PER_SECOND);
    ck_assert(first->crashes == 1 && first->is_home);
}
END_TEST

START_TEST(each_has_its_own_keys_and_no_upgrades)
{
    open_map("upgrades.primary double_speed", "* . . K . D " FORTY "G");
    press(RIGHT, STILL, TICKS_PER_SECOND);
    ck_assert(first->bee.taken && !second->bee.taken);
    ck_assert_int_eq(fixed_floor(first->bee.place.x), 7);
}
END_TEST

START_TEST(pollen_gives_a_dash_and_the_slipstream_never_passes)
{
    open_map("", "* . . P " FORTY "G");
    press(RIGHT, STILL, 3 * TICKS_PER_SECOND);
    ck_assert_int_eq(fixed_floor(first->bee.place.x), 27); /* 21 without it */

    open_map("", "* " FORTY FORTY "G");
    press(RIGHT, STILL, TICKS_PER_SECOND);
    press(RIGHT, RIGHT, 10);
    ck_assert(second->is_towed && !first->is_towed);
    press(RIGHT, RIGHT, 20 * TICKS_PER_SECOND);
    ck_assert(verdict().winner == 0 && first->bee.place.x - second->bee.place.x < FIXED(3));
}
END_TEST

START_TEST(the_clock_ends_a_race_that_nobody_finishes)
{
    open_map("", "* " FORTY "G");
    press(STILL, RIGHT, 30);
    press(STILL, STILL, 200 * TICKS_PER_SECOND);
    ck_assert_int_eq(race->play.tick, (int64_t)120 * TICKS_PER_SECOND);
    ck_assert_int_eq(verdict().winner, 1);
}
END_TEST

START_TEST(the_rival_shows_near_or_far_on_every_screen)
{
    struct extent least = {GAME_COLUMNS, GAME_ROWS};
    open_map("", FORTY "/" FORTY "/* " FORTY FORTY "G/" FORTY "/" FORTY);
    const char *level_pegging = strstr(screen_of(0, least), "P2 Bob");
    assert_contains(level_pegging + strlen("P2"), "P2");
    press(RIGHT, STILL, 8 * TICKS_PER_SECOND);
    assert_contains(screen_of(0, least), "<<P2");
    assert_contains(screen_of(1, least), "P1>>");
    const char *const shared[] = {"P1 Ann", "P2 Bob", "<<P2", "P1>>"};
    for (size_t i = 0; i < COUNT_OF(shared); i++)
        assert_contains(screen_of(SEAT_NEITHER, least), shared[i]);
}
END_TEST

START_TEST(a_stronger_bot_wins_from_either_seat)
{
    open_course(COURSE_ARCADE, 4);
    const struct player *players = top->run.game->playtest->players;
    for (int seat = 0; seat < SEATS; seat++) {
        struct lineup lineup = {{&players[SKILL_NOVICE], &players[SKILL_NOVICE]}};
        lineup.players[seat] = &players[SKILL_EXPERT];
        ck_assert_int_eq(playtest_level(&top->run, lineup, 1).winner, seat);
    }
}
END_TEST

static void soak(struct rng *rng)
{
    const struct bee_level *level = top->run.level->layout;
    for (int round = 0; round < 30; round++) {
        struct input one = random_input(rng);
        press(one, random_input(rng), 20);
        for (int seat = 0; seat < SEATS; seat++)
            EXPECT(!bee_is_solid_at(&race->racers[seat].bee, level, race->racers[seat].bee.place),
                   "level %zu, round %d", top->run.index, round);
    }
    for (int seat = SEAT_NEITHER; seat < SEATS; seat++) {
        int columns = rng_between(rng, 1, 200);
        screen_of(seat, (struct extent){columns, rng_between(rng, 1, 50)});
    }
    exercise_replay(&top->run);
}

START_TEST(random_races_on_every_level_stay_sound_and_replay)
{
    static const char *const courses[] = {COURSE_CLASSIC, COURSE_ARCADE, COURSE_DAILY};
    struct rng rng = {1};
    for (size_t i = 0; i < COUNT_OF(courses); i++) {
        for (size_t level = 0; !level || level < top->course.count; level++) {
            open_course(courses[i], level);
            soak(&rng);
        }
    }
}
END_TEST

SUITE(bee_duo, the_first_to_the_flower_wins_and_equal_flights_tie,
      a_crash_sets_only_that_bee_back_and_no_shield_crosses_thorns,
      a_laser_that_has_shut_the_way_starts_again_after_a_crash,
      each_has_its_own_keys_and_no_upgrades, pollen_gives_a_dash_and_the_slipstream_never_passes,
      the_clock_ends_a_race_that_nobody_finishes, the_rival_shows_near_or_far_on_every_screen,
      a_stronger_bot_wins_from_either_seat, random_races_on_every_level_stay_sound_and_replay)
