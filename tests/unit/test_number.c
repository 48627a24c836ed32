#include "unit.h"

#include "shopd/sheet/number.h"

static int64_t cents(const char *text, char decimal_mark)
{
    int64_t units;
    return number_parse(text, 2, decimal_mark, &units) ? ABSENT : units;
}

TEST(a_number_that_can_mean_one_thing_is_read)
{
    const char *const SPELLINGS[] = {"1299.5",  "1299,50",       "1,299.50", "1.299,50",
                                     "1 299,5", "1\u00a0299,50", "1'299.50", "+1299.500000",
                                     "01299.5", "１２９９.５０"};
    for (size_t i = 0; i < COUNT_OF(SPELLINGS); i++)
        assert_int_equal(cents(SPELLINGS[i], 0), 129950);
    assert_int_equal(cents("1,000,000", 0), 100000000);
    assert_int_equal(cents("1,00,000.00", 0), 10000000);
    assert_int_equal(cents("0.290", 0), 29);
    assert_int_equal(cents(".5", 0), 50);
}

TEST(a_lone_mark_before_three_digits_needs_the_files_convention)
{
    assert_int_equal(cents("1,200", 0), ABSENT);
    assert_int_equal(cents("1,200", '.'), 120000);
    assert_int_equal(cents("1,200", ','), 120);
}

TEST(anything_else_is_refused)
{
    const char *const CASES[] = {"",    ".",     "-1",      "1e3", "12.345,6.7", "1,2,3",
                                 "1 2", "0.001", "1,29.00", "12%", "NaN",        "99999999999999999999"};
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        assert_int_equal(cents(CASES[i], '.'), ABSENT);
}

TEST(any_amount_survives_a_round_trip)
{
    uint64_t seed = 3;
    for (int i = 0; i < 5000; i++) {
        int decimals = i % 4;
        int64_t amount = (int64_t)((next_random(&seed) % 10000000000) >> (i % 32)), parsed;
        assert_null(number_parse(number_format(arena, amount, decimals), decimals, '.', &parsed));
        assert_int_equal(parsed, amount);
    }
}

TEST(only_the_shops_own_currency_is_dropped)
{
    assert_string_equal(number_without_currency(arena, "¥ 12", "CNY"), "12");
    assert_string_equal(number_without_currency(arena, "12,50\u00a0€", "EUR"), "12,50");
    assert_string_equal(number_without_currency(arena, "USD 3", "USD"), "3");
    assert_string_equal(number_without_currency(arena, "$12", "CNY"), "$12");
}

RUN_TESTS(CASE(a_number_that_can_mean_one_thing_is_read),
          CASE(a_lone_mark_before_three_digits_needs_the_files_convention), CASE(anything_else_is_refused),
          CASE(any_amount_survives_a_round_trip), CASE(only_the_shops_own_currency_is_dropped))
