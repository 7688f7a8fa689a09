/* The date, which is the same all over the world. */
#ifndef RICOTTY_STORE_CALENDAR_H
#define RICOTTY_STORE_CALENDAR_H

#include "base/date.h"

/* In UTC. */
int32_t calendar_today(void);
int32_t calendar_seconds_left(void);
/* "2027-01-05T18:30:00Z", for that many seconds ago. Such text sorts as time does. */
struct phrase calendar_show_moment(int32_t seconds_ago);

#endif
