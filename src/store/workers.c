#include "shopd/store/lane.h"

enum { TASK_QUEUE_MAX = 4096, TASK_LOCK_WAIT_MS = 1000 };

static const struct problem *work_on_task(struct db *db, struct list *jobs, void *context)
{
    (void)context;
    struct task *task = jobs->items[0];
    return task->work(db, task->job.owner);
}

struct lane *workers_start(const char *postgres_url, size_t threads)
{
    return lane_start((struct lane_spec){
        .name = "worker",
        .threads = threads,
        .batch_max = 1,
        .queue_max = TASK_QUEUE_MAX,
        .db = {postgres_url, TASK_LOCK_WAIT_MS},
        .work = work_on_task,
    });
}

static void run_again_if_asked(struct job **jobs, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        struct coalesced_task *task = CONTAINER_OF(jobs[i], struct coalesced_task, task.job);
        if (jobs[i]->problem) {
            task->requests = 0; /* whoever asked will ask again */
        } else {
            int covered = task->requests_covered, left = atomic_fetch_sub(&task->requests, covered) - covered;
            if (left) {
                task->requests_covered = left;
                lane_submit(task->workers, jobs[i]);
            }
        }
    }
}

void coalesced_task_init(struct coalesced_task *task, struct lane *workers, db_work *work, void *context)
{
    task->task = (struct task){{run_again_if_asked, context}, work};
    task->workers = workers;
}

void coalesced_task_request(struct coalesced_task *task)
{
    if (atomic_fetch_add(&task->requests, 1) == 0) {
        task->requests_covered = 1;
        lane_submit(task->workers, &task->task.job);
    }
}
