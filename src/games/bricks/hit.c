#include "games/bricks/hit.h"

#include <assert.h>

#include "games/bricks/brick.h"
#include "games/bricks/effects.h"
#include "games/bricks/question.h"

static const struct event_kind explosion = {
    "explosion", {NULL}, LOUDNESS_MINOR, FLOURISH_BLAST | FLOURISH_SHAKE};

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
        for (int around = 0; around < TILES_AROUND; around++) {
            struct tile tile = tile_around(queue[next], around);
            uint8_t code = grid_contains(&grid, tile) ? grid.tiles[bricks_index(tile)] : 0;
            if (!brick_is(code, BRICK_BREAKS | BRICK_FOR_PADDLE))
                continue;
            bricks_destroy_brick(turn, tile);
            assert(count < BRICKS_TILES);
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
    assert(kind->style);
    bool breaks = brick_is(code, BRICK_BREAKS);
    if (breaks)
        ball->idle_ticks = 0;
    if (kind->effect == EFFECT_QUESTION) {
        struct answer answer = bricks_answer_question(&turn->state->play.rng);
        bricks_change_brick(turn, tile, answer.code, answer.points);
    } else {
        bricks_change_brick(turn, tile, breaks ? kind->next : code, breaks ? kind->points : 0);
    }

    if (kind->effect == EFFECT_BOMB)
        explode(turn, tile);
    bricks_affect_field(turn, kind, tile);
    bricks_affect_ball(turn, kind, ball);
}
