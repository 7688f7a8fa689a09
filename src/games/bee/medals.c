#include "games/bee/medals.h"

uint32_t bee_par_ticks(const struct bee *state, const struct bee_level *level, fixed factor)
{
    int64_t ticks =
        (int64_t)fixed_to_ticks(level->par) * state->tuning.medal.pace / state->tuning.game.pace;
    return (uint32_t)((ticks * factor + FIXED_HALF) / FIXED_ONE);
}

void bee_sum_up(const void *state, const void *level, struct result *result)
{
    static const char *const deaths[] = {[FATE_NONE] = "",
                                         [FATE_WALL] = "You hit a wall",
                                         [FATE_TRAP] = "You flew into a trap",
                                         [FATE_MISSILE] = "A missile got you",
                                         [FATE_LASER] = "A laser got you"};
    const struct bee *bee = state;
    result->verdict = text_format("%s", deaths[bee->fate]);
    result->value = (int32_t)(bee->play.tick - bee->start_tick);
    for (enum medal medal = MEDAL_BRONZE; medal < MEDAL_END; medal++)
        result->marks[medal] =
            fixed_scale(result->marks[medal], bee->tuning.medal.pace, bee->tuning.game.pace);
    if (result->marks[MEDAL_BRONZE])
        return;
    result->marks[MEDAL_BRONZE] = (int32_t)bee_par_ticks(bee, level, bee->tuning.medal.bronze);
    result->marks[MEDAL_SILVER] = (int32_t)bee_par_ticks(bee, level, bee->tuning.medal.silver);
    result->marks[MEDAL_GOLD] = (int32_t)bee_par_ticks(bee, level, FIXED_ONE);
}
