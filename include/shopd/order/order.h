/* An order in memory. It lives in the arena of the transaction or the read that made it. */
#pragma once

#include "shopd/core/json.h"
#include "shopd/core/request_key.h"
#include "shopd/store/db.h"

#define AMOUNT_MAX INT64_C(999999999999999) /* of an order or a payment; exact in a JavaScript number */

enum order_kind { ORDER_REGULAR, ORDER_FLASH, ORDER_GROUP };
extern const char *const ORDER_KINDS[];

/* In the order of an order's life. */
enum order_status {
    STATUS_PENDING_PAYMENT,
    STATUS_PENDING_CONFIRMATION, /* cash on delivery, as is the next */
    STATUS_CONFIRMED,
    STATUS_PAID,
    STATUS_READY_TO_SHIP,
    STATUS_SHIPPED,
    STATUS_RECEIVED,
    STATUS_COMPLETED,
    STATUS_CANCELLED,
    STATUS_REFUNDED,
};
extern const char *const ORDER_STATUSES[];

struct line {
    struct id sku_id;
    int64_t quantity;
    const struct goods *goods; /* in a draft only */
};

enum refund_status { REFUND_PENDING, REFUND_SUCCEEDED, REFUND_FAILED };
extern const char *const REFUND_STATUSES[];

struct refund {
    struct id id, order_id, payment_id;
    int64_t amount, created_at;
    enum refund_status status;
    const char *cause, *note;
    const char *provider, *failure;
    int64_t voided;           /* how many of its numbers the provider has closed for good */
    const char *restock_json; /* [{sku_id, quantity}] */
};

/* An address as it is copied into an order. */
struct destination {
    const char *json;
    const char *phone_key; /* see phone_key() */
};

enum seat_state {
    SEAT_NONE,    /* not a group order, or one that has left its team */
    SEAT_WAITING, /* for the team to complete */
    SEAT_WON,
};

struct seat {
    enum seat_state state;
    struct id team_id, offer_id;
    const char *out_trade_no, *source, *channel;
};

struct order {
    struct id id, flash_sale_id;
    const char *user_id;
    enum order_kind kind;
    enum order_status status;
    const char *lines_json; /* the snapshot, as it is stored and shown */
    int64_t units, shipping_fee, total, paid_amount, refunded_amount;
    struct id payment_id; /* of the accepted payment */
    const char *payment_provider;
    int64_t open_attempts; /* at providers */
    int64_t held_at;       /* since when its expiry has waited for them */
    struct list refunds;
    const char *refund_request_json; /* the latest */
    bool refund_requested;           /* and it is still open */
    struct destination address;
    bool shippable;
    const char *carrier, *tracking_number;
    int64_t created_at, cancelled_at;
    int64_t pay_deadline; /* ABSENT for cash on delivery */
    int64_t due_at;       /* when the delay queue next acts on it */
    const char *cancel_reason, *cancel_note;
    struct seat seat;
    struct request_key key;
    int64_t version; /* entries in its history, the placing aside */

    /* The ledger's own. */
    struct list lines;
    struct id lines_of; /* an order placed with it, whose stored lines it shares */
    struct buffer new_history;
    int64_t stored_due_at;
    int64_t latest_deadline; /* of a group order: its team's end */
    bool locked;
};

extern const char *const SEAT_STATES[]; /* as stored, from SEAT_WAITING on */

static inline bool order_has_team(const struct order *order)
{
    return id_is_set(order->seat.team_id);
}

static inline bool order_is_cash_on_delivery(const struct order *order)
{
    return order->pay_deadline == ABSENT;
}

/* False for NULL, and if `buyer` is given and it is not theirs. */
static inline bool order_is_seen_by(const struct order *order, const char *buyer)
{
    return order && (!buyer || strcmp(buyer, order->user_id) == 0);
}

/* The orders in a result that has the columns of `order_columns`, with their refunds. */
struct list *orders_from_rows(struct db *db, struct rows *rows);

/* NULL unless it is seen by `buyer`. */
struct order *order_read(struct db *db, struct id id, const char *buyer);

struct list *lines_from_json(struct arena *arena, const char *json);
struct list *order_lines(struct arena *arena, struct order *order); /* struct line */

/* The pool that a line's units came from. */
struct id order_pool_id(const struct order *order, const struct line *line);

/* An entry of an order's history, from a row that has the columns of `history_entry`. */
json_t *order_history_entry(struct arena *arena, struct rows *rows);

void emit_order(struct buffer *out, const char *key, const struct order *order, const char *currency);
void emit_refund(struct buffer *out, const char *key, const struct refund *refund);
