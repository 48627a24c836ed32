/* A bounded queue of jobs, served by threads that each own a PostgreSQL connection.
 *
 * A thread takes all that is waiting, up to `batch_max`, and runs it as one transaction. There is no delay to
 * fill a batch: one job makes a batch of one, and batches grow with the time that the last commit took.
 *
 * Work on unrelated rows can have several queues, whose batches run side by side.
 *
 * A batching thread is the bottleneck of its lane, so a second one does all that follows each commit.
 *
 * One bad job does not fail its batch, which is halved until the job stands alone. One locked row does not
 * stall it: after a short wait the lane skips locked rows for a while, and only the jobs that need them are
 * deferred. */
#pragma once

#include "shopd/core/config.h"
#include "shopd/store/db.h"

#include <stdatomic.h>

struct job {
    /* Called once for each job, on one of the lane's threads or inside lane_submit. Neighbours that share the
     * function come together. What the work left in the db's arena, `problem` included, is valid during the
     * call only. */
    void (*done)(struct job **jobs, size_t count);
    void *owner;
    size_t affinity; /* jobs for the same hot rows share it, and so wait in the same queue */

    /* Set by the work; cleared before each attempt. */
    const struct problem *problem;
    bool deferred; /* run this job again in a later batch */

    /* The lane's own. */
    struct job *prev, *next;
    int64_t give_up_ms;
};

/* Runs inside db_run. A problem returned from here rolls back, and is every job's problem. */
typedef const struct problem *lane_work(struct db *db, struct list *jobs, void *context);

struct lane_spec {
    const char *name;
    size_t queues;                        /* 0 for one */
    size_t threads, batch_max, queue_max; /* of each queue */
    struct db_options db;
    lane_work *work;
    void *context;
};

/* One thread, with the bounds that all batched work shares. */
struct lane_spec batching_lane(const char *name, const struct config *config, lane_work *work, void *context);
struct lane *lane_start(struct lane_spec spec);

/* A job that finds the queue full, or waits too long, is done with ERR_BUSY. */
void lane_submit(struct lane *lane, struct job *job);

/* A `done` for jobs that were allocated, are their own owner, and have nobody waiting. */
void free_jobs(struct job **jobs, size_t count);

/* Finishes what is queued, then ends the threads. */
void lane_stop(struct lane *lane);

/* The worker pool is a lane of tasks: jobs that each bring their own work, and run alone. */
struct task {
    struct job job;
    db_work *work; /* gets job.owner */
};

struct lane *workers_start(const char *postgres_url, size_t threads);

/* A task that finds out for itself what is due, so that many requests for it need only one run. At most one
 * runs at a time, and a request during a run brings another. */
struct coalesced_task {
    struct task task;
    struct lane *workers;
    atomic_int requests;
    int requests_covered;
};

void coalesced_task_init(struct coalesced_task *task, struct lane *workers, db_work *work, void *context);
void coalesced_task_request(struct coalesced_task *task);
