#include "games/bricks/hit.h"

#include <assert.h>

#include "games/bricks/brick.h"
#include "games/bricks/drops.h"
#include "games/bricks/effects.h"
#include "games/bricks/question.h"

#define FLINCH_TICKS 15
#define HEAVY_DAMAGE 2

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

static void light_neighbours(const struct turn *turn, struct tile bomb)
{
    struct bricks *state = turn->state;
    struct grid grid = bricks_grid(state);
    blast_paddle(turn, bomb);
    for (int around = 0; around < TILES_AROUND; around++) {
        struct tile tile = tile_around(bomb, around);
        if (grid_contains(&grid, tile) &&
            brick_is(state->codes[bricks_index(tile)], BRICK_BREAKS | BRICK_REQUIRED))
            bricks_light_fuse(state, tile, fixed_to_ticks(state->tuning.bomb.fuse));
    }
}

/* A bomb is gone before it is queued, so each goes off once and the queue cannot overflow. */
static void explode(const struct turn *turn, struct tile first)
{
    if (turn->state->tuning.bomb.fuse) {
        light_neighbours(turn, first);
        return;
    }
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

/* Its cores share the boss's health. For a moment after a blow it takes no other, so that a ball
 * that rattles beside one does not end the fight. */
static void hit_core(const struct turn *turn, struct tile tile, int32_t damage)
{
    struct bricks *state = turn->state;
    if (state->boss_flinch_ticks || state->boss_health == 0)
        return;
    state->boss_flinch_ticks = FLINCH_TICKS;
    state->boss_health = int_max(0, state->boss_health - damage);
    bricks_change_brick(turn, tile, BRICK_CORE, damage * brick_catalogue[BRICK_CORE].points);
    bricks_offer_drop(state, bricks_centre(tile));
}

void bricks_smash_brick(const struct turn *turn, struct tile tile)
{
    const struct brick_kind *kind = &brick_catalogue[turn->state->codes[bricks_index(tile)]];
    if (kind->effect == EFFECT_CORE && turn->state->boss_health) {
        hit_core(turn, tile, HEAVY_DAMAGE);
        return;
    }
    bricks_destroy_brick(turn, tile);
    if (kind->effect == EFFECT_BOMB)
        explode(turn, tile);
    bricks_affect_field(turn, kind, tile);
    bricks_spill_balls(turn, kind, tile);
}

void bricks_hit_brick(const struct turn *turn, struct ball *ball, struct tile tile)
{
    uint8_t code = turn->state->codes[bricks_index(tile)];
    const struct brick_kind *kind = &brick_catalogue[code];
    assert(kind->style);
    bool breaks = brick_is(code, BRICK_BREAKS);
    if (ball && (breaks || kind->effect == EFFECT_CORE))
        ball->idle_ticks = 0;
    if (kind->effect == EFFECT_CORE) {
        hit_core(turn, tile, ball && bricks_is_piercing(turn->state, ball) ? HEAVY_DAMAGE : 1);
        return;
    }
    if (kind->effect == EFFECT_QUESTION) {
        struct answer answer = bricks_answer_question(&turn->state->play.rng);
        bricks_change_brick(turn, tile, answer.code, answer.points);
    } else {
        bricks_change_brick(turn, tile, breaks ? kind->next : code, breaks ? kind->points : 0);
    }

    if (kind->effect == EFFECT_BOMB)
        explode(turn, tile);
    bricks_affect_field(turn, kind, tile);
    if (ball)
        bricks_affect_ball(turn, kind, ball);
    else
        bricks_spill_balls(turn, kind, tile);
}
