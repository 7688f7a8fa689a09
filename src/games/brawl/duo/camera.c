#include "games/brawl/duo/camera.h"

#include "games/brawl/camera.h"
#include "games/brawl/ground.h"

/* In columns: the view centres between the two, but no further than this behind the leader. */
#define MOST_LAG FIXED(12)
#define CATCH_UP (FIXED_ONE * 3 / 4) /* columns a tick */

/* The hero is the leader. */
static fixed wanted_edge(const struct brawl *state, const struct street *street)
{
    fixed lag = int_min((state->actors->x - state->partner.actor.x) / 2, MOST_LAG);
    fixed last = FIXED(street->length) - brawl_view_width(state, street);
    return int_min(brawl_camera_for_hero(state, street) - lag, last);
}

/* One who is towed is never drawn into a pit. */
static void tow(const struct fight *fight, struct actor *straggler)
{
    fixed edge = fight->state->camera + brawl_hero_margin(fight->state, fight->street);
    if (straggler->x < edge)
        straggler->row = brawl_clear_row(fight->street, edge, edge, straggler->row);
}

/* The hero is the leader. Returns whether the view is held back. */
static bool follow(const struct fight *fight)
{
    struct brawl *state = fight->state;
    struct brawl_duo *duo = duo_of(fight);
    fixed margin = brawl_hero_margin(state, fight->street);
    fixed wanted = wanted_edge(state, fight->street);
    fixed limit = int_max(state->partner.actor.x - margin, state->camera);
    bool is_held = wanted > limit;
    bool presses_on = state->actors->x >= brawl_view_right(state, fight->street) - margin;
    if (!is_held)
        duo->push_ticks = 0;
    else if (presses_on)
        duo->push_ticks = int_min(duo->push_ticks + 1, DUO_PATIENCE_TICKS);
    bool tows = duo->push_ticks == DUO_PATIENCE_TICKS;
    state->camera =
        int_clamp(tows ? wanted : int_min(wanted, limit), state->camera, state->camera + CATCH_UP);
    tow(fight, &state->partner.actor);
    return is_held && state->camera < wanted;
}

bool duo_move_camera(const struct fight *fight)
{
    struct brawl *state = fight->state;
    int seat = state->actors->seat;
    bool is_held = false;
    brawl_take_seat(state, duo_leader(state));
    if (brawl_is_locked(state, fight->street))
        duo_of(fight)->push_ticks = 0;
    else
        is_held = follow(fight);
    brawl_take_seat(state, seat);
    brawl_pen_all(fight);
    return is_held;
}
