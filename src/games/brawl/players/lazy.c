#include "games/brawl/players/lazy.h"

#include "games/brawl/actor.h"
#include "games/brawl/players/guess.h"

#define STROKE_TICKS 8

static const struct actor *find_nearest(const struct guess *guess)
{
    const struct actor *nearest = NULL;
    fixed least = INT32_MAX;
    for (const struct actor *enemy = guess->hero + 1; enemy < guess->hero + guess->now.actor_count;
         enemy++) {
        fixed distance = int_abs(enemy->x - guess->hero->x) +
                         FIXED(2) * int_abs(enemy->row - guess->hero->row) +
                         (brawl_is_down(enemy) ? GUESS_RAM_RANGE : 0);
        if (enemy->health && distance < least) {
            nearest = enemy;
            least = distance;
        }
    }
    return nearest;
}

struct move lazy_decide(struct mind *mind, const struct glimpse *glimpse)
{
    struct guess guess;
    guess_open(&guess, glimpse, STROKE_TICKS);
    enum trick trick = (enum trick)mind->player->trait;
    const struct actor *hero = guess.hero;
    const struct actor *enemy = find_nearest(&guess);
    if (!enemy)
        return guess_play(&guess, guess_step_to(&guess, hero->x + GUESS_AHEAD, hero->row, 0));
    int way = guess_way_to(&guess, enemy->x);
    fixed gap = int_abs(enemy->x - hero->x);
    fixed reach = FIXED(guess_move(&guess, guess.kind->attack)->reach);
    bool is_in_line = int_abs(enemy->row - hero->row) <= 1 && !brawl_is_down(enemy);
    if (brawl_held(&guess.now))
        return move_of(way, 0, BUTTON_A, STROKE_TICKS);
    if (is_in_line && trick == TRICK_KICK && gap <= GUESS_KICK_RANGE)
        return guess_jump_kick(way);
    if (is_in_line && trick == TRICK_RAM && gap <= GUESS_RAM_RANGE)
        return guess_dash(way, true);
    /* A boss cannot be grabbed, and the special needs health to spare: then it just hits. */
    bool grabs = trick == TRICK_GRAB && !brawl_enemy(guess.street, enemy)->boss;
    bool spins =
        trick == TRICK_SPECIAL && hero->health > guess_move(&guess, guess.kind->special)->cost;
    if (is_in_line && !grabs && gap <= reach) {
        struct move move = move_of(way == hero->facing ? 0 : way, 0, spins ? BUTTON_C : BUTTON_A,
                                   STROKE_LEAST_TICKS);
        move_add(&move, 0, 0, 0, hero->doing == DOING_HELD ? STROKE_LEAST_TICKS : 0);
        return move;
    }
    return guess_play(&guess,
                      guess_step_to(&guess, enemy->x, enemy->row, grabs ? 0 : reach - FIXED(2)));
}
