#include <regex.h>

#include "draw/sprite.h"
#include "games/brawl/actor.h"
#include "games/brawl/draw/roster.h"
#include "keyboard.h"
#include "run/search.h"
#include "support.h"

#define SMALL ((struct extent){GAME_COLUMNS, GAME_ROWS})
#define LARGE ((struct extent){160, 49})
#define HUD_ROWS 2
#define HEAD "game\tbrawl\nsize\t300\t9\nplace\t*\t30\t6\n"
#define FIRST_THEME "glyph.limb\t-O=D==->~*\nglyph.kerb\t=\nglyph.shadow\t(_)\n"
#define FAR_WAVE "wave\t290\topen\tthug\n"

/* A shaft with a round end, a double shaft, or the stub at the waist that 1.0 had. */
#define MISREADABLE "=|--+[DO80]|[DO80]--+"

static struct canvas canvas;
static struct view view;

static void draw(const struct table_top *top, struct extent size, enum look look,
                 enum framing framing)
{
    const struct attempt *attempt = &top->run.attempt;
    struct scene scene = run_scene(attempt);
    scene.framing = framing;
    canvas_free(&canvas);
    canvas = canvas_new(size);
    canvas.theme = &attempt->level->theme;
    canvas.look = look;
    canvas_clear(&canvas);
    view = top->run.game->drawing->draw(attempt->state, attempt->level->layout, &scene, &canvas);
}

/* The field without its scenery. The text lasts until the next call. */
static const char *fighters(void)
{
    static char text[16384];
    size_t size = 0;
    for (int row = 0; row < view.field.rows; row++) {
        for (int column = 0; column < view.field.columns; column++) {
            struct cell *cell =
                canvas_at(&canvas, view.field.column + column, view.field.row + row);
            text[size++] = (char)(cell->is_scenery ? ' ' : cell->glyph > '~' ? '#' : cell->glyph);
        }
        text[size++] = '\n';
    }
    text[size] = '\0';
    return text;
}

static void expect_decent(const regex_t *misreadable, const struct table_top *top,
                          struct extent size)
{
    draw(top, size, LOOK_ASCII, FRAMING_PLAY);
    const char *text = fighters();
    regmatch_t match;
    EXPECT(regexec(misreadable, text, 1, &match, 0) != 0, "tick %u shows '%.24s'",
           attempt_play(&top->run.attempt)->tick, text + int_max(0, match.rm_so - 8));
}

START_TEST(no_frame_of_a_long_fight_can_be_misread)
{
    static const char *const heroes[] = {"ash", "jin", "bruna"};
    regex_t misreadable;
    ck_assert_int_eq(regcomp(&misreadable, MISREADABLE, REG_EXTENDED), 0);
    for (size_t i = 0; i < COUNT_OF(heroes); i++) {
        struct table_top *top = top_open(
            HEAD FIRST_THEME "place\tpipe\t40\t4\nplace\tknife\t90\t4\n"
                             "wave\t0\tlock\tthug\theavy\trunner\tthrower\tshield\tsweeper\n"
                             "wave\t90\tlock\tbull\tcaptain\nwave\t180\tlock\tviper\tbaron\n",
            text_format("[hero]\nid = %s\n", heroes[i]).text, 1);
        struct search search;
        search_open(&search, &top->run.attempt);
        search.plays_on = true;
        int tick = 0;
        for (; tick < 60 * TICKS_PER_SECOND && run_status(&top->run) == RUN_PLAYING; tick++) {
            search_work(&search, 200);
            top_step(top, search_next_input(&search), 1);
            expect_decent(&misreadable, top, tick % 8 ? SMALL : LARGE);
        }
        ck_assert_int_gt(((struct brawl *)top->run.attempt.state)->damage_dealt, 200);
        search_close(&search);
        top_close(top);
    }
    regfree(&misreadable);
}
END_TEST

static void begin_blow(struct actor *actor, const struct cast *cast, int move)
{
    brawl_start_move(actor, move);
    actor->timer = cast->moves[move].startup + 1;
}

START_TEST(no_move_or_pose_of_anyone_can_be_misread)
{
    regex_t misreadable;
    ck_assert_int_eq(regcomp(&misreadable, MISREADABLE, REG_EXTENDED), 0);
    struct table_top *top = top_open(HEAD FIRST_THEME FAR_WAVE, NULL, 1);
    struct brawl *state = top->run.attempt.state;
    const struct cast *cast = &((const struct street *)top->run.attempt.level->layout)->cast;
    int moves = cast->counts[CAST_MOVES];
    state->actor_count = 2;
    for (int kind = 0; kind < cast->counts[CAST_ENEMIES]; kind++) {
        for (int i = 0; i < 2 * (moves + DOING_RISING + 1); i++) {
            state->actors[0].kind = (int16_t)(kind % cast->counts[CAST_HEROES]);
            state->actors[0].air_ticks = kind % 2;
            state->actors[1] = (struct actor){.kind = (int16_t)kind, .x = FIXED(60), .row = 6};
            for (struct actor *actor = state->actors; actor < state->actors + 2; actor++) {
                actor->facing = i % 2 ? 1 : -1;
                if (i / 2 < moves)
                    begin_blow(actor, cast, i / 2);
                else
                    brawl_begin(actor, (enum doing)(i / 2 - moves));
            }
            expect_decent(&misreadable, top, SMALL);
            expect_decent(&misreadable, top, LARGE);
        }
    }
    top_close(top);
    regfree(&misreadable);
}
END_TEST

START_TEST(a_kick_slants_from_the_hip_to_a_boot_at_its_reach)
{
    struct table_top *top = top_open(HEAD FIRST_THEME FAR_WAVE, NULL, 1);
    struct brawl *state = top->run.attempt.state;
    const struct cast *cast = &((const struct street *)top->run.attempt.level->layout)->cast;
    begin_blow(state->actors, cast, cast_find(cast, CAST_MOVES, "finisher"));
    draw(top, SMALL, LOOK_ASCII, FRAMING_PLAY);
    assert_contains(fighters(), " \\O    __| ");
    assert_contains(fighters(), "  |..-'    ");
    assert_contains(fighters(), " /         ");
    state->actors->facing = -1;
    draw(top, SMALL, LOOK_ASCII, FRAMING_PLAY);
    assert_contains(fighters(), " |__    O/ ");
    top_close(top);
}
END_TEST

START_TEST(a_large_window_is_filled_by_the_same_stretch_of_street)
{
    struct table_top *top = top_open("brawl", NULL, 1);
    for (enum look look = LOOK_ASCII; look <= LOOK_BLOCKS; look++) {
        draw(top, LARGE, look, FRAMING_PLAY);
        ck_assert_int_eq(view.field.columns, LARGE.columns);
        ck_assert_int_eq(view.field.rows, LARGE.rows - HUD_ROWS);
        ck_assert_int_eq(view.scale.x, FIXED(2));
    }
    top_close(top);
}
END_TEST

START_TEST(the_title_follows_the_hero_and_the_list_shows_who_waits)
{
    struct table_top *top = top_open(HEAD "wave\t290\topen\tthug\tbull\n", NULL, 1);
    struct brawl *state = top->run.attempt.state;
    for (int column = 2; column < GAME_COLUMNS; column += 19) {
        state->actors->x = FIXED(column);
        draw(top, (struct extent){50, 21}, LOOK_ASCII, FRAMING_ACTION);
        assert_contains(fighters(), "<|>");
        ck_assert_int_eq(view.field.rows, 21);
    }
    draw(top, (struct extent){43, GAME_ROWS}, LOOK_ASCII, FRAMING_WHOLE);
    assert_contains(fighters(), "(8)");
    assert_contains(fighters(), " o ");
    top_close(top);
}
END_TEST

START_TEST(a_thrown_weapon_looks_as_it_did_on_the_floor)
{
    struct table_top *top = top_open(HEAD "place\tpipe\t31\t6\n" FAR_WAVE, NULL, 1);
    top_step(top, (struct input){.buttons = BUTTON_A}, 1);
    top_step(top, (struct input){.buttons = BUTTON_C}, 1);
    top_step(top, (struct input){0}, 20);
    ck_assert_int_eq(((struct brawl *)top->run.attempt.state)->shot_count, 1);
    draw(top, SMALL, LOOK_ASCII, FRAMING_PLAY);
    assert_contains(fighters(), " |___ ");
    top_close(top);
}
END_TEST

START_TEST(the_legend_has_each_enemy_and_pickup_of_the_street_once)
{
    static const char *const samples[] = {"t", "B", "[XX]", "-+--", "(@)", "$$$"};
    struct table_top *top = top_open(HEAD "place\tcrate\t50\t1\nplace\tcrate_coins\t60\t1\n"
                                          "wave\t9\tlock\tthrower\theavy\tthrower\n",
                                     NULL, 1);
    struct legend legend = {0};
    top->run.game->drawing->explain(top->run.attempt.state, top->run.attempt.level->layout,
                                    &legend);
    ck_assert_int_eq(legend.count, COUNT_OF(samples));
    for (int i = 0; i < legend.count; i++)
        ck_assert_str_eq(legend.lines[i].sample, samples[i]);
    top_close(top);
}
END_TEST

/* On a field of dots, which are not scenery. */
static const char *sprite_text(struct art art, int zoom, bool is_mirrored)
{
    static struct picture picture;
    struct table_top *top = top_open("brawl", NULL, 1);
    canvas_free(&canvas);
    canvas = canvas_new((struct extent){7 * zoom, art.rows * zoom});
    canvas.theme = &top->run.attempt.level->theme;
    canvas_fill(&canvas, canvas_area(&canvas), '.', STYLE_TEXT);
    view = (struct view){.field = canvas_area(&canvas), .scale = {FIXED(zoom), FIXED(zoom)}};
    picture_open(&picture, &canvas, &view, (struct vec){FIXED_ONE, FIXED(2)});
    picture_sprite(
        &picture, art, (struct vec){FIXED(3), FIXED(2 * art.rows)},
        &(struct pen){
            .size = FIXED_ONE, .brush = {STYLE_TEXT, 0}, .is_mirrored = is_mirrored, .face = 'Q'});
    top_close(top);
    return fighters();
}

START_TEST(a_sprite_is_its_text_and_grows_into_strokes)
{
    struct art art = {"\\@  |>/ \\", 3, 3, 3};
    ck_assert_str_eq(sprite_text(art, 1, false), "..\\Q...\n...|>..\n../ \\..\n");
    ck_assert_str_eq(sprite_text(art, 1, true), "...Q/..\n..<|...\n../ \\..\n");
    ck_assert_str_eq(sprite_text(art, 2, false), "...\\  _ ......\n"
                                                 "... \\(Q)......\n"
                                                 ".....|#|\\ ....\n"
                                                 ".....|#|/ ....\n"
                                                 "...  / \\  ....\n"
                                                 "... /   \\ ....\n");
    assert_contains(sprite_text(art_of_text("HOTEL"), 2, false), "H O T E L");
}
END_TEST

START_TEST(a_boss_calls_move_while_its_blow_is_live_and_goes_down_to_a_sign)
{
    struct table_top *top = top_open(HEAD "base\tarcade\nwave\t0\tlock\tbull\n", NULL, 1);
    top_step(top, (struct input){0}, 1);
    const struct cast *cast = &((const struct street *)top->run.level->layout)->cast;
    struct actor *boss = ((struct brawl *)top->run.attempt.state)->actors + 1;
    boss->x = boss[-1].x + FIXED(20);
    brawl_start_move(boss, cast_find(cast, CAST_MOVES, "charge"));
    const struct fight_move *charge = &cast->moves[boss->move];
    for (int late = 0; late <= 1; late++) {
        boss->timer = charge->startup + charge->active + late;
        draw(top, SMALL, LOOK_ASCII, FRAMING_PLAY);
        assert_contains(fighters(), late ? "open" : "MOVE!");
        ck_assert_ptr_null(strstr(fighters(), "K . O ."));
    }
    boss->health = 0;
    draw(top, SMALL, LOOK_ASCII, FRAMING_PLAY);
    assert_contains(fighters(), "K . O .");
    top_close(top);
}
END_TEST

START_TEST(a_hero_behind_a_boss_is_pointed_out)
{
    struct table_top *top = top_open(HEAD "base\tarcade\nwave\t0\tlock\trivet\n", NULL, 1);
    top_step(top, (struct input){0}, 1);
    struct actor *hero = ((struct brawl *)top->run.attempt.state)->actors;
    hero[1].row = hero->row + 1;
    for (int apart = 0; apart <= 12; apart += 12) {
        hero[1].x = hero->x + FIXED(apart);
        draw(top, SMALL, LOOK_ASCII, FRAMING_PLAY);
        ck_assert_int_eq(strstr(fighters(), "you") != NULL, apart == 0);
    }
    top_close(top);
}
END_TEST

static bool shows(const struct table_top *top, const char *words)
{
    draw(top, SMALL, LOOK_ASCII, FRAMING_PLAY);
    return strstr(fighters(), words) != NULL;
}

START_TEST(a_jump_soon_after_the_call_clears_a_sweep_however_long_its_wind_up)
{
    static const char *const heroes[] = {"ash", "jin", "bruna"};
    static const char *const courses[] = {"classic", "arcade"};
    for (size_t i = 0; i < COUNT_OF(heroes) * COUNT_OF(courses); i++) {
        const char *hero = heroes[i % COUNT_OF(heroes)];
        const char *course = courses[i / COUNT_OF(heroes)];
        struct table_top *top = top_open(
            text_format(HEAD "base\t%s\nhero.id\t%s\nwave\t0\tlock\tsweeper\n", course, hero).text,
            NULL, 1);
        for (int ticks = 0; !shows(top, "JUMP!"); ticks++) {
            ck_assert_int_lt(ticks, 10 * TICKS_PER_SECOND);
            top_step(top, (struct input){0}, 1);
        }
        top_step(top, (struct input){0}, KEYBOARD_LATE_TICKS);
        top_step(top, (struct input){.buttons = BUTTON_B}, 1);
        top_step(top, (struct input){0}, TICKS_PER_SECOND);
        EXPECT(!top_count(top, "hit"), "%s is swept in %s", hero, course);
        top_close(top);
    }
}
END_TEST

START_TEST(the_story_shows_until_the_first_step_wherever_the_street_starts)
{
    static const int starts[] = {0, 2, 30, 299};
    for (size_t i = 0; i < COUNT_OF(starts); i++) {
        struct table_top *top =
            top_open(text_format("game\tbrawl\nbase\tarcade\nsize\t300\t9\nplace\t*\t%d\t6\n"
                                 "story\tOnce\n" FAR_WAVE,
                                 starts[i])
                         .text,
                     NULL, 1);
        EXPECT(shows(top, "Once"), "no story from column %d", starts[i]);
        top_step(top, (struct input){.dx = 1}, 1);
        ck_assert(!shows(top, "Once"));
        top_close(top);
    }
}
END_TEST

START_TEST(the_advice_on_an_authors_enemy_follows_from_what_it_does)
{
    static const struct {
        const char *id, *advice;
    } cases[] = {{"thug", "hit first"}, {"heavy", "when open"}, {"sweeper", "jump"},
                 {"bomber", "lobs"},    {"medic", "heals"},     {"runner", "charges"}};
    struct table_top *top = top_open(HEAD "base\tarcade\n" FAR_WAVE, NULL, 1);
    const struct cast *cast = &((const struct street *)top->run.level->layout)->cast;
    struct enemy enemy;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        enemy = cast->enemies[cast_find(cast, CAST_ENEMIES, cases[i].id)];
        *enemy.about = '\0';
        assert_contains(brawl_advice_on(cast, &enemy), cases[i].advice);
    }
    enemy.move.index = cast_find(cast, CAST_MOVES, "maul"); /* both sides, and too high to jump */
    assert_contains(brawl_advice_on(cast, &enemy), "step away");
    top_close(top);
}
END_TEST

START_TEST(the_legend_has_what_a_barrel_leaves)
{
    struct table_top *top = top_open(HEAD "base\tarcade\nplace\tbarrel\t50\t1\n" FAR_WAVE, NULL, 1);
    struct street *street = top->run.level->layout;
    street->cast.pickups[street->items->pickup].holds.index =
        cast_find(&street->cast, CAST_PICKUPS, "coins");
    struct legend legend = {0};
    top->run.game->drawing->explain(top->run.attempt.state, street, &legend);
    ck_assert_str_eq(legend.lines[legend.count - 1].sample, "$$$");
    top_close(top);
}
END_TEST

SUITE(brawl_picture, a_jump_soon_after_the_call_clears_a_sweep_however_long_its_wind_up,
      the_story_shows_until_the_first_step_wherever_the_street_starts,
      the_advice_on_an_authors_enemy_follows_from_what_it_does, the_legend_has_what_a_barrel_leaves,
      a_boss_calls_move_while_its_blow_is_live_and_goes_down_to_a_sign,
      a_hero_behind_a_boss_is_pointed_out, no_frame_of_a_long_fight_can_be_misread,
      no_move_or_pose_of_anyone_can_be_misread, a_kick_slants_from_the_hip_to_a_boot_at_its_reach,
      a_large_window_is_filled_by_the_same_stretch_of_street,
      the_title_follows_the_hero_and_the_list_shows_who_waits,
      a_thrown_weapon_looks_as_it_did_on_the_floor,
      the_legend_has_each_enemy_and_pickup_of_the_street_once,
      a_sprite_is_its_text_and_grows_into_strokes)
