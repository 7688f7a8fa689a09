#include "games/brawl/seizure.h"

#include "games/brawl/combat.h"
#include "games/brawl/partner.h"

#define SEIZURE_TICKS 100
#define HELPED_TIGHTNESS 3
#define CAPTION_ROWS 5

static const struct event_kind seized = {"seized", {"id"}, LOUDNESS_MINOR, 0};
static const struct event_kind broke_free = {"broke_free", {"id"}, LOUDNESS_MINOR, FLOURISH_SPARK};

void brawl_seize(const struct fight *fight, struct actor *captor)
{
    struct brawl *state = fight->state;
    struct actor *hero = state->actors;
    brawl_begin(hero, DOING_HELD);
    hero->vx = captor->vx = 0;
    hero->air_ticks = 0;
    hero->facing = (int8_t)-captor->facing;
    captor->x = hero->x - captor->facing * FIXED(state->tuning.grab.distance);
    state->hero.captor = captor->serial;
    state->hero.struggle = 0;
    state->play.halts = true;
    events_add(fight->events, (struct event){.kind = &seized,
                                             .word = brawl_enemy(fight->street, captor)->figure.id,
                                             .place = brawl_place(hero->x, hero->row),
                                             .seat = brawl_event_seat(state, hero)});
}

void brawl_break_free(const struct fight *fight, struct actor *captor)
{
    struct actor *hero = fight->state->actors;
    brawl_begin(hero, DOING_NOTHING);
    brawl_stagger(captor);
    events_add(fight->events,
               (struct event){.kind = &broke_free,
                              .word = brawl_enemy(fight->street, captor)->figure.id,
                              .place = brawl_place(hero->x, hero->row - CAPTION_ROWS),
                              .caption = "free!",
                              .style = STYLE_GOOD});
}

void brawl_struggle(const struct fight *fight)
{
    struct brawl *state = fight->state;
    struct actor *hero = state->actors;
    /* Where help can come, a grab is tighter and lasts longer. */
    int tightness = state->has_partner && state->partner.actor.health ? HELPED_TIGHTNESS : 1;
    struct actor *captor = state->actors + 1;
    while (captor < state->actors + state->actor_count && captor->serial != state->hero.captor)
        captor++;
    if (captor == state->actors + state->actor_count || captor->doing != DOING_MOVE) {
        brawl_begin(hero, DOING_NOTHING);
    } else if (state->hero.struggle >= tightness * state->tuning.grab.struggle) {
        brawl_break_free(fight, captor);
    } else if (++hero->timer >= tightness * SEIZURE_TICKS) {
        const struct fight_move *move = brawl_move_of(fight->street, captor);
        captor->timer = move->startup + move->active;
        brawl_strike(fight, hero, captor->move, captor->facing);
        if (hero->doing == DOING_HELD)
            brawl_floor(fight, hero, captor->facing);
    }
}
