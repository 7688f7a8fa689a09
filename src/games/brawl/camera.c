#include "games/brawl/camera.h"

#define FURTHEST_OUTSIDE FIXED(60)
/* How far in from the edge an enemy is kept while it is not walking. */
#define PENNED_MARGIN FIXED_ONE
/* In columns a tick: after a lock it catches up a little faster than anyone walks. */
#define CATCH_UP FIXED_ONE
/* The hero is so many fifths of the view from its left edge. */
#define HERO_FIFTHS 2

fixed brawl_view_width(const struct brawl *state, const struct street *street)
{
    return FIXED(int_min(state->tuning.camera.width, street->length));
}

bool brawl_is_locked(const struct brawl *state, const struct street *street)
{
    for (int i = 1; i < state->actor_count; i++)
        if (street->waves[state->actors[i].wave].locks)
            return true;
    return false;
}

fixed brawl_camera_for_hero(const struct brawl *state, const struct street *street)
{
    return state->actors->x - brawl_view_width(state, street) * HERO_FIFTHS / 5;
}

void brawl_move_camera(const struct fight *fight)
{
    struct brawl *state = fight->state;
    struct actor *hero = state->actors;
    fixed width = brawl_view_width(state, fight->street);
    /* A narrower view jumps at once. */
    if (!brawl_is_locked(state, fight->street))
        state->camera = int_max(int_clamp(brawl_camera_for_hero(state, fight->street),
                                          state->camera, state->camera + CATCH_UP),
                                hero->x + BRAWL_HERO_MARGIN - width);
    state->camera = int_clamp(state->camera, 0, FIXED(fight->street->length) - width);
    hero->x = int_clamp(hero->x, state->camera + BRAWL_HERO_MARGIN,
                        state->camera + width - BRAWL_HERO_MARGIN);
    for (int i = 1; i < state->actor_count; i++) {
        struct actor *actor = &state->actors[i];
        /* Nobody is knocked or charges out of sight, but newcomers walk in from there. */
        fixed outside = actor->doing == DOING_NOTHING ? FURTHEST_OUTSIDE : -PENNED_MARGIN;
        actor->x = int_clamp(actor->x, state->camera - outside, state->camera + width + outside);
    }
}
