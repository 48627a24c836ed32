/* Group buys: a lower price for a team that fills and pays in time, and everyone's money back if it does not.
 *
 * An offer's lock covers its cap and its limit per buyer. A team's lock covers its seats and all its orders:
 * it is taken before any of them, so whoever holds it can settle every member without a deadlock. */
#pragma once

#include "shopd/order/orders.h"

struct group *group_start(struct orders *orders, struct redis *redis, struct lane *workers);
void group_add_routes(struct router *router, struct group *group);
void group_stop(struct group *group); /* ends its threads */
void group_free(struct group *group); /* once no order can change any more */
