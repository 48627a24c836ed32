#include "unit.h"

#include "../../src/flash/slot.h"
#include "shopd/core/clock.h"

#include <stdlib.h>
#include <time.h>

static void check(const char *zone, int64_t hours, const char *within, const char *start, int64_t minutes,
                  const char *local)
{
    int64_t within_ms, start_ms;
    assert_true(time_parse(within, &within_ms));
    assert_true(time_parse(start, &start_ms));
    setenv("TZ", zone, true);
    tzset();
    struct slot slot = slot_around(within_ms, hours);
    assert_int_equal(slot.starts_at, start_ms);
    assert_int_equal(slot.ends_at, start_ms + minutes * MINUTE_MS);
    assert_string_equal(slot.local_start, local);
}

TEST(slots_follow_the_shops_wall_clock)
{
    check("Asia/Shanghai", 2, "2027-01-02T15:59:59.999+08:00", "2027-01-02T14:00:00+08:00", 120,
          "2027-01-02 14:00");
    check("Asia/Kathmandu", 2, "2027-01-02T00:00:00+05:45", "2027-01-02T00:00:00+05:45", 120,
          "2027-01-02 00:00");
    check("America/Los_Angeles", 2, "2027-01-03T07:59:00Z", "2027-01-02T22:00:00-08:00", 120,
          "2027-01-02 22:00");
    check("UTC", 5, "2027-01-02T23:00:00Z", "2027-01-02T20:00:00Z", 240, "2027-01-02 20:00");
}

TEST(a_slot_shrinks_and_grows_when_the_clocks_change)
{
    check("America/New_York", 2, "2027-03-14T03:30:00-04:00", "2027-03-14T03:00:00-04:00", 60,
          "2027-03-14 03:00");
    check("America/New_York", 2, "2027-11-07T01:30:00-05:00", "2027-11-07T00:00:00-04:00", 180,
          "2027-11-07 00:00");
    check("Europe/Berlin", 24, "2027-10-31T12:00:00Z", "2027-10-31T00:00:00+02:00", 25 * 60,
          "2027-10-31 00:00");
}

RUN_TESTS(CASE(slots_follow_the_shops_wall_clock), CASE(a_slot_shrinks_and_grows_when_the_clocks_change))
