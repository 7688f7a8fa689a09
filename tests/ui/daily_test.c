/* The daily challenge and the endless courses, as a player meets them. */
#include "run/solve.h"
#include "store/calendar.h"
#include "ui/booth.h"
#include "ui/play/session.h"

static struct session *session_of(struct booth *booth)
{
    struct screen *screen = booth->app.screens[booth->app.depth - 1];
    ck_assert(screen->type->draw == session_draw);
    return (struct session *)screen;
}

/* The solver's moves, as if they were the player's. */
static void win_level(struct booth *booth)
{
    struct session *session = session_of(booth);
    enum rank rank = session->run.rank;
    ck_assert(solve_level(&session->run, (struct solve_options){0}).is_won);
    session->run.rank = rank;
    session_notice_end(session, &booth->app);
    booths_wait(2);
    session_end_parade(session);
}

static void write_results(const int32_t *days_ago, size_t count)
{
    struct buffer text = {0};
    buffer_add_text(&text, "ricotty-dailies\t1\ndate\tgame\tbest\tmedal\ttries\n");
    for (size_t i = 0; i < count; i++)
        buffer_format(&text, "%s\tmerge\t500\tbronze\t2\n",
                      date_format(calendar_today() - days_ago[i]).text);
    sandbox_write("kiosk/players/ann/dailies.tsv", text.bytes);
    buffer_free(&text);
}

START_TEST(a_daily_gives_a_medal_a_streak_a_table_and_a_result_to_paste)
{
    sandbox_enter();
    write_results((const int32_t[]){1, 2, 4}, 3);
    struct booth *ann = booth_open("ann");
    assert_contains(booth_text(ann), "streak 2");
    booth_choose(ann, "Daily challenge");
    assert_contains(booth_text(ann), "keep it going");
    booth_choose(ann, "bricks");
    for (size_t level = 0; level < session_of(ann)->run.course->count; level++) {
        booth_type(ann, level ? "\n" : "");
        win_level(ann);
    }
    assert_contains(booth_text(ann), "The daily of");
    assert_contains(booth_text(ann), "3 days");
    assert_contains(booth_text(ann), "leave and share");
    /* Its own first levels are nothing to beat. */
    ck_assert_ptr_null(strstr(booth_text(ann), "Beats your"));
    int32_t score = run_play(&session_of(ann)->run)->score;
    ck_assert_int_eq(session_of(ann)->card.result.value, score);
    booth_type(ann, "q");
    assert_contains(booth_text(ann), text_format("%d  ann", score).text);
    booth_type(ann, "c");
    assert_contains(booth_text(ann), text_format("ricotty daily %s, streak 3\nbricks %8d  [",
                                                 date_format(calendar_today()).text, score)
                                         .text);
    ck_assert_uint_eq(ann->store.progress.all.count + ann->store.records.all.count, 0);
    booth_close(ann);
    sandbox_leave();
}
END_TEST

START_TEST(a_continued_daily_does_not_beat_its_own_first_part)
{
    sandbox_enter();
    struct booth *ann = booth_open("ann");
    booth_choose(ann, "Daily challenge");
    booth_choose(ann, "bricks");
    win_level(ann);
    booth_type(ann, "qq");
    booth_choose(ann, "Continue");
    booth_await(ann, "next level", 5);
    while (!run_is_finished(&session_of(ann)->run)) {
        booth_type(ann, "\n");
        win_level(ann);
    }
    assert_contains(booth_text(ann), "The daily of");
    ck_assert_ptr_null(strstr(booth_text(ann), "Beats your"));
    booth_close(ann);
    sandbox_leave();
}
END_TEST

START_TEST(the_days_best_is_the_next_players_ghost_and_each_has_one_row)
{
    sandbox_enter();
    struct booth *players[] = {booth_open("ann"), booth_open("bob")};
    for (size_t i = 0; i < COUNT_OF(players); i++) {
        players[i]->app.request.difficulty = i ? DIFFICULTY_EASY : DIFFICULTY_HARD;
        booth_choose(players[i], "Daily challenge");
        booth_choose(players[i], "bee");
        ck_assert_str_eq(session_of(players[i])->race.rival_name, i ? "Best" : "Bronze");
        win_level(players[i]);
    }
    booth_type(players[0], "r");
    win_level(players[0]);
    ck_assert_uint_eq(count_scores(&players[0]->store), 2);
    booth_close(players[0]);
    booth_close(players[1]);
    sandbox_leave();
}
END_TEST

START_TEST(another_days_daily_is_not_ranked)
{
    sandbox_enter();
    struct booth *ann = booth_open("ann");
    ann->app.request.has_day = true;
    ann->app.request.day = calendar_today() + 1;
    play_open_named(&ann->app, game_find(games_all, "merge"), COURSE_DAILY);
    win_level(ann);
    assert_contains(booth_text(ann), "it is another day's");
    ck_assert_uint_eq(count_scores(&ann->store) + ann->store.dailies.all.count, 0);
    booth_close(ann);
    sandbox_leave();
}
END_TEST

START_TEST(a_second_window_never_lowers_the_days_best)
{
    sandbox_enter();
    struct booth *windows[] = {booth_open("ann"), booth_open("ann")};
    const struct game *bricks = game_find(games_all, "bricks");
    play_open_named(&windows[0]->app, bricks, COURSE_DAILY);
    win_level(windows[0]);
    int32_t best = run_play(&session_of(windows[0])->run)->score;
    play_open_named(&windows[1]->app, bricks, COURSE_DAILY);
    struct run *run = &session_of(windows[1])->run;
    store_keep_daily(&windows[1]->store, run, &(struct result){.value = 10});
    ck_assert_int_eq(dailies_find(&windows[1]->store.dailies, bricks, run->course->day).best, best);
    booth_close(windows[0]);
    booth_close(windows[1]);
    sandbox_leave();
}
END_TEST

START_TEST(a_streak_ends_with_a_day_missed)
{
    sandbox_enter();
    write_results((const int32_t[]){2, 3, -1}, 3);
    struct booth *ann = booth_open("ann");
    ck_assert_int_eq(dailies_count_streak(&ann->store.dailies, calendar_today()), 0);
    ck_assert_int_eq(dailies_count_streak(&ann->store.dailies, calendar_today() - 1), 2);
    booth_close(ann);
    sandbox_leave();
}
END_TEST

START_TEST(endless_is_continued_where_it_was_and_retried_from_the_start)
{
    sandbox_enter();
    struct booth *ann = booth_open("ann");
    booth_set(ann, "Endless", "brawl");
    booth_choose(ann, "Endless");
    win_level(ann);
    booth_type(ann, "\n q");
    booth_choose(ann, "Continue");
    ck_assert_uint_eq(session_of(ann)->run.index, 1);
    booth_type(ann, "ry");
    ck_assert_uint_eq(session_of(ann)->run.index, 0);
    struct score_list scores = all_scores(&ann->store);
    ck_assert_uint_eq(scores.count, 1);
    ck_assert_str_eq(scores.items[0].board.course, "endless/campaign");
    score_list_free(&scores);
    booth_close(ann);
    sandbox_leave();
}
END_TEST

SUITE(daily, a_daily_gives_a_medal_a_streak_a_table_and_a_result_to_paste,
      a_continued_daily_does_not_beat_its_own_first_part,
      the_days_best_is_the_next_players_ghost_and_each_has_one_row,
      another_days_daily_is_not_ranked, a_second_window_never_lowers_the_days_best,
      a_streak_ends_with_a_day_missed, endless_is_continued_where_it_was_and_retried_from_the_start)
