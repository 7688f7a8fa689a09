#include "games/bricks/hit.h"

#include "games/bricks/brick.h"
#include "games/bricks/effects.h"

#define QUESTION_STEP_POINTS 25
#define QUESTION_STEPS 12

static const struct event_kind explosion = {
    "explosion", {NULL}, LOUDNESS_MINOR, FLOURISH_BLAST | FLOURISH_SHAKE};

static void answer_question(const struct turn *turn, struct tile tile)
{
    struct rng *rng = &turn->state->play.rng;
    uint8_t code;
    do {
        code = (uint8_t)rng_between(rng, 0, BRICK_CODES - 1);
    } while (!brick_is(code, BRICK_BREAKS) || brick_is(code, BRICK_NO_ANSWER));
    bricks_change_brick(turn, tile, code,
                        QUESTION_STEP_POINTS * rng_between(rng, 1, QUESTION_STEPS));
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
        bricks_change_brick(turn, tile, breaks ? kind->next : code, breaks ? kind->points : 0);

    if (kind->effect == EFFECT_BOMB)
        explode(turn, tile);
    else if (kind->effect >= EFFECT_BALLS)
        bricks_affect_ball(turn, kind, ball);
    else
        bricks_affect_field(turn, kind, tile);
}
