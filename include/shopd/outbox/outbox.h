/* Events, as a feed to poll and as webhooks.
 *
 * A transaction writes one outbox row that points into its orders' histories. Rows get their positions after
 * they have committed, under one lock, so whoever reads by position can never pass a row that is yet to
 * appear. Each webhook endpoint follows the feed with a position of its own. */
#pragma once

#include "shopd/core/config.h"
#include "shopd/http/router.h"

struct outbox *outbox_start(const struct config *config);
void outbox_add_routes(struct router *router, struct outbox *outbox);
void outbox_stop(struct outbox *outbox);

/* Deletes old events and finished deliveries. */
void outbox_prune(struct db *db);
