/* The delay queue, for every kind of deadline.
 *
 * A min-heap fires the timers of the next hour. A Redis zset mirrors it, and the heap is rebuilt from the
 * zset at start-up. Behind both, a sweep reads from PostgreSQL what is about to fall due, which covers later
 * timers, a full heap, a lost zset and a dead peer. A timer may fire twice, or for something that has moved
 * on, so firing must check the row against PostgreSQL's clock. */
#pragma once

#include "shopd/store/db.h"
#include "shopd/store/redis.h"

#include <stdatomic.h>

struct deadline_kind {
    const char *name;
    const struct statement *sweep; /* id and due_at of up to $2 rows due before $1, earliest first */
    /* Must not block. If its work fails, the sweep fires it again. */
    void (*fire)(void *context, struct id id);
    void *context;

    /* Optional: how many have fired and wait for their work. A sweep would only fire a backlog again. */
    atomic_int unfinished;
};

struct delay_queue *delay_new(struct redis *redis, const char *postgres_url);
void delay_add_kind(struct delay_queue *queue, const struct deadline_kind *kind); /* before delay_start */
void delay_start(struct delay_queue *queue);
void delay_stop(struct delay_queue *queue); /* nothing fires after this; timers can still be set */
void delay_free(struct delay_queue *queue);

/* Sets, moves or, with ABSENT, removes the timer of `id`. Call it after the commit. */
void delay_set(struct delay_queue *queue, const struct deadline_kind *kind, struct id id, int64_t due_ms);
