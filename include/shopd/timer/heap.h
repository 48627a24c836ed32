/* A binary min-heap of timers, with a table by id so that one can be moved or removed in O(log n).
 * Not thread-safe. `{0}` is empty. */
#pragma once

#include "shopd/core/id.h"

struct timer {
    struct id id;
    int64_t due_ms;
    const void *kind;
};

struct heap {
    struct heap_node **nodes, *by_id;
    size_t count, capacity;
};

void heap_set(struct heap *heap, struct timer timer); /* adds it, or moves the one with its id */
bool heap_has(const struct heap *heap, struct id id);
void heap_remove(struct heap *heap, struct id id);
const struct timer *heap_first(const struct heap *heap); /* NULL when empty; valid until the next change */
void heap_clear(struct heap *heap);
