#include "shopd/timer/delay.h"

#include "mirror.h"
#include "shopd/core/log.h"
#include "shopd/core/metrics.h"
#include "shopd/core/pulse.h"
#include "shopd/core/thread.h"
#include "shopd/store/chore.h"
#include "shopd/timer/heap.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    KINDS_MAX = 8,
    HEAP_TIMERS_MAX = 250000,
    SWEEP_TIMERS_MAX = 100000, /* may enter a full heap, as they are the most urgent */
    BACKLOG_MIN = 5000,
    SWEEP_PERIOD_MS = 1000,
    SWEEP_AHEAD_MS = 1500, /* more than a period, so that swept timers fire on time too */
};
#define HORIZON_MS HOUR_MS

static const struct metric LATENESS = {"shopd_timer_lateness_seconds",
                                       METRIC_HISTOGRAM,
                                       "From a deadline to its firing; one whose work fails fires again",
                                       {"kind"}};
static const struct metric ARMED = {"shopd_timers", METRIC_GAUGE, "Timers in the heap"};

struct delay_queue {
    const char *postgres_url;
    const struct deadline_kind *kinds[KINDS_MAX];
    size_t kind_count;
    struct mirror *mirror;
    struct chore *sweep;
    pthread_t thread;
    struct monitor monitor; /* guards the rest */
    struct heap heap;
    bool stopping;
};

struct delay_queue *delay_new(struct redis *redis, const char *postgres_url)
{
    struct delay_queue *queue = allocate(sizeof *queue);
    *queue = (struct delay_queue){postgres_url, .mirror = mirror_start(redis), .monitor = MONITOR_NEW};
    return queue;
}

void delay_add_kind(struct delay_queue *queue, const struct deadline_kind *kind)
{
    REQUIRE(queue->kind_count < KINDS_MAX);
    queue->kinds[queue->kind_count++] = kind;
}

/* False if the heap has no room for it. */
static bool arm(struct delay_queue *queue, struct timer timer, size_t timers_max)
{
    monitor_enter(&queue->monitor);
    bool fits = timer.due_ms == ABSENT || queue->heap.count < timers_max || heap_has(&queue->heap, timer.id);
    if (timer.due_ms == ABSENT) {
        heap_remove(&queue->heap, timer.id);
    } else if (fits) {
        const struct timer *first = heap_first(&queue->heap);
        if (!first || timer.due_ms < first->due_ms)
            monitor_wake_one(&queue->monitor);
        heap_set(&queue->heap, timer);
    }
    monitor_leave(&queue->monitor);
    return fits;
}

void delay_set(struct delay_queue *queue, const struct deadline_kind *kind, struct id id, int64_t due_ms)
{
    if (due_ms > clock_now_ms() + HORIZON_MS)
        due_ms = ABSENT;
    if (arm(queue, (struct timer){id, due_ms, kind}, HEAP_TIMERS_MAX))
        mirror_set(queue->mirror, kind->name, id, due_ms);
}

static void restore(void *context, const char *kind_name, struct id id, int64_t due_ms)
{
    struct delay_queue *queue = context;
    for (size_t i = 0; i < queue->kind_count; i++)
        if (strcmp(queue->kinds[i]->name, kind_name) == 0)
            arm(queue, (struct timer){id, larger(due_ms, 0), queue->kinds[i]}, HEAP_TIMERS_MAX);
}

static const struct problem *sweep(struct db *db, void *context)
{
    struct delay_queue *queue = context;
    struct rows *due[KINDS_MAX];
    size_t kind_count = queue->kind_count;
    for (size_t i = 0; i < kind_count; i++)
        due[i] = DB_QUERY(db, queue->kinds[i]->sweep, db_time(clock_now_ms() + SWEEP_AHEAD_MS),
                          db_int(queue->kinds[i]->unfinished < BACKLOG_MIN ? SWEEP_TIMERS_MAX : 0));
    for (size_t i = 0; i < kind_count; i++)
        while (rows_next(due[i]))
            arm(queue, (struct timer){row_id(due[i], "id"), row_time(due[i], "due_at"), queue->kinds[i]},
                HEAP_TIMERS_MAX + SWEEP_TIMERS_MAX);
    return NULL;
}

static void *fire_timers(void *argument)
{
    struct delay_queue *queue = argument;
    monitor_enter(&queue->monitor);
    while (!queue->stopping) {
        pulse_beat("timers", MINUTE_MS);
        const struct timer *first = heap_first(&queue->heap);
        int64_t wait_ms = first ? first->due_ms - clock_now_ms() : SECOND_MS;
        if (!first || wait_ms > 0) {
            monitor_wait(&queue->monitor, smaller(wait_ms, SECOND_MS)); /* the wall clock may be stepped */
            continue;
        }
        struct id id = first->id;
        const struct deadline_kind *kind = first->kind;
        heap_remove(&queue->heap, id);
        monitor_leave(&queue->monitor);
        RECORD(&LATENESS, -wait_ms * MILLISECOND_US, kind->name);
        kind->fire(kind->context, id);
        monitor_enter(&queue->monitor);
    }
    monitor_leave(&queue->monitor);
    pulse_rest();
    return NULL;
}

static void sample_heap(void *context)
{
    struct delay_queue *queue = context;
    monitor_enter(&queue->monitor);
    size_t count = queue->heap.count;
    monitor_leave(&queue->monitor);
    RECORD(&ARMED, (int64_t)count);
}

void delay_start(struct delay_queue *queue)
{
    mirror_read(queue->mirror, HEAP_TIMERS_MAX, restore, queue);
    char count[24];
    snprintf(count, sizeof count, "%zu", queue->heap.count);
    LOG(LOG_INFO, "timers restored from Redis", "count", count);
    metrics_add_sampler(sample_heap, queue);
    queue->thread = thread_start("timers", fire_timers, queue);
    queue->sweep = chore_start("sweep", queue->postgres_url, SWEEP_PERIOD_MS, sweep, queue);
}

void delay_stop(struct delay_queue *queue)
{
    metrics_remove_samplers(queue);
    chore_stop(queue->sweep);
    monitor_enter(&queue->monitor);
    queue->stopping = true;
    monitor_wake_one(&queue->monitor);
    monitor_leave(&queue->monitor);
    pthread_join(queue->thread, NULL);
}

void delay_free(struct delay_queue *queue)
{
    mirror_stop(queue->mirror);
    heap_clear(&queue->heap);
    free(queue);
}
