#include "games/brawl/bot.h"

#include "games/brawl/camera.h"

#define MOVE_TICKS 30
#define DAMAGE_VALUE 100
#define HEALTH_VALUE 150
#define LIFE_VALUE 30000
#define WAVE_VALUE 6000

/* One stroke of a direction, then the rest of the move with these buttons down. */
static struct move step_then(int dx, int dy, int32_t ticks, unsigned buttons)
{
    struct move move = move_of(dx, dy, 0, ticks);
    move_add(&move, 0, 0, buttons, MOVE_TICKS - ticks);
    return move;
}

size_t brawl_moves(const void *state, const void *level, struct move *moves)
{
    const struct brawl *brawl = state;
    size_t count = 0;
    (void)level;
    moves[count++] = move_of(0, 0, 0, MOVE_TICKS);
    moves[count++] = move_of(0, 0, BUTTON_A, MOVE_TICKS);
    for (int way = -1; way <= 1; way += 2) {
        for (int dy = -1; dy <= 1; dy++) {
            moves[count++] = move_of(way, dy, 0, MOVE_TICKS);
            moves[count++] = step_then(way, dy, STROKE_LEAST_TICKS, BUTTON_A);
        }
        moves[count++] = step_then(0, way, 2 * STROKE_LEAST_TICKS, 0);
        moves[count++] = step_then(way, 0, 3 * STROKE_LEAST_TICKS, BUTTON_A);
        if (brawl->actor_count == 1)
            continue;
        moves[count++] = move_of(way, 0, BUTTON_A, MOVE_TICKS);
        moves[count] = move_of(way, 0, BUTTON_B, STROKE_LEAST_TICKS);
        move_add(&moves[count++], 0, 0, BUTTON_A, MOVE_TICKS - STROKE_LEAST_TICKS);
    }
    moves[count] = move_of(0, 0, BUTTON_C, STROKE_LEAST_TICKS);
    move_add(&moves[count++], 0, 0, 0, MOVE_TICKS - STROKE_LEAST_TICKS);
    return count;
}

/* How far the hero is from being able to hit anyone, or with nobody there, from the next wave. */
static int32_t distance_to_work(const struct brawl *state, const struct street *street)
{
    const struct actor *hero = state->actors;
    if (state->actor_count == 1 && state->next_wave < street->wave_count)
        return int_max(0, street->waves[state->next_wave].column - fixed_floor(hero->x));
    int32_t nearest = 50;
    for (int i = 1; i < state->actor_count; i++) {
        const struct actor *enemy = &state->actors[i];
        nearest = int_min(nearest, enemy->health == 0
                                       ? 10
                                       : int_abs(fixed_floor(int_abs(enemy->x - hero->x)) - 5) +
                                             2 * int_abs(enemy->row - hero->row));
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
    int32_t off_centre =
        brawl->actor_count > 1 ? int_max(0, fixed_floor(int_abs(hero->x - middle)) - 18) : 0;
    int32_t cleared = brawl->next_wave - (brawl->actor_count > 1);
    return (struct rating){
        .value = (int64_t)brawl->damage_dealt * DAMAGE_VALUE + hero->health * HEALTH_VALUE +
                 (brawl->play.lives - (hero->health == 0)) * LIFE_VALUE +
                 (int64_t)(brawl->next_wave + cleared) * WAVE_VALUE * 8 -
                 20 * distance_to_work(brawl, street) - 60 * off_centre +
                 (brawl->weapon != CAST_NONE) * 500,
        .niche = niche_with(niche_with((uint32_t)brawl->damage_dealt, fixed_floor(hero->x) / 3),
                            hero->row),
        .progress = (int32_t)((RATING_WON - 1) * done / whole)};
}
