/* An order in memory. It lives in the arena of the transaction or the read that made it. */
#pragma once

#include "shopd/core/request_key.h"
#include "shopd/store/db.h"

#define AMOUNT_MAX INT64_C(999999999999999) /* of an order or a payment; exact in a JavaScript number */

enum order_kind { ORDER_REGULAR, ORDER_FLASH, ORDER_GROUP };
extern const char *const ORDER_KINDS[];

enum order_status { STATUS_PENDING_PAYMENT, STATUS_PAID, STATUS_CANCELLED };
extern const char *const ORDER_STATUSES[];

struct line {
    struct id sku_id;
    int64_t quantity;
    const struct goods *goods; /* in a draft only */
};

struct refund {
    struct id id, payment_id;
    int64_t amount;
    const char *status, *cause;
};

struct order {
    struct id id, flash_sale_id;
    const char *user_id;
    enum order_kind kind;
    enum order_status status;
    const char *lines_json; /* the snapshot, as it is stored and shown */
    int64_t units, total, paid_amount, refunded_amount;
    struct id payment_id; /* of the accepted payment */
    struct list refunds;
    int64_t created_at, pay_deadline, cancelled_at;
    int64_t due_at; /* when the delay queue next acts on it */
    const char *cancel_reason;
    struct request_key key;
    int64_t version; /* entries in its history, the placing aside */

    /* The ledger's own. */
    struct list lines;
    struct id lines_of; /* an order placed with it, whose stored lines it shares */
    struct buffer new_history;
    int64_t stored_due_at;
    bool locked;
};

/* The orders in a result that has the columns of `order_columns`, with their refunds. */
struct list *orders_from_rows(struct db *db, struct rows *rows);

struct list *order_lines(struct arena *arena, struct order *order); /* struct line */

/* The pool that a line's units came from. */
struct id order_pool_id(const struct order *order, const struct line *line);

void emit_order(struct buffer *out, const struct order *order, const char *currency);
