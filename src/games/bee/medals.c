#include "games/bee/medals.h"

#include "base/number.h"

uint32_t bee_par_ticks(const struct bee *state, const struct bee_level *level, fixed factor)
{
    int64_t ticks =
        (int64_t)fixed_to_ticks(level->par) * state->tuning.medal.pace / state->tuning.game.pace;
    return (uint32_t)((ticks * factor + FIXED_HALF) / FIXED_ONE);
}

struct phrase bee_verdict(const void *state, const void *level)
{
    static const char *const deaths[] = {[FATE_WALL] = "You hit a wall",
                                         [FATE_TRAP] = "You flew into a trap",
                                         [FATE_MISSILE] = "A missile got you",
                                         [FATE_LASER] = "A laser got you"};
    static const char *const medals[] = {"Gold", "Silver", "Bronze", "No"};
    const struct bee *bee = state;
    if (bee->fate != FATE_NONE)
        return text_format("%s", deaths[bee->fate]);
    if (!((const struct bee_level *)level)->par)
        return text_format("Home and dry");
    const fixed factors[] = {FIXED_ONE, bee->tuning.medal.silver, bee->tuning.medal.bronze};
    size_t medal = 0;
    while (medal < COUNT_OF(factors) &&
           bee->play.tick - bee->start_tick > bee_par_ticks(bee, level, factors[medal]))
        medal++;
    if (medal == 0)
        return text_format("*** Gold medal ***");
    return text_format(
        "%s medal; %s is %s s", medals[medal], medals[medal - 1],
        number_format_hundredths(bee_par_ticks(bee, level, factors[medal - 1])).text);
}
