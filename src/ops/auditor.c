/* The audit over HTTP. It reads every order, so one runs at a time, and takes a single worker from the rest
 * of the shop. Requests that arrive meanwhile share the next run, whose snapshot follows them all. */
#include "parts.h"

#include <pthread.h>
#include <utlist.h>

struct auditor {
    struct lane *workers;
    struct task task;
    struct buffer report; /* in the run's arena */
    pthread_mutex_t lock; /* guards the rest */
    struct waiter *being_served, *waiting;
};

struct waiter {
    struct job job;
    struct request *request;
    struct waiter *next;
};

static const struct problem *write_report(struct db *db, void *context)
{
    struct buffer *report = &((struct auditor *)context)->report;
    struct list differences = {.arena = db_arena(db)};
    audit_open_snapshot(db);
    db_allow_minutes(db);
    audit_check(db, &differences);
    *report = (struct buffer){.arena = db_arena(db)};
    emit_object(report, NULL);
    emit_bool(report, "balanced", !differences.count);
    emit_array(report, "differences");
    LIST_EACH (const char, difference, &differences)
        emit_json(report, NULL, difference);
    emit_array_end(report);
    emit_object_end(report);
    return NULL;
}

/* Called with the lock, which it releases. */
static void begin_run_if_due(struct auditor *auditor)
{
    bool due = auditor->waiting && !auditor->being_served;
    if (due) {
        auditor->being_served = auditor->waiting;
        auditor->waiting = NULL;
    }
    pthread_mutex_unlock(&auditor->lock);
    if (due)
        lane_submit(auditor->workers, &auditor->task.job);
}

static void hand_out_report(struct job **runs, size_t count)
{
    REQUIRE(count == 1);
    struct auditor *auditor = runs[0]->owner;
    for (struct waiter *waiter = auditor->being_served, *next; waiter; waiter = next) {
        next = waiter->next;
        struct job *job = &waiter->job;
        if (!(job->problem = runs[0]->problem))
            buffer_add(&waiter->request->reply, auditor->report.data, auditor->report.size);
        job->done(&job, 1);
    }
    pthread_mutex_lock(&auditor->lock);
    auditor->being_served = NULL;
    begin_run_if_due(auditor);
}

static const struct problem *await_report(struct request *request)
{
    struct auditor *auditor = request->module;
    struct waiter *waiter = ARENA_NEW(request->arena, struct waiter);
    waiter->request = request;
    request_hold(request, &waiter->job);
    pthread_mutex_lock(&auditor->lock);
    LL_PREPEND(auditor->waiting, waiter);
    begin_run_if_due(auditor);
    return NULL;
}

static const struct route ROUTES[] = {
    {"GET", "/v1/admin/audit", ACCESS_STAFF, "Check that stock and money balance", .handle = await_report,
     .reply = "Audit"},
    {0},
};

void auditor_add_routes(struct router *router, struct lane *workers)
{
    struct auditor *auditor = ARENA_NEW(router->routes.arena, struct auditor);
    *auditor = (struct auditor){
        workers, {{hand_out_report, auditor}, write_report}, .lock = PTHREAD_MUTEX_INITIALIZER};
    router_add(router, ROUTES, auditor);
}
