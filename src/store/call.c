#include "shopd/store/call.h"

#include <semaphore.h>

struct caller {
    struct arena *arena;
    db_work *work;
    void *context;
    const struct problem *problem;
    sem_t done;
};

static void wake_callers(struct job **jobs, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        struct caller *caller = jobs[i]->owner;
        caller->problem = problem_copy(caller->arena, jobs[i]->problem);
        sem_post(&caller->done);
    }
}

static const struct problem *call(struct lane *lane, struct job *job, struct caller caller)
{
    *job = (struct job){wake_callers, &caller};
    sem_init(&caller.done, false, 0);
    lane_submit(lane, job);
    while (sem_wait(&caller.done))
        continue;
    sem_destroy(&caller.done);
    job->owner = NULL;
    return caller.problem;
}

const struct problem *lane_call(struct lane *lane, struct arena *arena, struct job *job)
{
    return call(lane, job, (struct caller){arena});
}

static const struct problem *work_for_caller(struct db *db, void *owner)
{
    const struct caller *caller = owner;
    return caller->work(db, caller->context);
}

const struct problem *workers_call(struct lane *workers, struct arena *arena, db_work *work, void *context)
{
    struct task task = {.work = work_for_caller};
    return call(workers, &task.job, (struct caller){arena, work, context});
}
