/* Deciding a batch of checkouts. Each is all or nothing. */
#include "basket.h"

#include "statements.h"

#include <inttypes.h>

struct offer {
    struct goods goods;
    bool is_for_sale;
};

struct buyer {
    int64_t unpaid_orders;
    struct list cart; /* struct line */
};

struct batch {
    struct ledger *ledger;
    struct settings settings;
    struct map buyers, offers;
    struct rows *unpaid_rows, *offer_rows;
};

int64_t shipping_fee_for(const struct settings *settings, int64_t subtotal)
{
    bool is_free = !subtotal || (settings->free_shipping_from && subtotal >= settings->free_shipping_from);
    return is_free ? 0 : settings->shipping_fee;
}

static struct buyer *buyer_named(struct batch *batch, const char *user_id)
{
    struct buyer *buyer = map_get_text(&batch->buyers, user_id);
    if (!buyer) {
        buyer = ARENA_NEW(batch->ledger->arena, struct buyer);
        buyer->cart.arena = batch->ledger->arena;
        map_put_text(&batch->buyers, user_id, buyer);
    }
    return buyer;
}

static void load_carts(struct batch *batch, const struct table *owners, struct table *sku_ids)
{
    for (struct rows *rows = db_query_table(batch->ledger->db, &SQL_CARTS_READ, owners); rows_next(rows);) {
        struct line *line = ARENA_NEW(batch->ledger->arena, struct line);
        *line = (struct line){row_id(rows, "sku_id"), row_int(rows, "quantity")};
        list_add(&buyer_named(batch, row_text(rows, "user_id"))->cart, line);
        TABLE_ADD(sku_ids, db_id(line->sku_id));
    }
}

static void *prepare(void *context, struct ledger *ledger, struct list *baskets)
{
    (void)context;
    struct arena *arena = ledger->arena;
    struct batch *batch = ARENA_NEW(arena, struct batch);
    *batch = (struct batch){ledger, settings_now(ledger->orders->settings), {arena}, {arena}};
    struct table buyers = {.arena = arena}, cart_owners = {.arena = arena}, sku_ids = {.arena = arena};
    LIST_EACH (const struct basket, basket, baskets) {
        TABLE_ADD(&buyers, db_text(basket->placement.user_id));
        if (!basket->lines.count)
            TABLE_ADD(&cart_owners, db_text(basket->placement.user_id));
        ITEMS_EACH (const struct line, line, basket->lines)
            TABLE_ADD(&sku_ids, db_id(line->sku_id));
    }
    lock_buyers(ledger->db, &buyers);
    load_carts(batch, &cart_owners, &sku_ids);
    batch->unpaid_rows = db_query_table(ledger->db, &SQL_UNPAID_COUNTS, &buyers);
    stock_lock(ledger->stock, &sku_ids);
    batch->offer_rows = db_query_table(ledger->db, &SQL_SKU_OFFERS, &sku_ids);
    return batch;
}

static void take_in_rows(struct batch *batch)
{
    for (struct rows *rows = batch->unpaid_rows; rows_next(rows);)
        buyer_named(batch, row_text(rows, "user_id"))->unpaid_orders = row_int(rows, "count");
    while (rows_next(batch->offer_rows)) {
        struct offer *offer = ARENA_NEW(batch->ledger->arena, struct offer);
        offer->goods = goods_from_row(batch->ledger->arena, batch->offer_rows);
        offer->is_for_sale = row_bool(batch->offer_rows, "is_for_sale");
        map_put(&batch->offers, &offer->goods.sku_id, sizeof(struct id), offer);
    }
}

static const char *line_field(struct arena *arena, size_t index, const char *name)
{
    return arena_format(arena, "lines[%zu].%s", index, name);
}

/* One SKU on two lines is counted together, in the first. */
static const struct problem *draft_lines(struct batch *batch, const struct list *lines, struct order *draft)
{
    struct arena *arena = batch->ledger->arena;
    LIST_EACH (const struct line, line, lines) {
        const struct offer *offer = map_get(&batch->offers, &line->sku_id, sizeof line->sku_id);
        if (!offer)
            return problem_at(arena, &ERR_INVALID_FIELD, line_field(arena, line_index, "sku_id"),
                              "there is no such SKU");
        if (!offer->is_for_sale)
            return problem_at(arena, &ERR_NOT_FOR_SALE, line_field(arena, line_index, "sku_id"),
                              "%s is not on sale", offer->goods.code);
        if (ledger_add_line(batch->ledger, draft, &offer->goods, line->quantity) >
            batch->settings.max_line_quantity)
            return problem_at(arena, &ERR_INVALID_FIELD, line_field(arena, line_index, "quantity"),
                              "an order may have at most %" PRId64 " of one SKU",
                              batch->settings.max_line_quantity);
    }
    if ((int64_t)draft->lines.count > batch->settings.max_order_lines)
        return problem_at(arena, &ERR_INVALID_FIELD, "lines", "an order may have at most %" PRId64 " lines",
                          batch->settings.max_order_lines);
    draft->shipping_fee = shipping_fee_for(&batch->settings, draft->total);
    draft->total += draft->shipping_fee;
    return draft->total > AMOUNT_MAX
               ? problem_at(arena, &ERR_INVALID_FIELD, "lines", "the total is too large")
               : NULL;
}

static bool holds_locks(struct ledger *ledger, const struct order *draft)
{
    LIST_EACH (const struct line, line, &draft->lines) {
        const struct pool *pool = stock_pool(ledger->stock, line->sku_id);
        if (!pool || !pool->locked)
            return false;
    }
    return true;
}

static const struct problem *check_stock(struct ledger *ledger, const struct order *draft)
{
    LIST_EACH (const struct line, line, &draft->lines) {
        int64_t available = stock_pool(ledger->stock, line->sku_id)->counts.available;
        if (available < line->quantity)
            return problem_at(ledger->arena, &ERR_OUT_OF_STOCK, NULL, "%s has %" PRId64 " available",
                              line->goods->code, available);
    }
    return NULL;
}

static const struct problem *admit(void *state, struct placement *placement, struct order *draft)
{
    struct batch *batch = state;
    struct ledger *ledger = batch->ledger;
    const struct basket *basket = CONTAINER_OF(placement, struct basket, placement);
    take_in_rows(batch);
    struct buyer *buyer = buyer_named(batch, placement->user_id);
    struct list sent = {.arena = ledger->arena};
    ITEMS_EACH (struct line, line, basket->lines)
        list_add(&sent, line);
    bool pays_cash = strcmp(basket->payment_method, "cash_on_delivery") == 0;
    if (pays_cash && !batch->settings.cash_on_delivery)
        return problem_at(ledger->arena, &ERR_INVALID_FIELD, "payment_method",
                          "this shop has no cash on delivery");
    if (!sent.count && !buyer->cart.count)
        return &ERR_CART_EMPTY;
    const struct problem *problem = draft_lines(batch, sent.count ? &sent : &buyer->cart, draft);
    if (problem)
        return problem;
    if (buyer->unpaid_orders >= batch->settings.max_unpaid_orders)
        return &ERR_TOO_MANY_UNPAID;
    if ((placement->job.deferred = !holds_locks(ledger, draft)) || (problem = check_stock(ledger, draft)))
        return problem;
    if ((problem = check_expected_total(ledger->arena, basket->expected_total, draft->total)))
        return problem;

    buyer->unpaid_orders++;
    if (!sent.count) {
        buyer->cart.count = 0;
        TABLE_ADD(ledger_rows(ledger, &SQL_CARTS_EMPTY), db_text(placement->user_id));
    }
    draft->status = pays_cash ? STATUS_PENDING_CONFIRMATION : STATUS_PENDING_PAYMENT;
    ledger_place(
        ledger, draft,
        (pays_cash ? batch->settings.confirm_window_seconds : batch->settings.payment_window_seconds) *
            SECOND_MS);
    return NULL;
}

const struct order_source CHECKOUT_SOURCE = {"checkout", prepare, admit, ORDER_REGULAR};
