/* Tables that give only some of their columns. */
#include "games/brawl/columns.h"
#include "games/brawl/state.h"
#include "run/fingerprint.h"
#include "support.h"

static struct diagnostics diag;
static struct level *level;

/* The built-in cast with one more file, or NULL if that is refused. It lasts until the next call.
 */
static const struct cast *load_with(const char *name, const char *table)
{
    struct source files[] = {source_of(name, table), {0}};
    diag_free(&diag);
    level_free(level);
    level = level_load(&(struct course){game_find(games_all, "brawl"), .cast = files},
                       source_of("f", "game\tbrawl\nsize\t99\t9\nwave\t9\tlock\tthug\n"),
                       &(struct layers){0}, &diag);
    return level ? &((const struct street *)level->layout)->cast : NULL;
}

static const char *diagnose_with(const char *name, const char *table)
{
    load_with(name, table);
    return diag_text(&diag);
}

static struct enemy *enemy_of(struct cast *cast, const char *id)
{
    return &cast->enemies[cast_find(cast, CAST_ENEMIES, id)];
}

static void assert_same_cast(const struct cast *cast, const struct cast *wanted)
{
    ck_assert_ptr_nonnull(cast);
    for (enum cast_table table = CAST_MOVES; cast_table_names[table]; table++) {
        ck_assert_int_eq(cast->counts[table], wanted->counts[table]);
        for (const struct cast_column *column = cast_columns_of(table).items; column->field.key;
             column++)
            for (int i = 0; i < cast->counts[table]; i++)
                EXPECT(field_is_same(&column->field, cast_row(cast, table, i),
                                     cast_row(wanted, table, i)),
                       "%s of %s", column->field.key, cast_row(cast, table, i));
    }
}

START_TEST(a_row_changes_what_it_gives_and_nothing_else)
{
    static struct cast wanted;
    wanted = *load_with("enemies.tsv", "id\n");
    enemy_of(&wanted, "thrower")->figure.health = 99;
    assert_same_cast(load_with("enemies.tsv", "health\tid\n99\tthrower\n"), &wanted);
    ck_assert_str_eq(diag_text(&diag), "");

    /* A blank keeps a number, a word and a reference that is needed, and empties one that is not.
     */
    enemy_of(&wanted, "thrower")->drops = (struct ref){"", CAST_NONE};
    const char *blanks = "id\tspeed\ttint\tmove\tdrops\thealth\nthrower\t\t\t\t\t99\n";
    assert_same_cast(load_with("enemies.tsv", blanks), &wanted);
}
END_TEST

START_TEST(a_new_id_starts_from_the_built_in_values)
{
    /* As ricotty-brawl(6) gives them. Replays of partial tables depend on them. */
    static const char *const rows[] = {
        [CAST_MOVES] = "novel 4 4 8 5 6 1 1 3 off off off 0 0 0 fist  0 off off off 0     ",
        [CAST_HEROES] =
            "novel Stranger figure o white 100 20 7 36 3 jab jump_kick cyclone knee throw     ",
        [CAST_ENEMIES] =
            "novel Stranger figure o white 30 12 4 punch  off off off 100       100 0 0 off 1   ",
        [CAST_PICKUPS] = "novel food (?) 25    ",
    };
    for (enum cast_table table = CAST_MOVES; cast_table_names[table]; table++) {
        const struct cast *cast =
            load_with(text_format("%s.tsv", cast_table_names[table]).text, "id\nnovel\n");
        ck_assert_str_eq(diag_text(&diag), "");
        const char *row = cast_row(cast, table, cast_find(cast, table, "novel"));
        struct buffer shown = {0};
        for (const struct cast_column *column = cast_columns_of(table).items; column->field.key;
             column++)
            buffer_format(&shown, "%s ", field_show(&column->field, row).text);
        ck_assert_str_eq(shown.bytes, rows[table]);
        buffer_free(&shown);
    }
    const struct cast *cast = load_with("enemies.tsv", "id\tspeed\nogre\t1\nimp\t\n");
    ck_assert_int_eq(cast->enemies[cast_find(cast, CAST_ENEMIES, "imp")].figure.speed, 12);
}
END_TEST

START_TEST(a_partial_row_warns_of_a_slip_in_its_id)
{
    assert_contains(diagnose_with("enemies.tsv", "id\thealth\nthugg\t9\n"),
                    "enemies.tsv:2:1: warning: cell A2: 'thugg' is a new id");
    assert_contains(diagnose_with("enemies.tsv", "id\thealth\nhaevy\t9\n"),
                    "did you mean 'heavy'?");
    ck_assert_str_eq(diagnose_with("enemies.tsv", "id\thealth\nimp1\t9\nimp2\t9\nTHUG\t9\n"), "");
    ck_assert_str_eq(
        diagnose_with("pickups.tsv", "id\tkind\tlook\tvalue\tmove\tholds\napples\tfood\to\t1\n"),
        "");
}
END_TEST

START_TEST(a_fault_of_a_partial_row_is_in_its_own_file)
{
    assert_contains(diagnose_with("my/pickups.tsv", "id\tkind\napple\tweapon\n"),
                    "my/pickups.tsv:2:1: error: cell A2: a weapon needs a move");
    assert_contains(diagnose_with("my/enemies.tsv", "id\tmove\nthug\tpunhc\n"),
                    "my/enemies.tsv:2:2: error: cell B2: unknown move 'punhc'");
    assert_contains(diagnose_with("enemies.tsv", "id\thealth\n\t9\n"), "error: cell A2");
    assert_contains(diagnose_with("enemies.tsv", "id\thealth\nthug\t0\n"), "is out of range");
}
END_TEST

START_TEST(a_bad_row_is_not_also_an_unknown_enemy)
{
    static const char *const files[][2] = {
        {"enemies.tsv", "id\thealth\tbecomes\nogre\tlots\nimp\t9\togre\n"},
        {"enemies.tsv", "id\tbecomes\nbig ogre\nimp\tbig ogre\n"},
    };
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        ck_assert_ptr_null(load_with(files[i][0], files[i][1]));
        ck_assert_msg(diag.errors == 1, "%s", diag_text(&diag));
    }
    assert_contains(diagnose_with("enemies.tsv", "id\thealth\tbecomes\nogre\tlots\togr\n"),
                    "unknown enemy 'ogr'; did you mean 'ogre'?");
}
END_TEST

START_TEST(a_title_and_notes_change_neither_the_cast_nor_its_fingerprint)
{
    static struct cast wanted;
    wanted = *load_with("enemies.tsv", "id\thealth\tspeed\nogre\t99\n");
    uint64_t print = fingerprint_level(BUILT_IN(level->game), level->files);
    assert_same_cast(
        load_with("enemies.txt", "My foes\n\nid\thealth\tNotes\tspeed\nogre\t99\tbig\n\t\tmore\n"),
        &wanted);
    assert_contains(diag_text(&diag), "enemies.txt:1:1: warning: cell A1: 'My foes' is above");
    ck_assert(fingerprint_level(BUILT_IN(level->game), level->files) == print);
}
END_TEST

START_TEST(a_names_limit_counts_characters)
{
    const char *longest = "Пуге Санеду Вед";
    const struct cast *cast =
        load_with("enemies.tsv", text_format("id\tname\nthug\t%s\n", longest).text);
    ck_assert_str_eq(diag_text(&diag), "");
    ck_assert_str_eq(cast->enemies[cast_find(cast, CAST_ENEMIES, "thug")].figure.name, longest);
    assert_contains(diagnose_with("enemies.tsv", "id\tname\nthug\tSixteen letters!\n"),
                    "name takes 1 to 15 characters");
}
END_TEST

/* Authors' rows share a table's limit with these, so one more could make a full cast fail to load.
 */
START_TEST(the_built_in_cast_takes_no_more_room_than_it_did)
{
    static const int most[CAST_TABLES] = {33, 3, 10, 9, 4};
    const struct cast *cast = load_with("enemies.tsv", "id\n");
    for (enum cast_table table = CAST_MOVES; table < CAST_TABLES; table++)
        ck_assert_int_le(cast->counts[table], most[table]);
}
END_TEST

START_TEST(a_pose_too_wide_for_its_middle_is_refused_and_not_cut)
{
    ck_assert_str_eq(diagnose_with("figure.txt", ":stand 2\n-@------------\n"), "");
    assert_contains(diagnose_with("figure.txt", ":stand 2\n-@------------>\n"),
                    "figure.txt:2:15: error: this art takes up to 14 columns");
}
END_TEST

SUITE(cast, a_names_limit_counts_characters, a_bad_row_is_not_also_an_unknown_enemy,
      a_title_and_notes_change_neither_the_cast_nor_its_fingerprint,
      a_row_changes_what_it_gives_and_nothing_else, a_new_id_starts_from_the_built_in_values,
      a_partial_row_warns_of_a_slip_in_its_id, a_fault_of_a_partial_row_is_in_its_own_file,
      the_built_in_cast_takes_no_more_room_than_it_did,
      a_pose_too_wide_for_its_middle_is_refused_and_not_cut)
