/* Decimals to and from fixed point, exactly, without floating point or the locale. */
#ifndef RICOTTY_BASE_NUMBER_H
#define RICOTTY_BASE_NUMBER_H

#include <stdbool.h>

#include "base/fixed.h"
#include "base/text.h"

enum number_status {
    NUMBER_OK,
    NUMBER_MALFORMED,
    NUMBER_NOT_WHOLE,
    NUMBER_OUT_OF_RANGE,
    NUMBER_AMBIGUOUS, /* "5,000" where both 5 and 5000 are in range */
};

/* Both take a sign, a decimal point or comma, and an exponent, as spreadsheets write them, and
 * leave `*value` alone unless they return NUMBER_OK. "20.0" is a whole number. */
enum number_status number_parse_fixed(const char *text, fixed low, fixed high, fixed *value);
enum number_status number_parse_int(const char *text, int32_t low, int32_t high, int32_t *value);

/* Whether it is written as a number, of whatever size. */
bool number_is_numeral(const char *text);

/* Digits only, in base 10 or 16. */
bool number_parse_u64(const char *text, unsigned base, uint64_t *value);

/* The shortest decimal that reads back as the same number. */
struct phrase number_format_fixed(fixed value);

/* Ticks as seconds with one decimal: "12.3". */
struct phrase number_format_seconds(uint32_t ticks);

/* The same with two: "12.35". */
struct phrase number_format_hundredths(uint32_t ticks);

/* Ticks as minutes and seconds: "2:05". */
struct phrase number_format_clock(uint32_t ticks);

#endif
