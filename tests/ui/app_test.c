/* The whole interface, driven by keys and read back as text. */
#include "draw/colour.h"
#include "games/brawl/state.h"
#include "support.h"
#include "ui/driver.h"
#include "ui/play/session.h"
#include "ui/widgets/footer.h"

START_TEST(a_lost_game_is_scored_and_can_be_watched)
{
    sandbox_enter();
    start();
    type("\n\n");
    assert_contains(screen_text(), "Space serve");
    wait_ticks(60);
    ck_assert(!app_is_moving(&app));
    for (int i = 0; i < 20 && count_scores(&store) == 0; i++) {
        type("r");
        lose_game();
    }
    assert_contains(screen_text(), "A new best score");
    ck_assert_int_gt(bells, 0);
    leave_to_title();
    ck_assert_ptr_null(strstr(screen_text(), "Continue"));
    choose("Play bricks");
    assert_contains(screen_text(), "Best run ");
    leave_to_title();
    choose("Scores");
    assert_contains(screen_text(), "tester");
    type("\n\nkk");
    assert_contains(screen_text(), "x4");
    wait_ticks(20000);
    assert_contains(screen_text(), "END");
    ck_assert(!app_is_moving(&app));
    stop();
    sandbox_leave();
}
END_TEST

START_TEST(a_run_that_was_left_continues_paused_where_it_stood)
{
    sandbox_enter();
    start();
    type("\n\nll llllp");
    struct source paused = source_copy(source_of("", screen_text()));
    stop();
    start();
    choose("Continue");
    /* Only the ball's trail is missing. */
    const char *again = screen_text();
    for (size_t i = 0; i < paused.size; i++)
        EXPECT(again[i] == paused.bytes[i] || paused.bytes[i] == ':', "%s", again);
    source_free(&paused);
    stop();
    sandbox_leave();
}
END_TEST

START_TEST(one_rewind_from_game_over_is_before_the_last_blow)
{
    sandbox_enter();
    sandbox_write(".local/share/ricotty/levels/a.tsv",
                  "game\tbrawl\nsize\t100\t9\nhero.lives\t1\nwave\t0\tlock\theavy\n");
    start();
    choose("Play brawl");
    type("k\n ");
    const struct run *run = &((struct session *)app.screens[app.depth - 1])->run;
    for (int i = 0; i < 200 && run_status(run) != RUN_GAME_OVER; i++) {
        type(run->is_paused ? "p" : "e");
        wait_ticks(TICKS_PER_SECOND);
    }
    wait_ticks(2 * TICKS_PER_SECOND);
    assert_contains(screen_text(), "Game over");
    type("\by");
    ck_assert_int_gt(((const struct brawl *)run->attempt.state)->actors->health, 0);
    stop();
    sandbox_leave();
}
END_TEST

START_TEST(the_first_key_that_costs_the_rank_asks_first)
{
    sandbox_enter();
    start();
    type("\n\n V");
    ck_assert_int_eq(bells, 1);
    type("G");
    assert_contains(screen_text(), "Turn on cheat mode?");
    type("n\b\b");
    assert_contains(screen_text(), "Rewind?");
    type("y");
    assert_contains(screen_text(), "REWIND");
    type("lG");
    assert_contains(screen_text(), " CHEAT\n");
    type("K");
    wait_ticks(TICKS_PER_SECOND);
    assert_contains(screen_text(), "Level 1 cleared");
    for (size_t i = 1; i < classic_of(games_all[0])->count; i++)
        type("\nK");
    wait_ticks(TICKS_PER_SECOND);
    assert_contains(screen_text(), "Victory");
    assert_contains(screen_text(), "Not ranked");
    ck_assert_uint_eq(count_scores(&store) + store.progress.all.count, 0);
    stop();
    sandbox_leave();
}
END_TEST

START_TEST(a_small_window_pauses_and_a_large_one_scales)
{
    static const struct extent sizes[] = {{1, 1}, {79, 24}, {80, 22}, {160, 50}};
    sandbox_enter();
    start();
    type("\n\n ");
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        canvas_free(&canvas);
        canvas = canvas_new(sizes[i]);
        assert_contains(screen_text(), i == 0 ? "W" : i < 3 ? "too small" : "[####]");
        ck_assert(!app_is_moving(&app));
    }
    assert_contains(screen_text(), "Paused");
    stop();
    sandbox_leave();
}
END_TEST

START_TEST(settings_and_keys_are_changed_from_the_menu)
{
    sandbox_enter();
    start();
    choose("Settings");
    choose("Reduced motion");
    choose("Keys...");
    choose("Pause");
    type("oqq");
    stop();
    start();
    ck_assert(app_is_calm(&app));
    type("\n\n o");
    assert_contains(screen_text(), "o resume");
    stop();
    sandbox_leave();
}
END_TEST

START_TEST(a_users_level_is_listed_and_a_broken_one_says_why)
{
    sandbox_enter();
    sandbox_write(".local/share/ricotty/levels/a.tsv",
                  "game\tbricks\ntitle\tMine\nauthor\tRen\xc3\xa9\ndescription\tTry it\n20\n");
    sandbox_write(".local/share/ricotty/levels/pack/b.tsv", "game\tbricks\n77\n");
    sandbox_write(".local/share/ricotty/levels/pack/c.tsv", "game\tbee\n*\tG\n");
    start();
    type("\nk");
    assert_contains(screen_text(), "'77'");
    type("k");
    assert_contains(screen_text(), "by Rene");
    assert_contains(screen_text(), "Try it");
    type("\n");
    assert_contains(screen_text(), "Space serve");
    type(" ");
    leave_to_title();
    type("k");
    assert_contains(screen_text(), "a.tsv on normal");
    ck_assert_str_eq(sandbox_read(".local/share/ricotty/saved/bricks.replay"), "");
    stop();
    sandbox_leave();
}
END_TEST

static void save_and_expect(const char *name, const char *text, const char *shown)
{
    sandbox_write(name, text);
    wait_ticks(20);
    assert_contains(screen_text(), shown);
}

START_TEST(watching_shows_each_save_or_its_error)
{
    sandbox_enter();
    sandbox_write("l.tsv", "game\tbricks\n13\n");
    sandbox_write("t.ini", "");
    start();
    struct diagnostics diag = {0};
    struct phrase tuning = sandbox_path("t.ini");

    struct request request = {.difficulty = DIFFICULTY_NORMAL, .tuning_path = tuning.text};
    ck_assert(play_open(&app,
                        setup_open_path((struct setup_source){games_all, &home, &request},
                                        sandbox_path("l.tsv").text, &diag),
                        (struct play_options){.watches = true}, &diag));
    save_and_expect("l.tsv", "game\tbricks\n.\n.\n.\n.\n90\t90\t13\n", "XXXXXX");
    save_and_expect("l.tsv", "game\tbricks\n20\t77\n", "cell B2: unknown tile");
    assert_contains(screen_text(), "XXXXXX");
    save_and_expect("l.tsv", "game\tbricks\ntitle\tMended\n13\n", "Mended");
    ck_assert_ptr_null(strstr(screen_text(), "error"));
    type(" ");
    save_and_expect("t.ini", "rail.width = 10", "(=============)");
    ck_assert_ptr_null(strstr(screen_text(), "serve"));

    stop();
    sandbox_leave();
}
END_TEST

START_TEST(every_style_is_readable_in_eight_colours)
{
    for (game_list game = games_all; *game; game++) {
        for (enum palette palette = PALETTE_DEFAULT; palette <= PALETTE_COLOURBLIND; palette++) {
            struct diagnostics diag = {0};
            struct theme theme;
            layers_load_theme(&theme, (struct foundation){.course = BUILT_IN(*game)},
                              &(struct layers){.palette = palette}, &diag);
            ck_assert_str_eq(diag_text(&diag), "");
            for (unsigned style = 0;
                 style < STYLE_FIRST_OF_GAME || (*game)->drawing->style_name(style); style++) {
                struct paint paint = theme.styles[style].paint;
                struct basic_pair pair =
                    colour_to_basic(paint.ink, paint.has_paper ? paint.paper : 16);
                ck_assert_msg(paint.ink != 0 && pair.ink != pair.paper, "%s %u", (*game)->name,
                              style);
            }
        }
    }
}
END_TEST

static struct basic_pair basic_pair_of(const struct theme *theme, const char *style)
{
    struct paint paint = theme->styles[theme_find(theme, style)].paint;
    return colour_to_basic(
        paint.ink, paint.has_paper ? paint.paper : theme->styles[STYLE_BACKGROUND].paint.paper);
}

START_TEST(in_eight_colours_a_wall_does_not_look_like_the_bee)
{
    for (enum palette palette = PALETTE_DEFAULT; palette <= PALETTE_COLOURBLIND; palette++) {
        struct diagnostics diag = {0};
        struct theme theme;
        layers_load_theme(&theme,
                          (struct foundation){.course = BUILT_IN(game_find(games_all, "bee"))},
                          &(struct layers){.palette = palette}, &diag);
        struct basic_pair wall = basic_pair_of(&theme, "wall");
        struct basic_pair bee = basic_pair_of(&theme, "bee");
        ck_assert(bee.paper != BASIC_BLACK && bee.paper != wall.paper);
    }
}
END_TEST

START_TEST(bee_keeps_times_and_a_ghost_for_each_remembered_loadout)
{
    sandbox_enter();
    sandbox_write(".local/share/ricotty/levels/a.tsv",
                  "*\t.\t.\t.\t.\t.\t.\t.\t.\t.\t.\t.\t.\tG\n");
    start();
    choose("Play bee");
    type("k\n");
    wait_ticks(100);
    ck_assert(!app_is_moving(&app));
    assert_contains(screen_text(), "Time 0.0");
    type("l..........l........");
    type("lllllllllll");
    wait_ticks(TICKS_PER_SECOND);
    assert_contains(screen_text(), "A new best time");
    type("rhhhh");
    assert_contains(screen_text(), "oo");
    type("r");
    app_key(&app, (struct key){.code = KEY_CODE_TAB});
    type("l\nllllll");
    wait_ticks(TICKS_PER_SECOND);
    assert_contains(screen_text(), "All 2 tries at once");
    type("\n");
    wait_ticks(TICKS_PER_SECOND);
    assert_contains(screen_text(), "A new best time");
    struct score_list list = all_scores(&store);
    const struct score *scores = list.items;
    ck_assert(list.count == 2 && scores[1].value < scores[0].value);
    ck_assert_str_eq(scores[1].board.choices, "double_speed");
    score_list_free(&list);
    stop();
    start();
    choose("Play bee");
    type("k");
    assert_contains(screen_text(), " s, by tester");
    type("\n");
    assert_contains(screen_text(), "fast");
    stop();
    sandbox_leave();
}
END_TEST

START_TEST(a_run_saves_itself_and_pauses_when_nobody_seems_to_be_there)
{
    sandbox_enter();
    start();
    choose("Play brawl");
    type("\nl");
    wait_ticks(5 * TICKS_PER_SECOND);
    long last_saved = 0;
    for (const char *at = sandbox_read(".local/share/ricotty/saved/brawl.replay");
         (at = strstr(at, "\nfinish ")); at++)
        last_saved = strtol(at + strlen("\nfinish "), NULL, 10);
    ck_assert_int_ge(last_saved, (long)4 * TICKS_PER_SECOND);
    wait_ticks(600 * TICKS_PER_SECOND);
    assert_contains(screen_text(), "Paused: still there?");
    assert_contains(screen_text(), "Lives 2");
    type("p");
    ck_assert(app_is_steered(&app));
    app_key(&app, (struct key){.kind = KEY_BLUR});
    assert_contains(screen_text(), "Paused ");
    leave_to_title();
    choose("Play brawl");
    type("\n");
    assert_contains(screen_text(), "Replace your saved run?");
    stop();
    sandbox_leave();
}
END_TEST

START_TEST(brawl_shows_the_hero_on_offer_and_no_way_on_from_a_cleared_street)
{
    sandbox_enter();
    sandbox_write(".local/share/ricotty/levels/a.tsv",
                  "game\tbrawl\nsize\t100\t9\nwave\t0\tlock\tthug\n");
    start();
    choose("Play brawl");
    type("k");
    app_key(&app, (struct key){.code = KEY_CODE_TAB});
    assert_contains(screen_text(), "Health");
    type("\n\n");
    for (int i = 0; i < 600 && !strstr(screen_text(), "Victory"); i++)
        type(" ");
    assert_contains(screen_text(), "Victory");
    ck_assert_ptr_null(strstr(screen_text(), "GO >"));
    stop();
    sandbox_leave();
}
END_TEST

START_TEST(the_whole_menu_fits_the_least_window)
{
    sandbox_enter();
    start();
    assert_contains(screen_text(), "### ###");
    assert_contains(screen_text(), "Quit");
    type("\n\n ");
    leave_to_title();
    const char *const lines[] = {"Continue", "Watch last run", "Quit"};
    for (size_t i = 0; i < COUNT_OF(lines); i++)
        assert_contains(screen_text(), lines[i]);
    stop();
    sandbox_leave();
}
END_TEST

START_TEST(endless_offers_the_game_last_opened_and_not_the_one_last_passed)
{
    sandbox_enter();
    start();
    type("jjjjj");
    assert_contains(screen_text(), "< bricks >");
    choose("Play bee");
    type("qjjjj");
    assert_contains(screen_text(), "< bee >");
    type("l");
    assert_contains(screen_text(), "< merge >");
    stop();
    sandbox_leave();
}
END_TEST

START_TEST(a_full_line_of_keys_keeps_help_and_leave)
{
    sandbox_enter();
    start();
    screen_text();
    struct footer footer = {.app = &app};
    for (int i = 0; i < 4; i++)
        footer_add(&footer, "Space", "does a great deal");
    footer_add_action(&footer, ACTION_HELP, "help");
    footer_add_action(&footer, ACTION_LEAVE, "leave");
    canvas_clear(&canvas);
    footer_draw(&footer, &canvas);
    struct buffer line = {0};
    canvas_row_text(&canvas, canvas.rows - 1, &line);
    assert_contains(line.bytes, "deal  ? help  q leave");
    buffer_free(&line);
    stop();
    sandbox_leave();
}
END_TEST

START_TEST(a_lost_table_stays_in_sight)
{
    sandbox_enter();
    start();
    sandbox_write(".local/share/ricotty/levels/a.tsv",
                  "game\tmerge\ngoal\t1\norder\t9\ngrid\n*\t.\t|\t.\t.\t.\n.\t.\t|\t.\t.\t.\n");
    choose("Play merge");
    type("k\n");
    for (int i = 0; i < 2000 && !strstr(screen_text(), "Game over"); i++)
        type(" ");
    const char *card = strstr(screen_text(), "Game over");
    ck_assert_ptr_nonnull(card);
    /* The card has two right corners. A third would be the table's, below it. */
    int corners = 0;
    for (; (card = strstr(card, "--+")); card++)
        corners++;
    ck_assert_int_eq(corners, 2);
    stop();
    sandbox_leave();
}
END_TEST

START_TEST(a_tall_window_shows_the_keys_under_a_games_help)
{
    sandbox_enter();
    start();
    canvas_free(&canvas);
    canvas = canvas_new((struct extent){160, 50});
    type("?");
    assert_contains(screen_text(), "How to play bricks");
    assert_contains(screen_text(), "retry the level");
    app_key(&app, (struct key){.code = KEY_CODE_TAB});
    assert_contains(screen_text(), "cheats on or off");
    stop();
    sandbox_leave();
}
END_TEST

SUITE(app, one_rewind_from_game_over_is_before_the_last_blow, the_whole_menu_fits_the_least_window,
      endless_offers_the_game_last_opened_and_not_the_one_last_passed,
      a_full_line_of_keys_keeps_help_and_leave, a_lost_table_stays_in_sight,
      a_tall_window_shows_the_keys_under_a_games_help,
      in_eight_colours_a_wall_does_not_look_like_the_bee,
      brawl_shows_the_hero_on_offer_and_no_way_on_from_a_cleared_street,
      a_run_saves_itself_and_pauses_when_nobody_seems_to_be_there,
      bee_keeps_times_and_a_ghost_for_each_remembered_loadout,
      a_lost_game_is_scored_and_can_be_watched, a_run_that_was_left_continues_paused_where_it_stood,
      the_first_key_that_costs_the_rank_asks_first, a_small_window_pauses_and_a_large_one_scales,
      settings_and_keys_are_changed_from_the_menu,
      a_users_level_is_listed_and_a_broken_one_says_why, watching_shows_each_save_or_its_error,
      every_style_is_readable_in_eight_colours)
