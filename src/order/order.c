#include "shopd/order/order.h"

#include "shopd/core/clock.h"
#include "shopd/order/lifecycle.h"
#include "statements.h"

const char *const ORDER_KINDS[] = {"regular", "flash", "group", NULL};
const char *const ORDER_STATUSES[] = {"pending_payment",
                                      "pending_confirmation",
                                      "confirmed",
                                      "paid",
                                      "ready_to_ship",
                                      "shipped",
                                      "received",
                                      "completed",
                                      "cancelled",
                                      "refunded",
                                      NULL};

const char *const REFUND_STATUSES[] = {"pending", "succeeded", "failed", NULL};
const char *const SEAT_STATES[] = {"waiting", "won", NULL};

static struct seat seat_from_row(struct rows *rows)
{
    struct seat seat;
    seat.state = row_text(rows, "seat") ? SEAT_WAITING + row_choice(rows, "seat", SEAT_STATES) : SEAT_NONE;
    seat.team_id = row_id(rows, "team_id");
    seat.offer_id = row_id(rows, "group_buy_id");
    seat.out_trade_no = row_text(rows, "out_trade_no");
    seat.source = row_text(rows, "source");
    seat.channel = row_text(rows, "channel");
    return seat;
}

static struct order *order_from_row(struct arena *arena, struct rows *rows)
{
    struct order *order = ARENA_NEW(arena, struct order);
    order->id = row_id(rows, "id");
    order->flash_sale_id = row_id(rows, "flash_sale_id");
    order->created_at = row_time(rows, "created_at");
    order->pay_deadline = row_time(rows, "pay_deadline");
    order->due_at = order->stored_due_at = row_time(rows, "due_at");
    order->total = row_int(rows, "total");
    order->shipping_fee = larger(row_int(rows, "shipping_fee"), 0);
    order->paid_amount = row_int(rows, "paid_amount");
    order->refunded_amount = row_int(rows, "refunded_amount");
    order->units = row_int(rows, "units");
    order->version = row_int(rows, "version");
    order->user_id = row_text(rows, "user_id");
    order->kind = row_choice(rows, "kind", ORDER_KINDS);
    order->status = row_choice(rows, "status", ORDER_STATUSES);
    order->lines_json = row_text(rows, "lines");
    order->key.name = row_id(rows, "request_key");
    order->key.content = row_int(rows, "request_content");
    order->payment_id = row_id(rows, "payment_id");
    order->address.json = row_text(rows, "address");
    order->address.phone_key = row_text(rows, "phone_key");
    order->shippable = row_bool(rows, "shippable");
    order->refund_requested = row_bool(rows, "refund_requested");
    order->refund_request_json = row_text(rows, "refund_request");
    order->carrier = row_text(rows, "carrier");
    order->tracking_number = row_text(rows, "tracking_number");
    order->cancelled_at = row_time(rows, "cancelled_at");
    order->cancel_reason = row_text(rows, "cancel_reason");
    order->cancel_note = row_text(rows, "cancel_note");
    order->seat = seat_from_row(rows);
    order->open_attempts = row_int(rows, "open_attempts");
    order->payment_provider = row_text(rows, "payment_provider");
    order->held_at = row_time(rows, "held_at");
    order->refunds.arena = order->lines.arena = order->new_history.arena = arena;
    return order;
}

static void attach_refunds(struct db *db, const struct list *orders)
{
    struct arena *arena = db_arena(db);
    struct table ids = {.arena = arena};
    struct map by_id = {.arena = arena};
    LIST_EACH (struct order, order, orders) {
        if (order->refunded_amount) {
            TABLE_ADD(&ids, db_id(order->id));
            map_put(&by_id, &order->id, sizeof order->id, order);
        }
    }
    for (struct rows *rows = db_query_table(db, &SQL_REFUNDS_OF_ORDERS, &ids); rows_next(rows);) {
        struct refund *refund = ARENA_NEW(arena, struct refund);
        refund->id = row_id(rows, "id");
        refund->order_id = row_id(rows, "order_id");
        refund->payment_id = row_id(rows, "payment_id");
        refund->amount = row_int(rows, "amount");
        refund->status = row_choice(rows, "status", REFUND_STATUSES);
        refund->cause = row_text(rows, "cause");
        refund->note = row_text(rows, "note");
        refund->restock_json = row_text(rows, "restock");
        refund->created_at = row_time(rows, "created_at");
        refund->provider = row_text(rows, "provider");
        refund->failure = row_text(rows, "failure");
        refund->voided = row_int(rows, "voided");
        struct order *order = map_get(&by_id, &refund->order_id, sizeof refund->order_id);
        list_add(&order->refunds, refund);
    }
}

struct list *orders_from_rows(struct db *db, struct rows *rows)
{
    struct list *orders = list_new(db_arena(db));
    while (rows_next(rows))
        list_add(orders, order_from_row(orders->arena, rows));
    attach_refunds(db, orders);
    return orders;
}

struct order *order_read(struct db *db, struct id id, const char *buyer)
{
    const struct list *found = orders_from_rows(db, DB_QUERY(db, &SQL_ORDER_READ, db_id(id)));
    return found->count && order_is_seen_by(found->items[0], buyer) ? found->items[0] : NULL;
}

struct list *lines_from_json(struct arena *arena, const char *json)
{
    json_t *stored = json_parse_own(arena, json);
    struct list *lines = list_new(arena);
    for (size_t i = 0; i < json_array_size(stored); i++) {
        struct line *line = ARENA_NEW(arena, struct line);
        line->sku_id = json_id_value(json_object_get(json_array_get(stored, i), "sku_id"));
        line->quantity = json_integer_value(json_object_get(json_array_get(stored, i), "quantity"));
        list_add(lines, line);
    }
    return lines;
}

struct list *order_lines(struct arena *arena, struct order *order)
{
    if (!order->lines.count)
        order->lines = *lines_from_json(arena, order->lines_json);
    return &order->lines;
}

struct id order_pool_id(const struct order *order, const struct line *line)
{
    return id_is_set(order->flash_sale_id) ? order->flash_sale_id : line->sku_id;
}

json_t *order_history_entry(struct arena *arena, struct rows *rows)
{
    if (row_text(rows, "entry"))
        return json_parse_own(arena, row_text(rows, "entry"));
    enum order_status status =
        row_bool(rows, "is_cash_on_delivery") ? STATUS_PENDING_CONFIRMATION : STATUS_PENDING_PAYMENT;
    return json_in_arena(arena, json_pack("{ss ss ss ss}", "type", "order.placed", "at",
                                          row_printed(rows, "created_at"), "by", BY_BUYER, "status",
                                          ORDER_STATUSES[status]));
}

void emit_refund(struct buffer *out, const char *key, const struct refund *refund)
{
    emit_object(out, key);
    emit_id(out, "id", refund->id);
    emit_id(out, "order_id", refund->order_id);
    emit_id(out, "payment_id", refund->payment_id);
    emit_int(out, "amount", refund->amount);
    emit_word(out, "status", REFUND_STATUSES[refund->status]);
    emit_word(out, "cause", refund->cause);
    emit_text(out, "note", refund->note);
    emit_json(out, "restock", refund->restock_json);
    emit_time(out, "created_at", refund->created_at);
    emit_word(out, "provider", refund->provider);
    emit_text(out, "failure", refund->failure);
    emit_object_end(out);
}

void emit_order(struct buffer *out, const char *key, const struct order *order, const char *currency)
{
    emit_object(out, key);
    emit_id(out, "id", order->id);
    emit_text(out, "user_id", order->user_id);
    emit_word(out, "kind", ORDER_KINDS[order->kind]);
    emit_word(out, "status", ORDER_STATUSES[order->status]);
    emit_json(out, "lines", order->lines_json);
    emit_int(out, "shipping_fee", order->shipping_fee);
    emit_int(out, "total", order->total);
    emit_word(out, "currency", currency);
    emit_word(out, "payment_method", order_is_cash_on_delivery(order) ? "cash_on_delivery" : "online");
    emit_int(out, "paid_amount", order->paid_amount);
    emit_array(out, "refunds");
    LIST_EACH (const struct refund, refund, &order->refunds)
        emit_refund(out, NULL, refund);
    emit_array_end(out);
    emit_json(out, "refund_request", order->refund_request_json);
    emit_json(out, "address", order->address.json);
    emit_bool(out, "shippable", order->shippable);
    emit_text(out, "carrier", order->carrier);
    emit_text(out, "tracking_number", order->tracking_number);
    emit_time(out, "pay_deadline", order->pay_deadline);
    emit_time(out, "due_at", order->due_at);
    emit_time(out, "created_at", order->created_at);
    emit_time(out, "cancelled_at", order->cancelled_at);
    emit_word(out, "cancel_reason", order->cancel_reason);
    emit_text(out, "cancel_note", order->cancel_note);
    emit_id(out, "flash_sale_id", order->flash_sale_id);
    emit_id(out, "team_id", order->seat.team_id);
    emit_id(out, "group_buy_id", order->seat.offer_id);
    emit_text(out, "out_trade_no", order->seat.out_trade_no);
    emit_text(out, "source", order->seat.source);
    emit_text(out, "channel", order->seat.channel);
    emit_time(out, "server_time", clock_now_ms());
    emit_object_end(out);
}
