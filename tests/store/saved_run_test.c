#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "store/lock.h"
#include "store/saved_run.h"
#include "support.h"

#define SAVED "data/saved/bricks.replay"

static struct phrase folder;
static struct diagnostics diag;

static struct table_top *open_sandbox(void)
{
    sandbox_enter();
    folder = sandbox_path("data");
    return top_open("bricks", NULL, 1);
}

static void close_sandbox(struct table_top *top)
{
    top_close(top);
    diag_free(&diag);
    sandbox_leave();
}

static bool play_and_save(struct table_top *top, struct saved_run *saved, int ticks)
{
    for (int i = 0; i < ticks; i++)
        top_step(top, (struct input){.dx = (int8_t)(i % 3 - 1)}, 1);
    return saved_run_write(saved, &top->run, false, &diag);
}

/* -1 if it cannot be read. */
static int ticks_in(const char *text, size_t size)
{
    struct recording recording;
    struct diagnostics faults = {0};
    struct source source = source_copy((struct source){"saved", text, size});
    enum replay_status status = replay_read(&recording, games_all, source, &faults);
    int ticks = status == REPLAY_SOUND ? (int)recording_last(&recording)->ticks : -1;
    if (status != REPLAY_BROKEN)
        recording_free(&recording);
    source_free(&source);
    diag_free(&faults);
    return ticks;
}

static int ticks_saved(const char *name)
{
    const char *text = sandbox_read(name);
    return ticks_in(text, strlen(text));
}

START_TEST(a_save_cut_at_any_byte_reads_as_the_one_before)
{
    struct table_top *top = open_sandbox();
    struct saved_run saved = saved_run_none(folder.text);
    ck_assert(play_and_save(top, &saved, 20));
    size_t first = saved.size;
    ck_assert(play_and_save(top, &saved, 10));
    size_t second = saved.size;
    ck_assert(run_rewind(&top->run, 25) && play_and_save(top, &saved, 3));

    const char *text = sandbox_read(SAVED);
    for (size_t size = first; size <= saved.size; size++) {
        /* An addition is whole even without its last line end. */
        int ticks = size + 1 >= saved.size ? 8 : size + 1 >= second ? 30 : 20;
        int found = ticks_in(text, size);
        bool lacks_only_its_line_end = size + 1 == saved.size || size + 1 == second;
        EXPECT(found == ticks || (lacks_only_its_line_end && found > 0), "%d at byte %zu", found,
               size);
    }
    saved_run_close(&saved);
    close_sandbox(top);
}
END_TEST

START_TEST(a_save_adds_only_what_is_new_however_long_the_run)
{
    struct table_top *top = open_sandbox();
    struct saved_run saved = saved_run_none(folder.text);
    struct stat before;
    struct stat after;
    ck_assert(play_and_save(top, &saved, 30000));
    ck_assert_int_eq(stat(sandbox_path(SAVED).text, &before), 0);
    ck_assert(play_and_save(top, &saved, 3));
    ck_assert_int_eq(stat(sandbox_path(SAVED).text, &after), 0);
    ck_assert(after.st_ino == before.st_ino && after.st_size - before.st_size < 200);
    ck_assert_int_eq(ticks_saved(SAVED), 30003);
    saved_run_close(&saved);
    close_sandbox(top);
}
END_TEST

START_TEST(a_second_window_never_drops_a_live_run)
{
    struct table_top *top = open_sandbox();
    struct table_top *other = top_open("bricks", NULL, 2);
    struct saved_run first = saved_run_none(folder.text);
    struct saved_run second = saved_run_none(folder.text);
    ck_assert(play_and_save(top, &first, 7));
    ck_assert_str_eq(saved_run_find(folder.text, &top->course).text, "");
    ck_assert(play_and_save(other, &second, 9) && play_and_save(top, &first, 1));
    ck_assert_int_eq(ticks_saved(SAVED), 8);
    ck_assert_int_eq(ticks_saved("data/saved/bricks+2.replay"), 9);
    saved_run_close(&first);
    saved_run_close(&second);
    top_close(other);
    close_sandbox(top);
}
END_TEST

START_TEST(a_run_continued_elsewhere_stays_taken_even_after_it_has_ended)
{
    struct table_top *top = open_sandbox();
    struct saved_run old = saved_run_none(folder.text);
    struct saved_run newer = saved_run_none(folder.text);
    ck_assert(play_and_save(top, &old, 7));
    saved_run_aim_at(&newer, old.name.text, true);
    ck_assert(play_and_save(top, &newer, 2));
    ck_assert(saved_run_is_taken(&old) && !play_and_save(top, &old, 2));
    ck_assert_int_eq(ticks_saved(SAVED), 9);
    home_remove(folder.text, saved_run_end(&newer, &top->run).text);
    ck_assert(saved_run_is_taken(&old) && !play_and_save(top, &old, 2));
    ck_assert_str_eq(sandbox_read(SAVED), "");
    saved_run_close(&old);
    close_sandbox(top);
}
END_TEST

START_TEST(a_damaged_or_newer_save_is_set_aside_whole)
{
    static const char *const files[][2] = {{"ricotty-replay 99\n", SAVED ".aside"},
                                           {"my notes\n", SAVED ".aside-2"}};
    struct table_top *top = open_sandbox();
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        struct recording recording;
        sandbox_write(SAVED, files[i][0]);
        ck_assert(!saved_run_load_or_set_aside(folder.text, "saved/bricks.replay", games_all,
                                               &recording, &diag));
        assert_contains(diag_text(&diag), source_base_name(files[i][1]));
        ck_assert_str_eq(sandbox_read(files[i][1]), files[i][0]);
        ck_assert_str_eq(sandbox_read(SAVED), "");
    }
    close_sandbox(top);
}
END_TEST

START_TEST(of_many_windows_that_continue_a_run_at_once_only_one_gets_it)
{
    enum { ROUNDS = 20, WINDOWS = 8 };
    struct table_top *top = open_sandbox();
    struct saved_run saved = saved_run_none(folder.text);
    ck_assert(play_and_save(top, &saved, 7));
    for (int round = 0; round < ROUNDS; round++) {
        saved_run_aim_at(&saved, "saved/bricks.replay", true);
        for (int i = 0; i < WINDOWS; i++)
            if (fork() == 0)
                _exit(saved_run_write(&saved, &top->run, true, &diag));
        int winners = 0;
        for (int status; wait(&status) > 0;)
            winners += WEXITSTATUS(status);
        ck_assert_int_eq(winners, 1);
        ck_assert_str_eq(sandbox_read("data/saved/bricks+2.replay"), "");
    }
    saved_run_close(&saved);
    close_sandbox(top);
}
END_TEST

START_TEST(no_name_changes_hands_while_another_holds_the_folders_lock)
{
    struct table_top *top = open_sandbox();
    struct saved_run old = saved_run_none(folder.text);
    struct saved_run newer = saved_run_none(folder.text);
    int lock;
    ck_assert(play_and_save(top, &old, 7));
    saved_run_aim_at(&newer, old.name.text, true);
    ck_assert(lock_take_folder(sandbox_path("data/saved").text, 0, &lock));
    ck_assert(!play_and_save(top, &newer, 2) && !saved_run_is_taken(&old));
    lock_release(lock);
    ck_assert(saved_run_flush(&newer, false, &diag) && saved_run_is_taken(&old));
    ck_assert_int_eq(ticks_saved(SAVED), 9);
    saved_run_close(&old);
    saved_run_close(&newer);
    close_sandbox(top);
}
END_TEST

START_TEST(any_number_of_windows_have_a_file_each)
{
    struct table_top *top = open_sandbox();
    struct saved_run windows[20];
    for (size_t i = 0; i < COUNT_OF(windows); i++) {
        windows[i] = saved_run_none(folder.text);
        ck_assert(play_and_save(top, &windows[i], 1));
    }
    ck_assert_int_eq(ticks_saved("data/saved/bricks+16.replay"), 16);
    saved_run_close(&windows[18]);
    ck_assert_str_eq(saved_run_find(folder.text, &top->course).text, "saved/bricks+19.replay");
    for (size_t i = 0; i < COUNT_OF(windows); i++)
        saved_run_close(&windows[i]);
    close_sandbox(top);
}
END_TEST

START_TEST(a_save_that_the_disk_refused_is_added_to_and_not_made_again)
{
    struct table_top *top = open_sandbox();
    struct saved_run saved = saved_run_none(folder.text);
    for (int round = 1; round <= 2; round++) { /* first with no file, then with one */
        sandbox_set_disk_full(true);
        bool is_saved = play_and_save(top, &saved, 10);
        is_saved |= play_and_save(top, &saved, 10);
        sandbox_set_disk_full(false);
        ck_assert(!is_saved && saved_run_is_behind(&saved));
        assert_contains(saved.unwritten.bytes, text_format("resume %d ", 21 * round - 11).text);
        ck_assert(play_and_save(top, &saved, 1));
        ck_assert_int_eq(ticks_saved(SAVED), 21 * round);
    }
    saved_run_close(&saved);
    close_sandbox(top);
}
END_TEST

SUITE(saved_run, a_save_cut_at_any_byte_reads_as_the_one_before,
      a_save_adds_only_what_is_new_however_long_the_run, a_second_window_never_drops_a_live_run,
      a_run_continued_elsewhere_stays_taken_even_after_it_has_ended,
      a_damaged_or_newer_save_is_set_aside_whole,
      of_many_windows_that_continue_a_run_at_once_only_one_gets_it,
      no_name_changes_hands_while_another_holds_the_folders_lock,
      any_number_of_windows_have_a_file_each,
      a_save_that_the_disk_refused_is_added_to_and_not_made_again)
