/* What surrounds a game: medals, worlds, cards, the ending, the title and the help. */
#include "ui/driver.h"
#include "ui/play/session.h"

#define LEVELS ".local/share/ricotty/levels/"

/* Its ceiling is one row of bricks that win the level: any serve earns 400 points. */
static void write_level(const char *name, const char *rows)
{
    struct buffer text = {0};
    buffer_format(&text, "game\tbricks\n%s\nball.radius\t0.1\ngrid\n", rows);
    for (int i = 0; i < 20; i++)
        buffer_add_text(&text, "50\t");
    sandbox_write(text_format(LEVELS "duo/%s", name).text, text.bytes);
    buffer_free(&text);
}

static void open_duo(void)
{
    write_level("1.tsv", "world\tOld Town\nmedals\t100\t400\t450\t900");
    write_level("2.tsv", "world\tSky\nmedals\t10\t20\t30\t40");
    sandbox_write(LEVELS "duo/course.ini", "[course]\nending = So it ends.|Really.\n");
    sandbox_write(LEVELS "duo/theme.ini",
                  "[world.old town]\ncolour.wall = 9\nbackdrop.pattern = city\n");
    start();
    choose("Courses");
    choose("bricks  duo");
}

static void win_level(void)
{
    type(" ");
    wait_ticks(10 * TICKS_PER_SECOND);
}

static const struct theme *theme_shown(void)
{
    screen_text();
    return canvas.theme;
}

START_TEST(a_course_with_worlds_and_medals_plays_to_its_ending)
{
    sandbox_enter();
    open_duo();
    assert_contains(screen_text(), "Old Town");
    assert_contains(screen_text(), "0 of 8 stars");
    assert_contains(screen_text(), "bronze at 100");
    type("j\n");
    assert_contains(screen_text(), "any world that you have reached");
    wait_ticks(200);
    type("k\n");
    ck_assert_int_eq(theme_shown()->backdrop, BACKDROP_CITY);
    win_level();
    assert_contains(screen_text(), "Silver medal: new!");
    assert_contains(screen_text(), "Gold is 450: 50 more");
    type("\n");
    ck_assert_int_eq(theme_shown()->backdrop, BACKDROP_STARS);
    win_level();
    assert_contains(screen_text(), "The author's medal");
    type("\n");
    assert_contains(screen_text(), "So it ends.");
    assert_contains(screen_text(), "Really.");
    assert_contains(screen_text(), "with 6 of 8 stars");
    wait_ticks(30 * TICKS_PER_SECOND);
    ck_assert(!app_is_moving(&app));
    stop();

    start();
    type("\n");
    assert_contains(screen_text(), "400  **..");
    assert_contains(screen_text(), "6 of 8 stars");
    stop();
    sandbox_leave();
}
END_TEST

START_TEST(the_last_level_of_a_world_counts_its_stars_and_names_the_next)
{
    sandbox_enter();
    write_level("1b.tsv", "world\tOld Town\nmedals\t100\t500\t600\t900");
    open_duo();
    type("\n");
    win_level();
    assert_contains(screen_text(), "Level 1 cleared");
    ck_assert_ptr_null(strstr(screen_text(), "Next:"));
    type("\n");
    win_level();
    assert_contains(screen_text(), "Old Town cleared");
    assert_contains(screen_text(), "3 of 8 stars. Next: Sky");
    type("\n");
    win_level();
    assert_contains(screen_text(), "Victory: Level 3 cleared");
    ck_assert_ptr_null(strstr(screen_text(), "Next:"));
    stop();
    sandbox_leave();
}
END_TEST

START_TEST(a_card_waits_through_held_and_hammered_buttons)
{
    sandbox_enter();
    open_duo();
    type("\n");
    win_level();
    for (int i = 0; i < 100; i++) {
        type(i % 10 ? " " : "z");
        app_key(&app, (struct key){.kind = i ? KEY_CLICK : KEY_MOTION});
        if (i == 0)
            ((struct session *)app.screens[app.depth - 1])->last_button = app.now;
        assert_contains(screen_text(), "Level 1 cleared");
    }
    wait_ticks(2 * TICKS_PER_SECOND);
    app_key(&app, (struct key){.kind = KEY_CLICK});
    assert_contains(screen_text(), "Level 2 of 2");
    stop();
    sandbox_leave();
}
END_TEST

START_TEST(the_gap_to_a_medal_is_the_difference_of_the_times_shown)
{
    struct result result = {.is_timed = true, .value = 1040};
    ck_assert_str_eq(result_show(&result, result.value).text, "17.33 s");
    ck_assert_str_eq(result_show(&result, 853).text, "14.21 s");
    ck_assert_str_eq(result_show_gap(&result, 853).text, "3.12 s");
}
END_TEST

START_TEST(medals_out_of_order_or_too_few_are_errors)
{
    assert_contains(diagnose("game\tbricks\nmedals\t5\t4\t6\t7\n20"),
                    "cell C2: the silver medal is easier than bronze");
    assert_contains(diagnose("medals\t9\t8\t8.5\t7\n*\tG"), "the gold medal is easier than silver");
    assert_contains(diagnose("game\tbricks\nmedals\t5\t6\n20"), "cell D2");
    assert_contains(diagnose("game\tbricks\nworld\n20"), "warning");
}
END_TEST

START_TEST(an_endless_table_that_is_played_out_counts_and_leads_on)
{
    sandbox_enter();
    start();
    choose("Play merge");
    type("\n");
    for (int i = 0; i < 20000 && !strstr(screen_text(), "next level"); i++)
        type(i % 9 < 4 ? " k" : " j");
    type("\n");
    assert_contains(screen_text(), "Level 2 of 10");
    leave_to_title();
    assert_contains(screen_text(), "> Play merge");
    assert_contains(screen_text(), "1/10");
    stop();
    sandbox_leave();
}
END_TEST

START_TEST(the_title_plays_itself_for_half_a_minute_unless_it_must_be_calm)
{
    sandbox_enter();
    start();
    wait_ticks(29 * TICKS_PER_SECOND);
    ck_assert(app_is_moving(&app) && bells == 0);
    wait_ticks(TICKS_PER_SECOND);
    ck_assert(!app_is_moving(&app));
    type("j");
    ck_assert(app_is_moving(&app));
    app.is_link_strained = true;
    wait_ticks(1);
    app.is_link_strained = false;
    ck_assert(!app_is_moving(&app));
    stop();
    sandbox_leave();
}
END_TEST

START_TEST(the_look_changes_at_once_or_says_why_not)
{
    sandbox_enter();
    start();
    choose("Look");
    assert_contains(screen_text(), "cannot show blocks");
    ck_assert_int_eq(canvas.look, LOOK_ASCII);
    stop();
    start();
    app.has_blocks = true;
    assert_contains(screen_text(), "╭");
    stop();
    sandbox_leave();
}
END_TEST

START_TEST(help_explains_this_level_and_has_no_cheats_on_its_first_page)
{
    sandbox_enter();
    sandbox_write(LEVELS "a.tsv", "game\tbricks\n40\t20\n");
    start();
    type("\nk\n?");
    assert_contains(screen_text(), "TNT bomb");
    ck_assert(!strstr(screen_text(), "heat") && !strstr(screen_text(), "tilt"));
    stop();
    sandbox_leave();
}
END_TEST

START_TEST(a_chain_of_blasts_shows_one_total)
{
    sandbox_enter();
    struct buffer text = {0};
    buffer_add_text(&text, "game\tbricks\nscore.level_bonus\t0\n13\n.\n.\n");
    for (int i = 0; i < 20; i++)
        buffer_add_text(&text, "40\t");
    sandbox_write(LEVELS "a.tsv", text.bytes);
    start();
    type("\nk\n ");
    const struct particles *particles =
        &((struct session *)app.screens[app.depth - 1])->playfield.particles;
    for (int i = 0; i < 600 && strstr(screen_text(), "TNTTNT"); i++)
        wait_ticks(1);
    int totals = 0;
    int waiting = 0;
    for (int i = 0; i < particles->count; i++) {
        totals += particles->items[i].points;
        waiting += particles->items[i].age < 0;
        ck_assert(particles->items[i].points == 0 || particles->items[i].points == 2000);
    }
    ck_assert(totals == 2000 && waiting >= 19);
    buffer_free(&text);
    stop();
    sandbox_leave();
}
END_TEST

START_TEST(a_hint_that_begins_with_a_swap_says_so)
{
    sandbox_enter();
    sandbox_write(LEVELS "swap.tsv", arcade_of(game_find(games_all, "merge"))->levels[3].bytes);
    struct buffer text = {0};
    buffer_format(&text, "base\tarcade\n%s", sandbox_read(LEVELS "swap.tsv"));
    sandbox_write(LEVELS "swap.tsv", text.bytes);
    buffer_free(&text);
    start();
    choose("Play merge");
    type("k\ncy");
    wait_ticks(20 * TICKS_PER_SECOND);
    const char *first = strstr(screen_text(), "swap");
    ck_assert_msg(first && strstr(first + 1, "x swap") && first[-2] != 'x', "%s", screen_text());
    stop();
    sandbox_leave();
}
END_TEST

START_TEST(a_street_tells_its_story_and_ends_in_a_grade_under_the_heros_name)
{
    sandbox_enter();
    sandbox_write(LEVELS "alley/course.ini", "[course]\nbase = arcade\n");
    sandbox_write(LEVELS "alley/1.tsv",
                  "game\tbrawl\nsize\t80\t2\npar\t100\nmedals\t1\t2\t3\t999999\n"
                  "story\tIt was a dark night.\nwave\t12\tlock\tthug\n");
    start();
    choose("Courses");
    choose("brawl   alley");
    type("\n");
    assert_contains(screen_text(), "It was a dark night.");
    type("l");
    ck_assert(!strstr(screen_text(), "dark night"));
    for (int i = 0; i < 400 && !strstr(screen_text(), "Grade"); i++)
        type(i % 8 ? " " : "l");
    assert_contains(screen_text(), "Gold medal");
    assert_contains(screen_text(), " A ");
    assert_contains(screen_text(), "Time bonus");
    type("\n");
    assert_contains(screen_text(), "tester as ash");
    stop();
    sandbox_leave();
}
END_TEST

SUITE(medals, a_hint_that_begins_with_a_swap_says_so,
      a_street_tells_its_story_and_ends_in_a_grade_under_the_heros_name,
      a_course_with_worlds_and_medals_plays_to_its_ending,
      the_gap_to_a_medal_is_the_difference_of_the_times_shown,
      the_last_level_of_a_world_counts_its_stars_and_names_the_next,
      a_card_waits_through_held_and_hammered_buttons, medals_out_of_order_or_too_few_are_errors,
      an_endless_table_that_is_played_out_counts_and_leads_on,
      the_title_plays_itself_for_half_a_minute_unless_it_must_be_calm,
      the_look_changes_at_once_or_says_why_not,
      help_explains_this_level_and_has_no_cheats_on_its_first_page,
      a_chain_of_blasts_shows_one_total)
