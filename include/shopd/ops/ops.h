/* What operators use: liveness, readiness, metrics, the audit and the API's own description. */
#pragma once

#include "shopd/core/config.h"
#include "shopd/http/router.h"

struct upkeep {
    db_work *reload; /* a read, which also serves as the probe behind readiness */
    db_work *prune;
    void *context;
};

struct ops *ops_start(const struct config *config, struct lane *workers, struct upkeep upkeep);
void ops_add_routes(struct router *router, struct ops *ops);
void ops_add_waiting_routes(struct router *router); /* for before the start: alive, and all else is 503 */
void ops_stop(struct ops *ops);
void ops_free(struct ops *ops); /* once the workers have stopped */
