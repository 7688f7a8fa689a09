#include "games/brawl/players/wariness.h"

#include "base/hash.h"
#include "games/brawl/actor.h"
#include "games/brawl/camera.h"
#include "games/brawl/ground.h"

#define MARGIN FIXED(1)
#define FLIGHT_STRIDE FIXED(3)
#define FLIGHT_STRIDES 6
#define FLIGHT_ROWS 5
#define TAP_TICKS 10

/* The same for as long as that one attack lasts. */
static int32_t whim_about(const struct threat *threat, const struct brawl *seen,
                          const struct street *street, int64_t salt)
{
    uint64_t hash = hash_int((uint64_t)salt, (int32_t)(threat->move - street->cast.moves));
    if (threat->attacker)
        hash =
            hash_int(hash_int(hash, (int32_t)threat->attacker->serial), threat->attacker->swings);
    else
        hash = hash_int(hash_int(hash, threat->zone.top), seen->damage_dealt / 50);
    return rng_between(&(struct rng){hash}, 0, 99);
}

void wariness_notice(struct threats *threats, const struct guess *guess, struct mind *mind,
                     const struct glimpse *glimpse, const struct eyes *eyes)
{
    const struct brawl *seen = glimpse->seen;
    if (!mind->memory[MEMORY_SALT])
        mind->memory[MEMORY_SALT] = (int64_t)(rng_next(&mind->rng) >> 1);
    brawl_list_threats(seen, guess->street, threats);
    int kept = 0;
    for (int i = 0; i < threats->count; i++) {
        struct threat threat = threats->items[i];
        int32_t whim = whim_about(&threat, seen, guess->street, mind->memory[MEMORY_SALT]);
        const struct actor *attacker =
            threat.attacker ? guess->hero + (threat.attacker - seen->actors) : NULL;
        bool is_behind = attacker && guess_way_to(guess, attacker->x) != guess->hero->facing;
        if (whim < eyes->oversight * (is_behind ? 2 : 1) ||
            (attacker && (attacker->doing != DOING_MOVE || brawl_is_spent(attacker, threat.move)) &&
             !threat.move->shot))
            continue;
        if (whim >= 100 - eyes->confusion)
            threat.remedy = threat.remedy == REMEDY_JUMP ? REMEDY_MOVE : REMEDY_JUMP;
        threat.attacker = attacker;
        threat.ticks += fixed_round(mind_err(mind, eyes->timing_error)) - glimpse->late_ticks;
        threat.zone.left -= MARGIN;
        threat.zone.right += MARGIN;
        threats->items[kept++] = threat;
    }
    threats->count = kept;
}

const struct threat *wariness_at(const struct threats *threats, fixed x, int row)
{
    const struct threat *first = NULL;
    for (const struct threat *threat = threats->items; threat < threats->items + threats->count;
         threat++)
        if (zone_holds(threat->zone, x, row) && (!first || threat->ticks < first->ticks))
            first = threat;
    return first;
}

static bool is_safe(const struct threats *threats, const struct guess *guess, fixed x, int row)
{
    const struct street *street = guess->street;
    fixed margin = brawl_hero_margin(&guess->now, street);
    return row >= 0 && row < street->depth && x >= guess->now.camera + margin &&
           x <= brawl_view_right(&guess->now, street) - margin &&
           brawl_clear_row(street, guess->hero->x, x, row) == row && !wariness_at(threats, x, row);
}

struct stroke wariness_flee(const struct threats *threats, const struct guess *guess,
                            int32_t *ticks)
{
    const struct actor *hero = guess->hero;
    struct stroke best = {0};
    *ticks = INT32_MAX;
    for (int rows = -FLIGHT_ROWS; rows <= FLIGHT_ROWS; rows++) {
        for (int strides = -FLIGHT_STRIDES; strides <= FLIGHT_STRIDES; strides++) {
            int32_t walking = fixed_scale(FLIGHT_STRIDE * int_abs(strides), TICKS_PER_SECOND,
                                          FIXED(guess->kind->figure.speed));
            int32_t stepping = int_abs(rows) * TAP_TICKS;
            int32_t cost = int_max(walking, stepping) + int_min(walking, stepping) / 2 +
                           (strides ? TAP_TICKS / 2 : 0);
            if (cost < *ticks &&
                is_safe(threats, guess, hero->x + strides * FLIGHT_STRIDE, hero->row + rows)) {
                *ticks = cost;
                best =
                    (struct stroke){.dx = (int8_t)int_sign(strides), .dy = (int8_t)int_sign(rows)};
            }
        }
    }
    return best;
}
