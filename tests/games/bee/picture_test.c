/* What the picture of bee promises: that it does not lie, and that it keeps a level's shape. */
#include "base/angle.h"
#include "draw/glyph.h"
#include "games/bee/beams.h"
#include "games/bee/bee.h"
#include "games/bee/body.h"
#include "games/bee/ground.h"
#include "games/bee/lasers.h"
#include "games/bee/queen.h"
#include "games/bee/style.h"
#include "support.h"

#define SEEDS 60
#define ARENA_COLUMNS 23
#define ARENA_ROWS 15
#define MIDDLE vec_of(11.5, 7.5)

/* Colours that tell what a part of the picture shows. */
enum { OF_OTHER = 16, OF_BEE, OF_HAZARD, OF_LASER, OF_WALL };

static const struct window {
    struct extent size;
    enum framing framing;
} windows[] = {{{80, 22}, FRAMING_PLAY},
               {{160, 49}, FRAMING_PLAY},
               {{240, 70}, FRAMING_PLAY},
               {{51, 21}, FRAMING_ACTION}};

struct shot {
    struct theme theme;
    struct canvas canvas;
    struct view view;
};

static void tint(struct theme *theme, unsigned style, uint8_t colour)
{
    theme->styles[style].paint.ink = theme->styles[style].paint.paper = colour;
}

static void take_shot(struct shot *shot, const struct table_top *top, struct window window,
                      enum look look)
{
    const struct attempt *attempt = &top->run.attempt;
    shot->theme = attempt->level->theme;
    for (unsigned style = 0; style < BEE_STYLE_END; style++)
        tint(&shot->theme, style, OF_OTHER);
    tint(&shot->theme, BEE_STYLE_BEE, OF_BEE);
    tint(&shot->theme, BEE_STYLE_WING, look == LOOK_ASCII ? OF_BEE : OF_OTHER);
    tint(&shot->theme, BEE_STYLE_TRAP, OF_HAZARD);
    tint(&shot->theme, BEE_STYLE_BEAM, OF_HAZARD);
    tint(&shot->theme, BEE_STYLE_MISSILE, OF_HAZARD);
    tint(&shot->theme, BEE_STYLE_QUEEN, OF_HAZARD);
    tint(&shot->theme, BEE_STYLE_LASER, OF_LASER);
    tint(&shot->theme, BEE_STYLE_WALL, OF_WALL);
    shot->canvas = canvas_new(window.size);
    shot->canvas.theme = &shot->theme;
    shot->canvas.look = look;
    canvas_clear(&shot->canvas);
    struct scene scene = run_scene(attempt);
    scene.framing = window.framing;
    shot->view = attempt->level->game->drawing->draw(attempt->state, attempt->level->layout, &scene,
                                                     &shot->canvas);
}

/* A part is a cell in ASCII, and a quadrant in blocks. */
static int parts_per_cell(const struct shot *shot)
{
    return shot->canvas.look == LOOK_BLOCKS ? 2 : 1;
}

static bool part_shows(const struct shot *shot, int x, int y, uint8_t colour)
{
    static const int dots[] = {0x03, 0x18, 0x44, 0xA0};
    int per_cell = parts_per_cell(shot);
    const struct cell *cell = canvas_at(&shot->canvas, x / per_cell, y / per_cell);
    if (x < 0 || y < 0 || !cell)
        return false;
    int quadrant = x % 2 + y % 2 * 2;
    bool has_ink = cell->glyph != ' ';
    bool has_paper = true;
    if (glyph_is_braille(cell->glyph))
        has_ink = cell->glyph & dots[quadrant];
    if (glyph_is_block(cell->glyph)) {
        bool is_lower = cell->glyph < GLYPH_FULL;
        int eighths = is_lower ? cell->glyph - glyph_lower_eighths(0) - 4 * (1 - y % 2)
                               : glyph_left_eighths(0) - cell->glyph - 4 * (x % 2);
        has_ink = eighths > 0;
        has_paper = eighths < 4;
    }
    for (int bits = 1; bits < 16; bits++) {
        if (GLYPH_QUADRANTS[bits] == cell->glyph) {
            has_ink = bits >> quadrant & 1;
            has_paper = !has_ink;
        }
    }
    return (has_ink && cell->ink == colour) || (has_paper && cell->paper == colour);
}

/* `bare` is the same picture with the bee elsewhere, and shows what it covers. */
static bool shows_contact(const struct shot *shot, const struct shot *bare)
{
    int per_cell = parts_per_cell(shot);
    for (int y = 0; y < shot->canvas.rows * per_cell; y++) {
        for (int x = 0; x < shot->canvas.columns * per_cell; x++) {
            const struct cell *cell = canvas_at(&shot->canvas, x / per_cell, y / per_cell);
            if ((cell->ink != OF_BEE && cell->paper != OF_BEE) || !part_shows(shot, x, y, OF_BEE))
                continue;
            /* A bolt starts inside its laser. */
            if (part_shows(bare, x, y, OF_HAZARD) || part_shows(bare, x, y, OF_LASER))
                return true;
            for (int around = 0; around < TILES_AROUND; around++) {
                struct tile next = tile_around((struct tile){x, y}, around);
                if (part_shows(shot, next.column, next.row, OF_HAZARD))
                    return true;
            }
        }
    }
    return false;
}

/* Empty, but for that tile in its middle. Half of the seeds change the sizes of things. */
static struct table_top *open_arena(const char *middle, struct rng *rng)
{
    struct buffer text = {0};
    for (int i = 0; i < ARENA_COLUMNS * ARENA_ROWS; i++)
        buffer_format(&text, "%s%c",
                      i == 0                                ? "*"
                      : i == 1                              ? "G"
                      : i == ARENA_COLUMNS * ARENA_ROWS / 2 ? middle
                                                            : ".",
                      (i + 1) % ARENA_COLUMNS ? '\t' : '\n');
    struct table_top *top = top_open(text.bytes, NULL, 1);
    buffer_free(&text);
    struct bee *state = top->run.attempt.state;
    state->play.tick = (uint32_t)rng_between(rng, 1, 100);
    state->heading = angle_direction(rng_between(rng, 0, FIXED(360)));
    if (rng_between(rng, 0, 1)) {
        state->tuning.bee.radius = rng_between(rng, to_fixed(0.1), to_fixed(0.48));
        state->tuning.missile.radius = rng_between(rng, to_fixed(0.1), FIXED(2));
        state->tuning.laser.width = rng_between(rng, to_fixed(0.2), FIXED(2));
        state->tuning.laser.period = rng_between(rng, 0, 1) ? to_fixed(0.1) : to_fixed(0.4);
        state->tuning.upgrades.primary = rng_between(rng, 0, 2) ? UPGRADE_NONE : UPGRADE_SHRINK;
    }
    return top;
}

static bool is_touched(const struct table_top *top)
{
    const struct bee *state = top->run.attempt.state;
    const struct bee_level *level = top->run.attempt.level->layout;
    fixed radius = bee_radius(state);
    return bee_touches(state, level, (struct circle){state->place, radius}, BEE_TRAP) ||
           bee_touches_beam(state, level) ||
           (state->missile_count && vec_is_within(state->place, state->missiles[0].place,
                                                  radius + state->tuning.missile.radius));
}

/* Flies in at `target` from any side, and stops at the lightest touch, which is hardest to show. */
static void check_grazes(struct table_top *top, struct vec target, struct rng *rng, int seed)
{
    struct bee *state = top->run.attempt.state;
    struct vec way = angle_direction(rng_between(rng, 0, FIXED(360)));
    state->place = vec_along(target, way, -FIXED(3));
    for (int i = 0; !is_touched(top); i++) {
        EXPECT(i < 4 * 256, "seed %d: the bee missed", seed);
        state->place = vec_along(state->place, way, FIXED_ONE / 256);
    }
    const struct bee grazing = *state;
    for (size_t i = 0; i < 2 * COUNT_OF(windows); i++) {
        struct shot shot;
        struct shot bare;
        take_shot(&shot, top, windows[i / 2], i % 2 ? LOOK_BLOCKS : LOOK_ASCII);
        /* A missile would turn with the bee, so it has to show beside it. */
        state->place = vec_of(0.5, 0.5);
        state->missile_count = 0;
        take_shot(&bare, top, windows[i / 2], shot.canvas.look);
        *state = grazing;
        EXPECT(shows_contact(&shot, &bare), "seed %d: a touch is drawn clear in %s at %d columns",
               seed, look_names[shot.canvas.look], shot.canvas.columns);
        canvas_free(&shot.canvas);
        canvas_free(&bare.canvas);
    }
    top_close(top);
}

static struct vec near_middle(struct rng *rng)
{
    struct vec place = MIDDLE;
    place.x += rng_between(rng, -FIXED_HALF, FIXED_HALF);
    place.y += rng_between(rng, -FIXED_HALF, FIXED_HALF);
    return place;
}

START_TEST(a_trap_that_touches_the_bee_is_drawn_touching)
{
    for (int seed = 0; seed < SEEDS; seed++) {
        struct rng rng = {(uint64_t)seed};
        struct table_top *top = open_arena("T", &rng);
        check_grazes(top, near_middle(&rng), &rng, seed);
    }
}
END_TEST

START_TEST(a_missile_that_touches_the_bee_is_drawn_touching)
{
    for (int seed = 0; seed < SEEDS; seed++) {
        struct rng rng = {(uint64_t)seed};
        struct table_top *top = open_arena(".", &rng);
        struct bee *state = top->run.attempt.state;
        state->missiles[state->missile_count++].place = near_middle(&rng);
        check_grazes(top, state->missiles[0].place, &rng, seed);
    }
}
END_TEST

START_TEST(a_beam_that_touches_the_bee_is_drawn_touching)
{
    for (int seed = 0; seed < SEEDS; seed++) {
        struct rng rng = {(uint64_t)seed};
        double radians = seed % 2 ? rng_between(&rng, 0, 628) / 100.0 : seed / 2 % 16 * 0.3927;
        struct table_top *top = open_arena(text_format("L:%f", radians).text, &rng);
        struct bee *state = top->run.attempt.state;
        const struct bee_level *level = top->run.attempt.level->layout;
        state->laser_tip = rng_between(&rng, FIXED(1), FIXED(4));
        struct bolts bolts = bee_bolts(state, level->lasers);
        fixed along = bolts.furthest - rng_between(&rng, 0, bolts.count - 1) * bolts.spacing;
        check_grazes(top, vec_along(MIDDLE, level->lasers->direction, along), &rng, seed);
    }
}
END_TEST

static void expect_solid_queen(const struct shot *shot, struct vec queen, int seed)
{
    const struct view *view = &shot->view;
    for (int row = 0; row < view->field.rows; row++) {
        for (int column = 0; column < view->field.columns; column++) {
            struct vec middle = {fixed_div(FIXED(column) + FIXED_HALF, view->scale.x),
                                 fixed_div(FIXED(row) + FIXED_HALF, view->scale.y)};
            fixed distance = vec_length(vec_sub(vec_add(view->origin, middle), queen));
            const struct cell *cell =
                canvas_at(&shot->canvas, view->field.column + column, view->field.row + row);
            bool shows = cell->ink == OF_HAZARD || cell->paper == OF_HAZARD;
            fixed rim = fixed_div(FIXED_ONE, view->scale.y);
            EXPECT(shows ? distance < QUEEN_RADIUS + rim : distance > QUEEN_RADIUS,
                   "seed %d: in %s at %d columns, cell %d, %d %s", seed,
                   look_names[shot->canvas.look], shot->canvas.columns, column, row,
                   shows ? "is harmless but has her colour" : "kills but lacks her colour");
        }
    }
}

START_TEST(the_queens_colour_fills_her_circle_and_no_more)
{
    for (int seed = 0; seed < SEEDS; seed++) {
        struct table_top *top = open_arena("Q", &(struct rng){(uint64_t)seed});
        struct vec queen =
            bee_queen_place(top->run.attempt.state, top->run.attempt.level->layout, 0);
        for (size_t i = 0; i < 2 * COUNT_OF(windows); i++) {
            struct shot shot;
            take_shot(&shot, top, windows[i / 2], i % 2 ? LOOK_BLOCKS : LOOK_ASCII);
            expect_solid_queen(&shot, queen, seed);
            canvas_free(&shot.canvas);
        }
        top_close(top);
    }
}
END_TEST

/* Down for that long, then right along the thorns until the bee dies or is over them. */
static bool is_drawn_on_thorns(int ticks_down, struct window window, enum look look)
{
    struct table_top *top = top_open("bee", NULL, 1);
    ck_assert(run_new_game(&top->run, 1, 1));
    struct bee *state = top->run.attempt.state;
    top_step(top, (struct input){.dy = 1}, ticks_down);
    for (int i = 0; i < 50 && state->fate == FATE_NONE; i++)
        top_step(top, (struct input){.dx = 1}, 1);
    ck_assert_int_eq(state->fate, ticks_down == 18 ? FATE_TRAP : FATE_NONE);
    state->fate = FATE_NONE; /* the flash would give it away */
    struct shot shot;
    take_shot(&shot, top, window, look);
    int per_cell = parts_per_cell(&shot);
    int thorns = shot.view.field.row + fixed_round(view_to_cells(&shot.view, vec_of(0, 16)).y);
    bool is_level = false;
    for (int x = 0; x < shot.canvas.columns * per_cell; x++)
        is_level |= part_shows(&shot, x, thorns * per_cell, OF_BEE);
    canvas_free(&shot.canvas);
    top_close(top);
    return is_level;
}

START_TEST(on_thorns_only_the_flight_that_dies_is_drawn_as_low_as_the_traps)
{
    for (size_t i = 0; i < 2 * COUNT_OF(windows); i++) {
        enum look look = i % 2 ? LOOK_BLOCKS : LOOK_ASCII;
        EXPECT(is_drawn_on_thorns(18, windows[i / 2], look), "case %zu: drawn clear", i);
        EXPECT(!is_drawn_on_thorns(15, windows[i / 2], look), "case %zu: drawn too low", i);
    }
}
END_TEST

START_TEST(a_shrunken_wall_has_no_gaps)
{
    struct buffer text = {0};
    for (int row = 0; row < 40; row++)
        for (int column = 0; column < 60; column++)
            buffer_format(&text, "%c%c",
                          column == 31 || row == 23 ? '#'
                          : column == 30            ? 'T'
                          : row == 22               ? 'M'
                          : row == 2 && column == 2 ? '*'
                          : row == 9 && column == 9 ? 'G'
                                                    : '.',
                          column < 59 ? '\t' : '\n');
    struct table_top *top = top_open(text.bytes, NULL, 1);
    for (int i = 2 * 30; i < 2 * 120; i++) {
        struct shot shot;
        take_shot(&shot, top, (struct window){{i / 2, 45}, FRAMING_WHOLE},
                  i % 2 ? LOOK_BLOCKS : LOOK_ASCII);
        int per_cell = parts_per_cell(&shot);
        struct rect field = shot.view.field;
        struct vec end = view_to_cells(&shot.view, vec_of(31.5, 23.5));
        struct tile cross = {field.column * per_cell + fixed_floor(end.x * per_cell),
                             field.row * per_cell + fixed_floor(end.y * per_cell)};
        for (int y = (field.row + 1) * per_cell; y <= cross.row; y++)
            EXPECT(part_shows(&shot, cross.column, y, OF_WALL), "case %d: a gap at y %d", i, y);
        for (int x = (field.column + 2) * per_cell; x <= cross.column; x++)
            EXPECT(part_shows(&shot, x, cross.row, OF_WALL), "case %d: a gap at x %d", i, x);
        canvas_free(&shot.canvas);
    }
    top_close(top);
    buffer_free(&text);
}
END_TEST

static bool explains(const char *middle, unsigned style)
{
    struct table_top *top = open_arena(middle, &(struct rng){0});
    const struct attempt *attempt = &top->run.attempt;
    struct legend legend = {0};
    attempt->level->game->drawing->explain(attempt->state, attempt->level->layout, &legend);
    bool is_found = false;
    for (int i = 0; i < legend.count; i++)
        is_found |= legend.lines[i].style == style;
    top_close(top);
    return is_found;
}

START_TEST(the_legend_has_only_what_the_level_has)
{
    ck_assert(explains(".", BEE_STYLE_BEE) && explains(".", BEE_STYLE_GOAL));
    ck_assert(explains("T", BEE_STYLE_TRAP) && !explains("M", BEE_STYLE_TRAP));
    ck_assert(explains("M", BEE_STYLE_MISSILE) && !explains("L", BEE_STYLE_MISSILE));
    ck_assert(explains("L", BEE_STYLE_BEAM) && !explains("T", BEE_STYLE_BEAM));
}
END_TEST

/* The first line of that style, for the first level of a course that has one. */
static struct legend_line find_legend_line(const struct game *game, const char *name,
                                           unsigned style)
{
    struct legend_line found = {0};
    struct table_top top = {0};
    ck_assert(course_open_shipped(&top.course, game, name));
    for (size_t level = 0; level < top.course.count && !found.text; level++) {
        struct diagnostics diag = {0};
        struct legend legend = {0};
        ck_assert(run_open(&top.run, &top.course, &top.layers, level, 1, &diag));
        game->drawing->explain(top.run.attempt.state, top.run.level->layout, &legend);
        for (int i = legend.count - 1; i >= 0; i--)
            found = legend.lines[i].style == style ? legend.lines[i] : found;
        run_close(&top.run);
        diag_free(&diag);
    }
    course_close(&top.course);
    ck_assert_ptr_nonnull(found.text);
    return found;
}

START_TEST(the_legend_tells_what_pollen_is_for_in_each_mode)
{
    ck_assert(strstr(find_legend_line(&bee_game, "arcade", BEE_STYLE_POLLEN).text, "gold"));
    ck_assert(strstr(find_legend_line(&bee_game, "endless", BEE_STYLE_POLLEN).text, "life"));
    ck_assert(strstr(find_legend_line(bee_game.for_two, "arcade", BEE_STYLE_POLLEN).text, "dash"));
}
END_TEST

START_TEST(the_legends_samples_are_made_of_the_glyphs_that_are_drawn)
{
    static const unsigned styles[] = {BEE_STYLE_BEE,  BEE_STYLE_MISSILE, BEE_STYLE_SWARM,
                                      BEE_STYLE_BEAM, BEE_STYLE_WARNING, BEE_STYLE_CHARGE,
                                      BEE_STYLE_WIND};
    struct table_top *top = top_open("bee", NULL, 1);
    for (size_t i = 0; i < COUNT_OF(styles); i++) {
        struct legend_line line = find_legend_line(&bee_game, "arcade", styles[i]);
        const char *glyphs = top->run.level->theme.styles[styles[i]].glyphs;
        EXPECT(!line.sample[strspn(line.sample, glyphs)], "'%s' is shown for '%s'", line.sample,
               glyphs);
    }
    top_close(top);
}
END_TEST

SUITE(bee_picture, a_trap_that_touches_the_bee_is_drawn_touching,
      a_missile_that_touches_the_bee_is_drawn_touching,
      a_beam_that_touches_the_bee_is_drawn_touching, the_queens_colour_fills_her_circle_and_no_more,
      on_thorns_only_the_flight_that_dies_is_drawn_as_low_as_the_traps, a_shrunken_wall_has_no_gaps,
      the_legend_has_only_what_the_level_has, the_legend_tells_what_pollen_is_for_in_each_mode,
      the_legends_samples_are_made_of_the_glyphs_that_are_drawn)
