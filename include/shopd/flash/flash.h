/* Flash sales.
 *
 * A purchase meets three gates, and only the last can say yes. The board, in memory, refuses what is plainly
 * hopeless. Redis's hot count picks who is worth taking the sale's lock for. PostgreSQL decides. */
#pragma once

#include "shopd/order/orders.h"
#include "shopd/store/bus.h"

struct flash *flash_start(struct orders *orders, struct redis *redis, struct bus *bus, struct lane *workers);
void flash_add_routes(struct router *router, struct flash *flash);
void flash_stop(struct flash *flash); /* ends its threads */
void flash_free(struct flash *flash); /* once no order can change any more */

/* Forgets queue entries that timed out long ago. */
void flash_prune(struct db *db);
