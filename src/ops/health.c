#include "shopd/ops/health.h"

#include "parts.h"
#include "shopd/core/clock.h"
#include "shopd/core/metrics.h"
#include "shopd/store/chore.h"

#include <stdatomic.h>
#include <stdlib.h>

enum { PROBE_PERIOD_MS = 250, READY_FOR_MS = 3000, PRUNE_PERIOD_MS = 5000 };

struct health {
    struct chore *probe;
    struct lane *workers;
    struct upkeep upkeep;
    struct coalesced_task pruning, measuring;
    _Atomic int64_t ready_until_ms;
    int64_t next_prune_ms;
};

static const struct problem *probe(struct db *db, void *context)
{
    struct health *health = context;
    health->upkeep.reload(db, health->upkeep.context);
    health->ready_until_ms = db_failed(db) ? 0 : clock_steady_ms() + READY_FOR_MS;
    if (clock_steady_ms() >= health->next_prune_ms) {
        health->next_prune_ms = clock_steady_ms() + PRUNE_PERIOD_MS;
        coalesced_task_request(&health->pruning);
        coalesced_task_request(&health->measuring);
    }
    return NULL;
}

static bool is_ready(const struct health *health)
{
    return clock_steady_ms() < health->ready_until_ms;
}

static void sample_readiness(void *health)
{
    static const struct metric UP = {"shopd_postgres_up", METRIC_GAUGE, "1 while PostgreSQL answers"};
    RECORD(&UP, is_ready(health));
}

static const struct problem *report_alive(struct request *request)
{
    buffer_add_text(&request->reply, "{\"status\":\"ok\"}");
    return NULL;
}

static const struct problem *report_unready(struct request *request)
{
    return problem_at(request->arena, &ERR_UNAVAILABLE, NULL, "PostgreSQL does not answer");
}

/* Redis has no say: orders are taken without it. */
static const struct problem *report_ready(struct request *request)
{
    return is_ready(request->module) ? report_alive(request) : report_unready(request);
}

static const struct route ROUTES[] = {
    {"GET", "/healthz", ACCESS_PUBLIC, "Check that the process lives", .handle = report_alive,
     .reply = "Health"},
    {"GET", "/readyz", ACCESS_PUBLIC, "Check that orders can be taken", .handle = report_ready,
     .reply = "Health"},
    {0},
};

void health_add_waiting_routes(struct router *router)
{
    static const struct route WAITING[] = {{"GET", "/healthz", .handle = report_alive},
                                           {"GET", "*", .handle = report_unready},
                                           {"POST", "*", .handle = report_unready},
                                           {"PUT", "*", .handle = report_unready},
                                           {"PATCH", "*", .handle = report_unready},
                                           {"DELETE", "*", .handle = report_unready},
                                           {0}};
    router_add(router, WAITING, NULL);
}

struct health *health_start(const struct config *config, struct lane *workers, struct upkeep upkeep)
{
    struct health *health = allocate(sizeof *health);
    health->workers = workers;
    health->upkeep = upkeep;
    coalesced_task_init(&health->pruning, workers, upkeep.prune, upkeep.context);
    coalesced_task_init(&health->measuring, workers, monitoring_measure_backlogs, NULL);
    monitoring_start();
    metrics_add_sampler(sample_readiness, health);
    health->probe = chore_start("health", config->postgres_url, PROBE_PERIOD_MS, probe, health);
    return health;
}

void health_add_routes(struct router *router, struct health *health)
{
    router_add(router, ROUTES, health);
    description_add_routes(router);
    router_add(router, MONITORING_ROUTES, NULL);
    auditor_add_routes(router, health ? health->workers : NULL);
}

void health_stop(struct health *health)
{
    chore_stop(health->probe);
}

void health_free(struct health *health)
{
    free(health);
}
