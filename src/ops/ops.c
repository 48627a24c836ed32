#include "shopd/ops/ops.h"

#include "parts.h"
#include "shopd/core/clock.h"
#include "shopd/store/chore.h"

#include <stdlib.h>

enum { UPKEEP_PERIOD_MS = 250, PRUNE_PERIOD_MS = 5000 };

struct ops {
    struct chore *chore;
    struct lane *workers;
    struct upkeep upkeep;
    struct health health;
    struct coalesced_task pruning, measuring;
    int64_t next_prune_ms;
};

static const struct problem *keep_up(struct db *db, void *context)
{
    struct ops *ops = context;
    ops->upkeep.reload(db, ops->upkeep.context);
    health_note_probe(&ops->health, !db_failed(db));
    if (clock_steady_ms() >= ops->next_prune_ms) {
        ops->next_prune_ms = clock_steady_ms() + PRUNE_PERIOD_MS;
        coalesced_task_request(&ops->pruning);
        coalesced_task_request(&ops->measuring);
    }
    return NULL;
}

struct ops *ops_start(const struct config *config, struct lane *workers, struct upkeep upkeep)
{
    struct ops *ops = allocate(sizeof *ops);
    ops->workers = workers;
    ops->upkeep = upkeep;
    coalesced_task_init(&ops->pruning, workers, upkeep.prune, upkeep.context);
    coalesced_task_init(&ops->measuring, workers, monitoring_measure_backlogs, NULL);
    monitoring_start();
    health_start(&ops->health);
    ops->chore = chore_start("health", config->postgres_url, UPKEEP_PERIOD_MS, keep_up, ops);
    return ops;
}

void ops_add_routes(struct router *router, struct ops *ops)
{
    router_add(router, HEALTH_ROUTES, ops ? &ops->health : NULL);
    description_add_routes(router);
    router_add(router, MONITORING_ROUTES, NULL);
    auditor_add_routes(router, ops ? ops->workers : NULL);
}

void ops_add_waiting_routes(struct router *router)
{
    router_add(router, WAITING_ROUTES, NULL);
}

void ops_stop(struct ops *ops)
{
    chore_stop(ops->chore);
}

void ops_free(struct ops *ops)
{
    free(ops);
}
