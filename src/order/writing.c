#include "writing.h"

#include "statements.h"

enum { SEAT_COLUMNS = 6 };

static struct db_value seat_value(const struct order *order)
{
    return db_text(order->seat.state == SEAT_NONE ? NULL : SEAT_STATES[order->seat.state - SEAT_WAITING]);
}

static void add_own_row(struct table *rows, const struct order *order)
{
    TABLE_ADD(rows, db_id(order->id), db_text(order->user_id),
              db_text(id_is_set(order->lines_of) ? NULL : order->lines_json), db_id(order->lines_of),
              db_id(order->key.name), db_int(id_is_set(order->key.name) ? order->key.content : ABSENT),
              db_text(order->address.json), db_text(order->address.phone_key));
}

static void add_terms_row(struct table *rows, const struct order *order)
{
    const struct seat *seat = &order->seat;
    const struct db_value values[] = {
        db_id(order->flash_sale_id),
        db_time(order->created_at),
        db_time(order->pay_deadline),
        db_time(order->due_at),
        db_int(order->total),
        db_int(order->shipping_fee ? order->shipping_fee : ABSENT),
        db_int(order->units),
        db_text(ORDER_KINDS[order->kind]),
        db_text(ORDER_STATUSES[order->status]),
        seat_value(order),
        db_id(seat->team_id),
        db_id(seat->offer_id),
        db_text(seat->out_trade_no),
        db_text(seat->source),
        db_text(seat->channel),
    };
    table_add(rows, values, COUNT_OF(values) - (order_has_team(order) ? 0 : SEAT_COLUMNS));
}

/* Flash orders that share their lines are of one sale and quantity, and so have the same terms. */
static bool are_alike(const struct list *placed)
{
    const struct order *first = placed->items[0];
    LIST_EACH (const struct order, order, placed)
        if (order != first && !id_equal(order->lines_of, first->id))
            return false;
    return first->kind == ORDER_FLASH;
}

void orders_insert(struct db *db, const struct list *placed)
{
    if (!placed->count)
        return;
    struct table own = {.arena = db_arena(db)}, terms = {.arena = db_arena(db)};
    bool alike = are_alike(placed), have_seats = order_has_team(placed->items[0]);
    LIST_EACH (const struct order, order, placed) {
        add_own_row(&own, order);
        if (!alike || !terms.row_count)
            add_terms_row(&terms, order);
    }
    db_query_tables(db,
                    alike        ? &SQL_ORDERS_INSERT_ALIKE
                    : have_seats ? &SQL_ORDERS_INSERT_SEATED
                                 : &SQL_ORDERS_INSERT,
                    &own, &terms);
}

static void add_changed_row(struct table *rows, struct order *order)
{
    TABLE_ADD(rows, db_id(order->id), db_int(order->version), db_text(buffer_text(&order->new_history)),
              db_text(ORDER_STATUSES[order->status]), db_time(order->pay_deadline), db_time(order->due_at),
              db_int(order->paid_amount), db_int(order->refunded_amount), db_id(order->payment_id),
              db_text(order->address.json), db_text(order->address.phone_key), db_bool(order->shippable),
              db_bool(order->refund_requested), db_text(order->refund_request_json), db_text(order->carrier),
              db_text(order->tracking_number), db_time(order->cancelled_at), db_text(order->cancel_reason),
              db_text(order->cancel_note), seat_value(order), db_int(order->open_attempts),
              db_text(order->payment_provider));
}

void orders_update(struct db *db, const struct list *changed)
{
    struct table rows = {.arena = db_arena(db)};
    LIST_EACH (struct order, order, changed)
        add_changed_row(&rows, order);
    db_query_table(db, &SQL_ORDERS_UPDATE, &rows);
}
