#include "shopd/order/ledger.h"

#include "shopd/core/json.h"
#include "shopd/order/orders.h"
#include "statements.h"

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
    ledger->first_with_lines.arena = arena;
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

static void add_event(struct ledger *ledger, const struct order *order)
{
    TABLE_ADD(&ledger->events, db_id(order->id), db_int(order->version));
}

struct order *ledger_draft(struct ledger *ledger, enum order_kind kind, const char *user_id)
{
    struct order *draft = ARENA_NEW(ledger->arena, struct order);
    draft->kind = kind;
    draft->user_id = user_id;
    draft->cancelled_at = draft->stored_due_at = ABSENT;
    draft->refunds.arena = draft->lines.arena = draft->new_history.arena = ledger->arena;
    return draft;
}

void ledger_add_line(struct ledger *ledger, struct order *draft, const struct goods *goods, int64_t quantity)
{
    struct line *line = ARENA_NEW(ledger->arena, struct line);
    *line = (struct line){goods->sku_id, quantity, goods};
    list_add(&draft->lines, line);
    draft->units += quantity;
    draft->total += goods->unit_price * quantity;
}

static const char *snapshot_lines(struct arena *arena, const struct list *lines)
{
    struct buffer out = {.arena = arena};
    emit_array(&out, NULL);
    LIST_EACH (const struct line, line, lines) {
        emit_object(&out, NULL);
        emit_id(&out, "sku_id", line->sku_id);
        emit_text(&out, "code", line->goods->code);
        emit_text(&out, "title", line->goods->title);
        emit_json(&out, "options", line->goods->options_json);
        emit_int(&out, "quantity", line->quantity);
        emit_int(&out, "unit_price", line->goods->unit_price);
        emit_object_end(&out);
    }
    emit_array_end(&out);
    return buffer_text(&out);
}

/* In a sale, a batch's orders mostly have the same single line. */
static void snapshot_or_share_lines(struct ledger *ledger, struct order *draft)
{
    const struct line *line = draft->lines.items[0];
    uintptr_t key[] = {(uintptr_t)line->goods, (uintptr_t)line->quantity};
    bool is_single = draft->lines.count == 1;
    const struct order *first = is_single ? map_get(&ledger->first_with_lines, key, sizeof key) : NULL;
    draft->lines_json = first ? first->lines_json : snapshot_lines(ledger->arena, &draft->lines);
    draft->lines_of = first ? first->id : NO_ID;
    if (is_single && !first)
        map_put(&ledger->first_with_lines, key, sizeof key, draft);
}

void ledger_move_units(struct ledger *ledger, struct order *order, enum move move)
{
    LIST_EACH (const struct line, line, order_lines(ledger->arena, order))
        stock_move(ledger->stock, stock_pool(ledger->stock, order_pool_id(order, line)), move, line->quantity,
                   (struct cause){.order_id = order->id});
}

void ledger_place(struct ledger *ledger, struct order *draft, int64_t payment_window_ms)
{
    draft->id = id_new();
    draft->created_at = ledger_now(ledger);
    draft->pay_deadline = draft->due_at = draft->created_at + payment_window_ms;
    snapshot_or_share_lines(ledger, draft);
    ledger_move_units(ledger, draft, MOVE_ORDERED);
    list_add(&ledger->placed, draft);
    add_event(ledger, draft);
}

void ledger_record(struct ledger *ledger, struct order *order, const char *type, const char *actor,
                   const char *details)
{
    REQUIRE(order->locked);
    struct buffer *out = &order->new_history;
    if (!out->size) {
        list_add(&ledger->changed, order);
        emit_array(out, NULL);
    }
    emit_object(out, NULL);
    emit_word(out, "type", type);
    emit_time(out, "at", ledger_now(ledger));
    emit_text(out, "by", actor);
    emit_word(out, "status", ORDER_STATUSES[order->status]);
    if (details)
        emit_json(out, NULL, details);
    emit_object_end(out);
    order->version++;
    add_event(ledger, order);
}

static void add_placed_row(struct table *rows, const struct order *order)
{
    TABLE_ADD(rows, db_id(order->id), db_id(order->flash_sale_id), db_time(order->created_at),
              db_time(order->pay_deadline), db_time(order->due_at), db_int(order->total),
              db_int(order->units), db_text(order->user_id), db_text(ORDER_KINDS[order->kind]),
              db_text(ORDER_STATUSES[order->status]),
              db_text(id_is_set(order->lines_of) ? NULL : order->lines_json), db_id(order->lines_of),
              db_id(order->key.name), db_int(id_is_set(order->key.name) ? order->key.content : ABSENT));
}

static void add_changed_row(struct table *rows, struct order *order)
{
    emit_array_end(&order->new_history);
    TABLE_ADD(rows, db_id(order->id), db_int(order->version), db_text(buffer_text(&order->new_history)),
              db_text(ORDER_STATUSES[order->status]), db_time(order->pay_deadline), db_time(order->due_at),
              db_int(order->paid_amount), db_int(order->refunded_amount), db_id(order->payment_id),
              db_time(order->cancelled_at), db_text(order->cancel_reason));
}

static void set_timers(struct orders *orders, const struct list *list)
{
    LIST_EACH (const struct order, order, list)
        if (order->due_at != order->stored_due_at)
            delay_set(orders->delay, &orders->deadline, order->id, order->due_at);
}

static void after_commit(void *context)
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

    struct table placed = {.arena = ledger->arena}, changed = {.arena = ledger->arena};
    LIST_EACH (const struct order, order, &ledger->placed)
        add_placed_row(&placed, order);
    LIST_EACH (struct order, order, &ledger->changed)
        add_changed_row(&changed, order);
    db_query_table(ledger->db, &SQL_ORDERS_INSERT, &placed);
    db_query_table(ledger->db, &SQL_ORDERS_UPDATE, &changed);
    LIST_EACH (const struct write, write, &ledger->writes)
        db_query_table(ledger->db, write->statement, &write->rows);
    db_query_table(ledger->db, &SQL_OUTBOX_INSERT, &ledger->events);
    db_after_commit(ledger->db, after_commit, ledger);
}
