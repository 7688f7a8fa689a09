#include "games/bee/body.h"

fixed bee_radius(const struct bee *state)
{
    const struct bee_tuning *tuning = &state->tuning;
    return fixed_mul(tuning->bee.radius,
                     bee_has(state, UPGRADE_SHRINK) ? tuning->upgrades.shrink : FIXED_ONE);
}

fixed bee_top_speed(const struct bee *state)
{
    const struct bee_tuning *tuning = &state->tuning;
    fixed speed = fixed_mul(tuning->bee.speed, tuning->game.pace);
    return bee_has(state, UPGRADE_DOUBLE_SPEED) ? fixed_mul(speed, tuning->upgrades.double_speed)
                                                : speed;
}

fixed bee_slowed(const struct bee *state, fixed rate)
{
    return bee_has(state, UPGRADE_SLOW_ENEMIES)
               ? fixed_mul(rate, state->tuning.upgrades.slow_enemies)
               : rate;
}

fixed bee_enemy_rate(const struct bee *state, fixed rate)
{
    return fixed_mul(bee_slowed(state, rate), state->tuning.game.pace);
}

int64_t bee_enemy_seconds(const struct bee *state, int32_t ticks_ahead)
{
    int64_t ticks = (int64_t)(state->play.tick - state->start_tick) + ticks_ahead;
    return (ticks > 0 ? ticks : 0) * bee_enemy_rate(state, FIXED_ONE) / TICKS_PER_SECOND;
}
