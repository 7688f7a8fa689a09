#include "games/brawl/flow.h"

#include <assert.h>
#include <string.h>

#include "games/brawl/blasts.h"
#include "games/brawl/camera.h"
#include "games/brawl/choice.h"
#include "games/brawl/combat.h"
#include "games/brawl/enemies.h"
#include "games/brawl/footing.h"
#include "games/brawl/ground.h"
#include "games/brawl/hero.h"
#include "games/brawl/scoring.h"
#include "games/brawl/shots.h"
#include "games/brawl/waves.h"

void brawl_start(void *state, const void *level)
{
    struct fight fight = {state, level, NULL};
    struct brawl *brawl = state;
    const struct street *street = level;
    if (brawl->play.lives == 0)
        brawl->play.lives = brawl->tuning.hero.lives;
    brawl->actor_count = 1;
    brawl->actors[0] = (struct actor){.x = street->start_x, .row = street->start_row, .facing = 1};
    brawl_choose_hero(&fight);
    brawl->actors[0].health = brawl_hero(brawl, street)->figure.health;
    brawl->hero.weapon = brawl->last_foe.kind = CAST_NONE;
    brawl->item_count = street->item_count;
    memcpy(brawl->items, street->items, sizeof street->items);
    brawl->camera = brawl_camera_for_hero(brawl, street);
    brawl_move_camera(&fight);
}

void brawl_revive(const struct fight *fight)
{
    enum { CLEARED_COLUMNS = 16 };
    struct brawl *state = fight->state;
    struct actor *hero = state->actors;
    hero->health = brawl_hero(state, fight->street)->figure.health;
    state->hero.safe_ticks = state->tuning.hero.safe;
    state->shot_count = 0;
    for (int i = 1; i < state->actor_count; i++)
        if (!brawl_is_down(&state->actors[i]) &&
            int_abs(state->actors[i].x - hero->x) < FIXED(CLEARED_COLUMNS))
            brawl_floor(fight, &state->actors[i], state->actors[i].x < hero->x ? -1 : 1);
}

bool brawl_clear_beaten(const struct fight *fight)
{
    struct brawl *state = fight->state;
    for (int i = state->actor_count - 1; i >= 1; i--)
        if (state->actors[i].health == 0 && state->actors[i].doing == DOING_RISING)
            brawl_remove_enemy(fight, i);
    if (state->actor_count > 1 || state->next_wave < fight->street->wave_count)
        return false;
    brawl_pay_bonuses(fight);
    play_win(&state->play, fight->events);
    return true;
}

bool brawl_lose_life(const struct fight *fight)
{
    struct brawl *state = fight->state;
    int blow = state->hero.last_blow;
    return play_lose_life(&state->play,
                          blow == CAST_NONE ? "pit" : fight->street->cast.moves[blow].id,
                          brawl_place(state->actors->x, state->actors->row), fight->events);
}

static void judge(const struct fight *fight)
{
    const struct actor *hero = fight->state->actors;
    if (!brawl_clear_beaten(fight) && hero->health == 0 && hero->doing == DOING_RISING &&
        brawl_lose_life(fight))
        brawl_revive(fight);
}

static bool is_dormant(const struct brawl *state)
{
    /* An arena has no safe stretch to start in. */
    return state->tuning.survival.wave && state->next_wave == 0;
}

void brawl_wind_clock(const struct fight *fight)
{
    fight->state->clock += fight->street->hazard_count > 0 && !is_dormant(fight->state);
}

void brawl_run_street(const struct fight *fight, const struct footing *before)
{
    brawl_move_shots(fight);
    if (!is_dormant(fight->state))
        brawl_run_blasts(fight);
    brawl_settle_footing(fight, before);
}

void brawl_wind_down(const struct fight *fight)
{
    struct brawl *state = fight->state;
    brawl_wind_down_combo(fight);
    state->go_ticks -= state->go_ticks > 0;
    state->cry.ticks -= state->cry.ticks > 0;
}

static void check_invariants(const struct brawl *state, const struct street *street)
{
    (void)street;
    assert(state->actor_count >= 1 && state->actor_count <= BRAWL_MOST_ACTORS);
    assert(state->item_count <= BRAWL_MOST_ITEMS && state->shot_count <= BRAWL_MOST_SHOTS);
    assert(state->next_wave <= street->wave_count);
    assert(state->camera >= 0 && state->camera < FIXED(street->length));
    for (int i = 0; i < state->actor_count; i++) {
        assert(state->actors[i].row >= 0 && state->actors[i].row < street->depth);
        assert(state->actors[i].health >= 0);
    }
}

void brawl_step(void *state, const void *level, struct input input, struct events *events)
{
    struct fight fight = {state, level, events};
    struct brawl *brawl = state;
    const struct actor *hero = brawl->actors;
    brawl->play.halts = false;
    brawl_buffer_presses(&fight, input);
    if (brawl->freeze > 0) {
        brawl->freeze--;
        return;
    }
    fixed camera = brawl->camera;
    struct footing footing;
    brawl_note_footing(brawl, &footing);
    brawl_wind_clock(&fight);
    brawl_drive_hero(&fight, input);
    brawl_drive_enemies(&fight);
    brawl_run_street(&fight, &footing);
    brawl_move_camera(&fight);
    brawl_start_due_wave(&fight);
    brawl_wind_down(&fight);
    judge(&fight);
    check_invariants(brawl, level);
    brawl->play.is_at_rest = brawl->actor_count == 1 && hero->doing == DOING_NOTHING && !hero->vx &&
                             !hero->dy && !hero->air_ticks && !brawl_is_street_busy(brawl, level) &&
                             !brawl->go_ticks && !brawl->cry.ticks &&
                             !brawl->hero.double_tap_ticks && !brawl->hero.safe_ticks &&
                             camera == brawl->camera;
}

void brawl_command(void *state, const void *level, enum command command, struct events *events)
{
    struct fight fight = {state, level, events};
    struct brawl *brawl = state;
    if (command == COMMAND_RETUNE) {
        brawl_choose_hero(&fight);
        brawl_move_camera(&fight);
    }
    if (command == COMMAND_REVIVE)
        brawl_revive(&fight);
    if (command == COMMAND_DESTROY_ALL) {
        struct play before = brawl->play;
        while (brawl->actor_count > 1)
            brawl_remove_enemy(&fight, brawl->actor_count - 1);
        brawl->play.score = before.score;
        brawl->play.lives = before.lives;
        judge(&fight);
    }
}
