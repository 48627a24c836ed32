#include "unit.h"

#include "shopd/timer/heap.h"

enum { TIMERS = 300, STEPS = 50000 };

TEST(heap_agrees_with_a_plain_array)
{
    struct heap heap = {0};
    struct id ids[TIMERS];
    int64_t due[TIMERS];
    for (size_t i = 0; i < TIMERS; i++) {
        ids[i] = id_new();
        due[i] = ABSENT;
    }
    uint64_t seed = 1;
    for (int step = 0; step < STEPS; step++) {
        size_t chosen = next_random(&seed) % TIMERS;
        due[chosen] = next_random(&seed) % 3 ? (int64_t)(next_random(&seed) % 500) : ABSENT;
        if (due[chosen] == ABSENT)
            heap_remove(&heap, ids[chosen]);
        else
            heap_set(&heap, (struct timer){ids[chosen], due[chosen], NULL});

        int64_t earliest = INT64_MAX;
        size_t count = 0;
        for (size_t i = 0; i < TIMERS; i++) {
            count += due[i] != ABSENT;
            earliest = due[i] == ABSENT ? earliest : smaller(earliest, due[i]);
        }
        assert_int_equal(heap.count, count);
        assert_int_equal(heap_has(&heap, ids[chosen]), due[chosen] != ABSENT);
        assert_int_equal(count ? heap_first(&heap)->due_ms : INT64_MAX, earliest);
    }
    for (int64_t last = 0; heap_first(&heap); heap_remove(&heap, heap_first(&heap)->id)) {
        assert_true(heap_first(&heap)->due_ms >= last);
        last = heap_first(&heap)->due_ms;
    }
    heap_clear(&heap);
}

RUN_TESTS(CASE(heap_agrees_with_a_plain_array))
