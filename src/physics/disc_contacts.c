/* Which discs touch: a counting sort into cells as wide as the largest disc, so that each need only
 * be tried against two short runs of the sorted list. */
#include <assert.h>
#include <string.h>

#include "physics/discs.h"

/* More than a disc is moved apart in one step, so that it is never pushed into an unlisted wall. */
#define WALL_MARGIN FIXED_RATIO(1, 4)
/* The binary places of the reciprocals that stand in for divisions. */
#define NORMAL_BITS 30
#define CELL_BITS 40
/* A shorter distance is too coarse for that. */
#define LEAST_INVERTED (FIXED_ONE / 4)
/* A centre inside a tile counts as this far from it, so that the contact has a normal. */
#define INSIDE_DISTANCE 64

static void add_contact(struct disc_workspace *work, int a, int b, struct vec normal, fixed gap)
{
    if (work->contact_count < DISCS_MOST_CONTACTS)
        work->contacts[work->contact_count++] =
            (struct disc_contact){.a = (uint16_t)a, .b = (uint16_t)b, .normal = normal, .gap = gap};
}

static void add_round_contact(struct disc_workspace *work, int a, int b, struct vec toward,
                              fixed radii)
{
    fixed distance = vec_length(toward);
    struct vec normal = {0, FIXED_ONE};
    if (distance >= LEAST_INVERTED) {
        int64_t inverse = ((int64_t)FIXED_ONE << NORMAL_BITS) / distance;
        normal = (struct vec){(fixed)(toward.x * inverse / (1 << NORMAL_BITS)),
                              (fixed)(toward.y * inverse / (1 << NORMAL_BITS))};
    } else if (distance > 0) {
        normal = vec_unit(toward);
    }
    add_contact(work, a, b, normal, distance - radii);
}

static void try_run(struct disc_workspace *work, const struct sorted_disc *disc, int first, int end)
{
    for (const struct sorted_disc *other = work->sorted + first; other < work->sorted + end;
         other++) {
        struct vec toward = vec_sub(other->place, disc->place);
        fixed radii = disc->radius + other->radius;
        if (vec_length_squared(toward) < fixed_square(radii + DISCS_MARGIN))
            add_round_contact(work, disc->index, other->index, toward, radii);
    }
}

static void find_pairs(const struct disc *discs, int count, const struct grid *grid,
                       struct disc_workspace *work)
{
    fixed side = FIXED_ONE;
    for (int i = 0; i < count; i++)
        side = int_max(side, 2 * discs[i].radius + DISCS_MARGIN);
    /* An empty column on each side and an empty row below spare the search any test of edges. */
    while ((FIXED(grid->columns) / side + 3) * (FIXED(grid->rows) / side + 2) > DISCS_MOST_CELLS)
        side += side / 4;
    int last_column = FIXED(grid->columns) / side;
    int last_row = FIXED(grid->rows) / side;
    int columns = last_column + 3;
    int cell_count = columns * (last_row + 2);
    int64_t inverse = (INT64_C(1) << CELL_BITS) / side;

    memset(work->cell_ends, 0, (size_t)(cell_count + 1) * sizeof work->cell_ends[0]);
    for (int i = 0; i < count; i++) {
        int column =
            int_min((int)(int_max(discs[i].place.x, 0) * inverse >> CELL_BITS), last_column);
        int row = int_min((int)(int_max(discs[i].place.y, 0) * inverse >> CELL_BITS), last_row);
        work->cells[i] = (uint16_t)(row * columns + column + 1);
        work->cell_ends[work->cells[i] + 1]++;
    }
    unsigned sum = 0;
    for (int cell = 0; cell <= cell_count; cell++)
        work->cell_ends[cell] = (uint16_t)(sum += work->cell_ends[cell]);
    for (int i = 0; i < count; i++)
        work->sorted[work->cell_ends[work->cells[i]]++] =
            (struct sorted_disc){discs[i].place, discs[i].radius, (uint16_t)i, work->cells[i]};

    for (int i = 0; i < count; i++) {
        const struct sorted_disc *disc = &work->sorted[i];
        int below = disc->cell + columns;
        try_run(work, disc, i + 1, work->cell_ends[disc->cell + 1]);
        try_run(work, disc, work->cell_ends[below - 2], work->cell_ends[below + 1]);
    }
}

static void find_tiles(const struct disc *disc, int index, const struct grid *grid,
                       struct disc_workspace *work)
{
    struct vec reach = {disc->radius + WALL_MARGIN, disc->radius + WALL_MARGIN};
    struct tile first = grid_tile_at(grid, vec_sub(disc->place, reach));
    struct tile last = grid_tile_at(grid, vec_add(disc->place, reach));
    for (struct tile tile = first; tile.row <= last.row; tile.row++) {
        for (tile.column = first.column; tile.column <= last.column; tile.column++) {
            if (!grid_contains(grid, tile) || !grid_is_solid(grid, tile))
                continue;
            struct box box = grid_box(grid, tile);
            struct vec toward = vec_sub(box_nearest(box, disc->place), disc->place);
            /* A face or corner that a neighbour hides would be a bump in a smooth wall. */
            bool is_hidden =
                (toward.x &&
                 grid_is_solid(grid, (struct tile){tile.column - int_sign(toward.x), tile.row})) ||
                (toward.y &&
                 grid_is_solid(grid, (struct tile){tile.column, tile.row - int_sign(toward.y)}));
            if (vec_is_zero(toward))
                toward = vec_with_length(
                    vec_sub(vec_add(box.min, (struct vec){FIXED_HALF, FIXED_HALF}), disc->place),
                    INSIDE_DISTANCE);
            if (!is_hidden && vec_is_within(toward, (struct vec){0}, reach.x))
                add_round_contact(work, index, DISCS_MOST, toward, disc->radius);
        }
    }
}

void discs_find_contacts(const struct disc *discs, int count, const struct grid *grid,
                         struct disc_workspace *work)
{
    assert(count >= 0 && count <= DISCS_MOST);
    assert(grid->tile_size.x == FIXED_ONE && grid->tile_size.y == FIXED_ONE);
    work->contact_count = 0;
    find_pairs(discs, count, grid, work);
    /* Walls come last, so that they have the last word in each pass of the solver. */
    struct vec size = {FIXED(grid->columns), FIXED(grid->rows)};
    for (int i = 0; i < count; i++) {
        const struct disc *disc = &discs[i];
        fixed reach = disc->radius + WALL_MARGIN;
        if (disc->place.x < reach)
            add_contact(work, i, DISCS_MOST, (struct vec){-FIXED_ONE, 0},
                        disc->place.x - disc->radius);
        if (disc->place.x > size.x - reach)
            add_contact(work, i, DISCS_MOST, (struct vec){FIXED_ONE, 0},
                        size.x - disc->place.x - disc->radius);
        if (disc->place.y < reach)
            add_contact(work, i, DISCS_MOST, (struct vec){0, -FIXED_ONE},
                        disc->place.y - disc->radius);
        if (disc->place.y > size.y - reach)
            add_contact(work, i, DISCS_MOST, (struct vec){0, FIXED_ONE},
                        size.y - disc->place.y - disc->radius);
        if (grid->tiles && disc->lightness)
            find_tiles(disc, i, grid, work);
    }
}
