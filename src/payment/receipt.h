#pragma once

#include "shopd/order/change.h"
#include "shopd/order/money.h"

/* A change that records money received for an order. */
struct receipt {
    struct change change;
    struct payment reported; /* as order_take_payment takes it */
    const struct payment *recorded;
    bool is_repeat;
};

extern const struct change_type RECORD_PAYMENT;

void emit_payment(struct buffer *out, const struct payment *payment);
