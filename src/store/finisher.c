#include "finisher.h"

#include "shopd/core/pulse.h"
#include "shopd/core/thread.h"

#include <stdlib.h>
#include <utlist.h>

enum { BATCHES_WAITING_MAX = 8 };

struct finisher {
    pthread_t thread;
    struct monitor monitor; /* guards the rest */
    struct finished *queue;
    size_t queued;
    bool stopping;
};

struct finished *finished_new(struct aftermath aftermath, size_t jobs_max)
{
    struct finished *batch = arena_alloc(aftermath.arena, sizeof *batch + jobs_max * sizeof(struct job *));
    batch->aftermath = aftermath;
    return batch;
}

static void finish(struct finished *batch)
{
    hooks_call(&batch->aftermath.after_commit);
    for (size_t first = 0, end = 0; first < batch->count; first = end) {
        while (end < batch->count && batch->jobs[end]->done == batch->jobs[first]->done)
            end++;
        batch->jobs[first]->done(batch->jobs + first, end - first);
    }
    hooks_call(&batch->aftermath.afterwards);
    arena_free(batch->aftermath.arena);
}

void finisher_take(struct finisher *finisher, struct finished *batch)
{
    if (!finisher) {
        finish(batch);
        return;
    }
    monitor_enter(&finisher->monitor);
    while (finisher->queued == BATCHES_WAITING_MAX)
        monitor_wait(&finisher->monitor, HOUR_MS);
    DL_APPEND(finisher->queue, batch);
    finisher->queued++;
    monitor_leave(&finisher->monitor);
    monitor_wake_all(&finisher->monitor);
}

/* NULL once it is stopped and empty. */
static struct finished *next_batch(struct finisher *finisher)
{
    monitor_enter(&finisher->monitor);
    while (!finisher->queue && !finisher->stopping)
        monitor_wait(&finisher->monitor, HOUR_MS);
    struct finished *batch = finisher->queue;
    if (batch) {
        DL_DELETE(finisher->queue, batch);
        finisher->queued--;
        monitor_wake_all(&finisher->monitor);
    }
    monitor_leave(&finisher->monitor);
    return batch;
}

static void *run(void *finisher)
{
    for (struct finished *batch; (batch = next_batch(finisher));) {
        pulse_beat("finisher", PULSE_STORE_MS);
        finish(batch);
        pulse_rest();
    }
    return NULL;
}

struct finisher *finisher_start(const char *name)
{
    struct finisher *finisher = allocate(sizeof *finisher);
    finisher->monitor = MONITOR_NEW;
    finisher->thread = thread_start(name, run, finisher);
    return finisher;
}

void finisher_stop(struct finisher *finisher)
{
    monitor_enter(&finisher->monitor);
    finisher->stopping = true;
    monitor_wake_all(&finisher->monitor);
    monitor_leave(&finisher->monitor);
    pthread_join(finisher->thread, NULL);
    free(finisher);
}
