#include "unit.h"

#include "shopd/http/limiter.h"

TEST(a_bucket_allows_its_burst_and_then_its_rate)
{
    struct limiter *limiter = limiter_new();
    limiter_set(limiter, 10, 5);
    for (int i = 0; i < 5; i++)
        assert_int_equal(limiter_take(limiter, "a", 1, 1, 1000), 0);
    assert_int_equal(limiter_take(limiter, "a", 1, 1, 1000), 100);
    assert_int_equal(limiter_take(limiter, "a", 1, 2, 1150), 50);
    assert_int_equal(limiter_take(limiter, "a", 1, 2, 1200), 0);
    assert_int_equal(limiter_take(limiter, "a", 1, 99, 9000), 0);
    assert_int_equal(limiter_take(limiter, "a", 1, 1, 9000), 100);
    limiter_free(limiter);
}

TEST(a_crowd_neither_frees_an_abuser_nor_pays_for_one)
{
    struct limiter *limiter = limiter_new();
    limiter_set(limiter, 10, 40);
    while (limiter_take(limiter, "abuser", 6, 1, 1000) == 0)
        continue;
    int refused = 0;
    for (int buyer = 0; buyer < 1000000; buyer++)
        refused += limiter_take(limiter, &buyer, sizeof buyer, 1, 1000) != 0;
    assert_in_range(refused, 0, 1); /* one in four billion shares both slot and tag */
    assert_int_equal(limiter_take(limiter, "abuser", 6, 1, 1000), 100);
    limiter_free(limiter);
}

RUN_TESTS(CASE(a_bucket_allows_its_burst_and_then_its_rate),
          CASE(a_crowd_neither_frees_an_abuser_nor_pays_for_one))
