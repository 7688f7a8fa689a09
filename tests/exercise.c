#include "exercise.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "draw/glyph.h"
#include "games/games.h"
#include "run/replay.h"
#include "run/replayer.h"

void exercise_require(bool condition, const char *format, ...)
{
    if (condition)
        return;
    va_list values;
    va_start(values, format);
    vfprintf(stderr, format, values);
    va_end(values);
    fputc('\n', stderr);
    abort();
}

struct input random_input(struct rng *rng)
{
    struct input input = {.buttons =
                              (uint8_t)(rng_between(rng, 0, 2) ? 0 : rng_between(rng, 1, 7))};
    input.has_pointer = rng_between(rng, 0, 4) == 0;
    if (input.has_pointer) {
        input.pointer.x = rng_between(rng, FIXED(-2), FIXED(22));
        input.pointer.y = rng_between(rng, FIXED(-2), FIXED(22));
    } else {
        input.dx = (int8_t)rng_between(rng, -1, 1);
        input.dy = (int8_t)rng_between(rng, -1, 1);
    }
    return input;
}

void exercise_text(const char *text)
{
    while (*text) {
        uint32_t character = text_next_character(&text);
        exercise_require(character == '\n' || text_is_printable(character),
                         "U+%04X would reach the terminal", (unsigned)character);
    }
}

static bool is_of_look(int glyph, enum look look)
{
    bool is_drawing = (glyph >= 0x2500 && glyph <= 0x259F) || glyph_is_braille(glyph);
    return (glyph >= ' ' && glyph <= '~') || (look == LOOK_BLOCKS && is_drawing);
}

void exercise_canvas(const struct canvas *canvas)
{
    for (int i = 0; i < canvas->columns * canvas->rows; i++)
        if (!is_of_look(canvas->cells[i].glyph, canvas->look) || canvas->cells[i].patch)
            exercise_require(false, "the glyph %d was drawn", canvas->cells[i].glyph);
}

static void draw_once(const struct attempt *attempt, struct extent size, struct scene scene)
{
    struct canvas canvas = canvas_new(size);
    canvas.theme = &attempt->level->theme;
    canvas.look = attempt_play(attempt)->tick / 2 % 2 ? LOOK_BLOCKS : LOOK_ASCII;
    canvas_clear(&canvas);
    attempt->level->game->drawing->draw(attempt->state, attempt->level->layout, &scene, &canvas);
    exercise_canvas(&canvas);
    canvas_free(&canvas);
}

void exercise_drawing(const struct attempt *attempt)
{
    struct scene scene = run_scene(attempt);
    uint32_t tick = attempt_play(attempt)->tick;
    scene.shows_shapes = tick % 2;
    if (attempt->level->game->match)
        scene.seat = (int)(tick % 5 % SEATS);
    draw_once(
        attempt,
        (struct extent){GAME_COLUMNS + (int)(tick % 3) * 40, GAME_ROWS + (int)(tick % 3) * 14},
        scene);
    scene = run_scene(attempt);
    scene.framing = FRAMING_ACTION;
    draw_once(attempt, (struct extent){50, GAME_ROWS - 1}, scene);
    scene.framing = FRAMING_WHOLE;
    draw_once(attempt,
              tick ? (struct extent){43, GAME_ROWS}
                   : attempt->level->game->drawing->whole_size(attempt->level->layout),
              scene);
}

static void look_as_search(const struct run *run)
{
    struct move moves[MOVES_MOST];
    size_t count = run->game->moves(run->attempt.state, run->level->layout, moves);
    exercise_require(count >= 1 && count <= MOVES_MOST, "%zu moves", count);
    exercise_require(run->game->rate(run->attempt.state, run->level->layout).progress >= 0,
                     "progress is below 0");
}

static void look_as_judge(const struct run *run)
{
    struct verdict verdict = {.winner = SEAT_NEITHER};
    run->game->match->judge(run->attempt.state, run->level->layout, &verdict);
    exercise_require(verdict.winner >= SEAT_NEITHER && verdict.winner < SEATS, "seat %d has won",
                     verdict.winner);
    exercise_text(verdict.reason.text);
}

void exercise_play(struct run *run, struct rng *rng, int ticks)
{
    static struct events events;
    struct buffer json = {0};
    while (ticks > 0 && run_status(run) == RUN_PLAYING) {
        struct input inputs[SEATS] = {0};
        for (int seat = 0; seat < game_count_seats(run->game); seat++)
            inputs[seat] = random_input(rng);
        events.count = 0;
        for (int held = rng_between(rng, 1, 30); held > 0; held--, ticks--)
            run_step_seats(run, inputs, &events);
        for (size_t i = 0; i < events.count; i++)
            report_event(&json, &events.items[i]);
    }
    attempt_describe(&run->attempt, &json);
    exercise_text(buffer_text(&json));
    buffer_free(&json);
    (run->game->match ? look_as_judge : look_as_search)(run);
}

void exercise_replay(struct run *run)
{
    struct buffer text = {0};
    struct diagnostics diag = {0};
    struct recording recording = {0};
    struct replayer replayer = {0};
    exercise_require(replay_write(run_recording(run), 0, &text), "the replay does not fit");
    struct source source = {"replay", text.bytes, text.size};
    bool is_sound = replay_read(&recording, games_all, source, &diag) == REPLAY_SOUND &&
                    replayer_open(&replayer, &recording, (struct layers){0}, &diag) &&
                    replayer_verify(&replayer, source.name, &diag);
    exercise_require(is_sound, "the run's own replay is refused: %s", diag_text(&diag));
    exercise_require(attempt_describe(&replayer.attempt, NULL) ==
                         attempt_describe(&run->attempt, NULL),
                     "the replay ends in another state");
    replayer_close(&replayer);
    recording_free(&recording);
    diag_free(&diag);
    buffer_free(&text);
}

void exercise_attend(struct app *app)
{
    struct waits waits;
    app_prepare(app, &waits);
    exercise_require(select(waits.highest + 1, &waits.readable, &waits.writable, NULL,
                            &(struct timeval){0}) >= 0,
                     "it waits for a descriptor that is not open");
    app_attend(app, &waits);
}
