/* Days of the calendar, counted from 1970-01-01. There is no clock here. */
#ifndef RICOTTY_BASE_DATE_H
#define RICOTTY_BASE_DATE_H

#include "base/text.h"

#define DATE_SECONDS_PER_DAY 86400

/* Reads exactly "YYYY-MM-DD", of a day that exists, from 1970 on. */
bool date_parse(const char *text, int32_t *day);
struct phrase date_format(int32_t day);

#endif
