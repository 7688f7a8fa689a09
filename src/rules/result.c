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
