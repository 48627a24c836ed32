/* Finding orders, and reading them and their history. */
#include "routes.h"

#include "shopd/order/address.h"
#include "shopd/order/lifecycle.h"
#include "shopd/sheet/number.h"
#include "shopd/sheet/sheet.h"
#include "statements.h"

struct filter {
    struct page page;
    struct period period;
    const char *status, *kind, *user_id, *phone, *payment_reference, *tracking_number;
    const char *shippable, *refund_requested;
    const char *out_trade_no;
    struct id flash_sale_id, team_id, group_buy_id;
};

static const char *const YES_OR_NO[] = {"true", "false", NULL};

static const char *check_phone_digits(const char *text)
{
    size_t digits = 0;
    for (; (text = strpbrk(text, "0123456789")); text++)
        digits++;
    return digits >= 4 ? NULL : "must have at least 4 digits";
}

#define FILTER(name) MEMBER(struct filter, name)
static const struct shape OWN_FILTER = SHAPE(
    struct filter, PAGE_FIELDS(struct filter), PERIOD_FIELDS(struct filter),
    {FILTER(status), FIELD_CHOICE, .choices = ORDER_STATUSES}, {FILTER(out_trade_no), FIELD_TEXT, .max = 64});
static const struct shape STAFF_FILTER = SHAPE(
    struct filter, PAGE_FIELDS(struct filter), PERIOD_FIELDS(struct filter),
    {FILTER(status), FIELD_CHOICE, .choices = ORDER_STATUSES},
    {FILTER(kind), FIELD_CHOICE, .choices = ORDER_KINDS},
    {FILTER(user_id), FIELD_TEXT, .max = USER_ID_BYTES_MAX}, {FILTER(flash_sale_id), FIELD_ID},
    {FILTER(team_id), FIELD_ID}, {FILTER(group_buy_id), FIELD_ID},
    {FILTER(out_trade_no), FIELD_TEXT, .max = 64},
    {FILTER(phone), FIELD_TEXT, .max = 32, .check = check_phone_digits,
     .about = "The recipient's number, or its last digits"},
    {FILTER(payment_reference), FIELD_TEXT, .max = 200}, {FILTER(tracking_number), FIELD_TEXT, .max = 100},
    {FILTER(shippable), FIELD_CHOICE, .choices = YES_OR_NO},
    {FILTER(refund_requested), FIELD_CHOICE, .choices = YES_OR_NO,
     .about = "Whether a refund request is open"});

static const char *currency_of(const struct request *request)
{
    return ((const struct orders *)request->module)->config->currency;
}

static void look_up_orders(struct db *db, struct list *requests, void *module)
{
    (void)module;
    struct map found = {.arena = db_arena(db)};
    const struct list *orders = orders_from_rows(db, query_path_ids(db, &SQL_ORDERS_READ, requests));
    LIST_EACH (struct order, order, orders)
        map_put(&found, &order->id, sizeof order->id, order);
    LIST_EACH (struct request, request, requests) {
        const struct order *order = map_get(&found, &request->id, sizeof request->id);
        if (order_is_seen_by(order, request_buyer(request)))
            emit_order(&request->reply, NULL, order, currency_of(request));
        else
            request->refusal = &ERR_NOT_FOUND;
    }
}

static const struct problem *reply_orders(struct request *request, struct rows *rows)
{
    const struct filter *filter = request->query;
    struct list *found = orders_from_rows(request->db, rows);
    bool has_more = (int64_t)found->count > filter->page.limit;
    struct id last = NO_ID;
    found->count -= has_more;
    page_begin(&request->reply);
    LIST_EACH (const struct order, order, found) {
        emit_order(&request->reply, NULL, order, currency_of(request));
        last = order->id;
    }
    page_end(&request->reply, has_more ? last : NO_ID);
    return NULL;
}

static const struct problem *list_own_orders(struct request *request)
{
    const struct filter *filter = request->query;
    return reply_orders(request, DB_QUERY(request->db, &SQL_ORDERS_OF_BUYER, db_id(filter->page.cursor),
                                          page_fetch(&filter->page), PERIOD_VALUES(filter->period),
                                          db_text(filter->status), db_text(request->caller),
                                          db_text(filter->out_trade_no)));
}

static const struct problem *search_orders(struct request *request)
{
    const struct filter *filter = request->query;
    return reply_orders(request, DB_QUERY(request->db, &SQL_ORDERS_SEARCH, db_id(filter->page.cursor),
                                          page_fetch(&filter->page), PERIOD_VALUES(filter->period),
                                          db_text(filter->status), db_text(filter->kind),
                                          db_text(filter->user_id), db_id(filter->flash_sale_id),
                                          db_text(phone_key(request->arena, filter->phone)),
                                          db_text(filter->payment_reference),
                                          db_text(filter->tracking_number), db_text(filter->shippable),
                                          db_text(filter->refund_requested), db_id(filter->team_id),
                                          db_id(filter->group_buy_id), db_text(filter->out_trade_no)));
}

/* A buyer sees neither the staff's notes nor their names. */
static bool adapt_for_buyer(json_t *entry)
{
    const char *actor = json_string_value(json_object_get(entry, "by"));
    if (strcmp(actor, BY_BUYER) != 0 && strcmp(actor, BY_SYSTEM) != 0)
        json_object_set_new(entry, "by", json_string("staff"));
    return strcmp(json_string_value(json_object_get(entry, "type")), "order.noted") != 0;
}

static const struct problem *read_history(struct request *request)
{
    struct rows *rows =
        DB_QUERY(request->db, &SQL_ORDER_HISTORY, db_id(request->id), db_text(request_buyer(request)));
    if (!rows_count(rows))
        return &ERR_NOT_FOUND;
    page_begin(&request->reply);
    while (rows_next(rows)) {
        json_t *entry = order_history_entry(request->arena, rows);
        if (!request_buyer(request) || adapt_for_buyer(entry))
            emit_json(&request->reply, NULL, json_canonical(request->arena, entry));
    }
    page_end(&request->reply, NO_ID);
    return NULL;
}

const struct problem *orders_export(struct request *request)
{
    const struct period *period = request->query;
    return sheet_reply_rows(request, DB_QUERY(request->db, request->route->data, db_id(request->cursor),
                                              db_int(SHEET_ROWS_PER_ROUND), PERIOD_VALUES(*period),
                                              db_text(currency_of(request)),
                                              db_int(currency_decimals(currency_of(request)))));
}

const struct route ORDER_READING_ROUTES[] = {
    {"GET", "/v1/orders", ACCESS_BUYER, "List my orders", .work = list_own_orders, .query = &OWN_FILTER,
     .reply = "Order[]"},
    {"GET", "/v1/orders/{id}", ACCESS_BUYER, "Read my order", .look_up = look_up_orders, .reply = "Order"},
    {"GET", "/v1/orders/{id}/history", ACCESS_BUYER, "Read the history of my order", .work = read_history,
     .reply = "HistoryEntry[]"},
    {"GET", "/v1/admin/orders", ACCESS_STAFF, "Search orders", .work = search_orders, .query = &STAFF_FILTER,
     .reply = "Order[]"},
    {"GET", "/v1/admin/orders/{id}", ACCESS_STAFF, "Read an order", .look_up = look_up_orders,
     .reply = "Order"},
    {"GET", "/v1/admin/orders/{id}/history", ACCESS_STAFF, "Read the history of an order",
     .work = read_history, .reply = "HistoryEntry[]"},
    {"GET", "/v1/admin/orders/export", ACCESS_STAFF, "Export orders", .work = orders_export,
     .data = &SQL_ORDERS_EXPORT, .query = &PERIOD_QUERY, .download = "orders.csv"},
    {0},
};
