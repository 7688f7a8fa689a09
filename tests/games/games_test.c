/* What every game owes the rest of the program. */
#include "draw/panel.h"
#include "support.h"

#define BRICKS "game\tbricks\ndrops.most\t0\ngrid\n20\t13\t90\t54\n"
#define BEE "par\t2\nupgrades.primary\tteleport\ngrid\n*\t.\t.\tG\n"
#define MERGE "game\tmerge\nsize\t20\t12\ngoal\t4\ngrid\n.\n.\n.\t*\t.\t|\n"
#define BRAWL "game\tbrawl\nsize\t300\t9\nwave\t0\tlock\tthug\theavy\nwave\t200\topen\tthug\n"

/* What `sim` says after so many ticks with those buttons down. It lasts until the next call. */
static const char *describe_after(const char *level, uint8_t buttons, int ticks)
{
    static struct buffer json;
    buffer_free(&json);
    struct table_top *top = top_open(level, NULL, 1);
    top_step(top, (struct input){.buttons = buttons}, ticks);
    attempt_describe(&top->run.attempt, &json);
    top_close(top);
    return buffer_text(&json);
}

START_TEST(sim_says_what_is_left_to_do)
{
    assert_contains(describe_after(BRICKS, 0, 0),
                    "\"bricks_left\":2,\"slow_ticks\":0,\"hourglass_ticks\":0,");
    assert_contains(describe_after(BRICKS, 0, 0), "\"size_ticks\":0");
    assert_contains(describe_after(BEE, 0, 0), "\"goal_x\":3.5,\"goal_y\":0.5,\"gold_ticks\":120,");
    assert_contains(describe_after(BEE, 0, 0), "\"can_teleport\":true");
    assert_contains(describe_after(BEE, BUTTON_A, 1), "\"can_teleport\":false");
    assert_contains(describe_after(MERGE, 0, 1),
                    "\"goal\":4,\"settled\":true,\"danger_ticks\":-1,");
    assert_contains(describe_after(MERGE, BUTTON_A, 1), "\"settled\":false");
    assert_contains(describe_after(MERGE, BUTTON_A, 1), "\"reload_ticks\":24");
    assert_contains(describe_after(BRAWL, 0, 1), "\"wave\":1,\"waves\":2,\"enemies_left\":3,");
    assert_contains(describe_after(BRAWL, 0, 1), "\"full_health\":70,");
    assert_contains(describe_after(BRAWL, 0, 1), "\"weapon_uses\":0");
}
END_TEST

static void describe_nothing_but_news(const void *state, const void *level, struct report *report)
{
    (void)state, (void)level;
    report_int(report, "news", 1);
}

START_TEST(what_a_game_describes_is_not_hashed)
{
    for (game_list game = games_all; *game; game++) {
        struct table_top *top = top_open((*game)->name, NULL, 1);
        struct game changed = **game;
        struct buffer json = {0};
        changed.describe = describe_nothing_but_news;
        ck_assert_uint_eq(
            game_describe(&changed, top->run.attempt.state, top->run.level->layout, &json),
            top_hash(top));
        assert_contains(json.bytes, "\"news\":1");
        buffer_free(&json);
        top_close(top);
    }
}
END_TEST

START_TEST(every_style_has_room_in_a_theme)
{
    for (game_list game = games_all; *game; game++)
        ck_assert_ptr_null((*game)->drawing->style_name(THEME_MOST_STYLES));
}
END_TEST

/* The smallest screen, as text that lasts until the next call. */
static const char *draw_in_course(const struct table_top *top, const char *course)
{
    static struct buffer text;
    buffer_free(&text);
    struct scene scene = run_scene(&top->run.attempt);
    struct canvas canvas = canvas_new((struct extent){GAME_COLUMNS, GAME_ROWS});
    scene.course = course;
    canvas.theme = &top->run.level->theme;
    canvas_clear(&canvas);
    top->run.game->drawing->draw(top->run.attempt.state, top->run.level->layout, &scene, &canvas);
    for (int row = 0; row < canvas.rows; row++) {
        canvas_row_text(&canvas, row, &text);
        buffer_add_text(&text, "\n");
    }
    canvas_free(&canvas);
    return text.bytes;
}

static void assert_names_course(const struct table_top *top)
{
    const char *const long_title = "Marathon of very many levels, each with a long name, and more";
    assert_contains(draw_in_course(top, "Caf\xc3\xa9 run"), "Cafe run");
    assert_contains(draw_in_course(top, long_title), "Marath");
    assert_contains(draw_in_course(top, long_title), top->run.level->info.title);
}

START_TEST(every_screen_names_the_course_and_still_the_level)
{
    for (game_list game = games_all; *game; game++) {
        struct table_top *top = top_open((*game)->name, NULL, 1);
        assert_names_course(top);
        top_close(top);
    }
    /* A first blow changes the rows above a street. */
    struct table_top *top = top_open("title\tAlley\n" BRAWL, NULL, 1);
    top_step(top, (struct input){.buttons = BUTTON_A}, 10 * TICKS_PER_SECOND);
    assert_contains(draw_in_course(top, "Classic"), "Classic: Alley, wave 1 of 2");
    assert_names_course(top);
    top_close(top);
}
END_TEST

START_TEST(a_clipped_title_fits_and_shows_the_cut)
{
    ck_assert_str_eq(text_shorten("Caf\xc3\xa9 run", 8).text, "Cafe run");
    ck_assert_str_eq(text_shorten("Caf\xc3\xa9 run", 7).text, "Cafe..");
    ck_assert_str_eq(text_shorten("Classic", 2).text, "");
    ck_assert_str_eq(text_shorten("Classic", -1).text, "");
}
END_TEST

static void assert_ships(const struct game *game, const char *name)
{
    struct course course;
    ck_assert_msg(course_open_shipped(&course, game, name) && course.count,
                  "%s needs the course %s", game->name, name);
    course_close(&course);
}

/* The menus offer these for every game, and do not ask first. */
START_TEST(every_game_has_a_daily_an_endless_course_and_a_mode_for_two)
{
    for (game_list game = games_all; *game; game++) {
        const struct game *for_two = (*game)->for_two;
        ck_assert_msg((*game)->generator && for_two && for_two->generator,
                      "%s needs `for_two`, and `generator` in both tables", (*game)->name);
        assert_ships(*game, COURSE_DAILY);
        assert_ships(*game, COURSE_ENDLESS);
        assert_ships(for_two, course_usual_name(for_two));
    }
}
END_TEST

SUITE(games, every_game_has_a_daily_an_endless_course_and_a_mode_for_two,
      every_screen_names_the_course_and_still_the_level, a_clipped_title_fits_and_shows_the_cut,
      every_style_has_room_in_a_theme, sim_says_what_is_left_to_do,
      what_a_game_describes_is_not_hashed)
