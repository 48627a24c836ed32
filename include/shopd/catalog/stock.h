/* Stock, as one transaction sees and changes it.
 *
 * Every unit is in a pool: its SKU's own, or one that a flash sale drew from it. Counts change only through
 * the moves below, each of which is written to the SKU's history. Units that come back to a closed pool pass
 * on to the SKU's. A transaction locks all its pools in one call, which sorts them, so two never deadlock. */
#pragma once

#include "shopd/store/db.h"

#define STOCK_MAX 1000000000
#define PRICE_MAX INT64_C(9999999999)

struct counts {
    int64_t received, available, reserved, sold, passed_on;
};

struct counts counts_from_row(struct rows *rows); /* from columns of the same names */

struct pool {
    struct id id, sku_id;
    struct counts counts; /* with this transaction's moves */
    int64_t version;      /* rises with each commit that changes the pool */
    bool closed, locked, changed, is_new;
    struct counts stored;
    struct id last_order_id, stored_last_order_id; /* the last that took units from it */
};

enum move {
    MOVE_RECEIVED,
    MOVE_CORRECTED, /* taken out by staff */
    MOVE_ORDERED,
    MOVE_RELEASED,
    MOVE_SOLD,
    MOVE_RESTOCKED,
    MOVE_ALLOTTED, /* into a sale's pool from its SKU's */
    MOVE_RETURNED, /* and back */
};

struct cause {
    struct id order_id;
    const char *reason, *actor;
};

/* Lives in the db's arena. */
struct stock *stock_open(struct db *db);

/* Both only queue a read of the pools named in a one-column table. While the db is skipping, a pool that
 * another transaction holds is read without `locked`. */
void stock_lock(struct stock *stock, const struct table *pool_ids);
void stock_peek(struct stock *stock, const struct table *pool_ids);

/* Its own pool; NULL if there is no such SKU. */
struct pool *stock_lock_sku(struct stock *stock, struct id sku_id);

/* NULL if it was not asked for, or does not exist. */
struct pool *stock_pool(struct stock *stock, struct id id);
struct list *stock_pools(struct stock *stock);

struct pool *stock_create_pool(struct stock *stock, struct id id, struct id sku_id);

/* The pool must be locked, and for the last two moves its SKU's pool too. `units` is positive. */
void stock_move(struct stock *stock, struct pool *pool, enum move move, int64_t units, struct cause cause);
void stock_close_pool(struct pool *pool);

void stock_save(struct stock *stock);

static inline bool pool_is_of_sale(const struct pool *pool)
{
    return !id_equal(pool->id, pool->sku_id);
}
