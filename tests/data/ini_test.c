#include "base/memory.h"
#include "data/inifile.h"

#include "games/bricks/tuning.h"
#include "store/config.h"
#include "support.h"

static struct bricks_tuning load(const char *text, struct diagnostics *diag)
{
    struct layers layers = {.difficulty = DIFFICULTY_NORMAL,
                            .files[LAYER_TUNING] = source_of("t.ini", text)};
    struct bricks_tuning *loaded = layers_load_tuning(BUILT_IN(games_all[0]), &layers, diag);
    struct bricks_tuning tuning = *loaded;
    free(loaded);
    return tuning;
}

START_TEST(every_saved_form_gives_the_same_tuning)
{
    static const char *const forms[] = {
        "[ball]\nspeed = 17.5\nradius = 0.25\n",
        "\xef\xbb\xbf[Ball]\r\nSPEED=17,5\r\nRadius=,25",
        "  [ ball ] ; note\r  speed : 17.5 # note\r\tradius = \"0.25\";note\r",
        "[ball]\nspeed = 17.5 u/s\nradius = 0.25u\nspeed_gain = 7%\n",
        "# note\nball.speed = 17.5;note\nball.radius = 2.5e-1\n",
    };
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        struct diagnostics diag = {0};
        struct bricks_tuning tuning = load(forms[i], &diag);
        ck_assert_str_eq(diag_text(&diag), "");
        ck_assert_int_eq(tuning.ball.speed, to_fixed(17.5));
        ck_assert_int_eq(tuning.ball.radius, to_fixed(0.25));
    }
}
END_TEST

START_TEST(a_value_may_have_its_own_unit_or_another_spelling)
{
    struct diagnostics diag = {0};
    ck_assert_int_eq(load("ball.speed_gain = 5 %\n", &diag).ball.speed_gain, FIXED(5));
    struct config config;
    config_parse(&config, source_of("c.ini", "display.theme = Colorblind\n"), &diag);
    ck_assert_int_eq(config.display.theme, PALETTE_COLOURBLIND);
    ck_assert_str_eq(diag_text(&diag), "");
    load("ball.speed = 50%\n", &diag);
    assert_contains(diag_text(&diag), "'50%' is not a number; ball.speed takes 2 to 100 u/s");
    diag_free(&diag);
}
END_TEST

START_TEST(every_fault_has_its_line_and_column)
{
    struct diagnostics diag = {0};
    struct buffer text = {0};
    buffer_format(&text,
                  "[ball]\n  speed = 900\nsped = 1\nradius\n[lives\n;%198slives.start=9\n"
                  "[lives]\nlost_on = never\nmost = 5\nMOST = 6\nextra_every = 5,000\n",
                  "");
    struct bricks_tuning tuning = load(text.bytes, &diag);
    static const char *const expected[] = {
        "t.ini:2:11: error: '900' is out of range; ball.speed takes 2 to 100 u/s",
        "t.ini:3:1: error: unknown key 'ball.sped'; did you mean 'ball.speed'?",
        "t.ini:4:1: error: expected 'key = value'",
        "t.ini:5:1: error: this section's name has no closing",
        "t.ini:6:198: error: this line is too long",
        "t.ini:8:11: error: 'never' is not a choice; lives.lost_on takes last or main",
        "t.ini:10:1: warning: 'lives.MOST' is also on line 9",
        "t.ini:11:15: error: '5,000' could mean thousands",
    };
    for (size_t i = 0; i < COUNT_OF(expected); i++)
        assert_contains(diag_text(&diag), expected[i]);
    ck_assert_int_eq(tuning.lives.start, 3);
    diag_free(&diag);
    buffer_free(&text);
}
END_TEST

static void list_setting(void *list, const struct setting *setting, struct diagnostics *diag)
{
    (void)diag;
    buffer_format(list, "%s<%s>%u ", setting->key, setting->value,
                  (unsigned)setting->value_location.column);
}

START_TEST(what_inih_reads_otherwise_is_read_our_way)
{
    const char *text = "a = \" ; # \" ; c\nb = #x # c\nc = 1;c\nd = ; c\ne = \"x\" y\nf : g=h\n"
                       "[s] x = 1\n[s;t]\n = 1\n  g;h = 1\ng ;h = 1\n[s] # c\n  i = 2\n";
    struct diagnostics diag = {0};
    struct buffer list = {0};
    inifile_parse(source_of("t", text), list_setting, &list, &diag);
    ck_assert_str_eq(list.bytes, "a< ; # >5 b<#x>5 c<1>5 d<>5 e<\"x\" y>5 f<g=h>5 s.i<2>7 ");
    ck_assert_str_eq(diag_text(&diag), "t:7:1: error: a section's name must be alone on its line\n"
                                       "t:8:1: error: this section's name has no closing ']'\n"
                                       "t:9:2: error: the key is missing\n"
                                       "t:10:3: error: expected 'key = value' or '[section]'\n"
                                       "t:11:1: error: expected 'key = value' or '[section]'\n");
    buffer_free(&list);
    diag_free(&diag);
}
END_TEST

START_TEST(later_layers_win)
{
    struct setting override = {.key = "lives.start", .value = "8"};
    struct layers layers = {
        .difficulty = DIFFICULTY_EASY,
        .files = {[LAYER_USER_TUNING] = source_of("u", "ball.speed=3\nrail.speed=33\nlives.most=4"),
                  [LAYER_TUNING] = source_of("t", "ball.speed=4\nlives.most=5\nlives.start=1")},
        .overrides = &override,
        .override_count = 1};
    struct diagnostics diag = {0};
    struct level *level = level_load(
        BUILT_IN(games_all[0]), source_of("l", "game\tbricks\nlives.most\t6\nlives.start\t2\n20"),
        &layers, &diag);
    const struct bricks_tuning *tuning = level->tuning;
    ck_assert_int_eq(tuning->paddle.landing_mark, true);
    ck_assert_int_eq(tuning->rail.speed, FIXED(33));
    ck_assert_int_eq(tuning->ball.speed, FIXED(4));
    ck_assert_int_eq(tuning->lives.most, 6);
    ck_assert_int_eq(tuning->lives.start, 8);
    ck_assert(!level->is_stock);
    level_free(level);
}
END_TEST

static void count_setting(void *count, const struct setting *setting, struct diagnostics *diag)
{
    (void)setting, (void)diag;
    ++*(int *)count;
}

START_TEST(each_game_ships_every_key_and_prints_tuning_that_loads_back)
{
    for (game_list game = games_all; *game; game++) {
        struct diagnostics diag = {0};
        int missing = 0;
        inifile_parse(*bundle_find(classic_of(*game)->files, "tuning.ini"), count_setting, &missing,
                      &diag);
        for (const struct field *field = (*game)->tuning; field->key; field++)
            missing--;
        ck_assert_int_eq(missing, 0);

        void *hard = layers_load_tuning(BUILT_IN(*game),
                                        &(struct layers){.difficulty = DIFFICULTY_HARD}, &diag);
        struct buffer text = {0};
        field_write_ini((*game)->tuning, hard, &text);
        void *back = layers_load_tuning(
            BUILT_IN(*game), &(struct layers){.files[LAYER_TUNING] = source_of("t", text.bytes)},
            &diag);
        ck_assert_str_eq(diag_text(&diag), "");
        ck_assert_mem_eq(hard, back, (*game)->tuning_size);
        free(hard);
        free(back);
        buffer_free(&text);
    }
}
END_TEST

START_TEST(a_level_restyles_but_never_undoes_the_colourblind_theme)
{
    struct source source =
        source_of("l", "game\tbricks\ncolour.brick_20\t1 on red bold\nglyph.ball\t#\n20");
    for (enum palette palette = PALETTE_DEFAULT; palette <= PALETTE_COLOURBLIND; palette++) {
        struct diagnostics diag = {0};
        struct level *level =
            level_load(BUILT_IN(games_all[0]), source, &(struct layers){.palette = palette}, &diag);
        const struct theme *theme = &level->theme;
        ck_assert_str_eq(theme->styles[theme_find(theme, "ball")].glyphs, "#");
        ck_assert_int_eq(theme->styles[theme_find(theme, "brick_20")].paint.paper == 196,
                         palette == PALETTE_DEFAULT);
        level_free(level);
    }
}
END_TEST

START_TEST(setting_a_key_keeps_the_rest_of_the_file)
{
    struct buffer text = {0};
    buffer_add_text(&text, "; mine\n[a]\n  b = \"old\" ; why\nc = 1\n");
    inifile_set(&text, "a.b", "new");
    inifile_set(&text, "d.e", "2");
    ck_assert_str_eq(text.bytes, "; mine\n[a]\n  b = new ; why\nc = 1\n\n[d]\ne = 2\n");
    buffer_free(&text);
}
END_TEST

SUITE(ini, a_value_may_have_its_own_unit_or_another_spelling,
      every_saved_form_gives_the_same_tuning, every_fault_has_its_line_and_column, later_layers_win,
      each_game_ships_every_key_and_prints_tuning_that_loads_back,
      a_level_restyles_but_never_undoes_the_colourblind_theme,
      what_inih_reads_otherwise_is_read_our_way, setting_a_key_keeps_the_rest_of_the_file)
