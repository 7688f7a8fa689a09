#include <inttypes.h>

#include "base/hash.h"
#include "run/fingerprint.h"
#include "run/replay.h"
#include "run/replayer.h"
#include "support.h"

#define WALL "game\tbricks\ntitle\tWall\nauthor\tMe\nball.speed\t9.5\ngrid\n20\t.\t10\n.\t90\n"

static uint64_t print_of(const char *game, const char *level)
{
    return fingerprint_level(BUILT_IN(game_find(games_all, game)),
                             (struct source[]){source_of("l.tsv", level), {0}});
}

START_TEST(a_fingerprint_follows_play_and_nothing_else)
{
    static const char *const same[] = {
        "\xef\xbb\xbfgame\tbricks\r\ntitle\tWall\r\nauthor\tMe\r\nball.speed\t9.5\r\ngrid\r\n20\t."
        "\t10\r\n.\t90",
        "game\tbricks\t\t\ntitle\tWall\t\t\nauthor\tMe\t\t\nball.speed\t9."
        "5\t\t\ngrid\t\t\t\n20\t\t10\t\n\t90\t\t\n\t\t\t\n",
        "game;bricks\ntitle;Another\ndescription;Hello\nBall.Speed;\"9,50\"\ngrid\n 20.0 "
        ";.;10\n.;90;.\n",
        "game\tbricks\nsize\t3\t2\ncolour.ball\tred\nball.speed\t9.5\n20\t.\t10\n.\t90\n",
        "game bricks\nnotes Hard\nlicence CC0\nball.speed 9,5\n20 . 10\n. 90\n",
    };
    static const char *const other[] = {
        "game\tbricks\nball.speed\t9.5\ngrid\n20\t.\t11\n.\t90\n",
        "game\tbricks\nball.speed\t9.5\ngrid\n20\t10\t.\n.\t90\n",
        "game\tbricks\nball.speed\t9.6\ngrid\n20\t.\t10\n.\t90\n",
        "game\tbricks\nball.speed\t9.5\nnumber\t2\ngrid\n20\t.\t10\n.\t90\n",
        "game\tbricks\nball.speed\t9.5\nbase\tarcade\ngrid\n20\t.\t10\n.\t90\n",
    };
    for (size_t i = 0; i < COUNT_OF(same); i++)
        ck_assert_msg(print_of("bricks", same[i]) == print_of("bricks", WALL), "%s", same[i]);
    for (size_t i = 0; i < COUNT_OF(other); i++)
        ck_assert_msg(print_of("bricks", other[i]) != print_of("bricks", WALL), "%s", other[i]);
}
END_TEST

/* Players' tables are filed under these. The second covers the built-in cast's tables too. */
START_TEST(fingerprints_never_change)
{
    struct table_top *top = top_open("game\tbrawl\nsize\t100\t5\nwave\t24\tlock\tthug\n", NULL, 1);
    ck_assert_str_eq(text_format("%016" PRIx64, print_of("bricks", WALL)).text, "85dac24615daaa21");
    ck_assert_str_eq(board_of(&top->run.recording).course, "lone-320feafeb24f3660");
    top_close(top);
}
END_TEST

START_TEST(a_cast_has_other_boards_for_other_tables_but_not_for_other_art)
{
    struct table_top *top = top_open("game\tbrawl\nsize\t100\t5\nwave\t24\tlock\tthug\n", NULL, 1);
    struct board built_in = board_of(&top->run.recording);
    bundle_add(&top->course.cast, source_of("cast/mine.txt", "art\n"));
    ck_assert(run_new_game(&top->run, 0, 1));
    ck_assert_str_eq(board_of(&top->run.recording).course, built_in.course);
    bundle_add(
        &top->course.cast,
        source_of("cast/pickups.tsv", "id\tkind\tlook\tvalue\tmove\tholds\ngem\tpoints\t$\t9\n"));
    ck_assert(run_new_game(&top->run, 0, 1));
    ck_assert_str_ne(board_of(&top->run.recording).course, built_in.course);
    top_close(top);
}
END_TEST

static void open_folder(struct course *course, const char *const *names)
{
    course_open_lone(course, games_all[0], NULL);
    course->kind = COURSE_FOLDER;
    for (; *names; names++, course->count++)
        bundle_add(&course->levels, source_of(*names, WALL));
}

START_TEST(a_level_is_found_again_and_draws_alike_when_another_is_put_before_it)
{
    struct diagnostics diag = {0};
    struct layers layers = {0};
    struct course before;
    struct course after;
    struct run old;
    struct run new;
    open_folder(&before, (const char *[]){"a.tsv", "b.tsv", "c.tsv", NULL});
    open_folder(&after, (const char *[]){"new.tsv", "a.tsv", "b.tsv", "c.tsv", NULL});
    ck_assert(run_open(&old, &before, &layers, 1, 5, &diag) &&
              run_open(&new, &after, &layers, 2, 5, &diag));
    ck_assert_uint_eq(attempt_describe(&old.attempt, NULL), attempt_describe(&new.attempt, NULL));
    ck_assert(run_new_game(&new, 1, 5));
    ck_assert_uint_ne(attempt_describe(&old.attempt, NULL), attempt_describe(&new.attempt, NULL));
    run_close(&new);

    struct buffer text = {0};
    struct recording recording;
    ck_assert(replay_write(run_recording(&old), 0, &text));
    ck_assert_int_eq(replay_read(&recording, games_all, source_of("r", text.bytes), &diag),
                     REPLAY_SOUND);
    ck_assert(run_resume(&new, &after, &layers, &recording, &diag));
    ck_assert(new.index == 2 && new.seed == 5);
    buffer_free(&text);
    run_close(&old);
    run_close(&new);
    course_close(&before);
    course_close(&after);
}
END_TEST

/* As one from before a key was added: its lines are in another order, and most are missing. */
START_TEST(a_replay_takes_the_built_in_value_of_each_key_that_it_lacks)
{
    struct table_top *top = top_open(WALL, "rail.speed = 20", 1);
    top_step(top, (struct input){.dx = 1, .buttons = BUTTON_A}, 200);
    struct buffer whole = {0};
    struct buffer cut = {0};
    ck_assert(replay_write(run_recording(&top->run), 0, &whole));
    buffer_add(&cut, whole.bytes, (size_t)(strstr(whole.bytes, "\ntuning ") - whole.bytes));
    buffer_add_text(&cut, "\ntuning rail.speed 20\ntuning ball.speed 9.5");
    const char *rest = strstr(whole.bytes, "\ninput ");
    buffer_add(&cut, rest, (size_t)(strstr(rest, "\nend ") + 1 - rest));
    buffer_format(&cut, "end %016" PRIx64 "\n", hash_bytes(HASH_START, cut.bytes, cut.size));

    struct diagnostics diag = {0};
    struct recording recording;
    struct replayer replayer;
    ck_assert_msg(replay_read(&recording, games_all, source_of("r", cut.bytes), &diag) ==
                      REPLAY_SOUND,
                  "%s", diag_text(&diag));
    ck_assert(replayer_open(&replayer, &recording, (struct layers){0}, &diag) &&
              replayer_verify(&replayer, "r", &diag));
    ck_assert_mem_eq(recording.segments[0]->tuning, top->run.level->tuning,
                     top->run.game->tuning_size);
    replayer_close(&replayer);
    recording_free(&recording);
    buffer_free(&whole);
    buffer_free(&cut);
    top_close(top);
}
END_TEST

START_TEST(a_courses_theme_applies_but_never_undoes_the_colourblind_one)
{
    struct source files[] = {source_of("theme.ini", "colour.ball = 9\nglyph.ball = @\n"), {0}};
    struct course course = {games_all[0], .files = files};
    for (enum palette palette = PALETTE_DEFAULT; palette <= PALETTE_COLOURBLIND; palette++) {
        struct diagnostics diag = {0};
        struct theme theme;
        layers_load_theme(&theme, (struct foundation){.course = &course},
                          &(struct layers){.palette = palette}, &diag);
        const struct appearance *ball = &theme.styles[theme_find(&theme, "ball")];
        ck_assert_str_eq(ball->glyphs, "@");
        ck_assert_int_eq(ball->paint.ink == 9, palette == PALETTE_DEFAULT);
    }
}
END_TEST

/* They are compiled in in order of name, and start from classic alone. */
START_TEST(shipped_courses_stand_in_the_order_of_their_numbers_and_name_no_base)
{
    for (game_list game = games_all; *game; game++) {
        for (const char *const *name = course_shipped_names; *name; name++) {
            struct course course;
            ck_assert(course_open_shipped(&course, *game, *name));
            ck_assert_str_eq(course.info.base, "");
            for (size_t i = 0; i < course.count; i++)
                assert_contains(course.levels[i].bytes, text_format("\nnumber\t%zu\n", i + 1).text);
            course_close(&course);
        }
    }
}
END_TEST

START_TEST(names_go_in_the_order_that_people_expect)
{
    static const char *const names[] = {
        "01", "1", "2", "02b", "10", "a", "B2", "b10", "b10x", "b99999999999999999999", "c"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        for (size_t j = 0; j < COUNT_OF(names); j++)
            EXPECT(int_sign(text_compare_naturally(names[i], names[j])) ==
                       int_sign((int)i - (int)j),
                   "%s, %s", names[i], names[j]);
}
END_TEST

START_TEST(new_levels_change_neither_a_resumed_runs_score_nor_its_send_backs)
{
    struct diagnostics diag = {0};
    struct layers layers = {0};
    struct course before;
    struct course after;
    struct run old;
    struct run new;
    open_folder(&before, (const char *[]){"a.tsv", "b.tsv", "c.tsv", NULL});
    open_folder(&after, (const char *[]){"x.tsv", "y.tsv", "a.tsv", "b.tsv", "c.tsv", NULL});
    ck_assert(run_open(&old, &before, &layers, 1, 5, &diag));
    struct buffer text = {0};
    struct recording recording;
    ck_assert(replay_write(run_recording(&old), 0, &text));
    replay_read(&recording, games_all, source_of("r", text.bytes), &diag);
    ck_assert(run_resume(&new, &after, &layers, &recording, &diag));
    ck_assert_int_eq(score_of(&new, "ann").level, 2);

    new.is_cheating = true;
    ck_assert(run_cheat(&new, CHEAT_PREVIOUS, NULL));
    ck_assert_uint_eq(run_count_send_backs(&new), 1);
    buffer_free(&text);
    run_close(&old);
    run_close(&new);
    course_close(&before);
    course_close(&after);
}
END_TEST

SUITE(course, a_fingerprint_follows_play_and_nothing_else, fingerprints_never_change,
      a_cast_has_other_boards_for_other_tables_but_not_for_other_art,
      a_level_is_found_again_and_draws_alike_when_another_is_put_before_it,
      a_replay_takes_the_built_in_value_of_each_key_that_it_lacks,
      a_courses_theme_applies_but_never_undoes_the_colourblind_one,
      shipped_courses_stand_in_the_order_of_their_numbers_and_name_no_base,
      names_go_in_the_order_that_people_expect,
      new_levels_change_neither_a_resumed_runs_score_nor_its_send_backs)
