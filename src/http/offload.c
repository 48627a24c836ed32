/* Requests that go on in a crew. */
#include "exchange.h"

#include "shopd/core/clock.h"
#include "shopd/core/log.h"

enum { WAIT_MS_MAX = 4000 };

struct offload {
    struct mission mission;
    struct job job;
    struct exchange *exchange;
    handler *handle;
    int64_t give_up_ms;
};

static void finish(struct job *job, const struct problem *problem)
{
    job->problem = problem;
    job->done(&job, 1);
}

static void run(struct mission *mission)
{
    struct offload *offload = CONTAINER_OF(mission, struct offload, mission);
    log_set_request(offload->exchange->request_id.text);
    finish(&offload->job, clock_steady_ms() < offload->give_up_ms
                              ? offload->handle(&offload->exchange->request)
                              : &ERR_BUSY);
}

const struct problem *request_to_crew(struct request *request, struct crew *crew, handler *next)
{
    struct exchange *exchange = exchange_of(request);
    const struct problem *problem = request->caller ? NULL : throttle_address(exchange);
    if (problem)
        return problem;
    struct offload *offload = ARENA_NEW(request->arena, struct offload);
    *offload = (struct offload){{run}, {0}, exchange, next, clock_steady_ms() + WAIT_MS_MAX};
    request_hold(request, &offload->job);
    if (!crew_take(crew, &offload->mission))
        finish(&offload->job, &ERR_BUSY);
    return NULL;
}
