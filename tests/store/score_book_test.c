#include <sys/wait.h>
#include <unistd.h>

#include "run/solve.h"
#include "store/audit.h"
#include "store/lock.h"
#include "store/replays.h"
#include "support.h"

#define SCORES "arcade/scores.tsv"
#define HEADING \
    "ricotty-"  \
    "scores\t1\ngame\tcourse\tdifficulty\tchoices\tunit\ttitle\tplayer\tvalue\tlevel\tdate\trun"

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

    audit_trim_replays(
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

SUITE(score_book, scores_that_a_spreadsheet_has_sorted_are_put_in_order,
      fifty_players_finishing_at_once_lose_no_score_and_all_verify)
