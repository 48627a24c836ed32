/* Money in and money back. Every payment that arrives is recorded; what its order cannot take is refunded in
 * the same commit. */
#pragma once

#include "shopd/order/orders.h"

void payment_add_routes(struct router *router, struct orders *orders);
