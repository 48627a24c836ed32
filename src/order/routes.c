#include "shopd/order/change.h"
#include "shopd/order/lifecycle.h"
#include "statements.h"

struct filter {
    struct page page;
    const char *status, *user_id;
    struct id flash_sale_id;
};

static const struct shape OWN_FILTER =
    SHAPE(struct filter, PAGE_FIELDS(struct filter),
          {MEMBER(struct filter, status), FIELD_CHOICE, .choices = ORDER_STATUSES});
static const struct shape STAFF_FILTER =
    SHAPE(struct filter, PAGE_FIELDS(struct filter),
          {MEMBER(struct filter, status), FIELD_CHOICE, .choices = ORDER_STATUSES},
          {MEMBER(struct filter, user_id), FIELD_TEXT, .min = 1, .max = 128},
          {MEMBER(struct filter, flash_sale_id), FIELD_ID});

static const char *buyer_of(const struct request *request)
{
    return request->route->access == ACCESS_BUYER ? request->caller : NULL;
}

static void reply_order(struct request *request, const struct order *order)
{
    const struct orders *orders = request->module;
    emit_order(&request->reply, order, orders->config->currency);
}

static const struct problem *read_order(struct request *request)
{
    struct rows *rows =
        DB_QUERY(request->db, &SQL_ORDER_READ, db_id(request->id), db_text(buyer_of(request)));
    const struct list *found = orders_from_rows(request->db, rows);
    if (!found->count)
        return &ERR_NOT_FOUND;
    reply_order(request, found->items[0]);
    return NULL;
}

static const struct problem *list_orders(struct request *request)
{
    const struct filter *filter = request->query;
    const char *user_id = buyer_of(request) ? buyer_of(request) : filter->user_id;
    struct rows *rows =
        DB_QUERY(request->db, &SQL_ORDERS_SEARCH, db_id(filter->page.cursor), page_fetch(&filter->page),
                 db_text(filter->status), db_text(user_id), db_id(filter->flash_sale_id));
    struct list *found = orders_from_rows(request->db, rows);
    bool has_more = (int64_t)found->count > filter->page.limit;
    struct id last = NO_ID;
    found->count -= has_more;
    page_begin(&request->reply);
    LIST_EACH (const struct order, order, found) {
        reply_order(request, order);
        last = order->id;
    }
    page_end(&request->reply, has_more ? last : NO_ID);
    return NULL;
}

static const struct problem *apply_cancel(struct ledger *ledger, struct change *change, void *state)
{
    (void)state;
    if (change->order->status == STATUS_CANCELLED)
        return NULL;
    return order_cancel(ledger, change->order, "buyer", change->actor);
}

static void render_changed(struct request *request, struct job *job)
{
    reply_order(request, CONTAINER_OF(job, struct change, job)->order);
}

static const struct problem *cancel_order(struct request *request)
{
    static const struct change_type CANCEL = {.moves_stock = true, .apply = apply_cancel};
    struct orders *orders = request->module;
    struct change *change = ARENA_NEW(request->arena, struct change);
    *change = change_for(request, &CANCEL);
    return request_await(request, orders->changes, &change->job, render_changed);
}

static const struct route ROUTES[] = {
    {"GET", "/v1/orders", ACCESS_BUYER, "List my orders", .work = list_orders, .query = &OWN_FILTER,
     .reply = "Order[]"},
    {"GET", "/v1/orders/{id}", ACCESS_BUYER, "Read my order", .work = read_order, .reply = "Order"},
    {"POST", "/v1/orders/{id}/cancel", ACCESS_BUYER, "Cancel my order", .handle = cancel_order,
     .reply = "Order", .refusals = REFUSALS(&ERR_INVALID_TRANSITION)},
    {"GET", "/v1/admin/orders", ACCESS_STAFF, "Search orders", .work = list_orders, .query = &STAFF_FILTER,
     .reply = "Order[]"},
    {"GET", "/v1/admin/orders/{id}", ACCESS_STAFF, "Read an order", .work = read_order, .reply = "Order"},
    {0},
};

void orders_add_routes(struct router *router, struct orders *orders)
{
    router_add(router, ROUTES, orders);
}
