#include "games/brawl/duo/rescue.h"

#include "games/brawl/flow.h"
#include "games/brawl/ground.h"
#include "games/brawl/seizure.h"

#define CRAWL_SPEED FIXED(5) /* columns a second */
#define MOST_LIFT_LENGTHS 4
#define CAPTION_ROWS 4

static const struct event_kind went_down = {"down", {"id"}, LOUDNESS_IMPORTANT, FLOURISH_SHAKE};
static const struct event_kind helped_up = {
    "helped_up", {"id"}, LOUDNESS_IMPORTANT, FLOURISH_BLAST};

void duo_crawl(const struct fight *fight, struct input input)
{
    struct actor *hero = fight->state->actors;
    int way = input.has_pointer ? int_sign(input.pointer.x - hero->x) : input.dx;
    fixed x = hero->x + way * fixed_per_tick(CRAWL_SPEED);
    hero->flash = 0;
    if (!brawl_is_beside_partner(fight->state) &&
        !brawl_hazard_at(fight->street, HAZARD_PIT, x, hero->row))
        hero->x = x;
}

void duo_free_partner(const struct fight *fight, uint32_t struck)
{
    struct brawl *state = fight->state;
    for (int i = 1; i < state->actor_count; i++) {
        struct actor *captor = &state->actors[i];
        if (!(struck >> i & 1U) || !brawl_holds_partner(state, captor))
            continue;
        duo_of(fight)->seats[state->actors->seat].rescues++;
        brawl_switch_hero(state);
        if (captor->doing == DOING_MOVE) /* or else the blow itself has loosened its grip */
            brawl_break_free(fight, captor);
        brawl_switch_hero(state);
    }
}

int32_t duo_lift_length(const struct brawl_duo *duo, int seat)
{
    return duo->brawl.tuning.partner.lift * int_min(1 + duo->seats[seat].lifts, MOST_LIFT_LENGTHS);
}

static void tell(const struct fight *fight, const struct event_kind *kind, const char *caption)
{
    const struct actor *hero = fight->state->actors;
    events_add(fight->events,
               (struct event){.kind = kind,
                              .word = brawl_hero(fight->state, fight->street)->figure.id,
                              .place = brawl_place(hero->x, hero->row - CAPTION_ROWS),
                              .caption = caption,
                              .style = style_of_seat(hero->seat),
                              .seat = hero->seat + 1});
}

static void get_up(const struct fight *fight, int32_t lifts)
{
    struct duo_seat *seat = &duo_of(fight)->seats[fight->state->actors->seat];
    seat->out_ticks = seat->lift_ticks = 0;
    seat->lifts = lifts;
    brawl_begin(fight->state->actors, DOING_RISING);
    fight->state->play.halts = true;
}

static void help_up(const struct fight *fight)
{
    struct brawl *state = fight->state;
    struct actor *hero = state->actors;
    struct duo_seat *seats = duo_of(fight)->seats;
    hero->health = int_max(1, brawl_hero(state, fight->street)->figure.health *
                                  state->tuning.partner.health / 100);
    state->hero.safe_ticks = state->tuning.hero.safe;
    seats[!hero->seat].rescues++;
    get_up(fight, seats[hero->seat].lifts + 1);
    tell(fight, &helped_up, "saved!");
}

/* The helper may break off to fight, but a blow that it takes undoes its work. The wait stands
 * still while it helps. */
static void lie(const struct fight *fight)
{
    struct brawl *state = fight->state;
    struct duo_seat *seat = &duo_of(fight)->seats[state->actors->seat];
    const struct actor *helper = &state->partner.actor;
    if (seat->out_ticks == 0) {
        seat->out_ticks = 1;
        seat->falls++;
        tell(fight, &went_down, NULL);
    }
    if (!brawl_is_able(helper))
        seat->lift_ticks = 0;
    if (!brawl_is_beside_partner(state) || helper->doing != DOING_NOTHING || helper->air_ticks) {
        seat->out_ticks = int_min(seat->out_ticks + 1, state->tuning.partner.wait);
        return;
    }
    state->partner.halts |= seat->lift_ticks == 0; /* or a walk that cruises would pass by */
    if (++seat->lift_ticks >= duo_lift_length(duo_of(fight), state->actors->seat))
        help_up(fight);
}

static bool is_life_due(const struct fight *fight)
{
    const struct brawl *state = fight->state;
    bool has_waited =
        duo_of(fight)->seats[state->actors->seat].out_ticks >= state->tuning.partner.wait;
    return brawl_is_out(state->actors) &&
           (brawl_is_out(&state->partner.actor) ||
            (has_waited && state->play.lives > 1 && state->partner.actor.health));
}

static void spend_life(const struct fight *fight)
{
    struct brawl *state = fight->state;
    if (!brawl_lose_life(fight))
        return;
    for (int i = 0; i < SEATS; i++, brawl_switch_hero(state)) {
        if (!brawl_is_out(state->actors))
            continue;
        get_up(fight, 0);
        brawl_revive(fight);
    }
}

void duo_tend_fallen(const struct fight *fight)
{
    struct brawl *state = fight->state;
    for (int i = 0; i < SEATS; i++, brawl_switch_hero(state))
        if (brawl_is_out(state->actors))
            lie(fight);
    for (int i = 0; i < SEATS; i++, brawl_switch_hero(state))
        if (state->play.outcome == OUTCOME_PLAYING && is_life_due(fight))
            spend_life(fight);
}
