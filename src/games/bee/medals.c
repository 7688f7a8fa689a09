#include "games/bee/medals.h"

#include "base/number.h"
#include "games/bee/pickups.h"

static fixed allowance_for(const struct bee_tuning *tuning, enum upgrade upgrade)
{
    const fixed factors[] = {FIXED_ONE, tuning->allowance.double_speed, tuning->allowance.shrink,
                             tuning->allowance.slow_enemies, tuning->allowance.teleport};
    return factors[upgrade];
}

int32_t bee_medal_ticks(const struct bee *state, const struct bee_level *level, enum medal medal)
{
    const struct bee_tuning *tuning = &state->tuning;
    const fixed of_par[MEDAL_END] = {0, tuning->medal.bronze, tuning->medal.silver, FIXED_ONE, 0};
    bool has_own = level->medal_ticks[MEDAL_BRONZE];
    int64_t ticks = has_own ? level->medal_ticks[medal] : fixed_to_ticks(level->par);
    fixed factor = fixed_mul(allowance_for(tuning, tuning->upgrades.primary),
                             allowance_for(tuning, tuning->upgrades.secondary));
    ticks = ticks * tuning->medal.pace / tuning->game.pace;
    return (int32_t)((ticks * (has_own ? factor : fixed_mul(factor, of_par[medal])) + FIXED_HALF) /
                     FIXED_ONE);
}

void bee_sum_up(const void *state, const void *level, struct result *result)
{
    static const char *const deaths[] = {[FATE_NONE] = "",
                                         [FATE_WALL] = "You hit a wall",
                                         [FATE_TRAP] = "You flew into a trap",
                                         [FATE_MISSILE] = "A missile got you",
                                         [FATE_LASER] = "A beam got you",
                                         [FATE_QUEEN] = "You flew into the queen"};
    const struct bee *bee = state;
    result->verdict = text_format("%s", deaths[bee->fate]);
    int32_t ticks = (int32_t)(bee->play.tick - bee->start_tick);
    if (result->is_timed)
        result->value = ticks;
    else
        result_add_line(result, "Time",
                        text_format("%s s", number_format_seconds((uint32_t)ticks).text));
    /* Medals are times, so there are none where points are ranked. */
    for (enum medal medal = MEDAL_BRONZE; medal < MEDAL_END; medal++)
        result->marks[medal] = result->is_timed ? bee_medal_ticks(bee, level, medal) : 0;
    uint32_t pollen = ((const struct bee_level *)level)->pollen;
    if (pollen)
        result_add_line(result, "Pollen",
                        text_format("%d of %d", bee_count_pickups(pollen & bee->taken),
                                    bee_count_pickups(pollen)));
    if (bee->wreck_count)
        result_add_line(result, "Launchers wrecked", text_format("%d", bee->wreck_count));
    if (result->is_timed && pollen & ~bee->taken) {
        result->most = BEE_POLLEN_MEDAL - 1;
        result->shortfall = text_format("all the pollen");
    }
}
