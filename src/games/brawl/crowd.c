#include "games/brawl/crowd.h"

#include <assert.h>

/* In columns: a side with this much room will do for an attacker of any range. */
#define AMPLE_ROOM FIXED(6)

/* Where those who wait stand, in pairs to right and left: the sides first, then the diagonals, then
 * further out. No two are equally far, so sorting by x never has a tie to break. */
static const struct {
    int columns, rows;
} waiting_ring[CROWD_MOST / 2] = {{14, 2},  {10, -3}, {18, -1}, {12, 3},  {21, 2}, {24, -2},
                                  {16, -4}, {27, 1},  {20, 4},  {30, -1}, {33, 3}, {36, -3}};

/* So many rows off the hero's, mirrored if the floor ends that way, and never the hero's own. */
static int row_beside(const struct crowd *crowd, int offset)
{
    for (; offset != 0; offset -= int_sign(offset))
        for (int way = 1; way >= -1; way -= 2)
            if (crowd->hero_row + way * offset >= 0 && crowd->hero_row + way * offset < crowd->rows)
                return crowd->hero_row + way * offset;
    return crowd->hero_row;
}

static bool goes_before(const struct crowd_member *a, const struct crowd_member *b)
{
    return a->is_swinging != b->is_swinging ? a->is_swinging : a->cooldown < b->cooldown;
}

static int next_in_turn(const struct crowd *crowd, const struct crowd_slot *slots)
{
    int best = -1;
    for (int i = 0; i < crowd->count; i++) {
        const struct crowd_member *member = &crowd->members[i];
        if (!slots[i].is_committed && member->is_able &&
            (member->is_swinging || member->cooldown <= 0) &&
            (best < 0 || goes_before(member, &crowd->members[best])))
            best = i;
    }
    return best;
}

static bool has_room(const struct crowd *crowd, int side, fixed range)
{
    fixed x = crowd->hero_x + side * int_min(range, AMPLE_ROOM);
    return x >= crowd->left && x <= crowd->right;
}

/* `taken` counts the attackers on the left and on the right. */
static struct crowd_slot commit(const struct crowd *crowd, const struct crowd_member *member,
                                int *taken)
{
    int side = member->x < crowd->hero_x ? -1 : 1;
    bool is_crowded = taken[side > 0] > taken[side < 0];
    if (!member->is_swinging && (is_crowded || !has_room(crowd, side, member->range)) &&
        has_room(crowd, -side, member->range))
        side = -side;
    int rank = taken[side > 0]++;
    return (struct crowd_slot){
        int_clamp(crowd->hero_x + side * member->range, crowd->left, crowd->right),
        rank == 0 || member->needs_row ? crowd->hero_row : row_beside(crowd, rank % 2 ? 1 : -1),
        true};
}

/* Puts `index` into a list that is kept in order of `keys`; an equal one goes after. */
static void insert_sorted(int *list, int count, const fixed *keys, int index)
{
    for (; count > 0 && keys[list[count - 1]] > keys[index]; count--)
        list[count] = list[count - 1];
    list[count] = index;
}

/* The leftmost takes the leftmost slot, and so on, so that nobody has to cross another. */
static void seat_waiting(const struct crowd *crowd, struct crowd_slot *slots, int first_side)
{
    struct crowd_slot seats[CROWD_MOST];
    fixed seat_x[CROWD_MOST];
    fixed member_x[CROWD_MOST];
    int seat_order[CROWD_MOST];
    int member_order[CROWD_MOST];
    int count = 0;
    for (int i = 0; i < crowd->count; i++) {
        if (slots[i].is_committed)
            continue;
        int side = count % 2 ? -first_side : first_side;
        seat_x[count] = crowd->hero_x + side * crowd->spacing * waiting_ring[count / 2].columns;
        seats[count] = (struct crowd_slot){
            seat_x[count], row_beside(crowd, side * waiting_ring[count / 2].rows), false};
        member_x[i] = crowd->members[i].x;
        insert_sorted(seat_order, count, seat_x, count);
        insert_sorted(member_order, count++, member_x, i);
    }
    for (int i = 0; i < count; i++)
        slots[member_order[i]] = seats[seat_order[i]];
}

void crowd_plan(const struct crowd *crowd, struct crowd_slot *slots)
{
    assert(crowd->count >= 0 && crowd->count <= CROWD_MOST && crowd->rows >= 2);
    int taken[2] = {0, 0};
    for (int i = 0; i < crowd->count; i++)
        slots[i].is_committed = false;
    for (int turn = 0, index; turn < crowd->attackers && (index = next_in_turn(crowd, slots)) >= 0;
         turn++)
        slots[index] = commit(crowd, &crowd->members[index], taken);

    /* The odd one out waits where there are fewer attackers, or else where most already are. */
    int lean = 0;
    for (int i = 0; i < crowd->count; i++)
        lean += slots[i].is_committed ? 0 : crowd->members[i].x < crowd->hero_x ? -1 : 1;
    seat_waiting(crowd, slots,
                 taken[0] != taken[1] ? int_sign(taken[0] - taken[1])
                 : lean < 0           ? -1
                                      : 1);
}
