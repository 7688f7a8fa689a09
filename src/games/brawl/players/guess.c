#include "games/brawl/players/guess.h"

#include "games/brawl/actor.h"
#include "games/brawl/camera.h"
#include "games/brawl/ground.h"
#include "games/brawl/hero.h"
#include "games/brawl/moves.h"
#include "games/brawl/seizure.h"

/* One who walks is taken to go on for a while, but not into the hero. */
#define WALK_SHARE 2
#define NEAREST_WALK FIXED(9)

static void imagine_enemy(const struct fight *fight, struct actor *enemy)
{
    const struct fight_move *move = brawl_move_of(fight->street, enemy);
    if (enemy->doing == DOING_MOVE) {
        enemy->x +=
            brawl_is_active(enemy, move) ? enemy->facing * fixed_per_tick(FIXED(move->dash)) : 0;
        if (++enemy->timer >= move->startup + move->active + move->recovery &&
            fight->state->actors->doing != DOING_HELD && !brawl_holds_partner(fight->state, enemy))
            brawl_begin(enemy, DOING_NOTHING);
    } else if (enemy->doing != DOING_NOTHING) {
        brawl_carry_on(fight, enemy);
    } else if (int_abs(enemy->x - fight->state->actors->x) > NEAREST_WALK) {
        enemy->x += fixed_per_tick(enemy->vx) / WALK_SHARE;
    }
}

void guess_open(struct guess *guess, const struct glimpse *glimpse, int32_t stroke_ticks)
{
    guess->now = *(const struct brawl *)glimpse->seen;
    guess->street = glimpse->level;
    guess->kind = brawl_hero(&guess->now, guess->street);
    guess->hero = guess->now.actors;
    guess->stroke_ticks = stroke_ticks;
    struct fight fight = {&guess->now, guess->street, NULL};
    for (int i = 0; i < glimpse->late_ticks; i++) {
        brawl_buffer_presses(&fight, glimpse->since[i]);
        if (guess->now.freeze > 0) {
            guess->now.freeze--;
            continue;
        }
        brawl_drive_hero(&fight, glimpse->since[i]);
        for (int enemy = 1; enemy < guess->now.actor_count; enemy++)
            imagine_enemy(&fight, &guess->now.actors[enemy]);
        if (guess->now.has_partner)
            brawl_pen_all(&fight);
        else
            brawl_move_camera(&fight);
    }
}

struct stroke guess_step_to(const struct guess *guess, fixed x, int row, fixed slack)
{
    const struct actor *hero = guess->hero;
    int lane = brawl_way_round(guess->street, hero->x, hero->row, x, row);
    return (struct stroke){.dx = (int8_t)(int_abs(x - hero->x) > slack ? int_sign(x - hero->x) : 0),
                           .dy = (int8_t)int_sign(lane - hero->row)};
}

struct move guess_play(const struct guess *guess, struct stroke stroke)
{
    struct move move = move_of(stroke.dx, stroke.dy, stroke.buttons,
                               stroke.dy ? STROKE_LEAST_TICKS : guess->stroke_ticks);
    if (stroke.dy && guess->stroke_ticks > STROKE_LEAST_TICKS + 2)
        move_add(&move, stroke.dx, 0, 0, STROKE_LEAST_TICKS);
    return move;
}

struct move guess_jump_kick(int way)
{
    struct move move = move_of(way, 0, BUTTON_B, STROKE_LEAST_TICKS);
    move_add(&move, 0, 0, BUTTON_A, STROKE_LEAST_TICKS);
    return move;
}

struct move guess_dash(int way, bool rams)
{
    struct move move = move_of(0, 0, 0, STROKE_LEAST_TICKS);
    move_add(&move, way, 0, 0, STROKE_LEAST_TICKS);
    move_add(&move, 0, 0, 0, STROKE_LEAST_TICKS);
    move_add(&move, way, 0, 0, STROKE_LEAST_TICKS);
    move_add(&move, 0, 0, rams ? BUTTON_A : 0, STROKE_LEAST_TICKS);
    return move;
}
