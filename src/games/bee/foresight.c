#include "games/bee/foresight.h"

#include "base/angle.h"
#include "games/bee/body.h"
#include "games/bee/ground.h"
#include "games/bee/lasers.h"
#include "games/bee/missiles.h"
#include "games/bee/queen.h"

#define SIGHT FIXED(12)
#define MISSILE_BERTH FIXED_TENTHS(12) /* beyond a touch, as are the next two */
#define BEAM_BERTH FIXED_TENTHS(4)
#define THORN_BERTH FIXED_TENTHS(4)
#define TURN_ERROR FIXED_HUNDREDTHS(30)
#define INSTANT_TURN FIXED(400) /* degrees a second, for missiles that turn at once */

/* Returns how many. */
static int pick_nearest(const struct bee *seen, struct vec place, int most,
                        const struct missile **picked)
{
    int64_t distances[FORESIGHT_MOST_MISSILES + 1];
    int count = 0;
    for (const struct missile *missile = seen->missiles;
         missile < seen->missiles + seen->missile_count; missile++) {
        int64_t distance = vec_length_squared(vec_sub(missile->place, place));
        if (distance > fixed_square(SIGHT))
            continue;
        int at = count;
        for (; at > 0 && distances[at - 1] > distance; at--) {
            distances[at] = distances[at - 1];
            picked[at] = picked[at - 1];
        }
        distances[at] = distance;
        picked[at] = missile;
        count = int_min(count + 1, most);
    }
    return count;
}

static void foresee_missile(struct foresight *foresight, struct mind *mind, const struct eyes *eyes,
                            const struct missile *missile, int late_steps, struct vec bee)
{
    const struct bee *seen = foresight->seen;
    struct vec velocity = bee_missile_velocity(seen, missile);
    fixed stride = fixed_per_tick(vec_length(velocity)) * FORESIGHT_STEP_TICKS;
    fixed turn =
        seen->tuning.missile.turn ? bee_enemy_rate(seen, seen->tuning.missile.turn) : INSTANT_TURN;
    fixed radians =
        fixed_mul(fixed_per_tick(fixed_mul(turn, RADIANS_A_DEGREE)) * FORESIGHT_STEP_TICKS,
                  FIXED_ONE + mind_err(mind, TURN_ERROR));
    struct vec heading = angle_rotate(vec_unit(velocity), mind_err(mind, eyes->heading_error));
    struct vec place = missile->place;
    place.x += mind_err(mind, eyes->place_error);
    place.y += mind_err(mind, eyes->place_error);
    for (int step = -late_steps; step < FORESIGHT_STEPS; step++) {
        heading = bee_turn_toward(heading, vec_sub(bee, place), radians);
        place = vec_along(place, heading, stride);
        place = vec_along(place, vec_per_tick(bee_wind_at(seen, foresight->level, place)),
                          FIXED(FORESIGHT_STEP_TICKS));
        if (bee_is_solid_at(seen, foresight->level, place) && !missile->bounces)
            place = (struct vec){-SIGHT, -SIGHT};
        if (step >= 0)
            foresight->missiles[step][foresight->missile_count] = place;
    }
    foresight->missile_count++;
}

static void foresee_beams(struct foresight *foresight, struct vec bee)
{
    const struct bee *seen = foresight->seen;
    const struct bee_level *level = foresight->level;
    struct circle around = {bee, fixed_per_tick(bee_top_speed(seen)) * FORESIGHT_STEPS *
                                     FORESIGHT_STEP_TICKS};
    for (int i = 0; i < bee_count_rays(seen, level) && foresight->ray_count < FORESIGHT_MOST_RAYS;
         i++) {
        if (!bee_may_reach(seen, level, i, around))
            continue;
        for (int step = 0; step < FORESIGHT_STEPS; step++)
            foresight->rays[step][foresight->ray_count] =
                bee_ray(seen, level, i, foresight->beam_ticks + (step + 1) * FORESIGHT_STEP_TICKS);
        foresight->ray_count++;
    }
}

void foresight_fill(struct foresight *foresight, struct mind *mind, const struct glimpse *glimpse,
                    const struct eyes *eyes, struct vec place)
{
    const struct missile *picked[FORESIGHT_MOST_MISSILES + 1];
    foresight->seen = glimpse->seen;
    foresight->level = glimpse->level;
    foresight->sees_hazards = eyes->attention > 0;
    foresight->missile_count = foresight->ray_count = 0;
    foresight->beam_ticks = glimpse->late_ticks + fixed_round(mind_err(mind, eyes->timing_error));
    for (int step = 0; step < FORESIGHT_STEPS && foresight->level->has_queen; step++)
        foresight->queen[step] =
            bee_queen_place(glimpse->seen, glimpse->level,
                            foresight->beam_ticks + (step + 1) * FORESIGHT_STEP_TICKS);
    if (!foresight->sees_hazards)
        return;
    int count = pick_nearest(glimpse->seen, place, eyes->attention, picked);
    for (int i = 0; i < count; i++)
        foresee_missile(foresight, mind, eyes, picked[i],
                        glimpse->late_ticks / FORESIGHT_STEP_TICKS, place);
    foresee_beams(foresight, place);
}

/* From 1 where the two are one, to 0 at `reach`. */
static fixed nearness(struct vec a, struct vec b, fixed reach)
{
    int64_t square = vec_length_squared(vec_sub(a, b));
    return square < fixed_square(reach)
               ? (fixed)(FIXED_ONE - square * FIXED_ONE / fixed_square(reach))
               : 0;
}

static bool meets_beam(const struct foresight *foresight, int step, struct circle body)
{
    for (int i = 0; i < foresight->ray_count; i++)
        if (bee_ray_burns(foresight->seen, foresight->level, &foresight->rays[step][i], body))
            return true;
    return foresight->sees_hazards &&
           bee_touches_bolt(foresight->seen, foresight->level, body,
                            foresight->beam_ticks + (step + 1) * FORESIGHT_STEP_TICKS);
}

fixed foresight_fear(const struct foresight *foresight, int step, struct vec place)
{
    const struct bee *seen = foresight->seen;
    const struct bee_level *level = foresight->level;
    fixed radius = bee_radius(seen);
    fixed fear = 0;
    for (int i = 0; i < foresight->missile_count; i++)
        fear += nearness(place, foresight->missiles[step][i],
                         radius + seen->tuning.missile.radius + MISSILE_BERTH);
    if (bee_is_queen_alive(seen, level))
        fear += 2 * nearness(place, foresight->queen[step], radius + QUEEN_RADIUS + MISSILE_BERTH);
    /* A brush is feared a little, and a touch a lot. */
    if (meets_beam(foresight, step, (struct circle){place, radius + BEAM_BERTH}))
        fear += meets_beam(foresight, step, (struct circle){place, radius}) ? 2 * FIXED_ONE
                                                                            : FIXED_HALF;
    if (bee_touches(seen, level, (struct circle){place, radius + THORN_BERTH}, BEE_TRAP))
        fear += bee_touches(seen, level, (struct circle){place, radius}, BEE_TRAP) ? 2 * FIXED_ONE
                                                                                   : FIXED_ONE / 8;
    return fear;
}
