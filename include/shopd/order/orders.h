/* The order service: what placing, changing and expiring orders share. */
#pragma once

#include "shopd/core/clock.h"
#include "shopd/core/config.h"
#include "shopd/http/router.h"
#include "shopd/order/lifecycle.h"
#include "shopd/order/money.h"
#include "shopd/settings/settings.h"
#include "shopd/timer/delay.h"

/* How a promotion follows what happens to its orders and stock, whoever caused it. */
struct promotion {
    /* Called by ledger_save before anything is written. It may add to the ledger. */
    void (*settle)(void *context, struct ledger *ledger);
    void *context;
};

/* How teams have their say in changes to orders. The first is given the ids of all orders that are about to
 * be locked; the rest only see orders that have a team. */
struct seating {
    void (*lock_first)(struct ledger *ledger, const struct table *order_ids);
    bool (*attend)(struct ledger *ledger, struct order *order); /* false if it has to be deferred */
    /* The cause of a refund, or NULL. */
    const char *(*objection)(struct ledger *ledger, const struct order *order, const struct payment *payment);
    /* Called after each transition. */
    void (*follow)(struct ledger *ledger, struct order *order, enum action action);
};

struct orders {
    const struct config *config;
    struct live_settings *settings;
    struct delay_queue *delay;
    struct deadline_kind deadline;
    struct list promotions;        /* added to before serving starts */
    const struct seating *seating; /* likewise set before */
    struct lane *changes;          /* payments and buyers' own changes */
    struct lane *deadlines;        /* apart, so that a wave of expiries cannot crowd payments out */
    _Atomic int64_t watching_since_ms, last_look_ms; /* for overdue orders that wait for a provider */
};

struct orders *orders_start(struct arena *arena, const struct config *config, struct live_settings *settings,
                            struct delay_queue *delay);
void orders_stop(struct orders *orders);
void orders_add_routes(struct router *router, struct orders *orders);

/* Takes idempotency keys off orders that are past their keeping time. */
void orders_prune_keys(struct db *db);

/* A `work` for the download of the statement in the route's `data`, with the query PERIOD_QUERY. */
handler orders_export;
