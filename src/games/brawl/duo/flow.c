#include "games/brawl/duo/flow.h"

#include "games/brawl/camera.h"
#include "games/brawl/choice.h"
#include "games/brawl/duo/attention.h"
#include "games/brawl/duo/camera.h"
#include "games/brawl/duo/rescue.h"
#include "games/brawl/enemies.h"
#include "games/brawl/flow.h"
#include "games/brawl/ground.h"
#include "games/brawl/hero.h"
#include "games/brawl/waves.h"

void brawl_duo_start(void *state, const void *level)
{
    struct fight fight = {state, level, NULL};
    struct brawl *brawl = state;
    struct actor *hero = brawl->actors;
    brawl_start(state, level);
    brawl->has_partner = true;
    brawl->partner = (struct partner){.actor = *hero, .hero = brawl->hero};
    brawl_switch_hero(brawl);
    hero->seat = 1;
    hero->x = brawl_keep_in_pen(brawl, level, hero->x + BRAWL_PARTNER_START);
    hero->row = brawl_clear_row(level, hero->x, hero->x, hero->row);
    brawl_choose_hero(&fight);
    brawl_switch_hero(brawl);
}

/* The set of enemies who have less health than before. */
static uint32_t find_hurt(const struct brawl *state, const int32_t *healths)
{
    uint32_t hurt = 0;
    for (int i = 1; i < int_min(state->actor_count, BRAWL_MOST_ACTORS); i++)
        hurt |= (uint32_t)(state->actors[i].health < healths[i]) << i;
    return hurt;
}

static void drive_hero(const struct fight *fight, struct input input)
{
    struct brawl *state = fight->state;
    int32_t dealt = state->damage_dealt;
    int32_t healths[BRAWL_MOST_ACTORS] = {0};
    for (int i = 1; i < state->actor_count; i++)
        healths[i] = state->actors[i].health;
    brawl_drive_hero(fight, input);
    uint32_t hurt = find_hurt(state, healths);
    duo_of(fight)->seats[state->actors->seat].damage_dealt += state->damage_dealt - dealt;
    duo_free_partner(fight, hurt);
    duo_draw_attention(state, hurt);
}

/* They take turns to go first, so that neither always wins a race for one thing. */
static void drive_heroes(const struct fight *fight, const struct input inputs[SEATS])
{
    struct brawl *state = fight->state;
    brawl_take_seat(state, (int)(state->play.tick % SEATS));
    for (int i = 0; i < SEATS; i++, brawl_switch_hero(state)) {
        int seat = state->actors->seat;
        events_credit(fight->events, seat);
        if (brawl_is_out(state->actors))
            duo_crawl(fight, inputs[seat]);
        else
            drive_hero(fight, inputs[seat]);
    }
    events_credit(fight->events, SEAT_NEITHER);
}

static void move_all(const struct fight *fight, const struct input inputs[SEATS])
{
    struct brawl *state = fight->state;
    /* What the street aims at a hero, it aims at either. */
    int aim = rng_between(&state->play.rng, 0, SEATS - 1);
    aim = duo_hero(state, aim)->health ? aim : !aim;
    struct footing footing;
    brawl_take_seat(state, aim);
    brawl_note_footing(state, &footing);
    brawl_wind_clock(fight);
    drive_heroes(fight, inputs);
    duo_divide_attention(state, fight->street);
    for (int i = 0; i < SEATS; i++, brawl_switch_hero(state))
        brawl_drive_enemies(fight);
    brawl_take_seat(state, aim);
    brawl_run_street(fight, &footing);
}

/* The leader starts a wave, but not at the edge of a view that is held back. */
static void move_on(const struct fight *fight)
{
    struct brawl *state = fight->state;
    int wave = state->next_wave;
    if (duo_move_camera(fight))
        return;
    brawl_take_seat(state, duo_leader(state));
    brawl_start_due_wave(fight);
    state->partner.halts |= state->next_wave > wave && fight->street->waves[wave].locks;
}

static void play_tick(const struct fight *fight, const struct input inputs[SEATS])
{
    struct brawl *state = fight->state;
    int32_t healths[SEATS] = {duo_hero(state, 0)->health, duo_hero(state, 1)->health};
    move_all(fight, inputs);
    move_on(fight);
    brawl_wind_down(fight);
    for (int seat = 0; seat < SEATS; seat++)
        duo_of(fight)->seats[seat].health_lost +=
            int_max(0, healths[seat] - duo_hero(state, seat)->health);
    if (!brawl_clear_beaten(fight))
        duo_tend_fallen(fight);
    /* Each feels the other's hit-stops too, so they are half as long. */
    state->freeze = (state->freeze + 1) / 2;
    brawl_take_seat(state, 0);
}

void brawl_duo_step(void *state, const void *level, const struct input inputs[SEATS],
                    struct events *events)
{
    struct fight fight = {state, level, events};
    struct brawl *brawl = state;
    for (int seat = 0; seat < SEATS; seat++, brawl_switch_hero(brawl)) {
        brawl->play.halts = false;
        brawl_buffer_presses(&fight, inputs[seat]);
    }
    if (brawl->freeze > 0)
        brawl->freeze--;
    else
        play_tick(&fight, inputs);
}

void brawl_duo_command(void *state, const void *level, enum command command, struct events *events)
{
    struct fight fight = {state, level, events};
    if (command != COMMAND_RETUNE)
        return;
    for (int seat = 0; seat < SEATS; seat++, brawl_switch_hero(state))
        brawl_choose_hero(&fight);
    duo_move_camera(&fight);
}
