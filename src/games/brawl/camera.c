#include "games/brawl/camera.h"

#include "games/brawl/partner.h"

#define HERO_MARGIN FIXED_RATIO(3, 2)
#define MARGIN_SHARE 4 /* of the view, at most */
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

fixed brawl_view_right(const struct brawl *state, const struct street *street)
{
    return state->camera + brawl_view_width(state, street);
}

static fixed fit_margin(const struct brawl *state, const struct street *street, int32_t columns)
{
    return int_min(FIXED(columns), brawl_view_width(state, street) / MARGIN_SHARE);
}

fixed brawl_extra_margin(const struct brawl *state, const struct street *street)
{
    return fit_margin(state, street, state->tuning.camera.margin);
}

fixed brawl_hero_margin(const struct brawl *state, const struct street *street)
{
    return HERO_MARGIN + brawl_extra_margin(state, street);
}

fixed brawl_keep_in_pen(const struct brawl *state, const struct street *street, fixed x)
{
    fixed margin = int_max(brawl_hero_margin(state, street),
                           fit_margin(state, street, state->tuning.camera.boss_margin));
    return int_clamp(x, state->camera + margin, brawl_view_right(state, street) - margin);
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

/* A boss who is struck on its way in is drawn the rest of the way, so that nobody can pin it at the
 * edge. `inside` is how far it has come. */
static fixed entrance_margin(const struct street *street, const struct actor *boss, fixed inside)
{
    bool is_struck = boss->health < brawl_enemy(street, boss)->figure.health;
    return is_struck || !brawl_is_able(boss) ? inside + CATCH_UP / 2 : -FURTHEST_OUTSIDE;
}

/* Nobody is knocked or charges out of sight, but newcomers walk in from there. A boss with a margin
 * of its own makes its entrance as it likes, and then keeps to that. */
static void pen(const struct brawl *state, const struct street *street, struct actor *enemy)
{
    fixed left = state->camera;
    fixed right = brawl_view_right(state, street);
    fixed margin = enemy->doing == DOING_NOTHING
                       ? -FURTHEST_OUTSIDE
                       : PENNED_MARGIN + brawl_extra_margin(state, street);
    if (state->tuning.camera.boss_margin && brawl_enemy(street, enemy)->boss) {
        margin = fit_margin(state, street, state->tuning.camera.boss_margin);
        enemy->is_in_view |= enemy->x >= left + margin && enemy->x <= right - margin;
        if (!enemy->is_in_view)
            margin = entrance_margin(street, enemy, int_min(enemy->x - left, right - enemy->x));
    }
    enemy->x = int_clamp(enemy->x, left + margin, right - margin);
}

void brawl_pen_all(const struct fight *fight)
{
    struct brawl *state = fight->state;
    fixed width = brawl_view_width(state, fight->street);
    fixed margin = brawl_hero_margin(state, fight->street);
    state->camera = int_clamp(state->camera, 0, FIXED(fight->street->length) - width);
    for (int i = 0; i < brawl_count_heroes(state); i++, brawl_switch_hero(state))
        state->actors->x =
            int_clamp(state->actors->x, state->camera + margin, state->camera + width - margin);
    for (int i = 1; i < state->actor_count; i++)
        pen(state, fight->street, &state->actors[i]);
}

void brawl_move_camera(const struct fight *fight)
{
    struct brawl *state = fight->state;
    fixed width = brawl_view_width(state, fight->street);
    fixed margin = brawl_hero_margin(state, fight->street);
    /* A narrower view jumps at once. */
    if (!brawl_is_locked(state, fight->street))
        state->camera = int_max(int_clamp(brawl_camera_for_hero(state, fight->street),
                                          state->camera, state->camera + CATCH_UP),
                                state->actors->x + margin - width);
    brawl_pen_all(fight);
}
