#include "rules/result.h"

#include "base/number.h"

void result_add_line(struct result *result, const char *label, struct phrase figure)
{
    if (result->line_count < RESULT_MOST_LINES)
        result->lines[result->line_count++] = (struct result_line){label, figure};
}

bool result_matches(const struct result *result, int32_t value, int32_t other)
{
    return result->is_timed ? value <= other : value >= other;
}

enum medal result_medal(const struct result *result)
{
    enum medal medal = result->is_passed ? result->most : MEDAL_NONE;
    while (medal > MEDAL_NONE &&
           !(result->marks[medal] && result_matches(result, result->value, result->marks[medal])))
        medal--;
    return medal;
}

enum medal result_next_medal(const struct result *result, enum medal held)
{
    for (enum medal medal = held + 1; medal < MEDAL_END; medal++)
        if (result->marks[medal])
            return medal;
    return MEDAL_NONE;
}

struct phrase result_show(const struct result *result, int32_t value)
{
    return result->is_timed ? text_format("%s s", number_format_hundredths((uint32_t)value).text)
                            : text_format("%d", value);
}

struct phrase result_show_gap(const struct result *result, int32_t other)
{
    if (!result->is_timed)
        return result_show(result, int_abs(other - result->value));
    int64_t gap =
        (int64_t)result->value * 100 / TICKS_PER_SECOND - (int64_t)other * 100 / TICKS_PER_SECOND;
    return text_format("%d.%02d s", int_abs((int32_t)(gap / 100)), int_abs((int32_t)(gap % 100)));
}
