#include "games/brawl/players/manners.h"

#include "games/brawl/camera.h"
#include "games/brawl/ground.h"
#include "games/brawl/partner.h"
#include "games/brawl/seizure.h"

#define CAPTOR_WEIGHT (-200)
#define PARTNERS_WEIGHT 15 /* of one who is after the partner */
#define IN_HAND_WEIGHT 60  /* of one whom the partner is already beating */
/* In columns: how far it goes ahead of a partner who stands, and of one who walks on. */
#define STANDING_LEAD FIXED(4)
#define WALKING_LEAD FIXED(14)
/* In columns: what it leaves the partner, and how far behind an enemy it gets. */
#define ELBOW_ROOM FIXED(16)
#define FLANK FIXED(7)
#define LANE_ROWS 3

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
    /* To run ahead for it might start a fight that the partner is not ready for. */
    if (guess->now.actor_count == 1 && item->x - partner->actor.x > WALKING_LEAD + STANDING_LEAD)
        return true;
    if (kind == PICKUP_FOOD)
        return partner->actor.health * guess->kind->figure.health <
               guess->hero->health * cast->heroes[partner->actor.kind].figure.health;
    if (kind == PICKUP_WEAPON && partner->hero.weapon != CAST_NONE)
        return false;
    return int_abs(item->x - partner->actor.x) < int_abs(item->x - guess->hero->x);
}

/* So many rows from that one, on the hero's side of it if the floor allows. */
static int row_clear_of(const struct guess *guess, int row, int rows)
{
    int beside = guess->hero->row < row ? row - rows : row + rows;
    if (beside < 0 || beside >= guess->street->depth)
        beside = 2 * row - beside;
    return int_clamp(beside, 0, guess->street->depth - 1);
}

static bool can_stand(const struct guess *guess, struct foothold place)
{
    return brawl_keep_in_pen(&guess->now, guess->street, place.x) == place.x &&
           brawl_clear_row(guess->street, guess->hero->x, place.x, place.row) == place.row;
}

/* It gets behind the partner's enemy, and draws its own away toward the middle of the view. */
bool manners_make_room(const struct guess *guess, const struct actor *enemy, struct foothold *place)
{
    const struct brawl *now = &guess->now;
    const struct actor *partner = &now->partner.actor;
    if (!now->has_partner || !brawl_is_able(partner) || int_abs(enemy->x - partner->x) > ELBOW_ROOM)
        return false;
    if (!brawl_attends(now, enemy)) {
        int far_side = enemy->x < partner->x ? -1 : 1;
        *place = (struct foothold){enemy->x + far_side * FLANK, row_clear_of(guess, enemy->row, 1)};
        return (guess->hero->x - enemy->x) * far_side < FLANK / 2 && can_stand(guess, *place);
    }
    fixed middle = now->camera + brawl_view_width(now, guess->street) / 2;
    int inward = partner->x < middle ? 1 : -1;
    *place = (struct foothold){partner->x + inward * ELBOW_ROOM, guess->hero->row};
    bool will_follow = enemy->is_committed && enemy->doing == DOING_NOTHING &&
                       !brawl_enemy(guess->street, enemy)->aloof;
    return will_follow && int_abs(guess->hero->x - partner->x) < ELBOW_ROOM / 2 &&
           can_stand(guess, *place);
}

int manners_lane(const struct guess *guess)
{
    const struct actor *hero = guess->hero;
    const struct actor *partner = &guess->now.partner.actor;
    if (!guess->now.has_partner || int_abs(hero->row - partner->row) >= LANE_ROWS)
        return hero->row;
    /* On one row, each seat has its own way to step. */
    int lane = hero->row == partner->row
                   ? int_clamp(hero->row + (hero->seat ? 1 : -1), 0, guess->street->depth - 1)
                   : row_clear_of(guess, partner->row, LANE_ROWS);
    bool is_clear =
        brawl_clear_row(guess->street, hero->x, hero->x + 2 * GUESS_AHEAD, lane) == lane;
    return is_clear ? lane : hero->row;
}

bool manners_wait(const struct guess *guess)
{
    const struct actor *partner = &guess->now.partner.actor;
    return guess->now.has_partner &&
           guess->hero->x - partner->x > (partner->vx > 0 ? WALKING_LEAD : STANDING_LEAD);
}
