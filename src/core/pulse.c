#include "shopd/core/pulse.h"

#include <stdatomic.h>

struct pulse {
    const char *thread_name;
    struct pulse *next;
    _Atomic int64_t due_ms;
};

static struct pulse *_Atomic pulses; /* only grows */
static _Thread_local struct pulse *own_pulse;

void pulse_beat(const char *thread_name, int64_t next_within_ms)
{
    if (!own_pulse) {
        own_pulse = allocate(sizeof *own_pulse);
        *own_pulse = (struct pulse){thread_name, pulses, INT64_MAX};
        while (!atomic_compare_exchange_weak(&pulses, &own_pulse->next, own_pulse))
            continue;
    }
    atomic_store_explicit(&own_pulse->due_ms, clock_steady_ms() + next_within_ms, memory_order_relaxed);
}

void pulse_rest(void)
{
    if (own_pulse)
        atomic_store_explicit(&own_pulse->due_ms, INT64_MAX, memory_order_relaxed);
}

const char *pulse_find_overdue(void)
{
    int64_t now_ms = clock_steady_ms();
    for (const struct pulse *pulse = pulses; pulse; pulse = pulse->next)
        if (pulse->due_ms < now_ms)
            return pulse->thread_name;
    return NULL;
}
