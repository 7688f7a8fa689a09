#include "draw/still.h"

#include "run/pilot.h"
#include "support.h"

#define TICKS_A_LEVEL 900
#define TICKS_A_FRAME 7

static void draw(const struct run *run, struct scene scene, struct canvas *canvas, enum look look)
{
    canvas->theme = &run->level->theme;
    canvas->look = look;
    canvas_clear(canvas);
    run->game->drawing->draw(run->attempt.state, run->level->layout, &scene, canvas);
}

/* The look and the scene change now and then, so that it is both reused and drawn again. */
static void compare_frames(const struct run *run, struct still *still, struct canvas *canvases)
{
    uint32_t tick = run_play(run)->tick;
    enum look look = tick / 100 % 4 == 3 ? LOOK_BLOCKS : LOOK_ASCII;
    struct scene scene = run_scene(&run->attempt);
    scene.is_calm = tick / 130 % 4 == 3;
    scene.shows_shapes = tick / 70 % 8 == 7;
    scene.framing = tick / 50 % 16 == 15 ? FRAMING_ACTION : FRAMING_PLAY;
    draw(run, scene, &canvases[0], look);
    scene.still = still;
    draw(run, scene, &canvases[1], look);
    size_t size = (size_t)canvases->columns * (size_t)canvases->rows * sizeof(struct cell);
    EXPECT(memcmp(canvases[0].cells, canvases[1].cells, size) == 0, "%s, tick %u",
           run->level->files->name, tick);
}

static void play_level(const struct course *course, size_t index, struct still *still)
{
    struct extent size = index % 3 == 2 ? (struct extent){170, 50} : (struct extent){80, 23};
    struct canvas canvases[] = {canvas_new(size), canvas_new(size)};
    struct layers layers = {.difficulty = DIFFICULTY_NORMAL};
    struct diagnostics diag = {0};
    struct run run;
    ck_assert(run_open(&run, course, &layers, index, 1, &diag));
    struct pilot *pilot = pilot_new(run.game, &run.game->playtest->players[SKILL_EXPERT], 0, 1, 0);
    for (int tick = 0; tick < TICKS_A_LEVEL && run_status(&run) == RUN_PLAYING; tick++) {
        if (tick % TICKS_A_FRAME == 0)
            compare_frames(&run, still, canvases);
        run_step(&run, pilot_next(pilot, run.attempt.state, run.level->layout), NULL);
    }
    pilot_free(pilot);
    run_close(&run);
    diag_free(&diag);
    canvas_free(&canvases[0]);
    canvas_free(&canvases[1]);
}

START_TEST(a_still_never_changes_what_is_shown)
{
    static const char *const names[] = {"bricks", "bee", "brawl"};
    struct still still = {0};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const struct game *game = game_find(games_all, names[i]);
        const struct course *courses[] = {classic_of(game), arcade_of(game)};
        for (size_t j = 0; j < COUNT_OF(courses); j++)
            for (size_t index = 0; index < courses[j]->count; index++)
                play_level(courses[j], index, &still);
    }
    still_free(&still);
}
END_TEST

SUITE(still, a_still_never_changes_what_is_shown)
