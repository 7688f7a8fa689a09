/* Bricks for two. */
#include "draw/drawing.h"
#include "games/bricks/bricks.h"
#include "games/bricks/drops.h"
#include "games/bricks/duo/state.h"
#include "support.h"

#define ROWS 22
#define OPEN_FIELD "20\t.\t.\t.\t.\t.\t.\t.\t.\t.\t.\t.\t.\t.\t.\t.\t.\t.\t.\t20\n"

static struct table_top *top;
static struct bricks_duel *duel;

static void renew_top(void)
{
    if (top)
        top_close(top);
    top = calloc(1, sizeof *top);
    top->layers.difficulty = DIFFICULTY_NORMAL;
}

static void start(size_t level, uint64_t seed)
{
    struct diagnostics diag = {0};
    EXPECT(run_open(&top->run, &top->course, &top->layers, level, seed, &diag), "%s",
           diag_text(&diag));
    duel = top->run.attempt.state;
    diag_free(&diag);
}

static void open_shipped(const char *course, size_t level)
{
    renew_top();
    ck_assert(course_open_shipped(&top->course, bricks_game.for_two, course));
    start(level, level + 1);
}

/* With that row as rows 9 and 10, and no ball or floor. */
static void open_wall(const char *row)
{
    struct buffer text = {0};
    buffer_format(&text, "game\tbricks\nbase\tarcade\ngrid\n0\n0\n0\n0\n0\n0\n0\n0\n0\n%s%s", row,
                  row);
    struct source source = source_of("test.tsv", text.bytes);
    renew_top();
    course_open_lone(&top->course, bricks_game.for_two, &source);
    start(0, 1);
    for (int seat = 0; seat < SEATS; seat++)
        duel->sides[seat].ball_count = duel->sides[seat].power_ticks[POWER_FLOOR] = 0;
    buffer_free(&text);
}

/* In the seat's own terms, flying straight up or down. */
static void put_ball(int seat, int x, int y, int speed)
{
    struct bricks *side = &duel->sides[seat];
    side->balls[side->ball_count++] =
        (struct ball){.place = {FIXED(x), FIXED(y)}, .motion.velocity = {0, FIXED(speed)}};
}

static void let_pass(int ticks)
{
    top->events.count = 0;
    while (ticks-- > 0)
        run_step_seats(&top->run, (struct input[SEATS]){0}, &top->events);
}

static void give(int seat, char letter)
{
    bricks_let_fall(&duel->sides[seat], letter, duel->sides[seat].paddle.shape.centre);
    let_pass(2);
}

static fixed width_of(int seat)
{
    return bricks_paddle_width(&duel->sides[seat].paddle);
}

static struct verdict verdict(void)
{
    return game_judge(top->run.game, duel, top->run.level->layout);
}

/* The first row of that seat's screen with the text, or -1. */
static int find_row(int seat, const char *text, struct view *view)
{
    struct canvas canvas = canvas_new((struct extent){GAME_COLUMNS, ROWS});
    struct scene scene = run_scene(&top->run.attempt);
    int found = -1;
    canvas.theme = &top->run.level->theme;
    scene.seat = seat;
    scene.names[0] = "Ann";
    scene.names[1] = "Bob";
    canvas_clear(&canvas);
    *view = top->run.game->drawing->draw(duel, top->run.level->layout, &scene, &canvas);
    for (int row = ROWS - 1; row >= 0; row--) {
        struct buffer line = {0};
        canvas_row_text(&canvas, row, &line);
        found = line.bytes && strstr(line.bytes, text) ? row : found;
        buffer_free(&line);
    }
    canvas_free(&canvas);
    return found;
}

START_TEST(a_ball_past_a_paddle_is_a_goal_for_the_other_and_the_loser_serves)
{
    for (int seat = 0; seat < SEATS; seat++) {
        int rival = seat_rival(seat);
        open_wall(OPEN_FIELD);
        put_ball(seat, 6, 20, -12);
        let_pass(2 * TICKS_PER_SECOND);
        ck_assert_int_eq(top_count(top, "goal"), 1);
        ck_assert_int_eq(bricks_duel_lead(duel, seat), 1);
        ck_assert(bricks_has_held_ball(&duel->sides[rival]));
        ck_assert_int_gt(width_of(rival), width_of(seat));
        let_pass(2 * TICKS_PER_SECOND);
        ck_assert(!bricks_has_held_ball(&duel->sides[rival]));
    }
}
END_TEST

START_TEST(a_brick_goes_for_both_and_drops_to_whoever_broke_it)
{
    for (int seat = 0; seat < SEATS; seat++) {
        open_wall("20+W\t.\t20\n");
        put_ball(seat, 1, 18, -12);
        let_pass(10);
        ck_assert(!duel->sides[seat].codes[bricks_index((struct tile){0, 10})]);
        ck_assert(!duel->sides[seat_rival(seat)].codes[bricks_index((struct tile){0, 9})]);
        ck_assert_int_eq(duel->sides[seat].drop_count, 1);
        ck_assert_int_eq(duel->sides[seat_rival(seat)].drop_count, 0);
    }
}
END_TEST

START_TEST(drops_help_the_catcher_or_hinder_the_rival)
{
    open_wall(OPEN_FIELD);
    fixed usual = width_of(0);
    give(1, 'N');
    ck_assert(width_of(0) < usual * 3 / 4 && width_of(1) > usual * 9 / 10);
    give(1, 'W');
    ck_assert_int_gt(width_of(1), usual);
    give(0, 'R');
    ck_assert(duel->sides[1].power_ticks[POWER_RUSH] && !duel->sides[0].power_ticks[POWER_RUSH]);
    for (int i = 0; i < DUEL_MOST_BALLS; i++)
        give(0, 'T');
    ck_assert_int_eq(duel->sides[0].ball_count, DUEL_MOST_BALLS);
}
END_TEST

START_TEST(a_laser_narrows_the_paddle_that_it_reaches)
{
    open_wall(OPEN_FIELD);
    give(0, 'Z');
    let_pass(2 * TICKS_PER_SECOND);
    ck_assert_int_eq(top_count(top, "zapped"), 1);
    ck_assert_int_lt(width_of(1), width_of(0));
}
END_TEST

START_TEST(a_ball_that_follows_another_crawls)
{
    open_wall(OPEN_FIELD);
    put_ball(0, 20, 23, 12);
    put_ball(0, 6, 22, 12);
    let_pass(20);
    ck_assert_int_gt(duel->sides[0].balls[0].place.y, FIXED(26));
    ck_assert_int_lt(duel->sides[0].balls[1].place.y, FIXED(24));
}
END_TEST

START_TEST(a_bare_wall_grows_back)
{
    open_wall(OPEN_FIELD);
    for (int i = 0; i < BRICKS_TILES; i++)
        for (int seat = 0; seat < SEATS; seat++)
            bricks_set_code(&duel->sides[seat], i, 0);
    let_pass(10 * TICKS_PER_SECOND);
    ck_assert_int_eq(top_count(top, "wall_rebuilt"), 1);
    ck_assert_int_eq(duel->sides[1].required_left, 4);
}
END_TEST

START_TEST(the_clock_ends_what_goals_do_not)
{
    open_wall(OPEN_FIELD);
    let_pass(DUEL_TICKS);
    ck_assert_int_eq(duel->play.outcome, OUTCOME_PLAYING);
    let_pass(DUEL_EXTRA_TICKS);
    ck_assert(duel->play.outcome == OUTCOME_WON && verdict().winner == SEAT_NEITHER);

    open_wall(OPEN_FIELD);
    let_pass(DUEL_TICKS);
    put_ball(0, 2, 29, 12);
    let_pass(TICKS_PER_SECOND);
    ck_assert_int_eq(verdict().winner, 1);
    ck_assert_str_eq(verdict().reason.text, "A goal in extra time");
}
END_TEST

START_TEST(each_seat_sees_its_own_paddle_at_the_bottom)
{
    struct view view;
    open_shipped(COURSE_VERSUS, 0);
    for (int seat = SEAT_NEITHER; seat < SEATS; seat++) {
        ck_assert_int_eq(find_row(seat, "=1=", &view), seat == 1 ? 1 : ROWS - 2);
        ck_assert_int_eq(find_row(seat, "Bob [", &view), seat == 1 ? ROWS - 1 : 0);
        struct vec first = view_to_cells(&view, bricks_paddle_in_tiles(&duel->sides[0]));
        ck_assert_int_eq(fixed_floor(first.y), seat == 1 ? 0 : BRICKS_SIDE - 1);
    }
}
END_TEST

static void check_sides(void)
{
    int balls = bricks_duel_count_balls(duel);
    EXPECT(balls >= SEATS && balls <= DUEL_MOST_BALLS, "%d balls", balls);
    for (size_t row = 0; row < BRICKS_SIDE; row++)
        EXPECT(!memcmp(&duel->sides[0].codes[row * BRICKS_SIDE],
                       &duel->sides[1].codes[(BRICKS_SIDE - 1 - row) * BRICKS_SIDE], BRICKS_SIDE),
               "the walls differ in row %zu", row);
}

/* Returns the hash at the end. */
static uint64_t play_at_random(uint64_t seed)
{
    struct rng rng = {seed};
    struct input inputs[SEATS] = {0};
    while (duel->play.outcome == OUTCOME_PLAYING) {
        struct input *input = &inputs[duel->play.tick % SEATS];
        if (rng_chance(&rng, 10)) {
            input->dx = (int8_t)rng_between(&rng, -1, 1);
            input->dy = (int8_t)rng_between(&rng, -1, 1);
            input->buttons = (uint8_t)rng_between(&rng, 0, BUTTON_A | BUTTON_B | BUTTON_C);
        }
        run_step_seats(&top->run, inputs, NULL);
        check_sides();
        EXPECT(duel->play.tick <= DUEL_TICKS + DUEL_EXTRA_TICKS, "it does not end");
    }
    return top_hash(top);
}

START_TEST(every_shipped_level_is_fair_and_ends_under_random_keys)
{
    static const char *const courses[] = {COURSE_VERSUS, COURSE_ARCADE, COURSE_CLASSIC,
                                          COURSE_DAILY};
    for (size_t i = 0; i < COUNT_OF(courses); i++) {
        for (size_t level = 0; level == 0 || level < top->course.count; level++) {
            open_shipped(courses[i], level);
            const struct bricks_arena *arena = top->run.level->layout;
            const uint8_t *codes = arena->level.codes;
            EXPECT(i > 0 || !arena->is_folded, "arena %zu", level + 1);
            EXPECT(duel->sides[0].required_left > 0, "%s %zu", courses[i], level + 1);
            for (int tile = 0; tile < DUEL_APRON_ROWS * BRICKS_SIDE; tile++)
                EXPECT(!codes[tile] && !codes[BRICKS_TILES - 1 - tile], "%s %zu", courses[i],
                       level + 1);
            play_at_random(level);
            EXPECT(duel->records[0].goals + duel->records[1].goals >= DUEL_GOALS_TO_WIN, "%s %zu",
                   courses[i], level + 1);
        }
    }
}
END_TEST

START_TEST(the_same_keys_give_the_same_hash)
{
    uint64_t hashes[3];
    for (size_t i = 0; i < COUNT_OF(hashes); i++) {
        open_shipped(COURSE_VERSUS, 1);
        hashes[i] = play_at_random(i / 2);
    }
    ck_assert(hashes[0] == hashes[1] && hashes[1] != hashes[2]);
}
END_TEST

START_TEST(a_letter_that_hinders_the_rival_looks_like_any_other_gift)
{
    open_wall("20+N\t20+T\n");
    struct canvas canvas = canvas_new((struct extent){GAME_COLUMNS, ROWS});
    struct scene scene = run_scene(&top->run.attempt);
    canvas.theme = &top->run.level->theme;
    scene.names[0] = scene.names[1] = "";
    canvas_clear(&canvas);
    struct rect field =
        top->run.game->drawing->draw(duel, top->run.level->layout, &scene, &canvas).field;
    const struct cell *hindrance = canvas_at(&canvas, field.column + 1, field.row + 9);
    const struct cell *gift = canvas_at(&canvas, field.column + 4, field.row + 9);
    ck_assert(hindrance->glyph == 'N' && gift->glyph == 'T');
    ck_assert(hindrance->ink == gift->ink && hindrance->paper == gift->paper);
    canvas_free(&canvas);
}
END_TEST

SUITE(bricks_duo, a_letter_that_hinders_the_rival_looks_like_any_other_gift,
      a_ball_past_a_paddle_is_a_goal_for_the_other_and_the_loser_serves,
      a_brick_goes_for_both_and_drops_to_whoever_broke_it,
      drops_help_the_catcher_or_hinder_the_rival, a_laser_narrows_the_paddle_that_it_reaches,
      a_ball_that_follows_another_crawls, a_bare_wall_grows_back, the_clock_ends_what_goals_do_not,
      each_seat_sees_its_own_paddle_at_the_bottom,
      every_shipped_level_is_fair_and_ends_under_random_keys, the_same_keys_give_the_same_hash)
