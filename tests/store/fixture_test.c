/* A home as each format left it opens whole. Never change these files or values: add a format. */
#include <stdio.h>

#include "base/date.h"
#include "kiosk/house_rules.h"
#include "kiosk/roster.h"
#include "store/audit.h"
#include "store/replays.h"
#include "store/resumption.h"
#include "store/rulings.h"
#include "store/workshop.h"
#include "support.h"
#include "ui/play/session.h"

static struct home home;
static struct store store;

/* On a copy, since continuing a run writes to it. config.ini goes to a folder of its own. */
static void copy_fixture(const char *name, const char *to, const char *config_to)
{
    struct diagnostics diag = {0};
    struct paths paths = {0};
    char *folder = support_source_path(name);
    sandbox_enter();
    file_list(folder, (const char *[]){"", NULL}, &paths, &diag);
    for (size_t i = 0; i < paths.count; i++) {
        struct source file;
        ck_assert(file_read(paths.items[i], SOURCE_MOST_BYTES, &file, &diag));
        const char *inner = paths.items[i] + strlen(folder);
        sandbox_write(
            text_format("%s%s", text_equals(inner, "/config.ini") ? config_to : to, inner).text,
            file.bytes);
        source_free(&file);
    }
    paths_free(&paths);
    free(folder);
}

static void open_fixture(const char *name)
{
    copy_fixture(name, ".local/share/ricotty", ".config/ricotty");
    home_find(&home);
    store_open(&store, &home, games_all, "player");
}

static void open_kiosk(const char *name, const char *player)
{
    copy_fixture(name, "kiosk", "kiosk");
    home_find_hosted(&home, sandbox_path("kiosk").text, player);
    store_open(&store, &home, games_all, player);
}

/* On the first level there, which must have been cleared or not. */
static int32_t best_on(const char *name, bool is_cleared)
{
    struct diagnostics diag = {0};
    struct request request = {.difficulty = DIFFICULTY_NORMAL};
    struct setup *setup = setup_open_path((struct setup_source){games_all, &home, &request},
                                          sandbox_path(name).text, &diag);
    struct run run;
    ck_assert(setup && setup_start(setup, &run, 0, 1, &diag));
    ck_assert_int_eq(progress_is_cleared(&store.progress, run.course, run.course->levels),
                     is_cleared);
    int32_t best = store_best_score(&store, &run).value;
    run_close(&run);
    setup_free(setup);
    return best;
}

static void close_fixture(void)
{
    ck_assert_str_eq(diag_text(&store.trouble), "");
    store_close(&store);
    home_free(&home);
    sandbox_leave();
}

START_TEST(settings_scores_progress_and_choices_of_format_1_are_read)
{
    open_fixture("tests/fixtures/format-1/home");
    const struct config *config = &store.config;
    ck_assert(config->play.difficulty == DIFFICULTY_HARD && config->sound.bell == BELL_ALL);
    ck_assert(config->display.theme == PALETTE_COLOURBLIND && config->display.reduced_motion &&
              config->display.high_contrast && config_frame_rate(config) == 30);
    ck_assert(!config->input.mouse && !config->input.key_release &&
              config->input.steering == STEERING_ALWAYS_STEP);
    ck_assert_int_eq(keymap_find(&config->keymap, ';'), ACTION_PAUSE);

    const struct game *bee = game_find(games_all, "bee");
    ck_assert(progress_is_cleared(&store.progress, classic_of(bee), classic_of(bee)->levels));
    assert_contains(store_choices(&store, &(struct course){.game = bee}),
                    "upgrades.primary = double_speed\n");
    struct score_list list = all_scores(&store);
    const struct score *scores = list.items;
    ck_assert_uint_eq(list.count, 4);
    ck_assert_str_eq(score_board_name(&scores[2]).text, "bricks, campaign, normal");
    ck_assert_str_eq(score_line(&scores[2], 1).text, " 1.        50      1  2026-12-25  player");
    score_list_free(&list);
    close_fixture();
}
END_TEST

START_TEST(each_saved_run_of_format_1_continues_at_its_tick_and_plays_on)
{
    static const struct {
        const char *game;
        uint32_t tick;
    } runs[] = {{"bricks", 193}, {"bee", 17}, {"merge", 396}, {"brawl", 502}};
    open_fixture("tests/fixtures/format-1/home");
    for (size_t i = 0; i < COUNT_OF(runs); i++) {
        struct app app;
        app_open(&app, games_all, &store, (struct request){0});
        struct phrase name =
            saved_run_find(home.data, classic_of(game_find(games_all, runs[i].game)));
        ck_assert_msg(resume_open(&app, name.text, NULL), "%s", buffer_text(&app.notice));
        while (app.depth == 1)
            app_tick(&app);
        struct run *run = &((struct session *)app.screens[1])->run;
        ck_assert_uint_eq(run_play(run)->tick, runs[i].tick);
        ck_assert(run_status(run) == RUN_PAUSED && run->rank == RANK_RANKED);
        run->is_paused = false;
        exercise_play(run, &(struct rng){i}, 300);
        exercise_replay(run);
        app_close(&app);
    }
    close_fixture();
}
END_TEST

START_TEST(lone_levels_of_format_1_keep_their_tables_and_marks)
{
    open_kiosk("tests/fixtures/kiosk-1", "ann");
    struct score_list list = all_scores(&store);
    ck_assert_uint_eq(list.count, 3);
    for (size_t i = 0; i < list.count; i++)
        ck_assert_int_eq(audit_score(&store.scores, &list.items[i], &store.trouble), AUDIT_SOUND);
    score_list_free(&list);
    ck_assert_int_eq(best_on("kiosk/levels/hop.tsv", true), 25);
    ck_assert_int_eq(best_on("kiosk/levels/pack", true), 40);
    ck_assert_int_eq(best_on("kiosk/levels/alley.tsv", false), 400);
    close_fixture();
}
END_TEST

START_TEST(such_a_table_is_found_by_its_replay_or_else_by_its_levels_text)
{
    open_kiosk("tests/fixtures/kiosk-1", "ann");
    sandbox_write("hop.csv", "game;bee;;\r\ntitle;Skip;;\r\nauthor;Ann\r\n*;;;;G;;\r\n");
    ck_assert_int_eq(best_on("hop.csv", false), 25);
    ck_assert_int_eq(remove(sandbox_path("kiosk/replays/0902eb78c843a61c.replay").text), 0);
    ck_assert_int_eq(best_on("kiosk/levels/alley.tsv", false), 400);
    close_fixture();
}
END_TEST

static struct setup *open_course(const char *game, const char *name)
{
    static const struct request request = {.difficulty = DIFFICULTY_NORMAL};
    struct setup *setup = setup_open_named((struct setup_source){games_all, &home, &request},
                                           game_find(games_all, game), name, &store.trouble);
    ck_assert_msg(setup, "%s", diag_text(&store.trouble));
    return setup;
}

START_TEST(a_course_of_format_2_keeps_its_progress_records_and_tables)
{
    open_fixture("tests/fixtures/format-2/home");
    struct setup *setup = open_course("bee", "hops");
    const struct course *course = &setup->course;
    ck_assert_str_eq(course->info.title, "Two Hops");
    ck_assert_str_eq(course->info.ending, "Home.\nAt last.");
    ck_assert_uint_eq(progress_count_cleared(&store.progress, course), 2);
    struct record record = records_find(&store.records, course, course->levels, DIFFICULTY_NORMAL);
    ck_assert(record.best == 28 && record.medal == MEDAL_GOLD);

    struct run run;
    ck_assert(setup_start(setup, &run, 1, 1, &store.trouble));
    ck_assert_int_eq(store_best_score(&store, &run).value, 37);
    run_close(&run);
    setup_free(setup);
    close_fixture();
}
END_TEST

START_TEST(settings_choices_dailies_and_unsaved_work_of_format_2_are_read)
{
    open_fixture("tests/fixtures/format-2/home");
    const struct game *bricks = game_find(games_all, "bricks");
    ck_assert_int_eq(store.config.display.look, LOOK_BLOCKS);
    ck_assert_str_eq(store_course(&store, bricks).text, "walls");
    assert_contains(store_choices(&store, classic_of(game_find(games_all, "brawl"))),
                    "hero.id = jin\n");

    int32_t day;
    ck_assert(date_parse("2026-12-29", &day));
    ck_assert_int_eq(dailies_find(&store.dailies, bricks, day).best, 50);
    ck_assert_int_eq(dailies_count_streak(&store.dailies, day), 1);

    struct source draft;
    ck_assert(workshop_find_unsaved(&home, "/nowhere/draft.tsv", &draft));
    assert_contains(draft.bytes, "game\tbee\n");
    source_free(&draft);
    close_fixture();
}
END_TEST

START_TEST(each_saved_run_of_format_2_continues_at_its_tick_and_plays_on)
{
    static const struct {
        const char *game, *course;
        bool is_for_two;
        uint32_t tick;
    } runs[] = {{"brawl", "arcade", false, 195},
                {"bricks", "walls", false, 212},
                {"bricks", "daily", false, 147},
                {"merge", "endless", false, 117},
                {"bricks", "versus", true, 273}};
    open_fixture("tests/fixtures/format-2/home");
    for (size_t i = 0; i < COUNT_OF(runs); i++) {
        struct request request = {.difficulty = DIFFICULTY_NORMAL,
                                  .is_for_two = runs[i].is_for_two};
        struct setup_source source = {games_all, &home, &request};
        struct setup *setup = setup_open_named(source, game_find(games_all, runs[i].game),
                                               runs[i].course, &store.trouble);
        ck_assert_ptr_nonnull(setup);
        struct phrase name = saved_run_find(home.data, &setup->course);
        setup_free(setup);

        struct resumption saved;
        ck_assert_msg(
            resumption_open(&saved, home.data, name.text, source, &store.choices, &store.trouble),
            "%s: %s", runs[i].course, diag_text(&store.trouble));
        ck_assert_int_eq(resumption_catch_up(&saved, UINT32_MAX, &store.trouble), CATCH_UP_DONE);
        ck_assert_str_eq(saved.run.course->name, runs[i].course);
        ck_assert_uint_eq(run_play(&saved.run)->tick, runs[i].tick);
        ck_assert_int_eq(saved.run.rank, RANK_RANKED);
        saved.run.is_paused = false;
        exercise_play(&saved.run, &(struct rng){i}, 300);
        exercise_replay(&saved.run);
        resumption_close(&saved);
    }
    close_fixture();
}
END_TEST

START_TEST(a_kiosk_of_format_2_keeps_its_keys_rulings_and_house_rules)
{
    open_kiosk("tests/fixtures/kiosk-2", "anna");
    struct diagnostics *diag = &store.trouble;
    const char *folder = home.shared;
    ck_assert(!store.config.kiosk.watchers);

    struct roster roster;
    roster_load(&roster, folder, diag);
    const struct member *anna = roster_find_key(&roster, &(struct ssh_key){"ssh-ed25519 AAAAann"});
    const struct member *dee = roster_find_key(&roster, &(struct ssh_key){"ssh-ed25519 AAAAdee"});
    ck_assert(anna && text_equals(anna->name, "anna") && anna->origin == ORIGIN_WALK_IN);
    ck_assert(dee && text_equals(dee->name, "dee") && dee->origin == ORIGIN_ADOPTED);
    roster_free(&roster);

    ck_assert(rulings_is_banned(folder, "cy", diag) && !rulings_is_banned(folder, "bob", diag));
    ck_assert_str_eq(rulings_find_current_name(folder, "ann", diag).text, "anna");
    struct score score = {.player = "cy", .run = "rabd2e21e869bc23e"};
    ck_assert(rulings_ban(folder, "cy", false, diag) && rulings_bar_score(folder, &score, diag));
    score.run[1] = '0';
    ck_assert(!rulings_bar_score(folder, &score, diag));

    struct house_rules rules;
    house_rules_load(&rules, true, folder, diag);
    ck_assert(rules.limits.sessions == 50 && rules.limits.sessions_each == 2 &&
              rules.limits.new_names == 5 && rules.limits.disk_each == 8);
    char *message = house_message_load(folder, diag);
    ck_assert_str_eq(message, "Welcome to the pier.\nMind the bees.");
    free(message);
    close_fixture();
}
END_TEST

SUITE(fixture, a_course_of_format_2_keeps_its_progress_records_and_tables,
      settings_choices_dailies_and_unsaved_work_of_format_2_are_read,
      each_saved_run_of_format_2_continues_at_its_tick_and_plays_on,
      a_kiosk_of_format_2_keeps_its_keys_rulings_and_house_rules,
      lone_levels_of_format_1_keep_their_tables_and_marks,
      such_a_table_is_found_by_its_replay_or_else_by_its_levels_text,
      settings_scores_progress_and_choices_of_format_1_are_read,
      each_saved_run_of_format_1_continues_at_its_tick_and_plays_on)
