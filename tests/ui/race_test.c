/* A game against the clock: ghosts, quick retries, and upgrades that are earned. */
#include "ui/driver.h"

#define COURSE ".local/share/ricotty/levels/dash/"

/* The goal is to the right, and a trap to the left. */
static void start_dash(void)
{
    sandbox_enter();
    sandbox_write(COURSE "course.ini", "[course]\nbase = arcade\n");
    sandbox_write(COURSE "tuning.ini", "[price]\nshrink = 2\n");
    for (int level = 1; level <= 2; level++)
        sandbox_write(text_format(COURSE "%d.tsv", level).text,
                      "game\tbee\nmedals\t9\t8\t7\t1\ngrid\n"
                      "T\t.\t*\t.\t.\t.\t.\t.\t.\t.\t.\t.\t.\t.\t.\t.\tG\n");
    start();
    choose("Courses");
    choose("bee     dash");
    type("\n");
}

static void finish(void)
{
    stop();
    sandbox_leave();
}

static void die(void)
{
    type("h");
    wait_ticks(2 * TICKS_PER_SECOND);
}

static void win(void)
{
    type("l");
    wait_ticks(3 * TICKS_PER_SECOND);
}

START_TEST(a_death_is_a_retry_and_the_win_replays_every_try)
{
    start_dash();
    die();
    assert_contains(screen_text(), "You flew into a trap. Try 2");
    ck_assert(!strstr(screen_text(), "Game over"));
    die();
    win();
    assert_contains(screen_text(), "All 3 tries at once");
    finish();
}
END_TEST

START_TEST(the_first_flight_races_bronze_and_later_ones_the_best)
{
    start_dash();
    assert_contains(screen_text(), "Bronze 9.0");
    type("l");
    wait_ticks(TICKS_PER_SECOND);
    assert_contains(screen_text(), " -3.");
    win();
    type("r");
    assert_contains(screen_text(), "Best 1.9");
    finish();
}
END_TEST

START_TEST(rewind_asks_once_however_often_the_level_is_retried)
{
    start_dash();
    die();
    type("\b");
    assert_contains(screen_text(), "rank");
    type("y");
    die();
    type("r");
    die();
    type("\b");
    assert_contains(screen_text(), "REWIND");
    finish();
}
END_TEST

START_TEST(medals_earn_upgrades)
{
    start_dash();
    app_key(&app, (struct key){.code = KEY_CODE_TAB});
    type("l");
    assert_contains(screen_text(), "< None >");
    ck_assert(!strstr(screen_text(), "< Shrink >"));
    type("\n");
    win();
    assert_contains(screen_text(), "You have earned Shrink");
    app_key(&app, (struct key){.code = KEY_CODE_TAB});
    type("l");
    assert_contains(screen_text(), "< Shrink >");
    finish();
}
END_TEST

SUITE(race, a_death_is_a_retry_and_the_win_replays_every_try,
      the_first_flight_races_bronze_and_later_ones_the_best,
      rewind_asks_once_however_often_the_level_is_retried, medals_earn_upgrades)
