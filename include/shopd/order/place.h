/* The one way in. Every kind of order is placed in batches by the same steps: lock and read, look for
 * replays, let the order's source decide each request in turn, save. */
#pragma once

#include "shopd/order/orders.h"

/* A source puts this first in its own request struct. */
struct placement {
    struct job job;
    const char *user_id;
    struct request_key key;
    struct id address_id; /* NO_ID for the buyer's default, if there is one */
    bool is_hopeless;     /* set by `prepare` if `admit` will not place it, to spare look-ups */

    struct order *order; /* the result */
    const struct placer *placer;
};

/* clang-format off */
#define ADDRESS_ID_FIELD(type) \
    {"address_id", offsetof(type, placement.address_id), FIELD_ID, .about = "By default, the buyer's default address"}
/* clang-format on */

struct order_source {
    const char *name;
    /* Queues the locks and reads for a batch of placements, and returns what `admit` will need. */
    void *(*prepare)(void *context, struct ledger *ledger, struct list *placements);
    /* Places `draft`, or refuses, or defers the job. It sees what earlier placements of the batch took. */
    const struct problem *(*admit)(void *state, struct placement *placement, struct order *draft);
    enum order_kind kind;
    /* For a source whose `admit` can succeed without placing. */
    void (*render_unplaced)(struct request *request, const struct placement *placement);
    /* For a source that knows a repeat by more than its key: the earlier order, or NULL. It may give the job
     * a problem. */
    struct order *(*find_earlier)(void *state, struct placement *placement);
    /* For a source whose requests share no stock unless they share the id in their path: so many batches may
     * run side by side, each on a connection of its own. */
    size_t queues;
};

struct placer *placer_start(struct orders *orders, const struct order_source *source, void *context);
void placer_stop(struct placer *placer);

/* For a route's `handle` to return. Answers with the order. */
const struct problem *placer_await(struct placer *placer, struct request *request,
                                   struct placement *placement);

/* That the total is the one which the buyer saw, unless that is ABSENT. */
const struct problem *check_expected_total(struct arena *arena, int64_t expected, int64_t total);
