#include "games/brawl/bot.h"

#include <assert.h>

#include "games/brawl/camera.h"

#define MOVE_TICKS 30
#define SIDESTEP_TICKS (2 * STROKE_LEAST_TICKS)
#define RUN_IN_TICKS (3 * STROKE_LEAST_TICKS)

/* What things are worth to the search. A wave counts once when it starts and once when it ends. */
#define DAMAGE_VALUE 100
#define HEALTH_VALUE 150
#define LIFE_VALUE 30000
#define WAVE_VALUE 48000
#define WEAPON_VALUE 500
#define DISTANCE_COST 20
#define OFF_CENTRE_COST 60

/* In columns. */
#define CENTRE_REACH 18
#define STRIKING_DISTANCE 5
#define ROW_DISTANCE 2
#define BEATEN_DISTANCE 10 /* what one counts as who will not get up */
#define FAR_DISTANCE 50
#define NICHE_COLUMNS 3

/* One stroke of a direction, then the rest of the move with these buttons down. */
static struct move step_then(int dx, int dy, int32_t ticks, unsigned buttons)
{
    struct move move = move_of(dx, dy, 0, ticks);
    move_add(&move, 0, 0, buttons, MOVE_TICKS - ticks);
    return move;
}

static struct move ram(int way)
{
    struct move move = move_of(way, 0, 0, STROKE_LEAST_TICKS);
    move_add(&move, 0, 0, 0, STROKE_LEAST_TICKS);
    move_add(&move, way, 0, 0, STROKE_LEAST_TICKS);
    move_add(&move, 0, 0, BUTTON_A, MOVE_TICKS - 3 * STROKE_LEAST_TICKS);
    return move;
}

size_t brawl_moves(const void *state, const void *level, struct move *moves)
{
    const struct brawl *brawl = state;
    size_t count = 0;
    bool can_dash = brawl_hero(brawl, level)->dash.index != CAST_NONE;
    moves[count++] = move_of(0, 0, 0, MOVE_TICKS);
    moves[count++] = move_of(0, 0, BUTTON_A, MOVE_TICKS);
    for (int way = -1; way <= 1; way += 2) {
        for (int dy = -1; dy <= 1; dy++) {
            moves[count++] = move_of(way, dy, 0, MOVE_TICKS);
            moves[count++] = step_then(way, dy, STROKE_LEAST_TICKS, BUTTON_A);
        }
        moves[count++] = step_then(0, way, SIDESTEP_TICKS, 0);
        moves[count++] = step_then(way, 0, RUN_IN_TICKS, BUTTON_A);
        if (brawl->actor_count == 1)
            continue;
        moves[count++] = move_of(way, 0, BUTTON_A, MOVE_TICKS);
        moves[count] = move_of(way, 0, BUTTON_B, STROKE_LEAST_TICKS);
        move_add(&moves[count++], 0, 0, BUTTON_A, MOVE_TICKS - STROKE_LEAST_TICKS);
        if (can_dash)
            moves[count++] = ram(way);
    }
    moves[count] = move_of(0, 0, BUTTON_C, STROKE_LEAST_TICKS);
    move_add(&moves[count++], 0, 0, 0, MOVE_TICKS - STROKE_LEAST_TICKS);
    assert(count <= MOVES_MOST);
    return count;
}

/* How far the hero is from being able to hit anyone, or with nobody there, from the next wave. */
static int32_t distance_to_work(const struct brawl *state, const struct street *street)
{
    const struct actor *hero = state->actors;
    if (state->actor_count == 1 && state->next_wave < street->wave_count)
        return int_max(0, street->waves[state->next_wave].column - fixed_floor(hero->x));
    int32_t nearest = FAR_DISTANCE;
    for (int i = 1; i < state->actor_count; i++) {
        const struct actor *enemy = &state->actors[i];
        nearest = int_min(
            nearest, enemy->health == 0
                         ? BEATEN_DISTANCE
                         : int_abs(fixed_floor(int_abs(enemy->x - hero->x)) - STRIKING_DISTANCE) +
                               ROW_DISTANCE * int_abs(enemy->row - hero->row));
    }
    return nearest;
}

struct rating brawl_rate(const void *state, const void *level)
{
    const struct brawl *brawl = state;
    const struct street *street = level;
    const struct actor *hero = brawl->actors;
    int64_t done = (int64_t)brawl->damage_dealt + fixed_floor(brawl->camera) + brawl->next_wave;
    int64_t whole = (int64_t)street->whole_health + street->length + street->wave_count;
    /* A fight at the edge of the view is no worse, but it is hard to watch. */
    fixed middle = brawl->camera + brawl_view_width(brawl, street) / 2;
    int32_t off_centre = brawl->actor_count > 1
                             ? int_max(0, fixed_floor(int_abs(hero->x - middle)) - CENTRE_REACH)
                             : 0;
    int32_t cleared = brawl->next_wave - (brawl->actor_count > 1);
    return (struct rating){
        .value = (int64_t)brawl->damage_dealt * DAMAGE_VALUE + hero->health * HEALTH_VALUE +
                 (brawl->play.lives - (hero->health == 0)) * LIFE_VALUE +
                 (int64_t)(brawl->next_wave + cleared) * WAVE_VALUE -
                 DISTANCE_COST * distance_to_work(brawl, street) - OFF_CENTRE_COST * off_centre +
                 (brawl->hero.weapon != CAST_NONE) * WEAPON_VALUE,
        .niche = niche_with(
            niche_with((uint32_t)brawl->damage_dealt, fixed_floor(hero->x) / NICHE_COLUMNS),
            hero->row),
        .progress = rating_progress(done, whole)};
}
