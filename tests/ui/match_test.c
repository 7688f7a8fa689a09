/* Two players, from the menu to the replay, in each kind of company. */
#include <sys/socket.h>

#include "peer/offers.h"
#include "run/replayer.h"
#include "store/audit.h"
#include "store/replays.h"
#include "ui/booth.h"
#include "ui/match/match.h"

#define COUNTDOWN (MATCH_COUNTS * MATCH_COUNT_TICKS)
#define SILENCE (PEER_SILENCE / 17 + 2)

static struct booth *ann, *bob;

static struct match *match_of(struct booth *booth)
{
    struct screen *screen = booth->app.screens[booth->app.depth - 1];
    ck_assert(screen->type->draw == match_draw);
    return (struct match *)screen;
}

static uint32_t tick_of(struct booth *booth)
{
    return run_play(&match_of(booth)->run)->tick;
}

static void start(struct booth *booth, const char *game, const char *partner)
{
    booth_choose(booth, "Two players");
    booth_set(booth, "With", partner);
    booth_set(booth, "Game", game);
    booth_type(booth, "\n");
}

static void get_ready(void)
{
    booth_type(ann, "\n");
    booth_type(bob, "\n");
    booths_wait(COUNTDOWN + 10);
}

static void meet(const char *game)
{
    sandbox_enter();
    ann = booth_open("ann");
    bob = booth_open("bob");
    start(ann, game, "another terminal");
    assert_contains(booth_text(ann), "Waiting for a second player");
    booth_await(bob, "Join ann", 2);
    booth_choose(bob, "Join ann");
    assert_contains(booth_text(ann), "bob");
}

static void part(void)
{
    booth_close(ann);
    booth_close(bob);
    sandbox_leave();
}

static void hammer(int rounds)
{
    static const char *const keys[] = {"<", ">", ">", "^", "V", " ", " ", "x"};
    struct rng rng = {7};
    for (int i = 0; i < 2 * rounds && !match_of(ann)->is_over; i++)
        booth_type(i % 2 ? ann : bob, keys[rng_between(&rng, 0, COUNT_OF(keys) - 1)]);
}

static void assert_in_step(void)
{
    booth_type(ann, "p");
    ck_assert_uint_eq(tick_of(ann), tick_of(bob));
    ck_assert(attempt_describe(&match_of(ann)->run.attempt, NULL) ==
              attempt_describe(&match_of(bob)->run.attempt, NULL));
}

static int count_inputs(struct booth *booth, int seat)
{
    const struct segment *segment = match_of(booth)->run.attempt.segment;
    int count = 0;
    for (size_t i = 0; i < segment->count; i++)
        count += segment->entries[i].kind == ENTRY_INPUT && segment->entries[i].seat == seat;
    return count;
}

static void assert_last_replay_verifies(const struct booth *booth)
{
    struct diagnostics diag = {0};
    struct recording recording;
    struct replayer replayer;
    ck_assert(replays_load(booth->home.data, REPLAYS_LAST, games_all, &recording, &diag));
    ck_assert_ptr_nonnull(recording.game->match);
    ck_assert(replayer_open(&replayer, &recording, (struct layers){0}, &diag));
    ck_assert(replayer_verify(&replayer, "last", &diag));
    replayer_close(&replayer);
    recording_free(&recording);
}

START_TEST(two_terminals_play_one_game_of_each_kind)
{
    for (game_list game = games_all; *game; game++) {
        meet((*game)->name);
        booth_type(ann, "\n");
        booths_wait(2 * COUNTDOWN);
        ck_assert_uint_eq(tick_of(ann), 0);
        get_ready();
        hammer(25);
        ck_assert_uint_gt(tick_of(bob), 300);
        ck_assert(count_inputs(ann, 0) > 5 && count_inputs(ann, 1) > 5);
        assert_in_step();
        booth_type(bob, "q");
        assert_contains(booth_text(ann), "bob has left");
        booth_choose(ann, "Leave");
        assert_last_replay_verifies(ann);
        assert_last_replay_verifies(bob);
        part();
    }
}
END_TEST

START_TEST(a_pause_stops_both_until_its_maker_is_ready)
{
    meet("bricks");
    get_ready();
    booth_type(bob, "p");
    uint32_t tick = tick_of(ann);
    assert_contains(booth_text(ann), "not ready");
    booth_type(ann, "\n");
    booths_wait(2 * SILENCE);
    ck_assert_uint_eq(tick_of(ann), tick);
    booth_type(bob, "p");
    booths_wait(COUNTDOWN + 10);
    ck_assert_uint_gt(tick_of(bob), tick);
    part();
}
END_TEST

START_TEST(a_rematch_is_one_key_each_and_wins_are_counted)
{
    meet("bricks");
    get_ready();
    booth_await(bob, "Enter rematch", 400);
    ck_assert_int_eq(match_of(bob)->wins[0] + match_of(bob)->wins[1],
                     !strstr(booth_text(bob), "A draw"));
    booth_type(bob, "\n");
    ck_assert_uint_eq(match_of(ann)->run.index, 0);
    assert_contains(booth_text(ann), "READY");
    booth_type(ann, "\n");
    booths_wait(COUNTDOWN + 10);
    ck_assert_uint_eq(match_of(bob)->run.index, 1);
    ck_assert_uint_gt(tick_of(bob), 0);
    assert_in_step();
    ck_assert_uint_eq(count_scores(&ann->store), 0);
    part();
}
END_TEST

START_TEST(whoever_drops_can_come_back_to_their_own_seat)
{
    meet("brawl");
    booth_type(bob, ">");
    get_ready();
    struct word hero = match_of(bob)->choices[1];
    hammer(10);
    for (int seat = SEATS - 1; seat >= 0; seat--) {
        struct booth **dropper = seat ? &bob : &ann;
        struct booth *survivor = seat ? ann : bob;
        booth_close(*dropper);
        booths_wait(2);
        assert_contains(booth_text(survivor), "has dropped out");
        uint32_t tick = tick_of(survivor);

        struct booth *stranger = booth_open("cy");
        ck_assert_ptr_null(strstr(booth_text(stranger), "oin "));
        booth_close(stranger);
        *dropper = booth_open(seat ? "bob" : "ann");
        assert_contains(booth_text(*dropper), "> Rejoin");
        booth_type(*dropper, "\n");
        ck_assert_int_eq(match_of(*dropper)->seat, seat);
        ck_assert_uint_eq(tick_of(*dropper), tick);
        get_ready();
        hammer(5);
        ck_assert_uint_gt(tick_of(*dropper), tick);
    }
    assert_in_step();
    const struct run *run = &match_of(ann)->run;
    ck_assert_str_eq(feed_find_choice(run->game, run->attempt.segment->tuning, 1).text, hero.text);
    ck_assert_str_eq(saved_run_find(ann->home.data, run->course).text, "");
    part();
}
END_TEST

START_TEST(three_seconds_of_silence_are_a_drop_and_less_is_nothing)
{
    meet("bee");
    get_ready();
    bob->is_frozen = true;
    uint32_t tick = tick_of(ann);
    booths_wait(2 * TICKS_PER_SECOND);
    ck_assert_uint_eq(tick_of(ann), tick + 2 * TICKS_PER_SECOND);
    booths_wait(TICKS_PER_SECOND + 5);
    assert_contains(booth_text(ann), "fallen silent");
    bob->is_frozen = false;
    booths_wait(5);
    ck_assert_ptr_null(strstr(booth_text(ann), "fallen silent"));
    get_ready();

    ann->app.silence = PEER_SILENCE;
    booths_wait(5);
    assert_contains(booth_text(bob), "ann's line has fallen silent");
    tick = tick_of(bob);
    booth_choose(bob, "Let the bot play");
    booth_type(bob, "\n");
    booths_wait(COUNTDOWN + 10);
    ck_assert_uint_gt(tick_of(bob), tick);
    ck_assert(match_of(bob)->run.attempt.segment->sitters[0].is_bot);
    assert_contains(booth_text(ann), "gone on without you");

    ann->app.silence = 0;
    booth_await(ann, "Rejoin bob", 2);
    booth_choose(ann, "Rejoin bob");
    ck_assert_ptr_null(match_of(bob)->bot);
    get_ready();
    assert_in_step();
    part();
}
END_TEST

START_TEST(the_one_who_is_left_keeps_the_run_and_both_their_scores)
{
    meet("brawl");
    get_ready();
    for (int i = 0; i < 20 && run_play(&match_of(ann)->run)->score == 0; i++)
        hammer(20);
    booth_type(ann, "p");
    uint32_t tick = tick_of(bob);
    booth_close(ann);
    booths_wait(2);
    booth_choose(bob, "Leave, with the run kept");
    booth_choose(bob, "Continue");
    booth_await(bob, "open in ann's menu", 2);
    ck_assert_uint_eq(tick_of(bob), tick);
    ann = booth_open("ann");
    booth_choose(ann, "Continue"); /* which must not split the match in two */
    ck_assert(match_of(ann)->link.is_guest);
    assert_in_step();

    struct diagnostics diag = {0};
    struct score_list scores = all_scores(&bob->store);
    ck_assert_uint_eq(scores.count, 2);
    ck_assert_str_eq(scores.items[0].board.course, "arcade/two-campaign");
    ck_assert_uint_eq(audit_scores(&bob->store.scores, &scores, &scores, &diag).of[AUDIT_SOUND], 2);
    score_list_free(&scores);
    part();
}
END_TEST

static size_t count_saves(const struct booth *booth)
{
    struct paths names = {0};
    home_list(booth->home.data, SAVED_RUN_FOLDER, SAVED_RUN_ENDING, &names);
    size_t count = names.count;
    paths_free(&names);
    return count;
}

START_TEST(no_word_from_the_other_side_costs_a_saved_run)
{
    meet("brawl");
    get_ready();
    hammer(5);
    peer_close_with(&match_of(bob)->link.peer, FAREWELL_REPLACED);
    booths_wait(2);
    assert_contains(booth_text(ann), "gone on without you");
    ck_assert_uint_eq(count_saves(ann), 1);

    /* Nor does joining a copy of the game that is behind one's own. */
    match_lose_partner(match_of(bob), &bob->app, ABSENCE_DROPPED);
    booth_choose(bob, "Let the bot play");
    booth_type(bob, "\n");
    booths_wait(COUNTDOWN + 60);
    booth_type(bob, "q");
    booth_type(ann, "q");
    booth_choose(ann, "Continue");
    booth_await(bob, "Rejoin ann", 2);
    booth_choose(bob, "Rejoin ann");
    ck_assert(match_of(bob)->link.is_live);
    ck_assert_uint_eq(count_saves(bob), 1);
    part();
}
END_TEST

START_TEST(two_sessions_of_one_user_have_a_name_each)
{
    sandbox_enter();
    ann = booth_open(NULL);
    start(ann, "merge", "another terminal");
    bob = booth_open(NULL);
    booth_choose(bob, "Join tester");
    assert_contains(booth_text(ann), "tester#2");
    get_ready();
    ck_assert_uint_gt(tick_of(bob), 0);
    part();
}
END_TEST

static struct peer knock(const char *greeting)
{
    struct offers offers;
    offers_list(&offers, &ann->home, games_all, "cy");
    ck_assert_int_eq(offers.count, 1);
    struct peer peer = door_knock(ann->home.shared, OFFERS_FOLDER, offers.items->door, 0);
    ck_assert_int_gt(send(peer.socket, greeting, strlen(greeting), 0), 0);
    booths_wait(3);
    return peer;
}

START_TEST(bad_or_endless_data_ends_the_match_and_nothing_else)
{
    static const char *const deeds[] = {
        "\033[2J\n",   "seat 1 input 1 0\n", "seat 2 input 9 0\n",
        "step 5\n",    "seat 2 bot x\n",     "replay 100\n",
        "no newline ", "seat 2 input 1 0\n", "pulse paused - 0 0 0\n"};
    sandbox_enter();
    ann = booth_open("ann");
    for (size_t i = 0; i < COUNT_OF(deeds); i++) {
        start(ann, "bricks", "another terminal");
        struct peer cy = knock("hello " WIRE_EDITION " cy\n");
        assert_contains(booth_text(ann), "cy");
        struct buffer flood = {0};
        while (flood.size < 8000)
            buffer_add_text(&flood, deeds[i]);
        for (int round = 0; round < 50; round++) {
            send(cy.socket, flood.bytes, flood.size, MSG_NOSIGNAL);
            booths_wait(1);
        }
        assert_contains(booth_text(ann), "has ended");
        booth_type(ann, "qq");
        buffer_free(&flood);
        peer_close(&cy);
    }
    booth_close(ann);
    sandbox_leave();
}
END_TEST

START_TEST(editions_refuse_each_other)
{
    sandbox_enter();
    ann = booth_open("ann");
    bob = booth_open("bob");
    start(ann, "bricks", "another terminal");
    struct peer cy = knock("hello 99.0.0 with words to come\n");
    char answer[32] = "";
    ck_assert_int_gt(recv(cy.socket, answer, sizeof answer - 1, 0), 0);
    ck_assert_str_eq(answer, "bye edition\n");
    assert_contains(booth_text(ann), "Waiting for a second player");
    peer_close(&cy);
    booth_type(ann, "q");

    struct diagnostics diag = {0};
    struct door door = {0};
    ck_assert(door_open(&door, ann->home.shared, OFFERS_FOLDER, "99.0.0 cy bee and more", &diag));
    booth_await(bob, "Join cy", 2);
    booth_choose(bob, "Join cy");
    assert_contains(booth_text(bob), "another version");
    ck_assert_uint_eq(bob->app.depth, 1);
    door_shut(&door);
    part();
}
END_TEST

START_TEST(a_guest_leaves_a_host_whose_hashes_differ)
{
    meet("bricks");
    get_ready();
    ((struct play *)match_of(ann)->run.attempt.state)->score++;
    booth_await(bob, "has ended", 3);
    part();
}
END_TEST

START_TEST(at_one_keyboard_a_direction_outlasts_the_others_keys)
{
    sandbox_enter();
    ann = booth_open(NULL);
    start(ann, "bricks", "this keyboard");
    booth_type(ann, "\n");
    booths_wait(COUNTDOWN);
    for (int i = 0; i < 8; i++) { /* as a held key repeats */
        app_key(&ann->app, (struct key){.code = 'a'});
        booths_wait(2);
    }
    booth_type(ann, ">>q");
    const struct input *inputs = match_of(ann)->run.attempt.inputs;
    ck_assert(inputs[0].dx == -1 && inputs[1].dx == 1);
    booth_type(ann, "e");
    ck_assert(inputs[0].dx == 0 && inputs[1].dx == 1);
    uint32_t tick = tick_of(ann);
    booth_type(ann, "pqq");
    booth_choose(ann, "Continue");
    ck_assert_int_eq(match_of(ann)->seat, SEAT_NEITHER);
    ck_assert_uint_eq(tick_of(ann), tick);
    booth_close(ann);
    sandbox_leave();
}
END_TEST

START_TEST(the_bot_plays_every_game_and_is_there_again_when_it_is_continued)
{
    sandbox_enter();
    ann = booth_open(NULL);
    for (game_list game = games_all; *game; game++) {
        start(ann, (*game)->name, "the bot: expert");
        booth_type(ann, "\n");
        booths_wait(COUNTDOWN);
        for (int i = 0; i < 200 && count_inputs(ann, 1) < 2; i++)
            booth_type(ann, " >");
        ck_assert_int_ge(count_inputs(ann, 1), 2);
        booth_type(ann, "qq");
        assert_last_replay_verifies(ann);
        booth_point_at(ann, "Continue");
        if (game > games_all)
            booth_set(ann, "Continue", (*game)->name);
        booth_type(ann, "\n");
        booth_await(ann, "Bot-expert", 2);
        ck_assert_str_eq(match_of(ann)->bot->name, "expert");
        booth_type(ann, "q");
    }
    booth_close(ann);
    sandbox_leave();
}
END_TEST

START_TEST(a_streets_story_waits_until_the_card_has_gone)
{
    meet("brawl");
    ck_assert_ptr_null(strstr(booth_text(ann), "Gran's"));
    get_ready();
    assert_contains(booth_text(ann), "took Gran's");
    part();
}
END_TEST

SUITE(match, two_terminals_play_one_game_of_each_kind, a_pause_stops_both_until_its_maker_is_ready,
      a_rematch_is_one_key_each_and_wins_are_counted, whoever_drops_can_come_back_to_their_own_seat,
      three_seconds_of_silence_are_a_drop_and_less_is_nothing,
      the_one_who_is_left_keeps_the_run_and_both_their_scores,
      no_word_from_the_other_side_costs_a_saved_run, two_sessions_of_one_user_have_a_name_each,
      bad_or_endless_data_ends_the_match_and_nothing_else, editions_refuse_each_other,
      a_guest_leaves_a_host_whose_hashes_differ,
      at_one_keyboard_a_direction_outlasts_the_others_keys,
      a_streets_story_waits_until_the_card_has_gone,
      the_bot_plays_every_game_and_is_there_again_when_it_is_continued)
