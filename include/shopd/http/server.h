/* The HTTP server: one listener, whose connections are dealt to event loops. */
#pragma once

#include "shopd/core/config.h"
#include "shopd/http/limiter.h"
#include "shopd/http/router.h"

/* Who knows credentials. It sets the request's caller and, for a staff route, the role. Must not block. */
struct doorkeeper {
    const struct problem *(*identify)(void *context, struct request *request, const char *credential);
    void *context;
};

/* Takes over the listener. The rest is borrowed until server_stop. */
struct server *server_start(int listener, const struct config *config, const struct router *router,
                            struct lane *workers, struct limiters limiters, struct doorkeeper doorkeeper);

/* Stops accepting, lets requests in flight finish, and closes every connection. */
void server_stop(struct server *server);

/* Deletes remembered replies that are past their keeping time. */
void idempotency_prune(struct db *db);
