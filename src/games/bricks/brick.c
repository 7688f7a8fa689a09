/* How bricks are hit, broken and blown up. */
#include "games/bricks/state.h"

#define QUESTION_STEP_POINTS 25
#define QUESTION_STEPS 12

static const struct event_kind brick_hit = {"brick_hit", {"from", "to"}, LOUDNESS_SILENT, 0};
static const struct event_kind brick_destroyed = {
    "brick_destroyed", {"code"}, LOUDNESS_MINOR, FLOURISH_DEBRIS};
static const struct event_kind explosion = {
    "explosion", {NULL}, LOUDNESS_MINOR, FLOURISH_BLAST | FLOURISH_SHAKE};

void bricks_set_code(struct bricks *state, int index, uint8_t code)
{
    uint8_t old = state->codes[index];
    state->codes[index] = code;
    state->required_left += brick_is(code, BRICK_REQUIRED) - brick_is(old, BRICK_REQUIRED);
    state->live_magnets += (code == BRICK_LIVE_MAGNET) - (old == BRICK_LIVE_MAGNET);
}

static void change_brick(const struct turn *turn, struct tile tile, uint8_t to, int32_t points)
{
    struct bricks *state = turn->state;
    uint8_t from = state->codes[bricks_index(tile)];
    bricks_set_code(state, bricks_index(tile), to);
    points = bricks_add_score(turn, points * state->multiplier);
    if (to != from)
        state->ticks_since_break = 0;
    if (!to)
        bricks_release_drop(turn, tile);
    if (turn->events)
        events_add(turn->events, (struct event){.kind = to ? &brick_hit : &brick_destroyed,
                                                .place = bricks_in_tiles(bricks_centre(tile)),
                                                .values = {from, to},
                                                .points = brick_is(to, BRICK_PLAIN) ? 0 : points,
                                                .style = bricks_brick_style(from)});
}

void bricks_destroy_brick(const struct turn *turn, struct tile tile)
{
    int32_t points = 0;
    for (uint8_t code = turn->state->codes[bricks_index(tile)]; code;
         code = brick_catalogue[code].next)
        points += brick_catalogue[code].points;
    change_brick(turn, tile, 0, points);
}

static void answer_question(const struct turn *turn, struct tile tile)
{
    struct rng *rng = &turn->state->play.rng;
    uint8_t code;
    do {
        code = (uint8_t)rng_between(rng, 0, BRICK_CODES - 1);
    } while (!brick_is(code, BRICK_BREAKS) || brick_is(code, BRICK_NO_ANSWER));
    change_brick(turn, tile, code, QUESTION_STEP_POINTS * rng_between(rng, 1, QUESTION_STEPS));
}

static void blast_paddle(const struct turn *turn, struct tile bomb)
{
    struct bricks *state = turn->state;
    struct circle blast = {bricks_centre(bomb), state->tuning.bomb.reach};
    if (capsule_overlap(&state->paddle.shape, blast).depth > 0)
        bricks_kill_paddle(state, DEATH_BOMB);
    events_add(turn->events, (struct event){.kind = &explosion,
                                            .place = bricks_in_tiles(blast.centre),
                                            .style = STYLE_DANGER});
}

/* A bomb is gone before it is queued, so each goes off once and the queue cannot overflow. */
static void explode(const struct turn *turn, struct tile first)
{
    struct grid grid = bricks_grid(turn->state);
    struct tile queue[BRICKS_TILES] = {first};
    for (int next = 0, count = 1; next < count; next++) {
        blast_paddle(turn, queue[next]);
        for (int around = 0; around < 9; around++) {
            struct tile tile = {queue[next].column + around % 3 - 1,
                                queue[next].row + around / 3 - 1};
            uint8_t code = grid_contains(&grid, tile) ? grid.tiles[bricks_index(tile)] : 0;
            if (!brick_is(code, BRICK_BREAKS | BRICK_FOR_PADDLE))
                continue;
            bricks_destroy_brick(turn, tile);
            if (brick_catalogue[code].effect == EFFECT_BOMB)
                queue[count++] = tile;
            else
                bricks_affect_field(turn, &brick_catalogue[code], tile);
        }
    }
}

void bricks_hit_brick(const struct turn *turn, struct ball *ball, struct tile tile)
{
    uint8_t code = turn->state->codes[bricks_index(tile)];
    const struct brick_kind *kind = &brick_catalogue[code];
    bool breaks = brick_is(code, BRICK_BREAKS);
    if (breaks)
        ball->idle_ticks = 0;
    if (kind->effect == EFFECT_QUESTION)
        answer_question(turn, tile);
    else
        change_brick(turn, tile, breaks ? kind->next : code, breaks ? kind->points : 0);

    if (kind->effect == EFFECT_BOMB)
        explode(turn, tile);
    else if (kind->effect >= EFFECT_BALLS)
        bricks_affect_ball(turn, kind, ball);
    else
        bricks_affect_field(turn, kind, tile);
}

void bricks_destroy_all(const struct turn *turn)
{
    for (int i = 0; i < BRICKS_TILES; i++)
        if (brick_is(turn->state->codes[i], BRICK_REQUIRED))
            change_brick(turn, bricks_tile(i), 0, 0);
}
