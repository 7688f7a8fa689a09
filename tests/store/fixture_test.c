/* A home as format 1 left it opens whole. Never change these files or values: add a format. */
#include "store/replays.h"
#include "support.h"
#include "ui/play/session.h"

static struct home home;
static struct store store;

/* On a copy, since continuing a run writes to it. */
static void open_fixture(const char *name)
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
        const char *place = text_ends_with_nocase(inner, ".ini") ? ".config" : ".local/share";
        sandbox_write(text_format("%s/ricotty%s", place, inner).text, file.bytes);
        source_free(&file);
    }
    paths_free(&paths);
    free(folder);
    home_find(&home);
    store_open(&store, &home, games_all, "player");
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
    ck_assert(store_is_cleared(&store, bee, "01-first-flight.tsv"));
    assert_contains(store_choices(&store, bee), "upgrades.primary = double_speed\n");
    const struct score *scores = store.scores.records;
    ck_assert_uint_eq(store.scores.count, 4);
    ck_assert_str_eq(score_board_name(&scores[2]).text, "bricks, campaign, normal");
    ck_assert_str_eq(score_line(&scores[2], 1).text, " 1.        50      1  2026-12-25  player");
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
        struct diagnostics diag = {0};
        app_open(&app, games_all, &store, (struct request){0});
        struct phrase name = replays_saved_name(game_find(games_all, runs[i].game), true);
        ck_assert_msg(play_continue(&app, name.text, &diag), "%s", diag_text(&diag));
        struct run *run = &((struct session *)app.screens[0])->run;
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

SUITE(fixture, settings_scores_progress_and_choices_of_format_1_are_read,
      each_saved_run_of_format_1_continues_at_its_tick_and_plays_on)
