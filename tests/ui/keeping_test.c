/* What play keeps, and what it asks before giving anything up. */
#include <sys/stat.h>

#include "base/memory.h"
#include "store/audit.h"
#include "store/replays.h"
#include "ui/driver.h"
#include "ui/play/session.h"

#define DATA ".local/share/ricotty/"

static struct run *run_in_play(void)
{
    return &((struct session *)app.screens[app.depth - 1])->run;
}

START_TEST(only_a_game_that_is_played_after_a_yes_replaces_a_saved_run)
{
    sandbox_enter();
    start();
    type("\n\n ll");
    leave_to_title();
    char *saved = memory_copy_text(sandbox_read(DATA "saved/bricks.replay"));
    char *last = memory_copy_text(sandbox_read(DATA "last.replay"));
    ck_assert(*saved && *last);

    choose("Play bricks");
    type("\n");
    assert_contains(screen_text(), "Replace your saved run?");
    type("y");
    for (int column = 10; column < 40; column++) {
        screen_text();
        app_key(&app, (struct key){.kind = KEY_MOTION, .column = column, .row = 10});
        wait_ticks(20);
    }
    leave_to_title();
    ck_assert_str_eq(sandbox_read(DATA "saved/bricks.replay"), saved);
    ck_assert_str_eq(sandbox_read(DATA "last.replay"), last);

    choose("Play bricks");
    type("\ny h");
    leave_to_title();
    ck_assert_str_ne(sandbox_read(DATA "saved/bricks.replay"), saved);
    ck_assert_str_eq(sandbox_read(DATA "saved/bricks+2.replay"), "");
    struct stat status;
    ck_assert_int_eq(stat(sandbox_path(".local/share").text, &status), 0);
    ck_assert_int_eq(status.st_mode & 0777, 0700);
    free(saved);
    free(last);
    stop();
    sandbox_leave();
}
END_TEST

START_TEST(enter_at_that_question_continues_the_saved_run)
{
    sandbox_enter();
    start();
    type("\n\n llp");
    uint32_t tick = run_play(run_in_play())->tick;
    leave_to_title();
    choose("Play bricks");
    type("\n\n");
    assert_contains(screen_text(), "Paused");
    ck_assert_uint_eq(run_play(run_in_play())->tick, tick);
    stop();
    sandbox_leave();
}
END_TEST

START_TEST(backspace_as_the_first_key_asks_too)
{
    sandbox_enter();
    start();
    choose("Play brawl");
    type("\n");
    wait_ticks(100);
    type("\b");
    assert_contains(screen_text(), "Rewind?");
    ck_assert_int_eq(run_in_play()->rank, RANK_RANKED);
    stop();
    sandbox_leave();
}
END_TEST

START_TEST(a_run_stops_ranking_at_its_second_send_back_and_its_score_stands)
{
    struct buffer level = {0};
    buffer_add_text(&level, "game\tbricks\nlives.start\t9\ngrid\n");
    for (int i = 0; i < 3 * 20; i++)
        buffer_format(&level, "%d%c",
                      i / 20 == 1   ? 54
                      : i / 20 == 0 ? 13
                                    : 20,
                      i % 20 == 19 ? '\n' : '\t');
    sandbox_enter();
    sandbox_write(DATA "levels/loop.tsv", level.bytes);
    start();
    type("\nk\n");
    for (int i = 0; i < 20000 && run_in_play()->rank == RANK_RANKED; i++) {
        run_in_play()->is_paused = false;
        type(i % 7 < 3 ? " h" : " l");
    }
    ck_assert_int_eq(run_in_play()->rank, RANK_LOOP);
    ck_assert_uint_eq(run_count_send_backs(run_in_play()), 2);
    struct score_list list = all_scores(&store);
    bool stands = false;
    for (size_t i = 0; i < list.count; i++) {
        stands |= list.items[i].value == run_play(run_in_play())->score;
        ck_assert_int_eq(audit_score(&store.scores, &list.items[i], &store.trouble), AUDIT_SOUND);
    }
    ck_assert(stands);
    score_list_free(&list);
    buffer_free(&level);
    stop();
    sandbox_leave();
}
END_TEST

static struct segment last_saved(const char *name)
{
    struct recording recording;
    ck_assert(replays_load(home.data, name, games_all, &recording, &store.trouble));
    struct segment facts = {.rank = recording_last(&recording)->rank,
                            .ticks = recording_last(&recording)->ticks};
    recording_free(&recording);
    return facts;
}

static void shoot_in_merge(void)
{
    choose("Play merge");
    type("\n ");
    for (int i = 0; i < 60 * TICKS_PER_SECOND && app_is_moving(&app); i++)
        wait_ticks(1);
}

START_TEST(a_game_is_saved_when_it_comes_to_rest)
{
    sandbox_enter();
    start();
    shoot_in_merge();
    ck_assert(!app_is_moving(&app));
    ck_assert_uint_eq(last_saved("saved/merge.replay").ticks, run_play(run_in_play())->tick);
    stop();
    sandbox_leave();
}
END_TEST

START_TEST(a_lost_rank_is_saved_before_the_next_tick)
{
    static const struct {
        const char *key;
        enum rank rank;
    } costs[] = {{"c", RANK_BOT}, {"\b", RANK_REWIND}, {"G", RANK_CHEATS}};
    for (size_t i = 0; i < COUNT_OF(costs); i++) {
        sandbox_enter();
        start();
        shoot_in_merge();
        type(costs[i].key);
        app_key(&app, (struct key){.kind = KEY_PRESS, .code = 'y'});
        ck_assert_int_eq(last_saved("saved/merge.replay").rank, costs[i].rank);
        stop();
        sandbox_leave();
    }
}
END_TEST

/* Its checksum is sound, but its seed is not the one that it was played with. */
static void write_run_that_differs(const char *name)
{
    struct table_top *top = top_open("bricks", NULL, 1);
    struct buffer text = {0};
    top_step(top, (struct input){.buttons = BUTTON_A}, 300);
    recording_last(run_recording(&top->run))->seed++;
    ck_assert(replay_write(&top->run.recording, 0, &text));
    sandbox_write(name, text.bytes);
    buffer_free(&text);
    top_close(top);
}

START_TEST(a_saved_run_that_does_not_play_out_is_set_aside_and_the_new_game_stays)
{
    sandbox_enter();
    write_run_that_differs(DATA "saved/bricks.replay");
    start();
    choose("Play bricks");
    type("\n");
    size_t depth = app.depth;
    type("\n");
    ck_assert_uint_eq(app.depth, depth);
    assert_contains(buffer_text(&app.notice), "does not play out");
    ck_assert(!strstr(screen_text(), "Replace your saved run?"));
    ck_assert_str_ne(sandbox_read(DATA "saved/bricks.replay.aside"), "");
    stop();
    sandbox_leave();
}
END_TEST

START_TEST(an_ended_run_whose_score_cannot_be_entered_is_not_removed)
{
    sandbox_enter();
    write_run_that_differs(DATA "saved/0.ended");
    start();
    assert_contains(diag_text(&store.trouble), "does not play out");
    ck_assert_str_ne(sandbox_read(DATA "saved/0.ended.aside"), "");
    stop();
    sandbox_leave();
}
END_TEST

START_TEST(what_a_full_disk_refused_is_written_at_exit_or_else_named_as_lost)
{
    for (int stays_full = 0; stays_full <= 1; stays_full++) {
        sandbox_enter();
        start();
        sandbox_set_disk_full(true);
        type("\n\n llq");
        sandbox_set_disk_full(stays_full);
        store_finish(&store);
        sandbox_set_disk_full(false);
        const char *said = diag_text(&store.trouble);
        ck_assert_int_eq(strstr(said, "your run of bricks could not be written") != NULL,
                         stays_full);
        ck_assert_int_eq(strstr(said, "your last run could not be written") != NULL, stays_full);
        ck_assert_int_eq(!*sandbox_read(DATA "saved/bricks.replay"), stays_full);
        ck_assert_int_eq(!*sandbox_read(DATA "last.replay"), stays_full);
        stop();
        sandbox_leave();
    }
}
END_TEST

SUITE(keeping, only_a_game_that_is_played_after_a_yes_replaces_a_saved_run,
      enter_at_that_question_continues_the_saved_run, backspace_as_the_first_key_asks_too,
      a_run_stops_ranking_at_its_second_send_back_and_its_score_stands,
      a_game_is_saved_when_it_comes_to_rest, a_lost_rank_is_saved_before_the_next_tick,
      a_saved_run_that_does_not_play_out_is_set_aside_and_the_new_game_stays,
      an_ended_run_whose_score_cannot_be_entered_is_not_removed,
      what_a_full_disk_refused_is_written_at_exit_or_else_named_as_lost)
