#include "physics/discs.h"

#include <assert.h>

#define VELOCITY_PASSES 3
#define POSITION_PASSES 4
/* Overlaps up to this are left alone, or a pile would never stop trembling. */
#define SLOP FIXED_RATIO(1, 400)
/* Slower contacts do not bounce, for the same reason. */
#define LEAST_BOUNCE FIXED_HALF
#define MOST_CORRECTION FIXED_RATIO(2, 5)

/* Splits a push along the contact's normal between its two sides, by their masses. */
static void push_apart(struct vec *changes, const struct disc_contact *contact, fixed amount)
{
    struct vec whole = vec_scale(contact->normal, amount);
    struct vec part = vec_scale(whole, contact->share);
    changes[contact->a] = vec_sub(changes[contact->a], part);
    changes[contact->b] = vec_add(changes[contact->b], vec_sub(whole, part));
}

static fixed separation(const struct vec *changes, const struct disc_contact *contact)
{
    return vec_dot(vec_sub(changes[contact->b], changes[contact->a]), contact->normal);
}

/* Drops the contacts where nothing can move, and works out the rest's shares and bounces. */
static void prepare(const struct disc *discs, struct disc_workspace *work)
{
    static const struct disc wall = {0};
    int kept = 0;
    for (int i = 0; i < work->contact_count; i++) {
        struct disc_contact contact = work->contacts[i];
        const struct disc *a = &discs[contact.a];
        const struct disc *b = contact.b == DISCS_MOST ? &wall : &discs[contact.b];
        if (a->lightness + b->lightness == 0)
            continue;
        contact.share = a->lightness == b->lightness ? FIXED_HALF
                        : b->lightness == 0          ? FIXED_ONE
                                            : fixed_div(a->lightness, a->lightness + b->lightness);
        contact.closing = vec_dot(vec_sub(a->velocity, b->velocity), contact.normal);
        if (contact.gap > 0)
            contact.parting = -2 * DISCS_TOP_SPEED; /* not touching yet, so free to close */
        else if (contact.closing > LEAST_BOUNCE)
            contact.parting = fixed_mul(contact.closing, int_max(a->restitution, b->restitution));
        work->contacts[kept++] = contact;
    }
    work->contact_count = kept;
}

static void solve_velocities(struct disc *discs, int count, struct disc_workspace *work)
{
    struct vec *velocities = work->changes;
    for (int i = 0; i < count; i++)
        velocities[i] = discs[i].velocity;
    velocities[DISCS_MOST] = (struct vec){0};
    uint16_t touching[DISCS_MOST_CONTACTS];
    int touching_count = 0;
    for (int i = 0; i < work->contact_count; i++) {
        touching[touching_count] = (uint16_t)i;
        touching_count += work->contacts[i].gap <= 0;
    }
    for (int pass = 0; pass < VELOCITY_PASSES; pass++) {
        for (int i = 0; i < touching_count; i++) {
            struct disc_contact *contact = &work->contacts[touching[i]];
            fixed more =
                int_max(contact->parting - separation(velocities, contact), -contact->impulse);
            contact->impulse += more;
            push_apart(velocities, contact, more);
        }
    }
    for (int i = 0; i < count; i++)
        discs[i].velocity = vec_limit(velocities[i], DISCS_TOP_SPEED);
}

static void solve_overlaps(int count, struct disc_workspace *work)
{
    struct vec *shifts = work->changes;
    for (int i = 0; i < count; i++)
        shifts[i] = (struct vec){0};
    bool is_solved = false;
    for (int pass = 0; pass < POSITION_PASSES && !is_solved; pass++) {
        is_solved = true;
        for (int i = 0; i < work->contact_count; i++) {
            const struct disc_contact *contact = &work->contacts[i];
            fixed depth = -(contact->gap + separation(shifts, contact));
            if (depth > SLOP) {
                push_apart(shifts, contact, int_min(depth - SLOP / 2, 2 * MOST_CORRECTION));
                is_solved = false;
            }
        }
    }
}

bool discs_step(struct disc *discs, int count, const struct grid *grid, struct disc_workspace *work)
{
    assert(count >= 0 && count <= DISCS_MOST);
    for (int i = 0; i < count; i++) {
        assert(discs[i].radius > 0 && discs[i].lightness >= 0);
        work->before[i] = discs[i].place;
        discs[i].place =
            vec_add(discs[i].place, vec_per_tick(vec_limit(discs[i].velocity, DISCS_TOP_SPEED)));
    }
    discs_find_contacts(discs, count, grid, work);
    prepare(discs, work);
    solve_velocities(discs, count, work);
    solve_overlaps(count, work);

    bool has_moved = false;
    for (int i = 0; i < count; i++) {
        struct disc *disc = &discs[i];
        struct vec place = vec_add(disc->place, vec_limit(work->changes[i], MOST_CORRECTION));
        disc->place =
            (struct vec){fixed_keep_between(place.x, disc->radius - SLOP, 0, FIXED(grid->columns)),
                         fixed_keep_between(place.y, disc->radius - SLOP, 0, FIXED(grid->rows))};
        /* However hard a pile presses, no centre enters a wall, from where there is no way out. */
        if (grid->tiles && grid_is_solid(grid, grid_tile_at(grid, disc->place)) &&
            !grid_is_solid(grid, grid_tile_at(grid, work->before[i])))
            disc->place = work->before[i];
        has_moved |= !vec_is_zero(vec_sub(disc->place, work->before[i]));
    }
    return has_moved;
}
