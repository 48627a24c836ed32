/* Every change to an existing order goes through here: lock the orders, lock their stock, apply each change
 * in turn to the orders in memory, save. */
#pragma once

#include "shopd/order/lifecycle.h"
#include "shopd/order/orders.h"

/* A change with more to say puts this first in its own struct. */
struct change {
    struct job job;
    const struct change_type *type;
    struct id order_id;
    const char *buyer; /* if set, anyone else's order is not found */
    const char *actor; /* for the history */
    const void *input;

    /* Set for `apply`. */
    struct order *order;
    void *prepared;

    const struct refund *refund; /* if `apply` sets it, it is the reply in place of the order */

    const struct list *pool_ids; /* changes_apply's own */
};

struct change_type {
    /* Checks first: when it returns a problem, it has changed nothing. */
    const struct problem *(*apply)(struct ledger *ledger, struct change *change);
    /* Optional. Queues reads for all changes of this type in the batch, after the orders are locked, and
     * returns their `prepared`. */
    void *(*prepare)(struct ledger *ledger, struct list *changes);
    enum action action; /* for an `apply` that several types share */
    bool moves_stock;
    bool is_repeatable; /* without end, so it is refused once the order's history is long */
};

/* Inside db_run. Each change gets its own job.problem, or is deferred if the db is skipping. */
void changes_apply(struct orders *orders, struct db *db, struct list *changes);

/* A change to the order in the request's path, by the request's caller. */
struct change change_for(struct request *request, const struct change_type *type);

/* For `work`. The second also replies with the order or the refund. */
const struct problem *change_apply_alone(struct request *request, struct change *change);
const struct problem *change_and_reply(struct request *request, struct change *change);

/* Handlers for a route whose module is the order service and whose `data` is a change type. */
handler change_in_batch;  /* a `handle`, for what comes in bursts */
handler change_on_worker; /* a `work` */
handler change_in_bulk;   /* a `work`, whose body is a BULK_SHAPE of inputs that start with an order's id */

#define BULK_SHAPE(input) SHAPE(struct items, {"orders", 0, FIELD_LIST, true, 1, 1000, .shape = &(input)})
