#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "run/solve.h"
#include "store/audit.h"
#include "store/lock.h"
#include "store/replays.h"
#include "support.h"

#define SCORES "arcade/scores.tsv"
#define FORMAT "ricotty-scores\t1"
#define HEADING FORMAT "\n" COLUMNS
#define ROW "bricks\tcampaign\teasy\t\tpoints\t\te\t10\t1"
#define COLUMNS "game\tcourse\tdifficulty\tchoices\tunit\ttitle\tplayer\tvalue\tlevel\tdate\trun"

static struct home home;
static struct store store;

static void open_hosted(const char *player)
{
    home_find_hosted(&home, sandbox_path("arcade").text, player);
    store_open(&store, &home, games_all, player);
}

static void close_hosted(void)
{
    store_close(&store);
    home_free(&home);
}

static struct table_top *win_honestly(void)
{
    struct table_top *top = top_open("game\tbricks\n.\t.\t20\n", NULL, 1);
    ck_assert(solve_level(&top->run, (struct solve_options){0}).is_won);
    top->run.rank = RANK_RANKED;
    return top;
}

START_TEST(scores_that_a_spreadsheet_has_sorted_are_put_in_order)
{
    sandbox_enter();
    sandbox_write(SCORES, HEADING "\n"
                                  "bricks\tcampaign\teasy\t\tpoints\t\te\t10\t1\n"
                                  "bee\tx\teasy\t\tticks\t\tb\t90\t1\n"
                                  "bricks\tcampaign\teasy\t\tpoints\t\tc\t30\t1\n"
                                  "bee\tx\teasy\t\tticks\t\ta\t80\t1\n"
                                  "bricks\tcampaign\teasy\t\tpoints\t\td\t30\t1\n");
    open_hosted("host");
    struct score_list scores = all_scores(&store);
    ck_assert_uint_eq(scores.count, 5);
    for (size_t i = 0; i < scores.count; i++)
        ck_assert_int_eq(scores.items[i].player[0], "abcde"[i]);
    score_list_free(&scores);
    close_hosted();
    sandbox_leave();
}
END_TEST

START_TEST(fifty_players_finishing_at_once_lose_no_score_and_all_verify)
{
    enum { PLAYERS = 50 };
    sandbox_enter();
    struct table_top *top = win_honestly();
    for (int i = 0; i < PLAYERS; i++) {
        if (fork() != 0)
            continue;
        struct phrase name = text_format("p%d", i);
        open_hosted(name.text);
        top->run.game_id = (uint64_t)i;
        _exit(store_add_score(&store, &top->run) == 0);
    }
    for (int status, i = 0; i < PLAYERS; i++)
        ck_assert(wait(&status) > 0 && status == 0);

    open_hosted("host");
    struct diagnostics diag = {0};
    lock_release(score_book_settle(&store.scores, 0, &diag));
    struct score_list list = all_scores(&store);
    struct score *scores = list.items;
    ck_assert_uint_eq(list.count, PLAYERS);
    for (int i = 0; i < PLAYERS; i++)
        ck_assert_int_eq(audit_score(&store.scores, &scores[i], &diag), AUDIT_SOUND);

    score_book_trim_replays(
        &store.scores,
        5 * home_size(store.scores.folder, score_book_find_replay(&store.scores, scores).text) / 2);
    ck_assert_int_eq(audit_score(&store.scores, &scores[1], &diag), AUDIT_SOUND);
    ck_assert_int_eq(audit_score(&store.scores, &scores[2], &diag), AUDIT_NO_REPLAY);
    diag_free(&diag);
    score_list_free(&list);
    top_close(top);
    close_hosted();
    sandbox_leave();
}
END_TEST

START_TEST(a_table_as_people_leave_it_takes_a_new_score_and_loses_nothing)
{
    static const struct {
        const char *text, *kept;
        size_t readable;
    } tables[] = {
        {"", "", 0},
        {FORMAT "\t\t\r\n" COLUMNS "\tnotes\r\n" ROW "\t\t\tcaf\xe9\r\n", "caf\xc3\xa9", 1},
        {FORMAT "\r\n" COLUMNS "\tnotes\r\n" ROW "\t\t\t\"two\nlines\"\r\n", "lines", 1},
        {FORMAT
         "\n\"game\"\tcourse\t\"difficulty\"\tchoices\tunit\ttitle\tplayer\tvalue\tlevel\t"
         "date\trun\n\"bricks\"\t\"campaign\"\t\"easy\"\t\t\"points\"\t\"a\tb\"\t\"e\"\t10\t1\n",
         "\"e\"", 1},
        {ROW "\n" COLUMNS "\n" ROW "\n" FORMAT "\n", HEADING "\n" ROW "\n" ROW "\n", 2},
        {FORMAT "\n" ROW "\n" COLUMNS "\n", HEADING "\n" ROW "\n", 1},
        {COLUMNS "\n" ROW "\n", HEADING "\n" ROW "\n", 1},
        {HEADING "\tnotes\nbricks\tcampaign\teasy\t\tpoints\t\te\t10\t1\t\t\tlucky\n", "lucky", 1},
        {HEADING "\nbricks\tcampaign\teasy\t\tpoints\t\te\t1,050\t1\n", "1,050", 1},
        {HEADING "\r\nbricks\tcampaign\teasy\t\tpoints\t\te\t10\t1\t2026-01-02 13:45:00", "13:45",
         1},
        {HEADING "\nbricks\tcampaign\teasy\t\tpoints\t\te\tten\t1\n", "ten", 0},
    };
    struct table_top *top = win_honestly();
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        sandbox_enter();
        sandbox_write(SCORES, tables[i].text);
        open_hosted("ann");
        ck_assert_uint_eq(store_add_score(&store, &top->run), 1);
        assert_contains(sandbox_read(SCORES), "\tann\t");
        assert_contains(sandbox_read(SCORES), tables[i].kept);
        ck_assert_uint_eq(count_scores(&store), tables[i].readable + 1);
        close_hosted();
        sandbox_leave();
    }
    top_close(top);
}
END_TEST

static void expect_entered_by_the_next_login(void)
{
    close_hosted();
    open_hosted("bob");
    assert_contains(sandbox_read(SCORES), "\tann\t");
    struct score_list list = all_scores(&store);
    ck_assert_uint_eq(list.count, 1);
    ck_assert_int_eq(audit_score(&store.scores, list.items, &store.trouble), AUDIT_SOUND);
    score_list_free(&list);
    close_hosted();
}

START_TEST(a_score_waits_for_a_damaged_table_to_be_mended)
{
    sandbox_enter();
    sandbox_write(SCORES, "my notes\n");
    struct table_top *top = win_honestly();
    open_hosted("ann");
    ck_assert_uint_eq(store_add_score(&store, &top->run), 1);
    sandbox_write(SCORES, "");
    expect_entered_by_the_next_login();
    top_close(top);
    sandbox_leave();
}
END_TEST

START_TEST(a_score_waits_for_a_lock_that_is_held)
{
    sandbox_enter();
    struct table_top *top = win_honestly();
    open_hosted("ann");
    int lock = lock_take(store.scores.folder, 0, &store.trouble);
    ck_assert_int_ge(lock, 0);
    if (fork() == 0)
        _exit(store_add_score(&store, &top->run) != 1 || !store_is_behind(&store));
    int status;
    ck_assert(wait(&status) > 0 && status == 0);
    ck_assert_str_eq(sandbox_read(SCORES), "");
    lock_release(lock);
    expect_entered_by_the_next_login();
    top_close(top);
    sandbox_leave();
}
END_TEST

START_TEST(a_score_waits_for_room_on_the_disk)
{
    sandbox_enter();
    struct table_top *top = win_honestly();
    open_hosted("ann");
    sandbox_set_disk_full(true);
    size_t standing = store_add_score(&store, &top->run);
    sandbox_set_disk_full(false);
    ck_assert(standing == 1 && store.scores.unwritten_count == 1);
    store_finish(&store);
    expect_entered_by_the_next_login();
    top_close(top);
    sandbox_leave();
}
END_TEST

static void expect_verdict(const struct score *score, const char *verdict)
{
    struct diagnostics diag = {0};
    ck_assert_int_eq(audit_score(&store.scores, score, &diag) == AUDIT_SOUND, !*verdict);
    assert_contains(diag_text(&diag), verdict);
    diag_free(&diag);
}

START_TEST(verifying_finds_a_forged_level_player_or_difficulty)
{
    sandbox_enter();
    open_hosted("ann");
    struct table_top *top = top_open("bricks", NULL, 1);
    top_step(top, (struct input){.buttons = BUTTON_A}, 300);
    ck_assert_uint_eq(store_add_score(&store, &top->run), 1);
    top->run.attempt.segment->difficulty = DIFFICULTY_HARD;
    top->run.game_id = 2;
    ck_assert_uint_eq(store_add_score(&store, &top->run), 1);
    struct score_list list = all_scores(&store);
    expect_verdict(&list.items[0], "");
    expect_verdict(&list.items[1], "tuning is not that of its course and difficulty");

    struct score forged = list.items[0];
    forged.level = 24;
    expect_verdict(&forged, "ends on another level");

    struct phrase honest = score_book_find_replay(&store.scores, list.items);
    forged = list.items[0];
    field_fit_text(forged.player, sizeof forged.player, "bob");
    expect_verdict(&forged, "another player's");
    sandbox_write("arcade/renames.tsv", "ricotty-renames\t1\nold\tnew\nann\tcy\ncy\tbob\n");
    expect_verdict(&forged, "");
    home_remove(store.scores.folder, honest.text);
    expect_verdict(list.items, "ann's score of");
    score_list_free(&list);
    top_close(top);
    close_hosted();
    sandbox_leave();
}
END_TEST

START_TEST(the_drafts_of_a_dead_process_are_swept_and_those_of_a_live_one_are_not)
{
    sandbox_enter();
    pid_t dead = fork();
    if (dead == 0)
        _exit(0);
    ck_assert_int_eq(wait(NULL), dead);
    struct phrase left = text_format(SCORES ".%d~", (int)dead);
    struct phrase in_use = text_format(SCORES ".%d~", (int)getpid());
    sandbox_write(left.text, "x");
    sandbox_write(in_use.text, "x");
    open_hosted("ann");
    ck_assert_str_eq(sandbox_read(left.text), "");
    ck_assert_str_eq(sandbox_read(in_use.text), "x");
    close_hosted();
    sandbox_leave();
}
END_TEST

START_TEST(a_stale_save_does_not_hide_the_loss_of_the_final_score)
{
    sandbox_enter();
    open_hosted("ann");
    struct table_top *top = top_open("bricks", NULL, 1);
    struct saved_run saved = saved_run_none(home.data);
    top_step(top, (struct input){.buttons = BUTTON_A}, 5);
    store_save_run(&store, &saved, &top->run, false);
    top_step(top, (struct input){.buttons = BUTTON_A}, 300);
    sandbox_set_disk_full(true);
    store_end_run(&store, &saved, &top->run);
    store_finish(&store);
    sandbox_set_disk_full(false);
    assert_contains(diag_text(&store.trouble),
                    "campaign, normal could not be written, and is lost");
    top_close(top);
    close_hosted();
    sandbox_leave();
}
END_TEST

START_TEST(a_table_with_too_many_rows_reads_as_its_best_thousand_that_are_sound)
{
    enum { ROWS = 3 * SCORES_PER_BOARD };
    struct buffer text = {0};
    buffer_add_text(&text, HEADING "\n");
    for (int i = 0; i < ROWS; i++) {
        int value = i * 7 % ROWS + 1;
        buffer_format(&text, "bricks\tcampaign\tnormal\t\tpoints\t\tp%d\t%d\t%s\n", i, value,
                      value == ROWS ? "bad" : "1");
        buffer_add_text(&text, ROW "\n");
    }
    sandbox_enter();
    sandbox_write(SCORES, text.bytes);
    open_hosted("ann");
    struct table_top *top = top_open("bricks", NULL, 1);
    struct score_list list = {0};
    ck_assert(score_book_read_for(&store.scores, &top->run.recording, &list, &store.trouble));
    ck_assert_uint_eq(list.count, SCORES_PER_BOARD);
    for (int i = 0; i < SCORES_PER_BOARD; i++)
        EXPECT(list.items[i].value == ROWS - 1 - i, "%d at %d", list.items[i].value, i);
    ((struct play *)top->run.attempt.state)->score = ROWS - 2;
    ck_assert_uint_eq(store_add_score(&store, &top->run), 3);
    assert_contains(sandbox_read(SCORES), "\tann\t");
    score_list_free(&list);
    buffer_free(&text);
    top_close(top);
    close_hosted();
    sandbox_leave();
}
END_TEST

/* The table is its one row with `old` replaced, and then that row as it was if it `stays`. */
static struct audit_counts audit_changed(const char *row, const char *old, const char *new,
                                         bool stays)
{
    const char *at = strstr(row, old);
    struct buffer text = {0};
    struct diagnostics diag = {0};
    ck_assert_ptr_nonnull(at);
    buffer_format(&text, HEADING "\n%.*s%s%s%s", (int)(at - row), row, new, at + strlen(old),
                  stays ? row : "");
    sandbox_write(SCORES, text.bytes);
    struct score_list all = all_scores(&store);
    struct audit_counts counts = audit_scores(&store.scores, &all, &all, &diag);
    score_list_free(&all);
    diag_free(&diag);
    buffer_free(&text);
    return counts;
}

START_TEST(a_row_that_was_relabelled_or_copied_fails_and_one_with_no_replay_does_not)
{
    sandbox_enter();
    open_hosted("ann");
    struct table_top *top = top_open("bricks", NULL, 1);
    top_step(top, (struct input){.buttons = BUTTON_A}, 300);
    ck_assert_uint_eq(store_add_score(&store, &top->run), 1);
    struct phrase row = text_format("%s", sandbox_read(SCORES) + strlen(HEADING "\n"));
    static const char *const forgeries[][2] = {{"normal", "hard"},
                                               {"ann\t", "ann\t9"},
                                               {"campaign", "arcade/campaign"},
                                               {"\t\tpoints", "\tshrink\tpoints"},
                                               {"\tr0", "\tr1"},
                                               {"\tr0000000000000000", "\t"}};
    for (size_t i = 0; i < COUNT_OF(forgeries); i++)
        ck_assert_msg(
            audit_changed(row.text, forgeries[i][0], forgeries[i][1], false).of[AUDIT_FAILED] == 1,
            "%s passes", forgeries[i][1]);
    for (int is_exact = 0; is_exact <= 1; is_exact++) {
        struct audit_counts counts =
            audit_changed(row.text, "normal", is_exact ? "normal" : "hard", true);
        ck_assert(counts.of[AUDIT_SOUND] == 1 && counts.of[AUDIT_FAILED] == 1);
    }
    score_book_trim_replays(&store.scores, 0);
    ck_assert_uint_eq(audit_changed(row.text, "", "", false).of[AUDIT_NO_REPLAY], 1);
    top_close(top);
    close_hosted();
    sandbox_leave();
}
END_TEST

START_TEST(all_that_is_new_in_a_kiosk_is_as_open_as_its_folder_whatever_the_umask)
{
    static const struct {
        const char *name;
        mode_t mode;
    } made[] = {{"players", 0775},           {"players/ann", 0775},
                {"players/ann/saved", 0775}, {"players/ann/saved/bricks-level.replay", 0664},
                {"pending", 0775},           {"replays", 0775},
                {"scores.tsv", 0664},        {"lock", 0664}};
    sandbox_enter();
    ck_assert(mkdir(sandbox_path("arcade").text, 0) == 0 &&
              chmod(sandbox_path("arcade").text, 0775) == 0);
    mode_t usual = umask(077);
    open_hosted("ann");
    struct table_top *top = win_honestly();
    struct saved_run saved = saved_run_none(home.data);
    store_save_run(&store, &saved, &top->run, false);
    store_add_score(&store, &top->run);
    umask(usual);
    for (size_t i = 0; i < COUNT_OF(made); i++) {
        struct stat status = {0};
        stat(sandbox_path(text_format("arcade/%s", made[i].name).text).text, &status);
        EXPECT((status.st_mode & 0777) == made[i].mode, "%s is %o", made[i].name, status.st_mode);
    }
    saved_run_close(&saved);
    top_close(top);
    close_hosted();
    sandbox_leave();
}
END_TEST

SUITE(score_book, a_table_as_people_leave_it_takes_a_new_score_and_loses_nothing,
      a_score_waits_for_a_damaged_table_to_be_mended, a_score_waits_for_a_lock_that_is_held,
      a_score_waits_for_room_on_the_disk, verifying_finds_a_forged_level_player_or_difficulty,
      the_drafts_of_a_dead_process_are_swept_and_those_of_a_live_one_are_not,
      scores_that_a_spreadsheet_has_sorted_are_put_in_order,
      fifty_players_finishing_at_once_lose_no_score_and_all_verify,
      a_stale_save_does_not_hide_the_loss_of_the_final_score,
      a_table_with_too_many_rows_reads_as_its_best_thousand_that_are_sound,
      a_row_that_was_relabelled_or_copied_fails_and_one_with_no_replay_does_not,
      all_that_is_new_in_a_kiosk_is_as_open_as_its_folder_whatever_the_umask)
