/* The readers of other programs' levels, from memory. */
#include "fuzz/targets.h"
#include "import/harmless.h"
#include "import/import.h"
#include "import/lbreakout_read.h"
#include "support.h"

#define NO_ROWS ((const char *[]){NULL})
#define ROWS(...) ((const char *[]){__VA_ARGS__, NULL})

/* Of the last import_text(). */
static struct imported result;
static struct diagnostics said;

static void import_text(const char *name, const char *text, const char *game)
{
    imported_free(&result);
    diag_free(&said);
    struct importer importer = {.tiled_game = game ? game_find(games_all, game) : NULL,
                                .diag = &said};
    result = import_source(&importer, source_of(name, text));
    importer_free(&importer);
}

static const char *text_of(const char *name)
{
    const struct source *file = bundle_find(result.files, name);
    ck_assert_msg(file, "there is no %s: %s", name, diag_text(&said));
    return file->bytes;
}

/* A tile of the first level, counting from 0. */
static struct phrase tile_at(size_t column, size_t row)
{
    struct sheet sheet;
    EXPECT(result.files && sheet_parse(&sheet, *result.files, &said), "%s", diag_text(&said));
    size_t grid = 0;
    while (!text_equals(row_cell(&sheet.rows[grid++], 0), "grid"))
        continue;
    struct phrase tile = text_format("%s", row_cell(&sheet.rows[grid + row], column));
    sheet_free(&sheet);
    return tile;
}

static void assert_tile(size_t column, size_t row, const char *wanted)
{
    struct phrase tile = tile_at(column, row);
    ck_assert_str_eq(tile.text, wanted);
}

static void add_grid(struct buffer *set, const char *heading, const char *const *rows)
{
    buffer_format(set, "%s\n", heading);
    for (int i = 0; i < LBREAKOUT_ROWS; i++) {
        const char *row = *rows ? *rows++ : "";
        buffer_format(set, "%s%.*s\n", row, int_max(0, LBREAKOUT_COLUMNS - (int)strlen(row)),
                      "..............");
    }
}

static void add_level(struct buffer *set, const char *author, const char *title,
                      const char *const *bricks, const char *const *bonuses)
{
    buffer_format(set, "Level:\n%s\n%s\n", author, title);
    add_grid(set, "Bricks:", bricks);
    add_grid(set, "Bonus:", bonuses);
}

static void import_set(struct buffer *set)
{
    import_text("sets/My Set", set->bytes, NULL);
    buffer_free(set);
}

START_TEST(ron_keeps_number_text_gravity_and_tiles)
{
    import_text(
        "in/Level_007.ron",
        "// first\n( presentation: Some((notes: Some(\"matrix: [[90]], )\"), tint: None)),\n"
        "matrix: [[0, 20,], /* a /* b */ */ [1, 57, 2]], gravity: Some((2.0, 9, 1.5)),\n"
        "description: Some(r#\"One \"line\"\n// two\"#), number: 7,\n"
        "author: Some(\"Ren\\u{e9}e\\tR\"), )",
        NULL);
    const char *level = text_of("level_007.tsv");
    assert_contains(level, "paddle\tfree\n");
    assert_contains(level, "gravity\t2\t-1.5\n");
    assert_contains(level, "description\tOne \"line\"\ndescription\t// two\n");
    assert_contains(level, "number\t7\n");
    assert_contains(level, "author\tRen\xc3\xa9"
                           "e R\n");
    assert_tile(0, 0, ".");
    assert_tile(1, 0, "20");
    assert_tile(1, 1, "57");
    ck_assert_str_eq(diag_text(&said), "in/Level_007.ron:2:3: note: 'presentation' has no "
                                       "counterpart, and is left out\n");
}
END_TEST

START_TEST(ron_takes_the_nearest_thing_and_says_so_once)
{
    import_text("a.ron",
                "(gravity: (99, 0, 0), matrix: [[63, 63, 99,\n"
                "0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0, 0, 20, 20]])",
                NULL);
    assert_tile(1, 0, "20");
    assert_tile(2, 0, "90");
    assert_contains(text_of("a.tsv"), "gravity\t30\t0\n");
    assert_contains(diag_text(&said), "a.ron:1:33: note: bricks has no tile 63");
    assert_contains(diag_text(&said), "a.ron:2:39: warning: the field is 20 x 20");
    ck_assert_uint_eq(said.count, 4);
}
END_TEST

START_TEST(faults_name_their_place_and_cause)
{
    static const char *const cases[][4] = {
        {"a.ron", "(matrix: [[20 20]])", NULL, "1:15: error: expected ',' or ']', not '20]])'"},
        {"a.ron", "(matrix: [[20, x]])", NULL, "1:16: error: a tile's code must be a whole"},
        {"a.ron", "(matrix: [[20]]", NULL, "1:16: error: expected ',' or ')', but the file ends"},
        {"a.ron", "(matrix: [[20]]) x", NULL, "1:18: error: expected the end of the file"},
        {"a.ron", "(number: 1)", NULL, "1:1: error: there is no 'matrix'"},
        {"a.ron", "(number: 1,\n number: 2)", NULL, "2:2: error: 'number' is given twice"},
        {"a.ron", "(author: r#\"x\")", NULL, "1:10: error: this string is never closed"},
        {"a.ron", "(author: \"\xc3\xa9\\q\")", NULL, "1:12: error: unknown escape"},
        {"a.ron", "(gravity: (1, 2))", NULL, "1:11: error: gravity takes 3 numbers, not 2"},
        {"a.ron", "/* /* */", NULL, "1:1: error: this comment is never closed"},
        {"a.ron", "(author: \"\xe9\")", NULL, "1:11: error: this is not UTF-8"},
        {"a.ron", "(matrix: [\n[90]])", NULL, "2:2: error: the level has no brick"},
        {"a.csv", "-1,20\n", NULL, "add --game GAME"},
        {"a.csv", "-1,20\n20\n", "bricks", "2:1: error: cell A2: this row has 1 cells"},
        {"a.csv", "-1,20\n20,=A1\n", "bricks", "2:2: error: cell B2: unknown tile"},
        {"a.csv", "-7,20\n", "bricks", "cell A1: '-7' is neither -1 nor"},
        {"a.csv", "1,2\n-1,1\n", "bee", "2:2: error: cell B2: a second start\n"},
        {"a.csv", "game,bee\n", "bee", "needs no import"},
        {"a.csv", "", "bee", "the map is 0 x 0"},
        {"a", "Level:\nSam\n", NULL, "3:1: error: expected the title, but the file ends"},
        {"a", "Dear Sam,\n", NULL, "1:1: error: this is not brkrs's RON"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        import_text(cases[i][0], cases[i][1], cases[i][2]);
        assert_contains(diag_text(&said), cases[i][3]);
        ck_assert_ptr_null(result.files);
    }
}
END_TEST

START_TEST(deep_brackets_are_refused)
{
    struct buffer text = {0};
    buffer_add_text(&text, "(x: ");
    for (int i = 0; i < 500000; i++)
        buffer_add_text(&text, "[");
    import_text("a.ron", text.bytes, NULL);
    assert_contains(diag_text(&said), "nested more than 64 deep");
    buffer_free(&text);
}
END_TEST

START_TEST(a_map_goes_by_ids_or_names)
{
    import_text("Map 1.csv", "-1,-2147483628\r\n1073741834,20red\r\n", "bricks");
    assert_contains(text_of("map-1.tsv"), "size\t2\t2\ngrid\n.\t20\n10\t20red\n");
    ck_assert_uint_eq(said.count, 1);
    import_text("a.csv", "0,1,-1\nL:1.57,2,77\n", "bee");
    assert_contains(text_of("a.tsv"), "grid\n#\t*\t.\nL:1.57\tG\t#\n");
}
END_TEST

START_TEST(a_set_becomes_a_course)
{
    struct buffer set = {0};
    buffer_add_text(&set, "Version: 1.00\r\n");
    add_level(&set, "Ren\xe9", "First Steps", ROWS("db*E", "k............zd"), ROWS("+.ml5"));
    add_level(&set, "Sam", "", ROWS("vv"), NO_ROWS);
    import_set(&set);
    ck_assert_str_eq(result.folder.text, "my-set");
    assert_contains(text_of("course.ini"), "title = \"My Set\"\nauthor = \"Ren\xc3\xa9, Sam\"\n");
    assert_contains(text_of("001-first-steps.tsv"), "title\tFirst Steps\nauthor\tRen\xc3\xa9\n");
    assert_contains(text_of("001-first-steps.tsv"), "grid\n.\t.\t.\t20red+W\t10\t40+F\t90\t.\t");
    assert_tile(16, 1, "16");
    assert_tile(17, 1, ".");
    assert_contains(text_of("002-level.tsv"), "title\tLevel 2\n");
    ck_assert_uint_eq(said.errors + said.warnings, 0);
    ck_assert_uint_eq(said.count, 3);
}
END_TEST

START_TEST(a_bad_level_does_not_stop_the_rest)
{
    struct buffer set = {0};
    buffer_add_text(&set, "Level:\nSam\nShort\nBricks:\naaaaaaaaaaaaaa\n");
    add_level(&set, "Sam", "Empty", ROWS("EE"), NO_ROWS);
    add_level(&set, "Sam", "Good", ROWS("a"), NO_ROWS);
    import_set(&set);
    assert_contains(diag_text(&said), ":6:1: error: expected row 2 of 18, with 14 tiles, not 'Lev");
    assert_contains(diag_text(&said), ":6:1: warning: 'Empty' has nothing to break");
    assert_contains(text_of("001-good.tsv"), "number\t1\n");
    ck_assert_uint_eq(result.levels, 1);
    ck_assert_uint_eq(result.left_out, 2);
}
END_TEST

START_TEST(a_set_stops_at_a_courses_limit)
{
    struct buffer set = {0};
    for (int i = 0; i < COURSE_MOST_LEVELS + 2; i++)
        add_level(&set, "Sam", "Again", ROWS("a"), NO_ROWS);
    import_set(&set);
    ck_assert_uint_eq(result.levels, COURSE_MOST_LEVELS);
    ck_assert_uint_eq(result.left_out, 2);
    ck_assert_uint_eq(said.errors, 1);
}
END_TEST

START_TEST(only_walls_that_shut_bricks_in_give_way)
{
    struct buffer set = {0};
    add_level(&set, "", "", ROWS("EaE.#a#", "E#E.#.#"), ROWS("", ".l"));
    import_set(&set);
    assert_contains(result.files->bytes, "\t90\t20\t90\t.\t90\t20\t90\t");
    assert_contains(result.files->bytes, "\t90\t10brown+L\t90\t.\t90\t.\t90\t");
    add_level(&set, "", "", ROWS("E#"), NO_ROWS);
    import_set(&set);
    assert_contains(result.files->bytes, "\t90\t10brown\t");
}
END_TEST

START_TEST(a_low_level_moves_up_where_there_is_room)
{
    static const size_t cases[][3] = {{5, 17, 3}, {1, 17, 1}, {5, 15, 1}, {5, 14, 0}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        size_t top = cases[i][0];
        size_t bottom = cases[i][1];
        size_t lift = cases[i][2];
        const char *rows[LBREAKOUT_ROWS + 1] = {0};
        for (size_t row = 0; row < LBREAKOUT_ROWS; row++)
            rows[row] = row == top ? "d" : row == bottom ? "f" : "";
        struct buffer set = {0};
        add_level(&set, "", "", rows, NO_ROWS);
        import_set(&set);
        assert_tile(3, top - lift, "20red");
        assert_tile(3, bottom - lift, "20green");
    }
}
END_TEST

START_TEST(text_stays_text)
{
    static const char *const cells[][2] = {
        {"=1+1", "'=1+1"},       {" \t\xc2\xa0@x", "'@x"},     {"-a", "'-a"},       {"+a", "'+a"},
        {"\033[2J%n", "?[2J%n"}, {"\"=a\"", "\"\"\"=a\"\"\""}, {"a\tb\nc", "a b?c"}};
    for (size_t i = 0; i < COUNT_OF(cells); i++) {
        struct buffer cell = {0};
        harmless_add_cell(&cell, cells[i][0]);
        ck_assert_str_eq(cell.bytes, cells[i][1]);
        buffer_free(&cell);
    }
    ck_assert(text_equals(harmless_file_name("../-It's \xc3\x89/x.", "no").text, "its-e-x"));
    ck_assert(text_equals(harmless_file_name("..", "no").text, "no"));
    ck_assert(text_equals(harmless_ini_value("a\"; b\n").text, "\"a'; b?\""));
}
END_TEST

/* Marks what a ball can get to in the first level, if it breaks all but the 90s. */
static void flood(const char *walls, bool *is_reached, int column, int row)
{
    if (column < 0 || column >= 20 || row < 0 || row >= 20 || is_reached[row * 20 + column] ||
        walls[row * 20 + column])
        return;
    is_reached[row * 20 + column] = true;
    for (int side = 0; side < 4; side++)
        flood(walls, is_reached, column + (side == 0) - (side == 1),
              row + (side == 2) - (side == 3));
}

START_TEST(every_brick_of_a_random_level_is_kept_and_can_be_reached)
{
    static const char marks[] = "EEE###@@..adz*";
    struct rng rng = {2416};
    for (int round = 0; round < 40; round++) {
        char grid[LBREAKOUT_ROWS][LBREAKOUT_COLUMNS + 1] = {{0}};
        const char *rows[LBREAKOUT_ROWS + 1] = {0};
        for (int row = 0; row < LBREAKOUT_ROWS; row++) {
            rows[row] = grid[row];
            for (int column = 0; column < LBREAKOUT_COLUMNS; column++)
                grid[row][column] = marks[rng_between(&rng, round % 8, sizeof marks - 2)];
        }
        struct buffer set = {0};
        add_level(&set, "", "", rows, NO_ROWS);
        import_set(&set);
        char walls[400];
        bool is_reached[400] = {0};
        for (size_t i = 0; i < sizeof walls; i++)
            walls[i] = (char)text_equals(tile_at(i % 20, i / 20).text, "90");
        flood(walls, is_reached, 10, 19);
        for (size_t row = 0; row < LBREAKOUT_ROWS; row++)
            for (size_t column = 0; column < LBREAKOUT_COLUMNS; column++)
                EXPECT(strchr("E#@.", grid[row][column]) || (is_reached[row * 20 + column + 3] &&
                                                             *tile_at(column + 3, row).text != '.'),
                       "round %d: column %zu, row %zu", round, column, row);
    }
}
END_TEST

/* The fuzz targets require that whatever comes out loads and is harmless, or is refused aloud. */
START_TEST(damaged_files_give_sound_levels_or_errors)
{
    static const char *const samples[] = {"brkrs/sample", "lbreakout/sample", "tiled/bee",
                                          "tiled/merge", "tiled/brawl"};
    static const char noise[] = "=+-@\"\\/.,;()[]#*\t\n\r\033\x9b\xe9 019%aE";
    struct rng rng = {113};
    for (size_t round = 0; round < 1000; round++) {
        const char *sample = samples[round % COUNT_OF(samples)];
        const struct fuzz_target *target = fuzz_targets;
        while (!text_starts_with_nocase(sample, target->name))
            target++;
        char *path = support_source_path(text_format("tests/fuzz/cases/%s", sample).text);
        struct source input;
        EXPECT(file_read(path, SOURCE_MOST_BYTES, &input, &said), "%s", diag_text(&said));
        for (int changes = rng_between(&rng, 1, 4); changes > 0; changes--) {
            int32_t place = rng_between(&rng, 0, (int32_t)input.size - 1);
            ((char *)input.bytes)[place] = noise[rng_between(&rng, 0, sizeof noise - 1)];
        }
        target->run(input);
        source_free(&input);
        free(path);
    }
}
END_TEST

SUITE(import, ron_keeps_number_text_gravity_and_tiles, ron_takes_the_nearest_thing_and_says_so_once,
      faults_name_their_place_and_cause, deep_brackets_are_refused, a_map_goes_by_ids_or_names,
      a_set_becomes_a_course, a_bad_level_does_not_stop_the_rest, a_set_stops_at_a_courses_limit,
      only_walls_that_shut_bricks_in_give_way, a_low_level_moves_up_where_there_is_room,
      text_stays_text, every_brick_of_a_random_level_is_kept_and_can_be_reached,
      damaged_files_give_sound_levels_or_errors)
