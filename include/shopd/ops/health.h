/* Liveness, readiness and the API's own description. The probe behind readiness also does the housekeeping.
 */
#pragma once

#include "shopd/core/config.h"
#include "shopd/http/router.h"

struct health *health_start(const struct config *config);
void health_add_routes(struct router *router, struct health *health);
void health_stop(struct health *health);
