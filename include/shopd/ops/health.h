/* Liveness, readiness and the API's own description. The probe behind readiness also sets off the pruning.
 */
#pragma once

#include "shopd/core/config.h"
#include "shopd/settings/settings.h"

struct health *health_start(const struct config *config, struct live_settings *settings,
                            struct lane *workers);
void health_add_routes(struct router *router, struct health *health);
void health_stop(struct health *health);
void health_free(struct health *health); /* once the workers have stopped */
