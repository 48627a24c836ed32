/* Deciding a batch of purchases. */
#include "service.h"

#include "shopd/core/clock.h"
#include "statements.h"

/* What a batch wants from one sale. */
struct demand {
    struct hot_count hot;
    struct list buyers;     /* user ids of those who may get units */
    struct table waiting;   /* and of those who would join the queue */
    struct table strangers; /* sale and user id of the buyers who had no order up to `roster_order_id` */
    struct id roster_order_id;
    struct queue *queue;
    struct sale *sale;
    bool has_waiters;
};

struct batch {
    struct ledger *ledger;
    struct settings settings;
    struct flash *flash;
    struct list all_demands;
    bool has_begun, has_served_queues;
    struct map queued_keys; /* int64_t: the content of each idempotency key that stands in a queue */
    struct map unpaid;      /* by user id, if the rule of one unpaid order is on */
    struct map demands;     /* by sale id */
    struct map holdings;    /* int64_t: units that a buyer has from a sale, cancelled orders aside */
    struct rows *sale_rows, *holding_rows, *unpaid_rows, *queued_key_rows;
};

static struct demand *demand_for(const struct batch *batch, struct id sale_id)
{
    return map_get(&batch->demands, &sale_id, sizeof sale_id);
}

/* The first call for a buyer lists them in the sale's demand. */
static int64_t *holding_of(struct batch *batch, struct id sale_id, const char *user_id)
{
    char key[sizeof sale_id + USER_ID_BYTES_MAX];
    size_t length = strnlen(user_id, USER_ID_BYTES_MAX);
    memcpy(mempcpy(key, &sale_id, sizeof sale_id), user_id, length);
    int64_t *units = map_get(&batch->holdings, key, sizeof sale_id + length);
    if (!units) {
        units = ARENA_NEW(batch->ledger->arena, int64_t);
        map_put(&batch->holdings, key, sizeof sale_id + length, units);
        list_add(&demand_for(batch, sale_id)->buyers, (void *)user_id);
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
            demand->buyers.arena = demand->waiting.arena = demand->strangers.arena = demands.arena;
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
        bool is_counted = demand->hot.found != ABSENT && !purchase->vouched_for && !purchase->wait;
        purchase->placement.is_hopeless = is_counted && demand->hot.found < purchase->quantity;
        if (purchase->placement.is_hopeless)
            continue;
        if (is_counted)
            demand->hot.found -= purchase->quantity;
        holding_of(batch, purchase->sale_id, purchase->placement.user_id);
        if (purchase->wait)
            TABLE_ADD(&demand->waiting, db_text(purchase->placement.user_id));
    }
}

/* This limit spans sales, so no sale's lock covers it. */
static struct rows *ask_for_unpaid(struct batch *batch, const struct list *purchases)
{
    struct table buyers = {.arena = batch->ledger->arena};
    LIST_EACH (const struct placement, placement, purchases)
        if (batch->settings.one_unpaid_flash_order && !placement->is_hopeless)
            TABLE_ADD(&buyers, db_text(placement->user_id));
    lock_buyers(batch->ledger->db, &buyers);
    return db_query_table(batch->ledger->db, &SQL_BUYERS_WITH_UNPAID_FLASH_ORDERS, &buyers);
}

static struct rows *ask_for_queued_keys(struct ledger *ledger, const struct list *purchases)
{
    struct table keys = {.arena = ledger->arena};
    LIST_EACH (const struct purchase, purchase, purchases)
        if (purchase->wait && id_is_set(purchase->placement.key.name))
            TABLE_ADD(&keys, db_id(purchase->placement.key.name));
    return db_query_table(ledger->db, &SQL_QUEUE_KEYS, &keys);
}

static struct rows *ask_for_holdings(struct batch *batch)
{
    struct table buyers = {.arena = batch->ledger->arena};
    LIST_EACH (struct demand, demand, &batch->all_demands)
        demand->roster_order_id = roster_sift(batch->flash->roster, demand->hot.sale_id, &demand->buyers,
                                              &demand->strangers, &buyers);
    return db_query_table(batch->ledger->db, &SQL_SALE_HOLDINGS, &buyers);
}

static void *prepare(void *flash, struct ledger *ledger, struct list *purchases)
{
    struct arena *arena = ledger->arena;
    struct batch *batch = ARENA_NEW(arena, struct batch);
    *batch = (struct batch){ledger,
                            settings_now(ledger->orders->settings),
                            flash,
                            .queued_keys.arena = arena,
                            .unpaid.arena = arena,
                            .demands.arena = arena,
                            .holdings.arena = arena};
    struct list demands = batch->all_demands = sum_demands(batch, purchases);
    hot_stock_take(flash, arena, &demands);
    trim_crowd(batch, purchases);
    batch->unpaid_rows = ask_for_unpaid(batch, purchases);

    struct table all = {.arena = arena}, locked = {.arena = arena}, unlocked = {.arena = arena};
    LIST_EACH (const struct demand, demand, &demands) {
        TABLE_ADD(&all, db_id(demand->hot.sale_id));
        TABLE_ADD(demand->buyers.count ? &locked : &unlocked, db_id(demand->hot.sale_id));
    }
    /* Terms and holdings are read after the lock, in statements of their own, to see what it waited for. */
    stock_lock(ledger->stock, &locked);
    stock_peek(ledger->stock, &unlocked);
    batch->sale_rows = db_query_table(ledger->db, &SQL_SALE_TERMS, &all);
    batch->holding_rows = ask_for_holdings(batch);
    LIST_EACH (struct demand, demand, &demands)
        if (demand->waiting.row_count)
            demand->queue = queue_ask(ledger, demand->hot.sale_id, &demand->waiting);
    batch->queued_key_rows = ask_for_queued_keys(ledger, purchases);
    return batch;
}

static void take_in_holdings(struct batch *batch, struct rows *rows)
{
    while (rows_next(rows))
        *holding_of(batch, row_id(rows, "sale_id"), row_text(rows, "user_id")) += row_int(rows, "units");
}

/* If the roster has missed an order, any of them may have placed it. */
static void check_strangers(struct batch *batch, const struct demand *demand)
{
    const struct pool *pool = stock_pool(batch->ledger->stock, demand->hot.sale_id);
    if (pool && !id_equal(pool->last_order_id, demand->roster_order_id))
        take_in_holdings(batch, db_query_table(batch->ledger->db, &SQL_SALE_HOLDINGS, &demand->strangers));
}

static void take_in_rows(struct batch *batch)
{
    while (rows_next(batch->sale_rows)) {
        struct sale *sale = sale_from_row(batch->ledger->arena, batch->sale_rows);
        demand_for(batch, sale->id)->sale = sale;
        demand_for(batch, sale->id)->has_waiters = row_bool(batch->sale_rows, "has_waiters");
    }
    for (struct rows *rows = batch->queued_key_rows; rows_next(rows);) {
        struct id name = row_id(rows, "request_key");
        int64_t content = row_int(rows, "request_content");
        map_put(&batch->queued_keys, &name, sizeof name,
                arena_copy(batch->ledger->arena, &content, sizeof content));
    }
    take_in_holdings(batch, batch->holding_rows);
    LIST_EACH (const struct demand, demand, &batch->all_demands)
        check_strangers(batch, demand);
    while (rows_next(batch->unpaid_rows))
        map_put_text(&batch->unpaid, row_text(batch->unpaid_rows, "user_id"), batch);
}

const struct problem *purchase_refusal(const struct purchase *purchase, const struct sale *sale,
                                       struct moment moment)
{
    if (sale->guard != GUARD_NONE && !purchase->has_valid_code)
        return &ERR_INVALID_CODE;
    const struct problem *refusal = sale_refusal(sale, moment, purchase->quantity);
    bool can_wait =
        refusal == &ERR_SOLD_OUT && purchase->wait && purchase->quantity <= sale_units_in_play(&sale->counts);
    return can_wait ? NULL : refusal;
}

static const struct problem *admit_buyer(struct batch *batch, struct demand *demand,
                                         struct purchase *purchase, struct order *draft)
{
    const struct sale *sale = demand->sale;
    int64_t *holding = holding_of(batch, sale->id, draft->user_id);
    if (*holding + purchase->quantity > sale->per_user_limit)
        return &ERR_LIMIT_REACHED;
    if (map_get_text(&batch->unpaid, draft->user_id))
        return problem_at(batch->ledger->arena, &ERR_TOO_MANY_UNPAID, NULL,
                          "pay or cancel your other flash order first");
    if (sale->counts.available < purchase->quantity)
        return queue_join(demand->queue, batch->ledger, sale, purchase, draft);

    *holding += purchase->quantity;
    if (batch->settings.one_unpaid_flash_order)
        map_put_text(&batch->unpaid, draft->user_id, batch);
    if (demand->has_waiters)
        queue_remove(batch->ledger, sale->id, draft->user_id);
    sale_place(batch->ledger, sale, draft, purchase->quantity);
    return NULL;
}

/* Units can lie beside a queue after a stretch in which nothing could be sold. The waiters come first, in a
 * transaction of their own, since what this batch has read does not include their orders. */
static bool serve_queues(struct batch *batch)
{
    LIST_EACH (const struct demand, demand, &batch->all_demands) {
        struct pool *pool =
            demand->has_waiters ? stock_pool(batch->ledger->stock, demand->hot.sale_id) : NULL;
        if (pool && pool->locked)
            queue_serve(batch->flash, batch->ledger, pool);
    }
    return batch->ledger->placed.count;
}

static const struct problem *admit(void *state, struct placement *placement, struct order *draft)
{
    struct batch *batch = state;
    struct purchase *purchase = CONTAINER_OF(placement, struct purchase, placement);
    if (!batch->has_begun) {
        batch->has_begun = true;
        take_in_rows(batch);
        batch->has_served_queues = serve_queues(batch);
    }
    if ((placement->job.deferred = batch->has_served_queues))
        return NULL;
    const int64_t *queued_content =
        map_get(&batch->queued_keys, &placement->key.name, sizeof placement->key.name);
    if (queued_content && *queued_content != placement->key.content)
        return &ERR_KEY_REUSED;
    struct demand *demand = demand_for(batch, purchase->sale_id);
    const struct pool *pool = stock_pool(batch->ledger->stock, purchase->sale_id);
    if (!demand->sale || !pool)
        return &ERR_NOT_FOUND;
    sale_take_stock(demand->sale, pool);
    struct moment moment = {ledger_now(batch->ledger), batch->settings.flash_sales_enabled};
    const struct problem *refusal = purchase_refusal(purchase, demand->sale, moment);
    if (refusal && (pool->locked || placement->is_hopeless))
        return refusal;
    if (!refusal && (placement->is_hopeless || demand->hot.is_missing))
        hot_stock_note_wrong(&demand->hot);
    if (placement->is_hopeless || !pool->locked) {
        purchase->vouched_for = placement->job.deferred = true;
        return NULL;
    }
    return admit_buyer(batch, demand, purchase, draft);
}

static void render_queued(struct request *request, const struct placement *placement)
{
    const struct purchase *purchase = CONTAINER_OF(placement, struct purchase, placement);
    request->status = request->route->other_status;
    emit_standing(&request->reply,
                  &(struct standing){"queued", NO_ID, purchase->position, purchase->queued_until});
}

const struct order_source FLASH_SOURCE = {"flash", prepare, admit, ORDER_FLASH, render_queued, .queues = 2};
