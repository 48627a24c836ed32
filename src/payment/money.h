#pragma once

#include "shopd/order/change.h"

struct payment {
    struct id id, order_id;
    const char *provider, *reference, *source, *channel;
    int64_t amount, paid_at, created_at;
    bool accepted;
};

/* A change that records money received for an order. */
struct receipt {
    struct change change;
    struct payment reported; /* provider, reference, amount and, if known, source, channel and paid_at */
    const struct payment *recorded;
    bool is_repeat;
};

extern const struct change_type RECORD_PAYMENT;

void emit_payment(struct buffer *out, const struct payment *payment);

/* Starts a refund of part or all of one payment. The caller has checked that so much of it is left. */
struct refund *refund_create(struct ledger *ledger, struct order *order, struct id payment_id, int64_t amount,
                             const char *cause, const char *actor);
