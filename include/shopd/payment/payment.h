/* The routes by which money comes in and goes back. The rules of an order's money are in order/money.h. */
#pragma once

#include "shopd/order/orders.h"

void payment_add_routes(struct router *router, struct orders *orders);
