/* Regular orders: a basket of SKUs, sent whole or kept in the buyer's cart. */
#pragma once

#include "shopd/order/orders.h"

struct checkout *checkout_start(struct orders *orders);
void checkout_add_routes(struct router *router, struct checkout *checkout);
void checkout_stop(struct checkout *checkout);
