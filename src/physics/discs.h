/* Discs of any size and mass that slide, without spin, inside a walled grid of unit tiles.
 *
 * Velocities are solved by impulses and overlaps by moving the discs apart, which adds no speed. So
 * a disc that appears in a crowd makes room without throwing anything. Nothing is kept from one
 * step to the next. The cost is linear in the discs while their sizes are alike. */
#ifndef RICOTTY_PHYSICS_DISCS_H
#define RICOTTY_PHYSICS_DISCS_H

#include "physics/grid.h"

#define DISCS_MOST 1024
/* Contacts past this many in one step are dropped. A dense pile has 3 for each disc. */
#define DISCS_MOST_CONTACTS (4 * DISCS_MOST)
#define DISCS_MOST_CELLS 2048
/* In tiles a second. No disc of radius 0.5 or more can pass another, or a wall, at this speed. */
#define DISCS_TOP_SPEED FIXED(24)
/* Discs this near each other are listed as a contact. */
#define DISCS_MARGIN FIXED_RATIO(1, 10)

struct disc {
    struct vec place, velocity; /* tiles, and tiles a second */
    fixed radius;
    fixed lightness;   /* 1 / mass, at most 16; 0 for one that never moves */
    fixed restitution; /* a contact takes the greater of its two */
};

struct disc_contact {
    uint16_t a, b;     /* b is DISCS_MOST for a wall */
    struct vec normal; /* from a to b */
    fixed gap;         /* before it was solved; negative for an overlap */
    fixed closing;     /* the speed of approach, before it was solved */
    fixed share;       /* the part of a correction that falls to a */
    fixed parting, impulse;
};

/* Room for one step. It needs no setting up; afterwards its contacts can be read. */
struct disc_workspace {
    struct disc_contact contacts[DISCS_MOST_CONTACTS];
    int contact_count;
    struct vec changes[DISCS_MOST + 1];
    struct vec before[DISCS_MOST];
    struct sorted_disc {
        struct vec place;
        fixed radius;
        uint16_t index, cell;
    } sorted[DISCS_MOST];
    uint16_t cells[DISCS_MOST], cell_ends[DISCS_MOST_CELLS + 1];
};

/* One tick. A grid with no `tiles` has only its outer walls. Returns whether any disc moved. */
bool discs_step(struct disc *discs, int count, const struct grid *grid,
                struct disc_workspace *work);

/* Lists the contacts of the discs as they lie, without solving them. */
void discs_find_contacts(const struct disc *discs, int count, const struct grid *grid,
                         struct disc_workspace *work);

#endif
