#include "games/bee/beams.h"

#include "base/angle.h"
#include "games/bee/body.h"
#include "games/bee/ground.h"
#include "games/bee/lasers.h"
#include "games/bee/queen.h"

#define WARNING_TICKS 36
#define QUEEN_ARMS 2
#define QUEEN_BEAM_PHASE 2
#define QUEEN_WARNING_TICKS 100
#define MEASURING_STRIDE FIXED_RATIO(1, 4)
#define ENDLESS FIXED(2 * LEVEL_MOST_TILES)

int bee_count_rays(const struct bee *state, const struct bee_level *level)
{
    bool blazes = bee_is_queen_alive(state, level) && bee_queen_phase(state) == QUEEN_BEAM_PHASE;
    return level->beam_count + (blazes ? QUEEN_ARMS : 0);
}

static struct ray turning_ray(const struct bee *state, const struct beam *beam, int32_t ticks_ahead)
{
    fixed rate = fixed_mul(beam->turn, state->tuning.beam.turn);
    int64_t turned = bee_enemy_seconds(state, ticks_ahead) * rate / FIXED_ONE;
    return (struct ray){beam->origin,
                        angle_direction(beam->degrees + (fixed)(turned % FIXED(360))),
                        state->tuning.beam.reach,
                        bee_enemy_rate(state, rate),
                        GLOW_BURNING,
                        0};
}

/* With no delay, its period starts dark. */
static struct ray pulsing_ray(const struct bee *state, const struct beam *beam, int32_t ticks_ahead)
{
    fixed period = state->tuning.beam.period;
    fixed dark = period - fixed_mul(period, state->tuning.beam.share);
    fixed into =
        (fixed)((bee_enemy_seconds(state, ticks_ahead) + period - fixed_mul(period, beam->delay)) %
                period);
    int32_t ticks = 1 + fixed_scale((into < dark ? dark : period) - into, TICKS_PER_SECOND,
                                    bee_enemy_rate(state, FIXED_ONE));
    enum glow glow = into >= dark             ? GLOW_BURNING
                     : ticks <= WARNING_TICKS ? GLOW_WARNING
                                              : GLOW_DARK;
    return (struct ray){beam->origin, angle_direction(beam->degrees), ENDLESS, 0, glow, ticks};
}

struct ray bee_ray(const struct bee *state, const struct bee_level *level, int index,
                   int32_t ticks_ahead)
{
    if (index < level->beam_count)
        return (level->beams[index].turn ? turning_ray : pulsing_ray)(state, &level->beams[index],
                                                                      ticks_ahead);
    struct beam arm = {bee_queen_place(state, level, ticks_ahead),
                       FIXED(360) / QUEEN_ARMS * (index - level->beam_count), 0, FIXED_ONE};
    struct ray ray = turning_ray(state, &arm, ticks_ahead);
    ray.ticks = int_max(0, QUEEN_WARNING_TICKS - state->queen.phase_ticks - ticks_ahead);
    ray.glow = ray.ticks ? GLOW_WARNING : GLOW_BURNING;
    return ray;
}

fixed bee_ray_length(const struct bee *state, const struct bee_level *level, const struct ray *ray)
{
    fixed length = 0;
    while (length < ray->reach &&
           !bee_is_solid_at(state, level,
                            vec_along(ray->origin, ray->direction, length + MEASURING_STRIDE)))
        length += MEASURING_STRIDE;
    return int_min(length, ray->reach);
}

bool bee_may_reach(const struct bee *state, const struct bee_level *level, int index,
                   struct circle around)
{
    if (index >= level->beam_count)
        return true;
    const struct beam *beam = &level->beams[index];
    fixed margin = around.radius + state->tuning.laser.width;
    if (beam->turn)
        return vec_is_within(beam->origin, around.centre, state->tuning.beam.reach + margin);
    struct vec side = vec_perpendicular(angle_direction(beam->degrees));
    return int_abs(vec_dot(vec_sub(around.centre, beam->origin), side)) < margin;
}

static bool is_within(const struct ray *ray, fixed length, struct circle body)
{
    fixed along = int_clamp(vec_dot(vec_sub(body.centre, ray->origin), ray->direction), 0, length);
    return vec_is_within(vec_along(ray->origin, ray->direction, along), body.centre, body.radius);
}

/* Its length is measured only if it matters. */
bool bee_ray_burns(const struct bee *state, const struct bee_level *level, const struct ray *ray,
                   struct circle body)
{
    body.radius += state->tuning.laser.width / 2;
    return ray->glow == GLOW_BURNING && is_within(ray, ray->reach, body) &&
           is_within(ray, bee_ray_length(state, level, ray), body);
}

bool bee_touches_beam(const struct bee *state, const struct bee_level *level)
{
    struct circle body = {state->place, bee_radius(state)};
    for (int i = 0; i < bee_count_rays(state, level); i++) {
        if (!bee_may_reach(state, level, i, body))
            continue;
        struct ray ray = bee_ray(state, level, i, 0);
        if (bee_ray_burns(state, level, &ray, body))
            return true;
    }
    return bee_touches_bolt(state, level, body, 0);
}
