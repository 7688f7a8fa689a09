#include <math.h>

#include "base/angle.h"
#include "base/hash.h"
#include "base/number.h"
#include "base/sparse.h"
#include "support.h"

START_TEST(sine_and_cosine_match_libm)
{
    for (fixed degrees = FIXED(-720); degrees <= FIXED(720); degrees += 997) {
        double radians = to_real(degrees) * M_PI / 180;
        EXPECT(fabs(to_real(angle_sin(degrees)) - sin(radians)) < 0.00002, "sin %d", degrees);
        EXPECT(fabs(to_real(angle_cos(degrees)) - cos(radians)) < 0.00002, "cos %d", degrees);
        EXPECT(angle_sin(-degrees) == -angle_sin(degrees), "mirror of %d", degrees);
    }
    ck_assert_int_eq(angle_sin(FIXED(90)), FIXED_ONE);
    ck_assert_int_eq(angle_cos(FIXED(90)), 0);
}
END_TEST

START_TEST(root_is_the_floor_of_the_true_root)
{
    struct rng rng = {1};
    for (int i = 0; i < 200000; i++) {
        int64_t square = i < 5000 ? i : (int64_t)(rng_next(&rng) >> (2 + i % 60));
        int64_t root = fixed_root(square);
        EXPECT(root * root <= square && (root + 1) * (root + 1) > square, "root of %lld",
               (long long)square);
    }
}
END_TEST

START_TEST(vectors_match_libm_at_every_scale)
{
    struct rng rng = {2};
    for (int i = 0; i < 50000; i++) {
        fixed reach = 1 << (1 + i % 28);
        struct vec v = {rng_between(&rng, 1, reach), 0};
        v.y = rng_between(&rng, -reach, reach);
        double length = hypot(to_real(v.x), to_real(v.y));
        EXPECT(fabs(to_real(vec_length(v)) - length) < 0.00002, "length of %d %d", v.x, v.y);
        EXPECT(fabs(to_real(vec_unit(v).y) - to_real(v.y) / length) < 0.0001, "unit %d %d", v.x,
               v.y);
    }
    ck_assert_int_eq(fixed_mul(-3, FIXED_HALF), -fixed_mul(3, FIXED_HALF));
}
END_TEST

START_TEST(generator_and_hash_keep_their_published_values)
{
    struct rng rng = {0};
    ck_assert_uint_eq(rng_next(&rng), UINT64_C(0xe220a8397b1dcdaf));
    ck_assert_uint_eq(hash_bytes(HASH_START, "a", 1), UINT64_C(0xaf63dc4c8601ec8c));
    int counts[6] = {0};
    for (int i = 0; i < 60000; i++)
        counts[rng_between(&rng, -2, 3) + 2]++;
    for (size_t i = 0; i < COUNT_OF(counts); i++)
        ck_assert_int_lt(abs(counts[i] - 10000), 400);
}
END_TEST

START_TEST(decimals_read_back_exactly)
{
    struct rng rng = {3};
    for (int i = 0; i < 50000; i++) {
        fixed value = rng_between(&rng, INT32_MIN, INT32_MAX) / (1 << i % 24);
        struct phrase text = number_format_fixed(value);
        fixed back = 0;
        EXPECT(number_parse_fixed(text.text, INT32_MIN, INT32_MAX, &back) == NUMBER_OK &&
                   back == value && fabs(strtod(text.text, NULL) - to_real(value)) < 0.00001,
               "%d as %s", value, text.text);
    }
    ck_assert_str_eq(number_format_fixed(FIXED_RATIO(3, 10)).text, "0.3");
}
END_TEST

START_TEST(numbers_read_as_people_write_them)
{
    static const struct {
        const char *text;
        enum number_status status;
        int32_t value;
    } cases[] = {
        {"20.0", NUMBER_OK, 20},
        {"20,00", NUMBER_OK, 20},
        {"+007", NUMBER_OK, 7},
        {"2E+01", NUMBER_OK, 20},
        {"20.000", NUMBER_OK, 20},
        {"5,000", NUMBER_AMBIGUOUS, 0},
        {"5.000", NUMBER_AMBIGUOUS, 0},
        {"2.5", NUMBER_NOT_WHOLE, 0},
        {"", NUMBER_MALFORMED, 0},
        {"1 2", NUMBER_MALFORMED, 0},
        {"0x10", NUMBER_MALFORMED, 0},
        {"nan", NUMBER_MALFORMED, 0},
        {"-1", NUMBER_OUT_OF_RANGE, 0},
        {"4294967297", NUMBER_OUT_OF_RANGE, 0},
        {"9e999", NUMBER_OUT_OF_RANGE, 0},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        int32_t value = 0;
        ck_assert_msg(number_parse_int(cases[i].text, 0, 9999, &value) == cases[i].status, "%s",
                      cases[i].text);
        ck_assert_int_eq(value, cases[i].value);
    }
}
END_TEST

START_TEST(messages_name_the_cell_and_carry_no_escapes)
{
    struct diagnostics diag = {0};
    diag_error(&diag, (struct location){"a\033[2J", 7, 28, true}, "%s",
               "\xc2\x9b%n \xff caf\xc3\xa9");
    ck_assert_str_eq(diag_text(&diag), "a?[2J:7:28: error: cell AB7: ?%n ? caf\xc3\xa9\n");
    ck_assert_int_eq(text_to_ascii(0xe9), 'e');
    ck_assert_int_eq(text_to_ascii(0x17e), 'z');
    diag_free(&diag);
}
END_TEST

START_TEST(plain_formats_agree_with_printf)
{
    char long_text[200] = "";
    memset(long_text, 'x', sizeof long_text - 1);
    ck_assert_str_eq(text_format("%d,%d %c%s.", INT32_MIN, 0, 'a', "bc").text,
                     "-2147483648,0 abc.");
    ck_assert_str_eq(text_format("a%cb", 0).text, "a");
    ck_assert_str_eq(text_format("%d%% %02d", 5, 7).text, "5% 07");
    ck_assert_uint_eq(strlen(text_format("%s%d", long_text, 1).text), sizeof(struct phrase) - 1);
}
END_TEST

START_TEST(a_sparse_copy_restores_every_byte)
{
    char block[1001] = {1, [500] = 2, [1000] = 3};
    char restored[sizeof block];
    memset(restored, 9, sizeof restored);
    struct sparse *sparse = sparse_copy(block, sizeof block);
    sparse_restore(sparse, restored, sizeof restored);
    ck_assert_mem_eq(restored, block, sizeof block);
    free(sparse);
}
END_TEST

SUITE(base, sine_and_cosine_match_libm, root_is_the_floor_of_the_true_root,
      vectors_match_libm_at_every_scale, generator_and_hash_keep_their_published_values,
      plain_formats_agree_with_printf, a_sparse_copy_restores_every_byte,
      decimals_read_back_exactly, numbers_read_as_people_write_them,
      messages_name_the_cell_and_carry_no_escapes)
