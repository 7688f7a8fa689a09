#include "games/brawl/blasts.h"

#include "games/brawl/actor.h"
#include "games/brawl/camera.h"
#include "games/brawl/combat.h"
#include "games/brawl/partner.h"
#include "games/brawl/style.h"

/* Each hazard is this many ticks further on in its period than the one listed after it. */
#define STAGGER_TICKS 70

static const struct event_kind burst = {"blast", {"move"}, LOUDNESS_MINOR, FLOURISH_DEBRIS};

void brawl_add_blast(struct brawl *state, int move, fixed x, int row)
{
    if (state->blast_count < BRAWL_MOST_BLASTS)
        state->blasts[state->blast_count++] = (struct blast){x, (int16_t)row, (int16_t)move, 0};
}

/* A vent works while it is in view, and the others while the hero is in their stretch. */
static void set_off(const struct fight *fight, const struct hazard *hazard)
{
    struct brawl *state = fight->state;
    const struct actor *hero = state->actors;
    struct zone zone = hazard->zone;
    fixed right = brawl_view_right(state, fight->street);
    bool has_hero = hero->x >= zone.left && hero->x <= zone.right;
    int row = (zone.top + zone.bottom) / 2;
    if (hazard->kind == HAZARD_VENT && zone.right > state->camera && zone.left < right)
        brawl_add_blast(state, hazard->move, zone.left + (zone.right - zone.left) / 2, row);
    else if (hazard->kind == HAZARD_TRAFFIC && has_hero)
        brawl_add_blast(state, hazard->move, right, row);
    else if (hazard->kind == HAZARD_STORM && has_hero && state->actor_count > 1)
        brawl_add_blast(state, hazard->move, hero->x, hero->row);
}

static void land_on(const struct fight *fight, const struct blast *blast,
                    const struct fight_move *move, struct actor *target)
{
    struct actor middle = {.x = blast->x, .row = blast->row, .facing = 1};
    if (!brawl_is_down(target) && brawl_can_be_hit(fight, target) &&
        brawl_reaches(fight, &middle, move, target))
        brawl_smash(fight, target, blast->move, target->x < blast->x ? -1 : 1);
}

static void land(const struct fight *fight, const struct blast *blast, struct fight_move move)
{
    struct brawl *state = fight->state;
    move.both_sides = true;
    if (blast->timer == move.startup + 1)
        events_add(fight->events, (struct event){.kind = &burst,
                                                 .word = move.id,
                                                 .place = brawl_place(blast->x, blast->row),
                                                 .style = BRAWL_STYLE_HAZARD});
    for (int i = 0; i < brawl_count_heroes(state); i++, brawl_switch_hero(state))
        land_on(fight, blast, &move, state->actors);
    for (int i = 1; i < state->actor_count; i++)
        land_on(fight, blast, &move, &state->actors[i]);
}

/* Returns whether it goes on. One with a shot sends that in from the right, and is over. */
static bool run_blast(const struct fight *fight, struct blast *blast)
{
    struct brawl *state = fight->state;
    const struct fight_move *move = &fight->street->cast.moves[blast->move];
    if (move->shot)
        blast->x = brawl_view_right(state, fight->street) + FIXED(move->pierces ? move->reach : 0);
    if (++blast->timer <= move->startup)
        return true;
    if (move->shot)
        brawl_add_shot(state, (struct shot){blast->x, -FIXED(move->shot), blast->row, blast->move,
                                            OWNER_STREET});
    else
        land(fight, blast, *move);
    return !move->shot && blast->timer < move->startup + move->active;
}

void brawl_run_blasts(const struct fight *fight)
{
    struct brawl *state = fight->state;
    const struct street *street = fight->street;
    for (int i = 0; i < street->hazard_count; i++)
        if (hazard_has_move(street->hazards[i].kind) &&
            int_wrap(state->clock - i * STAGGER_TICKS, street->hazards[i].period) == 0)
            set_off(fight, &street->hazards[i]);
    int kept = 0;
    for (int i = 0; i < state->blast_count; i++)
        if (run_blast(fight, &state->blasts[i]))
            state->blasts[kept++] = state->blasts[i];
    state->blast_count = kept;
}
