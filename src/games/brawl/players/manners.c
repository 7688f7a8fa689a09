#include "games/brawl/players/manners.h"

#include "games/brawl/partner.h"
#include "games/brawl/seizure.h"

#define CAPTOR_WEIGHT (-200)
#define PARTNERS_WEIGHT 15 /* of one who is after the partner */
#define IN_HAND_WEIGHT 60  /* of one whom the partner is already beating */
/* In columns: how far it goes ahead of a partner who stands, and of one who walks on. */
#define STANDING_LEAD FIXED(4)
#define WALKING_LEAD FIXED(14)

int32_t manners_weigh(const struct guess *guess, const struct actor *enemy)
{
    if (brawl_holds_partner(&guess->now, enemy))
        return CAPTOR_WEIGHT;
    if (brawl_attends(&guess->now, enemy))
        return 0;
    bool is_in_hand = enemy->doing == DOING_HURT || enemy->doing == DOING_HELD || enemy->flight;
    return is_in_hand ? IN_HAND_WEIGHT : PARTNERS_WEIGHT;
}

bool manners_leave(const struct guess *guess, const struct item *item)
{
    const struct partner *partner = &guess->now.partner;
    if (!guess->now.has_partner)
        return false;
    const struct cast *cast = &guess->street->cast;
    enum pickup_kind kind = cast->pickups[item->pickup].kind;
    if (kind == PICKUP_FOOD)
        return partner->actor.health * guess->kind->figure.health <
               guess->hero->health * cast->heroes[partner->actor.kind].figure.health;
    if (kind == PICKUP_WEAPON && partner->hero.weapon != CAST_NONE)
        return false;
    return int_abs(item->x - partner->actor.x) < int_abs(item->x - guess->hero->x);
}

bool manners_wait(const struct guess *guess)
{
    const struct actor *partner = &guess->now.partner.actor;
    return guess->now.has_partner &&
           guess->hero->x - partner->x > (partner->vx > 0 ? WALKING_LEAD : STANDING_LEAD);
}
