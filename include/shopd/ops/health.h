/* Liveness, readiness, metrics, the audit and the API's own description. The probe behind readiness also sets
 * off the pruning. */
#pragma once

#include "shopd/core/config.h"
#include "shopd/http/router.h"

struct upkeep {
    db_work *reload; /* a read, which serves as the probe */
    db_work *prune;
    void *context;
};

struct health *health_start(const struct config *config, struct lane *workers, struct upkeep upkeep);
void health_add_routes(struct router *router, struct health *health);
void health_add_waiting_routes(struct router *router); /* for before the start: alive, and all else is 503 */
void health_stop(struct health *health);
void health_free(struct health *health); /* once the workers have stopped */
