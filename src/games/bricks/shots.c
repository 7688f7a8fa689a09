#include "games/bricks/shots.h"

#include "base/angle.h"
#include "games/bricks/catalogue.h"
#include "games/bricks/hit.h"
#include "games/bricks/paddle.h"

#define BOLT_SPEED FIXED(36)
#define BEAM_WARNING_TICKS 80
#define BEAM_GLOW_TICKS 14
/* After a blow the paddle is safe for a moment, and then for a while one blow from death. */
#define CRACKED_TICKS (4 * TICKS_PER_SECOND)
#define SAFE_TICKS TICKS_PER_SECOND

static const struct event_kind cracked = {
    "paddle_cracked", {NULL}, LOUDNESS_IMPORTANT, FLOURISH_DEBRIS | FLOURISH_SHAKE};
static const struct event_kind shot_fired = {"shot_fired", {NULL}, LOUDNESS_SILENT, FLOURISH_SPARK};

static void add_shot(struct bricks *state, struct shot shot)
{
    if (state->shot_count < BRICKS_MOST_SHOTS)
        state->shots[state->shot_count++] = shot;
}

void bricks_fire_pellet(struct bricks *state, struct vec from, struct vec toward,
                        fixed degrees_aside)
{
    struct vec heading = vec_sub(toward, from);
    /* Never so flat that it comes in from the side. */
    heading.y = int_max(heading.y, int_abs(heading.x) + FIXED_ONE);
    add_shot(state, (struct shot){SHOT_PELLET, from,
                                  angle_rotate(vec_with_length(heading, state->tuning.turret.speed),
                                               degrees_aside),
                                  0});
}

void bricks_fire_beam(struct bricks *state, struct vec from)
{
    add_shot(state, (struct shot){SHOT_BEAM, from, {0, 0}, BEAM_WARNING_TICKS});
}

struct box bricks_beam_box(const struct shot *beam)
{
    return (struct box){{beam->place.x - BRICKS_BEAM_RADIUS, beam->place.y + BRICKS_TILE_HEIGHT},
                        {beam->place.x + BRICKS_BEAM_RADIUS, BRICKS_HEIGHT}};
}

static void fire_turret(const struct turn *turn)
{
    struct bricks *state = turn->state;
    int skip = rng_between(&state->play.rng, 0, state->turret_count - 1);
    for (int i = 0; i < BRICKS_TILES; i++) {
        if (state->codes[i] != BRICK_TURRET || skip-- != 0)
            continue;
        struct vec from = bricks_centre(bricks_tile(i));
        bricks_fire_pellet(state, from, state->paddle.shape.centre, 0);
        events_add(turn->events, (struct event){.kind = &shot_fired,
                                                .place = bricks_in_tiles(from),
                                                .style = STYLE_DANGER});
    }
}

/* From each end of the paddle. */
static void fire_bolts(struct bricks *state)
{
    const struct capsule *paddle = &state->paddle.shape;
    struct vec velocity = vec_scale(vec_perpendicular(paddle->axis), -BOLT_SPEED);
    for (int side = -1; side <= 1; side += 2)
        add_shot(state, (struct shot){SHOT_BOLT,
                                      vec_along(paddle->centre, paddle->axis, side * paddle->reach),
                                      velocity, 0});
}

void bricks_run_guns(const struct turn *turn)
{
    struct bricks *state = turn->state;
    int32_t laser = state->power_ticks[POWER_LASER];
    if (laser && (laser + 1) % fixed_to_ticks(state->tuning.powers.laser_gap) == 0)
        fire_bolts(state);
    if (state->turret_count &&
        state->play.tick % (uint32_t)fixed_to_ticks(state->tuning.turret.reload) == 0)
        fire_turret(turn);
}

static void strike_paddle(const struct turn *turn)
{
    struct bricks *state = turn->state;
    if (state->cracked_ticks > CRACKED_TICKS - SAFE_TICKS)
        return;
    if (state->cracked_ticks) {
        bricks_kill_paddle(state, DEATH_SHOT);
        return;
    }
    state->cracked_ticks = CRACKED_TICKS;
    state->combo = 0;
    bricks_resize_paddle(turn, state->tuning.paddle.small);
    state->paddle.size_ticks = CRACKED_TICKS;
    events_add(turn->events, (struct event){.kind = &cracked,
                                            .place = bricks_paddle_in_tiles(state),
                                            .caption = "cracked!",
                                            .style = STYLE_DANGER});
}

/* Returns whether it flies on. */
static bool move_shot(const struct turn *turn, struct shot *shot)
{
    struct bricks *state = turn->state;
    const struct capsule *paddle = &state->paddle.shape;
    struct grid grid = bricks_grid(state);
    shot->place = vec_add(shot->place, vec_per_tick(shot->velocity));
    struct tile tile = grid_tile_at(&grid, shot->place);
    if (shot->kind == SHOT_BEAM) {
        if (--shot->ticks < 0 && capsule_touches_box(paddle, bricks_beam_box(shot)))
            strike_paddle(turn);
        return shot->ticks > -BEAM_GLOW_TICKS;
    }
    if (!grid_contains(&grid, tile))
        return false;
    if (shot->kind == SHOT_PELLET) {
        bool hits =
            capsule_overlap(paddle, (struct circle){shot->place, BRICKS_PELLET_RADIUS}).depth > 0;
        if (hits)
            strike_paddle(turn);
        return !hits;
    }
    uint8_t code = state->codes[bricks_index(tile)];
    if (brick_is(code, BRICK_BREAKS) || code == BRICK_CORE)
        bricks_hit_brick(turn, NULL, tile);
    return !code;
}

void bricks_move_shots(const struct turn *turn)
{
    struct bricks *state = turn->state;
    int kept = 0;
    for (int i = 0; i < state->shot_count; i++)
        if (move_shot(turn, &state->shots[i]))
            state->shots[kept++] = state->shots[i];
    state->shot_count = kept;
}
