/* Guests of one kiosk: the lobby, watching, and what they are and are not told. */
#include "store/rulings.h"
#include "ui/booth.h"

static struct booth *ann, *bob;

static void enter(void)
{
    sandbox_enter();
    ann = booth_open("ann");
    bob = booth_open("bob");
}

static void leave(void)
{
    if (ann)
        booth_close(ann);
    booth_close(bob);
    sandbox_leave();
}

static struct run *run_of(struct booth *booth)
{
    struct screen *screen = booth->app.screens[booth->app.depth - 1];
    ck_assert(screen->type->stage);
    return screen->type->stage(screen).run;
}

static void play(struct booth *booth, const char *game, const char *course)
{
    play_open_named(&booth->app, game_find(games_all, game), course);
    booth_type(booth, " >> <^ V");
}

static void score_in_bricks(struct booth *booth, const char *course)
{
    play(booth, "bricks", course);
    for (int i = 0; i < 100 && run_play(run_of(booth))->score == 0; i++)
        booth_type(booth, " ");
    ck_assert_int_gt(run_play(run_of(booth))->score, 0);
}

static void watch_ann(void)
{
    booth_choose(bob, "Lobby");
    booth_choose(bob, "ann");
}

/* The figure after that label. */
static void assert_both_see(const char *label)
{
    const char *own = strstr(booth_text(ann), label);
    ck_assert_ptr_nonnull(own);
    const char *figure = text_after_blanks(own + strlen(label));
    assert_contains(
        booth_text(bob),
        text_format("%.*s", (int)(figure - own) + (int)strcspn(figure, " \n"), own).text);
}

START_TEST(the_lobby_shows_the_message_the_players_the_open_games_and_the_leaders)
{
    enter();
    sandbox_write("kiosk/motd.txt", "\xef\xbb\xbf"
                                    "Cup on Friday %s\033[2J\r\n\r\nBe\tnice\r\n");
    score_in_bricks(ann, COURSE_DAILY);
    int32_t score = run_play(run_of(ann))->score;
    booth_type(ann, "q");
    play(ann, "brawl", COURSE_ARCADE);
    struct booth *cy = booth_open("cy");
    booth_choose(cy, "Two players");
    booth_set(cy, "With", "another terminal");
    booth_type(cy, "\n");

    booth_choose(bob, "Lobby");
    const char *text = booth_text(bob);
    assert_contains(text, "Cup on Friday %s?[2J\n  Be nice\n");
    assert_contains(text, "ann          brawl: Arcade 1");
    assert_contains(text, "Join cy");
    assert_contains(strstr(text, "bricks ann"), text_format("%d |", score).text);
    booth_close(cy);
    booths_wait(2 * TICKS_PER_SECOND);
    ck_assert_ptr_null(strstr(booth_text(bob), "cy"));
    assert_contains(booths_log.bytes, text_format("ann: scored %d in bricks, Daily", score).text);
    leave();
}
END_TEST

START_TEST(a_watcher_joins_any_game_in_mid_play_and_follows_it_through_rewinds_and_menus)
{
    enter();
    for (game_list game = games_all; *game; game++) {
        play(ann, (*game)->name, COURSE_ARCADE);
        if (game == games_all)
            watch_ann();
        booth_type(ann, "> ^ <");
        assert_contains(booth_text(ann), "1 watching");
        ck_assert_ptr_null(strstr(booth_text(bob), "Tuning in"));
        assert_both_see(text_equals((*game)->name, "bee") ? "Time" : "Score");
        booth_type(ann, "\by> ");
        booths_wait(3 * TICKS_PER_SECOND); /* past a checkpoint */
        assert_contains(booth_text(bob), "LIVE: ann");
        booth_type(ann, "q");
        assert_contains(booth_text(bob), "ann is in the menus");
    }
    booth_close(ann);
    ann = NULL;
    booths_wait(2);
    assert_contains(booth_text(bob), "ann has left");
    leave();
}
END_TEST

START_TEST(a_watcher_who_takes_nothing_costs_the_player_nothing)
{
    enter();
    play(ann, "brawl", COURSE_ARCADE);
    watch_ann();
    bob->is_frozen = true;
    for (int i = 0; i < 300; i++)
        booth_type(ann, i % 2 ? "^" : "V");
    ck_assert_uint_gt(run_play(run_of(ann))->tick, 3000);
    ck_assert_uint_lt(ann->app.presence->spectators->peer.out.size, 1000);
    bob->is_frozen = false;
    booths_wait(TICKS_PER_SECOND);
    assert_both_see("Lives");
    leave();
}
END_TEST

START_TEST(a_player_can_refuse_watchers_also_for_their_match)
{
    enter();
    struct booth *cy = booth_open("cy");
    booth_choose(ann, "Two players");
    booth_set(ann, "With", "another terminal");
    booth_type(ann, "\n");
    booth_await(cy, "Join ann", 2);
    booth_choose(cy, "Join ann");
    watch_ann();
    assert_contains(booth_text(cy), "1 watching");
    booth_type(ann, "\n");
    booth_type(cy, "\np");
    booth_choose(cy, "Settings");
    booth_choose(cy, "Watchers");
    assert_contains(booth_text(bob), "ann is not taking watchers");
    booths_wait(3 * TICKS_PER_SECOND);
    booth_type(bob, "x");
    assert_contains(booth_text(bob), "private");
    booth_choose(bob, "ann");
    assert_contains(booth_text(bob), "ann is not taking watchers");
    ck_assert_ptr_null(strstr(booth_text(ann), "watching"));
    booth_close(cy);
    leave();
}
END_TEST

START_TEST(a_guest_sees_no_path_and_the_operator_all)
{
    sandbox_enter();
    sandbox_write("kiosk/players/ann/progress.tsv", "nonsense\n");
    sandbox_write("kiosk/players/ann/saved/bricks.replay", "nonsense\n");
    sandbox_write("kiosk/levels/bad.tsv", "game\tbricks\n\nnonsense\n");
    ann = booth_open("ann");
    bob = booth_open("bob");
    struct buffer seen = {0};
    buffer_add_text(&seen, booth_text(ann));
    booth_choose(ann, "Continue");
    buffer_add_text(&seen, booth_text(ann));
    booths_wait(3 * TICKS_PER_SECOND);
    booth_choose(ann, "Play bricks");
    booth_type(ann, "^\n");
    buffer_add_text(&seen, booth_text(ann));
    sandbox_set_disk_full(true);
    play(ann, "bricks", COURSE_ARCADE);
    booth_type(ann, "p");
    sandbox_set_disk_full(false);
    buffer_add_text(&seen, booth_text(ann));

    static const char *const shown[] = {"progress.tsv:1", "bricks.replay:1",
                                        "bad.tsv:", "trouble with its disk"};
    for (size_t i = 0; i < COUNT_OF(shown); i++)
        ck_assert_msg(strstr(seen.bytes, shown[i]), "%s was not shown", shown[i]);
    ck_assert(!strstr(seen.bytes, "kiosk/") && !strstr(seen.bytes, "players/") &&
              !strstr(seen.bytes, "saved/") && !strstr(seen.bytes, "levels/"));
    assert_contains(booths_log.bytes, "kiosk/players/ann/progress.tsv:1");
    assert_contains(booths_log.bytes, "bricks.replay:1");
    assert_contains(booths_log.bytes, "bricks-arcade.replay: error: cannot write it");
    buffer_free(&seen);
    leave();
}
END_TEST

START_TEST(a_removed_score_and_a_banned_players_never_come_back)
{
    struct diagnostics diag = {0};
    enter();
    score_in_bricks(ann, COURSE_ARCADE);
    booth_type(ann, "q");
    struct score_list scores = all_scores(&ann->store);
    ck_assert(scores.count == 1 && score_book_remove(&bob->store.scores, &scores, &diag));
    booth_choose(ann, "Continue");
    booth_type(ann, "p    q");

    score_in_bricks(bob, COURSE_ARCADE);
    ck_assert(rulings_ban(bob->home.shared, "bob", true, &diag));
    booth_type(bob, "q");
    ck_assert_uint_eq(count_scores(&ann->store), 0);
    score_in_bricks(ann, COURSE_ENDLESS);
    booth_type(ann, "q");
    ck_assert_uint_eq(count_scores(&ann->store), 1);
    score_list_free(&scores);
    leave();
}
END_TEST

START_TEST(a_ban_ends_even_a_session_that_has_no_door)
{
    struct diagnostics diag = {0};
    sandbox_enter();
    sandbox_write("kiosk/sessions", "in the way");
    ann = booth_open("ann");
    bob = booth_open("bob");
    booths_wait(1);
    ck_assert(rulings_ban(ann->home.shared, "ann", true, &diag));
    booths_wait(4 * TICKS_PER_SECOND);
    ck_assert(app_is_over(&ann->app) && !app_is_over(&bob->app));
    leave();
}
END_TEST

START_TEST(a_crowd_gets_fewer_frames_for_as_long_as_it_lasts)
{
    enter();
    ann->app.presence->crowd = 3;
    booths_wait(1);
    ck_assert_int_eq(app_frame_rate(&ann->app), 30);
    struct booth *cy = booth_open("cy");
    booths_wait(6 * TICKS_PER_SECOND);
    ck_assert_int_eq(app_frame_rate(&ann->app), 20);
    booth_close(cy);
    booths_wait(6 * TICKS_PER_SECOND);
    ck_assert_int_eq(app_frame_rate(&ann->app), 30);
    leave();
}
END_TEST

START_TEST(a_full_folder_takes_no_more_runs_but_keeps_scores_and_can_be_freed)
{
    enter();
    score_in_bricks(ann, COURSE_ARCADE);
    booth_type(ann, "q");
    ann->store.disk_cap = file_measure_folder(ann->home.data);
    score_in_bricks(ann, COURSE_ENDLESS);
    booth_type(ann, "q");
    assert_contains(diag_text(&ann->store.trouble), "here are full");
    ck_assert(!home_size(ann->home.data, "saved/bricks-endless.replay"));
    ck_assert(!store_has_kept_runs(&ann->store));
    ck_assert_uint_eq(count_scores(&ann->store), 2);

    booth_choose(ann, "Continue");
    booth_type(ann, "ry");
    ck_assert(!home_size(ann->home.data, "saved/bricks-arcade.replay"));
    leave();
}
END_TEST

SUITE(lobby, the_lobby_shows_the_message_the_players_the_open_games_and_the_leaders,
      a_watcher_joins_any_game_in_mid_play_and_follows_it_through_rewinds_and_menus,
      a_watcher_who_takes_nothing_costs_the_player_nothing,
      a_player_can_refuse_watchers_also_for_their_match, a_guest_sees_no_path_and_the_operator_all,
      a_removed_score_and_a_banned_players_never_come_back,
      a_ban_ends_even_a_session_that_has_no_door, a_crowd_gets_fewer_frames_for_as_long_as_it_lasts,
      a_full_folder_takes_no_more_runs_but_keeps_scores_and_can_be_freed)
