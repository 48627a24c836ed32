#include "shopd/store/lane.h"

#include "finisher.h"
#include "shopd/core/metrics.h"
#include "shopd/core/pulse.h"
#include "shopd/core/thread.h"

#include <stdlib.h>
#include <utlist.h>

enum {
    BATCH_MAX = 512,
    BATCH_LOCK_WAIT_MS = 50,
    JOB_WAIT_MS_MAX = 4000,
    SKIPPING_MS = 1000,
    DEFERRED_PAUSE_MS = 5,
    TIDY_PERIOD_MS = 1000,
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

struct queue {
    struct monitor monitor; /* guards the rest */
    struct job *jobs;
    size_t length, idle_threads;
    bool stopping;
};

/* One thread's state. */
struct runner {
    struct lane *lane;
    struct queue *queue;
    pthread_t thread;
    struct db *db;
    struct list batch;
    struct job *deferred;
    int64_t skip_until_ms, next_tidy_ms;
};

struct lane {
    struct lane_spec spec;
    struct finisher *finisher; /* of a lane that batches */
    struct queue *queues;
    size_t runner_count;
    struct runner runners[];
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
    struct queue *queue = &lane->queues[job->affinity % lane->spec.queues];
    job->give_up_ms = clock_steady_ms() + JOB_WAIT_MS_MAX;
    monitor_enter(&queue->monitor);
    bool accepted = queue->length < lane->spec.queue_max;
    bool needs_waking = accepted && queue->length < queue->idle_threads;
    if (accepted) {
        DL_APPEND(queue->jobs, job);
        queue->length++;
    }
    monitor_leave(&queue->monitor);
    if (needs_waking)
        monitor_wake_one(&queue->monitor);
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
    struct queue *queue = runner->queue;
    if (!queue->jobs && db_is_skipping(runner->db)) {
        queue->idle_threads++;
        monitor_wait(&queue->monitor, DEFERRED_PAUSE_MS);
        queue->idle_threads--;
    }
    for (struct job *job = runner->deferred; job; job = job->next)
        queue->length++;
    DL_CONCAT(queue->jobs, runner->deferred);
    runner->deferred = NULL;
}

/* Batches are bounded, but a task may be bulk work. */
static void tidy_up(struct runner *runner)
{
    if (runner->lane->spec.batch_max > 1 || clock_steady_ms() < runner->next_tidy_ms)
        return;
    runner->next_tidy_ms = clock_steady_ms() + TIDY_PERIOD_MS;
    return_free_memory();
}

/* Returns 0 once the lane is stopped and empty. */
static size_t take_jobs(struct runner *runner, void **jobs)
{
    struct queue *queue = runner->queue;
    size_t count = 0;
    pulse_rest();
    tidy_up(runner);
    monitor_enter(&queue->monitor);
    if (runner->deferred)
        requeue_deferred(runner);
    queue->idle_threads++;
    while (!queue->jobs && !queue->stopping)
        monitor_wait(&queue->monitor, HOUR_MS);
    queue->idle_threads--;
    for (struct job *job; count < runner->lane->spec.batch_max && (job = queue->jobs);) {
        DL_DELETE(queue->jobs, job);
        jobs[count++] = job;
    }
    queue->length -= count;
    monitor_leave(&queue->monitor);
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
    struct runner *runner = argument;
    runner->db = db_open(runner->lane->spec.db);
    void **jobs = allocate(runner->lane->spec.batch_max * sizeof *jobs);
    for (size_t count; (count = take_jobs(runner, jobs));)
        if ((count = drop_overdue(jobs, count)))
            run_batch(runner, jobs, count);
    free(jobs);
    db_close(runner->db);
    return NULL;
}

static void sample_longest_queue(void *context)
{
    struct lane *lane = context;
    int64_t longest = 0;
    for (struct queue *queue = lane->queues; queue < lane->queues + lane->spec.queues; queue++) {
        monitor_enter(&queue->monitor);
        longest = larger(longest, (int64_t)queue->length);
        monitor_leave(&queue->monitor);
    }
    RECORD(&DEPTH, longest, lane->spec.name);
    RECORD(&CAPACITY, (int64_t)lane->spec.queue_max, lane->spec.name);
}

struct lane_spec batching_lane(const char *name, const struct config *config, lane_work *work, void *context)
{
    return (struct lane_spec){
        .name = name,
        .threads = 1, /* a second one would only wait for the same hot row, with batches half the size */
        .batch_max = BATCH_MAX,
        .queue_max = (size_t)config->max_waiting_requests,
        .db = {config->postgres_url, BATCH_LOCK_WAIT_MS},
        .work = work,
        .context = context,
    };
}

struct lane *lane_start(struct lane_spec spec)
{
    spec.queues = spec.queues ? spec.queues : 1;
    size_t runner_count = spec.queues * spec.threads;
    struct lane *lane = allocate(sizeof *lane + runner_count * sizeof(struct runner));
    *lane = (struct lane){spec, spec.batch_max > 1 ? finisher_start(spec.name) : NULL,
                          allocate(spec.queues * sizeof(struct queue)), runner_count};
    for (size_t i = 0; i < spec.queues; i++)
        lane->queues[i].monitor = MONITOR_NEW;
    for (size_t i = 0; i < runner_count; i++) {
        lane->runners[i] = (struct runner){lane, &lane->queues[i % spec.queues]};
        lane->runners[i].thread = thread_start(spec.name, serve, &lane->runners[i]);
    }
    metrics_add_sampler(sample_longest_queue, lane);
    return lane;
}

void lane_stop(struct lane *lane)
{
    metrics_remove_samplers(lane);
    for (struct queue *queue = lane->queues; queue < lane->queues + lane->spec.queues; queue++) {
        monitor_enter(&queue->monitor);
        queue->stopping = true;
        monitor_wake_all(&queue->monitor);
        monitor_leave(&queue->monitor);
    }
    for (size_t i = 0; i < lane->runner_count; i++)
        pthread_join(lane->runners[i].thread, NULL);
    if (lane->finisher)
        finisher_stop(lane->finisher);
    free(lane->queues);
    free(lane);
}
