#pragma once

#include "shopd/checkout/checkout.h"
#include "shopd/order/place.h"

struct checkout {
    struct orders *orders;
    struct placer *placer;
};

struct basket {
    struct placement placement;
    struct items lines; /* struct line; none when they are in the cart */
    int64_t expected_total;
    const char *payment_method;
};

extern const struct order_source CHECKOUT_SOURCE;
extern const struct route CART_ROUTES[];

int64_t shipping_fee_for(const struct settings *settings, int64_t subtotal);
