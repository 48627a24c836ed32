#include "shopd/order/ledger.h"

#include "shopd/order/lifecycle.h"
#include "shopd/order/orders.h"
#include "statements.h"
#include "writing.h"

struct write {
    const struct statement *statement;
    struct table rows;
};

struct ledger *ledger_open(struct orders *orders, struct db *db)
{
    struct arena *arena = db_arena(db);
    struct ledger *ledger = ARENA_NEW(arena, struct ledger);
    *ledger = (struct ledger){orders, db, arena, stock_open(db), .now_ms = ABSENT};
    ledger->placed.arena = ledger->changed.arena = ledger->writes.arena = ledger->events.arena = arena;
    ledger->parsed_lines.arena = ledger->first_with_lines.arena = ledger->orders_by_id.arena =
        ledger->attachments.arena = arena;
    return ledger;
}

void ledger_ask_time(struct ledger *ledger)
{
    ledger->clock = db_query(ledger->db, &SQL_CLOCK, NULL, 0);
    ledger->now_ms = ABSENT;
}

int64_t ledger_now(struct ledger *ledger)
{
    if (!ledger->clock)
        ledger_ask_time(ledger);
    if (ledger->now_ms == ABSENT)
        ledger->now_ms = rows_next(ledger->clock) ? row_time(ledger->clock, "now") : 0;
    return ledger->now_ms;
}

struct id ledger_new_id(struct ledger *ledger)
{
    return id_new_at(ledger_now(ledger), ledger->ids_made++);
}

void lock_buyers(struct db *db, const struct table *user_ids)
{
    db_query_table(db, &SQL_BUYERS_LOCK, user_ids);
}

void lock_buyer(struct db *db, const char *user_id)
{
    struct table user_ids = {.arena = db_arena(db)};
    TABLE_ADD(&user_ids, db_text(user_id));
    lock_buyers(db, &user_ids);
}

struct table *ledger_rows(struct ledger *ledger, const struct statement *statement)
{
    LIST_EACH (struct write, write, &ledger->writes)
        if (write->statement == statement)
            return &write->rows;
    struct write *write = ARENA_NEW(ledger->arena, struct write);
    *write = (struct write){statement, {.arena = ledger->arena}};
    list_add(&ledger->writes, write);
    return &write->rows;
}

struct order *ledger_order(const struct ledger *ledger, struct id id)
{
    return map_get(&ledger->orders_by_id, &id, sizeof id);
}

struct list *ledger_adopt(struct ledger *ledger, struct rows *rows, bool locked)
{
    struct list *orders = orders_from_rows(ledger->db, rows);
    LIST_EACH (struct order, order, orders) {
        struct order *known = ledger_order(ledger, order->id);
        order->locked = locked;
        if (known && known->locked)
            orders->items[order_index] = known;
        else
            map_put(&ledger->orders_by_id, &order->id, sizeof order->id, order);
    }
    return orders;
}

void ledger_move_line(struct ledger *ledger, const struct order *order, const struct line *line,
                      enum move move)
{
    stock_move(ledger->stock, stock_pool(ledger->stock, order_pool_id(order, line)), move, line->quantity,
               (struct cause){.order_id = order->id});
}

void ledger_move_units(struct ledger *ledger, struct order *order, enum move move)
{
    LIST_EACH (const struct line, line, ledger_lines(ledger, order))
        ledger_move_line(ledger, order, line, move);
}

void ledger_record(struct ledger *ledger, struct order *order, const char *type, const char *actor,
                   const char *details)
{
    REQUIRE(order->locked);
    struct buffer entry = {.arena = ledger->arena};
    emit_object(&entry, NULL);
    emit_word(&entry, "type", type);
    emit_time(&entry, "at", ledger_now(ledger));
    emit_text(&entry, "by", actor);
    emit_word(&entry, "status", ORDER_STATUSES[order->status]);
    if (details)
        emit_json(&entry, NULL, details);
    emit_object_end(&entry);
    if (order->new_history.size)
        buffer_add_text(&order->new_history, "\x1e"); /* which no JSON holds; orders_update splits there */
    else
        list_add(&ledger->changed, order);
    buffer_add(&order->new_history, entry.data, entry.size);
    TABLE_ADD(&ledger->events, db_id(order->id), db_int(++order->version));
}

void ledger_record_text(struct ledger *ledger, struct order *order, const char *type, const char *actor,
                        const char *name, const char *text)
{
    struct buffer details = {.arena = ledger->arena};
    emit_text(&details, name, text);
    ledger_record(ledger, order, type, actor, text ? buffer_text(&details) : NULL);
}

static void review_shippable(struct ledger *ledger, struct order *order)
{
    bool was_shippable = order->shippable;
    order->shippable = order_is_shippable(order);
    if (order->shippable && !was_shippable)
        ledger_record(ledger, order, "order.shippable", BY_SYSTEM, NULL);
}

static void set_timers(struct orders *orders, const struct list *list)
{
    LIST_EACH (const struct order, order, list)
        if (order->due_at != order->stored_due_at)
            delay_set(orders->delay, &orders->deadline, order->id, order->due_at);
}

static void set_all_timers(void *context)
{
    struct ledger *ledger = context;
    set_timers(ledger->orders, &ledger->placed);
    set_timers(ledger->orders, &ledger->changed);
}

void ledger_save(struct ledger *ledger)
{
    LIST_EACH (const struct promotion, promotion, &ledger->orders->promotions)
        promotion->settle(promotion->context, ledger);
    stock_save(ledger->stock);

    LIST_EACH (struct order, order, &ledger->changed)
        review_shippable(ledger, order);
    orders_insert(ledger->db, &ledger->placed);
    orders_update(ledger->db, &ledger->changed);
    db_query_table(ledger->db, &SQL_OUTBOX_INSERT, &ledger->events);
    LIST_EACH (const struct write, write, &ledger->writes)
        db_query_table(ledger->db, write->statement, &write->rows);
    db_afterwards(ledger->db, set_all_timers, ledger);
}

struct list *ledger_lines(struct ledger *ledger, struct order *order)
{
    struct list *known =
        order->lines.count ? &order->lines : map_get_text(&ledger->parsed_lines, order->lines_json);
    if (known)
        order->lines = *known;
    else
        map_put_text(&ledger->parsed_lines, order->lines_json, order_lines(ledger->arena, order));
    return &order->lines;
}
