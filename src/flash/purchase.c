/* Deciding a batch of purchases. */
#include "service.h"

#include "shopd/core/clock.h"
#include "shopd/http/token.h"
#include "statements.h"

/* What a batch wants from one sale. */
struct demand {
    struct hot_count hot;
    struct list admitted; /* user ids */
    struct sale *sale;
};

struct batch {
    struct ledger *ledger;
    struct map demands;  /* by sale id */
    struct map holdings; /* int64_t: units that a buyer has from a sale, cancelled orders aside */
    struct rows *sale_rows, *holding_rows;
};

static struct demand *demand_for(const struct batch *batch, struct id sale_id)
{
    return map_get(&batch->demands, &sale_id, sizeof sale_id);
}

static int64_t *holding_of(struct batch *batch, struct id sale_id, const char *user_id)
{
    char key[sizeof sale_id + USER_ID_BYTES_MAX];
    size_t length = strnlen(user_id, USER_ID_BYTES_MAX);
    memcpy(mempcpy(key, &sale_id, sizeof sale_id), user_id, length);
    int64_t *units = map_get(&batch->holdings, key, sizeof sale_id + length);
    if (!units) {
        units = ARENA_NEW(batch->ledger->arena, int64_t);
        map_put(&batch->holdings, key, sizeof sale_id + length, units);
    }
    return units;
}

static struct list sum_demands(struct batch *batch, const struct list *purchases)
{
    struct list demands = {.arena = batch->ledger->arena};
    LIST_EACH (const struct purchase, purchase, purchases) {
        struct demand *demand = demand_for(batch, purchase->sale_id);
        if (!demand) {
            demand = ARENA_NEW(demands.arena, struct demand);
            demand->hot.sale_id = purchase->sale_id;
            demand->admitted.arena = demands.arena;
            map_put(&batch->demands, &purchase->sale_id, sizeof purchase->sale_id, demand);
            list_add(&demands, demand);
        }
        demand->hot.wanted += purchase->quantity;
    }
    return demands;
}

/* Those whom the hot count turns away cost no lock and no look at their earlier orders. */
static void trim_crowd(struct batch *batch, const struct list *purchases)
{
    LIST_EACH (struct purchase, purchase, purchases) {
        struct demand *demand = demand_for(batch, purchase->sale_id);
        bool is_counted = demand->hot.found != ABSENT && !purchase->vouched_for;
        purchase->placement.is_hopeless = is_counted && demand->hot.found < purchase->quantity;
        if (purchase->placement.is_hopeless)
            continue;
        if (is_counted)
            demand->hot.found -= purchase->quantity;
        list_add(&demand->admitted, (void *)purchase->placement.user_id);
    }
}

static struct rows *ask_for_holdings(struct ledger *ledger, const struct list *demands)
{
    struct table sales = {.arena = ledger->arena}, buyers = {.arena = ledger->arena};
    LIST_EACH (const struct demand, demand, demands) {
        size_t first = buyers.row_count + 1;
        LIST_EACH (const char, user_id, &demand->admitted)
            TABLE_ADD(&buyers, db_text(user_id));
        if (demand->admitted.count)
            TABLE_ADD(&sales, db_id(demand->hot.sale_id), db_int((int64_t)first),
                      db_int((int64_t)buyers.row_count));
    }
    return db_query_tables(ledger->db, &SQL_SALE_HOLDINGS, &sales, &buyers);
}

static void *prepare(void *flash, struct ledger *ledger, struct list *purchases)
{
    struct arena *arena = ledger->arena;
    struct batch *batch = ARENA_NEW(arena, struct batch);
    *batch = (struct batch){ledger, .demands.arena = arena, .holdings.arena = arena};
    struct list demands = sum_demands(batch, purchases);
    hot_stock_take(flash, arena, &demands);
    trim_crowd(batch, purchases);

    struct table all = {.arena = arena}, locked = {.arena = arena}, unlocked = {.arena = arena};
    LIST_EACH (const struct demand, demand, &demands) {
        TABLE_ADD(&all, db_id(demand->hot.sale_id));
        TABLE_ADD(demand->admitted.count ? &locked : &unlocked, db_id(demand->hot.sale_id));
    }
    /* Terms and holdings are read after the lock, in statements of their own, to see what it waited for. */
    stock_lock(ledger->stock, &locked);
    stock_peek(ledger->stock, &unlocked);
    batch->sale_rows = db_query_table(ledger->db, &SQL_SALES_READ, &all);
    batch->holding_rows = ask_for_holdings(ledger, &demands);
    return batch;
}

static void take_in_rows(struct batch *batch)
{
    while (rows_next(batch->sale_rows)) {
        struct sale *sale = sale_from_row(batch->ledger->arena, batch->sale_rows);
        demand_for(batch, sale->id)->sale = sale;
    }
    for (struct rows *rows = batch->holding_rows; rows_next(rows);)
        *holding_of(batch, row_id(rows, "flash_sale_id"), row_text(rows, "user_id")) = row_int(rows, "units");
}

static const struct problem *admit(void *state, struct placement *placement, struct order *draft)
{
    struct batch *batch = state;
    struct ledger *ledger = batch->ledger;
    struct purchase *purchase = CONTAINER_OF(placement, struct purchase, placement);
    take_in_rows(batch);
    struct sale *sale = demand_for(batch, purchase->sale_id)->sale;
    const struct pool *pool = stock_pool(ledger->stock, purchase->sale_id);
    if (!sale || !pool)
        return &ERR_NOT_FOUND;
    sale_take_stock(sale, pool);
    const struct problem *refusal = sale_refusal(sale, ledger_now(ledger), purchase->quantity);
    if (refusal && (pool->locked || purchase->placement.is_hopeless))
        return refusal;
    if (purchase->placement.is_hopeless || !pool->locked) {
        purchase->vouched_for = placement->job.deferred = true;
        return NULL;
    }

    int64_t *holding = holding_of(batch, sale->id, placement->user_id);
    if (*holding + purchase->quantity > sale->per_user_limit)
        return &ERR_LIMIT_REACHED;
    *holding += purchase->quantity;
    draft->flash_sale_id = sale->id;
    ledger_add_line(ledger, draft, &sale->goods, purchase->quantity);
    ledger_place(ledger, draft, sale->payment_window_seconds * SECOND_MS);
    return NULL;
}

const struct order_source FLASH_SOURCE = {"flash", prepare, admit, ORDER_FLASH};
