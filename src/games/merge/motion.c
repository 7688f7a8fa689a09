#include "games/merge/motion.h"

#include "games/merge/merging.h"
#include "physics/bounce.h"

/* A pile that has had no speed for this long is jammed, and is left as it lies. */
#define SETTLE_TICKS TICKS_PER_SECOND
#define HEAD_ON_SLOPE FIXED_RATIO(1, 100)
#define HEAD_ON_SPEED FIXED(1)

/* Returns whether any sphere still has speed. */
static bool slow_down(struct merge *state, const struct merge_level *level)
{
    const struct merge_tuning *tuning = &state->tuning;
    bool has_speed = false;
    for (int i = 0; i < state->count; i++) {
        struct disc *disc = &state->discs[i];
        if (vec_is_zero(disc->velocity))
            continue;
        int column = int_clamp(fixed_floor(disc->place.x), 0, level->columns - 1);
        int row = int_clamp(fixed_floor(disc->place.y), 0, level->rows - 1);
        bool is_rough = level->tiles[row * level->columns + column] == MERGE_TILE_ROUGH;
        disc->velocity = damp_vec(disc->velocity,
                                  is_rough ? tuning->table.rough_damping : tuning->table.damping);
        if (disc->velocity.x < 0)
            disc->velocity.x = damp(disc->velocity.x, tuning->table.brake);
        if (vec_is_within(disc->velocity, (struct vec){0}, tuning->table.rest_speed))
            disc->velocity = (struct vec){0};
        has_speed |= !vec_is_zero(disc->velocity);
    }
    return has_speed;
}

/* Without this, shots from one spot would stack into a line and lose in a few seconds. */
static void nudge_head_on(struct merge *state, const struct disc_workspace *work)
{
    for (int i = 0; i < work->contact_count; i++) {
        const struct disc_contact *contact = &work->contacts[i];
        if (contact->b == DISCS_MOST || contact->gap > 0 || contact->closing < HEAD_ON_SPEED ||
            int_abs(contact->normal.y) > HEAD_ON_SLOPE)
            continue;
        int younger = int_max(contact->a, contact->b);
        if (state->spheres[younger].tier != state->spheres[contact->a + contact->b - younger].tier)
            state->discs[younger].velocity.y += rng_between(&state->play.rng, 0, 1)
                                                    ? state->tuning.table.nudge
                                                    : -state->tuning.table.nudge;
    }
}

void merge_move_spheres(struct merge *state, const struct merge_level *level, struct events *events)
{
    if (state->is_asleep)
        return;
    struct disc_workspace work;
    struct grid grid = merge_grid(level);
    bool is_waiting = false;
    for (int i = 0; i < state->count; i++) {
        is_waiting |= state->spheres[i].wait > 0;
        state->spheres[i].wait = (int16_t)(state->spheres[i].wait - (state->spheres[i].wait > 0));
    }
    bool has_moved = discs_step(state->discs, state->count, &grid, &work);
    nudge_head_on(state, &work);
    state->still_ticks = slow_down(state, level) || is_waiting ? 0 : state->still_ticks + 1;
    state->is_asleep = state->still_ticks > (has_moved ? SETTLE_TICKS : 0);
    merge_join_touching(state, level, &work, events);
}
