#include "slot.h"

#include "shopd/core/clock.h"

#include <time.h>

#define STEP_MS (15 * MINUTE_MS) /* every zone's offset is a multiple of this */

static struct tm local_time(int64_t time_ms)
{
    struct tm parts;
    return *localtime_r(&(time_t){time_ms / SECOND_MS}, &parts);
}

static int64_t slot_name(int64_t time_ms, int64_t slot_hours)
{
    struct tm parts = local_time(time_ms);
    return parts.tm_yday * 24 + parts.tm_hour / slot_hours;
}

/* Walking real time needs no arithmetic on local times that occur twice or not at all. */
struct slot slot_around(int64_t time_ms, int64_t slot_hours)
{
    int64_t name = slot_name(time_ms, slot_hours), step_start = time_ms - time_ms % STEP_MS;
    struct slot slot = {step_start, step_start, ""};
    while (slot.starts_at > 0 && slot_name(slot.starts_at - STEP_MS, slot_hours) == name)
        slot.starts_at -= STEP_MS;
    while (slot_name(slot.ends_at, slot_hours) == name)
        slot.ends_at += STEP_MS;
    struct tm start = local_time(slot.starts_at);
    strftime(slot.local_start, sizeof slot.local_start, "%F %R", &start);
    return slot;
}
