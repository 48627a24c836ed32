#include "shopd/order/orders.h"

#include "routes.h"
#include "shopd/order/address.h"
#include "shopd/order/change.h"
#include "statements.h"

#include <stdlib.h>

enum { DEADLINES_WAITING_MAX = 100000, CLOCK_SLACK_MS = 1, KEYS_KEPT_DAYS = 2 };

static const struct problem *change_batch(struct db *db, struct list *changes, void *orders)
{
    changes_apply(orders, db, changes);
    return NULL;
}

static const struct problem *apply_deadline(struct ledger *ledger, struct change *change)
{
    struct order *order = change->order;
    struct orders *orders = ledger->orders;
    if (order->due_at == ABSENT)
        return NULL;
    int64_t early_ms = order->due_at - ledger_now(ledger);
    if (early_ms <= 0)
        return order_meet_deadline(ledger, order);
    /* The deadline was moved, or our clock is ahead of PostgreSQL's. */
    delay_set(orders->delay, &orders->deadline, order->id, clock_now_ms() + early_ms + CLOCK_SLACK_MS);
    return NULL;
}

static void finish_deadlines(struct job **jobs, size_t count)
{
    ((struct orders *)jobs[0]->owner)->deadline.unfinished -= (int)count;
    for (size_t i = 0; i < count; i++)
        free(CONTAINER_OF(jobs[i], struct change, job));
}

static void fire_deadline(void *context, struct id id)
{
    static const struct change_type DEADLINE = {apply_deadline, .moves_stock = true};
    struct orders *orders = context;
    struct change *change = allocate(sizeof *change);
    *change = (struct change){.job = {finish_deadlines, orders}, .type = &DEADLINE, .order_id = id};
    orders->deadline.unfinished++;
    lane_submit(orders->deadlines, &change->job);
}

struct orders *orders_start(struct arena *arena, const struct config *config, struct live_settings *settings,
                            struct delay_queue *delay)
{
    struct orders *orders = ARENA_NEW(arena, struct orders);
    *orders = (struct orders){config,
                              settings,
                              delay,
                              {"order", &SQL_ORDERS_DUE, fire_deadline, orders},
                              .promotions.arena = arena};
    orders->changes = lane_start(batching_lane("changes", config, change_batch, orders));
    struct lane_spec deadlines = batching_lane("deadlines", config, change_batch, orders);
    deadlines.queue_max = DEADLINES_WAITING_MAX;
    orders->deadlines = lane_start(deadlines);
    delay_add_kind(delay, &orders->deadline);
    return orders;
}

void orders_stop(struct orders *orders)
{
    lane_stop(orders->changes);
    lane_stop(orders->deadlines);
}

void orders_add_routes(struct router *router, struct orders *orders)
{
    router_add(router, ORDER_READING_ROUTES, orders);
    router_add(router, ORDER_CHANGING_ROUTES, orders);
    addresses_add_routes(router);
}

void orders_prune_keys(struct db *db)
{
    DB_QUERY(db, &SQL_ORDER_KEYS_PRUNE, db_id(id_first_at(clock_now_ms() - KEYS_KEPT_DAYS * DAY_MS)));
}
