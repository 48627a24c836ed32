#include "shopd/store/lane.h"

#include "finisher.h"
#include "shopd/core/metrics.h"
#include "shopd/core/pulse.h"
#include "shopd/core/thread.h"

#include <stdlib.h>
#include <utlist.h>

enum {
    JOB_WAIT_MS_MAX = 4000,
    SKIPPING_MS = 1000,
    DEFERRED_PAUSE_MS = 5,
};

static const int64_t BATCH_BOUNDS[] = {1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 0};
static const struct metric BATCH_SIZE = {
    "shopd_batch_size", METRIC_HISTOGRAM, "Jobs in a transaction", {"lane"}, BATCH_BOUNDS};
static const struct metric BATCH_DURATION = {
    "shopd_batch_duration_seconds", METRIC_HISTOGRAM, "The time that a transaction took", {"lane"}};
static const struct metric DEPTH = {
    "shopd_queue_depth", METRIC_GAUGE, "Jobs that wait for a transaction", {"lane"}};
static const struct metric CAPACITY = {
    "shopd_queue_capacity", METRIC_GAUGE, "How many jobs may wait", {"lane"}};

struct lane {
    struct lane_spec spec;
    struct finisher *finisher; /* of a lane that batches */
    pthread_t *threads;
    struct monitor monitor; /* guards the rest */
    struct job *queue;
    size_t queued, idle_threads;
    bool stopping;
};

/* One thread's state. */
struct runner {
    struct lane *lane;
    struct db *db;
    struct list batch;
    struct job *deferred;
    int64_t skip_until_ms;
};

static void finish(struct job *job, const struct problem *problem)
{
    job->problem = problem;
    job->done(&job, 1);
}

void free_jobs(struct job **jobs, size_t count)
{
    for (size_t i = 0; i < count; i++)
        free(jobs[i]->owner);
}

void lane_submit(struct lane *lane, struct job *job)
{
    job->give_up_ms = clock_steady_ms() + JOB_WAIT_MS_MAX;
    monitor_enter(&lane->monitor);
    bool accepted = lane->queued < lane->spec.queue_max;
    bool needs_waking = accepted && lane->queued < lane->idle_threads;
    if (accepted) {
        DL_APPEND(lane->queue, job);
        lane->queued++;
    }
    monitor_leave(&lane->monitor);
    if (needs_waking)
        monitor_wake_one(&lane->monitor);
    if (!accepted)
        finish(job, &ERR_BUSY);
}

static const struct problem *work_on_batch(struct db *db, void *context)
{
    struct runner *runner = context;
    LIST_EACH (struct job, job, &runner->batch) {
        job->problem = NULL;
        job->deferred = false;
    }
    return runner->lane->spec.work(db, &runner->batch, runner->lane->spec.context);
}

static const struct problem *transact(struct runner *runner, struct aftermath *aftermath)
{
    const struct lane_spec *spec = &runner->lane->spec;
    pulse_beat(spec->name, spec->batch_max > 1 ? PULSE_STORE_MS : HOUR_MS); /* a task may be bulk work */
    int64_t began_us = clock_steady_us();
    const struct problem *problem = db_transact(runner->db, work_on_batch, runner, aftermath);
    RECORD(&BATCH_DURATION, clock_steady_us() - began_us, spec->name);
    RECORD(&BATCH_SIZE, (int64_t)runner->batch.count, spec->name);
    return problem;
}

static void run_batch(struct runner *runner, void **jobs, size_t count)
{
    runner->batch = (struct list){.items = jobs, .count = count};
    db_set_skipping(runner->db,
                    runner->lane->spec.batch_max > 1 && clock_steady_ms() < runner->skip_until_ms);
    struct aftermath aftermath;
    const struct problem *problem = transact(runner, &aftermath);
    if ((problem == &ERR_INTERNAL || problem == &ERR_CONFLICTING) && count > 1) {
        arena_free(aftermath.arena);
        run_batch(runner, jobs, count / 2);
        run_batch(runner, jobs + count / 2, count - count / 2);
        return;
    }
    if (problem == &ERR_BUSY)
        runner->skip_until_ms = clock_steady_ms() + SKIPPING_MS;
    struct finished *finished = finished_new(aftermath, count);
    LIST_EACH (struct job, job, &runner->batch) {
        if (problem == &ERR_BUSY || (!problem && job->deferred)) {
            DL_APPEND(runner->deferred, job);
            continue;
        }
        if (problem)
            job->problem = problem;
        finished->jobs[finished->count++] = job;
    }
    finisher_take(runner->lane->finisher, finished);
}

/* Deferred jobs rejoin at the back, so that jobs behind a locked row cannot crowd out the others. */
static void requeue_deferred(struct runner *runner)
{
    struct lane *lane = runner->lane;
    if (!lane->queue && db_is_skipping(runner->db)) {
        lane->idle_threads++;
        monitor_wait(&lane->monitor, DEFERRED_PAUSE_MS);
        lane->idle_threads--;
    }
    for (struct job *job = runner->deferred; job; job = job->next)
        lane->queued++;
    DL_CONCAT(lane->queue, runner->deferred);
    runner->deferred = NULL;
}

/* Returns 0 once the lane is stopped and empty. */
static size_t take_jobs(struct runner *runner, void **jobs)
{
    struct lane *lane = runner->lane;
    size_t count = 0;
    pulse_rest();
    monitor_enter(&lane->monitor);
    if (runner->deferred)
        requeue_deferred(runner);
    lane->idle_threads++;
    while (!lane->queue && !lane->stopping)
        monitor_wait(&lane->monitor, HOUR_MS);
    lane->idle_threads--;
    for (struct job *job; count < lane->spec.batch_max && (job = lane->queue);) {
        DL_DELETE(lane->queue, job);
        jobs[count++] = job;
    }
    lane->queued -= count;
    monitor_leave(&lane->monitor);
    return count;
}

static size_t drop_overdue(void **jobs, size_t count)
{
    int64_t now_ms = clock_steady_ms();
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        struct job *job = jobs[i];
        if (now_ms < job->give_up_ms)
            jobs[kept++] = job;
        else
            finish(job, &ERR_BUSY);
    }
    return kept;
}

static void *serve(void *argument)
{
    struct lane *lane = argument;
    struct runner runner = {.lane = lane, .db = db_open(lane->spec.db)};
    void **jobs = allocate(lane->spec.batch_max * sizeof *jobs);
    for (size_t count; (count = take_jobs(&runner, jobs));)
        if ((count = drop_overdue(jobs, count)))
            run_batch(&runner, jobs, count);
    free(jobs);
    db_close(runner.db);
    return NULL;
}

static void sample_queue(void *context)
{
    struct lane *lane = context;
    monitor_enter(&lane->monitor);
    size_t queued = lane->queued;
    monitor_leave(&lane->monitor);
    RECORD(&DEPTH, (int64_t)queued, lane->spec.name);
    RECORD(&CAPACITY, (int64_t)lane->spec.queue_max, lane->spec.name);
}

struct lane *lane_start(struct lane_spec spec)
{
    struct lane *lane = allocate(sizeof *lane);
    *lane = (struct lane){spec, spec.batch_max > 1 ? finisher_start(spec.name) : NULL,
                          allocate(spec.threads * sizeof(pthread_t)), .monitor = MONITOR_NEW};
    for (size_t i = 0; i < spec.threads; i++)
        lane->threads[i] = thread_start(spec.name, serve, lane);
    metrics_add_sampler(sample_queue, lane);
    return lane;
}

void lane_stop(struct lane *lane)
{
    metrics_remove_samplers(lane);
    monitor_enter(&lane->monitor);
    lane->stopping = true;
    monitor_wake_all(&lane->monitor);
    monitor_leave(&lane->monitor);
    for (size_t i = 0; i < lane->spec.threads; i++)
        pthread_join(lane->threads[i], NULL);
    if (lane->finisher)
        finisher_stop(lane->finisher);
    free(lane->threads);
    free(lane);
}
