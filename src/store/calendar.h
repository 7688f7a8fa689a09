/* The date, which is the same all over the world. */
#ifndef RICOTTY_STORE_CALENDAR_H
#define RICOTTY_STORE_CALENDAR_H

#include "base/date.h"

/* In UTC. */
int32_t calendar_today(void);
int32_t calendar_seconds_left(void);

#endif
