#include "games/brawl/threats.h"

#include "games/brawl/actor.h"
#include "games/brawl/camera.h"
#include "games/brawl/seizure.h"
#include "games/brawl/shots.h"

const char *const brawl_remedy_names[] = {"hit", "move", "jump"};

struct lister {
    const struct brawl *state;
    const struct street *street;
    struct threats *threats;
};

/* A blow as it sets out. */
struct blow {
    const struct fight_move *move;
    fixed x;
    int row, way;
    fixed behind, ahead; /* its reach */
    fixed travel;        /* how far it will go on, at `speed` columns a second */
    int32_t speed, wind_up;
};

static enum remedy remedy_from_afar(const struct fight_move *move)
{
    return cast_is_low(move) ? REMEDY_JUMP : REMEDY_MOVE;
}

enum remedy brawl_remedy_for(const struct brawl *state, const struct street *street,
                             const struct actor *enemy)
{
    const struct enemy *kind = brawl_enemy(street, enemy);
    const struct fight_move *move = brawl_move_of(street, enemy);
    bool is_firm = kind->armour || kind->braced < 100 || move->invulnerable;
    const struct fight_move *jab = &street->cast.moves[brawl_hero(state, street)->attack.index];
    bool is_far = move->shot || move->dash || move->leaps || move->reach > jab->reach ||
                  move->depth > jab->depth;
    return is_firm || is_far || cast_is_low(move) ? remedy_from_afar(move) : REMEDY_HIT;
}

static void add(const struct lister *lister, struct blow blow, const struct actor *attacker)
{
    const struct brawl *state = lister->state;
    fixed back = blow.x - blow.way * blow.behind;
    fixed front = blow.x + blow.way * (blow.ahead + blow.travel);
    fixed gap = int_max(0, (state->actors->x - blow.x) * blow.way - blow.ahead);
    struct zone zone = {int_max(int_min(back, front), state->camera),
                        int_min(int_max(back, front), brawl_view_right(state, lister->street)),
                        int_max(0, blow.row - blow.move->depth),
                        int_min(lister->street->depth - 1, blow.row + blow.move->depth)};
    if (zone.left > zone.right)
        return;
    lister->threats->items[lister->threats->count++] = (struct threat){
        zone,
        attacker ? brawl_remedy_for(state, lister->street, attacker) : remedy_from_afar(blow.move),
        blow.move,
        attacker,
        blow.wind_up,
        blow.wind_up + (blow.speed ? fixed_scale(gap, TICKS_PER_SECOND, FIXED(blow.speed)) : 0)};
}

static struct blow shot_from(const struct lister *lister, const struct fight_move *move,
                             struct shot shot)
{
    fixed reach = FIXED(brawl_shot_reach(move));
    return (struct blow){.move = move,
                         .x = shot.x,
                         .row = shot.row,
                         .way = int_sign(shot.vx),
                         .behind = reach,
                         .ahead = reach,
                         .travel = 2 * brawl_view_width(lister->state, lister->street),
                         .speed = fixed_floor(int_abs(shot.vx))};
}

static void add_enemy(const struct lister *lister, const struct actor *actor)
{
    const struct fight_move *move = brawl_move_of(lister->street, actor);
    int32_t wind_up = int_max(0, move->startup + 1 - actor->timer);
    if (actor->doing != DOING_MOVE || brawl_is_spent(actor, move) || cast_works_afar(move) ||
        brawl_is_captor(lister->state, actor) || (move->shot && !wind_up))
        return;
    int32_t moving = int_min(move->active, move->startup + move->active - actor->timer);
    struct blow blow = {.move = move,
                        .x = move->leaps ? actor->aim_x : actor->x,
                        .row = move->leaps ? actor->aim_row : actor->row,
                        .way = actor->facing,
                        .behind = move->both_sides ? FIXED(move->reach) : BRAWL_OVERLAP_REACH,
                        .ahead = FIXED(move->reach),
                        .travel = fixed_per_tick(FIXED(move->dash)) * moving,
                        .speed = move->dash};
    if (move->shot)
        blow = shot_from(lister, move,
                         (struct shot){.x = blow.x,
                                       .vx = blow.way * FIXED(move->shot),
                                       .row = (int16_t)blow.row});
    blow.wind_up = wind_up;
    add(lister, blow, actor);
}

static void add_blast(const struct lister *lister, const struct blast *blast)
{
    const struct fight_move *move = &lister->street->cast.moves[blast->move];
    struct blow blow = {.move = move,
                        .x = blast->x,
                        .row = blast->row,
                        .way = 1,
                        .behind = FIXED(move->reach),
                        .ahead = FIXED(move->reach)};
    if (move->shot)
        blow = shot_from(lister, move,
                         (struct shot){.x = blast->x, .vx = -FIXED(move->shot), .row = blast->row});
    blow.wind_up = int_max(0, move->startup + 1 - blast->timer);
    add(lister, blow, NULL);
}

void brawl_list_threats(const struct brawl *state, const struct street *street,
                        struct threats *threats)
{
    struct lister lister = {state, street, threats};
    threats->count = 0;
    for (int i = 1; i < state->actor_count; i++)
        add_enemy(&lister, &state->actors[i]);
    for (const struct shot *shot = state->shots; shot < state->shots + state->shot_count; shot++)
        if (shot->owner != OWNER_HERO)
            add(&lister, shot_from(&lister, &street->cast.moves[shot->move], *shot), NULL);
    for (int i = 0; i < state->blast_count; i++)
        add_blast(&lister, &state->blasts[i]);
}
