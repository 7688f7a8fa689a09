#include "base/memory.h"
#include "games/bricks/state.h"
#include "run/level_sheet.h"
#include "support.h"

#define CLEAN "game\tbricks\ntitle\tA, b\nball.speed\t17.5\n.\t20\t13\n90\t.\t20\n"
#define HEAD "game\tbricks\n"

static void assert_loads_as_clean(struct source source)
{
    struct diagnostics diag = {0};
    struct level *level = level_load(BUILT_IN(games_all[0]), source, &(struct layers){0}, &diag);
    ck_assert_msg(level && diag.warnings == 0, "%s: %s", source.name, diag_text(&diag));
    const struct bricks_level *bricks = level->layout;
    ck_assert_mem_eq(bricks->codes, ((uint8_t[]){0, 20, 13, 0}), 4);
    ck_assert_mem_eq(bricks->codes + BRICKS_SIDE, ((uint8_t[]){90, 0, 20, 0}), 4);
    ck_assert_int_eq(level->size.columns, 3);
    ck_assert_int_eq(level->size.rows, 2);
    ck_assert_str_eq(level->info.title, "A, b");
    ck_assert_int_eq(((struct bricks_tuning *)level->tuning)->ball.speed, to_fixed(17.5));
    level_free(level);
}

START_TEST(every_saved_form_gives_the_same_level)
{
    static const char *const forms[][2] = {
        {"clean", CLEAN},
        {"bom", "\xef\xbb\xbf" CLEAN},
        {"crlf", "game\tbricks\r\ntitle\tA, b\r\nball.speed\t17.5\r\n.\t20\t13\r\n90\t.\t20\r\n"},
        {"cr", "game\tbricks\rtitle\tA, b\rball.speed\t17.5\r.\t20\t13\r90\t.\t20"},
        {"padded", "GAME \t Bricks\t\t\nTitle\tA, b\t\t\nBall.Speed\t17,5\t\t\n\t\t\t\ngrid\t\t\n"
                   "\t20.0\t\xc2\xa0"
                   "13\t\n90\t \t3\t\n\t\t\t\n\n"},
        {"quoted", "\"game\"\t\"bricks\"\n\"title\"\t\"A, b\"\n\"ball.speed\"\t17.5\n"
                   "\"grid\"\n\"\"\t\"20\"\t13\n90\t\".\"\t20\n"},
        {"semicolons", "game;bricks;\ntitle;A, b;\nball.speed;17,5;\n;20;13\n90;0;20\n"},
        {"commas", "game,bricks,\ntitle,\"A, b\",\nball.speed,17.5,\n,20,13\n90,,20\n"},
        {"spaces", "game bricks\ntitle A, b\nball.speed 17,5\n. 20 13\n90 . 20\n"},
        {"pasted", "   Game    bricks\n   Title   \"A, b\"\n   ball.speed\xc2\xa0 17.5\n   grid\n"
                   "   .    20   13\n   90   .    20\n"},
        {"mixed", "game\tbricks\ntitle A, b\nball.speed 17.5\t\t\ngrid\n. 20\t13\n90 . 20\n"},
        {"one column", "game bricks\n\"title A, b\"\nball.speed 17.5\n. 20 13\n90 . 20\n"},
        {"notes", "notes\ta\tb\nnotes\tc\nlicense\tCC0\n" CLEAN},
    };
    for (size_t i = 0; i < COUNT_OF(forms); i++)
        assert_loads_as_clean(source_of(forms[i][0], forms[i][1]));
    for (size_t high = 0; high < 2; high++) {
        char wide[2 * sizeof CLEAN] = {0};
        wide[high] = '\xfe';
        wide[!high] = '\xff';
        for (size_t i = 0; CLEAN[i]; i++)
            wide[2 * i + 2 + !high] = CLEAN[i];
        assert_loads_as_clean((struct source){"utf-16", wide, sizeof wide});
    }
}
END_TEST

START_TEST(each_fault_names_its_cell_and_cause)
{
    static const char *const cases[][2] = {
        {HEAD "20\t77\n", "f:2:2: error: cell B2: unknown tile '77'"},
        {HEAD "77\t20\n", "f:2:1: error: cell A2: unknown tile '77'"},
        {HEAD "titel\tx\n20\n",
         "f:2:1: error: cell A2: unknown key 'titel'; did you mean 'title'?"},
        {HEAD "name\tx\n20\n", "unknown key 'name'; did you mean 'title'?"},
        {HEAD "lives\t5\n20\n", "unknown key 'lives'; did you mean 'lives.start'?"},
        {HEAD "colors.ball\tred\n20\n", "did you mean 'colour.ball'?"},
        {HEAD "glyph.ball\t'o'\n20\n", "warning: cell B2: the quotes of 'o' are part of the value"},
        {HEAD "ball.sped\t1\n20\n", "did you mean 'ball.speed'?"},
        {HEAD "ball.speed\t900\n20\n", "cell B2: '900' is out of range; ball.speed takes 2 to 100"},
        {HEAD "ball.speed\t18\t5\n20\n", "cell C2: 'ball.speed' takes 1 value"},
        {HEAD "ball.speed = 18\n20\n", "error: cell A2: 'ball.speed' is followed by '='"},
        {"game: bricks\n20\n", "error: cell A1: 'game' is followed by ':'"},
        {"game,bee\ngrid\n*\tG\n",
         "A1: 'game' is followed by ',', but elsewhere this file has tabs"},
        {HEAD "par;5\ntitle;x\n20\n", "error: cell A3: 'title' is followed by ';', but"},
        {HEAD "grid\n20 77 . 20\n", "f:3:2: error: cell B3: unknown tile '77'"},
        {HEAD "20 20       20\n", "warning: cell A2: spaces only separate tiles"},
        {HEAD "20  20\n    20\n", "warning: cell A3: spaces only separate tiles"},
        {HEAD "grid\n0,20,20\n", "error: cell A3: these tiles have commas between them, but"},
        {HEAD "0;20;20\n", "error: cell A2: these tiles have semicolons between them, but"},
        {HEAD "0,20\n", "error: cell A2: these tiles have commas between them, but"},
        {HEAD "20,0\n", "warning: cell A2: '20,0' is read as the one tile 20"},
        {"grid\n#####\n#*xG#\n", "error: cell C3: unknown tile 'x'"},
        {"grid\n######\n#*K2G#\n", "error: cell A3: '#*K2G#' is several tiles with nothing"},
        {"#\t#\t#\n*\t..\tG\n", "error: cell B2: '..' is several tiles with nothing"},
        {HEAD "size\t1\t2\ngrid\n20\n  \n20\n", "error: cell A5: a blank row counts as a row"},
        {HEAD "size\t1\t1\ngrid\n20\n20\n", "error: cell A5: the grid is taller than the 1"},
        {HEAD "\n20\n", "warning: cell A2: a blank row above the grid is ignored"},
        {HEAD "gravity\t31\n20\n", "gravity takes -30 to 30"},
        {HEAD "size\t2\t1\n20\t20\t20\n", "cell C3: the grid is wider than the 2 tiles"},
        {HEAD "size\t21\t1\n20\n", "takes 1 to 20"},
        {HEAD "20\ntitle\tx\n", "the 'title' row belongs above the grid"},
        {HEAD "title\t\"a\nb\"\n20\n", "cell B2: this quote is not closed on its line"},
        {HEAD "57\t20\n", "cell A2: only a free paddle can break a 57"},
        {HEAD "paddle\tloose\n20\n", "paddle takes rail or free"},
        {HEAD "90\n", "no brick that must be broken"},
        {HEAD "colour.ball\tpink\n20\n", "cell B2: 'pink' is not a colour"},
        {HEAD "title\tcaf\xe9\n20\n", "f:2:2: error: cell B2: this is not UTF-8"},
        {"game\tbrick\n20\n", "f:1:2: error: cell B1: unknown game 'brick'"},
        {"game brick\n20\n", "f:1:2: error: cell B1: unknown game 'brick'"},
        {HEAD "My first try\n20\n", "f:2:1: warning: cell A2: 'My first try' is neither"},
        {HEAD "\n\n20\n", "warning: cell A2: 2 blank rows above the grid are ignored"},
        {HEAD "20\n\n20\n", "warning: cell A3: a blank row inside the grid is kept"},
        {HEAD "20\t2\t2\n", "warning: cell C2: a second paddle; the first, in B2, wins"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_contains(diagnose(cases[i][0]), cases[i][1]);
}
END_TEST

/* Each row's cells, with '|' after each. */
static const char *cells_of(const char *level)
{
    static struct buffer text;
    struct diagnostics diag = {0};
    struct sheet sheet;
    buffer_free(&text);
    ck_assert(level_sheet_parse(&sheet, source_of("f", level), games_all, &diag));
    ck_assert_str_eq(diag_text(&diag), "");
    for (size_t i = 0; i < sheet.count; i++) {
        for (size_t column = 0; column < sheet.rows[i].count; column++)
            buffer_format(&text, "%s|", sheet.rows[i].cells[column]);
        buffer_add_text(&text, "\n");
    }
    sheet_free(&sheet);
    diag_free(&diag);
    return buffer_text(&text);
}

START_TEST(a_typed_line_is_one_row_of_cells)
{
    static const char *const cases[][2] = {
        {"####\npar 5\n\n  ####\n  #  #\n   *.G\n", "####|\npar|5|\n\n#|#|#|#|\n#|||#|\n|*|.|G|\n"},
        {"game merge\nqueue 1 2 3 4\n* | 2\n", "game|merge|\nqueue|1|2|3|4|\n*|||2|\n"},
        {"game bee\n# L:1,57 K2\n* . G\n", "game|bee|\n#|L:1,57|K2|\n*|.|G|\n"},
        {"game merge\norder 3 4\ngrid\n*|.2\n. | 12\n.|~~..\n",
         "game|merge|\norder|3|4|\ngrid|\n*|||.|2|\n. | 12|\n.|||~|~|.|.|\n"},
        {"game brawl\nstory Run; \"now\",\nwave 9 lock thug\ngrid\n. crate *\n",
         "game|brawl|\nstory|Run; \"now\",|\nwave|9|lock|thug|\ngrid|\n.|crate|*|\n"},
        {"game bricks\ncolour.ball red on blue\nglyph.paddle ===\n",
         "game|bricks|\ncolour.ball|red on blue|\nglyph.paddle|===|\n"},
        {"####\n*\tB: n\tG\nR: w\n", "####|\n*|B: n|G|\nR: w|\n"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        ck_assert_str_eq(cells_of(cases[i][0]), cases[i][1]);
}
END_TEST

START_TEST(prose_that_starts_like_a_key_is_only_warned_of)
{
    static const char *const lines[] = {"Game over",   "Size matters", "Boss fight",  "boss fight",
                                        "base arcade", "World 1",      "Notes: none", "Note",
                                        "Lives",       "v1.2 by me"};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        const char *said = diagnose(text_format("%s\n" HEAD "20\n", lines[i]).text);
        assert_contains(said, text_format("A1: '%s' is neither a key nor a tile", lines[i]).text);
        ck_assert_msg(!strstr(said, "error"), "%s", said);
    }
    assert_contains(diagnose("Game over\n*\tG\n"), "warning: cell A1: 'Game over' is neither");
    assert_contains(diagnose("Game over\ngame bricks\n20\n"), "warning: cell A1: 'Game over' is");
}
END_TEST

START_TEST(a_brick_that_nothing_can_reach_is_warned_of)
{
    assert_contains(diagnose(HEAD ". 90\n90 20 90\n. 90\n"),
                    "warning: cell B3: this brick must be");
    assert_contains(diagnose(HEAD "40 93\n90 20\n"), "warning: cell A2: this brick must be");
    static const char *const open[] = {"20 90\n10 90\n", "20 90\n90 40\n", "20 98\n90 62\n",
                                       "54 90\n90 20\n", "move\t1\t1\tleft\t1\n20 90\n90 .\n"};
    for (size_t i = 0; i < COUNT_OF(open); i++)
        ck_assert_str_eq(diagnose(text_format(HEAD "%s", open[i]).text), "");
}
END_TEST

START_TEST(every_fault_is_reported)
{
    const char *said = diagnose(HEAD "number\tx\nball.speed\t0\n5\t20\tq\n");
    static const char *const cells[] = {"cell B2", "cell B3", "cell A4", "cell C4"};
    for (size_t i = 0; i < COUNT_OF(cells); i++)
        assert_contains(said, cells[i]);
}
END_TEST

START_TEST(metadata_stays_text)
{
    struct table_top *top = top_open(HEAD "title\t\033[2J%s\nauthor\t[A B](mailto:a@example.com)\n"
                                          "description\tone\ndescription\ttwo\nsize\t5\t4\n20\n",
                                     NULL, 1);
    ck_assert_str_eq(top->run.level->info.title, "?[2J%s");
    ck_assert_str_eq(top->run.level->info.author, "A B");
    ck_assert_str_eq(top->run.level->info.description, "one\ntwo");
    ck_assert_int_eq(top->run.level->size.rows, 4);
    top_close(top);
}
END_TEST

START_TEST(a_cut_or_scrambled_level_loads_or_says_why_not)
{
    static const char noise[] = "\t\n\r\",;.#*-019eL:\xff\033 ";
    struct rng rng = {1};
    for (game_list game = games_all; *game; game++) {
        struct source whole = classic_of(*game)->levels[0];
        for (size_t round = 0; round < 400; round++) {
            char *bytes = memory_copy(whole.bytes, whole.size);
            struct source copy = {whole.name, bytes, whole.size};
            for (size_t i = 0; i < round % 4; i++) {
                size_t at = rng_next(&rng) % copy.size;
                bytes[at] = noise[rng_next(&rng) % sizeof noise];
            }
            if (round % 4 == 0)
                copy.size = round < copy.size ? round : copy.size;
            struct diagnostics diag = {0};
            struct level *level = level_load(BUILT_IN(*game), copy, &(struct layers){0}, &diag);
            EXPECT((level == NULL) == (diag.errors > 0) && !strchr(diag_text(&diag), '\033'),
                   "%s, round %zu", (*game)->name, round);
            level_free(level);
            diag_free(&diag);
            free(bytes);
        }
    }
}
END_TEST

SUITE(level, a_brick_that_nothing_can_reach_is_warned_of, every_saved_form_gives_the_same_level,
      each_fault_names_its_cell_and_cause, a_typed_line_is_one_row_of_cells,
      prose_that_starts_like_a_key_is_only_warned_of, every_fault_is_reported, metadata_stays_text,
      a_cut_or_scrambled_level_loads_or_says_why_not)
