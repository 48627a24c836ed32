#include "unit.h"

#include "../../src/group/discount.h"
#include "shopd/catalog/stock.h"

static int64_t priced(const char *kind, int64_t number, int64_t minimum, int64_t original)
{
    return discount_apply(&(struct discount){kind, number, minimum, number, number}, original);
}

TEST(each_kind_gives_its_price)
{
    assert_int_equal(priced("amount_off", 200, 0, 1000), 800);
    assert_int_equal(priced("threshold", 200, 1000, 1000), 800);
    assert_int_equal(priced("threshold", 200, 1001, 1000), 1000);
    assert_int_equal(priced("fixed_price", 990, 0, 1000), 990);
    assert_int_equal(priced("percent_off", 50, 0, 999), 500);
    assert_int_equal(priced("percent_off", 15, 0, 1010), 859);
    assert_int_equal(priced("percent_off", 15, 0, 1009), 858);
}

TEST(any_price_is_between_1_and_the_original_and_follows_both_numbers)
{
    const char *const KINDS[] = {"amount_off", "threshold", "percent_off", "fixed_price"};
    uint64_t seed = 4;
    for (int i = 0; i < 200000; i++) {
        const char *kind = KINDS[i % 4];
        int64_t scale = (PRICE_MAX >> next_random(&seed) % 33) + 1,
                original = 1 + (int64_t)(next_random(&seed) % scale);
        int64_t number = (int64_t)(next_random(&seed) % (i % 4 == 2 ? 100 : scale)),
                minimum = (int64_t)(next_random(&seed) % scale);
        int64_t price = priced(kind, number, minimum, original),
                with_more = priced(kind, number + 1, minimum, original);
        assert_in_range(price, 1, original);
        assert_true(i % 4 == 3 ? with_more >= price : with_more <= price);
        if (i % 4 == 2 && price > 1) /* within half a unit, and up on a tie */
            assert_in_range(price * 100 - original * (100 - number) + 49, 0, 99);
    }
}

RUN_TESTS(CASE(each_kind_gives_its_price),
          CASE(any_price_is_between_1_and_the_original_and_follows_both_numbers))
