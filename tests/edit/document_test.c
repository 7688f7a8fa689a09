/* A level's file under the editor's hands. */
#include "edit/document.h"
#include "edit/history.h"
#include "store/workshop.h"
#include "support.h"

static struct document document;

static void open_source(const struct game *game, struct source source)
{
    struct diagnostics diag = {0};
    ck_assert(workshop_read_level(&document, game, source, &diag));
}

static void open_text(const char *game, const char *text)
{
    open_source(game_find(games_all, game), source_of("a.tsv", text));
}

static void paint(int column, int row, const char *cell)
{
    struct tiles tiles = document_copy_tiles(&document);
    tiles_paint(&tiles, (struct tile){column, row}, (struct paintbrush){cell, false});
    document_set_tiles(&document, &tiles);
}

static const char *text(void)
{
    return document.source.bytes;
}

static void for_each_shipped_level(void (*test)(const struct game *, struct source))
{
    for (game_list game = games_all; *game; game++) {
        const struct course *courses[] = {classic_of(*game), arcade_of(*game)};
        for (size_t i = 0; i < COUNT_OF(courses); i++)
            for (size_t level = 0; level < courses[i]->count; level++)
                test(*game, courses[i]->levels[level]);
    }
}

static void expect_same_bytes(const struct game *game, struct source source)
{
    open_source(game, source);
    struct tiles tiles = document_copy_tiles(&document);
    document_set_tiles(&document, &tiles);
    EXPECT(source_has_bytes_of(document.source, source), "%s", source.name);
}

START_TEST(every_shipped_level_is_written_back_as_it_was)
{
    for_each_shipped_level(expect_same_bytes);
}
END_TEST

static bool has_tiles(const struct tiles *wanted)
{
    bool is_same = wanted->size.columns == document.tiles.size.columns &&
                   wanted->size.rows == document.tiles.size.rows;
    for (struct tile tile = {0, 0}; tile.row < wanted->size.rows && is_same; tile.row++)
        for (tile.column = 0; tile.column < wanted->size.columns; tile.column++)
            is_same &= text_equals(tiles_at(wanted, tile), tiles_at(&document.tiles, tile));
    return is_same;
}

static void scribble(struct tiles *tiles, struct rng *rng)
{
    static const char *const cells[] = {"", "20", "#", "crate", "L:-1.5", "=1", "red", "+T"};
    struct paintbrush brush = {cells[rng_between(rng, 0, COUNT_OF(cells) - 1)], false};
    struct tile ends[2];
    for (int i = 0; i < 2; i++)
        ends[i] = (struct tile){rng_between(rng, -2, int_min(tiles->size.columns, 30)),
                                rng_between(rng, -2, tiles->size.rows)};
    int32_t tool = rng_between(rng, 0, 3);
    if (tool == 0)
        tiles_line(tiles, ends[0], ends[1], brush);
    else if (tool == 1)
        tiles_box(tiles, tiles_span(ends[0], ends[1]), false, brush);
    else if (tool == 2)
        tiles_flip(tiles, (enum axis)rng_between(rng, AXIS_ACROSS, AXIS_DOWN));
    else if (!tiles->editing->is_size_fixed) {
        struct tiles resized = tiles_cut(
            tiles, (struct rect){0, 0, int_max(1, ends[0].column), int_clamp(ends[0].row, 1, 14)});
        tiles_free(tiles);
        *tiles = resized;
    }
}

static void expect_read_back(const struct game *game, struct source source)
{
    struct rng rng = {source.size};
    open_source(game, source);
    for (int round = 0; round < 12; round++) {
        struct tiles tiles = document_copy_tiles(&document);
        scribble(&tiles, &rng);
        struct tiles wanted =
            tiles_cut(&tiles, (struct rect){0, 0, tiles.size.columns, tiles.size.rows});
        document_set_tiles(&document, &tiles);
        EXPECT(has_tiles(&wanted), "%s, round %d", source.name, round);
        tiles_free(&wanted);
    }
}

START_TEST(whatever_is_painted_reads_back_from_the_text)
{
    for_each_shipped_level(expect_read_back);
}
END_TEST

START_TEST(a_change_leaves_every_other_byte_alone)
{
    open_text("bricks",
              "\xEF\xBB\xBFgame\tbricks\t\t\r\n\r\ntitle\t\"A\" \r\ngrid\r\n0\t0\t20\r\n0\t 10\t0");
    paint(0, 0, "90");
    ck_assert_str_eq(
        text(),
        "\xEF\xBB\xBFgame\tbricks\t\t\r\n\r\ntitle\t\"A\" \r\ngrid\r\n90\t0\t20\r\n0\t 10\t0");
    paint(1, 3, "20");
    assert_contains(text(), "0\t 10\t0\r\n.\r\n.\t20\r\n");
}
END_TEST

START_TEST(a_file_with_commas_becomes_plain_tsv)
{
    open_text("bee", "game,bee\ntitle,\"A, B\"\n*,,G\n");
    ck_assert_str_eq(text(), "game\tbee\ntitle\tA, B\n*\t\tG\n");
}
END_TEST

START_TEST(typed_text_reads_back_and_is_no_formula)
{
    static const char *const titles[] = {"=1+1", "@home", "-- hi", "\"Quoted\" twice\"", "a, b; c"};
    for (size_t i = 0; i < COUNT_OF(titles); i++) {
        open_text("bee", "game\tbee\n*\tG\n");
        document_set(&document, (struct new_row){"title", titles[i], true});
        ck_assert_str_eq(row_cell(&document.sheet.rows[1], 1), titles[i]);
        ck_assert(!strchr("=+-@", strstr(text(), "title\t")[strlen("title\t")]));
    }
}
END_TEST

START_TEST(a_street_keeps_its_things_in_rows_and_its_waves_in_order)
{
    open_text("brawl", "game\tbrawl\nsize\t99\t9\nplace\tcrate\t5\t1\nwave\t20\tlock\tthug\nwave\t6"
                       "0\tlock\tbull\n");
    paint(7, 2, "pipe");
    paint(5, 1, "");
    size_t line = document_add_row(&document, (struct new_row){"wave", "40 open runner", false});
    document_set_row(&document, line, (struct new_row){"wave", "70 open runner", false});
    ck_assert_str_eq(text(), "game\tbrawl\nsize\t99\t9\nplace\tpipe\t7\t2\nwave\t20\tlock\tthug\nwa"
                             "ve\t60\tlock\tbull\nwave\t70\topen\trunner\n");
    document_start_at(&document, (struct tile){50, 3});
    ck_assert(strstr(text(), "place\t*\t50\t3\n") && !strstr(text(), "thug") &&
              strstr(text(), "bull"));
}
END_TEST

START_TEST(a_colour_or_drop_adds_to_a_brick_and_a_mirror_turns_arrows)
{
    open_text("bricks", "game\tbricks\ngrid\n44\n");
    paint(0, 0, "+T");
    paint(0, 0, "red");
    paint(1, 0, "blue");
    struct tiles tiles = document_copy_tiles(&document);
    tiles_flip(&tiles, AXIS_ACROSS);
    ck_assert_str_eq(tiles_at(&tiles, (struct tile){19, 0}), "45red+T");
    ck_assert_str_eq(tiles_at(&tiles, (struct tile){18, 0}), "20blue");
    tiles_free(&tiles);
}
END_TEST

START_TEST(a_fill_stops_at_what_is_unlike)
{
    open_text("bee", "game\tbee\n.\t#\t.\n.\t.\t#\n");
    struct tiles tiles = document_copy_tiles(&document);
    tiles_fill(&tiles, (struct tile){0, 0}, (struct paintbrush){"T", false});
    document_set_tiles(&document, &tiles);
    ck_assert_str_eq(text(), "game\tbee\nT\t#\t.\nT\tT\t#\n");
}
END_TEST

START_TEST(a_new_change_forgets_what_could_be_redone)
{
    struct history history = {0};
    history_note(&history, source_of("a", "1"), false);
    history_note(&history, source_of("a", "2"), false);
    history_note(&history, source_of("a", "3"), true);
    ck_assert_str_eq(history_step(&history, -1)->bytes, "1");
    ck_assert_ptr_null(history_step(&history, -1));
    ck_assert_str_eq(history_step(&history, 1)->bytes, "3");
    history_step(&history, -1);
    history_note(&history, source_of("a", "4"), true);
    ck_assert_ptr_null(history_step(&history, 1));
    ck_assert_str_eq(history_step(&history, -1)->bytes, "1");
    history_free(&history);
}
END_TEST

START_TEST(a_level_typed_with_spaces_or_as_a_picture_has_the_tiles_that_it_plays_with)
{
    open_text("bee", "game bee\ntitle A, B\ngrid\n#####\n#* G#\n");
    paint(2, 0, "T");
    ck_assert_str_eq(text(), "game\tbee\ntitle\tA, B\ngrid\n#\t#\tT\t#\t#\n#\t*\t\tG\t#\n");
    open_text("bee", "game\tbee \ngrid\n* . G\t\t\t\n");
    ck_assert_str_eq(text(), "game\tbee \ngrid\n*\t.\tG\n");
}
END_TEST

START_TEST(cells_past_the_size_stay_until_the_level_is_narrowed)
{
    open_text("bee", "game\tbee\nsize\t2\t2\ngrid\n*\t.\tG\n.\t.\tP\n");
    paint(0, 1, "#");
    assert_contains(text(), "grid\n*\t.\tG\n#\t.\tP\n");
    struct tiles tiles = tiles_cut(&document.tiles, (struct rect){0, 0, 1, 2});
    document_set_tiles(&document, &tiles);
    assert_contains(text(), "grid\n*\n#\n");
}
END_TEST

START_TEST(an_unknown_tile_in_the_corner_does_not_move_the_grid)
{
    open_text("bee", "game\tbee\n#\t#\n*\tG\n");
    paint(0, 0, "Z");
    ck_assert_str_eq(text(), "game\tbee\ngrid\nZ\t#\n*\tG\n");
}
END_TEST

SUITE(document, every_shipped_level_is_written_back_as_it_was,
      whatever_is_painted_reads_back_from_the_text, a_change_leaves_every_other_byte_alone,
      a_file_with_commas_becomes_plain_tsv, typed_text_reads_back_and_is_no_formula,
      a_street_keeps_its_things_in_rows_and_its_waves_in_order,
      a_colour_or_drop_adds_to_a_brick_and_a_mirror_turns_arrows, a_fill_stops_at_what_is_unlike,
      a_new_change_forgets_what_could_be_redone,
      a_level_typed_with_spaces_or_as_a_picture_has_the_tiles_that_it_plays_with,
      cells_past_the_size_stay_until_the_level_is_narrowed,
      an_unknown_tile_in_the_corner_does_not_move_the_grid)
