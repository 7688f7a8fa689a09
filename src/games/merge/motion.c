#include "games/merge/motion.h"

#include "games/merge/merging.h"
#include "games/merge/path.h"
#include "games/merge/streak.h"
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
        if (disc->velocity.x < 0 && !(state->spheres[i].links && tuning->merge.pull))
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

/* A shot that has touched no sphere yet comes off a side as off a mirror. */
static void bank(struct disc *disc, const struct merge_level *level)
{
    struct sweep sweep = {{disc->place, disc->radius},
                          vec_unit(disc->velocity),
                          fixed_per_tick(vec_length(disc->velocity)),
                          {0}};
    if (!merge_sweep_walls(level, &sweep) || !merge_is_side(sweep.normal))
        return;
    /* From as far beyond the wall as it has yet to go, so that this tick's step ends on the
     * mirrored line. */
    disc->velocity = bounce_off((struct motion){disc->velocity, 0}, sweep.normal,
                                (struct material){FIXED_ONE, 0})
                         .velocity;
    disc->place = vec_along(sweep_end(&sweep), vec_unit(disc->velocity), -sweep.distance);
}

static void note_touches(struct merge *state, const struct disc_workspace *work)
{
    for (const struct disc_contact *contact = work->contacts;
         contact < work->contacts + work->contact_count; contact++) {
        if (contact->b == DISCS_MOST || contact->gap > 0)
            continue;
        struct sphere *a = &state->spheres[contact->a];
        struct sphere *b = &state->spheres[contact->b];
        a->banks = b->banks = false;
        if (a->tier && b->tier) {
            merge_land(a);
            merge_land(b);
        }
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
        if (state->spheres[i].banks)
            bank(&state->discs[i], level);
    }
    merge_end_waits(state);
    bool has_moved = discs_step(state->discs, state->count, &grid, &work);
    nudge_head_on(state, &work);
    note_touches(state, &work);
    state->still_ticks = slow_down(state, level) || is_waiting ? 0 : state->still_ticks + 1;
    state->is_asleep = state->still_ticks > (has_moved ? SETTLE_TICKS : 0);
    merge_join_touching(state, level, &work, events);
}
