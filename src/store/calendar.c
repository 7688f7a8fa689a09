#include "store/calendar.h"

#include <time.h>

int32_t calendar_today(void)
{
    return (int32_t)(time(NULL) / DATE_SECONDS_PER_DAY);
}

int32_t calendar_seconds_left(void)
{
    return DATE_SECONDS_PER_DAY - (int32_t)(time(NULL) % DATE_SECONDS_PER_DAY);
}

struct phrase calendar_show_moment(int32_t seconds_ago)
{
    int64_t moment = (int64_t)time(NULL) - seconds_ago;
    int seconds = (int)(moment % DATE_SECONDS_PER_DAY);
    return text_format("%sT%02d:%02d:%02dZ",
                       date_format((int32_t)(moment / DATE_SECONDS_PER_DAY)).text, seconds / 3600,
                       seconds / 60 % 60, seconds % 60);
}
