#include "games/brawl/items.h"

#include <assert.h>

#include "games/brawl/actor.h"
#include "games/brawl/camera.h"
#include "games/brawl/ground.h"
#include "games/brawl/scoring.h"
#include "games/brawl/style.h"

#define HAND_REACH FIXED(3)
#define HAND_DEPTH 1
/* In columns: nothing is dropped nearer the edge of the view. */
#define DROP_MARGIN FIXED(2)
/* The name of what is picked up rises from above the head. */
#define CAPTION_ROWS 2
#define LEAST_ROLLING_SPEED 10 /* columns a second */

static const struct event_kind picked_up = {"picked_up", {"id"}, LOUDNESS_MINOR, FLOURISH_SPARK};
static const struct event_kind crate_broken = {
    "crate_broken", {"id"}, LOUDNESS_MINOR, FLOURISH_DEBRIS};

void brawl_drop(const struct fight *fight, int pickup, int32_t uses, fixed x, int row)
{
    struct brawl *state = fight->state;
    fixed right = brawl_view_right(state, fight->street);
    x = int_clamp(x, state->camera + DROP_MARGIN, right - DROP_MARGIN);
    if (pickup != CAST_NONE && state->item_count < BRAWL_MOST_ITEMS)
        state->items[state->item_count++] =
            (struct item){x, (int16_t)brawl_clear_row(fight->street, x, x, row), (int16_t)pickup,
                          uses ? uses : fight->street->cast.pickups[pickup].value};
}

void brawl_drop_weapon(const struct fight *fight)
{
    struct brawl *state = fight->state;
    brawl_drop(fight, state->hero.weapon, state->hero.weapon_uses, state->actors->x,
               state->actors->row);
    state->hero.weapon = CAST_NONE;
}

int brawl_item_at_hand(const struct brawl *state, const struct street *street)
{
    const struct actor *hero = state->actors;
    for (int i = 0; i < state->item_count; i++) {
        const struct item *item = &state->items[i];
        const struct pickup *pickup = &street->cast.pickups[item->pickup];
        bool is_wanted = !cast_is_breakable(pickup) &&
                         (pickup->kind != PICKUP_WEAPON || state->hero.weapon == CAST_NONE);
        if (is_wanted && int_abs(item->x - hero->x) <= HAND_REACH &&
            int_abs(item->row - hero->row) <= HAND_DEPTH)
            return i;
    }
    return -1;
}

void brawl_pick_up(const struct fight *fight, int index)
{
    assert(index >= 0 && index < fight->state->item_count);
    struct brawl *state = fight->state;
    struct actor *hero = state->actors;
    struct item item = state->items[index];
    const struct pickup *pickup = &fight->street->cast.pickups[item.pickup];
    state->items[index] = state->items[--state->item_count];
    state->play.halts = true;
    if (pickup->kind == PICKUP_FOOD)
        hero->health =
            int_min(hero->health + pickup->value, brawl_figure(state, fight->street, hero)->health);
    if (pickup->kind == PICKUP_POINTS)
        brawl_score(fight, pickup->value);
    if (pickup->kind == PICKUP_LIFE)
        brawl_add_life(fight);
    if (pickup->kind == PICKUP_WEAPON) {
        state->hero.weapon = item.pickup;
        state->hero.weapon_uses = item.uses;
    }
    events_add(fight->events, (struct event){.kind = &picked_up,
                                             .word = pickup->id,
                                             .caption = pickup->id,
                                             .place = brawl_place(item.x, item.row - CAPTION_ROWS),
                                             .style = STYLE_GOOD});
}

static void roll(const struct fight *fight, const struct item *barrel, int move)
{
    int32_t speed = int_max(fight->street->cast.moves[move].shot, LEAST_ROLLING_SPEED);
    brawl_add_shot(fight->state,
                   (struct shot){barrel->x, fight->state->actors->facing * FIXED(speed),
                                 barrel->row, (int16_t)move, OWNER_HERO});
}

bool brawl_break_crates(const struct fight *fight, const struct fight_move *move)
{
    struct brawl *state = fight->state;
    bool has_broken = false;
    for (int i = state->item_count - 1; i >= 0; i--) {
        struct item item = state->items[i];
        const struct pickup *pickup = &fight->street->cast.pickups[item.pickup];
        if (!cast_is_breakable(pickup) ||
            !brawl_reaches(fight, state->actors, move,
                           &(struct actor){.x = item.x, .row = item.row}))
            continue;
        state->items[i] = state->items[--state->item_count];
        if (pickup->kind == PICKUP_BARREL)
            roll(fight, &item, pickup->move.index);
        brawl_drop(fight, pickup->holds.index, 0, item.x, item.row);
        brawl_score(fight, pickup->value);
        events_add(fight->events, (struct event){.kind = &crate_broken,
                                                 .word = pickup->id,
                                                 .place = brawl_place(item.x, item.row),
                                                 .style = BRAWL_STYLE_FIRST_PICKUP + PICKUP_CRATE});
        has_broken = true;
    }
    return has_broken;
}
