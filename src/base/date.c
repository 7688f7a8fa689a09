#include "base/date.h"

#include <string.h>

#include "base/number.h"

#define FIRST_YEAR 1970
#define LAST_YEAR 9999

static int32_t leap_years_up_to(int32_t year)
{
    return year / 4 - year / 100 + year / 400;
}

/* Month 13 is the next year's January. */
static int32_t first_day_of(int32_t year, int32_t month)
{
    static const int32_t before[] = {0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334, 365};
    return 365 * (year - FIRST_YEAR) + leap_years_up_to(month > 2 ? year : year - 1) -
           leap_years_up_to(FIRST_YEAR - 1) + before[int_clamp(month, 1, COUNT_OF(before)) - 1];
}

static bool read_digits(const char *text, int count, int32_t low, int32_t high, int32_t *value)
{
    return strspn(text, TEXT_DIGITS) == (size_t)count &&
           number_parse_int(text_format("%.*s", count, text).text, low, high, value) == NUMBER_OK;
}

bool date_parse(const char *text, int32_t *day)
{
    int32_t year;
    int32_t month;
    int32_t of_month;
    if (strlen(text) != strlen("YYYY-MM-DD") || text[4] != '-' || text[7] != '-' ||
        !read_digits(text, 4, FIRST_YEAR, LAST_YEAR, &year) ||
        !read_digits(text + 5, 2, 1, 12, &month) ||
        !read_digits(text + 8, 2, 1, first_day_of(year, month + 1) - first_day_of(year, month),
                     &of_month))
        return false;
    *day = first_day_of(year, month) + of_month - 1;
    return true;
}

struct phrase date_format(int32_t day)
{
    int32_t year = FIRST_YEAR + day / 366;
    int32_t month = 1;
    while (first_day_of(year + 1, 1) <= day)
        year++;
    while (first_day_of(year, month + 1) <= day)
        month++;
    return text_format("%04d-%02d-%02d", year, month, day - first_day_of(year, month) + 1);
}
