#include "shopd/order/order.h"

#include "shopd/core/clock.h"
#include "shopd/core/json.h"
#include "statements.h"

const char *const ORDER_KINDS[] = {"regular", "flash", "group", NULL};
const char *const ORDER_STATUSES[] = {"pending_payment", "paid", "cancelled", NULL};

static int row_word(struct rows *rows, const char *column, const char *const *words)
{
    int index = word_index(words, row_text(rows, column));
    REQUIRE(index >= 0);
    return index;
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
    order->paid_amount = row_int(rows, "paid_amount");
    order->refunded_amount = row_int(rows, "refunded_amount");
    order->units = row_int(rows, "units");
    order->version = row_int(rows, "version");
    order->user_id = row_text(rows, "user_id");
    order->kind = row_word(rows, "kind", ORDER_KINDS);
    order->status = row_word(rows, "status", ORDER_STATUSES);
    order->lines_json = row_text(rows, "lines");
    order->key.name = row_id(rows, "request_key");
    order->key.content = row_int(rows, "request_content");
    order->payment_id = row_id(rows, "payment_id");
    order->cancelled_at = row_time(rows, "cancelled_at");
    order->cancel_reason = row_text(rows, "cancel_reason");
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
        struct id order_id = row_id(rows, "order_id");
        struct order *order = map_get(&by_id, &order_id, sizeof order_id);
        struct refund *refund = ARENA_NEW(arena, struct refund);
        refund->id = row_id(rows, "id");
        refund->payment_id = row_id(rows, "payment_id");
        refund->amount = row_int(rows, "amount");
        refund->status = row_text(rows, "status");
        refund->cause = row_text(rows, "cause");
        list_add(&order->refunds, refund);
    }
}

struct list *orders_from_rows(struct db *db, struct rows *rows)
{
    struct list *orders = ARENA_NEW(db_arena(db), struct list);
    orders->arena = db_arena(db);
    while (rows_next(rows))
        list_add(orders, order_from_row(orders->arena, rows));
    attach_refunds(db, orders);
    return orders;
}

struct list *order_lines(struct arena *arena, struct order *order)
{
    if (order->lines.count)
        return &order->lines;
    json_t *stored = json_parse_own(arena, order->lines_json);
    for (size_t i = 0; i < json_array_size(stored); i++) {
        struct line *line = ARENA_NEW(arena, struct line);
        line->sku_id = json_id_value(json_object_get(json_array_get(stored, i), "sku_id"));
        line->quantity = json_integer_value(json_object_get(json_array_get(stored, i), "quantity"));
        list_add(&order->lines, line);
    }
    return &order->lines;
}

struct id order_pool_id(const struct order *order, const struct line *line)
{
    return id_is_set(order->flash_sale_id) ? order->flash_sale_id : line->sku_id;
}

static void emit_refunds(struct buffer *out, const struct order *order)
{
    emit_array(out, "refunds");
    LIST_EACH (const struct refund, refund, &order->refunds) {
        emit_object(out, NULL);
        emit_id(out, "id", refund->id);
        emit_id(out, "payment_id", refund->payment_id);
        emit_int(out, "amount", refund->amount);
        emit_word(out, "status", refund->status);
        emit_word(out, "cause", refund->cause);
        emit_object_end(out);
    }
    emit_array_end(out);
}

void emit_order(struct buffer *out, const struct order *order, const char *currency)
{
    emit_object(out, NULL);
    emit_id(out, "id", order->id);
    emit_text(out, "user_id", order->user_id);
    emit_word(out, "kind", ORDER_KINDS[order->kind]);
    emit_word(out, "status", ORDER_STATUSES[order->status]);
    emit_json(out, "lines", order->lines_json);
    emit_int(out, "total", order->total);
    emit_word(out, "currency", currency);
    emit_int(out, "paid_amount", order->paid_amount);
    emit_refunds(out, order);
    emit_time(out, "pay_deadline", order->pay_deadline);
    emit_time(out, "created_at", order->created_at);
    emit_time(out, "cancelled_at", order->cancelled_at);
    emit_word(out, "cancel_reason", order->cancel_reason);
    emit_bool(out, "shippable", false);
    emit_id(out, "flash_sale_id", order->flash_sale_id);
    emit_id(out, "team_id", NO_ID);
    emit_time(out, "server_time", clock_now_ms());
    emit_object_end(out);
}
