#include "run/script.h"
#include "support.h"

static void lose_game(struct table_top *top)
{
    for (int i = 0; i < 100 && run_status(&top->run) == RUN_PLAYING; i++)
        top_step(top, (struct input){.dx = -1, .buttons = BUTTON_A}, 600);
    ck_assert_int_eq(run_status(&top->run), RUN_GAME_OVER);
}

START_TEST(score_and_lives_pass_from_level_to_level_until_victory)
{
    struct table_top *top = top_open("bricks", "lives.start = 7", 1);
    struct run *run = &top->run;
    uint64_t first = top_hash(top);
    for (size_t i = 0; i < run->course->count; i++) {
        ck_assert(i == 0 || run_next_level(run));
        ck_assert(attempt_command(&run->attempt, COMMAND_DESTROY_ALL, NULL));
        ck_assert_int_eq(run_status(run), i + 1 < run->course->count ? RUN_LEVEL_WON : RUN_VICTORY);
        ck_assert_int_eq(run_play(run)->score, 100 * (int)(i + 1));
        ck_assert_int_eq(run_play(run)->lives, 7);
    }
    ck_assert(!run_next_level(run));
    ck_assert_int_eq(run->rank, RANK_TUNING);
    ck_assert(run_new_game(run, 0, 1));
    ck_assert_uint_eq(top_hash(top), first);
    top_close(top);
}
END_TEST

START_TEST(cheats_do_nothing_until_they_are_turned_on)
{
    struct table_top *top = top_open("bricks", NULL, 1);
    struct run *run = &top->run;
    uint64_t before = top_hash(top);
    for (enum cheat cheat = CHEAT_RESTART; cheat <= CHEAT_SHAPES; cheat++)
        ck_assert(!run_cheat(run, cheat, NULL));
    ck_assert(top_hash(top) == before && run->rank == RANK_RANKED);

    ck_assert(run_cheat(run, CHEAT_TOGGLE, NULL) && run->rank == RANK_CHEATS);
    ck_assert(!run_cheat(run, CHEAT_PREVIOUS, NULL));
    ck_assert(run_cheat(run, CHEAT_NEXT, NULL) && run->index == 1);
    ck_assert(run_cheat(run, CHEAT_PREVIOUS, NULL) && run->index == 0);
    ck_assert(run_cheat(run, CHEAT_DESTROY, NULL) && run_status(run) == RUN_LEVEL_WON);
    ck_assert(run_cheat(run, CHEAT_RESTART, NULL) && run_status(run) == RUN_PLAYING);
    ck_assert_int_eq(run_play(run)->score, 100);
    ck_assert(run_cheat(run, CHEAT_TOGGLE, NULL) && run->rank == RANK_CHEATS);
    ck_assert_int_eq(run_play(run)->score, 0);
    top_close(top);
}
END_TEST

START_TEST(cheat_mode_at_game_over_resumes_on_the_same_board)
{
    struct table_top *top = top_open("bricks", NULL, 1);
    lose_game(top);
    uint32_t tick = run_play(&top->run)->tick;
    run_cheat(&top->run, CHEAT_TOGGLE, NULL);
    ck_assert_int_eq(run_status(&top->run), RUN_PLAYING);
    ck_assert_int_eq(run_play(&top->run)->lives, 3);
    ck_assert_uint_eq(run_play(&top->run)->tick, tick);
    top_close(top);
}
END_TEST

START_TEST(rewind_returns_to_the_very_state_even_out_of_a_death)
{
    enum { MOST = 20000 };
    static uint64_t hashes[MOST];
    struct table_top *top = top_open("bricks", "lives.start = 9", 1);
    for (uint32_t tick = 0; run_status(&top->run) == RUN_PLAYING && tick < MOST; tick++) {
        hashes[tick] = top_hash(top);
        top_step(top, (struct input){.dx = tick % 200 < 100 ? -1 : 1, .buttons = BUTTON_A}, 1);
    }
    ck_assert_int_eq(run_status(&top->run), RUN_GAME_OVER);
    static const uint32_t jumps[] = {1, 600, 7, 900, MOST};
    for (size_t i = 0; i < COUNT_OF(jumps); i++) {
        ck_assert(run_rewind(&top->run, jumps[i]));
        ck_assert_int_eq(run_status(&top->run), RUN_PLAYING);
        ck_assert_uint_eq(top_hash(top), hashes[run_play(&top->run)->tick]);
    }
    ck_assert(!run_rewind(&top->run, 1));
    top_close(top);
}
END_TEST

/* Returns what the lines print, or the error. The text lasts until the next call. */
static const char *simulate(const char *lines)
{
    static struct buffer out;
    buffer_free(&out);
    struct table_top *top = top_open("bricks", NULL, 1);
    struct diagnostics diag = {0};
    struct script script;
    script_open(&script, &top->run, &top->layers);
    struct phrase text = text_format("%s", lines);
    char *rest = text.text;
    struct location place = {"in", 1, 1, false};
    for (char *line;
         (line = source_next_line(&rest)) && script_line(&script, line, place, &out, &diag);)
        place.line++;
    buffer_add_text(&out, diag_text(&diag));
    diag_free(&diag);
    script_close(&script);
    top_close(top);
    return buffer_text(&out);
}

START_TEST(sim_lines_steer_and_report)
{
    assert_contains(simulate("state"),
                    "\"tick\":0,\"outcome\":\"playing\",\"score\":0,\"lives\":3");
    assert_contains(simulate("set rail.width 6\ninput -1 0\nstep 600\nstate"),
                    "\"kind\":\"paddle\",\"x\":1.5");
    assert_contains(simulate("point 4.25 0\ninput 0 0 a\nstep 60\nstate"),
                    "\"paddle\",\"x\":4.25,");
    assert_contains(simulate("set rail.width 10\nnext\nstate"), "\"width\":5,");
    assert_contains(simulate("step 5\ncheat G\ncheat K\nstep 9\nstate"),
                    "\"level_won\",\"tick\":5");
    ck_assert_ptr_null(strstr(simulate("cheat K\nstate"), "won"));
}
END_TEST

START_TEST(a_bad_sim_line_is_named)
{
    assert_contains(simulate("\nstep x"), "in:2:6: error: 'x' is not a number");
    assert_contains(simulate("input 2 0"), "in:1:7: error: '2' is out of range; DX takes -1 to 1");
    assert_contains(simulate("input 0"), "DY is missing");
    assert_contains(simulate("state now"), "in:1:7: error: 'now' is one word too many");
    assert_contains(simulate("set ball.sped 3"), "did you mean 'ball.speed'?");
    assert_contains(simulate("jump"), "in:1:1: error: 'jump' is not a choice");
}
END_TEST

SUITE(run, score_and_lives_pass_from_level_to_level_until_victory,
      cheats_do_nothing_until_they_are_turned_on, cheat_mode_at_game_over_resumes_on_the_same_board,
      rewind_returns_to_the_very_state_even_out_of_a_death, sim_lines_steer_and_report,
      a_bad_sim_line_is_named)
