/* Courses as a player meets them. */
#include <stdio.h>

#include "store/audit.h"
#include "ui/driver.h"

#define LEVELS ".local/share/ricotty/levels/"

/* Its ceiling is one row of bricks that win the level, so any serve wins. */
static void write_easy_level(const char *name, const char *rows)
{
    struct buffer text = {0};
    buffer_format(&text, "game\tbricks\n%s\ngrid\n", rows);
    for (int i = 0; i < 20; i++)
        buffer_add_text(&text, "50\t");
    sandbox_write(text_format(LEVELS "%s", name).text, text.bytes);
    buffer_free(&text);
}

static void write_trio(void)
{
    write_easy_level("trio/10.tsv", "title\tThird");
    write_easy_level("trio/2.tsv", "title\tSecond");
    write_easy_level("trio/z.tsv", "title\tFirst\nnumber\t1");
    sandbox_write(LEVELS "trio/course.ini", "[course]\ntitle = The Trio\nauthor = Ren\xc3\xa9\n");
    sandbox_write(LEVELS "trio/tuning.ini", "score.level_bonus = 7\n");
}

static void win_level(const char *title)
{
    assert_contains(screen_text(), title);
    type(" ");
    wait_ticks(10 * TICKS_PER_SECOND);
}

static void start_course(const char *line)
{
    choose("Courses");
    choose(line);
    type("\n");
}

START_TEST(a_folder_with_its_own_tuning_plays_from_the_menu_to_its_ending_with_one_ranked_score)
{
    sandbox_enter();
    write_trio();
    start();
    start_course("bricks  The Trio");
    assert_contains(screen_text(), "The Trio");
    win_level("First");
    type("\n");
    win_level("Second");
    type("\n");
    win_level("Third");
    assert_contains(screen_text(), "Victory");
    type("\n");
    assert_contains(screen_text(), "The Trio, by Rene");
    assert_contains(screen_text(), "A new best score");

    struct score_list scores = all_scores(&store);
    ck_assert_uint_eq(scores.count, 1);
    ck_assert_int_eq(scores.items->value % 300, 3 * 7);
    ck_assert_str_eq(score_board_name(scores.items).text, "bricks, The Trio, normal");
    ck_assert_int_eq(audit_score(&store.scores, scores.items, &store.trouble), AUDIT_SOUND);
    score_list_free(&scores);
    stop();

    start();
    assert_contains(screen_text(), "The Trio: Break every brick");
    assert_contains(screen_text(), "3/3");
    type("\nc");
    choose("Classic");
    ck_assert_ptr_null(strstr(screen_text(), "done"));
    stop();
    sandbox_leave();
}
END_TEST

START_TEST(each_course_has_its_own_saved_run_which_outlives_its_folder)
{
    sandbox_enter();
    write_trio();
    start();
    type("\n\n ");
    leave_to_title();
    struct source classic =
        source_copy(source_of("", sandbox_read(".local/share/ricotty/saved/bricks.replay")));
    start_course("bricks  The Trio");
    win_level("First");
    stop();
    ck_assert_uint_gt(classic.size, 0);
    ck_assert_str_eq(sandbox_read(".local/share/ricotty/saved/bricks.replay"), classic.bytes);
    source_free(&classic);

    ck_assert_int_eq(rename(sandbox_path(LEVELS "trio").text, sandbox_path("away").text), 0);
    start();
    if (!strstr(screen_text(), "The Trio, level 1 of 3"))
        type("l");
    assert_contains(screen_text(), "The Trio, level 1 of 3");
    type("\n\n");
    win_level("Second");
    ck_assert_uint_eq(count_scores(&store), 1);
    stop();
    sandbox_leave();
}
END_TEST

START_TEST(a_level_with_errors_is_named_and_left_out)
{
    sandbox_enter();
    write_trio();
    write_easy_level("trio/2.tsv", "tilte\tSecond");
    write_easy_level("trio/11.tsv", "tilte\tLast");
    start();
    start_course("bricks  The Trio");
    win_level("First");
    type("\n");
    assert_contains(screen_text(), "did you mean 'title'");
    wait_ticks(3 * TICKS_PER_SECOND);
    type("e");
    win_level("Third");
    type("\n");
    assert_contains(screen_text(), "11.tsv:2:1");
    assert_contains(screen_text(), "Enter the ending");
    stop();
    sandbox_leave();
}
END_TEST

START_TEST(courses_that_share_a_folders_name_are_both_there_and_apart)
{
    sandbox_enter();
    write_easy_level("a/pack/1.tsv", "title\tFrom a");
    write_easy_level("b/pack/1.tsv", "title\tFrom b");
    write_easy_level("classic/1.tsv", "title\tMy own");
    start();
    start_course("bricks  pack-2");
    win_level("From b");
    leave_to_title();
    choose("Courses");
    assert_contains(screen_text(), "bricks  pack                    0/1");
    assert_contains(screen_text(), "bricks  pack-2                  1/1");
    assert_contains(screen_text(), "bricks  classic-2");
    stop();
    sandbox_leave();
}
END_TEST

SUITE(course_menu,
      a_folder_with_its_own_tuning_plays_from_the_menu_to_its_ending_with_one_ranked_score,
      each_course_has_its_own_saved_run_which_outlives_its_folder,
      a_level_with_errors_is_named_and_left_out,
      courses_that_share_a_folders_name_are_both_there_and_apart)
