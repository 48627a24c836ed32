/* The channel's time slots. They follow the shop's wall clock from midnight, so on the day that the clocks
 * change, one is shorter or longer. */
#pragma once

#include "shopd/core/base.h"

struct slot {
    int64_t starts_at, ends_at;
    char local_start[sizeof "2027-01-02 14:00"];
};

struct slot slot_around(int64_t time_ms, int64_t slot_hours); /* in the process's time zone */
