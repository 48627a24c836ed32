/* Every change to an existing order goes through here: lock the orders, lock their stock, apply each change
 * in turn to the orders in memory, save. */
#pragma once

#include "shopd/order/orders.h"

/* A change with more to say puts this first in its own struct. */
struct change {
    struct job job;
    const struct change_type *type;
    struct id order_id;
    const char *buyer; /* if set, anyone else's order is not found */
    const char *actor; /* for the history */
    const void *input;

    struct order *order; /* set for `apply`, and the result */
};

struct change_type {
    bool moves_stock;
    /* Optional. Queues reads for all changes of this type in the batch, after the orders are locked, and
     * returns the `state` for `apply`. */
    void *(*prepare)(struct ledger *ledger, struct list *changes);
    /* Checks first: when it returns a problem, it has changed nothing. */
    const struct problem *(*apply)(struct ledger *ledger, struct change *change, void *state);
};

/* Inside db_run. Each change gets its own job.problem, or is deferred if the db is skipping. */
void changes_apply(struct orders *orders, struct db *db, struct list *changes);

/* A change to the order in the request's path, by the request's caller. */
struct change change_for(struct request *request, const struct change_type *type);
