#include "games/bricks/hazards.h"

#include <assert.h>

#include "base/angle.h"

/* A skull drifts at this many u/s for each unit that it is off, up to `skull.chase`. */
#define SKULL_EAGERNESS 2

void bricks_add_hazard(const struct turn *turn, enum death kind, struct tile tile)
{
    assert(kind == DEATH_SKULL || kind == DEATH_MERKABA);
    struct bricks *state = turn->state;
    const struct bricks_tuning *tuning = &state->tuning;
    if (state->hazard_count == BRICKS_MOST_HAZARDS)
        return;
    struct hazard hazard = {.kind = kind, .place = bricks_centre(tile)};
    if (kind == DEATH_MERKABA) {
        fixed turned = rng_between(&state->play.rng, -tuning->merkaba.angle, tuning->merkaba.angle);
        hazard.velocity = vec_scale(angle_direction(BRICKS_DOWN + turned), tuning->merkaba.speed);
        hazard.delay = fixed_to_ticks(tuning->merkaba.delay);
    }
    state->hazards[state->hazard_count++] = hazard;
}

/* It passes in front of the bricks. */
static void move_skull(const struct bricks *state, struct hazard *skull)
{
    fixed chase = state->tuning.skull.chase;
    fixed gap = state->paddle.shape.centre.x - skull->place.x;
    skull->velocity =
        (struct vec){int_clamp(gap * SKULL_EAGERNESS, -chase, chase), state->tuning.skull.speed};
    skull->place = vec_add(skull->place, vec_per_tick(skull->velocity));
}

static void move_merkaba(const struct bricks *state, struct hazard *merkaba)
{
    struct grid grid = bricks_grid(state);
    struct sweep sweep = {.circle = {merkaba->place, BRICKS_HAZARD_RADIUS},
                          .direction = vec_unit(merkaba->velocity),
                          .distance = fixed_per_tick(vec_length(merkaba->velocity))};
    struct tile tile;
    if (grid_sweep(&grid, &sweep, &tile))
        merkaba->velocity = bounce_off((struct motion){merkaba->velocity, 0}, sweep.normal,
                                       (struct material){FIXED_ONE, 0})
                                .velocity;
    merkaba->place = sweep_end(&sweep);
}

void bricks_touch_hazards(struct bricks *state)
{
    for (int i = 0; i < state->hazard_count; i++) {
        const struct hazard *hazard = &state->hazards[i];
        struct circle body = {hazard->place, BRICKS_HAZARD_RADIUS};
        if (hazard->delay == 0 && capsule_overlap(&state->paddle.shape, body).depth > 0)
            bricks_kill_paddle(state, hazard->kind);
    }
}

void bricks_move_hazards(struct bricks *state)
{
    int kept = 0;
    for (int i = 0; i < state->hazard_count; i++) {
        struct hazard hazard = state->hazards[i];
        if (hazard.delay > 0)
            hazard.delay--;
        else if (hazard.kind == DEATH_SKULL)
            move_skull(state, &hazard);
        else
            move_merkaba(state, &hazard);
        if (hazard.place.y < BRICKS_HEIGHT + BRICKS_HAZARD_RADIUS)
            state->hazards[kept++] = hazard;
    }
    state->hazard_count = kept;
    bricks_touch_hazards(state);
}
