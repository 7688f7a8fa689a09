#include <sys/stat.h>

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
        ck_assert(
            !saved_run_load(folder.text, "saved/bricks.replay", games_all, &recording, &diag));
        assert_contains(diag_text(&diag), source_base_name(files[i][1]));
        ck_assert_str_eq(sandbox_read(files[i][1]), files[i][0]);
        ck_assert_str_eq(sandbox_read(SAVED), "");
    }
    close_sandbox(top);
}
END_TEST

SUITE(saved_run, a_save_cut_at_any_byte_reads_as_the_one_before,
      a_save_adds_only_what_is_new_however_long_the_run, a_second_window_never_drops_a_live_run,
      a_run_continued_elsewhere_stays_taken_even_after_it_has_ended,
      a_damaged_or_newer_save_is_set_aside_whole)
