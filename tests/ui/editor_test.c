/* The editor, by its keys. */
#include "store/workshop.h"
#include "ui/driver.h"
#include "ui/edit/editor.h"

#define LEVELS ".local/share/ricotty/levels/"
#define DASH "game\tbee\nbase\tarcade\ngrid\n*\t.\t.\t.\t.\t.\t.\t.\t.\tG\n"

static void press(int code, int times)
{
    for (int i = 0; i < times; i++)
        app_key(&app, (struct key){.code = code});
}

static void open_file(const char *name, const char *game)
{
    struct diagnostics diag = {0};
    start();
    ck_assert_int_eq(
        editor_open(&app, sandbox_path(name).text, game ? game_find(games_all, game) : NULL, &diag),
        EDITOR_OPENED);
    screen_text();
}

/* The cursor is on the sixth tile of its one row. */
static void open_dash(void)
{
    sandbox_enter();
    sandbox_write("a.tsv", DASH);
    open_file("a.tsv", NULL);
}

static void finish(void)
{
    stop();
    sandbox_leave();
}

START_TEST(a_newcomer_makes_a_course_from_the_menu_and_can_then_play_it)
{
    sandbox_enter();
    start();
    choose("Make levels");
    choose("  +  New course");
    type("My Den\naGate\n\n");
    type("  sq");
    type("aYard\nq-");
    assert_contains(screen_text(), "1  Yard");
    type("rBack yard\nfyard2\n");
    assert_contains(sandbox_read(LEVELS "my-den/yard2.tsv"), "title\tBack yard\n");
    assert_contains(sandbox_read(LEVELS "my-den/gate.tsv"), "number\t2\n");
    assert_contains(sandbox_read(LEVELS "my-den/gate.tsv"), "base\tarcade\n");
    type("fgate\n");
    assert_contains(screen_text(), "exists");
    press(KEY_CODE_ESCAPE, 1);
    assert_contains(screen_text(), "Back yard");
    leave_to_title();
    choose("Courses");
    choose("bricks  my-den");
    assert_contains(screen_text(), "Back yard");
    finish();
}
END_TEST

START_TEST(a_guest_of_a_kiosk_is_offered_no_editor)
{
    sandbox_enter();
    start();
    assert_contains(screen_text(), "Make levels");
    stop();
    start_as_guest();
    assert_contains(screen_text(), "Courses");
    ck_assert_ptr_null(strstr(screen_text(), "Make levels"));
    finish();
}
END_TEST

START_TEST(pressing_save_at_the_question_never_loses_the_work)
{
    open_dash();
    type(" qss\n");
    assert_contains(sandbox_read("a.tsv"), "#");
    finish();
}
END_TEST

START_TEST(a_fault_that_is_undone_leaves_no_notice)
{
    open_dash();
    type("tZ\nnu");
    ck_assert_ptr_null(strstr(screen_text(), "unknown tile"));
    finish();
}
END_TEST

START_TEST(each_games_template_is_sound_and_a_trial_keeps_nothing)
{
    for (game_list game = games_all; *game; game++) {
        sandbox_enter();
        open_file("new.tsv", (*game)->name);
        assert_contains(screen_text(), "no faults");
        type("pl l ");
        wait_ticks(10 * TICKS_PER_SECOND);
        assert_contains(screen_text(), "q: editor");
        type("q");
        assert_contains(screen_text(), "not saved");
        type("o");
        wait_ticks(5000);
        assert_contains(screen_text(), "It can be won");
        stop();
        ck_assert(!file_exists(sandbox_path(".local/share/ricotty").text) &&
                  !file_exists(sandbox_path("new.tsv").text));
        sandbox_leave();
    }
}
END_TEST

START_TEST(a_fault_shows_at_once_and_the_level_still_draws)
{
    open_dash();
    type("tZ\n");
    assert_contains(screen_text(), "unknown tile 'Z'");
    assert_contains(screen_text(), "8>. . . . Z . . . @@");
    type("p");
    assert_contains(screen_text(), "It cannot be played yet");
    wait_ticks(200);
    type("u");
    assert_contains(screen_text(), "no faults");
    type("r");
    assert_contains(screen_text(), "1 error");
    finish();
}
END_TEST

START_TEST(shapes_copies_and_mirrors_end_up_in_the_file)
{
    open_dash();
    type("z10 3\n");
    press(KEY_CODE_HOME, 1);
    press(KEY_CODE_DOWN, 1);
    type("l");
    press(KEY_CODE_RIGHT, 1);
    press(KEY_CODE_DOWN, 1);
    type(" m s");
    assert_contains(sandbox_read("a.tsv"), "size\t10\t3\ngrid\n*\t.\t.\t.\t.\t.\t.\t.\t.\t.\n#\t."
                                           "\t.\t.\t.\t.\t.\t.\t.\t#\n.\t#\t.\t.\t.\t.\t.\t.\t#\n");
    type("uc");
    press(KEY_CODE_UP, 1);
    press(KEY_CODE_LEFT, 1);
    type("x");
    press(KEY_CODE_RIGHT, 3);
    type("vs");
    assert_contains(sandbox_read("a.tsv"), "G\n.\t.\t.\t#\n.\t.\t.\t.\t#\n");
    finish();
}
END_TEST

START_TEST(a_drag_of_the_mouse_is_one_step_of_undo)
{
    open_dash();
    app_key(&app, (struct key){.kind = KEY_CLICK, .column = 4});
    app_key(&app, (struct key){.kind = KEY_MOTION, .column = 9, .is_dragged = true});
    app_key(&app, (struct key){.kind = KEY_MOTION, .column = 15});
    type("s");
    assert_contains(sandbox_read("a.tsv"), "*\t.\t#\t#\t#\t.\t.\t.\t.\tG\n");
    type("us");
    ck_assert_str_eq(sandbox_read("a.tsv"), DASH);
    finish();
}
END_TEST

START_TEST(the_forms_write_rows_and_refuse_what_is_out_of_range)
{
    open_dash();
    type("e\nDash it\nqgj\n99\n");
    assert_contains(screen_text(), "bee.speed takes 1 to 40");
    type("\b\nlqs");
    assert_contains(sandbox_read("a.tsv"), "title\tDash it\nbee.speed\t10\ngrid\n");
    finish();
}
END_TEST

START_TEST(a_wave_is_put_together_from_the_cast)
{
    sandbox_enter();
    open_file("new.tsv", "brawl");
    press(KEY_CODE_PAGE_DOWN, 4);
    type("wj\n\n\bjj\nol");
    assert_contains(screen_text(), "(t)");
    type("qs");
    assert_contains(sandbox_read("new.tsv"), "thug\nwave\t59\topen\theavy\tthrower\nwave\t90");
    finish();
}
END_TEST

/* A search gives up only when its whole budget is spent, and that takes many seconds. */
static void leave_search_only(uint64_t steps)
{
    struct tryout *tryout = &((struct editor *)app.screens[app.depth - 1])->tryout;
    ck_assert_int_eq(tryout->task, TRYOUT_SOLVING);
    tryout->search.steps = search_usual_budget(tryout->model.run.game) - steps;
}

START_TEST(the_solver_shows_its_route_or_where_it_stuck_and_a_playtest_offers_medals)
{
    open_dash();
    type("o");
    wait_ticks(100);
    assert_contains(screen_text(), "o o o o");
    type("y");
    wait_ticks(100);
    assert_contains(screen_text(), "Won 20 of 20");
    type("\ns");
    assert_contains(sandbox_read("a.tsv"), "\nmedals\t1.");
    type("tT\no");
    leave_search_only(200000);
    for (int i = 0; i < 10000 && !strstr(screen_text(), "No win"); i++)
        wait_ticks(10);
    assert_contains(screen_text(), "No win found: the bee is stuck, near E5");
    finish();
}
END_TEST

START_TEST(a_save_from_elsewhere_is_taken_or_asked_about_and_never_lost)
{
    open_dash();
    sandbox_write("a.tsv", "title\tTheirs\n" DASH);
    wait_ticks(TICKS_PER_SECOND);
    assert_contains(screen_text(), "saved from elsewhere");
    type(" ");
    sandbox_write("a.tsv", "title\tAgain\n" DASH);
    press('s', 1);
    assert_contains(screen_text(), "Keep mine");
    assert_contains(sandbox_read("a.tsv"), "Again");
    press(KEY_CODE_DOWN, 1);
    type("\nus");
    assert_contains(sandbox_read("a.tsv"), "Theirs");
    assert_contains(sandbox_read("a.tsv"), "#");
    finish();
}
END_TEST

START_TEST(unsaved_work_outlasts_a_hang_up_and_goes_only_when_given_up)
{
    open_dash();
    press(' ', 1);
    stop();
    assert_contains(diag_text(&app.failure), "they are kept");
    diag_free(&app.failure);
    ck_assert_str_eq(sandbox_read("a.tsv"), DASH);
    open_file("a.tsv", NULL);
    assert_contains(screen_text(), "not saved last time");
    type("q");
    assert_contains(screen_text(), "Save and leave");
    press(KEY_CODE_DOWN, 2);
    type("\n");
    stop();
    open_file("a.tsv", NULL);
    ck_assert(!strstr(screen_text(), "not saved"));
    finish();
}
END_TEST

START_TEST(no_run_of_keys_breaks_it)
{
    static const int codes[] = {KEY_CODE_UP,     KEY_CODE_DOWN,     KEY_CODE_LEFT,  KEY_CODE_RIGHT,
                                KEY_CODE_END,    KEY_CODE_TAB,      KEY_CODE_ENTER, KEY_CODE_ESCAPE,
                                KEY_CODE_ESCAPE, KEY_CODE_BACKSPACE};
    static const char letters[] = " xdlbBcvmMfurit][egzwnP12s";
    struct rng rng = {19};
    for (game_list game = games_all; *game; game++) {
        sandbox_enter();
        open_file("new.tsv", (*game)->name);
        for (int i = 0; i < 1500; i++) {
            bool is_letter = rng_between(&rng, 0, 1);
            press(app_is_steered(&app) ? 'q'
                  : is_letter          ? letters[rng_between(&rng, 0, sizeof letters - 2)]
                                       : codes[rng_between(&rng, 0, COUNT_OF(codes) - 1)],
                  1);
            screen_text();
        }
        press(KEY_CODE_ESCAPE, 3);
        ck_assert_uint_eq(app.depth, 2);
        wait_ticks(5 * TICKS_PER_SECOND);
        type("s");
        assert_contains(screen_text(), "Saved");
        finish();
    }
}
END_TEST

START_TEST(a_folder_knows_the_titles_and_numbers_of_levels_typed_with_spaces)
{
    sandbox_enter();
    sandbox_write("a.tsv", "game bee\ntitle Long way\nnumber 7\ngrid\n* . G\n");
    start();
    folder_open(&app, sandbox_path("").text, NULL);
    assert_contains(screen_text(), "1  Long way");
    type("rShort\naNext\n");
    ck_assert_str_eq(sandbox_read("a.tsv"), "game\tbee\ntitle\tShort\nnumber\t7\ngrid\n*\t.\tG\n");
    assert_contains(sandbox_read("next.tsv"), "number\t8\n");
    finish();
}
END_TEST

START_TEST(undo_brings_back_their_save_after_mine_was_kept)
{
    open_dash();
    type(" ");
    sandbox_write("a.tsv", "title\tTheirs\n" DASH);
    wait_ticks(TICKS_PER_SECOND);
    type("\ns");
    assert_contains(sandbox_read("a.tsv"), "#");
    type("us");
    ck_assert_str_eq(sandbox_read("a.tsv"), "title\tTheirs\n" DASH);
    finish();
}
END_TEST

START_TEST(a_save_from_elsewhere_that_is_not_text_is_not_said_to_be_shown)
{
    open_dash();
    sandbox_write("a.tsv", "title\tCaf\xE9\n" DASH);
    wait_ticks(TICKS_PER_SECOND);
    ck_assert_ptr_null(strstr(screen_text(), "what it has now"));
    type("s");
    ck_assert_str_eq(sandbox_read("a.tsv"), DASH);
    finish();
}
END_TEST

START_TEST(a_stroke_does_not_swallow_a_change_that_came_between)
{
    open_dash();
    type("de\nKept\nq");
    press(KEY_CODE_RIGHT, 1);
    type("us");
    assert_contains(sandbox_read("a.tsv"), "title\tKept\n");
    finish();
}
END_TEST

START_TEST(the_details_leave_a_row_that_is_only_looked_at_and_keep_a_setting_whole)
{
    sandbox_enter();
    sandbox_write("a.tsv", "Some prose\ncolour.wall\tred on blue\n" DASH);
    open_file("a.tsv", NULL);
    type("e");
    choose("Some prose");
    type("\n");
    choose("colour.wall");
    type("blue on red\nqs");
    ck_assert_str_eq(sandbox_read("a.tsv"), "Some prose\ncolour.wall\tblue on red\n" DASH);
    finish();
}
END_TEST

START_TEST(a_file_is_not_hidden_by_a_name_of_blanks)
{
    sandbox_enter();
    sandbox_write("a.tsv", DASH);
    start();
    folder_open(&app, sandbox_path("").text, NULL);
    type("f");
    app_key(&app, (struct key){.native = 0xA0});
    type("\n");
    assert_contains(screen_text(), "It needs a name");
    finish();
}
END_TEST

static bool has_unsaved(const char *name)
{
    struct source text = {0};
    bool is_there = workshop_find_unsaved(&home, sandbox_path(name).text, &text);
    source_free(&text);
    return is_there;
}

START_TEST(unsaved_work_is_kept_before_a_trial)
{
    open_dash();
    press(' ', 1);
    press('p', 1);
    ck_assert(has_unsaved("a.tsv"));
    type("qs");
    ck_assert(!has_unsaved("a.tsv"));
    finish();
}
END_TEST

START_TEST(unsaved_work_is_found_after_its_folder_is_made_and_its_file_renamed)
{
    struct diagnostics diag = {0};
    sandbox_enter();
    start();
    ck_assert(
        workshop_keep_unsaved(&home, sandbox_path("den/a.tsv").text, source_of("a", DASH), &diag));
    ck_assert(file_make_folder(sandbox_path("den").text, 0777, &diag));
    sandbox_write("den/a.tsv", DASH);
    ck_assert(has_unsaved("den/a.tsv"));
    folder_open(&app, sandbox_path("den").text, NULL);
    type("fb\n");
    ck_assert(has_unsaved("den/b.tsv") && !has_unsaved("den/a.tsv"));
    finish();
}
END_TEST

SUITE(editor, pressing_save_at_the_question_never_loses_the_work,
      a_fault_that_is_undone_leaves_no_notice, a_guest_of_a_kiosk_is_offered_no_editor,
      a_newcomer_makes_a_course_from_the_menu_and_can_then_play_it,
      each_games_template_is_sound_and_a_trial_keeps_nothing,
      a_fault_shows_at_once_and_the_level_still_draws, shapes_copies_and_mirrors_end_up_in_the_file,
      a_drag_of_the_mouse_is_one_step_of_undo, the_forms_write_rows_and_refuse_what_is_out_of_range,
      a_wave_is_put_together_from_the_cast,
      the_solver_shows_its_route_or_where_it_stuck_and_a_playtest_offers_medals,
      a_save_from_elsewhere_is_taken_or_asked_about_and_never_lost,
      unsaved_work_outlasts_a_hang_up_and_goes_only_when_given_up, no_run_of_keys_breaks_it,
      a_folder_knows_the_titles_and_numbers_of_levels_typed_with_spaces,
      undo_brings_back_their_save_after_mine_was_kept,
      a_save_from_elsewhere_that_is_not_text_is_not_said_to_be_shown,
      a_stroke_does_not_swallow_a_change_that_came_between,
      the_details_leave_a_row_that_is_only_looked_at_and_keep_a_setting_whole,
      a_file_is_not_hidden_by_a_name_of_blanks, unsaved_work_is_kept_before_a_trial,
      unsaved_work_is_found_after_its_folder_is_made_and_its_file_renamed)
