#include "store/store.h"

#include "store/library.h"
#include "store/replays.h"
#include "support.h"

#define SCORES ".local/share/ricotty/scores.tsv"
#define CONFIG ".config/ricotty/config.ini"

static struct home home;
static struct store store;

static void open_store(const char *player)
{
    home_find(&home);
    store_open(&store, &home, games_all, player);
}

static void close_store(void)
{
    store_close(&store);
    home_free(&home);
}

static size_t finish_with(int32_t score)
{
    struct table_top *top = top_open("bricks", NULL, 1);
    top->run.game_id = (uint64_t)score;
    top_step(top, (struct input){.dx = 1}, 5);
    ((struct play *)top->run.attempt.state)->score = score;
    size_t place = store_add_score(&store, &top->run);
    store_mark_cleared(&store, &top->run);
    top_close(top);
    return place;
}

START_TEST(the_ten_best_scores_persist_each_with_its_replay)
{
    sandbox_enter();
    open_store("=\xc2\xa0\"cmd()\t\033");
    for (int32_t score = 100; score <= 1200; score += 100)
        ck_assert_uint_eq(finish_with(score), 1);
    ck_assert_uint_eq(finish_with(50), 0);
    ck_assert_uint_eq(finish_with(1150), 2);
    ck_assert_uint_eq(finish_with(1150), 2);
    close_store();

    open_store("other");
    struct score_list list = all_scores(&store);
    const struct score *scores = list.items;
    ck_assert_uint_eq(list.count, SCORES_PER_PLAYER);
    ck_assert(scores[0].value == 1200 && scores[9].value == 400);
    ck_assert_str_eq(scores[0].player, "cmd()??");
    ck_assert(progress_is_cleared(&store.progress, classic_of(games_all[0]),
                                  classic_of(games_all[0])->levels));
    struct paths replays = {0};
    file_list(sandbox_path(".local/share/ricotty/replays").text, (const char *[]){"", NULL},
              &replays, &store.trouble);
    ck_assert_uint_eq(replays.count, SCORES_PER_PLAYER);
    ck_assert_str_eq(diag_text(&store.trouble), "");
    paths_free(&replays);
    score_list_free(&list);
    close_store();
    sandbox_leave();
}
END_TEST

START_TEST(a_damaged_or_newer_file_is_reported_and_kept)
{
    static const char *const files[][3] = {
        {SCORES, "ricotty-scores\t2\n", "scores.tsv:1:2: error: cell B1: format 2 is from a newer"},
        {SCORES, "ricotty-scores\t1\ngame\n", "the column 'course' is missing"},
        {SCORES, "my notes\n", "should start with 'ricotty-scores'"},
        {CONFIG, "format = 2\n", "config.ini:1:10: error: this is format '2'"},
        {CONFIG, "[keys]\nleft = Lfet\n", "config.ini:2:8: error: cannot bind 'Lfet'"},
    };
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        sandbox_enter();
        sandbox_write(files[i][0], files[i][1]);
        open_store("a");
        ck_assert_uint_eq(finish_with(100), 1);
        struct config config = store.config;
        config.sound.bell = BELL_ALL;
        store_configure(&store, &config);
        ck_assert_str_eq(sandbox_read(files[i][0]), files[i][1]);
        assert_contains(diag_text(&store.trouble), files[i][2]);
        ck_assert_uint_eq(store.trouble.errors, 1);
        close_store();
        sandbox_leave();
    }
}
END_TEST

START_TEST(with_nowhere_to_write_there_is_one_notice_and_play_goes_on)
{
    sandbox_enter();
    sandbox_write(".local", "a file where the folder should be");
    for (int has_home = 1; has_home >= 0; has_home--) {
        if (!has_home)
            unsetenv("HOME");
        open_store("a");
        ck_assert_uint_eq(finish_with(200), 1);
        ck_assert_uint_eq(finish_with(100), 2);
        ck_assert_uint_eq(store.trouble.errors, 1);
        close_store();
    }
    sandbox_leave();
}
END_TEST

START_TEST(settings_and_keys_persist_and_comments_survive)
{
    sandbox_enter();
    for (int is_hand_written = 0; is_hand_written <= 1; is_hand_written++) {
        if (is_hand_written)
            sandbox_write(CONFIG, "; mine\n[sound]\nbell = off ; at night\n");
        open_store("a");
        struct config config = store.config;
        config.sound.bell = BELL_ALL;
        keymap_bind(&config.keymap, ACTION_LEFT, ';');
        keymap_bind(&config.keymap, ACTION_RIGHT, 'a');
        store_configure(&store, &config);
        close_store();
        open_store("a");
        ck_assert_mem_eq(&store.config, &config, sizeof config);
        ck_assert_int_eq(keymap_find(&store.config.keymap, 'A'), ACTION_RIGHT);
        close_store();
    }
    assert_contains(sandbox_read(CONFIG), "; mine\n[sound]\nbell = all ; at night\n");
    sandbox_leave();
}
END_TEST

START_TEST(an_installed_course_keeps_its_name_when_the_user_makes_one_like_it)
{
    sandbox_enter();
    sandbox_write("usr/ricotty/levels/pack/1.tsv", "game\tbricks\n20\n");
    sandbox_write(".local/share/ricotty/levels/pack/1.tsv", "game\tbricks\n20\n");
    char *installed = realpath(sandbox_path("usr").text, NULL);
    setenv("XDG_DATA_DIRS", installed, 1);
    free(installed);
    home_find(&home);
    static const char *const courses[][2] = {{"pack", "/usr/ricotty/"}, {"pack-2", "/.local/"}};
    for (size_t i = 0; i < COUNT_OF(courses); i++) {
        char *folder;
        ck_assert(library_find(games_all, &home, games_all[0], courses[i][0], &folder));
        assert_contains(folder, courses[i][1]);
        free(folder);
    }
    unsetenv("XDG_DATA_DIRS");
    home_free(&home);
    sandbox_leave();
}
END_TEST

START_TEST(a_kiosk_shows_30_frames_a_second_unless_the_guest_says_otherwise)
{
    struct home hosted;
    struct config config;
    struct diagnostics diag = {0};
    sandbox_enter();
    home_find_hosted(&hosted, sandbox_path("kiosk").text, "ann");
    static const char *const texts[] = {"[sound]\nbell = off\n", "[display]\nframe_rate = 60\n"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        struct buffer text = {0};
        buffer_add_text(&text, texts[i]);
        ck_assert(home_write(hosted.config, "config.ini", &text, &diag));
        config_load(&config, &hosted, &diag);
        ck_assert_int_eq(config_frame_rate(&config), i ? 60 : 30);
        buffer_free(&text);
    }
    home_free(&hosted);
    sandbox_leave();
}
END_TEST

static void pass_with(struct store *window, const struct run *run, int32_t points)
{
    store_keep_record(window, run, &(struct result){.is_passed = true, .value = points});
}

START_TEST(a_window_never_replaces_the_better_record_of_another)
{
    struct store other;
    struct table_top *top = top_open("bricks", NULL, 1);
    sandbox_enter();
    open_store("ann");
    store_open(&other, &home, games_all, "ann");
    pass_with(&other, &top->run, 900);
    pass_with(&store, &top->run, 500);
    store_close(&other);
    close_store();

    open_store("ann");
    ck_assert_int_eq(store_record(&store, &top->run).best, 900);
    close_store();
    top_close(top);
    sandbox_leave();
}
END_TEST

START_TEST(a_record_that_the_disk_never_takes_is_named_as_lost)
{
    struct table_top *top = top_open("bricks", NULL, 1);
    sandbox_enter();
    open_store("ann");
    sandbox_set_disk_full(true);
    pass_with(&store, &top->run, 500);
    store_finish(&store);
    sandbox_set_disk_full(false);
    assert_contains(diag_text(&store.trouble), "your latest best result or medal could not be");
    close_store();
    top_close(top);
    sandbox_leave();
}
END_TEST

SUITE(store, a_window_never_replaces_the_better_record_of_another,
      a_record_that_the_disk_never_takes_is_named_as_lost,
      a_kiosk_shows_30_frames_a_second_unless_the_guest_says_otherwise,
      the_ten_best_scores_persist_each_with_its_replay,
      a_damaged_or_newer_file_is_reported_and_kept,
      with_nowhere_to_write_there_is_one_notice_and_play_goes_on,
      settings_and_keys_persist_and_comments_survive,
      an_installed_course_keeps_its_name_when_the_user_makes_one_like_it)
