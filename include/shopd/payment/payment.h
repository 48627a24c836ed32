/* How money comes in and goes back. The rules of an order's money are in order/money.h.
 *
 * The merchant may record payments of their own, or buyers pay through a provider. There, each try is an
 * attempt, which is stored before the provider hears of it. A notification, a poll and the closing at the
 * deadline all end in the same report on the attempt, under the order's lock, so any of them may be lost or
 * repeated. Providers are only ever called from crews, with no lock or connection held. */
#pragma once

#include "shopd/order/orders.h"

/* Lives in the arena. NULL, with the reason in `error`, if a provider's settings cannot be used. */
struct payments *payments_new(struct arena *arena, const struct config *config, const char **error);

/* After the promotions have started, as it may change orders at once. */
void payments_start(struct payments *payments, struct orders *orders, struct lane *workers);
void payments_add_routes(struct router *router, struct payments *payments, struct orders *orders);
void payments_stop(struct payments *payments); /* before the workers and the orders */
