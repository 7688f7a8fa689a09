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
