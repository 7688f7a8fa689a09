#include "store/store.h"

#include <sys/wait.h>
#include <unistd.h>

#include "run/solve.h"
#include "store/audit.h"
#include "store/replays.h"
#include "support.h"

#define SCORES ".local/share/ricotty/scores.tsv"
#define CONFIG ".config/ricotty/config.ini"
#define SAVED ".local/share/ricotty/saved/bricks.replay"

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
    struct claim claim = claim_look(&home, "saved/bricks.replay", (uint64_t)score);
    store_save_run(&store, &top->run, &claim);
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
    const struct score *scores = store.scores.records;
    ck_assert_uint_eq(store.scores.count, SCORES_PER_PLAYER);
    ck_assert(scores[0].value == 1200 && scores[9].value == 400);
    ck_assert_str_eq(scores[0].player, "cmd()??");
    ck_assert(store_is_cleared(&store, games_all[0], "01-first-wall.tsv"));
    struct paths replays = {0};
    file_list(sandbox_path(".local/share/ricotty/replays").text, (const char *[]){"", NULL},
              &replays, &store.trouble);
    ck_assert_uint_eq(replays.count, SCORES_PER_PLAYER);
    ck_assert_str_eq(diag_text(&store.trouble), "");
    paths_free(&replays);
    close_store();
    sandbox_leave();
}
END_TEST

START_TEST(a_damaged_or_newer_file_is_reported_and_kept)
{
    static const char *const files[][3] = {
        {SCORES, "ricotty-scores\t2\n", "scores.tsv:1:2: error: cell B1: format 2 is from a newer"},
        {SCORES, "ricotty-scores\t1\ngame\n", "the column 'course' is missing"},
        {SCORES, "", "should start with 'ricotty-scores'"},
        {CONFIG, "format = 2\n", "config.ini:1:10: error: this is format '2'"},
        {CONFIG, "[keys]\nleft = Lfet\n", "config.ini:2:8: error: cannot bind 'Lfet'"},
        {SAVED, "ricotty-replay 1\ngame bricks\ncourse campaign\nsegment\nrules 99\n",
         "rules 99 are from a newer ricotty"},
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

START_TEST(a_level_is_known_by_its_text_however_it_was_saved)
{
    struct source plain = source_of("a", "game\tbricks\n20\n");
    struct source saved = source_of("b", "\xef\xbb\xbfgame\tbricks\r\n20");
    struct source other = source_of("a", "game\tbricks\n10\n");
    ck_assert(text_equals_nocase(level_id(&plain, false).text, level_id(&saved, false).text));
    ck_assert(!text_equals_nocase(level_id(&plain, false).text, level_id(&other, false).text));
}
END_TEST

START_TEST(a_street_with_another_cast_has_another_board)
{
    struct table_top *top = top_open("game\tbrawl\nsize\t100\t5\nwave\t24\tlock\tthug\n", NULL, 1);
    struct board shipped = board_of(&top->run.recording);
    struct source cast[] = {source_of("cast/mine.txt", "art\n"), {0}};
    top->layers.cast = cast;
    ck_assert(run_new_game(&top->run, 0, 1));
    struct board own = board_of(&top->run.recording);
    ck_assert(!board_equals(&shipped, &own));
    top_close(top);
}
END_TEST

START_TEST(scores_that_a_spreadsheet_has_sorted_are_put_in_order)
{
    struct table_file scores = {.format = &scores_format};
    struct diagnostics diag = {0};
    const char *text =
        "ricotty-scores\t1\n"
        "game\tcourse\tdifficulty\tchoices\tunit\ttitle\tplayer\tvalue\tlevel\tdate\trun\n"
        "bricks\tcampaign\teasy\t\tpoints\t\te\t10\t1\n"
        "bee\tx\teasy\t\tticks\t\tb\t90\t1\n"
        "bricks\tcampaign\teasy\t\tpoints\t\tc\t30\t1\n"
        "bee\tx\teasy\t\tticks\t\ta\t80\t1\n"
        "bricks\tcampaign\teasy\t\tpoints\t\td\t30\t1\n";
    ck_assert(table_file_parse(&scores, source_of("scores.tsv", text), &diag));
    ck_assert_uint_eq(scores.count, 5);
    for (size_t i = 0; i < scores.count; i++)
        ck_assert_int_eq(((const struct score *)scores.records)[i].player[0], "abcde"[i]);
    table_file_free(&scores);
}
END_TEST

START_TEST(a_process_that_outlives_its_line_never_writes_over_a_newer_one)
{
    sandbox_enter();
    open_store("a");
    struct table_top *top = top_open("bricks", NULL, 1);
    top_step(top, (struct input){.dx = 1}, 7);
    struct claim old = claim_look(&home, "saved/bricks.replay", 1);
    ck_assert(store_save_run(&store, &top->run, &old));
    struct claim newer = claim_look(&home, "saved/bricks.replay", 2);
    top_step(top, (struct input){.dx = 1}, 2);
    ck_assert(store_save_run(&store, &top->run, &newer));
    top_step(top, (struct input){.dx = 1}, 2);
    ck_assert(!store_save_run(&store, &top->run, &old));
    store_forget_run(&store, &top->run, &old);
    ((struct play *)top->run.attempt.state)->outcome = OUTCOME_LOST;
    ck_assert(!store_save_run(&store, &top->run, &old));
    assert_contains(sandbox_read(SAVED), "finish 9 ");
    top_close(top);
    close_store();
    sandbox_leave();
}
END_TEST

static void open_hosted(const char *player)
{
    home_find_hosted(&home, sandbox_path("arcade").text, player);
    store_open(&store, &home, games_all, player);
}

START_TEST(fifty_players_finishing_at_once_lose_no_score_and_all_verify)
{
    enum { PLAYERS = 50 };
    sandbox_enter();
    struct table_top *top = top_open("game\tbricks\n.\t.\t20\n", NULL, 1);
    ck_assert(solve_level(&top->run, (struct solve_options){0}).is_won);
    top->run.rank = RANK_RANKED;
    for (int i = 0; i < PLAYERS; i++) {
        if (fork() != 0)
            continue;
        struct phrase name = text_format("p%d", i);
        open_hosted(name.text);
        _exit(store_add_score(&store, &top->run) == 0);
    }
    for (int status, i = 0; i < PLAYERS; i++)
        ck_assert(wait(&status) > 0 && status == 0);

    open_hosted("host");
    struct score *scores = store.scores.records;
    struct diagnostics diag = {0};
    ck_assert_uint_eq(store.scores.count, PLAYERS);
    for (int i = 0; i < PLAYERS; i++)
        ck_assert_int_eq(audit_score(&store.shared, games_all, &scores[i], &diag), AUDIT_SOUND);
    audit_trim_replays(&store.shared, &store.scores,
                       2 * home_size(store.shared.data, score_replay_name(scores).text));
    ck_assert_int_eq(audit_score(&store.shared, games_all, &scores[2], &diag), AUDIT_NO_REPLAY);
    struct score moved = scores[0];
    field_fit_text(moved.board.course, sizeof moved.board.course, "campaign");
    replays_keep(&store.shared, score_replay_name(&moved).text, games_all, run_recording(&top->run),
                 0, &diag);
    ck_assert_int_eq(audit_score(&store.shared, games_all, &moved, &diag), AUDIT_FAILED);
    scores[1].value++;
    ck_assert_int_eq(audit_score(&store.shared, games_all, &scores[1], &diag), AUDIT_FAILED);
    diag_free(&diag);
    top_close(top);
    close_store();
    sandbox_leave();
}
END_TEST

SUITE(store, a_street_with_another_cast_has_another_board,
      scores_that_a_spreadsheet_has_sorted_are_put_in_order,
      a_process_that_outlives_its_line_never_writes_over_a_newer_one,
      fifty_players_finishing_at_once_lose_no_score_and_all_verify,
      a_level_is_known_by_its_text_however_it_was_saved,
      the_ten_best_scores_persist_each_with_its_replay,
      a_damaged_or_newer_file_is_reported_and_kept,
      with_nowhere_to_write_there_is_one_notice_and_play_goes_on,
      settings_and_keys_persist_and_comments_survive)
