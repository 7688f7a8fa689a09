#include "base/number.h"

#include <string.h>

#define BILLION INT64_C(1000000000)
/* In billionths: past every 32-bit range, and far from overflow. */
#define TOO_LARGE (INT64_C(4000000000) * BILLION)

struct decimal {
    int64_t billionths;    /* saturates at TOO_LARGE */
    bool may_be_thousands; /* written like 5,000 or 5.000 */
};

static bool parse_exponent(const char *text, int *exponent)
{
    *exponent = 0;
    if (*text != 'e' && *text != 'E')
        return *text == '\0';
    bool is_negative = *++text == '-';
    uint64_t size;
    if (!number_parse_u64(text + (is_negative || *text == '+'), 10, &size) || size > 999)
        return false;
    *exponent = is_negative ? -(int)size : (int)size;
    return true;
}

/* Adds one digit that stands for 10^power billionths. */
static int64_t add_digit(int64_t sum, char digit, ptrdiff_t power)
{
    int64_t worth = digit - '0';
    if (worth == 0 || power < 0)
        return sum;
    if (power > 18 || (power == 18 && worth > 3))
        return TOO_LARGE;
    for (; power > 0; power--)
        worth *= 10;
    return sum + worth < TOO_LARGE ? sum + worth : TOO_LARGE;
}

static bool parse_decimal(const char *text, struct decimal *decimal)
{
    bool is_negative = *text == '-';
    text += is_negative || *text == '+';
    ptrdiff_t whole = (ptrdiff_t)strspn(text, TEXT_DIGITS);
    const char *fraction = text + whole + (text[whole] == '.' || text[whole] == ',');
    ptrdiff_t places = (ptrdiff_t)strspn(fraction, TEXT_DIGITS);
    int exponent;
    if (whole + places == 0 || !parse_exponent(fraction + places, &exponent))
        return false;

    int64_t sum = 0;
    for (ptrdiff_t i = 0; i < whole; i++)
        sum = add_digit(sum, text[i], whole - i + 8 + exponent);
    for (ptrdiff_t i = 0; i < places; i++)
        sum = add_digit(sum, fraction[i], 8 - i + exponent);
    decimal->billionths = is_negative ? -sum : sum;
    decimal->may_be_thousands =
        places == 3 && whole >= 1 && whole <= 3 && *text != '0' && fraction[places] == '\0';
    return true;
}

bool number_is_numeral(const char *text)
{
    return parse_decimal(text, &(struct decimal){0});
}

static bool is_between(int64_t value, int64_t low, int64_t high)
{
    return value >= low && value <= high;
}

enum number_status number_parse_fixed(const char *text, fixed low, fixed high, fixed *value)
{
    struct decimal decimal;
    if (!parse_decimal(text, &decimal))
        return NUMBER_MALFORMED;
    int64_t half = decimal.billionths < 0 ? -BILLION / 2 : BILLION / 2;
    int64_t result = decimal.billionths / BILLION * FIXED_ONE +
                     (decimal.billionths % BILLION * FIXED_ONE + half) / BILLION;
    if (!is_between(result, low, high))
        return NUMBER_OUT_OF_RANGE;
    /* Where fractions are at home, a point is always a decimal point. */
    if (decimal.may_be_thousands && strchr(text, ',') && is_between(result * 1000, low, high))
        return NUMBER_AMBIGUOUS;
    *value = (fixed)result;
    return NUMBER_OK;
}

enum number_status number_parse_int(const char *text, int32_t low, int32_t high, int32_t *value)
{
    struct decimal decimal;
    if (!parse_decimal(text, &decimal))
        return NUMBER_MALFORMED;
    if (decimal.may_be_thousands && is_between(decimal.billionths / (BILLION / 1000), low, high))
        return NUMBER_AMBIGUOUS;
    if (decimal.billionths % BILLION != 0)
        return NUMBER_NOT_WHOLE;
    if (!is_between(decimal.billionths / BILLION, low, high))
        return NUMBER_OUT_OF_RANGE;
    *value = (int32_t)(decimal.billionths / BILLION);
    return NUMBER_OK;
}

bool number_parse_u64(const char *text, unsigned base, uint64_t *value)
{
    static const char digits[] = TEXT_DIGITS "abcdef";
    uint64_t sum = 0;
    if (!*text)
        return false;
    for (; *text; text++) {
        const char *digit = memchr(digits, *text, base);
        if (!digit || sum > (UINT64_MAX - (uint64_t)(digit - digits)) / base)
            return false;
        sum = sum * base + (uint64_t)(digit - digits);
    }
    *value = sum;
    return true;
}

struct phrase number_format_fixed(fixed value)
{
    const char *sign = value < 0 ? "-" : "";
    int64_t size = value < 0 ? -(int64_t)value : value;
    if (size % FIXED_ONE == 0)
        return text_format("%s%d", sign, (int)(size / FIXED_ONE));
    int64_t scale = 10;
    for (int places = 1;; places++, scale *= 10) {
        int64_t digits = (size * scale + FIXED_HALF) / FIXED_ONE;
        if ((digits * FIXED_ONE + scale / 2) / scale == size)
            return text_format("%s%d.%0*d", sign, (int)(digits / scale), places,
                               (int)(digits % scale));
    }
}

struct phrase number_format_seconds(uint32_t ticks)
{
    unsigned tenths = ticks / (TICKS_PER_SECOND / 10);
    return text_format("%u.%u", tenths / 10, tenths % 10);
}

struct phrase number_format_hundredths(uint32_t ticks)
{
    return text_format("%u.%02u", (unsigned)(ticks / TICKS_PER_SECOND),
                       (unsigned)(ticks % TICKS_PER_SECOND * 100 / TICKS_PER_SECOND));
}

struct phrase number_format_clock(uint32_t ticks)
{
    unsigned seconds = ticks / TICKS_PER_SECOND;
    return text_format("%u:%02u", seconds / 60, seconds % 60);
}
